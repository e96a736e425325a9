/* `hexmoot check`: plays a package at random, and says what is wrong with it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "check/games.h"
#include "check/maps.h"
#include "check/twin.h"
#include "cli/game_options.h"
#include "cli/package_options.h"
#include "hexmoot/package_tests.h"
#include "host/pictures.h"

enum { DEFAULT_GAMES = 8, DEFAULT_MAX_TURNS = 10000 };

static const char *plural(int count) { return count == 1 ? "" : "s"; }

static void compare_traces(HmCheck *check, const char *theirs) {
    const char *ours = hm_text_string(&check->trace), *line = ours;
    for (; *ours && *ours == *theirs; ours++, theirs++)
        if (*ours == '\n') line = ours + 1;
    if (!*ours) return;
    char *rest = NULL;
    long game = strtol(line, &rest, 10), turn = strtol(rest, NULL, 10);
    HmError error;
    hm_refuse(&error,
              "game %ld went differently in a second process, by turn %ld. Look for # on a list with holes, and for "
              "rules that depend on game.logging or on their looks having run",
              game, turn);
    hm_findings_add(check->findings, HM_FOUND_DIFFERENCE, &error, "");
}

static void ignore_result(void *listener, const HmTestResult *result) { (void)listener, (void)result; }

static void note_legal(void *listener, const char *order) {
    HmCheck *check = listener;
    int kind = hm_rules_order(check->rules, order, NULL);
    if (kind >= 0) check->legal_kinds |= (uint64_t)1 << kind;
}

static bool all_were_legal(const HmCheck *check) {
    return __builtin_popcountll(check->legal_kinds) == check->rules->order_count;
}

/* A mod answers only for the orders that it adds: it may well shut out some of the ruleset's. */
static void excuse_rulesets_orders(HmCheck *check, const HmHost *host) {
    HmError ignored;
    HmPackageSet *alone =
        hm_library_gather(&host->library, check->rules->packages->packages[0].origin, NULL, 0, &ignored);
    HmRules *rules = alone ? hm_lua_load(&host->lua, alone, &ignored) : NULL;
    for (int kind = 0; rules && kind < rules->order_count; kind++) note_legal(check, rules->orders[kind].name);
    hm_rules_free(rules);
    hm_package_set_release(alone);
}

/* An order that is too rare for random play is vouched for by a test that gives it. */
static void find_never_legal(HmCheck *check, const HmHost *host) {
    HmError error;
    HmTestPlan plan = {.library = &host->library,
                       .lua = &host->lua,
                       .packages = check->rules->packages,
                       .report = ignore_result,
                       .accepted = note_legal,
                       .listener = check};
    if (plan.packages->count > 1 && !all_were_legal(check)) excuse_rulesets_orders(check, host);
    for (; plan.subject < plan.packages->count && !all_were_legal(check); plan.subject++)
        if (!hm_run_package_tests(&plan, &error)) hm_findings_add(check->findings, HM_FOUND_ERROR, &error, "");
    for (int kind = 0; kind < check->rules->order_count; kind++) {
        if (check->legal_kinds >> kind & 1) continue;
        hm_refuse(&error, "the order '%s' was never legal in %d game%s. If it is only rare, write a test that gives it",
                  check->rules->orders[kind].name, check->played, plural(check->played));
        hm_findings_add(check->findings, HM_FOUND_NEVER_LEGAL, &error, "");
    }
}

static bool were_cut_short(const HmFindings *findings) {
    return hm_findings_have(findings, HM_FOUND_ERROR) || hm_findings_have(findings, HM_FOUND_NO_END);
}

static bool examine(const HmInvocation *call, HmCheck *check, HmError *error) {
    HmTwin twin;
    if (!hm_lua_watch_hidden_state(check->rules, error) || !hm_twin_start(&twin, call, "trace", error)) return false;
    check->examines = true;
    hm_check_play_games(check);
    HmText theirs = {0};
    bool cut_short = were_cut_short(check->findings);
    hm_twin_finish(&twin, cut_short ? NULL : &theirs);
    if (!cut_short) compare_traces(check, hm_text_string(&theirs));
    hm_text_free(&theirs);
    if (cut_short) return true;

    if (check->ended == 0) {
        hm_refuse(error,
                  "no game ended, in %d game%s of up to %d turns: does anything call game:win or game:draw? A turn "
                  "limit makes sure",
                  check->played, plural(check->played), check->max_turns);
        hm_findings_add(check->findings, HM_FOUND_NO_END, error, "");
    }
    find_never_legal(check, call->host);
    return true;
}

static void note_picture(void *findings, const HmError *fault) {
    hm_findings_add(findings, HM_FOUND_PICTURE, fault, "");
}

