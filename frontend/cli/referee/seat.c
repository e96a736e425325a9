/* `hexmoot seat`: names, absence, hand-over and leaving. */
#include <string.h>

#include "cli/referee/common.h"
#include "online/keys.h"
#include "private/leaving.h"
#include "referee/status.h"

static bool read_change(HmInvocation *call, HmSeatChange *change, HmError *error) {
    const char *kind = hm_option_text(call, "kind");
    bool away = hm_has_option(call, "away");
    bool back = hm_has_option(call, "back");
    *change = (HmSeatChange){.newcomer = hm_has_option(call, "hand-over"),
                             .name = hm_option_text(call, "name"),
                             .sets_player = kind,
                             .sets_away = away || back,
                             .away = away};
    if (away && back) return hm_refuse(error, "give --away or --back, not both");
    if (!change->newcomer && !change->name && !kind && !change->sets_away)
        return hm_refuse(error, "say what changes: --name, --away, --back, --kind, --hand-over, --resign or --draw");
    return !kind || hm_player_kind_parse(kind, &change->player, error);
}

/* In a game that is served, a newcomer needs the seat's new link. */
static bool print_with_link(HmInvocation *call, HmMatch *match, int seat, HmError *error) {
    HmKeys keys;
    if (!hm_keys_read(call->operands[0], &keys, error)) return hm_error_prefix(error, "the seat is handed over, but ");
    HmLink link = hm_keys_link(&keys, match, seat);
    HmText text = {0};
    hm_link_format(&link, &text);
    bool is_json = hm_has_option(call, "json");
    bool ok = is_json ? hm_print_status_json(match, json_pack("{ss}", "link", hm_text_string(&text)), error)
                      : hm_print_status(call, match, error);
    if (ok && !is_json) printf("\nThe newcomer's link, in place of the old one: %s\n", hm_text_string(&text));
    hm_text_free(&text);
    return ok;
}

static bool read_leaving(const HmInvocation *call, HmLeaving *leaving, HmError *error) {
    const char *action = hm_option_text(call, "draw");
    int given = 0;
    for (const HmOption *option = call->command->options; option->name; option++)
        given += hm_has_option(call, option->name);
    if (given > 1) return hm_refuse(error, "give --%s by itself", action ? "draw" : "resign");
    return !action || hm_draw_action_parse(action, leaving, error);
}

static bool leave(HmInvocation *call, HmMatch *match, int seat, HmError *error) {
    HmLeaving leaving = HM_RESIGN;
    int first_event = hm_match_log(match)->count;
    if (!read_leaving(call, &leaving, error)) return hm_misuse(call);
    if (!hm_match_leave_by_post(match, seat, leaving, error)) return false;
    if (hm_has_option(call, "json"))
        return hm_print_status_json(
            match, json_pack("{so}", "events", hm_report_events_json(match, first_event, HM_PUBLIC)), error);
    HmMarkup markup = {0};
    hm_report_events(match, first_event, HM_PUBLIC, &markup);
    return hm_print_markup(&markup, hm_status_write_next(match, &markup, error), error);
}

static bool change_seat(HmInvocation *call, HmMatch *match, HmError *error) {
    const char *number = call->operands[1];
    int64_t seat = 0;
    HmSeatChange change;
    if (!hm_read_number(number, strlen(number), &seat) || seat > INT32_MAX)
        return hm_refuse(error, "N is a seat's number, not '%s'", number) || hm_misuse(call);
    if (hm_has_option(call, "resign") || hm_has_option(call, "draw")) return leave(call, match, (int)seat, error);
    if (!read_change(call, &change, error)) return hm_misuse(call);
    if (!hm_match_change_seat(match, (int)seat, &change, error)) return false;
    if (change.newcomer && hm_keys_exist(call->operands[0])) return print_with_link(call, match, (int)seat, error);
    return hm_print_status(call, match, error);
}

static bool run(HmInvocation *call, HmError *error) {
    return hm_work_on_game(call, (HmGameAccess){.writes = true}, change_seat, error);
}

const HmCommand hm_seat_command = {
    .name = "seat",
    .operands = {"GAME", "N"},
    .summary = "Name a seat's player, mark them as away, hand it over, or resign it",
    .description = "Changes who sits in seat N, and prints the status.",
    .examples = "hexmoot seat friday.hexmoot 2 --name Bo\n"
                "hexmoot seat friday.hexmoot 2 --away\n"
                "hexmoot seat friday.hexmoot 3 --hand-over --name Cy",
    .options =
        (const HmOption[]){
            {.name = "name", "NAME", "Who plays it"},
            {.name = "away", .help = "Neither wait for it nor time it out, until --back"},
            {.name = "back", .help = "Wait for it again"},
            {.name = "kind", "KIND", "human, or a bot: random, easy, bot or hard"},
            {.name = "hand-over", .help = "To a newcomer: the old name, absence and sealed orders go"},
            {.name = "resign", .help = "It leaves the game for good"},
            {.name = "draw", "ACTION", "For its player: offer, accept or decline"},
            {0},
        },
    .shared = {&hm_json_option},
    .run = run,
};
