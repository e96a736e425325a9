/* `hexmoot pack`: makes a package into one file to share. */
#include "packages/pack.h"

#include "cli/modding/package_options.h"

static bool run(HmInvocation *call, HmError *error) {
    const char *path = hm_option_text(call, "output");
    if (!path) return hm_refuse(error, "name the zip to write, such as -o mygame.zip") || hm_misuse(call);
    int subject = 0;
    HmText notes = {0};
    HmPackageSet *set = hm_gather_subject(call, &subject, error);
    bool ok = set && hm_package_pack(call->host, set, subject, path, &notes, error);
    fputs(hm_text_string(&notes), stdout);
    hm_text_free(&notes);
    hm_package_set_release(set);
    return ok;
}

const HmCommand hm_pack_command = {
    .name = "pack",
    .operands = {"PACKAGE"},
    .summary = "Make a ruleset or mod into a zip to share",
    .description = "Checks that the package loads, and that its files' names suit every system. Stray files\n"
                   "are left out. A friend drops the zip on the window, or gives it to 'mods install'.",
    .examples = "hexmoot pack ./mygame -o mygame.zip",
    .options =
        (const HmOption[]){
            {.name = "output", "FILE.zip", "The zip to write", .letter = 'o'},
            {.name = "rules", "RULES", "The ruleset under a mod (default: the first that it is for)"},
            {0},
        },
    .run = run,
};
