/* Finding all that passes a script's filter. bind.h has hm_check_filter, for testing one thing at a time. */
#ifndef HEXMOOT_BIND_FILTERS_H
#define HEXMOOT_BIND_FILTERS_H

#include "bind/bind.h"

/* Fills the VM's list with the hexes, or the units' slots, that pass the filter at a stack index; in order. */
HmInts *hm_select(lua_State *lua, HmScope scope, int filter_at);

/* How many those would be. */
int hm_select_count(lua_State *lua, HmScope scope, int filter_at);

extern const luaL_Reg hm_near_methods[], hm_view_methods[];

#endif
