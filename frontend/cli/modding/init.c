/* `hexmoot init`: writes a new package from a template. */
#include <string.h>

#include "cli/command.h"
#include "packages/editor.h"
#include "packages/template.h"

static const char *quote_for(const char *word) { return strpbrk(word, " \t") ? "\"" : ""; }

static void print_next_steps(const char *path, const char *id, const char *rules) {
    const char *quote = quote_for(path);
    HmText folder = {0};
    hm_text_format(&folder, "%s%s%s", quote, path, quote);
    const char *named = hm_text_string(&folder);
    printf("Wrote the %s '%s'. Its rules are in init.lua. Next:\n", rules ? "mod" : "ruleset", id);
    fputs("  hexmoot play ", stdout);
    if (rules) printf("%s%s%s --mod ", quote_for(rules), rules, quote_for(rules));
    puts(named);
    printf("  hexmoot test %s\n  hexmoot check %s\n", named, named);
    hm_text_free(&folder);
}

/* A package that does not load gets the API's stubs alone, until it does. */
static bool set_up_editor(HmLibrary *library, const char *folder, const char *rules, HmError *error) {
    if (!hm_template_set_up_editor(folder, error)) return false;
    HmPackageSet *set = hm_library_gather_for(library, folder, rules, HEXMOOT_DEFAULT_RULES, &(int){0}, &(HmError){0});
    if (set) hm_editor_refresh(library, set);
    hm_package_set_release(set);
    return true;
}

static bool run(HmInvocation *call, HmError *error) {
    const char *folder = call->operands[0], *rules = hm_option_text(call, "mod-for");
    if (!folder[0]) return hm_refuse(error, "the folder needs a name") || hm_misuse(call);
    if (hm_has_option(call, "editor-only")) return set_up_editor(&call->host->library, folder, rules, error);
    char id[HM_NEW_PACKAGE_ID_BYTES];
    if (!hm_template_write(&call->host->library, folder, NULL, rules, id, error)) return false;
    print_next_steps(folder, id, rules);
    return true;
}

const HmCommand hm_init_command = {
    .name = "init",
    .operands = {"DIR"},
    .summary = "Start a ruleset or a mod of your own",
    .description = "Writes a small game that is ready to play, or a mod, with tests. Editors that\n"
                   "use the Lua language server then complete and check the whole script API, and\n"
                   "the package's own fields.",
    .examples = "hexmoot init mygame\n"
                "hexmoot init mymod --mod-for " HEXMOOT_DEFAULT_RULES,
    .options =
        (const HmOption[]){
            {.name = "mod-for", "RULES", "Write a mod for that ruleset"},
            {.name = "editor-only", .help = "Only add the editor's set-up, or bring it up to date"},
            {0},
        },
    .run = run,
};
