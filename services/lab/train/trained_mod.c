/* The first line of a trained mod's manifest says that a training wrote it, and has a checksum of the rest, by which an
 * edit shows. The curve depends on timing, so it is kept apart from the weights, in a file that no game reads. */
#include "lab/train/trained_mod.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/files.h"
#include "hexmoot/json.h"
#include "hexmoot/utf8.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "private/json_read.h"
#include "private/output.h"
#include "private/strings.h"
#include "private/training.h"
#include "text/package_id.h"

#define MANIFEST_FILE "mod.lua"
#define CURVE_FILE ".hexmoot/curve.json"
#define MARK "-- Written by 'hexmoot train'"

enum { LARGEST_FILE = 64 << 20 };

static const char INIT_SCRIPT[] =
    "-- Bots play by weights.json. These lines take away the rules' own help for bots,\n"
    "-- which would be used in its place or beside it. Delete a line to keep that help.\n"
    "local rules = hm.rules\n"
    "\n"
    "if rules.hook.has(\"score\") then rules.hook.remove(\"score\") end -- judges positions\n"
    "if rules.hook.has(\"suggest\") then rules.hook.remove(\"suggest\") end -- proposes orders\n"
    "rules.bots { effort = 100 } -- how much they search, in per cent\n";

/* Far too long a path is cut short, and is then refused by the system. */
typedef struct {
    char text[PATH_MAX + 64];
} Path;

static Path path_in(const char *folder, const char *name) {
    Path path;
    size_t length = strlen(folder);
    snprintf(path.text, sizeof path.text, "%s%s%s", folder, length && folder[length - 1] == '/' ? "" : "/", name);
    return path;
}

static bool read_file(const char *path, HmText *text, HmError *error) {
    HmFileHandle file = {0};
    char chunk[1 << 14];
    bool ok = hm_fs_open(&file, path, HM_ACCESS_READ);
    for (size_t got = sizeof chunk; ok && got == sizeof chunk && !text->failed && text->length <= LARGEST_FILE;) {
        ok = hm_fs_read(&file, text->length, chunk, sizeof chunk, &got);
        if (ok) hm_text_append(text, chunk, got);
    }
    if (!ok) hm_refuse(error, "cannot read %s: %s", path, strerror(errno));
    hm_fs_close(&file);
    if (text->length > LARGEST_FILE) return hm_refuse(error, "%s is past the limit of 64 MiB", path);
    return ok && (!text->failed || hm_out_of_memory(error));
}

static bool find_by_id(const HmLibrary *library, const char *id, HmText *path, HmError *error) {
    HmManifests manifests = {0};
    HmHint hint = {.wrong = id};
    if (!hm_library_list(library, &manifests, error)) return false;
    for (const HmManifest *found = manifests.items; found < manifests.items + manifests.count; found++) {
        Path weights = path_in(found->folder, HM_WEIGHTS_FILE);
        if (hm_casecmp(found->id, id) == 0) hm_text_add(path, weights.text);
        if (hm_fs_exists(weights.text)) hm_hint_offer(&hint, found->id);
    }
    hm_manifests_free(&manifests);
    if (path->length) return true;
    hm_refuse(error, "there is no file, folder or package '%.200s' to go on from", id);
    return hm_hint_append(&hint, error);
}

/* A curve that is missing or damaged is no loss worth stopping for. */
static void read_curve(HmEarlierWeights *earlier) {
    const char *weights = hm_text_string(&earlier->path), *slash = strrchr(weights, '/');
    const char *name = slash ? slash + 1 : weights;
    HmText path = {0}, bytes = {0};
    HmError ignored;
    json_error_t problem;
    hm_text_format(&path, "%.*s" CURVE_FILE, (int)(name - weights), weights);
    if (strcmp(name, HM_WEIGHTS_FILE) == 0 && read_file(hm_text_string(&path), &bytes, &ignored)) {
        json_t *points = hm_json_parse(hm_text_string(&bytes), bytes.length, 0, &problem);
        hm_curve_read(&earlier->curve, points);
        json_decref(points);
    }
    hm_text_free(&path);
    hm_text_free(&bytes);
}

bool hm_earlier_weights_read(const HmLibrary *library, const char *name, HmEarlierWeights *earlier, HmError *error) {
    if (hm_fs_exists(name))
        hm_text_add(&earlier->path, hm_fs_is_folder(name) ? path_in(name, HM_WEIGHTS_FILE).text : name);
    else if (!find_by_id(library, name, &earlier->path, error))
        return false;
    if (earlier->path.failed) return hm_out_of_memory(error);
    if (!hm_fs_exists(earlier->path.chars))
        return hm_refuse(error, "%.200s has no " HM_WEIGHTS_FILE " to go on from: start from nothing", name);
    read_curve(earlier);
    return read_file(earlier->path.chars, &earlier->bytes, error);
}

