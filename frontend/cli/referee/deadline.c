/* `hexmoot deadline`: moves this go's deadline, sets the time for every go, or pauses the clock. */

#include "cli/referee/common.h"
#include "private/pause.h"
#include "private/strings.h"
#include "text/times.h"

static bool set_for_every_go(HmInvocation *call, HmMatch *match, const char *span, HmError *error) {
    int64_t seconds = hm_casecmp(span, "none") == 0 ? HM_NO_DEADLINE : HM_USUAL_DEADLINE;
    if (!seconds && hm_casecmp(span, "usual") != 0 && !hm_read_span(span, &seconds, error)) return hm_misuse(call);
    return hm_match_set_allowance(match, seconds, error);
}

static bool set_for_this_go(HmInvocation *call, HmMatch *match, HmError *error) {
    const char *moment = hm_option_text(call, "at");
    const char *extension = hm_option_text(call, "extend");
    const char *span = extension ? extension : hm_option_text(call, "in");
    int64_t due = span ? hm_now() : HM_NO_DEADLINE;
    int64_t seconds = 0;
    if ((moment && !hm_read_moment(moment, &due, error)) || (span && !hm_read_span(span, &seconds, error)))
        return hm_misuse(call);
    if (extension) return hm_referee_extend_deadline(match, seconds, error);
    return hm_match_set_deadline(match, due + seconds, error);
}

static bool set_deadline(HmInvocation *call, HmMatch *match, HmError *error) {
    const char *every = hm_option_text(call, "every");
    bool pauses = hm_has_option(call, "pause");
    if (pauses || hm_has_option(call, "resume"))
        return hm_match_set_paused(match, pauses, error) && hm_print_status(call, match, error);
    return (every ? set_for_every_go(call, match, every, error) : set_for_this_go(call, match, error)) &&
           hm_print_status(call, match, error);
}

static bool run(HmInvocation *call, HmError *error) {
    int given = 0;
    for (const HmOption *option = call->command->options; option->name; option++)
        given += hm_has_option(call, option->name);
    if (given != 1)
        return hm_refuse(error, "give one of --at, --in, --extend, --none, --every, --pause and --resume") ||
               hm_misuse(call);
    return hm_work_on_game(call, (HmGameAccess){.writes = true}, set_deadline, error);
}

const HmCommand hm_deadline_command = {
    .name = "deadline",
    .operands = {"GAME"},
    .summary = "Change when orders are due",
    .description = "Changes the deadline, and prints the status. A SPAN is written 90m, 48h or 2d12h.",
    .examples = "hexmoot deadline friday.hexmoot --extend 24h\n"
                "hexmoot deadline friday.hexmoot --at '2027-01-31 18:00 UTC'\n"
                "hexmoot deadline friday.hexmoot --every 7d",
    .options =
        (const HmOption[]){
            {.name = "at", "TIME", "This go is due then: local time, unless UTC or an offset follows"},
            {.name = "in", "SPAN", "This go is due that long from now"},
            {.name = "extend", "SPAN", "This go is due that much later"},
            {.name = "none", .help = "This go has no deadline"},
            {.name = "every", "SPAN", "The time for this and every later go; or none, or usual"},
            {.name = "pause", .help = "Stop the clock, keeping the time left; play can go on"},
            {.name = "resume", .help = "Start it again"},
            {0},
        },
    .shared = {&hm_json_option},
    .run = run,
};
