/* `hexmoot rewind`: takes back a turn. */
#include "cli/referee/common.h"

static bool rewind_game(HmInvocation *call, HmMatch *match, HmError *error) {
    HmSeats dropped = 0;
    if (!hm_referee_rewind(match, (int)hm_option_number(call, "turn", 0), &dropped, error)) return false;
    for (; dropped; dropped &= dropped - 1)
        fprintf(stderr, "note: player %d's orders for the later position no longer wait: hand them in again then\n",
                __builtin_ctz(dropped));
    return hm_print_status(call, match, error);
}

static bool run(HmInvocation *call, HmError *error) {
    return hm_work_on_game(call, (HmGameAccess){.writes = true}, rewind_game, error);
}

const HmCommand hm_rewind_command = {
    .name = "rewind",
    .operands = {"GAME"},
    .summary = "Take back a turn",
    .description = "Goes back to just before the last 'advance', with its orders waiting again, or to\n"
                   "before the last go that was played in turn. The dice will fall as they did, and\n"
                   "nothing is removed from the file.",
    .examples = "hexmoot rewind friday.hexmoot\n"
                "hexmoot rewind friday.hexmoot --turn 4",
    .options =
        (const HmOption[]){
            {"turn", "N", "Take back all of this turn, and all since", .min = 1, .max = INT32_MAX},
            {0},
        },
    .shared = {&hm_json_option},
    .run = run,
};
