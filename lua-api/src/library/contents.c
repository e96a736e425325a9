/* Decides which files belong to a package. People keep orders, reports and links in a mod's folder, so a file stays
 * out unless the engine could read it: as a script, a guide, a picture, a sound, a map or a tileset. Scripts can name a
 * picture or a map anything, and can work the name out, so those are known by their contents and by the scripts'
 * strings. */
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "library/internal.h"
#include "library/mentions.h"
#include "platform/folder.h"
#include "private/package_sharing.h"
#include "private/strings.h"
#include "private/training.h"

typedef enum { STRAY, SPARE, NEEDED } Use; /* a spare file is the author's, but no game of this set reads it */

static const char *const ALWAYS_NEEDED[] = {"*.lua",         "guide.md",    "*.tsx",         "*.tsj",      "*.tx",
                                            "*.tj",          "licen[cs]e*", "*/licen[cs]e*", "copying*",   "*/copying*",
                                            "notice",        "notice.*",    "credits*",      "*/credits*", "authors*",
                                            HM_WEIGHTS_FILE, NULL};
static const char *const DOCUMENTS[] = {"readme*", "changelog*", "*.tiled-project", NULL};
static const char *const OWN_ENDINGS[] = {"*.svg", "*.png", "*.map", "*.tmx", "*.tmj", "*.wav", NULL};
static const char *const COMMON_ENDINGS[] = {"*.txt", "*.json", "*.xml", "*.md", "*.html", NULL};
static const char *const WRITTEN_BY_POST[] = {"private/player-[0-9]*", "*/private/player-[0-9]*",
                                              "public/map.[ps][nv]g", "*/public/map.[ps][nv]g", NULL};

static bool matches(const char *name, const char *const *patterns) {
    for (; *patterns; patterns++)
        if (hm_fs_name_matches(*patterns, name)) return true;
    return false;
}

typedef enum { OTHER, PICTURE_OR_MAP, TILESET, SAVED_STATE, DRAWN_GAME } Content;

static bool has_grid_heading(const char *text) {
    for (const char *line = text; line; line = strchr(line + 1, '\n')) {
        const char *rest = line, *word = "";
        size_t length = hm_next_word(&rest, &word);
        if (!length) return false;
        line = word;
        if (hm_ncasecmp(word, "grid", 4) == 0 && word[strcspn(word, ":\n")] == ':') return true;
    }
    return false;
}

static Content content_of_json(const char *text) {
    if (strstr(text, "\"to_act\"") && strstr(text, "\"cells\"")) return SAVED_STATE;
    for (const char *const *key =
             (const char *const[]){"\"layers\"", "\"board\"", "\"cells\"", "\"sides\"", "\"units\"", NULL};
         *key; key++)
        if (strstr(text, *key)) return PICTURE_OR_MAP;
    return strstr(text, "\"tilewidth\"") || strstr(text, "\"template\"") ? TILESET : OTHER;
}

static bool is_drawn_game(const char *text) {
    static const char *const PARTS[] = {"<svg xmlns=", " xmlns:xlink=", " viewBox=\"0 0 ",
                                        "\" font-family=\"Inter, sans-serif\">\n"};
    if (strncmp(text, PARTS[0], strlen(PARTS[0])) != 0) return false;
    for (int i = 1; text && i < HM_COUNT(PARTS); i++) text = strstr(text + strlen(PARTS[i - 1]), PARTS[i]);
    return text != NULL;
}

static Content content_of_xml(const char *text) {
    if (is_drawn_game(text)) return DRAWN_GAME;
    if (strstr(text, "<svg") || strstr(text, "<map")) return PICTURE_OR_MAP;
    return strstr(text, "<tileset") || strstr(text, "<template") ? TILESET : OTHER;
}

/* `text` is room to decode the file in. */
static Content content_of(const HmFile *file, HmText *text) {
    if (strncmp(file->bytes, "\x89PNG", 4) == 0) return PICTURE_OR_MAP;
    hm_text_clear(text);
    hm_utf8_from_file(text, file->bytes, file->size);
    const char *rest = hm_text_string(text), *start = "";
    hm_next_word(&rest, &start);
    if (*start == '{') return content_of_json(start);
    if (*start == '<') return content_of_xml(start);
    return has_grid_heading(start) ? PICTURE_OR_MAP : OTHER;
}

