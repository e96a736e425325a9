/* A player whose steps are checked on the view and queued. */
#include "online/client/internal.h"
#include "private/canonical.h"

HmGame *hm_client_table_game(void *client) { return ((HmClient *)client)->replica.game; }
const HmLog *hm_client_table_log(void *client) { return &((HmClient *)client)->replica.log; }
int64_t hm_client_table_version(void *client) { return ((HmClient *)client)->replica.version; }
HmSeats hm_client_table_draw_offer(void *client) { return ((HmClient *)client)->replica.draw; }

bool hm_client_check_idle(const HmClient *client, HmError *error) {
    return !hm_client_is_sending(client) ||
           hm_refuse(error, "your last step is still on its way to the server: wait for that first");
}

bool hm_client_table_can_undo(void *self, int seat, HmError *error) {
    HmClient *client = self;
    if (client->has_predictions) return hm_game_can_undo(client->replica.game, seat, 0, error);
    return client->replica.can_undo || hm_refuse(error, "player %d has no order that can be undone", seat);
}

static bool can_predict(const HmClient *client) { return hm_client_is_sealed(client) && !hm_client_is_sending(client); }

/* Queues a step that has just been predicted, or else takes it back. */
static bool enqueue_predicted(HmClient *client, HmWireRequestKind kind, const char *text, HmError *error) {
    if (!hm_client_enqueue_step(client, kind, text, text, error)) {
        hm_client_predict_again(client, &(HmError){0});
        return false;
    }
    client->queue[client->queue_count - 1].is_predicted = true;
    return true;
}

/* For a step that is known to be sound, whether or not the view can show it. */
static bool take_step(HmClient *client, HmWireRequestKind kind, HmError *error) {
    if (can_predict(client) && hm_client_predict(client, kind, NULL, error))
        return enqueue_predicted(client, kind, NULL, error);
    return hm_client_enqueue_step(client, kind, NULL, false, error);
}

static bool check_order(HmGame *game, int seat, const char *text, HmError *error) {
    HmOrder order;
    return hm_game_parse_canonical(game, seat, text, &order, error) && hm_legal_explain(game, &order, error);
}

/* The later orders of a plan rest on the earlier ones, so behind one that is being sent only the server can check. */
static bool submit_canonical(void *self, int seat, const char *text, HmError *error) {
    HmClient *client = self;
    if (can_predict(client))
        return hm_client_predict(client, HM_WIRE_ORDER, text, error) &&
               enqueue_predicted(client, HM_WIRE_ORDER, text, error);
    return (hm_client_is_sending(client) || check_order(client->replica.game, seat, text, error)) &&
           hm_client_enqueue_step(client, HM_WIRE_ORDER, text, true, error);
}

bool hm_client_format_order(HmClient *client, const HmOrder *order,
                            bool (*submit)(void *client, int seat, const char *text, HmError *error), HmError *error) {
    const HmState *draft = hm_game_draft(client->replica.game, order->seat, error);
    if (!draft) return false;
    HmText text = {0};
    hm_order_format(draft, order, &text);
    bool ok = text.failed ? hm_out_of_memory(error) : submit(client, order->seat, hm_text_string(&text), error);
    hm_text_free(&text);
    return ok;
}

static bool submit(void *client, const HmOrder *order, HmError *error) {
    return hm_client_check_idle(client, error) && hm_client_format_order(client, order, submit_canonical, error);
}

static bool submit_typed(void *client, int seat, const char *text, HmError *error) {
    HmOrder order;
    return hm_game_parse(hm_client_table_game(client), seat, text, &order, error) && submit(client, &order, error);
}

/* It may follow an order that is being sent, as when one key gives the path in hand and ends the go. */
static bool end(void *self, int seat, HmError *error) {
    HmClient *client = self;
    for (int i = 0; i < client->queue_count; i++)
        if (client->queue[i].kind == HM_WIRE_END && !hm_client_check_idle(client, error)) return false;
    return hm_game_can_finish(client->replica.game, seat, error) && take_step(client, HM_WIRE_END, error);
}

static bool undo(void *client, int seat, HmError *error) {
    return hm_client_check_idle(client, error) && hm_client_table_can_undo(client, seat, error) &&
           take_step(client, HM_WIRE_UNDO, error);
}

bool hm_client_table_leave(void *self, int seat, HmLeaving leaving, HmError *error) {
    (void)seat;
    HmClient *client = self;
    if (!client->replica.takes_leaving)
        return hm_refuse(error, "the host's Hexmoot is too old for resigning and draws: ask them to update it");
    if (leaving == HM_RESIGN) return hm_client_enqueue(client, HM_WIRE_RESIGN, json_object(), error);
    return hm_client_enqueue(client, HM_WIRE_DRAW, json_pack("{ss}", "action", hm_leaving_names[leaving]), error);
}

bool hm_client_reopen(HmClient *client, HmError *error) {
    return hm_client_check_idle(client, error) && hm_client_predict(client, HM_WIRE_REOPEN, NULL, error) &&
           enqueue_predicted(client, HM_WIRE_REOPEN, NULL, error);
}

static bool is_sending(void *client) { return hm_client_is_sending(client); }

HmPlayer *hm_client_player(HmClient *client, HmError *error) {
    static const HmTableFunctions table = {hm_client_table_game,
                                           hm_client_table_log,
                                           hm_client_table_version,
                                           submit_typed,
                                           end,
                                           hm_client_table_can_undo,
                                           undo};
    static const HmOrderFunctions orders = {.submit = submit,
                                            .submit_canonical = submit_canonical,
                                            .leave = hm_client_table_leave,
                                            .draw_offer = hm_client_table_draw_offer,
                                            .is_sending = is_sending};
    return hm_player_new((HmSeat){&table, client, client->replica.seat}, &orders, error);
}
