/* A step is all or nothing; and one that is kept in the journal can be undone. */
#include <string.h>

#include "play/play.h"
#include "private/rules.h"
#include "state/sight.h"
#include "state/waiting.h"

static bool mark_witnesses(HmGame *game, HmError *error) {
    for (int viewer = HM_PUBLIC; viewer <= game->state->seats; viewer++)
        if (!hm_sight_mark(game->state, viewer, (HmSeats *)game->witnesses.items, error)) return false;
    return true;
}

static bool clear_witnesses(HmGame *game, HmError *error) {
    HmInts *witnesses = &game->witnesses;
    if (!hm_ints_reserve(witnesses, game->state->board->size)) return hm_out_of_memory(error);
    memset(witnesses->items, 0, (size_t)game->state->board->size * sizeof *witnesses->items);
    return true;
}

/* Under fog, an event reaches its own seat, and those who saw its hexes as the step began or as it ended. */
static bool narrow_audiences(HmGame *game, const HmStep *step, HmError *error) {
    if ((!step->saw_start && !clear_witnesses(game, error)) || !mark_witnesses(game, error)) return false;
    const HmSeats *seen_by = (const HmSeats *)game->witnesses.items;
    HmLog *log = game->state->log;
    for (int i = step->first_event; i < log->count; i++) {
        HmEvent *event = &log->events[i];
        HmSeats witnesses = HM_EVERYBODY;
        if (event->from != HM_NO_HEX) witnesses &= seen_by[event->from];
        if (event->at != HM_NO_HEX) witnesses &= seen_by[event->at];
        event->audience &= witnesses | (event->seat ? hm_seat_bit(event->seat) : 0);
    }
    return true;
}

bool hm_step_start(HmGame *game, HmStep *step, HmStepKind kind, HmError *error) {
    HmState *state = game->state;
    const HmLog *log = state->log;
    *step = (HmStep){.journal_mark = state->journal.count};
    if (log) {
        step->first_event = log->count;
        step->first_frame = log->frame_count;
        step->texts = hm_arena_mark(&log->texts);
    }
    hm_rules_begin_step(state->rules);
    hm_guard_begin_step(hm_script_guard(state->rules), state);
    step->saw_start = log && state->rules->sight && kind == HM_STEP_OPEN;
    return !step->saw_start || (clear_witnesses(game, error) && mark_witnesses(game, error));
}

static void take_back(HmGame *game, const HmStep *step) {
    HmLog *log = game->state->log;
    hm_state_rollback(game->state, step->journal_mark);
    hm_drafts_expire(game);
    if (!log) return;
    log->count = step->first_event;
    hm_arena_release(&log->texts, step->texts);
    while (log->frame_count > step->first_frame) hm_state_free(log->frames[--log->frame_count].state);
}

bool hm_step_finish(HmGame *game, const HmStep *step, bool ok, HmError *error) {
    HmState *state = game->state;
    if (ok && game->resigned) ok = hm_pass_over_resigned(game, error);
    if (ok && state->failed) ok = hm_out_of_memory(error);
    if (ok && state->log && state->log->count > step->first_event) {
        ok = hm_conceal_units(state, step->first_event, error) &&
             (!state->rules->sight || narrow_audiences(game, step, error));
        state->log->beat++;
    }
    if (!ok) take_back(game, step);
    return ok;
}

void hm_undo_bar(HmGame *game, const char *reason) {
    hm_set_scalar(game->state, HM_REVEALED, 0);
    game->state->journal.count = 0;
    game->undo_count = 0;
    game->undo_barrier = reason;
}

void hm_undo_keep(HmGame *game, const HmStep *step, int seat) {
    if (!hm_grow(&game->undo_points, &game->undo_capacity, game->undo_count + 1, sizeof *game->undo_points)) {
        hm_undo_bar(game, "memory ran out");
        return;
    }
    game->undo_points[game->undo_count++] = (HmUndoPoint){seat, step->journal_mark, step->first_event};
}

bool hm_game_has_undo_history(const HmGame *game) { return game->undo_count > 0; }

static bool is_sealed(const HmState *state) {
    return !hm_scalar(state, HM_OVER) && hm_current_phase(state)->mode == HM_MODE_SEALED;
}

/* The seat's last point, or -1 with the reason why it cannot go back to it. */
static int find_undo_point(const HmGame *game, int seat, HmSeats along, HmError *error) {
    int blocker = 0;
    for (int point = game->undo_count - 1; point >= 0; point--) {
        int giver = game->undo_points[point].seat;
        if (giver != seat && !(along & hm_seat_bit(giver))) blocker = giver;
        if (giver != seat) continue;
        if (!blocker) return point;
        hm_refuse(error, "player %d's order cannot be undone: player %d has given one since", seat, blocker);
        return -1;
    }
    hm_refuse(error, "player %d has no order to undo", seat);
    if (game->undo_barrier) hm_error_append(error, ": %s", game->undo_barrier);
    return -1;
}

bool hm_game_can_undo(HmGame *game, int seat, HmSeats along, HmError *error) {
    const HmState *state = game->state;
    if (!hm_check_seat(state, seat, error)) return false;
    if (!is_sealed(state)) return find_undo_point(game, seat, along, error) >= 0;
    return hm_check_can_act(state, seat, error) &&
           (hm_waiting_can_undo(state, seat) || hm_refuse(error, "player %d has no order to undo in this phase", seat));
}

/* Whoever heard nothing of an order hears nothing of its undoing. */
static void retract_events(HmState *state, int first, int seat) {
    HmEvent undo = hm_event("undo");
    undo.seat = seat;
    undo.audience = hm_seat_bit(seat);
    for (int i = first; i < state->log->count; i++) {
        undo.audience |= state->log->events[i].audience;
        state->log->events[i].undone = true;
    }
    hm_emit(state, undo);
}

bool hm_game_undo(HmGame *game, int seat, HmSeats along, HmError *error) {
    HmState *state = game->state;
    if (!hm_game_can_undo(game, seat, along, error)) return false;
    if (is_sealed(state)) {
        hm_draft_undo_order(game, seat);
        hm_undo_bar(game, NULL);
        return true;
    }
    hm_drafts_expire(game);
    game->undo_count = find_undo_point(game, seat, along, error);
    HmUndoPoint point = game->undo_points[game->undo_count];
    hm_state_rollback(state, point.journal_mark);
    if (state->log) retract_events(state, point.first_event, seat);
    return true;
}
