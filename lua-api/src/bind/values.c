/* Values between Lua and the core, and the errors that a wrong one gets. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bind/cards.h"
#include "bind/in_place.h"
#include "bind/places.h"
#include "private/package_sharing.h"

/* Each block of the arena is twice the one before, so it is enough to measure on coming to another. */
__attribute__((noinline)) static bool allows_scratch(HmVm *vm) {
    const HmArena *scratch = &vm->rules->scratch;
    vm->measured_block = scratch->top.block;
    return !vm->state || scratch->top.block == scratch->first || hm_guard_allows_memory(vm->state, 0);
}

/* A binding that fails keeps its scratch until the callback ends, however often `pcall` lets it try again. */
void hm_raise(lua_State *lua) {
    allows_scratch(hm_vm(lua));
    if (hm_vm(lua)->error.kind == HM_ERROR_SYSTEM) hm_sandbox_out_of_memory(lua);
    lua_pushstring(lua, hm_vm(lua)->error.message);
    lua_error(lua);
    abort();
}

void hm_raise_refusal(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    vm->refused = true;
    vm->refusal = vm->error;
    hm_raise(lua);
}

void hm_raisef(lua_State *lua, const char *format, ...) {
    char message[sizeof(HmError){0}.message];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(message, sizeof message, format, args);
    va_end(args);
    hm_refuse(&hm_vm(lua)->error, "%s", message);
    hm_raise(lua);
}

const char *hm_show(lua_State *lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL: return "nil";
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) ? "true" : "false";
    case LUA_TNUMBER: return luaL_tolstring(lua, index, NULL);
    case LUA_TSTRING: return lua_pushfstring(lua, "'%s'", lua_tostring(lua, index));
    default: return lua_pushfstring(lua, "a %s", luaL_typename(lua, index));
    }
}

void hm_check_memory(lua_State *lua, size_t answer_bytes) {
    enum { UNMEASURED = 64 << 10 };
    const HmState *state = hm_vm(lua)->state;
    if (answer_bytes > UNMEASURED && state && !hm_guard_allows_memory(state, answer_bytes))
        hm_sandbox_out_of_memory(lua);
}

void *hm_take(lua_State *lua, size_t count, size_t size) {
    HmVm *vm = hm_vm(lua);
    void *taken = hm_arena_take(&vm->rules->scratch, count, size);
    if (!taken || (vm->rules->scratch.top.block != vm->measured_block && !allows_scratch(vm)))
        hm_sandbox_out_of_memory(lua);
    return taken;
}

void *hm_take_for_good(lua_State *lua, size_t count, size_t size) {
    void *taken = hm_arena_take_zeroed(&hm_vm(lua)->rules->memory, count, size);
    if (!taken) hm_sandbox_out_of_memory(lua);
    return taken;
}

void hm_raise_forbidden(lua_State *lua) {
    const HmVm *vm = hm_vm(lua);
    if (vm->may == HM_MAY_NOTHING)
        hm_raisef(lua, "there is no game while the rules load: do this in a handler or an order");
    if (vm->may == HM_MAY_PLAN)
        hm_raisef(lua, "a `plan` can only change fields and units: do this in `apply` or `resolve`");
    hm_raisef(lua, "this function can only read the game: change it, or roll dice, in `apply`, `resolve` or a handler");
}

void hm_raise_missing_colon(lua_State *lua) {
    hm_raisef(lua, "call the game's methods with a colon: game:method(...)");
}

void hm_raise_missing_board(lua_State *lua) { hm_raisef(lua, "there is no board yet: call game:use_board first"); }

static inline bool read_integer(lua_State *lua, int index, lua_Integer *value) {
    if (lua_isinteger(lua, index)) {
        *value = lua_tointeger(lua, index);
        return true;
    }
    int is_whole = 0;
    *value = lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &is_whole) : 0;
    return is_whole;
}

