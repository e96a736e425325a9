/* A seat's requests. Each first catches up with the server, so its answer is never older than the question. */
#include "cli/online/seat_pipe.h"

#include "cli/pipe_loop.h"
#include "hexmoot/json.h"
#include "hexmoot/people.h"
#include "input/order_file.h"
#include "text/seat_list.h"

static const HmReplica *replica_of(const HmPipe *pipe) { return hm_client_replica(pipe->client); }
static HmState *view_of(const HmPipe *pipe) { return hm_game_state(replica_of(pipe)->game); }

static const char *text_of(const json_t *fields, const char *name) {
    const char *text = json_string_value(json_object_get(fields, name));
    return text ? text : "";
}

static bool begin(HmPipe *pipe, const json_t *fields, HmError *error) {
    const json_t *player = json_object_get(fields, "player");
    int seat = replica_of(pipe)->seat;
    if (!player || hm_request_number(player) == seat) return hm_client_sync(pipe->client, error);
    if (seat == HM_PUBLIC) return hm_refuse(error, "a spectator can only watch, and has only the public's view");
    return hm_refuse(error, "this link is for player %d, who can neither see nor act for another", seat);
}

static bool add_events(const HmPipe *pipe, int *cursor, json_t *reply, HmError *error) {
    json_t *events = json_array();
    for (const HmEvent *event; (event = hm_player_next_event(pipe->player, cursor));)
        json_array_append_new(events, hm_event_to_json(view_of(pipe)->board, event));
    return hm_reply_add(reply, "events", events, error);
}

static bool answer_state(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    json_t *state = begin(pipe, fields, error) ? hm_state_to_json(view_of(pipe), error) : NULL;
    return state && hm_reply_add(reply, "state", state, error) &&
           hm_reply_add(reply, "player", json_integer(replica_of(pipe)->seat), error);
}

/* A seat that is ready may still revise, so it is asked as if it were not. */
static bool answer_legal(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    if (!begin(pipe, fields, error)) return false;
    HmGame *game = replica_of(pipe)->game;
    int32_t ended = hm_scalar(view_of(pipe), HM_ENDED);
    HmText words = {0};
    bool complete = false;
    bool ok = (!hm_replica_is_ready(replica_of(pipe)) || hm_game_reopen(game, replica_of(pipe)->seat, error)) &&
              hm_player_legal_words(pipe->player, text_of(fields, "prefix"), &words, &complete, error) &&
              hm_reply_add(reply, "next", hm_list_of_lines(&words), error) &&
              hm_reply_add(reply, "complete", json_boolean(complete), error);
    if (ended != hm_scalar(view_of(pipe), HM_ENDED)) {
        hm_set_scalar(view_of(pipe), HM_ENDED, ended);
        hm_game_forget(game);
    }
    hm_text_free(&words);
    return ok;
}

static bool answer_order(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    if (!begin(pipe, fields, error)) return false;
    int cursor = replica_of(pipe)->log.count;
    int seat = replica_of(pipe)->seat;
    HmText store = {0};
    bool given = hm_player_submit_typed(
        pipe->player, hm_typed_order(replica_of(pipe)->game, seat, text_of(fields, "text"), &store), error);
    hm_text_free(&store);
    return given && add_events(pipe, &cursor, reply, error);
}

static bool answer_end(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    if (!begin(pipe, fields, error)) return false;
    int cursor = replica_of(pipe)->log.count;
    return hm_player_end(pipe->player, error) && add_events(pipe, &cursor, reply, error);
}

static bool answer_undo(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    return begin(pipe, fields, error) && hm_player_undo(pipe->player, error);
}

static bool answer_reopen(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    return begin(pipe, fields, error) && hm_client_reopen_and_wait(pipe->client, error);
}

static bool leave(HmPipe *pipe, json_t *fields, HmLeaving leaving, json_t *reply, HmError *error) {
    if (!begin(pipe, fields, error)) return false;
    int cursor = replica_of(pipe)->log.count;
    return hm_player_leave(pipe->player, leaving, error) && add_events(pipe, &cursor, reply, error);
}

static bool answer_resign(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    return leave(pipe, fields, HM_RESIGN, reply, error);
}

