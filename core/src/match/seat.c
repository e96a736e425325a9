/* One seat's way into a game, and the table of functions for a match in this process. */
#include "hexmoot/seat.h"

#include "hexmoot/view.h"

static HmGame *match_game(void *match) { return hm_match_game(match); }
static const HmLog *match_log(void *match) { return hm_match_log(match); }
static int64_t match_version(void *match) { return hm_match_version(match); }

static bool match_submit(void *match, int seat, const char *text, HmError *error) {
    return hm_match_order(match, seat, text, error);
}

static bool match_end(void *match, int seat, HmError *error) { return hm_match_finish(match, seat, error); }
static bool match_can_undo(void *match, int seat, HmError *error) { return hm_match_can_undo(match, seat, error); }
static bool match_undo(void *match, int seat, HmError *error) { return hm_match_undo(match, seat, error); }

HmSeat hm_match_seat(HmMatch *match, int number) {
    static const HmTableFunctions functions = {match_game, match_log,      match_version, match_submit,
                                               match_end,  match_can_undo, match_undo};
    return (HmSeat){&functions, match, number};
}

static const HmLog *log_of(HmSeat seat) { return seat.functions->log(seat.table); }

static bool check_player(HmSeat seat, HmError *error) {
    return seat.number > HM_PUBLIC || hm_refuse(error, "a spectator can only watch");
}

/* Judging another seat's order would show that seat's draft. */
static bool check_own(HmSeat seat, const HmOrder *start, HmError *error) {
    return check_player(seat, error) &&
           (start->seat == seat.number || hm_refuse(error, "player %d cannot act for another", seat.number));
}

int64_t hm_seat_version(HmSeat seat) { return seat.functions->version(seat.table); }

HmState *hm_seat_view(HmSeat seat, HmError *error) { return hm_game_draft(hm_seat_game(seat), seat.number, error); }

bool hm_seat_legal_kinds(HmSeat seat, uint64_t *kinds, HmError *error) {
    *kinds = 0;
    return seat.number <= HM_PUBLIC || hm_legal_kinds(hm_seat_game(seat), seat.number, kinds, error);
}

bool hm_seat_legal_next(HmSeat seat, const HmOrder *start, HmLegal *legal, HmError *error) {
    return check_own(seat, start, error) && hm_legal_next(hm_seat_game(seat), start, legal, error);
}

bool hm_seat_legal_words(HmSeat seat, const char *prefix, HmText *words, bool *complete, HmError *error) {
    *complete = false;
    return seat.number <= HM_PUBLIC || hm_legal_words(hm_seat_game(seat), seat.number, prefix, words, complete, error);
}

bool hm_seat_candidates(HmSeat seat, const HmOrder *start, HmInts *values, HmError *error) {
    values->count = 0;
    return check_own(seat, start, error) && hm_legal_candidates(hm_seat_game(seat), start, values, error);
}

bool hm_seat_explain(HmSeat seat, const HmOrder *start, HmError *error) {
    return check_own(seat, start, error) && hm_legal_explain(hm_seat_game(seat), start, error);
}

bool hm_seat_submit(HmSeat seat, const char *text, HmError *error) {
    return check_player(seat, error) && seat.functions->submit(seat.table, seat.number, text, error);
}

bool hm_seat_can_end(HmSeat seat, HmError *error) {
    return check_player(seat, error) && hm_game_can_finish(hm_seat_game(seat), seat.number, error);
}

bool hm_seat_end(HmSeat seat, HmError *error) {
    return check_player(seat, error) && seat.functions->end(seat.table, seat.number, error);
}

bool hm_seat_can_undo(HmSeat seat, HmError *error) {
    return check_player(seat, error) && seat.functions->can_undo(seat.table, seat.number, error);
}

bool hm_seat_undo(HmSeat seat, HmError *error) {
    return check_player(seat, error) && seat.functions->undo(seat.table, seat.number, error);
}

const HmEvent *hm_seat_next_event(HmSeat seat, int *cursor) {
    const HmLog *log = log_of(seat);
    while (*cursor < log->count) {
        const HmEvent *event = &log->events[(*cursor)++];
        if (hm_event_reaches(event, seat.number)) return event;
    }
    return NULL;
}

int hm_seat_frame_count(HmSeat seat) { return log_of(seat)->frame_count; }

HmState *hm_seat_frame(HmSeat seat, int index, int *beat, HmError *error) {
    const HmLog *log = log_of(seat);
    if (index < 0 || index >= log->frame_count) {
        hm_refuse(error, "there is no frame %d: the last step has %d", index, log->frame_count);
        return NULL;
    }
    *beat = log->frames[index].beat;
    return hm_view_new(log->frames[index].state, seat.number, error);
}
