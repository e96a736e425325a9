#include "learn/answers.h"

#include <string.h>

#include "learn/value.h"
#include "play/play.h"
#include "private/piles.h"

enum {
    CLEAR_GAIN = HM_WEIGHT_ONE / 128, /* less may be only the judge's error, which a search would seek out */
    RESULT = 64 * HM_WEIGHT_ONE,      /* beyond any judgement */
};

bool hm_offer_is_open(const HmState *state) {
    if (!hm_scalar(state, HM_DECISION_COUNT) || !hm_to_act(state)) return false;
    const HmPhase *phase = hm_current_phase(state);
    for (uint64_t kinds = phase->order_kinds; kinds; kinds &= kinds - 1)
        if (state->rules->orders[__builtin_ctzll(kinds)].arg_count) return false;
    return phase->subject_parts.count > 0;
}

void hm_answerer_free(HmAnswerer *answerer) {
    hm_game_free(answerer->answered);
    hm_game_free(answerer->offered);
}

static bool load(HmGame **game, const HmState *state, HmError *error) {
    if (!*game || (*game)->state->seats != state->seats) {
        hm_game_free(*game);
        HmState *copy = hm_state_new(state->rules, state->seats, error);
        *game = copy ? hm_game_new(copy, error) : NULL;
        if (!*game) return false;
        (*game)->is_guess = true;
        hm_game_play_recklessly(*game);
    }
    hm_game_forget(*game);
    return hm_state_copy((*game)->state, state, error);
}

/* Gives the answer for the seat, and then for each other that is asked. `is_legal` is about the first. */
static bool answer_alike(HmGame *game, int kind, int seat, bool *is_legal, HmError *error) {
    HmOrder order;
    for (int given = 0; given < game->state->seats; given++) {
        hm_order_start(&order, kind, seat);
        if (!hm_game_submit(game, &order, error)) return error->kind == HM_ERROR_INPUT;
        *is_legal = true;
        if (!hm_offer_is_open(game->state)) break;
        seat = __builtin_ctz(hm_first_to_act(game->state));
    }
    return true;
}

/* Gives the seat's rivals the cards that they had before. */
static bool undo_for_rivals(HmState *state, const HmState *before, int seat, HmError *error) {
    for (HmPilePlace place = HM_BEFORE_PILES; hm_pile_next(before, &place);) {
        if (state->rules->fields[place.field].scope != HM_SCOPE_PLAYER || hm_allied(state, seat, place.index)) continue;
        HmPile pile = hm_pile(before, place.field, place.index);
        if (!hm_pile_set(state, place.field, place.index, pile.cards, pile.size, error)) return false;
    }
    return true;
}

static bool value_of(HmAnswerer *answerer, int seat, int32_t *value, HmError *error) {
    HmState *state = answerer->answered->state;
    HmValuation valuation;
    hm_rules_begin_step(state->rules);
    if (!hm_value(answerer->scan, answerer->weights, state, seat, &valuation, error)) return false;
    *value = valuation.value + answerer->standing_weight * valuation.leads[HM_LEAD_STANDING];
    return true;
}

/* Of the answer that has just been tried, whose game it spoils. The judge goes by the best rival, and so sees no gain
 * in a deal that is as good for that one. Yet both gain on the rest: so the other party's cards count only for its
 * share among the rivals. */
static bool judge(HmAnswerer *answerer, const HmState *before, int seat, int32_t *value, HmError *error) {
    HmState *state = answerer->answered->state;
    int result, rivals = 0;
    int32_t own_part = 0;
    if (hm_result_for(state, seat, &result)) {
        *value = result * RESULT;
        return true;
    }
    for (int other = 1; other <= state->seats; other++)
        rivals += !hm_is_out(state, other) && !hm_allied(state, seat, other);
    if (!value_of(answerer, seat, value, error)) return false;
    if (rivals < 2) return true;
    if (!undo_for_rivals(state, before, seat, error) || !value_of(answerer, seat, &own_part, error)) return false;
    *value = own_part + (*value - own_part) / rivals;
    return true;
}