void hm_earlier_weights_free(HmEarlierWeights *earlier) {
    hm_text_free(&earlier->path);
    hm_text_free(&earlier->bytes);
}

static void add_marked(HmText *text, const char *body) {
    uint64_t checksum = 0;
    for (const char *at = body; *at; at++) checksum = hm_siphash(checksum, 0, (unsigned char)*at);
    hm_text_format(text, MARK " (%08x), which needs this line in order to write here again.\n%s", (unsigned)checksum,
                   body);
}

typedef enum { FOREIGN, EDITED, AS_WRITTEN } Manifest;

static Manifest manifest_in(const char *folder) {
    HmText bytes = {0}, text = {0}, unedited = {0};
    HmError ignored;
    if (read_file(path_in(folder, MANIFEST_FILE).text, &bytes, &ignored))
        hm_utf8_from_file(&text, bytes.chars, bytes.length);
    const char *found = hm_text_string(&text), *line_end = strchr(found, '\n');
    add_marked(&unedited, line_end ? line_end + 1 : "");
    Manifest manifest = !strstr(found, MARK)                            ? FOREIGN
                        : strcmp(found, hm_text_string(&unedited)) == 0 ? AS_WRITTEN
                                                                        : EDITED;
    hm_text_free(&bytes);
    hm_text_free(&text);
    hm_text_free(&unedited);
    return manifest;
}

static bool is_hidden(void *unused, const char *name) {
    (void)unused;
    return name[0] == '.';
}

static bool check_ownership(const char *folder, HmError *error) {
    if (!hm_fs_name_is_taken(folder) || manifest_in(folder) != FOREIGN || hm_fs_list(folder, is_hidden, NULL))
        return true;
    return hm_refuse(error, "%s is there already, and no training wrote it: name a new or empty folder", folder);
}

/* Looks at the nearest folder that exists. */
static bool check_writable(const char *folder, HmError *error) {
    Path path = path_in(folder, "");
    char *below_root = path.text + hm_fs_root_length(path.text);
    for (char *slash; *below_root && !hm_fs_name_is_taken(path.text);)
        *((slash = strrchr(below_root, '/')) ? slash : below_root) = '\0';
    const char *nearest = path.text[0] ? path.text : ".";
    errno = ENOTDIR;
    return (hm_fs_is_folder(nearest) && hm_fs_may_write(nearest)) || hm_cannot_write(folder, error);
}

static bool is_same_file(const char *first, const char *second) {
    HmFileFacts a, b;
    return hm_fs_facts(first, &a) && hm_fs_facts(second, &b) && hm_fs_is_same(&a, &b);
}

/* The mod may be among those that it is trained with. */
static bool is_itself(const HmTrainedMod *mod, const HmPackage *package) {
    return is_same_file(package->origin, mod->folder);
}

/* A manifest that is kept has to suit the rules, or all the work would be for a mod that does not load. */
static bool read_edited_id(HmTrainedMod *mod, HmError *error) {
    const HmPackageSet *packages = mod->packages;
    const char **mods = calloc((size_t)packages->count, sizeof *mods);
    if (!mods) return hm_out_of_memory(error);
    Path folder = path_in(mod->folder, "");
    for (int i = 0; i < packages->count; i++) mods[i] = i > 0 ? packages->packages[i].origin : folder.text;
    HmPackageSet *set = hm_library_gather(mod->library, packages->packages->origin, mods, packages->count, error);
    free(mods);
    if (!set) return hm_error_prefix(error, "%s" MANIFEST_FILE " has been edited, so it is kept, but ", folder.text);
    for (const HmPackage *package = set->packages; package < set->packages + set->count; package++)
        if (is_itself(mod, package)) hm_utf8_copy(mod->id, sizeof mod->id, package->id);
    hm_package_set_release(set);
    return true;
}

bool hm_trained_mod_open(HmTrainedMod *mod, HmError *error) {
    Path weights = path_in(mod->folder, HM_WEIGHTS_FILE);
    if (!mod->folder[0]) return hm_refuse(error, "the mod's folder needs a name");
    mod->displaces_weights =
        hm_fs_exists(weights.text) && !is_same_file(weights.text, hm_text_string(&mod->earlier->path));
    return check_ownership(mod->folder, error) && check_writable(mod->folder, error) &&
           (manifest_in(mod->folder) != EDITED || read_edited_id(mod, error));
}

static bool id_is_taken(const HmTrainedMod *mod) {
    for (const HmPackage *package = mod->packages->packages; package < mod->packages->packages + mod->packages->count;
         package++)
        if (hm_casecmp(package->id, mod->id) == 0 && !is_itself(mod, package)) return true;
    return false;
}

