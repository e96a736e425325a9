/* `hexmoot merge`: the shards of a simulation become one run. */
#include <string.h>

#include "cli/lab/report.h"
#include "lab/shards.h"
#include "platform/folder.h"
#include "platform/path.h"

typedef struct {
    HmMerge *merge;
    const char *path, *name; /* which is the end of the path */
    HmError *error;
    int matches;
    bool ok;
} Pattern;

static bool add_if_it_matches(void *self, const char *name) {
    Pattern *pattern = self;
    char path[PATH_MAX];
    if (name[0] == '.' || !hm_fs_name_matches(pattern->name, name)) return true;
    pattern->matches++;
    snprintf(path, sizeof path, "%.*s%s", (int)(pattern->name - pattern->path), pattern->path, name);
    return pattern->ok = hm_merge_add(pattern->merge, path, pattern->error);
}

/* Not every shell expands a '*'. */
static bool add_files(HmMerge *merge, const char *path, HmError *error) {
    const char *slash = strrchr(path, '/');
    Pattern pattern = {merge, path, slash ? slash + 1 : path, error, .ok = true};
    if (!strchr(pattern.name, '*') || hm_fs_exists(path)) return hm_merge_add(merge, path, error);
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(pattern.name - path), path);
    hm_fs_list(folder, add_if_it_matches, &pattern);
    return pattern.matches ? pattern.ok : hm_refuse(error, "no file matches %s", path);
}

static bool run(HmInvocation *call, HmError *error) {
    HmMerge merge = {0};
    bool ok = hm_check_report_options(call, error);
    int cursor = 0;
    for (const char *path; ok && (path = hm_operand_next(call, &cursor));) ok = add_files(&merge, path, error);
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
