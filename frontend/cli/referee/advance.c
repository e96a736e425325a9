/* `hexmoot advance`: resolves the phase. */
#include "cli/referee/common.h"
#include "referee/status.h"

static bool print_outcome(const HmInvocation *call, HmMatch *match, int first_event, HmError *error) {
    bool dry_run = hm_has_option(call, "dry-run");
    if (hm_has_option(call, "json"))
        return hm_print_status_json(
            match,
            json_pack("{sb so}", "dry_run", dry_run, "events", hm_report_events_json(match, first_event, HM_PUBLIC)),
            error);
    HmMarkup markup = {0};
    hm_report_events(match, first_event, HM_PUBLIC, &markup);
    bool ok = hm_status_write_next(match, &markup, error);
    if (dry_run) hm_markup_paragraph(&markup, "That was a dry run: nothing was stored.");
    return hm_print_markup(&markup, ok, error);
}

static bool advance(HmInvocation *call, HmMatch *match, HmError *error) {
    HmGivenChance chance = {0};
    int first_event = hm_match_log(match)->count;
    bool ok = hm_read_chance(call, match, &chance, error) &&
              hm_match_advance(match, hm_has_option(call, "force"), &chance.supply, error);
    hm_chance_free(&chance);
    return ok && print_outcome(call, match, first_event, error);
}

static bool run(HmInvocation *call, HmError *error) {
    HmGameAccess access = {.writes = !hm_has_option(call, "dry-run"), .turn = (int)hm_option_number(call, "turn", 0)};
    return hm_work_on_game(call, access, advance, error);
}

const HmCommand hm_advance_command = {
    .name = "advance",
    .operands = {"GAME"},
    .summary = "Resolve the orders that were handed in",
    .description = "Lets the bots give their orders, resolves the phase, and prints what all may know\n"
                   "of it. It refuses while a seat is missing, unless that is marked as away.",
    .examples = "hexmoot advance friday.hexmoot\n"
                "hexmoot advance friday.hexmoot --force --dry-run\n"
                "hexmoot advance friday.hexmoot --dice 3,5",
    .options =
        (const HmOption[]){
            {.name = "force", .help = "Give the missing seats the rules' time-out"},
            {.name = "dry-run", .help = "Show what would happen, and store nothing"},
            {"turn", "N", "Refuse unless the game is at this turn", .min = 1, .max = INT32_MAX},
            {0},
        },
    .shared = {&hm_supply_options, &hm_json_option},
    .run = run,
};