static bool choose_id(HmTrainedMod *mod, HmError *error) {
    char real[PATH_MAX];
    if (!hm_fs_real_path(mod->folder, real)) return hm_cannot_write(mod->folder, error);
    int length = hm_package_id_from_path(real, mod->id);
    for (int number = 2; id_is_taken(mod); number++)
        snprintf(mod->id + length, sizeof mod->id - (size_t)length, "-%d", number);
    return true;
}

static void write_manifest(const HmTrainedMod *mod, HmText *text) {
    const HmPackage *packages = mod->packages->packages;
    HmText body = {0}, after = {0};
    for (int i = 1; i < mod->packages->count; i++)
        if (!is_itself(mod, &packages[i])) hm_text_format(&after, "%s\"%s\"", after.length ? ", " : "", packages[i].id);
    hm_text_format(&body,
                   "return {\n  id = \"%s\", name = \"Trained bots (%s)\", version = \"1.0.0\", api = 1,\n"
                   "  kind = \"mod\",\n  summary = \"Bots play as they have learnt to in games against themselves.\",\n"
                   "  rulesets = { \"%s\" },\n",
                   mod->id, mod->id, packages->id);
    if (after.length) hm_text_format(&body, "  after = { %s },\n", after.chars);
    hm_text_add(&body, "}\n");
    add_marked(text, hm_text_string(&body));
    text->failed |= body.failed || after.failed;
    hm_text_free(&body);
    hm_text_free(&after);
}

/* Frees the text. */
static bool stage(HmOutputs *files, const HmTrainedMod *mod, const char *name, HmText *text, HmError *error) {
    Path path = path_in(mod->folder, name);
    bool ok = (!text->failed || hm_out_of_memory(error)) && hm_make_folders_above(path.text, error) &&
              hm_outputs_add(files, path.text, text->chars, text->length, (HmOutputOptions){0}, error);
    hm_text_free(text);
    return ok;
}

static bool stage_json(HmOutputs *files, const HmTrainedMod *mod, const char *name, const json_t *json,
                       HmError *error) {
    HmText text = {0};
    hm_text_add_json(&text, json, JSON_INDENT(1));
    hm_text_add(&text, "\n");
    return stage(files, mod, name, &text, error);
}

/* The manifest goes first, so that the folder is known for a trained mod's however early the program is killed. */
static bool stage_scripts(HmOutputs *files, HmTrainedMod *mod, HmError *error) {
    HmText text = {0};
    if (manifest_in(mod->folder) != EDITED) {
        if (!choose_id(mod, error)) return false;
        write_manifest(mod, &text);
        if (!stage(files, mod, MANIFEST_FILE, &text, error)) return false;
    }
    if (hm_fs_name_is_taken(path_in(mod->folder, "init.lua").text)) return true;
    text = (HmText){0};
    hm_text_add(&text, INIT_SCRIPT);
    return stage(files, mod, "init.lua", &text, error);
}

/* They may be hours of work. No game reads a file of this ending. */
static bool keep_old_weights(HmTrainedMod *mod, HmError *error) {
    HmText bytes = {0};
    Path copy;
    int number = 0;
    do {
        char name[32];
        snprintf(name, sizeof name, "weights-%d.json.bak", ++number);
        copy = path_in(mod->folder, name);
    } while (hm_fs_name_is_taken(copy.text));
    bool ok =
        read_file(path_in(mod->folder, HM_WEIGHTS_FILE).text, &bytes, error) &&
        hm_output_write(copy.text, hm_text_string(&bytes), bytes.length, (HmOutputOptions){.is_new = true}, error);
    hm_text_free(&bytes);
    if (ok) hm_utf8_copy(mod->kept, sizeof mod->kept, copy.text);
    mod->displaces_weights = !ok;
    return ok;
}

/* So that `check` and `test` find a ruleset that has no place in the library. Without the link, they ask for it. */
static void link_to_ruleset(const HmTrainedMod *mod) {
    const HmPackage *ruleset = mod->packages->packages;
    HmText found = {0};
    HmError ignored;
    if (hm_fs_is_folder(ruleset->origin) && !find_by_id(mod->library, ruleset->id, &found, &ignored))
        hm_fs_replace_link(ruleset->origin, path_in(mod->folder, HM_RULESET_LINK).text);
    hm_text_free(&found);
}

bool hm_trained_mod_save(HmTrainedMod *mod, const json_t *weights, const HmCurve *curve, HmError *error) {
    HmOutputs files = {0};
    json_t *points = hm_curve_to_json(curve);
    bool ok = check_ownership(mod->folder, error) && hm_make_folders_above(path_in(mod->folder, "").text, error) &&
              stage_scripts(&files, mod, error) && stage_json(&files, mod, HM_WEIGHTS_FILE, weights, error) &&
              stage_json(&files, mod, CURVE_FILE, points, error) &&
              (!mod->displaces_weights || keep_old_weights(mod, error));
    json_decref(points);
    if (!hm_outputs_finish(&files, ok, error)) return false;
    link_to_ruleset(mod);
    return true;
}
