/* `hexmoot status`: who is missing, and how long they have. */
#include "cli/referee/common.h"

static bool run(HmInvocation *call, HmError *error) {
    return hm_work_on_game(call, (HmGameAccess){0}, hm_print_status, error);
}

const HmCommand hm_status_command = {
    .name = "status",
    .operands = {"GAME"},
    .summary = "Say whose orders are missing, and how much time is left",
    .description = "Lists the seats and the deadline. It shows no secret, so it can be posted.",
    .examples = "hexmoot status friday.hexmoot\n"
                "hexmoot status friday.hexmoot --format bbcode",
    .shared = {&hm_format_option, &hm_json_option},
    .run = run,
};
