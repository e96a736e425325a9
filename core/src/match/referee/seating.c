/* Who sits in each seat: names, absence and hand-over. */
#include <string.h>

#include "hexmoot/utf8.h"
#include "match/step.h"
#include "private/weights_check.h"
#include "store/values.h"

HmSeats hm_match_away(const HmMatch *match) { return match->replay.current.roster.away; }

int hm_match_newcomers(const HmMatch *match, int seat) {
    return seat >= 1 && seat <= HM_MAX_SEATS ? match->replay.current.roster.newcomers[seat] : 0;
}

HmSeats hm_match_missing(const HmMatch *match) {
    return hm_to_act(hm_game_state(hm_match_game(match))) & ~hm_match_bots(match) & ~hm_match_away(match);
}

/* Takes over `value`. */
static bool set(HmMatchStep *step, int seat, const char *kind, json_t *value, HmError *error) {
    json_t *line = hm_seat_line(kind, seat);
    hm_json_put(&line, kind, value);
    return hm_match_step_do(step, line, error);
}

bool hm_match_change_seat(HmMatch *match, int seat, const HmSeatChange *change, HmError *error) {
    if (change->name && !hm_utf8_valid(change->name, strlen(change->name)))
        return hm_refuse(error, "the name is not UTF-8 text");
    if (change->sets_player && !hm_check_weights(hm_match_rules(match), &change->player, 1, error)) return false;
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error) && hm_match_check_seat(match, seat, error) &&
              (!change->newcomer || hm_match_step_do(&step, hm_seat_line("newcomer", seat), error)) &&
              (!change->name || set(&step, seat, "name", json_string(change->name), error)) &&
              (!change->sets_player ||
               set(&step, seat, "player", json_string(hm_player_kind_names[change->player]), error)) &&
              (!change->sets_away || set(&step, seat, "away", json_boolean(change->away), error));
    return hm_match_step_finish(&step, ok, error);
}
