/* What bindings are written with. A binding checks its arguments, calls the core and pushes the results. Any of these
 * functions may raise a Lua error, so a binding holds no memory but the VM's own buffers and the scratch arena, which
 * is given back when the callback ends. */
#ifndef HEXMOOT_BIND_H
#define HEXMOOT_BIND_H

#include <jansson.h>

#include "hexmoot/filter.h"
#include "hexmoot/look.h"
#include "hexmoot/order.h"
#include "private/script_guard.h"
#include "sandbox/sandbox.h"

/* What the running callback may do. Each allows all that the one before does. */
typedef enum {
    HM_MAY_NOTHING, /* no callback is running */
    HM_MAY_READ,
    HM_MAY_PLAN,   /* write fields and units */
    HM_MAY_CHANGE, /* roll dice, be heard, and end phases and the game */
} HmPermission;

enum { HM_LIST_HINTS = 256 };

typedef struct {
    const void *name; /* a string of Lua's; or NULL */
    int group, value; /* -1 in an empty slot */
} HmNameSlot;

/* The groups of names are each scope's fields, the game's properties, the orders, and from here on each field's
 * choices. */
enum { HM_PROPERTY_NAMES = HM_SCOPES, HM_ORDER_NAMES, HM_CHOICES_OF };

/* The strings in the table for a waiting order of one kind. */
typedef struct {
    HmLuaValue name_key, name, seat_key, arg_keys[HM_MAX_ARGS];
} HmOrderNames;

typedef struct HmFailures HmFailures;

typedef struct {
    HmSandbox *sandbox;
    lua_State *lua;
    HmRules *rules;

    HmState *state; /* the one that the running callback is about */
    HmPermission may;
    bool refused; /* it has raised `refusal` */
    HmError refusal;
    HmState *view; /* the last that game:as_seen_by made, or NULL */
    bool is_making_view;

    HmLuaTable *game;  /* the `game` table */
    bool is_unchecked; /* assignments to `game` go unreported: see hm_lua_hasty_loader */
    int game_ref, blame_ref, unknown_member_ref;
    HmNameSlot *name_slots; /* a hash table: see names.c */
    uint32_t name_mask;
    const HmLuaValue **choices;                    /* for each field, the names of its choices */
    const HmLuaValue *(*arg_choices)[HM_MAX_ARGS]; /* likewise for each argument of each kind of order, or NULL */
    HmOrderNames *order_names;
    HmLuaTable *list_metatable;
    const HmLuaValue *hooks; /* by their numbers, which are references in the registry */
    lua_Integer list_hints[HM_LIST_HINTS];

    /* For a binding's own use, until it calls Lua or returns. */
    HmInts ints;
    HmError error;
    json_t *json;

    const HmArenaBlock *measured_block; /* of the scratch arena: its last when memory was last measured */
    HmFailures *failures;               /* NULL unless somebody watches: see private/failures.h */
} HmVm;

static inline HmVm *hm_vm(lua_State *lua) { return *hm_sandbox_host(lua); }

/* Raises the VM's `error`, or a message in printf's style. */
_Noreturn void hm_raise(lua_State *lua);
_Noreturn void hm_raisef(lua_State *lua, const char *format, ...) HM_PRINTF(2, 3);

/* Raises the VM's `error` as the input's fault rather than the script's. Catching it does not save the step. */
_Noreturn void hm_raise_refusal(lua_State *lua);

/* Pops a script's function that has failed. If `error` has no line, because the function had returned or had left by
 * a tail call, gives it the function's first. Returns false. */
bool hm_blame_function(const HmVm *vm, bool returned, HmError *error);

/* Raises an error if an answer of that size, with all else that the engine holds for the step, passes the memory limit.
 */
void hm_check_memory(lua_State *lua, size_t answer_bytes);

/* Room in the scratch arena. */
void *hm_take(lua_State *lua, size_t count, size_t size);

/* Zeroed room that lasts as long as the rules. */
void *hm_take_for_good(lua_State *lua, size_t count, size_t size);

/* Says why the running callback may not do what it tried. */
_Noreturn void hm_raise_forbidden(lua_State *lua);

