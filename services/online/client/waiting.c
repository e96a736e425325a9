/* Queues a request, and sleeps until its reply. */
#include "online/client/waiting.h"

#include <math.h>

#include "online/client/internal.h"
#include "platform/clock.h"

void hm_client_set_patience(HmClient *client, double seconds) { client->patience = seconds; }

bool hm_client_await_news(HmClient *client, HmError *error) {
    while (!hm_client_poll(client)) {
        *error = client->why;
        if (client->state == HM_DISCONNECTED) return false;
        hm_channel_wait(client->channel, -1);
    }
    return true;
}

bool hm_client_await_game(HmClient *client, HmError *error) {
    while (!client->replica.game)
        if (!hm_client_await_news(client, error)) return false;
    return true;
}

void hm_client_flush(HmClient *client, double seconds) {
    double until = hm_clock_steady() + seconds;
    for (hm_client_receive(client); client->queue_count && client->state == HM_CONNECTED; hm_client_receive(client)) {
        double left = until - hm_clock_steady();
        if (left <= 0) return;
        hm_channel_wait(client->channel, left);
    }
}

typedef enum { ACCEPTED, REFUSED, KEPT } Outcome;

/* To the request that was queued last. */
static Outcome await_reply(HmClient *client, HmError *error) {
    HmClientReply reply = {0};
    double began = hm_clock_steady();
    client->awaited = &reply;
    for (hm_client_receive(client); !reply.has_come && client->state != HM_DISCONNECTED; hm_client_receive(client)) {
        bool is_limited = client->state != HM_CONNECTED && client->patience >= 0;
        double left = fmax(began, client->changed_at) + client->patience - hm_clock_steady();
        if (is_limited && left <= 0) break;
        hm_channel_wait(client->channel, is_limited ? left : -1);
    }
    client->awaited = NULL;
    if (reply.is_accepted) return ACCEPTED;
    hm_refuse(error, "%s", reply.has_come ? reply.refusal.message : client->why.message);
    return reply.has_come || client->state == HM_DISCONNECTED ? REFUSED : KEPT;
}

bool hm_client_sync(HmClient *client, HmError *error) {
    bool synced =
        hm_client_enqueue(client, HM_WIRE_SYNC, json_object(), error) && await_reply(client, error) == ACCEPTED;
    hm_client_poll(client);
    return synced && (client->channel || hm_refuse(error, "%s", client->why.message));
}

bool hm_client_chat_and_wait(HmClient *client, int to, const char *text, HmError *error) {
    return hm_client_chat(client, to, text, error) && await_reply(client, error) != REFUSED;
}

bool hm_client_set_name_and_wait(HmClient *client, const char *name, HmError *error) {
    return hm_client_set_name(client, name, error) && await_reply(client, error) != REFUSED;
}

static bool await_acceptance(HmClient *client, HmError *error) {
    Outcome outcome = await_reply(client, error);
    if (outcome == KEPT) hm_error_append(error, ". This step is kept, and will be taken once when it gets through");
    return outcome == ACCEPTED;
}

static bool take_step(HmClient *client, HmWireRequestKind kind, const char *text, bool is_canonical, HmError *error) {
    return hm_client_check_idle(client, error) && hm_client_enqueue_step(client, kind, text, is_canonical, error) &&
           await_acceptance(client, error);
}

bool hm_client_reopen_and_wait(HmClient *client, HmError *error) {
    return take_step(client, HM_WIRE_REOPEN, NULL, false, error);
}

static bool submit_typed(void *client, int seat, const char *text, HmError *error) {
    (void)seat;
    return take_step(client, HM_WIRE_ORDER, text, false, error);
}

static bool submit_canonical(void *client, int seat, const char *text, HmError *error) {
    (void)seat;
    return take_step(client, HM_WIRE_ORDER, text, true, error);
}

static bool submit(void *client, const HmOrder *order, HmError *error) {
    return hm_client_format_order(client, order, submit_canonical, error);
}

static bool end(void *client, int seat, HmError *error) {
    (void)seat;
    return take_step(client, HM_WIRE_END, NULL, false, error);
}

static bool undo(void *client, int seat, HmError *error) {
    (void)seat;
    return take_step(client, HM_WIRE_UNDO, NULL, false, error);
}

static bool leave(void *client, int seat, HmLeaving leaving, HmError *error) {
    return hm_client_table_leave(client, seat, leaving, error) && await_acceptance(client, error);
}

HmPlayer *hm_client_waiting_player(HmClient *client, HmError *error) {
    static const HmTableFunctions table = {hm_client_table_game,
                                           hm_client_table_log,
                                           hm_client_table_version,
                                           submit_typed,
                                           end,
                                           hm_client_table_can_undo,
                                           undo};
    static const HmOrderFunctions orders = {.submit = submit,
                                            .submit_canonical = submit_canonical,
                                            .leave = leave,
                                            .draw_offer = hm_client_table_draw_offer};
    return hm_player_new((HmSeat){&table, client, client->replica.seat}, &orders, error);
}