typedef struct {
    HmMentions mentions;
    HmText text;
    bool failed; /* memory ran out */
} Judge;

static Use use_of(Judge *judge, const HmFile *file) {
    const char *name = file->name;
    bool is_named = hm_mentions_name(&judge->mentions, name);
    if (matches(name, ALWAYS_NEEDED) || (is_named && strpbrk(name, "./"))) return NEEDED;
    Content content = content_of(file, &judge->text);
    judge->failed |= judge->text.failed;
    if (content == TILESET || (is_named && content != OTHER)) return NEEDED;
    if (content == DRAWN_GAME || matches(name, WRITTEN_BY_POST)) return STRAY;
    bool has_own_ending = matches(name, OWN_ENDINGS);
    if (content == OTHER && !has_own_ending) return matches(name, DOCUMENTS) ? SPARE : STRAY;
    if (hm_mentions_could_build(&judge->mentions, name)) return NEEDED;
    if (content == SAVED_STATE) return STRAY;
    /* An unusual ending, or none, may be any part of a name that is worked out. */
    return has_own_ending || matches(name, COMMON_ENDINGS) ? SPARE : NEEDED;
}

static void drop_from(Judge *judge, HmPackage *package, Use least) {
    int kept = 0;
    for (int i = 0; i < package->file_count; i++) {
        HmFile file = package->files[i];
        if (use_of(judge, &file) >= least) {
            package->files[kept++] = file;
            continue;
        }
        free(file.name);
        free(file.bytes);
    }
    package->file_count = kept;
}

static bool drop_below(HmPackageSet *set, Use least, HmError *error) {
    Judge judge = {0};
    bool ok = hm_mentions_find(&judge.mentions, set);
    for (int i = 0; ok && i < set->count; i++) drop_from(&judge, &set->packages[i], least);
    ok = ok && !judge.failed;
    hm_mentions_free(&judge.mentions);
    hm_text_free(&judge.text);
    return ok || hm_out_of_memory(error);
}

bool hm_contents_keep_needed(HmPackageSet *set, HmError *error) { return drop_below(set, NEEDED, error); }

void hm_package_set_explain_absence(const HmPackageSet *set, const char *name, HmError *error) {
    HmMentions mentions;
    const char *why = hm_folder_why_unread(name);
    if (hm_mentions_find(&mentions, set) && !why && (matches(name, OWN_ENDINGS) || matches(name, COMMON_ENDINGS))) {
        if (matches(name, WRITTEN_BY_POST))
            why = "'hexmoot post' writes files of that name: rename it";
        else if (!hm_mentions_could_build(&mentions, name))
            why = "no script seems to use it: write its whole name, or its ending, in one string";
    }
    hm_mentions_free(&mentions);
    if (why) hm_error_append(error, ". If it is in the folder, it was left out because %s", why);
}

static bool add_copy(HmPackageSet *set, const HmPackage *package, HmError *error) {
    HmPackage *copy = hm_package_set_add(set, package->id, package->version, "");
    if (!copy) return hm_out_of_memory(error);
    for (const HmFile *file = package->files; file < package->files + package->file_count; file++)
        if (!hm_package_add_file(copy, file->name, file->bytes, file->size, error)) return false;
    return true;
}

HmPackageSet *hm_package_set_to_share(const HmPackageSet *set, HmError *error) {
    HmPackageSet *copy = hm_package_set_new();
    bool ok = copy || hm_out_of_memory(error);
    for (int i = 0; ok && i < set->count; i++) ok = add_copy(copy, &set->packages[i], error);
    if (ok && hm_contents_keep_needed(copy, error)) return copy;
    hm_package_set_release(copy);
    return NULL;
}

HmPackageSet *hm_package_to_copy(const HmPackage *whole, HmError *error) {
    HmPackageSet *copy = hm_package_set_new();
    if (copy ? add_copy(copy, whole, error) && drop_below(copy, SPARE, error) : hm_out_of_memory(error)) return copy;
    hm_package_set_release(copy);
    return NULL;
}
