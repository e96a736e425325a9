/* Where play stands, as JSON: phase, orders, decisions and result. */
#include "store/progress.h"

#include "play/play.h"
#include "private/canonical.h"
#include "private/decisions.h"
#include "private/json_read.h"
#include "store/position.h"
#include "store/values.h"

static bool read_phase(const HmRules *rules, const json_t *name, int *phase, HmError *error) {
    if (!hm_json_text(name)) return hm_json_unexpected(name, "the name of a phase", error);
    *phase = hm_rules_phase(rules, hm_json_text(name), error);
    return *phase >= 0;
}

json_t *hm_waiting_write(const HmState *state) {
    json_t *list = json_array();
    HmText text = {0};
    HmOrder order;
    for (HmWaiting waiting = {0}; hm_waiting_next(state, &waiting);) {
        hm_waiting_order(&waiting, &order);
        hm_text_clear(&text);
        hm_order_format(state, &order, &text);
        hm_json_push(&list, text.failed ? NULL : json_pack("{si ss}", "player", order.seat, "text", text.chars));
    }
    hm_text_free(&text);
    return list;
}

static bool read_player(const HmState *state, const json_t *entry, int32_t *seat, HmError *error) {
    return hm_json_read_int(hm_json_member(entry, "player"), 1, state->seats, seat, error) ||
           hm_error_at(error, "player");
}

bool hm_waiting_read(const HmState *state, const json_t *entry, int *seat, const char **text, HmError *error) {
    static const char *const parts[] = {"player", "text", NULL};
    if (!hm_json_check_keys(entry, parts, error) || !read_player(state, entry, seat, error)) return false;
    *text = hm_json_text(hm_json_member(entry, "text"));
    return *text || hm_json_unexpected(hm_json_member(entry, "text"), "an order", error) || hm_error_at(error, "text");
}

bool hm_game_submit_text(HmGame *game, int seat, const char *text, HmError *error) {
    HmOrder order;
    return hm_game_parse_either(game, seat, text, &order, error) && hm_game_submit(game, &order, error);
}

static json_t *write_subject(const HmState *state, HmDecision decision) {
    json_error_t problem;
    return decision.details ? hm_json_parse_string(hm_decision_details(state, decision), JSON_ALLOW_NUL, &problem)
                            : json_integer(decision.subject);
}

json_t *hm_decisions_write(const HmState *state, bool with_subjects) {
    json_t *list = json_array();
    for (int i = 0; i < hm_scalar(state, HM_DECISION_COUNT); i++) {
        HmDecision decision = hm_decision_at(state, i);
        json_t *entry =
            json_pack("{ss si}", "phase", state->rules->phases[decision.phase].name, "player", decision.seat);
        if (decision.others) hm_json_put(&entry, "others", hm_seats_write((HmSeats)decision.others));
        if (with_subjects || decision.details) hm_json_put(&entry, "subject", write_subject(state, decision));
        if (!decision.begun) hm_json_put(&entry, "begun", json_false());
        hm_json_push(&list, entry);
    }
    return list;
}

static bool read_subject(HmState *state, const json_t *subject, HmDecision *decision, HmError *error) {
    if (json_is_object(subject) && state->rules->phases[decision->phase].subject_parts.count)
        return hm_decision_keep_details(state, decision, subject, error);
    return !subject || hm_json_read_int(subject, INT32_MIN, INT32_MAX, &decision->subject, error);
}

static bool read_decision(HmState *state, const json_t *entry, HmError *error) {
    static const char *const parts[] = {"phase", "player", "others", "subject", "begun", NULL};
    HmDecision decision = {.begun = !json_is_false(hm_json_member(entry, "begun"))};
    if (!hm_json_check_keys(entry, parts, error) || !read_player(state, entry, &decision.seat, error)) return false;
    if (!read_phase(state->rules, hm_json_member(entry, "phase"), &decision.phase, error))
        return hm_error_at(error, "phase");
    const HmPhase *phase = &state->rules->phases[decision.phase];
    if (phase->mode != HM_MODE_DECISION) return hm_refuse(error, "phase: '%s' is not a decision", phase->name);
    HmSeats others = 0;
    if (!hm_seats_read(hm_json_member(entry, "others"), state->seats, &others, error))
        return hm_error_at(error, "others");
    hm_decision_ask(&decision, hm_seat_bit(decision.seat) | others);
    if (!read_subject(state, hm_json_member(entry, "subject"), &decision, error)) return hm_error_at(error, "subject");
    return hm_decision_push(state, decision, error);
}

