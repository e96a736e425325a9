/* `hexmoot new`: starts a game file. */
#include "cli/game_options.h"
#include "cli/referee/common.h"
#include "text/times.h"

/* One name more than there can be seats is kept, so that it is refused. */
static void read_names(const HmInvocation *call, HmRefereeSetup *setup) {
    for (int cursor = 0, i = 0; i < HM_COUNT(setup->names); i++)
        if (!(setup->names[i] = hm_option_next(call, "name", &cursor))) break;
}

static bool run(HmInvocation *call, HmError *error) {
    const char *span = hm_option_text(call, "deadline");
    HmRefereeSetup setup = {.allowance = HM_USUAL_DEADLINE};
    HmSeating seating;
    if (span && !hm_read_span(span, &setup.allowance, error)) return hm_misuse(call);
    if (!hm_read_seating(call, HM_HUMAN, HM_HUMAN, &seating, error)) return false;
    HmMatch *match = hm_start_match(call, call->operands[0], &seating, error);
    if (!match) return false;
    read_names(call, &setup);
    bool ok = hm_referee_create(match, &setup, call->operands[1], error) && hm_print_status(call, match, error);
    hm_match_free(match);
    return ok;
}

const HmCommand hm_new_command = {
    .name = "new",
    .operands = {"RULES", "GAME"},
    .summary = "Start a game file, to referee a game by post",
    .description = "Sets a game up in a new file. The file holds the dice and every secret, so keep\n"
                   "it to yourself: 'hexmoot post' writes what the players may see.",
    .examples = "hexmoot new " HEXMOOT_DEFAULT_RULES " friday.hexmoot --name Ann --name Bo\n"
                "hexmoot new " HEXMOOT_DEFAULT_RULES " friday.hexmoot --seats human,human,bot --deadline 48h",
    .options =
        (const HmOption[]){
            {.name = "seats", "KIND,...", "human (the default), random, easy, bot or hard: for each seat, or for all"},
            {.name = "name", "NAME", "Who plays seat 1; repeat it for the next seats"},
            {.name = "deadline", "SPAN", "The time for each go, such as 48h (default: as the rules say)"},
            {0},
        },
    .shared = {&hm_game_options, &hm_json_option},
    .run = run,
};
