/* Runs the files that declare starts, and copies out what the prelude has made of them. */
#include <stdlib.h>
#include <string.h>

#include "prelude/prelude.h"
#include "private/strings.h"
#include "rules/rules.h"
#include "starts/module.h"

const char *const hm_start_sort_names[HM_START_SORTS] = {"preset", "lesson", "challenge", "scenario"};

static const char *const FILES[HM_START_SORTS] = {"starts/presets.lua", "starts/lessons.lua", "starts/challenges.lua",
                                                  "starts/campaigns.lua"};

typedef struct {
    HmStarts *starts;
    int sorts;
} Loading;

/* Each reads a member of the table on top of the stack. */
static const char *text_at(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    return hm_keep_string(lua);
}

static int number_at(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    int number = (int)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return number;
}

static bool holds(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    bool is_true = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return is_true;
}

/* Pops a list. `read` gets each item on top of the stack, and pops it. */
static void *read_list(lua_State *lua, size_t size, void (*read)(lua_State *lua, void *item), int *count) {
    *count = (int)lua_rawlen(lua, -1);
    char *items = hm_take_for_good(lua, (size_t)*count + 1, size);
    for (int i = 0; i < *count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        read(lua, items + (size_t)i * size);
    }
    lua_pop(lua, 1);
    return items;
}

static void read_word(lua_State *lua, void *word) { *(const char **)word = hm_keep_string(lua); }

static void read_words(lua_State *lua, void *item) {
    HmWords *words = item;
    words->items = read_list(lua, sizeof(const char *), read_word, &words->count);
}

static void words_at(lua_State *lua, const char *key, HmWords *words) {
    lua_getfield(lua, -1, key);
    read_words(lua, words);
}

static void read_step(lua_State *lua, void *item) {
    HmLessonStep *step = item;
    step->text = text_at(lua, "text");
    step->nudge = text_at(lua, "nudge");
    step->lights_orders = holds(lua, "lights_orders");
    step->has_condition = holds(lua, "done");
    words_at(lua, "orders", &step->orders);
    words_at(lua, "hexes", &step->hexes);
    lua_pop(lua, 1);
}

/* The prelude gives a script as -1. */
static void read_seats(lua_State *lua, HmStart *start) {
    lua_getfield(lua, -1, "kinds");
    start->names_seats = lua_rawlen(lua, -1) > 0;
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++, lua_pop(lua, 1)) {
        int unnamed = seat == 1                                                ? HM_HUMAN
                      : start->sort == HM_PRESET || start->sort == HM_SCENARIO ? HM_BOT_NORMAL
                                                                               : -1;
        int kind = lua_rawgeti(lua, -1, seat) == LUA_TNIL ? unnamed : (int)lua_tointeger(lua, -1);
        start->kinds[seat - 1] = kind < 0 ? HM_BOT_EASY : (HmPlayerKind)kind;
        if (kind < 0) start->scripted |= hm_seat_bit(seat);
    }
    lua_pop(lua, 1);
}

static void read_scenario(lua_State *lua, HmStart *start) {
    start->campaign = text_at(lua, "campaign");
    start->number = number_at(lua, "number");
    start->of = number_at(lua, "of");
    start->epilogue = text_at(lua, "epilogue");
    words_at(lua, "arrive", &start->arrive);
    lua_getfield(lua, -1, "carry");
    start->carry.takes_units = holds(lua, "units");
    words_at(lua, "units", &start->carry.units);
    words_at(lua, "player", &start->carry.player);
    words_at(lua, "game", &start->carry.game);
    lua_pop(lua, 1);
}

static void read_start(lua_State *lua, void *item) {
    HmStart *start = item;
    const char *sort = text_at(lua, "sort");
    while (start->sort < HM_SCENARIO && strcmp(sort, hm_start_sort_names[start->sort]) != 0) start->sort++;
    start->package = text_at(lua, "package");
    start->id = text_at(lua, "id");
    start->name = text_at(lua, "name");
    start->text = text_at(lua, "text");
    start->where = text_at(lua, "where");
    start->goal = text_at(lua, "goal");
    start->seat = number_at(lua, "seat");
    start->turns = number_at(lua, "turns");
    start->has_condition = holds(lua, "done");
    words_at(lua, "mods", &start->mods);
    read_seats(lua, start);
    if (start->sort == HM_SCENARIO) read_scenario(lua, start);
    lua_getfield(lua, -1, "steps");
    start->steps = read_list(lua, sizeof *start->steps, read_step, &start->step_count);
    lua_getfield(lua, -1, "solution");
    start->solution = read_list(lua, sizeof *start->solution, read_words, &start->solution_turns);
    lua_pop(lua, 1);
}

