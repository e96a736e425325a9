/* Names that the sandbox lacks, and that portable libraries look for: `unpack or table.unpack`, `os and os.clock`.
 * Reading one gives nil, where a misspelt name is an error. Using that nil is explained. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "sandbox/internal.h"

static const char NO_OUTSIDE[] = "scripts cannot reach outside the game";
static const char NO_LOADING[] = "use 'require' for the files of this package";
static const char OTHER_LUA[] = "scripts are plain Lua 5.4";
static const char NO_BIT_LIBRARY[] = "use the operators &, |, ~, << and >>";

static const struct {
    const char *name;
    const char *advice; /* NULL for a member whose name a script's own table is likely to have too */
} ABSENT[] = {
    {"io", NO_OUTSIDE},
    {"os", NO_OUTSIDE},
    {"debug", NO_OUTSIDE},
    {"package", NO_LOADING},
    {"load", NO_LOADING},
    {"loadstring", NO_LOADING},
    {"loadfile", NO_LOADING},
    {"dofile", NO_LOADING},
    {"module", "return a table from the file"},
    {"collectgarbage", "the engine looks after memory"},
    {"warn", "use 'print'"},
    {"unpack", "use 'table.unpack'"},
    {"setfenv", OTHER_LUA},
    {"getfenv", OTHER_LUA},
    {"newproxy", OTHER_LUA},
    {"gcinfo", OTHER_LUA},
    {"bit", NO_BIT_LIBRARY},
    {"bit32", NO_BIT_LIBRARY},
    {"jit", OTHER_LUA},
    {"ffi", OTHER_LUA},
    {"love", OTHER_LUA},
    {"ngx", OTHER_LUA},
    {"common", OTHER_LUA}, /* these two are the convention by which class libraries find each other */
    {"class_commons", OTHER_LUA},
    {"math.randomseed", "the game seeds its own dice"},
    {"math.atan2", "use 'math.atan'"},
    {"math.pow", "use the operator ^"},
    {"math.log10", "use 'math.log(x, 10)'"},
    {"math.mod", NULL},
    {"math.ldexp", OTHER_LUA},
    {"math.frexp", OTHER_LUA},
    {"math.cosh", OTHER_LUA},
    {"math.sinh", OTHER_LUA},
    {"math.tanh", OTHER_LUA},
    {"table.getn", "use the operator #"},
    {"table.setn", OTHER_LUA},
    {"table.maxn", OTHER_LUA},
    {"table.foreach", "use 'pairs'"},
    {"table.foreachi", "use 'ipairs'"},
    {"table.create", NULL},
    {"table.new", NULL},
    {"table.clear", NULL},
    {"string.gfind", "use 'string.gmatch'"},
    {"string.pack", NULL},
    {"string.packsize", NULL},
    {"string.unpack", NULL},
};

bool hm_sandbox_is_probed(const char *name) {
    for (int i = 0; i < HM_COUNT(ABSENT); i++)
        if (strcmp(name, ABSENT[i].name) == 0) return true;
    return false;
}

static bool is_name_byte(char byte) { return isalnum((unsigned char)byte) || byte == '_'; }

/* The end of the first whole `word` from `text` to `end`, or NULL. */
static const char *after_word(const char *text, const char *end, const char *word) {
    size_t length = strlen(word);
    for (const char *at = text; at + length <= end; at++)
        if (strncmp(at, word, length) == 0 && (at == text || !is_name_byte(at[-1])) && !is_name_byte(at[length]))
            return at + length;
    return NULL;
}

static bool uses_engine(const HmSource *source) {
    const char *text = hm_text_string(&source->text);
    return after_word(text, text + source->text.length, "hm");
}

bool hm_sandbox_is_library_local(lua_State *lua) {
    const char *line;
    const HmSource *source = hm_sandbox_top_level_caller(lua, &line);
    if (!source || strcmp(strchr(source->name, '/'), "/init.lua") == 0) return false;
    line += strspn(line, " \t");
    return strncmp(line, "local ", strlen("local ")) == 0 && strcspn(line, "(") >= strcspn(line, "\n") &&
           !uses_engine(source);
}

bool hm_sandbox_is_passed_on(lua_State *lua, const char *name) {
    const char *line;
    const HmSource *source = hm_sandbox_top_level_caller(lua, &line);
    const char *at = source ? after_word(line, line + strcspn(line, "\n"), name) : NULL;
    if (!at) return false;
    at += strspn(at, " \t");
    if (*at++ != '=') return false;
    at += strspn(at, " \t");
    return after_word(at, at + strnlen(at, strlen(name)), name) && !uses_engine(source);
}

void hm_sandbox_explain_absence(HmError *error) {
    if (strncmp(error->message, "attempt to ", strlen("attempt to ")) != 0) return;
    for (int i = 0; i < HM_COUNT(ABSENT); i++) {
        const char *name = ABSENT[i].name, *dot = strchr(name, '.');
        char use[64];
        (void)snprintf(use, sizeof use, "a nil value (%s '%s')", dot ? "field" : "global", dot ? dot + 1 : name);
        if (ABSENT[i].advice && strstr(error->message, use))
            hm_fail(error, HM_ERROR_SCRIPT, "'%s' is not available: %s", name, ABSENT[i].advice);
    }
}

static int refuse_coroutine(lua_State *lua) {
    return luaL_error(lua, "'coroutine' is not available: keep what has to last in the game's fields");
}

void hm_sandbox_push_coroutine_stand_in(lua_State *lua) {
    static const char *const NAMES[] = {"close",   "create", "isyieldable", "resume",
                                        "running", "status", "wrap",        "yield"};
    lua_createtable(lua, 0, HM_COUNT(NAMES));
    for (int i = 0; i < HM_COUNT(NAMES); i++) {
        lua_pushcfunction(lua, refuse_coroutine);
        lua_setfield(lua, -2, NAMES[i]);
    }
    hm_sandbox_make_read_only(lua, "coroutine");
}
