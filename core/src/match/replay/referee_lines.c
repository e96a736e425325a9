/* The lines of a referee or a server: who plays, the clock, receipts, time-outs and rewinds. */
#include "hexmoot/people.h"
#include "hexmoot/referee.h"
#include "match/replay/runners.h"
#include "match/state/checkpoint.h"
#include "play/announce.h"
#include "play/play.h"
#include "store/values.h"

bool hm_run_player_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    const char *name = hm_json_text(json_object_get(line, "player"));
    HmPlayerKind kind = HM_HUMAN;
    if (!hm_line_seat(current, line, &seat, error) || !hm_player_kind_parse(name ? name : "", &kind, error))
        return false;
    current->roster.players[seat] = kind;
    return true;
}

bool hm_run_name_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    const json_t *name = json_object_get(line, "name");
    if (!hm_json_text(name)) return hm_json_unexpected(name, "a name", error);
    if (!hm_line_seat(current, line, &seat, error) ||
        !hm_person_set_name(hm_game_state(current->game), seat, hm_json_text(name), error))
        return false;
    hm_drafts_expire(current->game); /* names are not journalled, so what could be undone still can */
    return true;
}

bool hm_run_away_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    if (!hm_line_seat(current, line, &seat, error)) return false;
    hm_roster_set_away(&current->roster, seat, json_is_true(json_object_get(line, "away")));
    return true;
}

bool hm_run_newcomer_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    HmState *state = hm_game_state(current->game);
    if (!hm_line_seat(current, line, &seat, error) || !hm_person_set_name(state, seat, "", error)) return false;
    HmError no_sealed_orders;
    hm_game_withdraw(current->game, seat, &no_sealed_orders);
    hm_game_forget(current->game);
    hm_roster_hand_over(&current->roster, seat);
    if (current->draw.agreed & hm_seat_bit(seat)) hm_lapse_draw_offer(current);
    return true;
}

bool hm_run_time_line(HmMatchState *current, const json_t *line, HmError *error) {
    return hm_deadlines_set_began(&current->deadlines, line, error);
}

bool hm_run_deadline_line(HmMatchState *current, const json_t *line, HmError *error) {
    return hm_deadlines_set_due(&current->deadlines, line, error);
}

bool hm_run_pause_line(HmMatchState *current, const json_t *line, HmError *error) {
    bool was_paused = current->deadlines.paused_at;
    if (!hm_deadlines_set_paused(&current->deadlines, line, error)) return false;
    HmEvent event = hm_event("pause");
    event.text = was_paused ? "The clock is running again" : "The clock is paused";
    if (was_paused != (current->deadlines.paused_at != 0)) hm_emit(hm_game_state(current->game), event);
    return true;
}

bool hm_run_receipt_line(HmMatchState *current, const json_t *line, HmError *error) {
    return hm_receipts_add(&current->receipts, hm_game_state(current->game)->seats, line, error);
}

static bool has_deadline(HmMatchState *current) {
    int64_t due = HM_NO_DEADLINE;
    HmError ignored; /* only a wording depends on it */
    return hm_deadlines_due(&current->deadlines, hm_game_state(current->game), &due, &ignored) && due != HM_NO_DEADLINE;
}

static void announce_absences(HmMatchState *current, HmSeats late, HmSeats excused, bool is_early) {
    HmState *state = hm_game_state(current->game);
    HmSeats away = excused & current->roster.away & hm_to_act(state);
    const char *lateness =
        late && !is_early && has_deadline(current) ? "missed the deadline" : "was timed out by the referee";
    for (int seat = 1; seat <= state->seats; seat++) {
        if (late & hm_seat_bit(seat)) hm_announce_seat(state, "late", seat, lateness, HM_EVERYBODY);
        if (away & hm_seat_bit(seat)) hm_announce_seat(state, "away", seat, "was away", HM_EVERYBODY);
    }
}

bool hm_run_advance_line(HmMatchState *current, const json_t *line, HmError *error) {
    int seats = hm_game_state(current->game)->seats;
    int events = current->log.count;
    HmSeats late = 0;
    HmSeats excused = 0;
    if (!hm_seats_read(json_object_get(line, "late"), seats, &late, error) ||
        !hm_seats_read(json_object_get(line, "excused"), seats, &excused, error))
        return false;
    if (!json_object_get(line, "again"))
        announce_absences(current, late, excused, json_is_true(json_object_get(line, "early")));
    if (hm_game_advance(current->game, late, excused, error)) return true;
    current->log.count = events;
    return false;
}

bool hm_run_rewind_line(HmMatchState *current, const json_t *line, HmError *error) {
    int moves = current->moves.count;
    int seats = hm_game_state(current->game)->seats;
    if (json_integer_value(json_object_get(json_object_get(line, "state"), "seats")) != seats)
        return hm_refuse(error, "the rewind is damaged: it is not to a game of %d players", seats);
    if (!hm_checkpoint_restore(current, line, error)) {
        current->diverged = true; /* it may have gone half-way */
        return false;
    }
    hm_move_history_note_rewind(&current->moves, moves, &current->log);
    HmEvent event = hm_event("rewind");
    event.text = "The referee took the game back to this point";
    hm_emit(hm_game_state(current->game), event);
    return true;
}