int32_t hm_check_unusual_int(lua_State *lua, int index, const char *what) {
    lua_Integer value;
    if (!read_integer(lua, index, &value)) {
        const char *advice = lua_type(lua, index) == LUA_TNUMBER ? " (divide with // to round down)" : "";
        hm_raisef(lua, "%s must be a whole number, not %s%s", what, hm_show(lua, index), advice);
    }
    if (value < -INT32_MAX || value > INT32_MAX)
        hm_raisef(lua, "%s must be from %d to %d, not %s", what, -INT32_MAX, INT32_MAX, hm_show(lua, index));
    return (int32_t)value;
}

const char *hm_check_text(lua_State *lua, int index, const char *what) {
    const char *text = lua_tostring(lua, index);
    if (!text) hm_raisef(lua, "%s must be text, not %s", what, hm_show(lua, index));
    return text;
}

HmHex hm_check_unusual_hex(lua_State *lua, int index) {
    lua_Integer hex;
    const HmBoard *board = hm_state_for(lua, HM_MAY_READ)->board;
    if (!board) hm_raise_missing_board(lua);
    if (read_integer(lua, index, &hex) && hm_board_has(board, hex)) return (HmHex)hex;
    if (hm_has_places(hm_vm(lua)->rules) && hm_board_has_place(board, hm_peek_integer(lua, index)))
        return hm_check_place_of(lua, index, HM_SCOPE_CELL);
    const char *advice = lua_type(lua, index) == LUA_TSTRING ? " (game:hex(name) finds one by its name)" : "";
    hm_raisef(lua, "%s is not a hex of the board%s", hm_show(lua, index), advice);
}

HmUnit hm_check_unit(lua_State *lua, int index) {
    lua_Integer unit;
    const HmState *state = hm_state_for(lua, HM_MAY_READ);
    if (read_integer(lua, index, &unit) && hm_unit_slot(state, unit) >= 0) return (HmUnit)unit;
    if (unit > 0 && unit <= hm_scalar(state, HM_UNITS_EVER))
        hm_raisef(lua, "unit %d is gone: ask game:has_unit(unit) first", (int)unit);
    hm_raisef(lua, "%s is not a unit", hm_show(lua, index));
}

/* A look that takes `game.viewer` for a seat works until somebody only watches. */
static const char *viewer_advice(lua_State *lua, int index) {
    const HmVm *vm = hm_vm(lua);
    if (vm->state->viewer == HM_PUBLIC && hm_peek_integer(lua, index) == HM_PUBLIC)
        return " (this is the public's view, in which game.viewer is 0)";
    if (vm->state->viewer == HM_REFEREE && vm->may == HM_MAY_READ && lua_isnil(lua, index))
        return " (this is the whole game, in which game.viewer is nil)";
    return "";
}

int hm_check_unusual_seat(lua_State *lua, int index, int lowest) {
    lua_Integer seat;
    int seats = hm_state_for(lua, HM_MAY_READ)->seats;
    if (read_integer(lua, index, &seat) && seat >= lowest && seat <= seats) return (int)seat;
    const char *advice = viewer_advice(lua, index);
    hm_raisef(lua, "%s is not a seat: this game has 1 to %d%s", hm_show(lua, index), seats, advice);
}

HmSeats hm_check_seats(lua_State *lua, int index) {
    if (!lua_istable(lua, index)) return hm_seat_bit(hm_check_seat_number(lua, index, 1));
    HmSeats seats = 0;
    index = lua_absindex(lua, index);
    for (lua_Integer i = 1; lua_geti(lua, index, i) != LUA_TNIL; i++, lua_pop(lua, 1))
        seats |= hm_seat_bit(hm_check_seat_number(lua, -1, 1));
    lua_pop(lua, 1);
    return seats;
}

int hm_check_unusual_field(lua_State *lua, int index, HmScope scope) {
    HmVm *vm = hm_vm(lua);
    int field = hm_rules_field(vm->rules, scope, hm_check_text(lua, index, "a field's name"), &vm->error);
    if (field < 0) hm_raise(lua);
    return field;
}

static int32_t check_choice(lua_State *lua, int index, const HmChoices *choices, const char *what) {
    HmHint hint = {.wrong = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : ""};
    for (int i = 0; i < choices->count; i++)
        if (strcmp(choices->names[i], hint.wrong) == 0) return i;
    for (int i = 0; i < choices->count; i++) hm_hint_offer(&hint, choices->names[i]);
    hm_refuse(&hm_vm(lua)->error, "there is no %s %s", what, hm_show(lua, index));
    hm_hint_append(&hint, &hm_vm(lua)->error);
    hm_raise(lua);
}

