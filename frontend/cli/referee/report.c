/* `hexmoot report`: what happened in a turn. */
#include "cli/game_options.h"
#include "cli/referee/common.h"

static bool print_report(const HmInvocation *call, const HmTurnReview *review, int viewer, HmFormat format,
                         HmError *error) {
    HmMarkup markup = {.format = format};
    bool ok = hm_report_write(review, viewer, &markup, error);
    if (!hm_has_option(call, "json")) return hm_print_markup(&markup, ok, error);
    ok = ok && hm_print_json(hm_report_json(review, viewer, &markup), error);
    hm_text_free(&markup.text);
    return ok;
}

static bool run(HmInvocation *call, HmError *error) {
    HmFormat format = HM_FORMAT_TEXT;
    int viewer = HM_PUBLIC;
    HmTurnReview review;
    HmMatch *match =
        hm_read_format(call, &format, error) ? hm_open_for_viewer(call, HM_OPEN_QUICK, &viewer, error) : NULL;
    bool ok = match && hm_review_turn(&review, match, (int)hm_option_number(call, "turn", HM_LATEST_TURN), error) &&
              print_report(call, &review, viewer, format, error);
    hm_match_free(match);
    return ok;
}

const HmCommand hm_report_command = {
    .name = "report",
    .operands = {"GAME"},
    .summary = "Print what happened in a turn",
    .description = "Prints a turn's events, the rules' panels as it ended, and what is due next.",
    .examples = "hexmoot report friday.hexmoot --format bbcode\n"
                "hexmoot report friday.hexmoot --turn 3 --player 2",
    .options =
        (const HmOption[]){
            {"turn", "N", "Which turn; 0 is the start (default: the last that was played)", .max = INT32_MAX},
            {0},
        },
    .shared = {&hm_view_options, &hm_format_option, &hm_json_option},
    .run = run,
};
