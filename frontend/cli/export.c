/* `hexmoot export`: writes a static site. */
#include <stdlib.h>

#include "cli/command.h"
#include "export/site.h"

static void print_report(const HmSiteReport *report, const char *folder) {
    fputs(hm_text_string(&report->left_out), stderr);
    printf("Wrote a site in %s, with %s", folder, hm_text_string(&report->rulesets));
    if (report->mods.length > 0) printf("; and the mods %s", hm_text_string(&report->mods));
    puts(".\nPut the folder on any web host. To try it here, run this in it and open http://127.0.0.1:8000/\n"
         "  python3 -m http.server --bind 127.0.0.1");
}

static bool run(HmInvocation *call, HmError *error) {
    const char *folder = hm_option_text(call, "output");
    if (!folder) return hm_refuse(error, "say where the site goes: -o DIR") || hm_misuse(call);
    HmSiteChoices choices = {0};
    const char **rulesets = hm_operand_list(call, &choices.ruleset_count);
    const char **mods = hm_option_list(call, "mod", &choices.mod_count);
    choices.rulesets = rulesets;
    choices.mods = mods;
    HmSiteReport report = {0};
    bool written =
        rulesets && mods ? hm_site_export(call->host, &choices, folder, &report, error) : hm_out_of_memory(error);
    if (written) print_report(&report, folder);
    hm_site_report_free(&report);
    free(rulesets);
    free(mods);
    return written;
}

const HmCommand hm_export_command = {
    .name = "export",
    .operands = {"[RULES]..."},
    .summary = "Write a web site that plays games in a browser",
    .description = "Any plain file host can serve the folder. With no ruleset it holds them all, and\n"
                   "their mods. With one, it opens on that game. Exporting again replaces the site,\n"
                   "and leaves the folder's other files alone.",
    .examples = "hexmoot export -o site\n"
                "hexmoot export ./mygame --mod ./mymod -o site",
    .options =
        (const HmOption[]){
            {.name = "output", "DIR", "The site's folder", .letter = 'o'},
            {.name = "mod", "MOD", "Add a mod, by its id or its folder; may be repeated"},
            {0},
        },
    .run = run,
};
