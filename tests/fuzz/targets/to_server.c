/* What clients send to a room of the sampler, once decrypted. Each hello is a new client, which sends all up to the
 * next. The room runs on this thread, and what it sends goes to real replicas, which must end up with their views. */
#include <string.h>
#include <sys/mman.h>

#include "fuzz/fuzz.h"
#include "hexmoot/view.h"
#include "online/client/replica.h"
#include "online/server/room_state.h"

enum { MOST_CLIENTS = 8, CHUNK = 61 };

typedef struct {
    HmServerContext context;
    HmRoom room;
    HmReplica clients[MOST_CLIENTS];
    int client_count;
    int refusals;
} Table;

static void deliver(Table *table) {
    for (HmMailboxEntry *entry = hm_mailbox_take(&table->context.mailbox); entry;
         entry = hm_mailbox_entry_free(entry)) {
        json_t *message = hm_message_parse(entry->text.chars, entry->text.length, &fuzz_error);
        FUZZ_CHECK(message && hm_replica_apply(&table->clients[entry->subject], message, &fuzz_error));
        bool refuses = json_is_false(json_object_get(message, "ok"));
        FUZZ_CHECK(!refuses || hm_message_text(message, "error")[0]);
        table->refusals += refuses;
        json_decref(message);
    }
}

static bool answer(Table *table, json_t *message, const HmWireRequest *request, HmError *error) {
    if (request->kind == HM_WIRE_HELLO && table->client_count < MOST_CLIENTS)
        table->clients[table->client_count++] = (HmReplica){.loader = fuzz_loader()};
    else if (request->kind == HM_WIRE_HELLO || !table->client_count)
        return hm_refuse(error, "there is no such client");
    json_object_del(message, "rules"); /* a new replica has no packages, whatever its hello says */
    uint64_t before = fuzz_hash(hm_match_game(table->room.match));
    int refusals = table->refusals;
    if (request->kind != HM_WIRE_PING) hm_guests_answer(&table->room, table->client_count - 1, message);
    deliver(table);
    FUZZ_CHECK(refusals == table->refusals || fuzz_hash(hm_match_game(table->room.match)) == before);
    return true;
}

static bool take(void *table, const char *bytes, size_t size, HmError *error) {
    HmWireRequest request;
    json_t *message = hm_message_parse(bytes, size, error);
    bool ok = message && hm_wire_request_read(message, &request, error) && answer(table, message, &request, error);
    json_decref(message);
    return ok;
}

static void check_client(const Table *table, const HmGuest *guest) {
    const HmReplica *client = &table->clients[guest->peer];
    HmState *view = hm_view_new(hm_game_state(hm_match_game(table->room.match)), guest->seat, &fuzz_error);
    FUZZ_CHECK(view && client->game && fuzz_hash(client->game) == hm_state_hash(view));
    hm_state_free(view);
}

static void clear(Table *table) {
    HmRoom *room = &table->room;
    for (int i = 0; i < table->client_count; i++) hm_replica_free(&table->clients[i]);
    hm_match_free(room->match);
    hm_chat_close(&room->chat);
    hm_package_set_release(room->stamped);
    hm_package_set_release(room->shared);
    json_decref(room->table);
    free(room->guests);
    hm_mailbox_close(&table->context.mailbox);
}

bool fuzz_to_server(const char *bytes, size_t size) {
    Table table = {.room = {.context = &table.context,
                            .name = "game",
                            .match = fuzz_match(),
                            .chat = {.file = {.is_open = true, .native = memfd_create("chat", MFD_CLOEXEC)}}}};
    memset(table.room.keys.master, '0', sizeof table.room.keys.master - 1);
    FUZZ_CHECK(table.room.chat.file.native >= 0 && hm_mailbox_open(&table.context.mailbox, &fuzz_error));
    HmFramer framer = {.limit = HM_MAX_CLIENT_MESSAGE};
    bool accepted = true;
    for (size_t at = 0; accepted && at < size; at += CHUNK)
        accepted = FUZZ_TRY(
            hm_framer_feed(&framer, bytes + at, size - at < CHUNK ? size - at : CHUNK, take, &table, &fuzz_error));
    for (int i = 0; i < table.room.guest_count; i++) check_client(&table, &table.room.guests[i]);
    accepted = accepted && table.room.guest_count && !table.refusals;
    hm_text_free(&framer.partial);
    clear(&table);
    return accepted;
}