static bool report(const HmInvocation *call, const char *id, const HmCheck *check, HmError *error) {
    const HmFindings *findings = check->findings;
    if (hm_has_option(call, "json")) {
        json_t *json =
            json_pack("{ss sb si si sI so}", "package", id, "ok", findings->count == 0, "games", check->played, "ended",
                      check->ended, "orders", (json_int_t)check->orders, "problems", hm_findings_to_json(findings));
        if (!hm_print_json(json, error)) return false;
    } else if (findings->count > 0) {
        hm_findings_print(findings);
    } else {
        printf("%s: no problems in %d game%s of %" PRId64 " orders in all\n", id, check->played, plural(check->played),
               check->orders);
        if (check->ended < check->played)
            printf("note: %d had not ended after %d turns\n", check->played - check->ended, check->max_turns);
    }
    if (findings->count == 0) return true;
    if (findings->count == 1) return hm_refuse(error, "%s has a problem: %s", id, findings->items[0].error.message);
    return hm_refuse(error, "%s has %d problems. The first: %s", id, findings->count, findings->items[0].error.message);
}

static void warn_of_maps(HmRules *rules, const char *id) {
    HmText notes = {0};
    hm_check_review_maps(rules, id, &notes);
    fputs(hm_text_string(&notes), stderr);
    hm_text_free(&notes);
}

static bool check_package(const HmInvocation *call, const char *id, const HmNewGame *game, HmError *error) {
    HmFindings findings = {0};
    HmCheck check = {
        .rules = hm_lua_load(&call->host->lua, game->packages, error),
        .setup = game->setup,
        .games = (int)hm_option_number(call, "games", DEFAULT_GAMES),
        .max_turns = (int)hm_option_number(call, "max-turns", DEFAULT_MAX_TURNS),
        .findings = &findings,
    };
    check.setup.seed = (uint64_t)hm_option_number(call, "seed", 1);
    bool ok = true;
    if (!check.rules) {
        hm_findings_add(&findings, HM_FOUND_ERROR, error, "");
        report(call, id, &check, error);
        return false;
    }
    if (hm_has_option(call, "trace")) {
        hm_check_play_games(&check);
        fputs(hm_text_string(&check.trace), stdout);
    } else {
        warn_of_maps(check.rules, id);
        ok = examine(call, &check, error);
        if (ok) hm_find_picture_faults(game->packages, note_picture, &findings);
        ok = ok && report(call, id, &check, error);
    }
    hm_text_free(&check.trace);
    hm_rules_free(check.rules);
    return ok;
}

/* Puts the subject among the ruleset and the mods that the game options name. */
static bool add_subject(const HmHost *host, const HmPackage *subject, HmNewGame *game, HmError *error) {
    HmPackageSet *named = game->packages;
    const char **mods = calloc((size_t)named->count, sizeof *mods);
    if (!mods) return hm_out_of_memory(error);
    for (int i = 0; i < named->count; i++) mods[i] = i > 0 ? named->packages[i].origin : subject->origin;
    game->packages = hm_library_gather(&host->library, named->packages[0].origin, mods, named->count, error);
    free(mods);
    hm_package_set_release(named);
    return game->packages != NULL;
}

static bool run(HmInvocation *call, HmError *error) {
    int subject = 0;
    HmPackageSet *own = hm_gather_subject(call, &subject, error);
    if (!own) return false;
    HmNewGame game = {0};
    bool ok = hm_read_new_game(call, own->packages[0].origin, &(HmSeating){0}, &game, error) &&
              (subject == 0 || add_subject(call->host, &own->packages[subject], &game, error)) &&
              check_package(call, own->packages[subject].id, &game, error);
    hm_new_game_free(&game);
    hm_package_set_release(own);
    return ok;
}

const HmCommand hm_check_command = {
    .name = "check",
    .operands = {"PACKAGE"},
    .summary = "Play a ruleset or mod at random, and find its mistakes",
    .description = "Plays in two processes, with various players and settings, from --seed 1. Finds\n"
                   "errors in rules and looks, differing results, state hidden in locals, games that\n"
                   "cannot end, orders that are never legal, and pictures that cannot be drawn.",
    .examples = "hexmoot check ./mygame\n"
                "hexmoot check " HEXMOOT_DEFAULT_RULES " --mod ./mymod --games 100",
    .options =
        (const HmOption[]){
            {"games", "N", "How many (default 8)", .min = 1, .max = 1000000},
            {"max-turns", "N", "Give a game up after this (default 10000)", .min = 1, .max = INT32_MAX},
            {.name = "trace", .help = "Only print each turn's hash, to compare machines"},
            {0},
        },
    .shared = {&hm_package_options, &hm_game_options},
    .run = run,
};
