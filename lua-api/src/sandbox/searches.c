/* string.find, match, gmatch and gsub, on the sandbox's own matcher. */
#include <string.h>

#include "platform/text.h"
#include "sandbox/pattern.h"

enum {
    SUBJECT = 1,
    PATTERN,
    FROM,
    HAS_MATCHED
}; /* the upvalues of gmatch's iterator; the first two are arguments too */
enum { REPLACEMENT = 3 };

/* The offset that the optional argument 3 names. It may be past the end. */
static size_t start_offset(lua_State *lua) {
    size_t length = 0;
    luaL_checklstring(lua, SUBJECT, &length);
    lua_Integer position = luaL_optinteger(lua, 3, 1);
    if (position > (lua_Integer)length + 1) return length + 1; /* it may not fit a size_t */
    if (position > 0) return (size_t)position - 1;
    return position == 0 || position < -(lua_Integer)length ? 0 : length - (size_t)-position;
}

static void push_whole_match(lua_State *lua, const HmPattern *pattern) {
    lua_pushlstring(lua, hm_pattern_start(pattern), (size_t)(hm_pattern_end(pattern) - hm_pattern_start(pattern)));
}

/* In a pattern without captures, the first is the whole match. */
static void push_capture(lua_State *lua, const HmPattern *pattern, int index) {
    if (index >= pattern->capture_count) {
        if (index > 0) luaL_error(lua, "invalid capture index %%%d in replacement string", index + 1);
        push_whole_match(lua, pattern);
        return;
    }
    HmPatternCapture capture = pattern->captures[index];
    const char *start = pattern->starts[capture.open];
    if (capture.close < 0)
        lua_pushinteger(lua, start - pattern->subject + 1);
    else
        lua_pushlstring(lua, start, (size_t)(pattern->starts[capture.close] - start));
}

static int push_captures(lua_State *lua, const HmPattern *pattern, int at_least) {
    int count = pattern->capture_count > at_least ? pattern->capture_count : at_least;
    luaL_checkstack(lua, count, "too many captures");
    for (int i = 0; i < count; i++) push_capture(lua, pattern, i);
    return count;
}

static int not_found(lua_State *lua) {
    lua_pushnil(lua);
    return 1;
}

static bool search_once(lua_State *lua, HmPattern *pattern) {
    size_t from = start_offset(lua);
    hm_pattern_prepare(pattern, lua, true);
    return from <= lua_rawlen(lua, SUBJECT) && hm_pattern_search(pattern, pattern->subject + from, NULL);
}

static int find_plain(lua_State *lua) {
    size_t from = start_offset(lua), length = 0, wanted_length = 0;
    const char *subject = lua_tolstring(lua, SUBJECT, &length), *wanted = lua_tolstring(lua, PATTERN, &wanted_length);
    const char *found = from <= length ? hm_find_bytes(subject + from, length - from, wanted, wanted_length) : NULL;
    if (!found) return not_found(lua);
    lua_pushinteger(lua, found - subject + 1);
    lua_pushinteger(lua, found - subject + (lua_Integer)wanted_length);
    return 2;
}

static int find(lua_State *lua) {
    size_t length = 0;
    const char *text = luaL_checklstring(lua, PATTERN, &length);
    if (lua_toboolean(lua, 4) || strcspn(text, "^$*+?.([%-") == length) return find_plain(lua);
    HmPattern pattern;
    if (!search_once(lua, &pattern)) return not_found(lua);
    lua_pushinteger(lua, hm_pattern_start(&pattern) - pattern.subject + 1);
    lua_pushinteger(lua, hm_pattern_end(&pattern) - pattern.subject);
    return 2 + push_captures(lua, &pattern, 0);
}

static int match(lua_State *lua) {
    HmPattern pattern;
    return search_once(lua, &pattern) ? push_captures(lua, &pattern, 1) : not_found(lua);
}

