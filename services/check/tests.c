#include "check/tests.h"

#include "check/starts.h"

typedef struct {
    const HmTestPlan *plan;
    json_t *results;
    int passed, failed;
} Tally;

static void note_result(void *listener, const HmTestResult *result) {
    Tally *tally = listener;
    const HmError *failure = result->failure;
    *(failure ? &tally->failed : &tally->passed) += 1;
    json_array_append_new(tally->results, json_pack("{ss ss sb ss* ss*}", "name", result->name, "where", result->where,
                                                    "ok", !failure, "error", failure ? failure->message : NULL,
                                                    "detail", failure ? failure->detail : NULL));
    if (tally->plan->report) tally->plan->report(tally->plan->listener, result);
}

static json_t *sum_up(const Tally *tally, HmError *error) {
    const HmTestPlan *plan = tally->plan;
    const HmPackage *package = &plan->packages->packages[plan->subject];
    if (tally->passed + tally->failed == 0) {
        if (plan->filter)
            hm_refuse(error, "no test of %s matches '%s'", package->id, plan->filter);
        else
            hm_refuse(error, "%s has no tests: they go in %s/tests/*.lua", package->id, package->origin);
        return NULL;
    }
    json_t *summary = json_pack("{ss sb si si sO}", "package", package->id, "ok", tally->failed == 0, "passed",
                                tally->passed, "failed", tally->failed, "tests", tally->results);
    if (!summary) hm_out_of_memory(error);
    return summary;
}

json_t *hm_test_package(const HmHost *host, const HmTestPlan *plan, HmError *error) {
    Tally tally = {.plan = plan, .results = json_array()};
    HmTestPlan counted = *plan;
    counted.report = note_result;
    counted.accepted = NULL;
    counted.listener = &tally;
    bool have_run = hm_run_package_tests(&counted, error);
    if (have_run) hm_test_starts(host, &counted);
    json_t *summary = have_run ? sum_up(&tally, error) : NULL;
    json_decref(tally.results);
    return summary;
}
