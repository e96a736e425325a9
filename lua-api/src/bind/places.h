/* Sides and corners, for the bindings that take any place. */
#ifndef HEXMOOT_BIND_PLACES_H
#define HEXMOOT_BIND_PLACES_H

#include "bind/bind.h"
#include "private/place_state.h"

/* Whether the value at a stack index has a side's or a corner's number, so that a binding's way for hexes is not for
 * it. */
HM_INLINE bool hm_peek_side_or_corner(lua_State *lua, int index) {
    return hm_peek_integer(lua, index) >= HM_FIRST_SIDE;
}

/* Any place; or just a side, or just a corner. */
HmPlaceId hm_check_place(lua_State *lua, int index);
HmPlaceId hm_check_place_of(lua_State *lua, int index, HmScope scope);

/* The hex, or the one that the side or corner belongs to. */
HmHex hm_check_place_hex(lua_State *lua, int index);

/* Each does a method's work for the place at stack index 2, and returns its one result. The first lists those of a
 * scope that touch the place and pass the filter after it. */
int hm_push_places_around(lua_State *lua, HmScope scope);
int hm_push_place_region(lua_State *lua);

extern const luaL_Reg hm_place_methods[];

#endif
