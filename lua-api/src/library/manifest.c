/* Runs a mod.lua under tight limits, and checks what it returns. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "library/internal.h"
#include "private/package_copy.h"
#include "private/strings.h"
#include "sandbox/sandbox.h"

enum { MANIFEST = 2, LONGEST_TEXT = 1000, LONGEST_LIST = 256 }; /* MANIFEST: the table's index on the stack */

static const HmLuaOptions LIMITS = {.memory_limit = 4 << 20, .time_limit = 0.5};

static const char *const KEYS[] = {"id",      "name",  "version",   "api",    "kind",    "summary", "rulesets",
                                   "depends", "after", "conflicts", "author", "license", "homepage"};

typedef struct {
    lua_State *lua;
    const HmPackage *package;
    HmManifest *manifest;
    HmError *error;
    bool sound;
} Reading;

static bool check_api(const Reading *reading) {
    lua_State *lua = reading->lua;
    if (lua_getfield(lua, MANIFEST, "api") != LUA_TNUMBER)
        return hm_refuse(reading->error,
                         "'api' has to be the number of the script API that it was written for: api = %d",
                         HM_LUA_API_VERSION);
    lua_Number api = lua_tonumber(lua, -1);
    if (api < 1 || api != floor(api))
        return hm_refuse(reading->error, "there is no api %g: they count from 1, and this Hexmoot has api %d", api,
                         HM_LUA_API_VERSION);
    if (api <= HM_LUA_API_VERSION) return true;
    return hm_refuse(reading->error, "it was written for api %g, but this Hexmoot has api %d (update Hexmoot)", api,
                     HM_LUA_API_VERSION);
}

static bool check_key(const char *key, HmError *error) {
    HmHint hint = {.wrong = key};
    for (int i = 0; i < HM_COUNT(KEYS); i++) {
        if (strcmp(key, KEYS[i]) == 0) return true;
        hm_hint_offer(&hint, KEYS[i]);
    }
    hm_refuse(error, "a manifest has no key '%.60s'", key);
    return hm_hint_append(&hint, error);
}

static bool check_keys(const Reading *reading) {
    lua_State *lua = reading->lua;
    lua_Integer count = hm_sandbox_push_keys(lua, MANIFEST);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        if (!check_key(hm_sandbox_to_text(lua, -1, NULL), reading->error)) return false;
        lua_pop(lua, 2);
    }
    return true;
}

/* The string on top of the stack, on one line and without spaces around it. */
static const char *tidy(lua_State *lua, char text[LONGEST_TEXT]) {
    hm_utf8_copy(text, LONGEST_TEXT, lua_tostring(lua, -1));
    size_t length = 0;
    const char *at = text, *word = NULL;
    for (size_t size = 0; (size = hm_next_word(&at, &word)); length += size) {
        if (length > 0) text[length++] = ' ';
        memmove(text + length, word, size);
    }
    text[length] = '\0';
    return text;
}

/* `fallback` is NULL if the key has to be there. */
static bool read_text(const Reading *reading, const char *key, const char *example, const char *fallback, char **text) {
    lua_settop(reading->lua, MANIFEST);
    int type = lua_getfield(reading->lua, MANIFEST, key);
    if (type != LUA_TSTRING && (type != LUA_TNIL || !fallback)) {
        hm_refuse(reading->error, "'%s' %s, such as %s = \"%s\"", key,
                  type == LUA_TNIL ? "is missing: add one" : "has to be text in quotes", key, example);
        return false;
    }
    char tidied[LONGEST_TEXT];
    *text = strdup(type == LUA_TNIL ? fallback : tidy(reading->lua, tidied));
    if (!*text) hm_out_of_memory(reading->error);
    return *text != NULL;
}

static bool read_id(const Reading *reading) {
    char **id = &reading->manifest->id;
    if (!read_text(reading, "id", "my_game", NULL, id)) return false;
    if (!hm_id_is_valid(*id))
        return hm_refuse(reading->error, "the id '%.60s' will not do: use up to %d letters a to z, digits, '_' and '-'",
                         *id, HM_LONGEST_ID);
    for (char *at = *id; *at; at++)
        if (*at >= 'A' && *at <= 'Z') *at += 'a' - 'A';
    return true;
}

static bool read_version(const Reading *reading) {
    char **version = &reading->manifest->version;
    return read_text(reading, "version", "1.0.0", NULL, version) &&
           (hm_version_is_valid(*version) ||
            hm_refuse(reading->error, "the version '%.60s' is not like 1.2, 1.2.3 or 2.0-beta", *version));
}

static bool read_kind(const Reading *reading) {
    char *kind = NULL;
    if (!read_text(reading, "kind", "mod", NULL, &kind)) return false;
    reading->manifest->is_ruleset = hm_casecmp(kind, "ruleset") == 0;
    bool known = reading->manifest->is_ruleset || hm_casecmp(kind, "mod") == 0;
    if (!known) hm_refuse(reading->error, "the kind '%.60s' is neither \"ruleset\" nor \"mod\"", kind);
    free(kind);
    return known;
}

static bool refuse_list(const Reading *reading, const char *key) {
    return hm_refuse(reading->error, "'%s' has to be a list of up to %d packages, such as %s = { \"other >= 1.2\" }",
                     key, LONGEST_LIST, key);
}

