/* The loop of a game in this terminal: let the bots act, pass the keyboard on, and reload scripts as they are saved. */
#include "terminal/hot_seat.h"

#include "bots/bot_worker.h"
#include "player/source.h"
#include "reload/reload.h"
#include "terminal/scene.h"
#include "terminal/terminal.h"

static HmState *state_of(const HmSession *session) { return hm_game_state(hm_match_game(session->hot_seat->match)); }

static HmSeats human_seats(const HmSession *session) {
    HmSeats humans = 0;
    for (int seat = 1; seat <= state_of(session)->seats; seat++) {
        if (hm_match_player(session->hot_seat->match, seat) == HM_HUMAN) humans |= hm_seat_bit(seat);
    }
    return humans;
}

static bool is_hot_seat(const HmSession *session) { return __builtin_popcount(human_seats(session)) > 1; }

void hm_hot_seat_rejoin_log(HmSession *session) {
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++)
        if (session->heard[seat] > hm_match_log(session->hot_seat->match)->count) session->heard[seat] = 0;
    if (!hm_board_has(hm_game_state(hm_match_game(session->hot_seat->match))->board, session->focus))
        session->focus = HM_NO_HEX;
}

bool hm_hot_seat_reload(HmSession *session, bool *changed, HmError *error) {
    HmText notes = {0};
    bool reloaded = hm_host_reload(session->host, session->hot_seat->match, &notes, changed, error);
    if (*changed) {
        hm_page_finish_line(&session->page);
        hm_page_write(&session->page, HM_BOLD, "Reloaded the scripts.\n");
        hm_page_write(&session->page, HM_PLAIN, hm_text_string(&notes));
        hm_hot_seat_rejoin_log(session);
        if (session->hot_seat->watcher)
            hm_watcher_add(session->hot_seat->watcher, hm_match_rules(session->hot_seat->match)->packages);
        if (session->hot_seat->watcher) hm_watcher_add_map(session->hot_seat->watcher, session->hot_seat->match);
    }
    hm_text_free(&notes);
    return reloaded || hm_error_append(error, " (the old rules go on)");
}

/* Returns whether there was anything to say. */
static bool reload_if_saved(HmSession *session) {
    if (!session->hot_seat->watcher || !hm_watcher_take(session->hot_seat->watcher)) return false;
    HmError error = {0};
    bool changed = false;
    if (hm_hot_seat_reload(session, &changed, &error)) return changed;
    hm_session_complain(session, &error);
    return true;
}

static bool keeps_secrets(const HmState *state) {
    return state->rules->has_secrets || state->rules->sight || hm_current_phase(state)->mode == HM_MODE_SEALED;
}

void hm_hot_seat_hand_over(HmSession *session, int seat) {
    if (seat == hm_player_seat(session->player)) return;
    session->player = session->hot_seat->players[seat];
    session->focus = HM_NO_HEX;
    hm_session_redraw(session);
    if (!hm_session_is_at_keyboard(session) || !keeps_secrets(state_of(session))) return;
    hm_page_wipe(&session->page);
    HmError ignored;
    HmState *view = hm_player_view(session->player, &ignored);
    hm_page_write(&session->page, HM_PLAIN, "Pass the keyboard to ");
    if (view) hm_write_seat(&session->page, view, seat);
    hm_page_write(&session->page, HM_PLAIN, ", then press Enter. ");
    while (!session->quitting && !hm_session_read_line(session)) continue;
}

static int human_to_act(const HmSession *session) {
    const HmState *state = state_of(session);
    HmSeats awaited = hm_to_act(state) & human_seats(session);
    HmSeats keepers = session->volunteered ? hm_can_act(state) : awaited;
    if (!awaited) return HM_NOBODY;
    return keepers & hm_seat_bit(hm_player_seat(session->player)) ? hm_player_seat(session->player)
                                                                  : __builtin_ctz(awaited);
}

static bool let_bot_act(HmSession *session, int seat, HmError *error) {
    HmPage *page = &session->page;
    if (page->coloured) hm_page_write(page, HM_FAINT, "Thinking... ");
    hm_page_flush(page);
    bool acted =
        hm_match_play_bot(session->hot_seat->match, seat, hm_match_player(session->hot_seat->match, seat), error);
    if (page->coloured) hm_page_erase_line(page);
    return acted;
}

/* With no human left in play, each turn is shown as it ends. */
static bool play_bot(HmSession *session, HmError *error) {
    int seat = hm_bot_to_act(session->hot_seat->match);
    int turn = hm_scalar(state_of(session), HM_TURN);
    if (seat == HM_NOBODY) return hm_refuse(error, "the game is not over, but it is waiting for nobody");
    if (!is_hot_seat(session)) hm_session_tell_events(session);
    if (!let_bot_act(session, seat, error)) return false;
    const HmState *state = state_of(session);
    if (turn != hm_scalar(state, HM_TURN) && !(hm_seats_in_play(state) & human_seats(session)))
        hm_session_show_position(session);
    reload_if_saved(session);
    return true;
}

/* Returns false if the player gives up. */
static bool wait_for_mending(HmSession *session, const HmError *error) {
    hm_session_complain(session, error);
    hm_page_write(&session->page, HM_BOLD,
                  "A bot cannot go on. Mend that and press Enter to try again, or type quit.\n");
    hm_session_ask(session);
    return !session->quitting;
}

static bool play(HmSession *session, HmError *error) {
    while (!session->quitting && !hm_scalar(state_of(session), HM_OVER)) {
        int human = human_to_act(session);
        if (human == HM_NOBODY) {
            if (!play_bot(session, error) && !wait_for_mending(session, error)) return false;
        } else if (human != hm_player_seat(session->player)) {
            session->volunteered = false;
            hm_hot_seat_hand_over(session, human);
        } else {
            hm_session_ask(session);
        }
    }
    if (!session->quitting) hm_session_show_position(session);
    return true;
}

static void wake(void *session) { hm_wakeup_signal(&((HmSession *)session)->wakeup); }

static void watch_scripts(HmSession *session) {
    HmError error = {0};
    session->take_news = reload_if_saved;
    session->hot_seat->watcher =
        hm_watcher_new(hm_match_rules(session->hot_seat->match)->packages, wake, session, &error);
    if (!session->hot_seat->watcher) hm_session_complain(session, &error);
    if (session->hot_seat->watcher) hm_watcher_add_map(session->hot_seat->watcher, session->hot_seat->match);
}

static bool make_players(HmHotSeat *hot_seat, HmError *error) {
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) {
        hot_seat->players[seat] = hm_player_at_match(hot_seat->match, seat, error);
        if (!hot_seat->players[seat]) return false;
    }
    return true;
}

bool hm_terminal_play(HmHost *host, HmMatch *match, HmError *error) {
    HmHotSeat hot_seat = {.match = match};
    HmSession session = hm_session_open(host);
    session.hot_seat = &hot_seat;
    HmSeats humans = human_seats(&session);
    HmSeats awaited = humans & hm_to_act(state_of(&session));
    bool sound = make_players(&hot_seat, error);
    if (sound) {
        session.player = hot_seat.players[humans ? __builtin_ctz(awaited ? awaited : humans) : HM_PUBLIC];
        watch_scripts(&session);
        sound = play(&session, error);
    }
    hm_watcher_free(hot_seat.watcher);
    hm_console_free(&hot_seat.console);
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) hm_player_free(hot_seat.players[seat]);
    hm_session_close(&session);
    return sound;
}
