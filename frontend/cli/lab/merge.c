/* `hexmoot merge`: the shards of a simulation become one run. */
#include "cli/lab/report.h"
#include "lab/shards.h"

static bool run(HmInvocation *call, HmError *error) {
    HmMerge merge = {0};
    bool ok = hm_check_report_options(call, error);
    int cursor = 0;
    for (const char *path; ok && (path = hm_operand_next(call, &cursor));) ok = hm_merge_add(&merge, path, error);
    ok = ok && hm_merge_finish(&merge, error) && hm_report_results(call, merge.results, error);
    hm_merge_free(&merge);
    return ok;
}

const HmCommand hm_merge_command = {
    .name = "merge",
    .operands = {"FILE..."},
    .summary = "Put the shards of a simulation together",
    .description = "Reads what 'sim --shard I/N --json' printed, from files or, for -, from standard\n"
                   "input, and reports as the whole run would have. It refuses shards that are\n"
                   "missing, doubled, altered or of another run.",
    .examples = "hexmoot merge shards/*.json\n"
                "hexmoot merge shards/*.json --html report.html",
    .shared = {&hm_sim_report_options},
    .run = run,
};
