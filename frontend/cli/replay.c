/* `hexmoot replay`: watch a saved game, or run it again to see whether it comes out the same. */
#include "cli/desktop.h"
#include "cli/game_options.h"
#include "graphics/window.h"
#include "host/stored_game.h"
#include "terminal/terminal.h"

static bool verify(const HmInvocation *call, bool current_rules, HmError *error) {
    int turn = 0;
    if (!hm_stored_game_verify(call->host, call->operands[0], current_rules, &turn, error)) return false;
    printf("Verified: under %s, the game comes out as recorded, up to turn %d.\n",
           current_rules ? "the scripts on disk" : "its own scripts", turn);
    return true;
}

static bool run(HmInvocation *call, HmError *error) {
    bool current_rules = hm_has_option(call, "current-rules");
    if (current_rules || hm_has_option(call, "verify")) return verify(call, current_rules, error);

    int viewer = HM_PUBLIC;
    HmMatch *match = hm_open_for_viewer(call, HM_OPEN_START, &viewer, error);
    bool has_view = hm_has_option(call, "player") || hm_has_option(call, "referee");
    if (!match) return !has_view && hm_show_failure(call, error);
    bool in_window = !hm_has_option(call, "terminal") && viewer == HM_PUBLIC && hm_window_available();
    bool watched = in_window || hm_terminal_replay(match, viewer, error);
    hm_match_free(match);
    return in_window ? hm_window_replay(call->host, call->operands[0], error) : watched;
}

const HmCommand hm_replay_command = {
    .name = "replay",
    .operands = {"GAME"},
    .summary = "Watch a game again, or check that it reruns the same",
    .description = "Shows a game from its start, in the window or, without a display or with a\n"
                   "choice of view, in the terminal. With --verify or --current-rules it shows nothing,\n"
                   "but reruns the orders, and exits with 1 at the first turn that differs.",
    .examples = "hexmoot replay friday.hexmoot\n"
                "hexmoot replay friday.hexmoot --verify\n"
                "hexmoot replay friday.hexmoot --current-rules",
    .options =
        (const HmOption[]){
            {.name = "verify", .help = "Rerun it under the scripts that it was played with"},
            {.name = "current-rules", .help = "Rerun it under the scripts that are on disk now"},
            {.name = "terminal", .help = "Watch in the terminal, even if there is a display"},
            {0},
        },
    .shared = {&hm_view_options},
    .run = run,
};
