/* Joins the connection's thread to the player's: requests go one way, and the server's messages the other. */
#include "online/client/client.h"

#include <event2/event.h>
#include <stdlib.h>
#include <string.h>

#include "online/mailbox.h"
#include "online/protocol.h"
#include "platform/clock.h"

/* A change's subject is the HmConnection, and its text the reason. */
enum { ENTRY_MESSAGE, ENTRY_CHANGE, ENTRY_STOP };

struct HmClient {
    HmClientOptions options;
    HmMailbox inbox, outbox;
    HmThread thread;
    bool is_running;

    /* The connection's thread's own. */
    struct event_base *base;
    struct event *mailbox_event;
    HmDialer *dialer;

    /* The player's thread's own. */
    HmReplica replica;
    json_t *backlog; /* messages that are not yet applied */
    bool has_news;
    HmConnection connection;
    double changed_at;
    HmError why;
    HmRateLimit rate_limit;
    json_int_t serial, awaited, unanswered_step;
    json_t *reply; /* to `awaited` */
    bool has_refusal;
    HmError refusal;
};

static void post_in(HmClient *client, HmMailboxEntry entry) {
    hm_mailbox_post(&client->inbox, entry);
    if (client->options.wake) client->options.wake(client->options.listener);
}

static void hear(void *client, json_t *message) {
    post_in(client, (HmMailboxEntry){.kind = ENTRY_MESSAGE, .json = json_incref(message)});
}

static void change(void *client, HmConnection connection, const char *why) {
    HmMailboxEntry entry = {.kind = ENTRY_CHANGE, .subject = connection};
    hm_text_add(&entry.text, why);
    post_in(client, entry);
}

static void read_outbox(evutil_socket_t wakeup, short what, void *self) {
    (void)wakeup, (void)what;
    HmClient *client = self;
    for (HmMailboxEntry *entry = hm_mailbox_take(&client->outbox); entry; entry = hm_mailbox_entry_free(entry)) {
        if (entry->kind == ENTRY_STOP)
            event_base_loopbreak(client->base);
        else
            hm_dialer_send(client->dialer, json_incref(entry->json));
    }
}

static void run(void *self) {
    HmClient *client = self;
    event_base_dispatch(client->base);
    hm_dialer_free(client->dialer);
    client->dialer = NULL;
    event_del(client->mailbox_event);
    event_base_loop(client->base, EVLOOP_NONBLOCK); /* which closes the socket */
}

static bool start(HmClient *client, const HmLink *link, HmError *error) {
    if (!hm_mailbox_open(&client->inbox, error) || !hm_mailbox_open(&client->outbox, error)) return false;
    client->backlog = json_array();
    client->base = event_base_new();
    if (client->base)
        client->mailbox_event = event_new(client->base, (evutil_socket_t)client->outbox.wakeup.readable,
                                          EV_READ | EV_PERSIST, read_outbox, client);
    if (!client->backlog || !client->mailbox_event || event_add(client->mailbox_event, NULL) != 0)
        return hm_out_of_memory(error);
    HmDialerOwner owner = {hear, change, client, client->options.wants_frames};
    client->dialer = hm_dialer_new(client->base, link, owner, error);
    client->is_running = client->dialer && hm_mailbox_start_thread(&client->thread, run, client, error);
    return client->is_running;
}

HmClient *hm_client_new(const HmLink *link, const HmClientOptions *options, HmError *error) {
    HmClient *client = calloc(1, sizeof *client);
    if (!client) {
        hm_out_of_memory(error);
        return NULL;
    }
    client->options = *options;
    client->replica.loader = options->loader;
    if (start(client, link, error)) return client;
    hm_client_free(client);
    return NULL;
}

static void hang_up(HmClient *client) {
    if (!client->is_running) return;
    hm_mailbox_post(&client->outbox, (HmMailboxEntry){.kind = ENTRY_STOP});
    hm_thread_join(&client->thread);
    client->is_running = false;
}

void hm_client_free(HmClient *client) {
    if (!client) return;
    hang_up(client);
    hm_dialer_free(client->dialer);
    if (client->mailbox_event) event_free(client->mailbox_event);
    if (client->base) event_base_free(client->base);
    hm_mailbox_close(&client->inbox);
    hm_mailbox_close(&client->outbox);
    hm_replica_free(&client->replica);
    json_decref(client->backlog);
    free(client);
}

