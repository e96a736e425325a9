/* `hexmoot orders`: hands in a seat's orders from a file. */
#include "cli/referee/common.h"
#include "referee/submission.h"

static bool hand_in(const HmInvocation *call, HmSubmission *submission, HmError *error) {
    bool stored = hm_submission_hand_in(submission, error);
    fputs(hm_text_string(&submission->messages), stderr);
    if (!hm_has_option(call, "json")) {
        HmMarkup markup = {0};
        return stored && hm_print_markup(&markup, hm_submission_write(submission, &markup, error), error);
    }
    if (stored) return hm_print_status_json(submission->match, hm_submission_json(submission), error);
    hm_print_json(json_pack("{sb ss sO}", "ok", false, "error", error->message, "remarks", submission->remarks), error);
    return false;
}

static bool take_orders(HmInvocation *call, HmMatch *match, HmError *error) {
    HmGivenChance chance = {0};
    bool ok = hm_read_chance(call, match, &chance, error);
    HmSubmission submission = {.match = match,
                               .seat = (int)hm_option_number(call, "player", 0),
                               .keeps_open = hm_has_option(call, "keep-open"),
                               .supply = chance.supply};
    ok = ok && hm_submission_read(&submission, call->operands[1], error) && hand_in(call, &submission, error);
    hm_submission_free(&submission);
    hm_chance_free(&chance);
    return ok;
}

static bool run(HmInvocation *call, HmError *error) {
    if (!hm_has_option(call, "player"))
        return hm_refuse(error, "say whose orders they are: --player N") || hm_misuse(call);
    HmGameAccess access = {.writes = true, .turn = (int)hm_option_number(call, "turn", 0)};
    return hm_work_on_game(call, access, take_orders, error);
}

const HmCommand hm_orders_command = {
    .name = "orders",
    .operands = {"GAME", "FILE"},
    .summary = "Hand in a player's orders",
    .description = "Reads one order a line from FILE, or from standard input if that is -. Sealed\n"
                   "orders replace the seat's earlier ones and wait for 'advance'. In a game that is\n"
                   "played in turn, they are the seat's go. If any line is bad, nothing is stored.",
    .examples = "hexmoot orders friday.hexmoot --player 2 bo.txt\n"
                "hexmoot orders friday.hexmoot --player 3 - < /dev/null",
    .options =
        (const HmOption[]){
            {"player", "N", "Whose orders they are (required)", .min = 1, .max = INT32_MAX},
            {"turn", "N", "Refuse them unless the game is at this turn", .min = 1, .max = INT32_MAX},
            {.name = "keep-open", .help = "Do not end the seat's phase after the last order"},
            {0},
        },
    .shared = {&hm_supply_options, &hm_json_option},
    .run = run,
};
