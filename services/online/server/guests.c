/* Who is let in, and what they ask. A guest's seat comes from its secret, and from nothing that it says later. */
#include <openssl/crypto.h>
#include <string.h>

#include "hexmoot/people.h"
#include "hexmoot/utf8.h"
#include "online/server/room_state.h"
#include "private/canonical.h"
#include "private/leaving.h"
#include "text/times.h"

enum { MOST_TO_A_SEAT = 8, MOST_SPECTATORS = 500, CHAT_BURST = 20, CHATS_A_SECOND = 1, NO_SEAT = -1 };

static int seats_of(const HmRoom *room) { return hm_game_state(hm_match_game(room->match))->seats; }

static HmGuest *find_guest(HmRoom *room, int64_t peer) {
    for (int i = 0; i < room->guest_count; i++)
        if (room->guests[i].peer == peer) return &room->guests[i];
    return NULL;
}

static void report_guest(HmRoom *room, int seat, const char *news) {
    if (!hm_may_log(&room->visit_limits[seat])) return;
    if (seat == HM_PUBLIC)
        hm_server_log(room->context, false, "%s: a spectator %s", room->name, news);
    else
        hm_server_log(room->context, false, "%s: seat %d %s", room->name, seat, news);
}

void hm_guests_remove(HmRoom *room, int64_t peer) {
    HmGuest *guest = find_guest(room, peer);
    if (!guest) return;
    report_guest(room, guest->seat, "has left");
    memmove(guest, guest + 1, (size_t)(room->guests + --room->guest_count - guest) * sizeof *guest);
    room->has_news = true;
}

static void disconnect(HmRoom *room, int64_t peer, const char *why, bool is_final) {
    hm_room_send(room, peer, HM_ENTRY_DISCONNECT, hm_goodbye(why, is_final));
    hm_guests_remove(room, peer);
}

static bool is_secret_of(const HmRoom *room, int seat, const char *secret) {
    HmLink link = hm_keys_link(&room->keys, room->match, seat);
    return CRYPTO_memcmp(link.secret, secret, HM_SECRET_DIGITS) == 0;
}

static const char *reason_to_disconnect(const HmRoom *room, const HmGuest *guest, bool keys_changed) {
    if (guest->newcomers != hm_match_newcomers(room->match, guest->seat))
        return "the host has handed this seat to somebody else";
    if (hm_match_player(room->match, guest->seat) != HM_HUMAN) return "the host has given this seat to a bot";
    if (keys_changed && !is_secret_of(room, guest->seat, guest->secret)) return "the host has revoked this link";
    return NULL;
}

void hm_guests_check(HmRoom *room, bool keys_changed) {
    for (int i = room->guest_count - 1; i >= 0; i--) {
        const char *why = reason_to_disconnect(room, &room->guests[i], keys_changed);
        if (why) disconnect(room, room->guests[i].peer, why, true);
    }
}

/* Every seat is compared, whichever it is. */
static int seat_of_secret(const HmRoom *room, const char *secret) {
    int found = NO_SEAT;
    for (int seat = HM_PUBLIC; seat <= seats_of(room); seat++)
        if (is_secret_of(room, seat, secret)) found = seat;
    return found;
}

/* A client that comes back replaces its old connection; and the newest to a seat replace the oldest. */
static void replace_connections(HmRoom *room, const HmGuest *newest) {
    int room_left = newest->seat == HM_PUBLIC ? MOST_SPECTATORS : MOST_TO_A_SEAT;
    for (int i = room->guest_count - 1; i >= 0; i--) {
        const HmGuest *guest = &room->guests[i];
        if (guest->seat == newest->seat && (guest->sender == newest->sender || --room_left <= 0))
            disconnect(room, guest->peer, "newer connections with this link have taken this one's place", true);
    }
}

static void admit(HmRoom *room, int64_t peer, const HmWireRequest *hello) {
    int seat = seat_of_secret(room, hello->secret);
    if (seat == NO_SEAT) {
        if (hm_may_log(&room->log_limit)) hm_server_log(room->context, false, "%s: refused a wrong secret", room->name);
        disconnect(room, peer, "the link's secret is wrong, or has been revoked: ask the host for a new link", true);
        return;
    }
    HmGuest guest = {.peer = peer, .sender = hello->sender, .seat = seat};
    guest.newcomers = hm_match_newcomers(room->match, seat);
    memcpy(guest.secret, hello->secret, sizeof guest.secret);
    const char *why = reason_to_disconnect(room, &guest, false);
    if (!why) replace_connections(room, &guest);
    if (why || !hm_grow(&room->guests, &room->guest_capacity, room->guest_count + 1, sizeof guest)) {
        disconnect(room, peer, why ? why : "the server is out of memory", why);
        return;
    }
    hm_feed_resume(room, &guest, hello);
    room->guests[room->guest_count++] = guest;
    room->has_news = true;
    report_guest(room, seat, "has joined");
    hm_room_send(room, peer, HM_ENTRY_REPLY,
                 json_pack("{ss si si s{sb sb}}", "kind", "welcome", "protocol", HM_PROTOCOL, "seat", seat, "takes",
                           "parsed", true, "leaving", true));
    hm_feed_publish(room);
}

static bool take_step(HmRoom *room, const HmGuest *guest, const HmWireRequest *request, HmDeed action, HmError *error) {
    HmErrand step = {guest->seat, guest->newcomers, action, request->text, request->go, guest->sender, request->serial};
    if (!(request->is_parsed ? hm_match_run_canonical_request : hm_match_run_errand)(room->match, &step, error))
        return false;
    if (action == HM_DEED_END) room->held = (HmGoName){0};
    return true;
}

