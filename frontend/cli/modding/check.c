/* `hexmoot check`: plays a package at random, and says what is wrong with it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "check/check.h"
#include "cli/game_options.h"
#include "cli/modding/package_options.h"
#include "packages/editor.h"

enum { DEFAULT_GAMES = 8, DEFAULT_MAX_TURNS = 10000 };

static const char *plural(int count) { return count == 1 ? "" : "s"; }

static void print_findings(const HmFindings *findings) {
    for (int i = 0; i < findings->count; i++) {
        const HmFinding *finding = &findings->items[i];
        printf("%s: %s\n", hm_finding_names[finding->kind], finding->error.message);
        hm_print_indented(finding->error.detail);
        hm_print_indented(finding->when);
    }
}

static bool print_report(const HmInvocation *call, const HmCheckPlan *plan, const HmCheckReport *report,
                         HmError *error) {
    const char *id = plan->id;
    const HmFindings *findings = &report->findings;
    if (hm_has_option(call, "json")) {
        if (!hm_print_json(hm_check_report_to_json(report, id), error)) return false;
    } else if (findings->count > 0) {
        print_findings(findings);
    } else {
        printf("%s: no problems in %d game%s of %" PRId64 " orders in all\n", id, report->played,
               plural(report->played), report->orders);
        if (report->ended < report->played)
            printf("note: %d had not ended after %d turns\n", report->played - report->ended, plan->max_turns);
    }
    if (findings->count == 0) return true;
    if (findings->count == 1) return hm_refuse(error, "%s has a problem: %s", id, findings->items[0].error.message);
    return hm_refuse(error, "%s has %d problems. The first: %s", id, findings->count, findings->items[0].error.message);
}

static void print_warning(void *stream, const char *lines) { fputs(lines, stream); }

static bool print_trace(const HmInvocation *call, const HmCheckPlan *plan, HmError *error) {
    HmCheckReport report = {0};
    HmText trace = {0};
    bool ok = hm_check_trace(plan, &trace, &report) || print_report(call, plan, &report, error);
    fputs(hm_text_string(&trace), stdout);
    hm_text_free(&trace);
    return ok;
}

static void add_word(HmText *words, const char *start, const char *rest) {
    hm_text_format(words, "%s%s", start, rest);
    hm_text_append(words, "", 1);
}

/* This command again, with --trace. The words are kept in `text`; free the list. */
static char **trace_command(const HmInvocation *call, HmText *text) {
    add_word(text, "", "hexmoot");
    add_word(text, "", call->command->name);
    for (int i = 0; i < call->argument_count; i++) {
        add_word(text, "--", call->arguments[i].option->name);
        if (call->arguments[i].option->value) add_word(text, "", call->arguments[i].text);
    }
    add_word(text, "--", "trace");
    add_word(text, "--", "");
    add_word(text, "", call->operands[0]);
    char **words = text->failed ? NULL : calloc(text->length, sizeof *words);
    for (size_t at = 0, count = 0; words && at < text->length; at += strlen(text->chars + at) + 1)
        words[count++] = text->chars + at;
    return words;
}

static bool check_package(const HmInvocation *call, const char *id, const HmNewGame *game, HmError *error) {
    HmCheckPlan plan = {
        .host = call->host,
        .id = id,
        .game = game,
        .games = (int)hm_option_number(call, "games", DEFAULT_GAMES),
        .max_turns = (int)hm_option_number(call, "max-turns", DEFAULT_MAX_TURNS),
        .warn = print_warning,
        .listener = stderr,
    };
    if (hm_has_option(call, "trace")) return print_trace(call, &plan, error);
    HmCheckReport report = {0};
    HmText text = {0};
    char **words = trace_command(call, &text);
    plan.trace_command = words;
    bool ok = (words || hm_out_of_memory(error)) && hm_check_run(&plan, &report, error) &&
              print_report(call, &plan, &report, error);
    free(words);
    hm_text_free(&text);
    return ok;
}

static bool run(HmInvocation *call, HmError *error) {
    int subject = 0;
    HmPackageSet *own = hm_gather_subject(call, &subject, error);
    if (!own) return false;
    if (!hm_has_option(call, "trace")) hm_editor_refresh(&call->host->library, own);
    HmNewGame game = {0};
    bool ok = hm_read_new_game(call, own->packages[0].origin, &(HmSeating){0}, &game, error) &&
              (subject == 0 || hm_check_add_mod(call->host, &own->packages[subject], &game, error));
    game.setup.seed = (uint64_t)hm_option_number(call, "seed", 1);
    ok = ok && check_package(call, own->packages[subject].id, &game, error);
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