static void open_module(lua_State *lua, HmStarts *starts) {
    lua_newtable(lua);
    lua_pushcfunction(lua, hm_prelude_hint);
    lua_setfield(lua, -2, "hint");
    lua_pushlightuserdata(lua, starts);
    lua_pushcclosure(lua, hm_starts_lay_map, 1);
    lua_setfield(lua, -2, "lay_map");
    lua_newtable(lua);
    for (int i = 0; i < starts->rules->order_count; i++) {
        lua_pushstring(lua, starts->rules->orders[i].name);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, "ORDERS");
    lua_pushinteger(lua, starts->rules->min_players);
    lua_setfield(lua, -2, "FEWEST");
    hm_prelude_run(lua, "starts");
    starts->module = luaL_ref(lua, LUA_REGISTRYINDEX);
}

bool hm_package_has_starts(const HmPackage *package) {
    for (int sort = 0; sort < HM_START_SORTS; sort++)
        if (hm_package_file(package, FILES[sort])) return true;
    return false;
}

static const HmFile *file_of(const HmPackageSet *set, const HmPackage *package, int sorts, int sort) {
    bool is_wanted = (sorts >> sort & 1) && (sort == HM_PRESET || package == &set->packages[set->count - 1]);
    return is_wanted ? hm_package_file(package, FILES[sort]) : NULL;
}

static void add_files(lua_State *lua, const Loading *loading, const HmPackage *package) {
    for (int sort = 0; sort < HM_START_SORTS; sort++) {
        const HmFile *file = file_of(loading->starts->packages, package, loading->sorts, sort);
        if (!file) continue;
        hm_starts_push(lua, loading->starts, "add");
        lua_pushstring(lua, hm_start_sort_names[sort]);
        lua_pushstring(lua, package->id);
        lua_pushfstring(lua, "%s/%s", package->id, file->name);
        lua_pushlstring(lua, file->bytes, file->size);
        hm_sandbox_run_file(hm_sandbox_of(lua), package, file->name);
        lua_call(lua, 5, 0);
    }
}

static int read_files(lua_State *lua) {
    const Loading *loading = lua_touserdata(lua, 1);
    HmStarts *starts = loading->starts;
    open_module(lua, starts);
    for (int i = 0; i < starts->packages->count; i++) add_files(lua, loading, &starts->packages->packages[i]);
    hm_starts_push(lua, starts, "all");
    starts->items = read_list(lua, sizeof *starts->items, read_start, &starts->count);
    return 0;
}

static bool declares_any(const HmPackageSet *packages, int sorts) {
    for (int i = 0; i < packages->count; i++)
        for (int sort = 0; sort < HM_START_SORTS; sort++)
            if (file_of(packages, &packages->packages[i], sorts, sort)) return true;
    return false;
}

HmStarts *hm_starts_load(const HmLuaOptions *options, HmPackageSet *packages, int sorts, HmError *error) {
    HmStarts *starts = malloc(sizeof *starts);
    if (!starts) {
        hm_out_of_memory(error);
        return NULL;
    }
    *starts = (HmStarts){.packages = hm_package_set_retain(packages), .references = 1};
    if (!declares_any(packages, sorts)) return starts;
    HmLuaOptions silent = {.memory_limit = options->memory_limit, .time_limit = options->time_limit};
    starts->rules = hm_lua_load(&silent, packages, error);
    if (starts->rules && hm_starts_run(starts, read_files, &(Loading){starts, sorts}, error)) return starts;
    hm_starts_free(starts);
    return NULL;
}

HmStarts *hm_starts_retain(HmStarts *starts) {
    starts->references++;
    return starts;
}

void hm_starts_free(HmStarts *starts) {
    if (!starts || --starts->references > 0) return;
    json_decref(starts->json);
    hm_rules_free(starts->rules);
    hm_package_set_release(starts->packages);
    free(starts);
}

const HmStart *hm_starts_find(const HmStarts *starts, const char *package, const char *id, HmError *error) {
    for (int i = starts->count - 1; i >= 0; i--) {
        const HmStart *start = &starts->items[i];
        if (hm_casecmp(start->id, id) == 0 && (!package || strcmp(start->package, package) == 0)) return start;
    }
    HmHint hint = {.wrong = id};
    for (int i = 0; i < starts->count; i++) hm_hint_offer(&hint, starts->items[i].id);
    hm_refuse(error, "%s has no '%.80s'", package ? package : starts->packages->packages[0].id, id);
    if (starts->count > 0) hm_hint_append(&hint, error);
    return NULL;
}

bool hm_start_blame(const HmStart *start, HmError *error) {
    if (error->detail[0] || strstr(error->message, start->where)) return false;
    return hm_error_prefix(error, "%s: the %s '%s': ", start->where, hm_start_sort_names[start->sort], start->id);
}
