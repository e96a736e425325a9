/* Between Lua's tables and the JSON that the core reads and writes. Both may raise Lua errors. */
#ifndef HEXMOOT_PRELUDE_JSON_H
#define HEXMOOT_PRELUDE_JSON_H

#include <jansson.h>
#include <lua.h>

/* The value at a stack index. It replaces `*holder` with a list that owns the result. An empty table is null. */
json_t *hm_to_json(lua_State *lua, int index, json_t **holder);

/* Null is a light userdata. */
void hm_push_json(lua_State *lua, json_t *json);

#endif
