/* What the client's files share. */
#ifndef HEXMOOT_ONLINE_CLIENT_INTERNAL_H
#define HEXMOOT_ONLINE_CLIENT_INTERNAL_H

#include "online/client/channel.h"
#include "online/client/client.h"
#include "online/protocol.h"
#include "player/source.h"

typedef struct {
    HmWireRequestKind kind;
    json_t *message;
    bool is_predicted; /* it has been applied to the replica's game */
} HmQueuedRequest;

typedef struct {
    bool has_come, is_accepted;
    HmError refusal;
} HmClientReply;

struct HmClient {
    HmChannel *channel; /* NULL once the server has sent what cannot be used */
    HmConnectionState state;
    double changed_at;
    HmError why;

    HmReplica replica;
    json_t *backlog; /* messages that are not yet applied */
    bool has_news;

    HmQueuedRequest *queue; /* the first has been sent */
    int queue_count, queue_capacity;
    json_int_t serial;
    bool has_predictions; /* the replica's game is not as the server sent it */

    HmClientReply *awaited; /* where the reply to the latest request goes, instead of `refusal`; or NULL */
    double patience;        /* see waiting.h */
    bool has_refusal;
    HmError refusal;
};

static inline bool hm_request_is_step(HmWireRequestKind kind) {
    return kind == HM_WIRE_ORDER || kind == HM_WIRE_END || kind == HM_WIRE_UNDO || kind == HM_WIRE_REOPEN;
}

static inline bool hm_client_is_sealed(const HmClient *client) {
    return hm_current_phase(hm_game_state(client->replica.game))->mode == HM_MODE_SEALED;
}

/* client.c */

/* As hm_client_poll, but it frees nothing. */
void hm_client_receive(HmClient *client);

/* Takes over `fields`, the members of the request other than its `cmd` and `serial`. */
bool hm_client_enqueue(HmClient *client, HmWireRequestKind kind, json_t *fields, HmError *error);

/* Queues a step for the present go, unchecked. `text` is an order's, or NULL. */
bool hm_client_enqueue_step(HmClient *client, HmWireRequestKind kind, const char *text, bool is_canonical,
                            HmError *error);

/* steps.c: the parts of a seat that only read. */

HmGame *hm_client_table_game(void *client);
const HmLog *hm_client_table_log(void *client);
int64_t hm_client_table_version(void *client);
bool hm_client_table_can_undo(void *client, int seat, HmError *error);
HmSeats hm_client_table_draw_offer(void *client);

/* Queues it. Like a line of chat, it belongs to no go and depends on no step. */
bool hm_client_table_leave(void *client, int seat, HmLeaving leaving, HmError *error);

/* Refuses while hm_client_is_sending. */
bool hm_client_check_idle(const HmClient *client, HmError *error);

/* Gives an order, as canonical text, to `submit`. */
bool hm_client_format_order(HmClient *client, const HmOrder *order,
                            bool (*submit)(void *client, int seat, const char *text, HmError *error), HmError *error);

/* prediction.c: plays a step of a sealed phase on the replica's game. */
bool hm_client_predict(HmClient *client, HmWireRequestKind kind, const char *text, HmError *error);

/* Makes that game the server's latest view, with the predicted steps that are still queued. */
bool hm_client_predict_again(HmClient *client, HmError *error);

#endif