/* The state, if the running callback has that permission. */
static inline HmState *hm_state_for(lua_State *lua, HmPermission needed) {
    if (hm_vm(lua)->may < needed) hm_raise_forbidden(lua);
    return hm_vm(lua)->state;
}

/* The value at a stack index if it is an integer, and otherwise a number that nothing accepts: for trying the usual
 * case before the checks that explain. */
HM_INLINE lua_Integer hm_peek_integer(lua_State *lua, int index) {
    const HmLuaValue *value = hm_stack_tagged(lua, index, HM_TAG_INTEGER);
    return value ? value->as.integer : LUA_MININTEGER;
}

/* The same for a method of `game`, whose argument 1 is the game; the second also needs there to be a board. */
_Noreturn void hm_raise_missing_colon(lua_State *lua);
_Noreturn void hm_raise_missing_board(lua_State *lua);

HM_INLINE HmState *hm_check_game(lua_State *lua, HmPermission needed) {
    const HmLuaValue *first = hm_stack_tagged(lua, 1, HM_TAG_TABLE);
    if (!first || first->as.table != hm_vm(lua)->game) hm_raise_missing_colon(lua);
    return hm_state_for(lua, needed);
}

HM_INLINE HmState *hm_check_board(lua_State *lua, HmPermission needed) {
    HmState *state = hm_check_game(lua, needed);
    if (!state->board) hm_raise_missing_board(lua);
    return state;
}

/* The slot that holds the name, or the empty one that would. */
HM_INLINE HmNameSlot *hm_name_slot(const HmVm *vm, const HmLuaShortString *name, int group) {
    for (uint32_t at = name->hash + (uint32_t)group;; at++) {
        HmNameSlot *slot = &vm->name_slots[at & vm->name_mask];
        if ((slot->name == name && slot->group == group) || !slot->name) return slot;
    }
}

/* -1 is no proof of absence: a long name is found only by its text. */
HM_INLINE int hm_find_name(const HmVm *vm, const HmLuaValue *name, int group) {
    if (name->tag != HM_TAG_SHORT_STRING || !vm->name_slots) return -1;
    return hm_name_slot(vm, name->as.string, group)->value;
}

/* The rest of those below that are inline, for what is not usual. */
int32_t hm_check_unusual_int(lua_State *lua, int index, const char *what);
HmHex hm_check_unusual_hex(lua_State *lua, int index);
int hm_check_unusual_seat(lua_State *lua, int index, int lowest);
int hm_check_unusual_field(lua_State *lua, int index, HmScope scope);

/* Each reads the value at a stack index, or raises an error that says what it should have been. */
HM_INLINE int32_t hm_check_int(lua_State *lua, int index, const char *what) {
    lua_Integer value = hm_peek_integer(lua, index);
    return value >= -INT32_MAX && value <= INT32_MAX ? (int32_t)value : hm_check_unusual_int(lua, index, what);
}

HM_INLINE HmHex hm_check_hex(lua_State *lua, int index) {
    const HmBoard *board = hm_state_for(lua, HM_MAY_READ)->board;
    lua_Integer hex = hm_peek_integer(lua, index);
    return board && hm_board_has(board, hex) ? (HmHex)hex : hm_check_unusual_hex(lua, index);
}

HM_INLINE int32_t hm_optional_int(lua_State *lua, int index, const char *what, int32_t otherwise) {
    return lua_isnoneornil(lua, index) ? otherwise : hm_check_int(lua, index, what);
}

HM_INLINE int hm_check_seat_number(lua_State *lua, int index, int lowest) {
    int seats = hm_state_for(lua, HM_MAY_READ)->seats;
    lua_Integer seat = hm_peek_integer(lua, index);
    return seat >= lowest && seat <= seats ? (int)seat : hm_check_unusual_seat(lua, index, lowest);
}

HM_INLINE int hm_check_field(lua_State *lua, int index, HmScope scope) {
    const HmLuaValue *name = hm_stack_tagged(lua, index, HM_TAG_SHORT_STRING);
    int field = name ? hm_find_name(hm_vm(lua), name, (int)scope) : -1;
    return field >= 0 ? field : hm_check_unusual_field(lua, index, scope);
}

