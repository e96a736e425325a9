/* The queue of requests, and the server's messages. Requests go one at a time, so an update that comes before a step's
 * reply may or may not show that step. It is therefore held back until the reply, and the replica's view always has
 * every answered step and no queued one. */
#include <stdlib.h>
#include <string.h>

#include "online/client/internal.h"
#include "platform/clock.h"

static void on_message(void *self, json_t *message) {
    HmClient *client = self;
    json_array_append(client->backlog, message);
}

static void on_state(void *self, HmConnectionState state, const char *why) {
    HmClient *client = self;
    if (client->state == HM_DISCONNECTED) return;
    if (state != client->state) client->changed_at = hm_clock_steady();
    client->state = state;
    client->has_news = true;
    if (why[0]) hm_refuse(&client->why, "%s", why);
}

HmClient *hm_client_new(const HmLink *link, const HmClientOptions *options, HmError *error) {
    HmClient *client = calloc(1, sizeof *client);
    if (client) client->backlog = json_array();
    if (client && client->backlog) {
        client->replica.loader = options->loader;
        HmConnectionListener listener = {on_message, on_state, client, options->wants_frames};
        client->channel = hm_channel_open(link, listener, options->wake, options->listener, error);
        if (client->channel) return client;
    } else {
        hm_out_of_memory(error);
    }
    hm_client_free(client);
    return NULL;
}

static void dequeue(HmClient *client, int index) {
    HmQueuedRequest *request = &client->queue[index];
    json_decref(request->message);
    memmove(request, request + 1, (size_t)(--client->queue_count - index) * sizeof *request);
}

void hm_client_free(HmClient *client) {
    if (!client) return;
    hm_channel_close(client->channel);
    while (client->queue_count) dequeue(client, client->queue_count - 1);
    free(client->queue);
    hm_replica_free(&client->replica);
    json_decref(client->backlog);
    free(client);
}

static void send_first(HmClient *client) {
    if (client->queue_count) hm_channel_send(client->channel, json_deep_copy(client->queue[0].message));
}

static bool check_request(const HmClient *client, const json_t *message, HmError *error) {
    size_t size = message ? json_dumpb(message, NULL, 0, JSON_COMPACT) : 0;
    if (!size) return hm_refuse(error, "that is not UTF-8 text");
    if (size > HM_MAX_CLIENT_MESSAGE) return hm_refuse(error, "that is past the limit of 64 KiB for a network message");
    return client->state != HM_DISCONNECTED || hm_refuse(error, "%s", client->why.message);
}

bool hm_client_enqueue(HmClient *client, HmWireRequestKind kind, json_t *fields, HmError *error) {
    json_object_set_new(fields, "cmd", json_string(hm_wire_request_names[kind]));
    json_object_set_new(fields, "serial", json_integer(++client->serial));
    if (!check_request(client, fields, error) ||
        !(hm_grow(&client->queue, &client->queue_capacity, client->queue_count + 1, sizeof *client->queue) ||
          hm_out_of_memory(error))) {
        json_decref(fields);
        return false;
    }
    client->queue[client->queue_count++] = (HmQueuedRequest){.kind = kind, .message = fields};
    if (client->queue_count == 1) send_first(client);
    return true;
}

bool hm_client_enqueue_step(HmClient *client, HmWireRequestKind kind, const char *text, bool is_canonical,
                            HmError *error) {
    const char *go = client->replica.go.text;
    json_t *fields = text ? json_pack("{ss ss}", "go", go, "text", text) : json_pack("{ss}", "go", go);
    if (is_canonical && client->replica.rules->parse) json_object_set_new(fields, "parsed", json_true());
    return hm_client_enqueue(client, kind, fields, error);
}

bool hm_client_chat(HmClient *client, int to, const char *text, HmError *error) {
    if (to < 0 || to > hm_game_state(client->replica.game)->seats) return hm_refuse(error, "there is no player %d", to);
    return hm_client_enqueue(client, HM_WIRE_CHAT, json_pack("{si ss}", "to", to, "text", text), error);
}

bool hm_client_set_name(HmClient *client, const char *name, HmError *error) {
    return hm_client_enqueue(client, HM_WIRE_NAME, json_pack("{ss}", "text", name), error);
}

static bool is_sealed_order(const HmQueuedRequest *request) {
    return request->kind == HM_WIRE_ORDER && request->is_predicted;
}

/* One sealed order does without another. Any other step was meant for a game in which the first had been taken. */
static int cancel_dependent_steps(HmClient *client) {
    bool are_independent = is_sealed_order(&client->queue[0]);
    int count = client->queue_count;
    for (int i = 1; i < client->queue_count; i++) {
        if (!hm_request_is_step(client->queue[i].kind)) continue;
        are_independent &= is_sealed_order(&client->queue[i]);
        if (!are_independent) dequeue(client, i--);
    }
    return count - client->queue_count;
}