static int32_t check_name(lua_State *lua, int index, const HmField *field) {
    HmVm *vm = hm_vm(lua);
    int32_t name;
    if (!hm_state_add_name(hm_state_for(lua, HM_MAY_PLAN), hm_check_text(lua, index, field->name), &name, &vm->error))
        hm_raise(lua);
    return name;
}

__attribute__((noinline)) static int32_t check_unusual_value(lua_State *lua, int index, int field) {
    HmVm *vm = hm_vm(lua);
    const HmField *declared = &vm->rules->fields[field];
    switch (declared->type) {
    case HM_TYPE_BOOL:
        if (!lua_isboolean(lua, index))
            hm_raisef(lua, "%s must be true or false, not %s", declared->name, hm_show(lua, index));
        return lua_toboolean(lua, index);
    case HM_TYPE_ENUM: return check_choice(lua, index, &declared->choices, declared->name);
    case HM_TYPE_NAME: return check_name(lua, index, declared);
    case HM_TYPE_SEAT: return hm_check_seat_number(lua, index, HM_NOBODY);
    case HM_TYPE_HEX:
        if (lua_isnil(lua, index)) return HM_NO_HEX;
        return declared->any_place ? hm_check_place(lua, index) : hm_check_hex(lua, index);
    case HM_TYPE_UNIT: return lua_isnil(lua, index) ? HM_NO_UNIT : hm_check_unit(lua, index);
    default: return hm_check_int(lua, index, declared->name);
    }
}

int32_t hm_check_value(lua_State *lua, int index, int field) {
    const HmVm *vm = hm_vm(lua);
    const HmAccessor any = {.field = field, .type = vm->rules->fields[field].type, .min = -INT32_MAX, .max = INT32_MAX};
    const HmLuaValue *given = vm->may >= HM_MAY_READ ? hm_stack_at(lua, index) : NULL;
    int32_t value;
    return given && hm_try_take_value(vm, &any, given, &value) ? value : check_unusual_value(lua, index, field);
}

int32_t hm_check_arg_value(lua_State *lua, int index, const HmArg *arg) {
    switch (arg->type) {
    case HM_ARG_UNIT: return hm_check_unit(lua, index);
    case HM_ARG_NUMBER: return hm_check_int(lua, index, arg->name);
    case HM_ARG_CHOICE: return check_choice(lua, index, &arg->choices, arg->name);
    case HM_ARG_BUNDLE: return hm_check_bundle(lua, index, arg);
    case HM_ARG_PLAYER: return hm_check_seat_number(lua, index, 1);
    case HM_ARG_SIDE:
    case HM_ARG_CORNER: return hm_check_place_of(lua, index, hm_arg_scope(arg));
    default: return hm_check_hex(lua, index);
    }
}

/* How many of the items are, from the first, good values of that type. */
HM_INLINE int take_leading(const HmLuaValue *items, int length, const HmState *state, HmArgType type, int32_t *values) {
    const HmBoard board = {.size = state->board->size, .holes = state->board->holes}; /* which stores cannot change */
    int count = 0;
    for (; count < length && items[count].tag == HM_TAG_INTEGER; count++) {
        lua_Integer value = items[count].as.integer;
        if (type == HM_ARG_HEX ? !hm_board_has(&board, value) : hm_unit_slot(state, value) < 0) break;
        values[count] = (int32_t)value;
    }
    return count;
}

/* Appends the hexes or units with which a list's array starts, up to `most`. Returns how many. */
static int append_leading(const HmLuaTable *list, const HmState *state, HmArgType type, unsigned most, HmInts *into) {
    int length = (int)(list->limit < most ? list->limit : most), count = 0;
    if (!length || !state || !state->board) return 0;
    if (into->capacity - into->count < length && !hm_ints_reserve(into, length)) return 0;
    int32_t *values = into->items + into->count;
    if (type == HM_ARG_HEX || type == HM_ARG_PATH) count = take_leading(list->items, length, state, HM_ARG_HEX, values);
    if (type == HM_ARG_UNIT) count = take_leading(list->items, length, state, HM_ARG_UNIT, values);
    into->count += count;
    return count;
}

