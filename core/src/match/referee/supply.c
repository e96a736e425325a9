/* Dice and an order of seats that a referee supplies for one step. */
#include "match/referee/supply.h"

#include "hexmoot/dice.h"

bool hm_match_step_supply(HmMatchStep *step, const HmSupply *supply, HmError *error) {
    return (!supply->roll_count ||
            hm_match_step_do(step, hm_numbers_line("dice", "rolls", supply->rolls, supply->roll_count), error)) &&
           (!supply->seat_count ||
            hm_match_step_do(step, hm_numbers_line("shuffle", "seats", supply->seats, supply->seat_count), error));
}

bool hm_match_step_end_supply(HmMatchStep *step, const HmSupply *supply, HmError *error) {
    const HmState *state = hm_game_state(step->current->game);
    int32_t seats[HM_MAX_SEATS];
    int left = 0;
    hm_dice_given(state, &left);
    if (supply->seat_count && hm_dice_given_order(state, seats))
        return hm_refuse(error, "the rules draw no order of seats here: try again without one");
    if (!supply->roll_count || !left) return true;
    if (left >= supply->roll_count) return hm_refuse(error, "the rules roll no dice here: try again without any");
    return hm_scalar(state, HM_OVER) || hm_match_step_do(step, hm_numbers_line("dice", "rolls", NULL, 0), error);
}
