/* What a server of the sampler sends, once decrypted. After each message the client's game has to be fit to show. */
#include "fuzz/fuzz.h"
#include "hexmoot/json.h"
#include "hexmoot/look.h"
#include "online/client/replica.h"
#include "online/protocol.h"

static void check_log(const HmLog *log, const HmState *view) {
    for (const HmEvent *event = log->events; event && event < log->events + log->count; event++) {
        FUZZ_CHECK(event->seat >= 0 && event->seat <= view->seats);
        FUZZ_CHECK(event->at == HM_NO_HEX || hm_board_has(view->board, event->at));
        FUZZ_CHECK(event->from == HM_NO_HEX || hm_board_has(view->board, event->from));
    }
    for (int i = 0; i < log->frame_count; i++)
        FUZZ_CHECK(log->frames[i].state->rules == view->rules &&
                   log->frames[i].state->board->size == view->board->size);
}

static void show(const HmReplica *replica) {
    HmState *view = hm_game_state(replica->game);
    HmText text = {0};
    FUZZ_CHECK(view->viewer == replica->seat);
    check_log(&replica->log, view);
    hm_replica_is_ready(replica);
    for (int seat = 1; seat <= view->seats; seat++) FUZZ_CHECK(hm_replica_activity(replica, seat));
    FUZZ_TRY(hm_scalar(view, HM_OVER) ? hm_look_result(view, &text, &fuzz_error)
                                      : hm_look_prompt(view, &text, &fuzz_error));
    hm_text_free(&text);
}

static bool take(void *self, const char *bytes, size_t size, HmError *error) {
    HmReplica *replica = self;
    json_t *message = hm_message_parse(bytes, size, error);
    bool ok = message && hm_replica_apply(replica, message, error);
    json_decref(message);
    if (ok && replica->game) show(replica);
    hm_replica_free_old(replica);
    return ok;
}

bool fuzz_to_client(const char *bytes, size_t size) {
    HmReplica replica = {.loader = fuzz_loader()};
    HmFramer framer = {.limit = HM_MAX_SERVER_MESSAGE};
    bool accepted = FUZZ_TRY(hm_framer_feed(&framer, bytes, size, take, &replica, &fuzz_error)) && replica.game;
    if (replica.game) fuzz_check_game(replica.game);
    hm_text_free(&framer.partial);
    hm_replica_free(&replica);
    return accepted;
}