enum { LONGEST_LIST = 8 * HM_MAX_CELLS, BETWEEN_CHECKS = LONGEST_LIST / 128 };

_Noreturn static void refuse_long_list(lua_State *lua, const HmArg *arg) {
    hm_raisef(lua, "%s is past the limit of %d values in a list", arg->name, LONGEST_LIST);
}

static HmInts roomier_copy(lua_State *lua, HmInts ints) {
    HmInts copy = {.count = ints.count, .capacity = 2 * ints.count + 16, .failed = ints.failed};
    copy.items = hm_take(lua, (size_t)copy.capacity, sizeof *copy.items);
    if (ints.count) memcpy(copy.items, ints.items, (size_t)ints.count * sizeof *copy.items);
    return copy;
}

/* The list's `__index` may call a method that uses the VM's `ints`, so meanwhile those are in the scratch arena. */
__attribute__((noinline)) static void append_by_metatable(lua_State *lua, int index, const HmArg *arg) {
    HmVm *vm = hm_vm(lua);
    HmArenaMark mark = hm_arena_mark(&vm->rules->scratch);
    HmInts kept = roomier_copy(lua, vm->ints);
    for (lua_Integer i = 1; lua_geti(lua, index, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        if (i > LONGEST_LIST) refuse_long_list(lua, arg);
        if (kept.count == kept.capacity) kept = roomier_copy(lua, kept);
        kept.items[kept.count++] = hm_check_arg_value(lua, -1, arg);
    }
    lua_pop(lua, 1);
    hm_start_list(lua)->failed = kept.failed;
    hm_ints_append(&vm->ints, kept.items, kept.count);
    hm_arena_release(&vm->rules->scratch, mark);
}

void hm_check_arg_values(lua_State *lua, int index, const HmArg *arg, HmInts *into) {
    index = lua_absindex(lua, index);
    const HmLuaValue *list = hm_stack_tagged(lua, index, HM_TAG_TABLE);
    if (!list) hm_raisef(lua, "%s must be a list, not %s", arg->name, hm_show(lua, index));
    const HmLuaTable *metatable = list->as.table->metatable;
    if (metatable && metatable != hm_vm(lua)->list_metatable && into == &hm_vm(lua)->ints) {
        append_by_metatable(lua, index, arg);
        return;
    }
    lua_Integer i = 1 + append_leading(list->as.table, hm_vm(lua)->state, arg->type, BETWEEN_CHECKS, into);
    for (lua_Integer checked = BETWEEN_CHECKS; lua_geti(lua, index, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        if (i > checked) {
            if (i > LONGEST_LIST) refuse_long_list(lua, arg);
            hm_check_memory(lua, (size_t)into->count * sizeof *into->items);
            checked += BETWEEN_CHECKS;
        }
        hm_ints_push(into, hm_check_arg_value(lua, -1, arg));
    }
    lua_pop(lua, 1);
}

void hm_check_hexes(lua_State *lua, int index, HmInts *into) {
    static const HmArg hexes = {.name = "the hexes", .type = HM_ARG_HEX};
    hm_check_arg_values(lua, index, &hexes, into);
}

/* The place of a key among them, or -1. Keys are too short to be worth a call of strcmp. */
static inline int place_among(const char *key, const char *const *keys) {
    for (int place = 0; keys[place]; place++)
        for (int i = 0; keys[place][i] == key[i]; i++)
            if (!key[i]) return place;
    return -1;
}

const HmFile *hm_check_file(lua_State *lua, const char *name, const char *what) {
    HmVm *vm = hm_vm(lua);
    const HmPackageSet *set = vm->rules->packages;
    const HmFile *file = hm_package_set_file(set, name);
    if (file) return file;
    HmHint hint = {.wrong = name};
    for (int i = 0; i < set->count; i++)
        for (int j = 0; j < set->packages[i].file_count; j++) hm_hint_offer(&hint, set->packages[i].files[j].name);
    hm_refuse(&vm->error, "there is no %s file '%s' in %s or its mods", what, name, vm->rules->id);
    if (hint.closest[0]) hm_hint_append(&hint, &vm->error);
    hm_package_set_explain_absence(set, name, &vm->error);
    hm_raise(lua);
}

/* About the key at index -2. */
__attribute__((noinline)) _Noreturn static void refuse_option(lua_State *lua, const char *what, const char *key,
                                                              const char *const *keys) {
    HmHint hint = {.wrong = key};
    for (; *keys; keys++) hm_hint_offer(&hint, *keys);
    hm_refuse(&hm_vm(lua)->error, "%s takes no %s", what, hm_show(lua, -2));
    hm_hint_append(&hint, &hm_vm(lua)->error);
    hm_raise(lua);
}

/* Puts each value in its place on the stack, counting from `first`, unless that is 0. */
HM_INLINE void read_options(lua_State *lua, int index, const char *what, const char *const *keys, int first) {
    if (!lua_istable(lua, index)) hm_raisef(lua, "%s must be a table, not %s", what, hm_show(lua, index));
    for (HmPairs each = hm_pairs(lua, index); hm_next_pair(&each); lua_pop(lua, 1)) {
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        int place = place_among(key, keys);
        if (place < 0) refuse_option(lua, what, key, keys);
        if (first) hm_value_copy(hm_stack_at(lua, first + place), hm_stack_at(lua, -1));
    }
}

void hm_check_options(lua_State *lua, int index, const char *what, const char *const *keys) {
    read_options(lua, index, what, keys, 0);
}

void hm_push_options(lua_State *lua, int index, const char *what, const char *const *keys) {
    int first = lua_gettop(lua) + 1;
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index) || hm_stack_at(lua, index)->as.table->metatable) {
        hm_check_options(lua, index, what, keys);
        for (; *keys; keys++) lua_getfield(lua, index, *keys);
        return;
    }
    for (int i = 0; keys[i]; i++) lua_pushnil(lua);
    read_options(lua, index, what, keys, first);
}

