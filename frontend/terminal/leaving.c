/* Resigning, and draws. */
#include "hexmoot/utf8.h"
#include "terminal/session.h"

bool hm_session_reads_leaving(const HmSession *session, const char *line, HmLeaving *leaving) {
    if (!hm_leaving_read(hm_player_rules(session->player), line, leaving)) return false;
    HmGame *game = hm_player_copy_game(session->player, &(HmError){0});
    bool reads = !game || hm_leaving_read_for(game, hm_player_seat(session->player), line, leaving);
    hm_game_free(game);
    return reads;
}

static bool is_sure(HmSession *session) {
    hm_page_write(&session->page, HM_BOLD, "Resign? It cannot be taken back. Type yes to confirm: ");
    const char *line = NULL, *word = NULL;
    while (!session->quitting && !line) line = hm_session_read_line(session);
    size_t length = line ? hm_next_word(&line, &word) : 0;
    return length && (hm_word_is(word, length, "yes") || hm_word_is(word, length, "y"));
}

bool hm_session_leave(HmSession *session, HmLeaving leaving, HmError *error) {
    if (leaving == HM_RESIGN && hm_session_is_at_keyboard(session) && !is_sure(session))
        return hm_refuse(error, "you have not resigned");
    return hm_player_leave(session->player, leaving, error);
}
