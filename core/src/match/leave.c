/* The steps by which a seat resigns, or takes part in a draw. */
#include <string.h>

#include "hexmoot/utf8.h"
#include "match/actions.h"
#include "private/canonical.h"
#include "store/values.h"

bool hm_leaving_read(const HmRules *rules, const char *typed, HmLeaving *leaving) {
    const char *verb = NULL, *object = NULL, *rest = NULL;
    size_t length = hm_next_word(&typed, &verb);
    size_t object_length = hm_next_word(&typed, &object);
    size_t slash = length && *verb == '/';
    for (*leaving = HM_RESIGN; length && *leaving < HM_LEAVING_KINDS; ++*leaving) {
        const char *name = hm_leaving_names[*leaving];
        if (!hm_word_is(verb + slash, length - slash, name)) continue;
        return (*leaving == HM_RESIGN ? !object_length : hm_word_is(object, object_length, "draw")) &&
               !hm_next_word(&typed, &rest) && (slash || hm_rules_order(rules, name, NULL) < 0);
    }
    return false;
}

bool hm_leaving_read_for(HmGame *game, int seat, const char *typed, HmLeaving *leaving) {
    const HmRules *rules = hm_game_state(game)->rules;
    HmError ignored;
    return hm_leaving_read(rules, typed, leaving) &&
           (!rules->parse || strchr(typed, '/') || !hm_game_try_parse(game, seat, typed, &ignored));
}

HmSeats hm_match_draw_offer(const HmMatch *match) { return match->replay.current.draw.agreed; }

static bool do_draw_line(HmMatchStep *step, int seat, HmLeaving action, HmError *error) {
    json_t *line = hm_seat_line("draw", seat);
    hm_json_put(&line, "action", json_string(hm_leaving_names[action]));
    return hm_match_step_do(step, line, error);
}

/* They answer last, so that they judge the position in which the game would end. */
static bool let_bots_answer(HmMatchStep *step, HmError *error) {
    const HmDrawOffer *offer = &step->current->draw;
    while (offer->agreed && !(offer->in_play & ~offer->agreed & ~hm_match_bots(step->match))) {
        int seat = __builtin_ctz(offer->in_play & ~offer->agreed);
        uint64_t seed = 0;
        bool accepts = false;
        if (!hm_match_bot_seed(step->match, seat, &seed, error) ||
            !hm_bot_accepts_draw(step->current->game, seat, seed, &accepts, error) ||
            !do_draw_line(step, seat, accepts ? HM_ACCEPT_DRAW : HM_DECLINE_DRAW, error))
            return false;
    }
    return true;
}

/* To agree a second time adds no line, so it tells nobody anything. */
static bool answer_draw(HmMatchStep *step, int seat, HmLeaving action, HmError *error) {
    HmSeats agreed = step->current->draw.agreed;
    if (agreed && action == HM_OFFER_DRAW) action = HM_ACCEPT_DRAW;
    bool is_repeat = action == HM_ACCEPT_DRAW && (agreed & hm_seat_bit(seat));
    return (is_repeat || do_draw_line(step, seat, action, error)) && let_bots_answer(step, error);
}

bool hm_match_step_leave(HmMatchStep *step, int seat, HmLeaving leaving, HmError *error) {
    if (!hm_match_check_seat(step->match, seat, error)) return false;
    if (leaving != HM_RESIGN) return answer_draw(step, seat, leaving, error);
    json_t *line = hm_seat_line("resign", seat);
    if (step->holds_sealed && hm_is_sealed(hm_game_state(step->current->game))) hm_json_put(&line, "held", json_true());
    return hm_match_step_do(step, line, error);
}

static bool leave(HmMatch *match, int seat, HmLeaving leaving, bool holds_sealed, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error);
    step.holds_sealed = holds_sealed;
    return hm_match_step_finish(&step, ok && hm_match_step_leave(&step, seat, leaving, error), error);
}

bool hm_match_leave(HmMatch *match, int seat, HmLeaving leaving, HmError *error) {
    return leave(match, seat, leaving, false, error);
}

bool hm_match_leave_by_post(HmMatch *match, int seat, HmLeaving leaving, HmError *error) {
    return leave(match, seat, leaving, true, error);
}
