/* The words that act on the match itself, and so are offered only where the game is in this terminal. */
#include <stdio.h>

#include "hexmoot/reload.h"
#include "hexmoot/utf8.h"
#include "reload/reload.h"
#include "terminal/hot_seat.h"

bool hm_obey_seat(HmSession *session, const char *rest, HmError *error) {
    const HmState *state = hm_game_state(hm_match_game(session->hot_seat->match));
    const char *word = rest;
    size_t length = hm_next_word(&rest, &word);
    for (int seat = 1; seat <= state->seats; seat++) {
        char number[16];
        snprintf(number, sizeof number, "%d", seat);
        if (!hm_word_is(word, length, number)) continue;
        if (hm_match_player(session->hot_seat->match, seat) != HM_HUMAN)
            return hm_refuse(error, "a bot plays seat %d", seat);
        if (!(hm_can_act(state) & hm_seat_bit(seat))) return hm_refuse(error, "seat %d cannot act just now", seat);
        session->volunteered = !(hm_to_act(state) & hm_seat_bit(seat));
        hm_hot_seat_hand_over(session, seat);
        return true;
    }
    return hm_refuse(error, "which seat? Give a number from 1 to %d", state->seats);
}

bool hm_obey_reload(HmSession *session, const char *rest, HmError *error) {
    (void)rest;
    bool changed = false;
    if (!hm_hot_seat_reload(session, &changed, error)) return false;
    if (!changed) hm_page_write(&session->page, HM_PLAIN, "The scripts have not changed.\n");
    return true;
}

static bool report(HmSession *session, bool ok, HmText *notes) {
    if (ok) hm_page_write(&session->page, HM_PLAIN, hm_text_string(notes));
    hm_text_free(notes);
    hm_hot_seat_rejoin_log(session);
    return ok;
}

bool hm_obey_redo(HmSession *session, const char *rest, HmError *error) {
    (void)rest;
    HmText notes = {0};
    return report(session, hm_match_redo_turn(session->hot_seat->match, &notes, error), &notes);
}

bool hm_obey_restart(HmSession *session, const char *rest, HmError *error) {
    (void)rest;
    HmText notes = {0};
    return report(session, hm_host_restart(session->host, session->hot_seat->match, &notes, error), &notes);
}

bool hm_obey_referee_lua(HmSession *session, const char *rest, HmError *error) {
    if (!hm_console_run(&session->hot_seat->console, session->hot_seat->match, rest, error)) return false;
    hm_page_write(&session->page, HM_PLAIN, hm_text_string(&session->hot_seat->console.output));
    return true;
}

bool hm_obey_lua(HmSession *session, const char *rest, HmError *error) {
    if (!hm_host_guards_secrets(session->hot_seat->match)) return hm_obey_referee_lua(session, rest, error);
    HmState *view = hm_player_view(session->player, error);
    if (!view) return false;
    if (!hm_console_ask(&session->hot_seat->console, view, rest, error))
        return hm_error_append(error, " (here 'lua' reads only your own view; 'lua!' sees and changes everything)");
    hm_page_write(&session->page, HM_PLAIN, hm_text_string(&session->hot_seat->console.output));
    return true;
}
