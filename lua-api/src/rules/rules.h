/* Between the files that turn Lua into rules. */
#ifndef HEXMOOT_LUA_RULES_INTERNAL_H
#define HEXMOOT_LUA_RULES_INTERNAL_H

#include "bind/bind.h"
#include "private/event_look.h"

/* Fills in the VM's rules from what the prelude has compiled, which is on top of the stack. */
void hm_read_declarations(lua_State *lua);

/* Pops a value, and gives a copy that lasts as long as the rules if it is a string, or else NULL. */
const char *hm_keep_string(lua_State *lua);

/* The core's table of functions. Its `self` is the VM. */
extern const HmScript hm_lua_script;
extern const HmScriptLimits hm_lua_limits;

/* More entries, which the private rules hold. */
struct HmWarnings;
bool hm_lua_warnings(void *self, const HmCall *call, struct HmWarnings *answer, HmError *error);
bool hm_lua_event_look(void *self, const HmCall *call, HmEventLook *look, HmError *error);

/* Pops the prelude's function that gives the text for a value and the game, or nil for none. */
void hm_set_up_printing(lua_State *lua);

/* The prelude's `native.failed_call`. */
int hm_push_failed_call(lua_State *lua);
void hm_failures_free(HmFailures *failures);

void hm_vm_free(HmVm *vm);

typedef struct {
    HmCellLook *look;
    HmHex hex; /* HM_NO_HEX for a sample */
} HmCellAnswer;

/* Each reads a callback's answer, on top of the stack, into what `answer` points at; or raises an error. */
void hm_read_cell_look(lua_State *lua, void *answer); /* an HmCellAnswer */
void hm_read_unit_look(lua_State *lua, void *answer);
void hm_read_side_look(lua_State *lua, void *answer);
void hm_read_marks(lua_State *lua, void *answer);
void hm_read_warnings(lua_State *lua, void *answer);
void hm_read_event_look(lua_State *lua, void *answer);

/* As the table that `game:emit` takes, less its audience. */
void hm_push_event(lua_State *lua, const HmEvent *event);
void hm_read_panels(lua_State *lua, void *answer);
void hm_read_rows(lua_State *lua, void *answer);
void hm_read_option(lua_State *lua, void *answer);

/* Appends the order that the table on top of the stack stands for, as HmScript's `orders` does; or raises an error. */
void hm_read_order_table(lua_State *lua, HmInts *words);

#endif