static bool is_accepted(const json_t *reply, HmError *error) {
    return json_is_true(json_object_get(reply, "ok")) || hm_refuse(error, "%s", hm_message_text(reply, "error"));
}

static void take_reply(HmClient *client, json_t *reply) {
    json_int_t serial = json_integer_value(json_object_get(reply, "serial"));
    if (serial == client->unanswered_step) client->unanswered_step = 0;
    if (serial && serial == client->awaited && !client->reply)
        client->reply = json_incref(reply);
    else if (!is_accepted(reply, &client->refusal))
        client->has_refusal = true;
}

static void take_change(HmClient *client, HmConnection connection, const char *why) {
    if (client->connection == HM_DISCONNECTED) return;
    if (connection != client->connection) client->changed_at = hm_clock_steady();
    client->connection = connection;
    if (why[0]) hm_refuse(&client->why, "%s", why);
}

static void read_inbox(HmClient *client) {
    for (HmMailboxEntry *entry = hm_mailbox_take(&client->inbox); entry; entry = hm_mailbox_entry_free(entry)) {
        client->has_news = true;
        if (entry->kind == ENTRY_CHANGE)
            take_change(client, (HmConnection)entry->subject, hm_text_string(&entry->text));
        else if (strcmp(hm_message_text(entry->json, "kind"), "reply") == 0)
            take_reply(client, entry->json);
        else
            json_array_append(client->backlog, entry->json);
    }
}

/* The frames are those of all the updates that are applied together. */
static void apply_backlog(HmClient *client, bool may_change_rules) {
    bool has_old_frames = true;
    for (const json_t *message; (message = json_array_get(client->backlog, 0)); json_array_remove(client->backlog, 0)) {
        if (!may_change_rules && json_object_get(message, "packages")) return;
        if (has_old_frames && json_object_get(message, "events")) {
            hm_log_drop_frames(&client->replica.log);
            has_old_frames = false;
        }
        HmError error;
        if (hm_replica_apply(&client->replica, message, &error)) continue;
        hang_up(client);
        read_inbox(client);
        json_array_clear(client->backlog);
        client->connection = HM_DISCONNECTED;
        client->why = error;
        return;
    }
}

bool hm_client_poll(HmClient *client) {
    hm_replica_tidy(&client->replica);
    read_inbox(client);
    apply_backlog(client, true);
    if (!client->replica.game && client->connection == HM_RECONNECTING) client->connection = HM_DISCONNECTED;
    bool had_news = client->has_news;
    client->has_news = false;
    return had_news;
}

bool hm_client_await_news(HmClient *client, HmError *error) {
    while (!hm_client_poll(client)) {
        *error = client->why;
        if (client->connection == HM_DISCONNECTED) return false;
        hm_mailbox_wait(&client->inbox, -1);
    }
    return true;
}

bool hm_client_await(HmClient *client, HmError *error) {
    while (!client->replica.game)
        if (!hm_client_await_news(client, error)) return false;
    return true;
}

HmConnection hm_client_connection(const HmClient *client, const char **why) {
    if (why) *why = client->why.message;
    return client->connection;
}

const HmReplica *hm_client_replica(const HmClient *client) { return &client->replica; }
bool hm_client_has_unanswered_step(const HmClient *client) { return client->unanswered_step; }

bool hm_client_take_refusal(HmClient *client, HmError *error) {
    bool had_one = client->has_refusal;
    if (had_one) *error = client->refusal;
    client->has_refusal = false;
    return had_one;
}

/* Takes over the request. It keeps well within the server's limits, so that a fast program is slowed, not dropped. */
static bool send_request(HmClient *client, json_t *request, HmError *error) {
    json_object_set_new(request, "serial", json_integer(++client->serial));
    size_t size = request ? json_dumpb(request, NULL, 0, JSON_COMPACT) : 0;
    if (size && size <= HM_MAX_CLIENT_MESSAGE && client->connection != HM_DISCONNECTED) {
        for (double pause; (pause = hm_rate_limit_take(&client->rate_limit, HM_MESSAGES_A_SECOND / 2.0,
                                                       HM_MESSAGES_A_SECOND * 0.9)) > 0;)
            hm_clock_sleep(pause);
        hm_mailbox_post(&client->outbox, (HmMailboxEntry){.kind = ENTRY_MESSAGE, .json = request});
        return true;
    }
    json_decref(request);
    if (!size) return hm_refuse(error, "that is not UTF-8 text");
    if (size > HM_MAX_CLIENT_MESSAGE) return hm_refuse(error, "that is past the limit of 64 KiB for a network message");
    return hm_refuse(error, "%s", client->why.message);
}

