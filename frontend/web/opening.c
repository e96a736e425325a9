/* The game that a site of one ruleset opens on. */
#include "web/opening.h"

#include <string.h>

#include "new_game/from_start.h"
#include "private/strings.h"
#include "starts/results.h"
#include "user_files/saves.h"

enum { MOST_MODS = 256 };

/* NULL unless the last game is of these rules, and is not over. */
static HmMatch *resume(const HmHost *host, const char *rules) {
    HmText path = {0};
    HmError ignored;
    HmMatch *match = hm_saves_last(&path) ? hm_match_open(host->loader, path.chars, HM_OPEN_HISTORY, &ignored) : NULL;
    hm_text_free(&path);
    if (match && strcmp(hm_match_rules(match)->id, rules) == 0 &&
        !hm_scalar(hm_game_state(hm_match_game(match)), HM_OVER) && hm_match_attach(match, &ignored))
        return match;
    hm_match_free(match);
    return NULL;
}

/* As `hexmoot play` seats it: a person, and then bots. */
static HmMatch *start(const HmHost *host, const HmGameChoices *choices, HmError *error) {
    HmPlayerKind players[HM_MAX_SEATS] = {HM_HUMAN};
    for (int i = 1; i < HM_MAX_SEATS; i++) players[i] = HM_BOT_NORMAL;
    HmNewGame game = {0};
    HmMatch *match = hm_new_game_prepare(host, choices, &game, error)
                         ? hm_match_new(host->loader, game.packages, &game.setup, players, HM_MAX_SEATS, error)
                         : NULL;
    hm_new_game_free(&game);
    if (match && hm_saves_start(match, error)) return match;
    hm_match_free(match);
    return NULL;
}

/* The lesson if it has not been tried, or else the first preset; or NULL. */
static const HmStart *first_start(const HmHost *host, const char *rules, HmStarts **starts) {
    HmError ignored; /* the menu says what is wrong */
    HmPackageSet *packages = hm_library_gather(&host->library, rules, NULL, 0, &ignored);
    *starts = packages ? hm_starts_load(&host->lua, packages, 1 << HM_PRESET | 1 << HM_LESSON, &ignored) : NULL;
    hm_package_set_release(packages);
    if (!*starts) return NULL;
    json_t *results = hm_start_results_read();
    const HmStart *lesson = hm_opening_lesson(*starts, results);
    json_decref(results);
    return lesson ? lesson : hm_first_preset(*starts);
}

HmOpening page_opening(const HmHost *host, char *ids, HmStarts **starts, HmError *error) {
    const char *mods[MOST_MODS];
    HmGameChoices choices = {.rules = hm_next_token(&ids, " "), .mods = mods};
    if (!choices.rules) return (HmOpening){0};
    while (choices.mod_count < MOST_MODS && (mods[choices.mod_count] = hm_next_token(&ids, " "))) choices.mod_count++;
    HmMatch *match = resume(host, choices.rules);
    const HmStart *first = match || choices.mod_count > 0 ? NULL : first_start(host, choices.rules, starts);
    if (first) return (HmOpening){.start = first, .packages = (*starts)->packages};
    if (!match) match = start(host, &choices, error);
    return (HmOpening){.match = match, .failure = match ? NULL : error};
}
