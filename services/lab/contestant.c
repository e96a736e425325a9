#include "lab/contestant.h"

#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/strings.h"

static const char NO_HOOKS[] = "no-hooks", NO_WEIGHTS[] = "no-weights";

bool hm_contestant_parse(char *text, HmContestant *contestant, HmError *error) {
    *contestant = (HmContestant){0};
    if (!hm_player_kind_parse(hm_split(&text, ":"), &contestant->level, error)) return false;
    if (contestant->level == HM_HUMAN)
        return hm_refuse(error, "a human cannot play here (try random, easy, bot or hard)");
    while (text) {
        const char *handicap = hm_split(&text, ":");
        if (hm_casecmp(handicap, NO_HOOKS) == 0)
            contestant->ignores_hooks = true;
        else if (hm_casecmp(handicap, NO_WEIGHTS) == 0)
            contestant->ignores_weights = true;
        else
            return hm_refuse(error, "a level can be followed by :%s and :%s, not ':%s'", NO_HOOKS, NO_WEIGHTS,
                             handicap);
    }
    if (contestant->level == HM_BOT_RANDOM) *contestant = (HmContestant){.level = HM_BOT_RANDOM}; /* it uses neither */
    return true;
}

bool hm_contestant_parse_program(const char *text, HmContestant *contestant, HmError *error) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.");
    const char *command = text + length + (text[length] == '=');
    if (length == 0 || length > HM_LONGEST_PROGRAM_NAME || text[length] != '=' || !command[strspn(command, " ")] ||
        !hm_utf8_valid(command, strlen(command)))
        return hm_refuse(error, "write NAME=COMMAND, with a name of up to %d letters and digits, not '%.200s'",
                         HM_LONGEST_PROGRAM_NAME, text);
    *contestant = (HmContestant){.level = HM_HUMAN, .command = command};
    memcpy(contestant->name, text, length);
    HmPlayerKind level;
    return !hm_player_kind_parse(contestant->name, &level, error) ||
           hm_refuse(error, "'%s' is a kind of player already: choose another name", contestant->name);
}

HmContestantName hm_contestant_name(const HmContestant *contestant) {
    HmContestantName name;
    bool hooks = contestant->ignores_hooks, weights = contestant->ignores_weights;
    snprintf(name.text, sizeof name.text, "%s%s%s%s%s",
             contestant->command ? contestant->name : hm_player_kind_names[contestant->level], hooks ? ":" : "",
             hooks ? NO_HOOKS : "", weights ? ":" : "", weights ? NO_WEIGHTS : "");
    return name;
}

HmPlayerKind hm_contestant_level(const char *name) {
    HmChoices levels = {(const char **)hm_player_kind_names, HM_PLAYER_KINDS};
    int found = hm_choice_find(&levels, name, strcspn(name, ":"));
    return found < 0 ? HM_HUMAN : (HmPlayerKind)found;
}