/* Adds the value on top of the stack. */
static bool add_requirement(const Reading *reading, const char *key, HmStrings *list) {
    if (lua_type(reading->lua, -1) != LUA_TSTRING) return refuse_list(reading, key);
    char text[LONGEST_TEXT];
    if (!hm_requirement_is_valid(tidy(reading->lua, text)))
        return hm_refuse(reading->error,
                         "'%.80s' in '%s' is not like \"other\", \"other >= 1.2\" or \"other >= 1, < 2\"", text, key);
    if (hm_requirement_names(text, reading->manifest))
        return hm_refuse(reading->error, "%s names itself in '%s'", reading->manifest->id, key);
    return hm_strings_add(list, text) || hm_out_of_memory(reading->error);
}

/* One requirement needs no braces. */
static bool read_requirements(const Reading *reading, const char *key, HmStrings *list) {
    lua_State *lua = reading->lua;
    lua_settop(lua, MANIFEST);
    int type = lua_getfield(lua, MANIFEST, key);
    if (type == LUA_TNIL) return true;
    if (type != LUA_TTABLE) return add_requirement(reading, key, list);
    lua_Integer count = hm_sandbox_push_keys(lua, -1);
    if (count > LONGEST_LIST) return refuse_list(reading, key);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, MANIFEST + 1, i);
        if (!add_requirement(reading, key, list)) return false;
        lua_pop(lua, 1);
    }
    return true;
}

static bool read_relations(const Reading *reading) {
    HmManifest *manifest = reading->manifest;
    if (!read_requirements(reading, "rulesets", &manifest->rulesets) ||
        !read_requirements(reading, "depends", &manifest->depends) ||
        !read_requirements(reading, "after", &manifest->after) ||
        !read_requirements(reading, "conflicts", &manifest->conflicts))
        return false;
    if (manifest->is_ruleset && (manifest->depends.count > 0 || manifest->after.count > 0))
        return hm_refuse(reading->error,
                         "a ruleset loads first, so it cannot have 'depends' or 'after' (is it a mod?)");
    return true;
}

static bool read_table(const Reading *reading) {
    HmManifest *manifest = reading->manifest;
    if (!lua_istable(reading->lua, MANIFEST))
        return hm_refuse(reading->error, "it has to return a table: return { id = \"my_game\", ... }");
    return check_api(reading) && check_keys(reading) && read_id(reading) && read_version(reading) &&
           read_kind(reading) && read_text(reading, "name", "My Game", manifest->id, &manifest->name) &&
           read_text(reading, "summary", "What it is about", "", &manifest->summary) && read_relations(reading);
}

static int run_manifest(lua_State *lua) {
    Reading *reading = lua_touserdata(lua, 1);
    hm_sandbox_run_file(hm_sandbox_of(lua), reading->package, HM_MANIFEST_FILE);
    reading->sound = read_table(reading);
    if (!reading->sound) hm_error_prefix(reading->error, "%s/" HM_MANIFEST_FILE ": ", reading->package->id);
    return 0;
}

static bool read_manifest(const HmPackage *package, HmManifest *manifest, HmError *error) {
    const HmFile *file = hm_package_file(package, HM_MANIFEST_FILE);
    if (!file) return hm_refuse(error, "%s has no " HM_MANIFEST_FILE, package->id);
    manifest->folder = strdup(package->origin);
    if (!manifest->folder) return hm_out_of_memory(error);
    HmSandbox *sandbox = hm_sandbox_new(&LIMITS, NULL, error);
    if (!sandbox) return false;

    /* A manifest is also read before the other files are, so it never gets to require them. */
    HmPackage alone = {.id = package->id, .files = (HmFile *)file, .file_count = 1};
    Reading reading = {hm_sandbox_lua(sandbox), &alone, manifest, error, false};
    bool ran = hm_sandbox_protect(sandbox, run_manifest, &reading, error);
    hm_sandbox_free(sandbox);
    if (!ran && !error->detail[0]) hm_error_prefix(error, "%s/" HM_MANIFEST_FILE ": ", package->id);
    return ran && reading.sound;
}

bool hm_manifest_read(const HmPackage *package, HmManifest *manifest, HmError *error) {
    *manifest = (HmManifest){0};
    if (read_manifest(package, manifest, error)) return true;
    hm_manifest_free(manifest);
    return false;
}

static void swap(char **a, char **b) {
    char *first = *a;
    *a = *b;
    *b = first;
}

bool hm_package_take_name(HmPackage *whole, HmError *error) {
    HmManifest manifest;
    if (!hm_manifest_read(whole, &manifest, error)) return false;
    swap(&whole->id, &manifest.id);
    swap(&whole->version, &manifest.version);
    hm_manifest_free(&manifest);
    return true;
}

void hm_manifest_free(HmManifest *manifest) {
    free(manifest->id);
    free(manifest->name);
    free(manifest->version);
    free(manifest->summary);
    free(manifest->folder);
    hm_strings_free(&manifest->rulesets);
    hm_strings_free(&manifest->depends);
    hm_strings_free(&manifest->after);
    hm_strings_free(&manifest->conflicts);
    *manifest = (HmManifest){0};
}