bool hm_best_answer(HmAnswerer *answerer, const HmState *state, int seat, HmOrder *answer, bool *found,
                    HmError *error) {
    int32_t best = 0, value = 0;
    *found = false;
    for (uint64_t kinds = hm_current_phase(state)->order_kinds; kinds; kinds &= kinds - 1) {
        int kind = __builtin_ctzll(kinds);
        bool is_legal = false;
        if (state->rules->orders[kind].resigns) continue;
        if (!load(&answerer->answered, state, error) ||
            !answer_alike(answerer->answered, kind, seat, &is_legal, error) ||
            (is_legal && !judge(answerer, state, seat, &value, error)))
            return false;
        if (!is_legal || (*found && value <= best)) continue;
        hm_order_start(answer, kind, seat);
        best = value;
        *found = true;
    }
    return true;
}

bool hm_settle_offers(HmAnswerer *answerer, HmGame *game, HmError *error) {
    HmOrder answer;
    bool found = true;
    for (int given = 0; found && given < HM_MAX_SEATS && hm_offer_is_open(game->state); given++)
        if (!hm_best_answer(answerer, game->state, __builtin_ctz(hm_first_to_act(game->state)), &answer, &found,
                            error) ||
            (found && !hm_game_submit(game, &answer, error)))
            return false;
    return true;
}

const HmArg *hm_offered_cards(const HmOrderKind *kind) {
    for (const HmArg *arg = kind->args; arg < kind->args + kind->arg_count; arg++)
        if (arg->type == HM_ARG_BUNDLE && arg->pile_cards) return arg;
    return NULL;
}

static bool are_alike(HmPile a, HmPile b) {
    return a.size == b.size && (!a.size || memcmp(a.cards, b.cards, (size_t)a.size * sizeof *a.cards) == 0);
}

/* The answer that the seat likes best among those that move the offered cards, or among those that do not. */
typedef struct {
    bool exists;
    int kind;
    int32_t value; /* to the seat */
} Outcome;

typedef struct {
    HmAnswerer *answerer;
    int pile, index; /* of the offered cards */
    HmError *error;
} Sounding;

static bool find_outcomes(const Sounding *sounding, int seat, Outcome *deal, Outcome *no_deal) {
    HmAnswerer *answerer = sounding->answerer;
    const HmState *asked = answerer->offered->state;
    for (uint64_t kinds = hm_current_phase(asked)->order_kinds; kinds; kinds &= kinds - 1) {
        Outcome found = {.kind = __builtin_ctzll(kinds)};
        if (asked->rules->orders[found.kind].resigns) continue;
        if (!load(&answerer->answered, asked, sounding->error) ||
            !answer_alike(answerer->answered, found.kind, seat, &found.exists, sounding->error))
            return false;
        if (!found.exists) continue;
        const HmState *answered = answerer->answered->state;
        bool moves_cards = !are_alike(hm_pile(asked, sounding->pile, sounding->index),
                                      hm_pile(answered, sounding->pile, sounding->index));
        Outcome *best = moves_cards ? deal : no_deal;
        if (!judge(answerer, asked, seat, &found.value, sounding->error)) return false;
        if (!best->exists || found.value > best->value) *best = found;
    }
    return true;
}

/* Where no answer moves the cards, the rules may be gathering takers to choose among: that is left to the search. */
static bool sound_out(const Sounding *sounding, bool *is_futile) {
    HmGame *game = sounding->answerer->offered;
    HmOrder order;
    for (int asked = 0; asked < HM_MAX_SEATS && hm_offer_is_open(game->state); asked++) {
        int seat = __builtin_ctz(hm_first_to_act(game->state));
        Outcome deal = {0}, no_deal = {0};
        if (!find_outcomes(sounding, seat, &deal, &no_deal)) return false;
        if (!no_deal.exists || (deal.exists && deal.value > no_deal.value + CLEAR_GAIN)) return true;
        hm_order_start(&order, no_deal.kind, seat);
        if (!hm_game_submit(game, &order, sounding->error)) return false;
    }
    *is_futile = !hm_scalar(game->state, HM_DECISION_COUNT);
    return true;
}

bool hm_offer_is_futile(HmAnswerer *answerer, const HmState *state, const HmOrder *order, bool *is_futile,
                        HmError *error) {
    const HmArg *cards = hm_offered_cards(&state->rules->orders[order->kind]);
    *is_futile = false;
    if (!cards || hm_current_phase(state)->mode != HM_MODE_IN_TURN) return true;
    if (!load(&answerer->offered, state, error)) return false;
    if (!hm_game_submit(answerer->offered, order, error)) return error->kind == HM_ERROR_INPUT;
    Sounding sounding = {answerer, cards->pile, hm_pile_index(state->rules, cards->pile, order->seat), error};
    return !hm_offer_is_open(answerer->offered->state) || sound_out(&sounding, is_futile);
}
