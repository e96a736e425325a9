/* Restores a snapshot to a game: its board, dice and point of play. Nothing in a snapshot is trusted. */
#include "store/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/people.h"
#include "hexmoot/view.h"
#include "private/canonical.h"
#include "store/migrate.h"
#include "store/position.h"
#include "store/progress.h"
#include "store/runs.h"
#include "store/values.h"

enum { LARGEST_COUNT = INT32_MAX / 2 };

static bool read_int(const json_t *object, const char *key, int64_t min, int64_t max, int32_t *value, HmError *error) {
    return hm_json_read_int(json_object_get(object, key), min, max, value, error) || hm_error_at(error, key);
}

static bool read_holes(const json_t *runs, int size, uint8_t **holes, HmError *error) {
    HmInts marks = {0};
    *holes = calloc((size_t)size, 1);
    bool ok = *holes ? hm_runs_read(runs, size, &marks, error) : hm_out_of_memory(error);
    for (int i = 0; ok && i < marks.count; i++) (*holes)[i] = marks.items[i] != 0;
    hm_ints_free(&marks);
    return ok;
}

static bool restore_board(HmState *state, const json_t *board, HmError *error) {
    int32_t cols = 1;
    int32_t rows = 1;
    HmLayout layout = HM_LAYOUT_COLUMNS;
    HmWrap wrap = HM_WRAP_NONE;
    uint8_t *holes = NULL;
    const json_t *runs = json_object_get(board, "holes");
    bool ok = read_int(board, "cols", 1, HM_MAX_CELLS, &cols, error) &&
              read_int(board, "rows", 1, HM_MAX_CELLS / cols, &rows, error) &&
              hm_layout_read(json_object_get(board, "layout"), &layout, error) &&
              hm_wrap_read(json_object_get(board, "wrap"), &wrap, error) &&
              (!runs || read_holes(runs, cols * rows, &holes, error)) &&
              hm_lay_board(state, layout, wrap, cols, rows, holes, error);
    free(holes);
    return ok || hm_error_at(error, "board");
}

static bool restore_dice(HmState *state, const json_t *dice, HmError *error) {
    HmInts numbers = {0};
    bool ok = hm_runs_read(json_object_get(dice, "generator"), HM_DRAWS_HIGH - HM_SEED_LOW + 1, &numbers, error);
    for (int i = 0; ok && i < numbers.count; i++) hm_set_scalar(state, (HmScalar)(HM_SEED_LOW + i), numbers.items[i]);
    ok = ok && hm_runs_read_up_to(json_object_get(dice, "given"), HM_MAX_GIVEN_DICE, &numbers, error) &&
         hm_dice_give(state, numbers.items, numbers.count, error);
    const json_t *order = json_object_get(dice, "order");
    if (ok && order)
        ok = hm_runs_read_up_to(order, HM_MAX_SEATS, &numbers, error) &&
             hm_dice_give_order(state, numbers.items, numbers.count, error);
    hm_ints_free(&numbers);
    return ok || hm_error_at(error, "dice");
}

static bool restore_people(HmState *state, const json_t *names, HmError *error) {
    for (int seat = 1; names && seat <= state->seats; seat++) {
        const json_t *name = json_array_get(names, (size_t)seat - 1);
        if (!(hm_json_text(name) ? hm_person_set_name(state, seat, hm_json_text(name), error)
                                 : hm_json_unexpected(name, "a name", error)))
            return hm_error_at(error, "people");
    }
    return true;
}

static bool restore_unseen(HmState *view, const json_t *unseen, HmError *error) {
    HmInts marks = {0};
    bool ok = !unseen || hm_runs_read(unseen, view->board->size, &marks, error);
    for (HmHex hex = 0; ok && hex < marks.count; hex++) ok = !marks.items[hex] || hm_view_hide_hex(view, hex, error);
    hm_ints_free(&marks);
    return ok || hm_error_at(error, "unseen");
}

static bool restore_phase(const HmRestoring *restoring) {
    HmState *state = restoring->state;
    const json_t *snapshot = restoring->snapshot;
    HmError *error = restoring->error;
    const char *name = hm_json_text(json_object_get(snapshot, "phase"));
    const char *was = hm_json_text(json_object_get(snapshot, "mode"));
    if (!name || !was) return hm_refuse(error, "the snapshot has no phase");
    int phase = hm_rules_phase(state->rules, name, NULL);
    if (phase < 0) hm_refuse(error, "the game is in phase '%.60s', but the rules no longer have it", name);
    if (phase < 0 && !hm_migrate_phase(restoring, name, &phase)) return false;
    const char *mode = hm_snapshot_mode_name(state->rules->phases[phase].mode);
    if (strcmp(was, mode) != 0)
        return hm_refuse(error, "the game is in phase '%s', whose mode has changed from %.20s to %s", name, was, mode);
    if (state->rules->phases[phase].mode == HM_MODE_DECISION)
        return hm_refuse(error, "'%s' is a decision, and cannot be the game's phase", name);
    hm_set_scalar(state, HM_PHASE, phase);
    return true;
}

static bool restore_count(HmState *state, const json_t *snapshot, const char *key, HmScalar scalar, int min, int max,
                          HmError *error) {
    int32_t value = 0;
    if (!read_int(snapshot, key, min, max, &value, error)) return false;
    hm_set_scalar(state, scalar, value);
    return true;
}