typedef enum { ACCEPTED, REFUSED, KEPT } Outcome;

static void await_reply(HmClient *client) {
    double began = hm_clock_steady();
    for (read_inbox(client); !client->reply && client->connection != HM_DISCONNECTED; read_inbox(client)) {
        bool is_up = client->connection == HM_CONNECTED;
        double patience = is_up ? client->options.patience : client->options.patience_offline;
        double since = !is_up && client->changed_at > began ? client->changed_at : began;
        double left = since + patience - hm_clock_steady();
        if (patience >= 0 && left <= 0) return;
        hm_mailbox_wait(&client->inbox, patience < 0 ? -1 : left);
    }
}

static Outcome ask(HmClient *client, json_t *request, bool is_step, HmError *error) {
    if (!send_request(client, request, error)) return REFUSED;
    client->awaited = client->serial;
    if (is_step) client->unanswered_step = client->serial;
    await_reply(client);
    apply_backlog(client, false);
    json_t *reply = client->reply;
    client->reply = NULL;
    client->awaited = 0;
    Outcome outcome = client->connection == HM_DISCONNECTED ? REFUSED : KEPT;
    hm_refuse(error, "%s",
              client->connection == HM_CONNECTED ? "the server has not answered yet" : client->why.message);
    if (reply) outcome = is_accepted(reply, error) ? ACCEPTED : REFUSED;
    json_decref(reply);
    return outcome;
}

static bool take_step(HmClient *client, HmWireRequestKind kind, const char *text, HmError *error) {
    if (client->unanswered_step && client->connection != HM_DISCONNECTED)
        return hm_refuse(error, "your last step is still on its way to the server: wait for that first");
    json_t *request = json_pack("{ss ss}", "cmd", hm_wire_request_names[kind], "go", client->replica.go.text);
    if (text && json_object_set_new(request, "text", json_string(text)) != 0) {
        json_decref(request);
        request = NULL;
    }
    Outcome outcome = ask(client, request, true, error);
    if (outcome == KEPT) hm_error_append(error, ". This step is kept, and will be taken once when it gets through");
    return outcome == ACCEPTED;
}

bool hm_client_sync(HmClient *client, HmError *error) {
    bool synced = ask(client, json_pack("{ss}", "cmd", "sync"), false, error) == ACCEPTED;
    hm_client_poll(client);
    return synced && (client->is_running || hm_refuse(error, "%s", client->why.message));
}

bool hm_client_reopen(HmClient *client, HmError *error) { return take_step(client, HM_WIRE_REOPEN, NULL, error); }

bool hm_client_chat(HmClient *client, int to, const char *text, HmError *error) {
    if (to < 0 || to > hm_game_state(client->replica.game)->seats) return hm_refuse(error, "there is no player %d", to);
    return ask(client, json_pack("{ss si ss}", "cmd", "chat", "to", to, "text", text), false, error) != REFUSED;
}

bool hm_client_set_name(HmClient *client, const char *name, HmError *error) {
    return ask(client, json_pack("{ss ss}", "cmd", "name", "text", name), false, error) != REFUSED;
}

static HmGame *seat_game(void *client) { return ((HmClient *)client)->replica.game; }
static const HmLog *seat_log(void *client) { return &((HmClient *)client)->replica.log; }
static int64_t seat_version(void *client) { return ((HmClient *)client)->replica.version; }

static bool seat_submit(void *client, int seat, const char *text, HmError *error) {
    (void)seat;
    return take_step(client, HM_WIRE_ORDER, text, error);
}

static bool seat_end(void *client, int seat, HmError *error) {
    (void)seat;
    return take_step(client, HM_WIRE_END, NULL, error);
}

static bool seat_can_undo(void *client, int seat, HmError *error) {
    return ((HmClient *)client)->replica.can_undo ||
           hm_refuse(error, "player %d has no order that can be undone", seat);
}

static bool seat_undo(void *client, int seat, HmError *error) {
    (void)seat;
    return take_step(client, HM_WIRE_UNDO, NULL, error);
}

HmSeat hm_client_seat(HmClient *client) {
    static const HmTableFunctions functions = {seat_game, seat_log,      seat_version, seat_submit,
                                               seat_end,  seat_can_undo, seat_undo};
    return (HmSeat){&functions, client, client->replica.seat};
}
