/* Guards in front of Lua's own string.format and string.rep. */
#include <string.h>

#include "sandbox/internal.h"

/* Runs the guarded function in this call's frame, so that its errors name it. */
static int run_original(lua_State *lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

enum { LONGEST_PLAIN = 256, LONGEST_PIECE = 64 }; /* a piece is a short string, or a whole number */

static char *put_integer(char *to, lua_Integer number) {
    lua_Unsigned size = number < 0 ? 0 - (lua_Unsigned)number : (lua_Unsigned)number;
    if (number < 0) *to++ = '-';
    for (lua_Unsigned rest = size; rest >= 10; rest /= 10) to++;
    char *end = to + 1;
    for (*to = (char)('0' + size % 10); (size /= 10) > 0;) *--to = (char)('0' + size % 10);
    return end;
}

/* Writes an argument for a bare %s or %d, and gives the end; or NULL. */
static char *put_piece(char *to, char conversion, const HmLuaValue *value) {
    if (!value || (conversion != 's' && conversion != 'd')) return NULL;
    if (value->tag == HM_TAG_INTEGER) return put_integer(to, value->as.integer);
    if (value->tag != HM_TAG_SHORT_STRING || conversion != 's' || value->as.string->length > LONGEST_PIECE) return NULL;
    return (char *)memcpy(to, value->as.string->chars, value->as.string->length) + value->as.string->length;
}

/* Pushes the usual short text, such as a check's reason, without the C library's printf. False for any other. */
static bool push_plain(lua_State *lua, const char *at, const char *end) {
    char text[LONGEST_PLAIN + LONGEST_PIECE], *to = text;
    for (int argument = 2; at < end; at++) {
        if (to >= text + LONGEST_PLAIN) return false;
        if (*at != '%')
            *to++ = *at;
        else if (!(to = put_piece(to, *++at, hm_stack_at(lua, argument++))))
            return false;
    }
    lua_pushlstring(lua, text, (size_t)(to - text));
    return true;
}

static int format(lua_State *lua) {
    size_t length = 0;
    const char *at = luaL_checklstring(lua, 1, &length), *end = at + length;
    if (push_plain(lua, at, end)) return 1;
    for (int argument = 2; at < end && (at = memchr(at, '%', (size_t)(end - at))); at++) {
        if (*++at == '%') continue;
        at += strspn(at, "-+ #.0123456789");
        if (*at == 'p') return luaL_error(lua, "'%%p' is not available: addresses differ from run to run");
        if (*at == 's' && argument <= lua_gettop(lua)) {
            hm_sandbox_to_text(lua, argument, NULL);
            lua_replace(lua, argument);
        }
        argument++;
    }
    return run_original(lua);
}

static int repeat(lua_State *lua) {
    size_t length = 0, gap = 0;
    luaL_checklstring(lua, 1, &length);
    lua_Integer count = luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &gap);
    if (count <= 0 || length + gap == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    if ((lua_Unsigned)count > hm_sandbox_of(lua)->options.memory_limit / (length + gap))
        return luaL_error(lua, "%I copies of that string would not fit in the scripts' memory limit", count);
    return run_original(lua);
}

static void guard(lua_State *lua, const char *name, lua_CFunction function) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, function, 1);
    lua_setfield(lua, -2, name);
}

void hm_sandbox_add_strings(lua_State *lua) {
    guard(lua, "format", format);
    guard(lua, "rep", repeat);
}
