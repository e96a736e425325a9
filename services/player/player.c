/* Keeps an HmSeat out of reach, and passes on only what its seat may know. */
#include <stdlib.h>

#include "hexmoot/view.h"
#include "player/source.h"
#include "private/canonical.h"

struct HmPlayer {
    HmSeat seat;
    const HmOrderFunctions *orders;
};

HmPlayer *hm_player_new(HmSeat seat, const HmOrderFunctions *orders, HmError *error) {
    HmPlayer *player = malloc(sizeof *player);
    if (player) *player = (HmPlayer){seat, orders};
    if (!player) hm_out_of_memory(error);
    return player;
}

static bool match_submit(void *match, const HmOrder *order, HmError *error) {
    return hm_match_submit(match, order, error);
}

static bool match_submit_canonical(void *match, int seat, const char *text, HmError *error) {
    return hm_match_submit_canonical(match, seat, text, error);
}

static bool match_leave(void *match, int seat, HmLeaving leaving, HmError *error) {
    return hm_match_leave(match, seat, leaving, error);
}

static HmSeats match_draw_offer(void *match) { return hm_match_draw_offer(match); }

HmPlayer *hm_player_at_match(HmMatch *match, int seat, HmError *error) {
    static const HmOrderFunctions orders = {.submit = match_submit,
                                            .submit_canonical = match_submit_canonical,
                                            .leave = match_leave,
                                            .draw_offer = match_draw_offer};
    return hm_player_new(hm_match_seat(match, seat), &orders, error);
}

void hm_player_free(HmPlayer *player) { free(player); }

static HmState *state_of(const HmPlayer *player) { return hm_game_state(hm_seat_game(player->seat)); }
static const HmLog *log_of(const HmPlayer *player) { return player->seat.functions->log(player->seat.table); }

int hm_player_seat(const HmPlayer *player) { return player->seat.number; }
const HmRules *hm_player_rules(const HmPlayer *player) { return state_of(player)->rules; }
const HmBoard *hm_player_board(const HmPlayer *player) { return state_of(player)->board; }

HmGame *hm_player_copy_game(const HmPlayer *player, HmError *error) {
    HmState *view = hm_view_new(state_of(player), player->seat.number, error);
    return view ? hm_game_new(view, error) : NULL;
}

static bool check_can_order(const HmPlayer *player, int seat, HmError *error) {
    if (player->seat.number == HM_PUBLIC) return hm_refuse(error, "a spectator can only watch");
    return seat == player->seat.number || hm_refuse(error, "player %d cannot act for another", player->seat.number);
}

bool hm_player_submit(HmPlayer *player, const HmOrder *order, HmError *error) {
    return check_can_order(player, order->seat, error) && player->orders->submit(player->seat.table, order, error);
}

bool hm_player_submit_canonical(HmPlayer *player, const char *text, HmError *error) {
    HmSeat seat = player->seat;
    return check_can_order(player, seat.number, error) &&
           player->orders->submit_canonical(seat.table, seat.number, text, error);
}

bool hm_player_submit_typed(HmPlayer *player, const char *text, HmError *error) {
    return hm_seat_submit(player->seat, text, error);
}

bool hm_player_is_sending(const HmPlayer *player) {
    return player->orders->is_sending && player->orders->is_sending(player->seat.table);
}

int hm_player_log_end(const HmPlayer *player) { return log_of(player)->count; }

const HmEvent *hm_player_previous_event(const HmPlayer *player, int *cursor) {
    while (*cursor > 0) {
        const HmEvent *event = &log_of(player)->events[--*cursor];
        if (hm_event_reaches(event, player->seat.number)) return event;
    }
    return NULL;
}

int64_t hm_player_version(const HmPlayer *player) { return hm_seat_version(player->seat); }

HmState *hm_player_view(const HmPlayer *player, HmError *error) { return hm_seat_view(player->seat, error); }

bool hm_player_legal_kinds(const HmPlayer *player, uint64_t *kinds, HmError *error) {
    return hm_seat_legal_kinds(player->seat, kinds, error);
}

bool hm_player_legal_next(const HmPlayer *player, const HmOrder *start, HmLegal *legal, HmError *error) {
    return hm_seat_legal_next(player->seat, start, legal, error);
}

bool hm_player_candidates(const HmPlayer *player, const HmOrder *start, HmInts *values, HmError *error) {
    return hm_seat_candidates(player->seat, start, values, error);
}

bool hm_player_legal_words(const HmPlayer *player, const char *prefix, HmText *words, bool *complete, HmError *error) {
    return hm_seat_legal_words(player->seat, prefix, words, complete, error);
}

bool hm_player_explain(const HmPlayer *player, const HmOrder *start, HmError *error) {
    return hm_seat_explain(player->seat, start, error);
}

bool hm_player_can_end(const HmPlayer *player, HmError *error) { return hm_seat_can_end(player->seat, error); }

bool hm_player_end(HmPlayer *player, HmError *error) { return hm_seat_end(player->seat, error); }

bool hm_player_can_undo(const HmPlayer *player, HmError *error) { return hm_seat_can_undo(player->seat, error); }

bool hm_player_undo(HmPlayer *player, HmError *error) { return hm_seat_undo(player->seat, error); }

bool hm_player_can_leave(const HmPlayer *player, HmError *error) {
    if (!player->orders->leave) return hm_refuse(error, "there is no resigning here, and no draw");
    return check_can_order(player, player->seat.number, error) &&
           hm_check_can_leave(state_of(player), player->seat.number, error);
}

bool hm_player_leave(HmPlayer *player, HmLeaving leaving, HmError *error) {
    return hm_player_can_leave(player, error) &&
           player->orders->leave(player->seat.table, player->seat.number, leaving, error);
}

HmSeats hm_player_draw_offer(const HmPlayer *player) {
    return player->orders->draw_offer ? player->orders->draw_offer(player->seat.table) : 0;
}

const HmEvent *hm_player_next_event(const HmPlayer *player, int *cursor) {
    return hm_seat_next_event(player->seat, cursor);
}

int hm_player_frame_count(const HmPlayer *player) { return hm_seat_frame_count(player->seat); }

HmState *hm_player_frame(const HmPlayer *player, int index, int *beat, HmError *error) {
    return hm_seat_frame(player->seat, index, beat, error);
}