static bool answer_draw(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    HmLeaving leaving = HM_OFFER_DRAW;
    return hm_request_draw_action(fields, &leaving, error) && leave(pipe, fields, leaving, reply, error) &&
           hm_reply_add(reply, "draw", hm_seat_list(replica_of(pipe)->draw), error);
}

static bool answer_events(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    return begin(pipe, fields, error) && add_events(pipe, &pipe->heard, reply, error);
}

static bool answer_table(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    if (!begin(pipe, fields, error)) return false;
    const HmReplica *replica = replica_of(pipe);
    json_t *seats = json_array();
    for (int seat = 1; seat <= view_of(pipe)->seats; seat++) {
        const HmPresence *presence = &replica->seats[seat];
        json_array_append_new(seats, json_pack("{ss ss sb sb}", "name", hm_person_name(view_of(pipe), seat), "player",
                                               hm_player_kind_names[presence->player], "connected", presence->connected,
                                               "away", presence->away));
    }
    bool keeps_time = replica->is_paused && replica->seconds_kept != HM_NO_DEADLINE;
    return hm_reply_add(reply, "seats", seats, error) &&
           hm_reply_add(reply, "draw", hm_seat_list(replica->draw), error) &&
           hm_reply_add(reply, "paused", json_boolean(replica->is_paused), error) &&
           hm_reply_add(reply, "seconds_kept", keeps_time ? json_integer(replica->seconds_kept) : json_null(), error) &&
           hm_reply_add(reply, "spectators", json_integer(replica->spectators), error) &&
           hm_reply_add(reply, "deadline", replica->deadline ? json_integer(replica->deadline) : json_null(), error);
}

static bool answer_chat(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    int64_t to = hm_request_number(json_object_get(fields, "to"));
    if (to > HM_MAX_SEATS) return hm_refuse(error, "'to' is a seat's number, or 0 for all");
    return begin(pipe, fields, error) &&
           (!json_object_get(fields, "text") ||
            hm_client_chat_and_wait(pipe->client, (int)to, text_of(fields, "text"), error)) &&
           hm_reply_add(reply, "chat", json_deep_copy(replica_of(pipe)->chat), error);
}

/* Until the game waits for this seat or is over; for a spectator, until anything happens. */
static bool answer_wait(HmPipe *pipe, json_t *fields, json_t *reply, HmError *error) {
    (void)reply;
    if (!begin(pipe, fields, error)) return false;
    int seat = replica_of(pipe)->seat;
    int64_t version = replica_of(pipe)->version;
    while (!hm_scalar(view_of(pipe), HM_OVER) &&
           (seat ? !(hm_to_act(view_of(pipe)) & hm_seat_bit(seat)) : version == replica_of(pipe)->version))
        if (!hm_client_await_news(pipe->client, error)) return false;
    return true;
}

#define PLAYER                                                                                                         \
    { "player", HM_FIELD_NUMBER, false }

static const HmRequest requests[] = {
    {"state", answer_state, .fields = {PLAYER}},
    {"legal", answer_legal, .fields = {PLAYER, {"prefix", HM_FIELD_TEXT, false}}},
    {"order", answer_order, .fields = {PLAYER, {"text", HM_FIELD_TEXT, true}}},
    {"end", answer_end, .fields = {PLAYER}},
    {"undo", answer_undo, .fields = {PLAYER}},
    {"reopen", answer_reopen, .fields = {PLAYER}},
    {"resign", answer_resign, .fields = {PLAYER}},
    {"draw", answer_draw, .fields = {PLAYER, {"action", HM_FIELD_TEXT, false}}},
    {"wait", answer_wait, .fields = {PLAYER}},
    {"events", answer_events, .fields = {PLAYER}},
    {"table", answer_table, .fields = {PLAYER}},
    {"chat", answer_chat, .fields = {PLAYER, {"text", HM_FIELD_TEXT, false}, {"to", HM_FIELD_NUMBER, false}}},
};

void hm_seat_pipe_serve(HmClient *client, HmPlayer *player) {
    hm_pipe_serve(&(HmPipe){requests, HM_COUNT(requests), .player = player, .client = client});
}
