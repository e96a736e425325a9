/* Names the script's function that is at fault, where an error has no line of its own. */
#include <string.h>

#include "bind/bind.h"

static bool has_place(const HmError *error) {
    const char *place = strstr(error->message, ".lua:");
    return place && place < error->message + strcspn(error->message, " ");
}

static void drop_place(HmError *error) {
    const char *rest = error->message + strcspn(error->message, " ");
    rest += *rest != '\0';
    memmove(error->message, rest, strlen(rest) + 1);
}

bool hm_blame_function(const HmVm *vm, bool returned, HmError *error) {
    lua_State *lua = vm->lua;
    lua_Debug info;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, vm->blame_ref);
    lua_pushvalue(lua, -2);
    if (lua_rawget(lua, -2) == LUA_TNIL) lua_copy(lua, -3, -1);
    lua_getinfo(lua, ">S", &info);
    lua_pop(lua, 2);
    if ((has_place(error) && !returned) || info.source[0] != '@') return false; /* the engine's files are no place */
    if (has_place(error)) drop_place(error); /* that of the line which called into the engine */
    return hm_error_prefix(error, "%s:%d: %s", info.source + 1, info.linedefined,
                           returned ? "in what this function returns, " : "");
}
