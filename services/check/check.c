/* Plays the games here and in a second process, and then looks for what never happened in them. */
#include "check/check.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "check/games.h"
#include "check/maps.h"
#include "check/starts.h"
#include "hexmoot/package_tests.h"
#include "host/pictures.h"
#include "new_game/from_start.h"
#include "platform/process.h"
#include "private/package_copy.h"
#include "private/weights_check.h"
#include "sound/sound.h"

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

static void compare_with_child(HmCheck *check, HmChild *child) {
    HmText theirs = {0};
    char chunk[4096];
    for (size_t size; (size = hm_child_read(child, chunk, sizeof chunk)) > 0;) hm_text_append(&theirs, chunk, size);
    compare_traces(check, hm_text_string(&theirs));
    hm_text_free(&theirs);
}

static bool examine(const HmCheckPlan *plan, HmCheck *check, HmError *error) {
    if (!hm_lua_watch_hidden_state(check->rules, error)) return false;
    HmChild child;
    if (!hm_child_start(&child, plan->trace_command))
        return hm_fail(error, HM_ERROR_SYSTEM, "cannot start a second process: %s", strerror(errno));
    check->examines = true;
    hm_check_play_games(check);
    bool cut_short = were_cut_short(check->findings);
    if (!cut_short) compare_with_child(check, &child);
    hm_child_finish(&child, cut_short);
    if (cut_short) return true;

    if (check->ended == 0) {
        hm_refuse(error,
                  "no game ended, in %d game%s of up to %d turns: does anything call game:win or game:draw? A turn "
                  "limit makes sure",
                  check->played, plural(check->played), check->max_turns);
        hm_findings_add(check->findings, HM_FOUND_NO_END, error, "");
    }
    find_never_legal(check, plan->host);
    return true;
}

static void note_picture(void *findings, const HmError *fault) {
    hm_findings_add(findings, HM_FOUND_PICTURE, fault, "");
}

static void note_sound(void *findings, const HmError *fault) { hm_findings_add(findings, HM_FOUND_SOUND, fault, ""); }

static void note_name(void *findings, const HmError *fault) {
    hm_findings_add(findings, HM_FOUND_FILE_NAME, fault, "");
}

/* Every file in the folder counts, since the folder may be shared as it is. */
static bool check_file_names(const HmCheckPlan *plan, HmFindings *findings, HmError *error) {
    const HmPackage *package = plan->game->packages->packages;
    while (strcmp(package->id, plan->id) != 0) package++;
    HmPackageSet *whole = hm_library_read_with_tests(package, error);
    bool ok = whole && (hm_find_name_faults(&whole->packages[0], note_name, findings) || hm_out_of_memory(error));
    hm_package_set_release(whole);
    return ok;
}

static void warn_of_maps(const HmCheckPlan *plan, HmRules *rules) {
    HmText notes = {0};
    hm_check_review_maps(rules, plan->id, &notes);
    if (notes.length > 0) plan->warn(plan->listener, hm_text_string(&notes));
    hm_text_free(&notes);
}

static void note_start(void *findings, const HmTestResult *result) {
    if (result->failure) hm_findings_add(findings, HM_FOUND_ERROR, result->failure, "");
}

/* A start is played without the mods that the check was given. */
static void check_starts(const HmCheckPlan *plan, HmFindings *findings) {
    HmError error;
    HmTestPlan tests = {.report = note_start, .listener = findings};
    tests.packages = hm_gather_package_alone(plan->host, plan->game->packages, plan->id, &error);
    if (!tests.packages) hm_findings_add(findings, HM_FOUND_ERROR, &error, "");
    for (; tests.packages && tests.subject < tests.packages->count; tests.subject++)
        if (strcmp(tests.packages->packages[tests.subject].id, plan->id) == 0) hm_test_starts(plan->host, &tests);
    hm_package_set_release(tests.packages);
}

/* Rules or weights that do not load are a finding. */
static bool open_check(const HmCheckPlan *plan, HmCheckReport *report, HmCheck *check) {
    HmError error = {0};
    *check = (HmCheck){
        .rules = hm_lua_load(&plan->host->lua, plan->game->packages, &error),
        .setup = plan->game->setup,
        .games = plan->games,
        .max_turns = plan->max_turns,
        .warn = plan->warn,
        .listener = plan->listener,
        .findings = &report->findings,
    };
    if (check->rules && hm_check_weights(check->rules, &(HmPlayerKind){HM_BOT_NORMAL}, 1, &error)) return true;
    hm_findings_add(&report->findings, HM_FOUND_ERROR, &error, "");
    hm_rules_free(check->rules);
    return false;
}

static void close_check(HmCheck *check, HmCheckReport *report) {
    report->played = check->played;
    report->ended = check->ended;
    report->orders = check->orders;
    hm_text_free(&check->trace);
    hm_rules_free(check->rules);
}

bool hm_check_run(const HmCheckPlan *plan, HmCheckReport *report, HmError *error) {
    HmCheck check;
    if (!check_file_names(plan, &report->findings, error)) return false;
    if (!open_check(plan, report, &check)) return true;
    warn_of_maps(plan, check.rules);
    bool ok = examine(plan, &check, error);
    if (ok) hm_find_picture_faults(plan->game->packages, note_picture, &report->findings);
    if (ok) hm_find_sound_faults(plan->game->packages, note_sound, &report->findings);
    if (ok) check_starts(plan, &report->findings);
    close_check(&check, report);
    return ok;
}

bool hm_check_trace(const HmCheckPlan *plan, HmText *trace, HmCheckReport *report) {
    HmCheck check;
    if (!open_check(plan, report, &check)) return false;
    hm_check_play_games(&check);
    hm_text_add(trace, hm_text_string(&check.trace));
    close_check(&check, report);
    return true;
}

bool hm_check_add_mod(const HmHost *host, const HmPackage *mod, HmNewGame *game, HmError *error) {
    HmPackageSet *named = game->packages;
    const char **mods = calloc((size_t)named->count, sizeof *mods);
    if (!mods) return hm_out_of_memory(error);
    for (int i = 0; i < named->count; i++) mods[i] = i > 0 ? named->packages[i].origin : mod->origin;
    game->packages = hm_library_gather(&host->library, named->packages[0].origin, mods, named->count, error);
    free(mods);
    hm_package_set_release(named);
    return game->packages != NULL;
}

json_t *hm_check_report_to_json(const HmCheckReport *report, const char *id) {
    return json_pack("{ss sb si si sI so}", "package", id, "ok", report->findings.count == 0, "games", report->played,
                     "ended", report->ended, "orders", (json_int_t)report->orders, "problems",
                     hm_findings_to_json(&report->findings));
}