const char *hm_check_text(lua_State *lua, int index, const char *what);
HmUnit hm_check_unit(lua_State *lua, int index);
HmSeats hm_check_seats(lua_State *lua, int index); /* one seat, or a list */
int32_t hm_check_value(lua_State *lua, int index, int field);
int32_t hm_check_arg_value(lua_State *lua, int index, const HmArg *arg);

/* Appends a list of values to `into`. */
void hm_check_arg_values(lua_State *lua, int index, const HmArg *arg, HmInts *into);
void hm_check_hexes(lua_State *lua, int index, HmInts *into);

/* Checks that the value is a table whose keys are all among `keys`, a list that ends with NULL. */
void hm_check_options(lua_State *lua, int index, const char *what, const char *const *keys);

/* The same, and pushes the value of each key in turn. */
void hm_push_options(lua_State *lua, int index, const char *what, const char *const *keys);

/* A file of the last package that has it. `what` is such as "icon". */
const HmFile *hm_check_file(lua_State *lua, const char *name, const char *what);

/* How an error shows the value at an index. It may push a string. */
const char *hm_show(lua_State *lua, int index);

/* "#rgb", "#rrggbb" or "#rrggbbaa". */
bool hm_read_colour(const char *text, HmColour *colour);

HM_INLINE void hm_push_unless(lua_State *lua, int32_t value, int32_t none) {
    HmLuaValue *pushed = hm_stack_push(lua);
    pushed->as.integer = value;
    pushed->tag = value == none ? HM_TAG_NIL : HM_TAG_INTEGER;
}

/* Each pushes nil for none. */
HM_INLINE void hm_push_hex(lua_State *lua, HmHex hex) { hm_push_unless(lua, hex, HM_NO_HEX); }
HM_INLINE void hm_push_unit(lua_State *lua, HmUnit unit) { hm_push_unless(lua, unit, HM_NO_UNIT); }

void hm_push_value(lua_State *lua, int field, int32_t value);

void hm_push_subject(lua_State *lua, HmDecision decision);

/* `choices` is the argument's entry in the VM's `arg_choices`. */
HM_INLINE void hm_give_arg_value(const HmLuaValue *choices, int32_t value, HmLuaValue *result) {
    if (choices)
        hm_value_copy(result, &choices[value]);
    else
        hm_value_set_integer(result, value);
}

/* Pushes each of an order's declared arguments, and returns how many those are. */
int hm_push_args(lua_State *lua, const HmOrderKind *kind, const int32_t *values, int count);

/* Empties the VM's `ints` and returns them; then pushes them as a list that a `for` loop can walk directly. */
HM_INLINE HmInts *hm_start_list(lua_State *lua) {
    HmInts *ints = &hm_vm(lua)->ints;
    ints->count = 0;
    ints->failed = false;
    return ints;
}

int hm_push_list(lua_State *lua);
int hm_push_values(lua_State *lua, const int32_t *values, int count); /* the same, of these */

/* Lets a `for` loop walk the table on top of the stack, whose values all differ. */
void hm_make_walkable(lua_State *lua);

/* Reads a table such as `{ owner = 1, strength = { min = 2 }, terrain = { "town", "port" } }`. Everything passes nil.
 */
HmFilter hm_check_filter(lua_State *lua, int index, HmScope scope);

/* Writes a field at an index of its column, from the value at a stack index. */
void hm_assign(lua_State *lua, int field, int index, int value_at);

/* Each file's part of `game`, or of the prelude's `native`. */
extern const luaL_Reg hm_board_methods[], hm_region_methods[], hm_query_methods[], hm_unit_methods[], hm_flow_methods[],
    hm_dice_methods[], hm_event_methods[], hm_march_methods[], hm_path_methods[];
extern const luaL_Reg hm_decision_methods[], hm_field_natives[];
int hm_math_random(lua_State *lua);

/* Makes the VM's tables, and pushes the prelude's `native`. */
void hm_push_native(lua_State *lua);

/* Once the fields are known: makes the table that finds them, and their choices, by name. */
void hm_index_names(lua_State *lua);

extern const char *const hm_property_names[]; /* ends with NULL */

/* Parts of hm_push_native: the first makes the metatable of lists; the second adds to the table on top. */
void hm_open_lists(lua_State *lua);
void hm_open_properties(lua_State *lua);

#endif