static bool restore_seats(HmState *state, const json_t *snapshot, const char *key, HmScalar scalar, HmError *error) {
    HmSeats seats = 0;
    if (!hm_seats_read(json_object_get(snapshot, key), state->seats, &seats, error)) return hm_error_at(error, key);
    hm_set_scalar(state, scalar, (int32_t)seats);
    return true;
}

/* All that has to be in place before waiting orders can be given again. */
static bool restore_state(const HmRestoring *restoring) {
    HmState *state = restoring->state;
    const json_t *snapshot = restoring->snapshot;
    HmError *error = restoring->error;
    if (json_object_get(snapshot, "viewer") && !read_int(snapshot, "viewer", 0, state->seats, &state->viewer, error))
        return false;
    return restore_board(state, json_object_get(snapshot, "board"), error) && restore_phase(restoring) &&
           restore_people(state, json_object_get(snapshot, "people"), error) &&
           restore_count(state, snapshot, "turn", HM_TURN, 1, LARGEST_COUNT, error) &&
           restore_count(state, snapshot, "active", HM_ACTIVE, 0, state->seats, error) &&
           restore_count(state, snapshot, "step", HM_STEP, 0, LARGEST_COUNT, error) &&
           restore_count(state, snapshot, "stage", HM_STAGE, 0, HM_LAST_STAGE, error) &&
           restore_seats(state, snapshot, "must_act", HM_MUST_ACT, error) &&
           restore_seats(state, snapshot, "may_act", HM_MAY_ACT, error) && hm_snapshot_restore_fields(restoring) &&
           (state->viewer == HM_REFEREE ? restore_dice(state, json_object_get(snapshot, "dice"), error)
                                        : restore_unseen(state, json_object_get(snapshot, "unseen"), error));
}

/* An order that the rules refuse is dropped, but a script that fails on one fails the whole. */
static bool restore_orders(HmGame *game, const HmRestoring *restoring) {
    const json_t *orders = json_object_get(restoring->snapshot, "orders");
    HmError *error = restoring->error;
    if (!json_is_array(orders)) return hm_json_unexpected(orders, "a list of waiting orders", error);
    if (json_array_size(orders) && hm_current_phase(restoring->state)->mode != HM_MODE_SEALED)
        return hm_refuse(error, "orders can wait only in a sealed phase");
    for (size_t i = 0; i < json_array_size(orders); i++) {
        int seat = 0;
        const char *text = NULL;
        if (!hm_waiting_read(restoring->state, json_array_get(orders, i), &seat, &text, error))
            return hm_error_at_index(error, i) || hm_error_at(error, "orders");
        HmOrder order;
        if (hm_game_parse_canonical(game, seat, text, &order, error) && hm_game_submit(game, &order, error)) continue;
        if (error->kind != HM_ERROR_INPUT) return false;
        if (restoring->notes)
            hm_text_format(restoring->notes, "player %d's order '%s' is dropped: %s\n", seat, text, error->message);
    }
    return true;
}

/* All that would keep waiting orders out. */
static bool restore_progress(const HmRestoring *restoring) {
    HmState *state = restoring->state;
    const json_t *snapshot = restoring->snapshot;
    HmError *error = restoring->error;
    return restore_seats(state, snapshot, "ended", HM_ENDED, error) &&
           restore_count(state, snapshot, "orders_given", HM_ORDERS_GIVEN, 0, LARGEST_COUNT, error) &&
           (hm_decisions_read(state, json_object_get(snapshot, "decisions"), error) ||
            hm_error_at(error, "decisions")) &&
           (hm_stage_read(state, json_object_get(snapshot, "stage"), error) || hm_error_at(error, "stage")) &&
           (hm_result_read(state, hm_json_member(snapshot, "result"), error) || hm_error_at(error, "result")) &&
           (!state->failed || hm_out_of_memory(error));
}

HmGame *hm_snapshot_migrate(HmRules *rules, const json_t *snapshot, const json_t *chosen, HmText *notes,
                            HmError *error) {
    int32_t seats = 0;
    if (!read_int(snapshot, "seats", 1, HM_MAX_SEATS, &seats, error)) return NULL;
    if (seats < rules->min_players || seats > rules->max_players) {
        hm_refuse(error, "the game has %d players, but the rules are for %d to %d", seats, rules->min_players,
                  rules->max_players);
        return NULL;
    }
    HmRestoring restoring = {hm_state_new(rules, seats, error), snapshot, chosen, notes, error};
    if (!restoring.state) return NULL;
    if (!restore_state(&restoring)) {
        hm_state_free(restoring.state);
        return NULL;
    }
    HmGame *game = hm_game_new(restoring.state, error);
    if (!game) return NULL;
    if (!restore_orders(game, &restoring) || !restore_progress(&restoring)) {
        hm_game_free(game);
        return NULL;
    }
    hm_game_forget(game);
    return game;
}

HmGame *hm_snapshot_restore(HmRules *rules, const json_t *snapshot, HmText *notes, HmError *error) {
    return hm_snapshot_migrate(rules, snapshot, NULL, notes, error);
}
