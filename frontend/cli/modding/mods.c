/* `hexmoot mods`: lists the packages that are found; installs and removes the user's own. */
#include <string.h>

#include "cli/command.h"
#include "packages/install.h"
#include "packages/listing.h"

static const char *text_of(const json_t *entry, const char *key) {
    return json_string_value(json_object_get(entry, key));
}

static bool is_hidden(const json_t *entry) { return json_is_true(json_object_get(entry, "hidden")); }

static void print_package(const json_t *entry) {
    const json_t *rulesets = json_object_get(entry, "rulesets");
    printf("  %-16s ", text_of(entry, "id"));
    if (rulesets)
        printf("%s %s", text_of(entry, "name"), text_of(entry, "version"));
    else
        fputs(text_of(entry, "problem"), stdout);
    for (size_t i = 0; i < json_array_size(rulesets); i++)
        printf("%s%s", i ? ", " : ", for ", json_string_value(json_array_get(rulesets, i)));
    printf("%s\n  %-16s %s\n", is_hidden(entry) ? " (not used: another has its id)" : "", "", text_of(entry, "folder"));
}

/* Without a heading, it prints only the ids that can be used. */
static void print_kind(const json_t *packages, const char *kind, const char *heading) {
    int printed = 0;
    for (size_t i = 0; i < json_array_size(packages); i++) {
        const json_t *entry = json_array_get(packages, i);
        if (strcmp(text_of(entry, "kind"), kind) != 0) continue;
        if (heading && printed++ == 0) printf("%s:\n", heading);
        if (heading)
            print_package(entry);
        else if (!is_hidden(entry))
            puts(text_of(entry, "id"));
    }
    if (printed) putchar('\n');
}

static void print_listing(const json_t *packages, const HmStrings *folders) {
    print_kind(packages, "ruleset", "Rulesets");
    print_kind(packages, "mod", "Mods");
    print_kind(packages, "broken", "Broken");
    puts("Looked for, in this order, in:");
    for (int i = 0; i < folders->count; i++) printf("  %s\n", folders->items[i]);
}

static bool run_list(HmInvocation *call, HmError *error) {
    const char *kind = hm_option_text(call, "ids");
    if (kind && strcmp(kind, "ruleset") != 0 && strcmp(kind, "mod") != 0)
        return hm_refuse(error, "--ids takes ruleset or mod, not '%s'", kind) || hm_misuse(call);
    json_t *listing = hm_packages_list(&call->host->library, error);
    if (!listing) return false;
    if (!kind && hm_has_option(call, "json")) return hm_print_json(listing, error);
    const json_t *packages = json_object_get(listing, "packages");
    if (kind)
        print_kind(packages, kind, NULL);
    else
        print_listing(packages, &call->host->library.folders);
    json_decref(listing);
    return true;
}

static void print_how_to_play(const HmPackage *packages, int place) {
    printf("To play: hexmoot play %s%s%s\n", packages[0].id, place ? " --mod " : "", place ? packages[place].id : "");
}

static bool run_install(HmInvocation *call, HmError *error) {
    HmInstallation installation = {0};
    bool installed = hm_package_install(call->host, call->operands[0], HEXMOOT_DEFAULT_RULES,
                                        hm_has_option(call, "force"), &installation, error);
    fputs(hm_text_string(&installation.notes), stdout);
    if (installed) print_how_to_play(installation.packages->packages, installation.place);
    hm_installation_free(&installation);
    return installed;
}

static bool run_remove(HmInvocation *call, HmError *error) {
    HmInstalled done;
    if (!hm_library_remove(&call->host->library, call->operands[0], &done, error)) return false;
    printf("Removed %s. Its files are kept in %s\n", call->operands[0], done.kept);
    return true;
}

const HmCommand hm_mods_command = {
    .name = "mods",
    .summary = "List the rulesets and mods, and where they are",
    .description = "Lists every package that is found, and the folders that are looked in.\n"
                   "See also 'mods install' and 'mods remove'.",
    .examples = "hexmoot mods\n"
                "hexmoot mods --json",
    .options =
        (const HmOption[]){
            {.name = "json", .help = "Print one JSON object"},
            {.name = "ids", "ruleset|mod", "Print only the ids of that kind, a line each"},
            {0},
        },
    .run = run_list,
};

const HmCommand hm_mods_install_command = {
    .name = "mods install",
    .operands = {"DIR|FILE.zip"},
    .summary = "Copy a mod or a ruleset into your own folder",
    .description = "Checks that the package loads, in the sandbox, and copies it to where its id finds\n"
                   "it from anywhere. Stray files are left out, and a link that leads outside is refused.",
    .examples = "hexmoot mods install ~/Downloads/rich.zip\n"
                "hexmoot mods install ./mygame",
    .options =
        (const HmOption[]){
            {.name = "force", .help = "Replace the version that is installed"},
            {0},
        },
    .run = run_install,
};

const HmCommand hm_mods_remove_command = {
    .name = "mods remove",
    .operands = {"ID"},
    .summary = "Take a mod or a ruleset out of your own folder",
    .description = "Moves it to the folder 'removed', so nothing is lost. Games that were played with\n"
                   "it still open, because they carry their own scripts.",
    .examples = "hexmoot mods remove rich",
    .run = run_remove,
};
