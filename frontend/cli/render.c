/* `hexmoot render`: a picture of a saved game. */
#include <string.h>

#include "cli/game_options.h"
#include "graphics/pictures.h"
#include "private/strings.h"
#include "referee/report.h"

static bool check_output(HmInvocation *call, const char *path, HmError *error) {
    if (!path) return hm_refuse(error, "say where the picture goes: -o FILE.png or -o FILE.svg") || hm_misuse(call);
    const char *dot = strrchr(path, '.');
    if (dot && (hm_casecmp(dot, ".png") == 0 || hm_casecmp(dot, ".svg") == 0)) return true;
    return hm_refuse(error, "a picture's name has to end in .png or .svg, and '%s' does not", path) || hm_misuse(call);
}

/* A turn begins as the one before it ended, and shows the arrows of that. */
static bool find_position(HmTurnReview *review, HmMatch *match, int turn, HmError *error) {
    if (!turn) return hm_review_turn(review, match, HM_LATEST_TURN, error);
    *review = (HmTurnReview){.match = match, .turn = turn - 1};
    return hm_match_replay_to(match, turn, error);
}

static bool run(HmInvocation *call, HmError *error) {
    const char *path = hm_option_text(call, "output");
    if (!check_output(call, path, error)) return false;
    int turn = (int)hm_option_number(call, "turn", 0);
    int viewer = HM_PUBLIC;
    HmMatch *match = hm_open_for_viewer(call, turn > 0 ? HM_OPEN_START : HM_OPEN_QUICK, &viewer, error);
    if (!match) return false;
    HmTurnReview review;
    HmMapStyle style = {hm_picture_write, hm_has_option(call, "colour-blind")};
    bool drawn = find_position(&review, match, turn, error) && hm_report_draw(&review, viewer, style, path, error);
    hm_match_free(match);
    return drawn;
}

const HmCommand hm_render_command = {
    .name = "render",
    .operands = {"GAME"},
    .summary = "Draw a game as PNG or SVG",
    .description = "Draws the board, with arrows for the last turn's moves. It needs no display.",
    .examples = "hexmoot render friday.hexmoot -o friday.png\n"
                "hexmoot render friday.hexmoot -o turn-5.svg --turn 5 --player 1",
    .options =
        (const HmOption[]){
            {"output", "FILE", "Where to write it: a .png or .svg file (required)", .letter = 'o'},
            {"turn", "N", "The position as that turn began (default: the latest)", .min = 1, .max = INT32_MAX},
            {.name = "colour-blind", .help = "Use the colour-blind palette, and give each player a symbol"},
            {0},
        },
    .shared = {&hm_view_options},
    .run = run,
};