bool hm_decisions_read(HmState *state, const json_t *decisions, HmError *error) {
    if (decisions && !json_is_array(decisions)) return hm_json_unexpected(decisions, "a list", error);
    for (size_t i = 0; i < json_array_size(decisions); i++)
        if (!read_decision(state, json_array_get(decisions, i), error)) return hm_error_at_index(error, i);
    return true;
}

bool hm_stage_read(HmState *state, const json_t *stage, HmError *error) {
    int32_t value = HM_STAGE_OPEN;
    int last = hm_scalar(state, HM_DECISION_COUNT) ? HM_STAGE_ENTERED : HM_STAGE_OPEN;
    if (!hm_json_read_int(stage, HM_STAGE_OPEN, last, &value, error)) return false;
    hm_set_scalar(state, HM_STAGE, value);
    return true;
}

json_t *hm_result_write(const HmState *state) {
    if (!hm_scalar(state, HM_OVER)) return json_null();
    return json_pack("{so ss}", "winners", hm_seats_write((HmSeats)hm_scalar(state, HM_WINNERS)), "detail",
                     hm_state_name(state, hm_scalar(state, HM_RESULT_DETAIL)));
}

bool hm_result_read(HmState *state, const json_t *result, HmError *error) {
    static const char *const parts[] = {"winners", "detail", NULL};
    HmSeats winners = 0;
    if (!result) return true;
    if (!hm_json_check_keys(result, parts, error)) return false;
    if (!hm_seats_read(hm_json_member(result, "winners"), state->seats, &winners, error))
        return hm_error_at(error, "winners");
    const json_t *detail = hm_json_member(result, "detail");
    if (detail && !hm_json_text(detail))
        return hm_json_unexpected(detail, "text", error) || hm_error_at(error, "detail");
    return hm_state_finish(state, winners, detail ? hm_json_text(detail) : "", error);
}

static bool submit_orders(HmGame *game, const json_t *orders, HmError *error) {
    if (orders && !json_is_array(orders)) return hm_json_unexpected(orders, "a list", error);
    for (size_t i = 0; i < json_array_size(orders); i++) {
        int seat = 0;
        const char *text = NULL;
        if (!hm_waiting_read(hm_game_state(game), json_array_get(orders, i), &seat, &text, error) ||
            !hm_game_submit_text(game, seat, text, error))
            return hm_error_at_index(error, i);
    }
    return true;
}

/* A game that is over has no play to start, and its end has had its effects. */
static bool show_result(HmGame *game, const json_t *position, int phase, int active, HmError *error) {
    HmState *state = hm_game_state(game);
    if (state->rules->phases[phase].mode == HM_MODE_DECISION)
        return hm_refuse(error, "phase: '%s' is a decision within another phase", state->rules->phases[phase].name);
    hm_set_scalar(state, HM_PHASE, phase);
    hm_set_scalar(state, HM_ACTIVE, active);
    bool ok = hm_result_read(state, hm_json_member(position, "result"), error) || hm_error_at(error, "result");
    hm_game_forget(game);
    return ok;
}

bool hm_position_resume(HmGame *game, const json_t *position, HmError *error) {
    HmState *state = hm_game_state(game);
    const json_t *phase_name = hm_json_member(position, "phase");
    const json_t *active_seat = hm_json_member(position, "active");
    int phase = 0;
    int32_t active = 0;
    if (phase_name && !read_phase(state->rules, phase_name, &phase, error)) return hm_error_at(error, "phase");
    if (active_seat && !hm_json_read_int(active_seat, 0, state->seats, &active, error))
        return hm_error_at(error, "active");
    if (hm_json_member(position, "result")) return show_result(game, position, phase, active, error);
    if (!hm_decisions_read(state, hm_json_member(position, "decisions"), error)) return hm_error_at(error, "decisions");
    if (!hm_game_resume(game, phase, active, error)) return false;
    const json_t *stage = hm_json_member(position, "stage");
    if (stage && !hm_stage_read(state, stage, error)) return hm_error_at(error, "stage");
    hm_game_forget(game);
    return submit_orders(game, hm_json_member(position, "orders"), error) || hm_error_at(error, "orders");
}
