/* Playing Lua rules from a test. */
#include "support/play.h"

#include <stdlib.h>

#include "hexmoot/library.h"
#include "hexmoot/view.h"

enum { MOST_KEPT = 256 };

/* Held here so that a leak check finds them reachable. */
static void *volatile kept[MOST_KEPT];
static int kept_count;
static HmArena strings;

static void *keep(void *made) {
    ck_assert_int_lt(kept_count, MOST_KEPT);
    if (made) kept[kept_count++] = made;
    return made;
}

static const char *keep_text(HmText *text, char from, char to) {
    char *copy = hm_arena_copy_string(&strings, hm_text_string(text));
    for (char *at = copy; (at = strchr(at, from));) *at++ = to;
    hm_text_free(text);
    return copy;
}

void test_add_package(HmPackageSet *set, const char *id, const char *manifest, const char *source) {
    HmPackage *package = hm_package_set_add(set, id, "1.0.0", "");
    ASSERT_OK(hm_package_add_file(package, "mod.lua", manifest, strlen(manifest), &test_error));
    ASSERT_OK(hm_package_add_file(package, "init.lua", source, strlen(source), &test_error));
}

static HmRules *load(HmPackageSet *set) {
    HmRules *rules = hm_lua_load(NULL, set, &test_error);
    hm_package_set_release(set);
    return keep(rules);
}

HmRules *test_load(const char *source, const char *mod_source) {
    HmPackageSet *set = hm_package_set_new();
    test_add_package(set, "test", "return {}", source);
    if (mod_source) test_add_package(set, "extra", "return {}", mod_source);
    return load(set);
}

static HmPackageSet *gather_bundled(const char *ruleset, const char *mod) {
    HmLibrary library;
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    unsetenv("HEXMOOT_PATH");
    ASSERT_OK(hm_library_open(&library, TEST_SOURCE_DIR, &test_error));
    HmPackageSet *set = hm_library_gather(&library, ruleset, &mod, mod != NULL, &test_error);
    hm_library_close(&library);
    ASSERT_OK(set);
    return set;
}

HmRules *test_load_bundled(const char *ruleset, const char *mod) { return load(gather_bundled(ruleset, mod)); }

HmRules *test_load_modded(const char *ruleset, const char *mod_source) {
    HmPackageSet *set = gather_bundled(ruleset, NULL);
    test_add_package(set, "extra", "return {}", mod_source);
    return load(set);
}

static json_t *parse(const char *source) {
    if (!source) return NULL;
    HmText text = {0};
    hm_text_add(&text, source);
    json_t *json = json_loads(keep_text(&text, '\'', '"'), 0, NULL);
    ck_assert_msg(json, "not JSON: %s", source);
    return json;
}

HmGame *test_start(HmRules *rules, int players, const char *settings, const char *position) {
    ASSERT_OK(rules);
    HmSetup setup = {.players = players, .seed = 1, .settings = parse(settings), .position = parse(position)};
    HmGame *game = hm_game_start(rules, &setup, keep(calloc(1, sizeof(HmLog))), &test_error);
    json_decref(setup.settings);
    json_decref(setup.position);
    return keep(game);
}

HmGame *test_play(const char *source) {
    HmGame *game = test_start(test_load(source, NULL), 2, NULL, NULL);
    ASSERT_OK(game);
    return game;
}

bool test_order(HmGame *game, int seat, const char *text) {
    HmOrder order;
    return hm_game_parse(game, seat, text, &order, &test_error) && hm_game_submit(game, &order, &test_error);
}

bool test_end(HmGame *game, int seat) { return hm_game_end(game, seat, &test_error); }

bool test_undo(HmGame *game, int seat) { return hm_game_undo(game, seat, 0, &test_error); }

const char *test_legal(HmGame *game, int seat, const char *prefix) {
    HmText words = {0};
    bool complete;
    ASSERT_OK(hm_legal_words(game, seat, prefix, &words, &complete, &test_error));
    if (complete)
        hm_text_add(&words, ".");
    else if (words.length)
        words.chars[--words.length] = '\0';
    return keep_text(&words, '\n', ' ');
}

const char *test_state(HmGame *game, int viewer, const char *path) {
    HmState *view = hm_view_new(hm_game_state(game), viewer, &test_error);
    ASSERT_OK(view);
    json_t *whole = hm_state_to_json(view, &test_error);
    const json_t *part = whole;
    char *rest = hm_arena_copy_string(&strings, path);
    for (const char *key; (key = strsep(&rest, "."));)
        part = json_is_array(part) ? json_array_get(part, strtoul(key, NULL, 10)) : json_object_get(part, key);
    char *dumped = json_dumps(part, JSON_COMPACT | JSON_ENCODE_ANY | JSON_SORT_KEYS);
    HmText text = {0};
    hm_text_add(&text, dumped ? dumped : "absent");
    free(dumped);
    json_decref(whole);
    hm_state_free(view);
    return keep_text(&text, '"', '\'');
}

const char *test_heard(HmGame *game, int viewer) {
    const HmLog *log = hm_game_state(game)->log;
    HmText text = {0};
    for (int i = 0; i < log->count; i++)
        if (hm_event_reaches(&log->events[i], viewer) && *log->events[i].text)
            hm_text_format(&text, "%s%s", text.length ? "|" : "", log->events[i].text);
    return keep_text(&text, '\n', ' ');
}

uint64_t test_hash(const HmGame *game) { return hm_state_hash(hm_game_state(game)); }