static void take_refusal(HmClient *client, const char *why) {
    const HmQueuedRequest *request = &client->queue[0];
    HmError *refusal = &client->refusal;
    client->has_refusal = true;
    hm_refuse(refusal, "%s", why);
    if (is_sealed_order(request))
        hm_error_prefix(refusal, "'%.80s' is taken back: ", hm_message_text(request->message, "text"));
    int cancelled = hm_request_is_step(request->kind) ? cancel_dependent_steps(client) : 0;
    if (cancelled)
        hm_error_append(refusal, " (%d later %s not sent)", cancelled, cancelled == 1 ? "step was" : "steps were");
}

static bool answers_first(const HmClient *client, const json_t *message) {
    return client->queue_count && strcmp(hm_message_text(message, "kind"), "reply") == 0 &&
           json_equal(json_object_get(message, "serial"), json_object_get(client->queue[0].message, "serial"));
}

static void take_reply(HmClient *client, const json_t *reply) {
    bool is_accepted = json_is_true(json_object_get(reply, "ok"));
    if (client->awaited && client->queue_count == 1) {
        *client->awaited = (HmClientReply){.has_come = true, .is_accepted = is_accepted};
        hm_refuse(&client->awaited->refusal, "%s", hm_message_text(reply, "error"));
    } else if (!is_accepted) {
        take_refusal(client, hm_message_text(reply, "error"));
    }
    dequeue(client, 0);
    send_first(client);
}

/* How many messages of the backlog can be applied. */
static size_t count_usable(const HmClient *client) {
    size_t count = json_array_size(client->backlog);
    if (!hm_client_unanswered_steps(client) || client->state == HM_DISCONNECTED) return count;
    while (count > 0 && !answers_first(client, json_array_get(client->backlog, count - 1))) count--;
    return count;
}

/* The frames are those of all the updates that are applied together. */
static bool apply_backlog(HmClient *client, size_t count, HmError *error) {
    bool has_old_frames = true;
    for (; count > 0; count--, json_array_remove(client->backlog, 0)) {
        const json_t *message = json_array_get(client->backlog, 0);
        if (has_old_frames && json_object_get(message, "events")) {
            hm_log_drop_frames(&client->replica.log);
            has_old_frames = false;
        }
        if (json_object_get(message, "view")) client->has_predictions = false;
        if (answers_first(client, message)) take_reply(client, message);
        if (!hm_replica_apply(&client->replica, message, error)) return false;
    }
    return true;
}

static void drop_queue(HmClient *client) {
    if (hm_client_unanswered_steps(client) && !client->awaited) {
        client->has_refusal = true;
        hm_refuse(&client->refusal, "your last step was never confirmed: %s", client->why.message);
    }
    while (client->queue_count) dequeue(client, client->queue_count - 1);
}

static void give_up(HmClient *client, const HmError *why) {
    hm_channel_close(client->channel);
    client->channel = NULL;
    client->state = HM_DISCONNECTED;
    client->why = *why;
    json_array_clear(client->backlog);
}

void hm_client_receive(HmClient *client) {
    if (client->channel) hm_channel_deliver(client->channel);
    HmError error;
    int queued = client->queue_count;
    const HmGame *game = client->replica.game;
    size_t usable = count_usable(client);
    client->has_news |= usable > 0;
    if (!apply_backlog(client, usable, &error)) give_up(client, &error);
    if (!client->replica.game && client->state == HM_RECONNECTING) give_up(client, &client->why);
    if (client->state == HM_DISCONNECTED) drop_queue(client);
    bool has_moved = queued != client->queue_count || game != client->replica.game;
    if (has_moved && !hm_client_predict_again(client, &error)) give_up(client, &error);
}

bool hm_client_poll(HmClient *client) {
    hm_replica_free_old(&client->replica);
    hm_client_receive(client);
    bool had_news = client->has_news;
    client->has_news = false;
    return had_news;
}

HmConnectionState hm_client_connection(const HmClient *client, const char **why) {
    if (why) *why = client->why.message;
    return client->state;
}

const HmReplica *hm_client_replica(const HmClient *client) { return &client->replica; }

int hm_client_unanswered_steps(const HmClient *client) {
    int count = 0;
    for (int i = 0; i < client->queue_count; i++) count += hm_request_is_step(client->queue[i].kind);
    return count;
}

bool hm_client_is_sending(const HmClient *client) {
    for (int i = 0; i < client->queue_count; i++)
        if (hm_request_is_step(client->queue[i].kind) && !client->queue[i].is_predicted) return true;
    return false;
}

bool hm_client_take_refusal(HmClient *client, HmError *error) {
    bool had_one = client->has_refusal;
    if (had_one) *error = client->refusal;
    client->has_refusal = false;
    return had_one;
}
