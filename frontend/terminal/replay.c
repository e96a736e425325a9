/* Watching a recorded game in the terminal. */
#include <limits.h>

#include "hexmoot/view.h"
#include "platform/terminal.h"
#include "player/source.h"
#include "terminal/scene.h"
#include "terminal/terminal.h"

static int turn_of(const HmMatch *match) { return hm_scalar(hm_game_state(hm_match_game(match)), HM_TURN); }

static bool show(HmPage *page, HmMatch *match, const HmPlayer *viewer, int *heard, HmError *error) {
    HmState *view = hm_view_new(hm_game_state(hm_match_game(match)), hm_player_seat(viewer), error);
    if (!view) return false;
    hm_page_measure(page);
    hm_write_events(page, viewer, heard, INT_MAX);
    hm_page_break(page);
    bool sound = hm_write_scene(page, view, HM_NO_HEX, error);
    hm_page_flush(page);
    hm_state_free(view);
    return sound;
}

static bool viewer_goes_on(HmPage *page) {
    if (!page->is_terminal || !hm_is_terminal(HM_STREAM_INPUT)) return true;
    hm_page_write(page, HM_FAINT, "Press Enter for the next turn, or type quit: ");
    hm_page_flush(page);
    char answer[256];
    if (!fgets(answer, sizeof answer, stdin)) return false;
    page->column = 0;
    return answer[0] != 'q' && answer[0] != 'Q';
}

static bool run_turn(HmMatch *match, bool *finished, HmError *error) {
    for (int turn = turn_of(match); !*finished && turn == turn_of(match);) {
        if (!hm_match_replay_step(match, finished, error)) return false;
    }
    return true;
}

bool hm_terminal_replay(HmMatch *match, int seat, HmError *error) {
    HmPlayer *viewer = hm_player_at_match(match, seat, error);
    if (!viewer) return false;
    HmPage page = hm_page_open();
    int heard = 0;
    bool sound = show(&page, match, viewer, &heard, error);
    for (bool finished = false; sound && !finished;) {
        int64_t version = hm_match_version(match);
        sound = run_turn(match, &finished, error);
        if (!sound || hm_match_version(match) == version || !viewer_goes_on(&page)) break;
        sound = show(&page, match, viewer, &heard, error);
    }
    hm_page_close(&page);
    hm_player_free(viewer);
    return sound;
}