static bool leave(HmRoom *room, const HmGuest *guest, const HmWireRequest *request, HmError *error) {
    HmErrand step = {guest->seat, guest->newcomers, .sender = guest->sender, .serial = request->serial};
    HmLeaving leaving = HM_RESIGN;
    return (request->kind == HM_WIRE_RESIGN || hm_draw_action_parse(request->text, &leaving, error)) &&
           hm_match_run_leaving_request(room->match, &step, leaving, error);
}

static bool check_chat_rate(HmRoom *room, int seat, HmError *error) {
    return hm_rate_limit_take(&room->chat_limits[seat], CHAT_BURST, CHATS_A_SECOND) == 0 ||
           hm_refuse(error, "that is too many messages at once: wait a second");
}

static bool add_chat(HmRoom *room, const HmGuest *guest, const HmWireRequest *request, HmError *error) {
    int to = (int)request->to;
    HmChatLine chat_line = {.from = guest->seat,
                            .to = to,
                            .from_newcomers = guest->newcomers,
                            .to_newcomers = hm_match_newcomers(room->match, to),
                            .time = hm_now(),
                            .sender = guest->sender,
                            .serial = request->serial};
    if (hm_chat_has(&room->chat, &chat_line)) return true;
    if (to && guest->seat == HM_PUBLIC) return hm_refuse(error, "a spectator can write only to the other spectators");
    if (to > seats_of(room))
        return hm_refuse(error, "there is no player %d: the seats are 1 to %d", to, seats_of(room));
    if (strlen(request->text) > HM_MAX_CHAT_BYTES)
        return hm_refuse(error, "the message is past the limit of %d bytes", HM_MAX_CHAT_BYTES);
    HmText words = {0};
    hm_tidy_words(&words, request->text);
    char text[HM_MAX_CHAT_BYTES + 1];
    hm_utf8_copy(text, sizeof text, hm_text_string(&words));
    hm_text_free(&words);
    chat_line.text = text;
    const HmState *state = hm_game_state(hm_match_game(room->match));
    hm_utf8_copy(chat_line.from_name, sizeof chat_line.from_name, hm_person_name(state, chat_line.from));
    if (to) hm_utf8_copy(chat_line.to_name, sizeof chat_line.to_name, hm_person_name(state, to));
    room->has_news = true;
    return (text[0] || hm_refuse(error, "the message is empty")) && check_chat_rate(room, guest->seat, error) &&
           hm_chat_add(&room->chat, &chat_line, error);
}

static bool take_name(HmRoom *room, const HmGuest *guest, const HmWireRequest *request, HmError *error) {
    if (strcmp(request->text, hm_person_name(hm_game_state(hm_match_game(room->match)), guest->seat)) == 0) return true;
    return check_chat_rate(room, guest->seat, error) && take_step(room, guest, request, HM_DEED_NAME, error);
}

static bool handle(HmRoom *room, const HmGuest *guest, const HmWireRequest *request, HmError *error) {
    if (request->kind == HM_WIRE_SYNC) return true;
    if (request->kind == HM_WIRE_CHAT) return add_chat(room, guest, request, error);
    if (guest->seat == HM_PUBLIC) return hm_refuse(error, "a spectator can only watch");
    switch (request->kind) {
    case HM_WIRE_ORDER: return take_step(room, guest, request, HM_DEED_ORDER, error);
    case HM_WIRE_END: return take_step(room, guest, request, HM_DEED_END, error);
    case HM_WIRE_UNDO: return take_step(room, guest, request, HM_DEED_UNDO, error);
    case HM_WIRE_REOPEN: return take_step(room, guest, request, HM_DEED_REOPEN, error);
    case HM_WIRE_RESIGN:
    case HM_WIRE_DRAW: return leave(room, guest, request, error);
    default: return take_name(room, guest, request, error);
    }
}

/* A script that fails on the whole state may quote a secret, so only the host reads its words. */
static json_t *refusal(HmRoom *room, int seat, const HmWireRequest *request, const HmError *error) {
    const char *why = error->message;
    if (error->kind != HM_ERROR_INPUT && hm_may_log(&room->failure_limits[seat]))
        hm_room_report(room, "a player's step failed", error);
    if (error->kind == HM_ERROR_SCRIPT) why = "a script failed, so nothing was changed: the host has the details";
    if (error->kind == HM_ERROR_SYSTEM) why = "the server could not store that, so nothing was changed: tell the host";
    return json_pack("{ss sI sb ss}", "kind", "reply", "serial", request->serial, "ok", false, "error", why);
}

/* The update comes first, so whoever has the reply has its effects too. */
void hm_guests_answer(HmRoom *room, int64_t peer, json_t *message) {
    HmWireRequest request;
    HmError error = {0};
    if (!hm_wire_request_read(message, &request, &error)) return;
    if (request.kind == HM_WIRE_HELLO) admit(room, peer, &request);
    const HmGuest *guest = request.kind == HM_WIRE_HELLO ? NULL : find_guest(room, peer);
    if (!guest) return;
    int seat = guest->seat; /* the guest may be disconnected below */
    bool ok = handle(room, guest, &request, &error);
    hm_guests_check(room, false);
    hm_feed_publish(room);
    hm_room_send(room, peer, HM_ENTRY_REPLY,
                 ok ? json_pack("{ss sI sb}", "kind", "reply", "serial", request.serial, "ok", true)
                    : refusal(room, seat, &request, &error));
}