bool hm_read_colour(const char *text, HmColour *colour) {
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6 && digits != 8) || text[1 + digits]) return false;
    HmColour read = (HmColour)strtoul(text + 1, NULL, 16);
    if (digits == 3) read = ((read & 0xF00) << 8 | (read & 0xF0) << 4 | (read & 0xF)) * 0x11;
    *colour = digits == 8 ? read : read << 8 | 0xFF;
    return true;
}

void hm_push_value(lua_State *lua, int field, int32_t value) {
    const HmVm *vm = hm_vm(lua);
    HmLuaValue given = {0};
    if (hm_try_give_value(vm, field, vm->rules->fields[field].type, value, &given))
        hm_value_copy(hm_stack_push(lua), &given);
    else
        lua_pushstring(lua, hm_state_name(vm->state, value));
}

static inline void push_arg_value(lua_State *lua, const HmLuaValue *choices, int32_t value) {
    hm_give_arg_value(choices, value, hm_stack_push(lua));
}

int hm_push_args(lua_State *lua, const HmOrderKind *kind, const int32_t *values, int count) {
    const HmVm *vm = hm_vm(lua);
    for (int position = 0; position < kind->arg_count; position++) {
        const HmArg *arg = &kind->args[position];
        const HmLuaValue *choices = vm->arg_choices[kind - vm->rules->orders][position];
        if (hm_arg_takes_many(arg)) {
            lua_createtable(lua, count > position ? count - position : 0, 0);
            for (int i = position; i < count; i++) {
                push_arg_value(lua, choices, values[i]);
                lua_rawseti(lua, -2, i - position + 1);
            }
        } else if (position < count && arg->type == HM_ARG_BUNDLE) {
            hm_push_bundle(lua, arg, values[position]);
        } else if (position < count || arg->has_default) {
            push_arg_value(lua, choices, position < count ? values[position] : arg->default_value);
        } else {
            lua_pushnil(lua);
        }
    }
    return kind->arg_count;
}
