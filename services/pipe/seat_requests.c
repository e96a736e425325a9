#include "pipe/seat_requests.h"

#include "hexmoot/json.h"
#include "input/order_file.h"

/* NULL if the request names another seat. */
static HmLocalSeat *seat_of(HmPipe *pipe, const json_t *fields, HmError *error) {
    HmLocalSeat *local = (HmLocalSeat *)pipe;
    const json_t *player = json_object_get(fields, "player");
    if (!player || hm_request_number(player) == local->seat) return local;
    hm_refuse(error, "this is player %d, who can neither see nor act for another", local->seat);
    return NULL;
}

/* Moves the cursor to the end of the log. `events` may be NULL. */
static void follow_log(const HmLocalSeat *local, HmLogCursor *cursor, json_t *events) {
    const HmState *state = hm_game_state(local->game);
    for (; cursor->next < state->log->count; cursor->next++) {
        HmEvent event = state->log->events[cursor->next];
        if (!hm_event_reaches(&event, local->seat)) continue;
        cursor->beats += !cursor->beats || event.beat != cursor->last_beat;
        cursor->last_beat = event.beat;
        event.beat = cursor->beats - 1;
        if (events) json_array_append_new(events, hm_event_to_json(state->board, &event));
    }
}

static bool add_events(const HmLocalSeat *local, HmLogCursor *cursor, json_t *reply, HmError *error) {
    json_t *events = json_array();
    follow_log(local, cursor, events);
    return hm_reply_add(reply, "events", events, error);
}

static bool answer_state(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    HmLocalSeat *local = seat_of(pipe, fields, error);
    return local && hm_reply_view(reply, hm_game_state(local->game), local->seat, error) &&
           hm_reply_add(reply, "player", json_integer(local->seat), error);
}

static bool answer_legal(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    HmLocalSeat *local = seat_of(pipe, fields, error);
    return local && hm_reply_legal(reply, local->game, local->seat, fields, error);
}

static bool answer_order(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    HmLocalSeat *local = seat_of(pipe, fields, error);
    if (!local) return false;
    follow_log(local, &local->replied, NULL);
    HmText store = {0};
    HmOrder order;
    const char *typed = json_string_value(json_object_get(fields, "text"));
    const char *text = hm_typed_order(local->game, local->seat, typed, &store);
    bool given =
        hm_game_parse(local->game, local->seat, text, &order, error) && hm_game_submit(local->game, &order, error);
    hm_text_free(&store);
    if (!given) return false;
    hm_ints_push(&local->given, order.kind);
    return local->given.failed ? hm_out_of_memory(error) : add_events(local, &local->replied, reply, error);
}

static bool answer_end(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    HmLocalSeat *local = seat_of(pipe, fields, error);
    if (!local) return false;
    follow_log(local, &local->replied, NULL);
    return hm_game_finish(local->game, local->seat, error) && add_events(local, &local->replied, reply, error);
}

static bool answer_undo(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    HmLocalSeat *local = seat_of(pipe, fields, error);
    if (!local || !hm_game_undo(local->game, local->seat, 0, error)) return false;
    if (local->given.count > 0) local->given.count--; /* a position may have begun with orders */
    return true;
}

static bool answer_wait(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    return seat_of(pipe, fields, error) != NULL;
}

static bool answer_events(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    HmLocalSeat *local = seat_of(pipe, fields, error);
    return local && add_events(local, &local->asked, reply, error);
}

#define PLAYER                                                                                                         \
    { "player", HM_FIELD_NUMBER, false }

static const HmRequest requests[] = {
    {"state", answer_state, .fields = {PLAYER}},
    {"legal", answer_legal, .fields = {PLAYER, {"prefix", HM_FIELD_TEXT, false}}},
    {"order", answer_order, .fields = {PLAYER, {"text", HM_FIELD_TEXT, true}}},
    {"end", answer_end, .fields = {PLAYER}},
    {"undo", answer_undo, .fields = {PLAYER}},
    {"wait", answer_wait, .fields = {PLAYER}},
    {"events", answer_events, .fields = {PLAYER}},
};

void hm_local_seat_open(HmLocalSeat *local, HmGame *game, int seat) {
    *local = (HmLocalSeat){{requests, .request_count = HM_COUNT(requests)}, game, .seat = seat};
}

void hm_local_seat_close(HmLocalSeat *local) { hm_ints_free(&local->given); }
