/* `hexmoot invite`: prints a served game's links, and revokes them. */
#include <string.h>

#include "cli/referee/common.h"
#include "online/keys.h"
#include "private/strings.h"

static bool read_seat(HmInvocation *call, HmMatch *match, const char *word, int *seat, HmError *error) {
    int seats = hm_game_state(hm_match_game(match))->seats;
    int64_t number = 0;
    if (hm_casecmp(word, "spectators") != 0 && (!hm_read_number(word, strlen(word), &number) || !number))
        return hm_refuse(error, "--revoke takes a seat's number, or 'spectators'") || hm_misuse(call);
    if (number > seats) return hm_refuse(error, "there is no player %s: the seats are 1 to %d", word, seats);
    *seat = (int)number;
    return true;
}

static bool revoke_links(HmInvocation *call, HmMatch *match, HmError *error) {
    HmSeats revoked = 0;
    int seat = 0;
    const char *word;
    for (int cursor = 0; (word = hm_option_next(call, "revoke", &cursor)); revoked |= hm_seat_bit(seat))
        if (!read_seat(call, match, word, &seat, error)) return false;
    for (; revoked; revoked &= revoked - 1)
        if (!hm_keys_revoke(call->operands[0], __builtin_ctz(revoked), error)) return false;
    return true;
}

static bool invite(HmInvocation *call, HmMatch *match, HmError *error) {
    HmKeys keys;
    if (!revoke_links(call, match, error) || !hm_keys_read(call->operands[0], &keys, error)) return false;
    json_t *invitations = hm_invitations(&keys, match);
    if (hm_has_option(call, "json")) return hm_print_json(invitations, error);
    HmText text = {0};
    hm_invitations_write(invitations, &text);
    fputs(hm_text_string(&text), stdout);
    hm_text_free(&text);
    json_decref(invitations);
    return true;
}

static bool run(HmInvocation *call, HmError *error) { return hm_work_on_game(call, (HmGameAccess){0}, invite, error); }

const HmCommand hm_invite_command = {
    .name = "invite",
    .operands = {"GAME"},
    .summary = "Print a served game's links again, or revoke one",
    .description = "Prints the link of each human seat, and the spectators'. A link that is revoked\n"
                   "stops working at once, and the seat gets a new one; so does a seat that\n"
                   "'hexmoot seat --hand-over' gives to a newcomer.",
    .examples = "hexmoot invite friday.hexmoot\n"
                "hexmoot invite friday.hexmoot --revoke 2",
    .options = (const HmOption[]){{.name = "revoke", "N|spectators", "Replace that link; can be repeated"}, {0}},
    .shared = {&hm_json_option},
    .run = run,
};
