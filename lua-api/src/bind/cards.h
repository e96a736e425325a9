/* Cards between Lua and the core. Where there are no `choices`, a card is a whole number. */
#ifndef HEXMOOT_BIND_CARDS_H
#define HEXMOOT_BIND_CARDS_H

#include "bind/bind.h"
#include "private/piles.h"

/* cards.c. `what` is the pile or the argument, for messages. */

int32_t hm_check_card(lua_State *lua, int index, const HmChoices *choices, const char *what);

/* One card, a list, or a table such as { wood = 2 }, into the VM's `ints`. */
const HmInts *hm_check_cards(lua_State *lua, int index, const HmChoices *choices, const char *what);

/* Nil for one that is unseen. */
void hm_push_card(lua_State *lua, const HmChoices *choices, int32_t card);

int32_t hm_check_bundle(lua_State *lua, int index, const HmArg *arg);
void hm_push_bundle(lua_State *lua, const HmArg *arg, int32_t value);

/* piles.c */

void hm_push_pile(lua_State *lua, HmPilePlace pile);
void hm_assign_pile(lua_State *lua, HmPilePlace pile, int value_at);

#endif
