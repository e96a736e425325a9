/* `hexmoot test`: runs a package's own tests. */
#include "check/tests.h"
#include "cli/modding/package_options.h"

static void print_result(void *call, const HmTestResult *result) {
    if (result->failure) {
        printf("FAILED %s\n  %s\n", result->name, result->failure->message);
        hm_print_indented(result->failure->detail);
    } else if (hm_has_option(call, "verbose")) {
        printf("ok     %s\n", result->name);
    }
}

static bool print_summary(const HmInvocation *call, json_t *summary, HmError *error) {
    const char *id = json_string_value(json_object_get(summary, "package"));
    int failed = (int)json_integer_value(json_object_get(summary, "failed"));
    int count = (int)json_integer_value(json_object_get(summary, "passed")) + failed;
    if (hm_has_option(call, "json"))
        hm_print_json(json_incref(summary), error);
    else if (failed == 0)
        printf("%s: %d %s passed\n", id, count, count == 1 ? "test" : "tests");
    return failed == 0 || hm_refuse(error, "%s: %d of %d failed", id, failed, count);
}

static bool run(HmInvocation *call, HmError *error) {
    HmTestPlan plan = {
        .library = &call->host->library,
        .lua = &call->host->lua,
        .filter = hm_option_text(call, "filter"),
        .report = hm_has_option(call, "json") ? NULL : print_result,
        .listener = call,
    };
    plan.packages = hm_gather_subject(call, &plan.subject, error);
    if (!plan.packages) return false;
    json_t *summary = hm_test_package(call->host, &plan, error);
    bool passed = summary && print_summary(call, summary, error);
    json_decref(summary);
    hm_package_set_release(plan.packages);
    return passed;
}

const HmCommand hm_test_command = {
    .name = "test",
    .operands = {"PACKAGE"},
    .summary = "Run a ruleset's or mod's own tests",
    .description = "Runs the Lua files in the package's tests folder. A test sets a position,\n"
                   "gives orders, and expects a result. It also starts each preset, and plays each\n"
                   "lesson and challenge through. A mod is tested on top of its ruleset.",
    .examples = "hexmoot test " HEXMOOT_DEFAULT_RULES "\n"
                "hexmoot test ./mygame --filter victory --verbose",
    .options =
        (const HmOption[]){
            {.name = "filter", "TEXT", "Only tests with this in their name or file's name", 'k'},
            {.name = "verbose", .help = "Name the tests that pass, too", .letter = 'v'},
            {0},
        },
    .shared = {&hm_package_options},
    .run = run,
};
