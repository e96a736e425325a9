/* A seat on a server, in the terminal: the same questions as in a game here, and news in between. */
#include <stdio.h>

#include "hexmoot/utf8.h"
#include "online/client/waiting.h"
#include "online/protocol.h"
#include "terminal/scene.h"
#include "terminal/session.h"
#include "terminal/terminal.h"
#include "text/times.h"

enum { OLD_CHAT_SHOWN = 10, SECONDS_OFFLINE = 3 };

typedef struct {
    HmSession session; /* first, so that one is the other */
    int64_t version, rules_version, chat_count;
    HmConnectionState connection;
} Joined;

static const HmReplica *replica_of(const HmSession *session) { return hm_client_replica(session->client); }
static HmState *view_of(const HmSession *session) { return hm_game_state(replica_of(session)->game); }

static void write_person(HmSession *session, const json_t *line, const char *key, const char *former_key) {
    HmFormerName former;
    if (hm_chat_former_name(line, former_key, &former))
        hm_page_write(&session->page, HM_PLAIN, former.text);
    else
        hm_write_seat(&session->page, view_of(session), (int)json_integer_value(json_object_get(line, key)));
}

static void write_saying(HmSession *session, const json_t *line) {
    int to = (int)json_integer_value(json_object_get(line, "to"));
    hm_page_finish_line(&session->page);
    write_person(session, line, "from", "from_former");
    if (to) hm_page_write(&session->page, HM_PLAIN, to == hm_player_seat(session->player) ? " to you" : " to ");
    if (to && to != hm_player_seat(session->player)) write_person(session, line, "to", "to_former");
    hm_page_format(&session->page, HM_PLAIN, ": %s\n", hm_message_text(line, "text"));
}

static bool tell_chat(Joined *joined) {
    const HmReplica *replica = replica_of(&joined->session);
    int64_t kept = (int64_t)json_array_size(replica->chat);
    int64_t fresh = replica->chat_count - joined->chat_count;
    if (!joined->chat_count && fresh > OLD_CHAT_SHOWN) fresh = OLD_CHAT_SHOWN;
    for (int64_t i = fresh < kept ? kept - fresh : 0; i < kept; i++)
        write_saying(&joined->session, json_array_get(replica->chat, (size_t)i));
    joined->chat_count = replica->chat_count;
    return fresh > 0;
}

static bool tell(HmSession *session, bool is_news, const char *news, const char *detail) {
    if (!is_news) return false;
    hm_page_finish_line(&session->page);
    hm_page_format(&session->page, HM_BOLD, "%s%s\n", news, detail);
    return true;
}

static bool take_news(HmSession *session) {
    Joined *joined = (Joined *)session;
    const HmReplica *replica = replica_of(session);
    const char *why;
    HmError error;
    hm_client_poll(session->client);
    HmConnectionState connection = hm_client_connection(session->client, &why);
    bool has_changed = connection != joined->connection;
    bool told = tell(session, has_changed && connection == HM_RECONNECTING, "Reconnecting: ", why);
    told |= tell(session, has_changed && connection == HM_CONNECTED, "Connected again.", "");
    told |= tell(session, replica->rules_version != joined->rules_version, "The host has reloaded the rules.", "");
    told |= tell(session, hm_client_take_refusal(session->client, &error), "Refused: ", error.message);
    told |= tell_chat(joined);
    told |= has_changed || replica->version != joined->version;
    if (!hm_board_has(view_of(session)->board, session->focus)) session->focus = HM_NO_HEX;
    joined->connection = connection;
    joined->version = replica->version;
    joined->rules_version = replica->rules_version;
    return told;
}

bool hm_obey_say(HmSession *session, const char *rest, HmError *error) {
    return hm_client_chat_and_wait(session->client, 0, rest, error);
}

bool hm_obey_tell(HmSession *session, const char *rest, HmError *error) {
    const char *word = rest;
    size_t length = hm_next_word(&rest, &word);
    for (int seat = 1; seat <= view_of(session)->seats; seat++) {
        char number[16];
        snprintf(number, sizeof number, "%d", seat);
        if (hm_word_is(word, length, number)) return hm_client_chat_and_wait(session->client, seat, rest, error);
    }
    return hm_refuse(error, "tell whom? Start with a seat's number, as 'who' lists them");
}

bool hm_obey_who(HmSession *session, const char *rest, HmError *error) {
    (void)rest, (void)error;
    const HmReplica *replica = replica_of(session);
    for (int seat = 1; seat <= view_of(session)->seats; seat++) {
        const HmPresence *presence = &replica->seats[seat];
        const char *state = presence->connected ? "connected" : "not connected";
        hm_page_format(&session->page, HM_PLAIN, "%d ", seat);
        hm_write_seat(&session->page, view_of(session), seat);
        hm_page_format(&session->page, HM_PLAIN, ": %s, %s\n", presence->player == HM_HUMAN ? state : "a bot",
                       hm_replica_activity(replica, seat));
    }
    if (replica->is_paused) hm_page_write(&session->page, HM_PLAIN, "The clock is paused");
    if (replica->is_paused && replica->seconds_kept != HM_NO_DEADLINE)
        hm_page_format(&session->page, HM_PLAIN, ", with %s left", hm_span_text(replica->seconds_kept).text);
    hm_page_finish_line(&session->page);
    if (replica->deadline) hm_page_format(&session->page, HM_PLAIN, "Due %s\n", hm_moment_text(replica->deadline).text);
    return true;
}

bool hm_obey_reopen(HmSession *session, const char *rest, HmError *error) {
    (void)rest;
    return hm_client_reopen_and_wait(session->client, error);
}

static void wake(void *session) { hm_wakeup_signal(&((HmSession *)session)->wakeup); }

static bool play(Joined *joined, HmError *error) {
    HmSession *session = &joined->session;
    session->player = hm_client_waiting_player(session->client, error);
    if (!session->player) return false;
    joined->connection = HM_CONNECTED;
    joined->rules_version = replica_of(session)->rules_version;
    for (take_news(session); !session->quitting && joined->connection != HM_DISCONNECTED; take_news(session))
        hm_session_ask(session);
    hm_page_finish_line(&session->page);
    const char *why;
    hm_client_connection(session->client, &why);
    if (hm_client_unanswered_steps(session->client) && session->quitting)
        return hm_refuse(error, "your last step was never confirmed: join again to see whether it arrived");
    return session->quitting || hm_refuse(error, "%s", why);
}

bool hm_terminal_join(HmHost *host, const HmLink *link, const char *name, HmError *error) {
    Joined joined = {.session = hm_session_open(host)};
    HmSession *session = &joined.session;
    session->take_news = take_news;
    HmClientOptions options = {host->loader, .wake = wake, .listener = session};
    session->client = hm_client_new(link, &options, error);
    if (session->client) hm_client_set_patience(session->client, SECONDS_OFFLINE);
    bool ok = session->client && hm_client_await_game(session->client, error) &&
              (!name || hm_client_set_name_and_wait(session->client, name, error)) && play(&joined, error);
    hm_player_free(session->player);
    hm_client_free(session->client);
    hm_session_close(session);
    return ok;
}
