/* Shows a sealed phase's steps before the server has answered. They change only what the seat itself knows. */
#include <string.h>

#include "online/client/internal.h"
#include "private/canonical.h"

static bool play(HmGame *game, int seat, HmWireRequestKind kind, const char *text, HmError *error) {
    HmOrder order;
    switch (kind) {
    case HM_WIRE_ORDER:
        return hm_game_parse_canonical(game, seat, text, &order, error) && hm_game_submit(game, &order, error);
    case HM_WIRE_END: return hm_game_ready(game, seat, error);
    case HM_WIRE_UNDO: return hm_game_undo(game, seat, 0, error);
    default: return hm_game_reopen(game, seat, error);
    }
}

bool hm_client_predict(HmClient *client, HmWireRequestKind kind, const char *text, HmError *error) {
    if (!play(client->replica.game, client->replica.seat, kind, text, error)) return false;
    client->has_predictions = true;
    client->replica.version++;
    return true;
}

/* A step that does not fit the new view is not shown. It is still sent, and the server says what is wrong with it. */
bool hm_client_predict_again(HmClient *client, HmError *error) {
    if (client->has_predictions && !hm_replica_restore_view(&client->replica, error)) return false;
    client->has_predictions = false;
    for (int i = 0; i < client->queue_count; i++) {
        const HmQueuedRequest *request = &client->queue[i];
        if (request->is_predicted && strcmp(hm_message_text(request->message, "go"), client->replica.go.text) == 0 &&
            hm_client_is_sealed(client))
            hm_client_predict(client, request->kind, hm_message_text(request->message, "text"), &(HmError){0});
    }
    return true;
}
