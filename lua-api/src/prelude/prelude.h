/* The engine's own Lua, from lua-api/prelude/, which the build compiles into the library. */
#ifndef HEXMOOT_PRELUDE_H
#define HEXMOOT_PRELUDE_H

#include <lua.h>

/* Replaces the table on top of the stack with the result of a prelude file. That file, and each that it uses, gets
 * `use` and that table. */
void hm_prelude_run(lua_State *lua, const char *name);

/* `native.hint(wrong, names)`, which strict.lua needs: " (did you mean 'x'?)". */
int hm_prelude_hint(lua_State *lua);

#endif