static int next_match(lua_State *lua) {
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(SUBJECT));
    lua_pushvalue(lua, lua_upvalueindex(PATTERN));
    HmPattern pattern;
    hm_pattern_prepare(&pattern, lua, false);
    size_t from = (size_t)lua_tointeger(lua, lua_upvalueindex(FROM));
    if (from > lua_rawlen(lua, SUBJECT)) return 0;
    const char *start = pattern.subject + from;
    if (!hm_pattern_search(&pattern, start, lua_toboolean(lua, lua_upvalueindex(HAS_MATCHED)) ? start : NULL)) return 0;

    lua_pushinteger(lua, hm_pattern_end(&pattern) - pattern.subject);
    lua_replace(lua, lua_upvalueindex(FROM));
    lua_pushboolean(lua, true);
    lua_replace(lua, lua_upvalueindex(HAS_MATCHED));
    return push_captures(lua, &pattern, 1);
}

static int each_match(lua_State *lua) {
    size_t from = start_offset(lua);
    luaL_checkstring(lua, PATTERN);
    lua_settop(lua, PATTERN);
    lua_pushinteger(lua, (lua_Integer)from);
    lua_pushboolean(lua, false);
    lua_pushcclosure(lua, next_match, HAS_MATCHED);
    return 1;
}

static void add_template(lua_State *lua, const HmPattern *pattern, luaL_Buffer *result) {
    size_t length = 0;
    const char *template = lua_tolstring(lua, REPLACEMENT, &length);
    for (size_t at = 0; at < length; at++) {
        if (template[at] != '%' || template[++at] == '%') {
            luaL_addchar(result, template[at]);
            continue;
        }
        if (template[at] < '0' || template[at] > '9') luaL_error(lua, "invalid use of '%%' in replacement string");
        hm_sandbox_poll(pattern->sandbox);
        if (template[at] == '0')
            push_whole_match(lua, pattern);
        else
            push_capture(lua, pattern, template[at] - '1');
        luaL_addvalue(result);
    }
}

static void add_replacement(lua_State *lua, const HmPattern *pattern, luaL_Buffer *result) {
    if (lua_isstring(lua, REPLACEMENT)) {
        add_template(lua, pattern, result);
        return;
    }
    if (lua_isfunction(lua, REPLACEMENT)) {
        lua_pushvalue(lua, REPLACEMENT);
        lua_call(lua, push_captures(lua, pattern, 1), 1);
    } else {
        push_capture(lua, pattern, 0);
        lua_gettable(lua, REPLACEMENT);
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        push_whole_match(lua, pattern);
    }
    if (!lua_isstring(lua, -1)) luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    luaL_addvalue(result);
}

static int substitute(lua_State *lua) {
    HmPattern pattern;
    hm_pattern_prepare(&pattern, lua, true);
    luaL_argexpected(
        lua, lua_isstring(lua, REPLACEMENT) || lua_isfunction(lua, REPLACEMENT) || lua_istable(lua, REPLACEMENT),
        REPLACEMENT, "string/function/table");
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER), count = 0;
    if (pattern.anchored && most > 1) most = 1;

    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    const char *rest = pattern.subject;
    for (; count < most && hm_pattern_search(&pattern, rest, count > 0 ? rest : NULL); count++) {
        hm_sandbox_poll(pattern.sandbox);
        luaL_addlstring(&result, rest, (size_t)(hm_pattern_start(&pattern) - rest));
        add_replacement(lua, &pattern, &result);
        rest = hm_pattern_end(&pattern);
    }
    luaL_addlstring(&result, rest, (size_t)(pattern.subject_end - rest));
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

void hm_sandbox_add_searches(lua_State *lua) {
    static const luaL_Reg FUNCTIONS[] = {
        {"find", find}, {"match", match}, {"gmatch", each_match}, {"gsub", substitute}, {NULL, NULL},
    };
    luaL_setfuncs(lua, FUNCTIONS, 0);
}
