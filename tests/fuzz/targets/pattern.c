/* A pattern, a subject and a replacement, a line each. Whatever the sandbox answers, stock Lua has to answer too. The
 * sandbox may refuse more, since it checks a whole pattern before it matches. */
#include <lualib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "sandbox/sandbox.h"

/* Stock Lua has no time limit, and takes about subject ^ repeats steps. */
enum { LONGEST_SUBJECT = 16, MOST_REPEATS = 6, PARTS = 3 };

static const char SEARCHES[] = "local pattern, subject, with = ...\n"
                               "local answers = {}\n"
                               "local function note(...)\n"
                               "  answers[#answers + 1] = table.concat({ select('#', ...), (...) or 'nil', "
                               "select(2, ...) }, '|')\n"
                               "end\n"
                               "for _, from in ipairs { 1, 3, -2 } do\n"
                               "  note(string.find(subject, pattern, from))\n"
                               "  note(string.match(subject, pattern, from))\n"
                               "end\n"
                               "note(string.find(subject, pattern, 1, true))\n"
                               "for a, b in string.gmatch(subject, pattern) do note(a, b or '') end\n"
                               "note(string.gsub(subject, pattern, with))\n"
                               "note(string.gsub(subject, pattern, { a = 'A', b = false }, 2))\n"
                               "note(string.gsub(subject, pattern, function(_, b) return b end))\n"
                               "return table.concat(answers, '\\n')";

typedef struct {
    const char *parts[PARTS];
    size_t lengths[PARTS];
    HmText answer;
} Search;

static int search_in(lua_State *lua) {
    Search *search = lua_touserdata(lua, 1);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, SEARCHES);
    for (int i = 0; i < PARTS; i++) lua_pushlstring(lua, search->parts[i], search->lengths[i]);
    lua_call(lua, PARTS, 1);
    size_t length = 0;
    const char *answer = lua_tolstring(lua, -1, &length);
    hm_text_append(&search->answer, answer, length);
    return 0;
}

static int prepare_sandbox(lua_State *lua) {
    hm_sandbox_load_internal(hm_sandbox_of(lua), "searches", SEARCHES, strlen(SEARCHES));
    lua_rawsetp(lua, LUA_REGISTRYINDEX, SEARCHES);
    return 0;
}

static bool search_in_sandbox(Search *search) {
    static HmSandbox *sandbox;
    if (!sandbox) {
        sandbox = hm_sandbox_new(NULL, NULL, &fuzz_error);
        FUZZ_CHECK(sandbox && hm_sandbox_protect(sandbox, prepare_sandbox, NULL, &fuzz_error));
    }
    hm_sandbox_begin_step(sandbox);
    return FUZZ_TRY(hm_sandbox_protect(sandbox, search_in, search, &fuzz_error));
}

static bool search_in_stock_lua(Search *search) {
    static lua_State *lua;
    if (!lua) {
        lua = luaL_newstate();
        luaL_openlibs(lua);
        FUZZ_CHECK(luaL_loadstring(lua, SEARCHES) == LUA_OK);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, SEARCHES);
    }
    lua_settop(lua, 0);
    lua_pushcfunction(lua, search_in);
    lua_pushlightuserdata(lua, search);
    return lua_pcall(lua, 1, 0, 0) == LUA_OK || hm_refuse(&fuzz_error, "stock Lua: %s", lua_tostring(lua, -1));
}

static bool split(const char *bytes, size_t size, Search *search) {
    const char *end = bytes + size;
    for (int i = 0; i < PARTS; i++) {
        const char *feed = memchr(bytes, '\n', (size_t)(end - bytes));
        if (!feed) return false;
        search->parts[i] = bytes;
        search->lengths[i] = (size_t)(feed - bytes);
        bytes = feed + 1;
    }
    int repeats = 0;
    for (size_t i = 0; i < search->lengths[0]; i++) repeats += strchr("*+-?", search->parts[0][i]) != NULL;
    return repeats <= MOST_REPEATS && search->lengths[1] <= LONGEST_SUBJECT;
}

bool fuzz_pattern(const char *bytes, size_t size) {
    Search ours = {0};
    if (!split(bytes, size, &ours)) return false;
    Search stock = ours;
    bool accepted = search_in_sandbox(&ours);
    if (accepted) {
        FUZZ_CHECK(search_in_stock_lua(&stock));
        FUZZ_CHECK(ours.answer.length == stock.answer.length &&
                   memcmp(hm_text_string(&ours.answer), hm_text_string(&stock.answer), ours.answer.length) == 0);
    }
    hm_text_free(&ours.answer);
    hm_text_free(&stock.answer);
    return accepted;
}
