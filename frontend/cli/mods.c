/* `hexmoot mods`: lists the packages that are found; installs and removes the user's own. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "hexmoot/utf8.h"
#include "private/strings.h"

typedef struct {
    json_t *packages;
    bool failed;
} Listing;

/* A folder's name can hold any bytes, and goes to a terminal. */
static json_t *clean_string(const char *text) {
    char clean[HM_PATH_BYTES];
    hm_utf8_copy(clean, sizeof clean, text);
    return json_string(clean);
}

static void list_package(void *self, const HmFound *found) {
    Listing *listing = self;
    const HmManifest *manifest = found->manifest;
    json_t *entry = json_pack("{so so sb}", "id", clean_string(found->id), "folder", clean_string(found->folder),
                              "hidden", found->is_hidden);
    json_t *rulesets = json_array();
    for (int i = 0; manifest && i < manifest->rulesets.count; i++)
        json_array_append_new(rulesets, clean_string(manifest->rulesets.items[i]));
    json_t *facts = manifest ? json_pack("{ss so so so sO}", "kind", manifest->is_ruleset ? "ruleset" : "mod", "name",
                                         clean_string(manifest->name), "version", clean_string(manifest->version),
                                         "summary", clean_string(manifest->summary), "rulesets", rulesets)
                             : json_pack("{ss so}", "kind", "broken", "problem", clean_string(found->problem));
    json_decref(rulesets);
    listing->failed |= json_object_update_new(entry, facts) != 0;
    listing->failed |= json_array_append_new(listing->packages, entry) != 0;
}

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

static bool print_listing(const HmInvocation *call, json_t *packages, HmError *error) {
    const HmStrings *folders = &call->host->library.folders;
    if (hm_has_option(call, "ids")) {
        print_kind(packages, hm_option_text(call, "ids"), NULL);
    } else if (hm_has_option(call, "json")) {
        json_t *list = json_array();
        for (int i = 0; i < folders->count; i++) json_array_append_new(list, clean_string(folders->items[i]));
        return hm_print_json(json_pack("{sO so}", "packages", packages, "folders", list), error);
    } else {
        print_kind(packages, "ruleset", "Rulesets");
        print_kind(packages, "mod", "Mods");
        print_kind(packages, "broken", "Broken");
        puts("Looked for, in this order, in:");
        for (int i = 0; i < folders->count; i++) printf("  %s\n", folders->items[i]);
    }
    return true;
}

static bool run_list(HmInvocation *call, HmError *error) {
    const char *kind = hm_option_text(call, "ids");
    if (kind && strcmp(kind, "ruleset") != 0 && strcmp(kind, "mod") != 0)
        return hm_refuse(error, "--ids takes ruleset or mod, not '%s'", kind) || hm_misuse(call);
    Listing listing = {.packages = json_array()};
    bool ok = hm_library_survey(&call->host->library, list_package, &listing, error) &&
              (!listing.failed || hm_out_of_memory(error)) && print_listing(call, listing.packages, error);
    json_decref(listing.packages);
    return ok;
}

static void print_namesake(void *id, const HmFound *found) {
    if (hm_casecmp(found->id, id) == 0 && found->is_hidden)
        printf("The '%s' in %s is not used, since another has its id.\n", found->id, found->folder);
}

static bool print_left_out(const HmPackage *package, const char *folder, HmError *error) {
    enum { MOST_NAMED = 10 };
    HmPackageSet *whole = hm_library_read_with_tests(package, error);
    if (!whole) return false;
    int count = 0;
    for (int i = 0; i < whole->packages[0].file_count; i++) {
        char path[HM_PATH_BYTES], name[HM_PATH_BYTES];
        const char *file = whole->packages[0].files[i].name;
        if (snprintf(path, sizeof path, "%s/%s", folder, file) >= (int)sizeof path || access(path, F_OK) == 0) continue;
        hm_utf8_copy(name, sizeof name, file);
        if (count < MOST_NAMED) printf("%s%s", count ? ", " : "Left out, as no part of a package: ", name);
        count++;
    }
    if (count > MOST_NAMED) printf(", and %d more", count - MOST_NAMED);
    if (count) putchar('\n');
    hm_package_set_release(whole);
    return true;
}

/* Nothing is installed that does not load. */
static bool install(HmInvocation *call, HmPackageSet *packages, int place, HmError *error) {
    const HmPackage *package = &packages->packages[place];
    HmRules *rules = hm_lua_load(&call->host->lua, packages, error);
    hm_rules_free(rules);
    HmLibrary *library = &call->host->library;
    HmInstalled done;
    if (!rules || !hm_library_install(library, package, place == 0, hm_has_option(call, "force"), &done, error))
        return false;
    printf("Installed %s %s in %s\n", package->id, package->version, done.folder);
    if (done.kept[0]) printf("The one that it replaces is kept in %s\n", done.kept);
    if (!print_left_out(package, done.folder, error) || !hm_library_survey(library, print_namesake, package->id, error))
        return false;
    printf("To play: hexmoot play %s%s%s\n", packages->packages[0].id, place ? " --mod " : "",
           place ? package->id : "");
    return true;
}

static bool run_install(HmInvocation *call, HmError *error) {
    const char *folder = call->operands[0];
    struct stat facts;
    if (stat(folder, &facts) != 0 || !S_ISDIR(facts.st_mode))
        return hm_refuse(error, "'%s' is not a folder (unpack an archive first)", folder);
    int place = 0;
    HmPackageSet *packages =
        hm_library_gather_to_install(&call->host->library, folder, HEXMOOT_DEFAULT_RULES, &place, error);
    bool installed = packages && install(call, packages, place, error);
    hm_package_set_release(packages);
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
    .operands = {"DIR"},
    .summary = "Copy a mod or a ruleset into your own folder",
    .description = "Checks that the package loads, in the sandbox, and copies it to where its id finds\n"
                   "it from anywhere. Stray files are left out, and a link that leads outside is refused.",
    .examples = "hexmoot mods install ~/Downloads/rich",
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
