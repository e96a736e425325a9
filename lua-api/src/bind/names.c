/* Finds a field, a choice of one, an order or a property by its name. Lua keeps one copy of each short string, so while
 * a name is kept alive its address stands for it, and no table of Lua's has to be asked. */
#include "bind/bind.h"

/* The list on top of the stack keeps the string alive. */
static HmLuaValue keep(lua_State *lua, const char *text) {
    lua_pushstring(lua, text);
    HmLuaValue name = *hm_stack_at(lua, -1);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    return name;
}

static const HmLuaValue *keep_choices(lua_State *lua, const HmChoices *choices) {
    if (!choices->count) return NULL;
    HmLuaValue *kept = hm_take_for_good(lua, (size_t)choices->count, sizeof *kept);
    for (int i = 0; i < choices->count; i++) kept[i] = keep(lua, choices->names[i]);
    return kept;
}

static void add(HmVm *vm, HmLuaValue name, int group, int value) {
    if (name.tag == HM_TAG_SHORT_STRING)
        *hm_name_slot(vm, name.as.string, group) = (HmNameSlot){name.as.string, group, value};
}

static void make_slots(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    size_t names = (size_t)vm->rules->field_count + (size_t)vm->rules->order_count, slots = 1;
    for (int field = 0; field < vm->rules->field_count; field++)
        names += (size_t)vm->rules->fields[field].choices.count;
    for (int i = 0; hm_property_names[i]; i++) names++;
    while (slots <= 4 * names) slots *= 2;
    vm->name_slots = hm_take_for_good(lua, slots, sizeof *vm->name_slots);
    vm->name_mask = (uint32_t)slots - 1;
    for (size_t i = 0; i < slots; i++) vm->name_slots[i].value = -1;
}

static void keep_orders(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    vm->arg_choices = hm_take_for_good(lua, (size_t)vm->rules->order_count, sizeof *vm->arg_choices);
    vm->order_names = hm_take_for_good(lua, (size_t)vm->rules->order_count, sizeof *vm->order_names);
    for (int index = 0; index < vm->rules->order_count; index++) {
        const HmOrderKind *kind = &vm->rules->orders[index];
        HmOrderNames *names = &vm->order_names[index];
        names->name_key = keep(lua, "name");
        names->seat_key = keep(lua, "seat");
        names->name = keep(lua, kind->name);
        add(vm, names->name, HM_ORDER_NAMES, index);
        for (int i = 0; i < kind->arg_count; i++) {
            names->arg_keys[i] = keep(lua, kind->args[i].name);
            if (kind->args[i].type == HM_ARG_CHOICE)
                vm->arg_choices[index][i] = keep_choices(lua, &kind->args[i].choices);
        }
    }
}

void hm_index_names(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    make_slots(lua);
    vm->choices = hm_take_for_good(lua, (size_t)vm->rules->field_count, sizeof(HmLuaValue *));
    lua_newtable(lua);
    for (int i = 0; hm_property_names[i]; i++) add(vm, keep(lua, hm_property_names[i]), HM_PROPERTY_NAMES, i);
    for (int field = 0; field < vm->rules->field_count; field++) {
        const HmField *declared = &vm->rules->fields[field];
        add(vm, keep(lua, declared->name), (int)declared->scope, field);
        vm->choices[field] = keep_choices(lua, &declared->choices);
        for (int i = 0; i < declared->choices.count; i++) add(vm, vm->choices[field][i], HM_CHOICES_OF + field, i);
    }
    keep_orders(lua);
    luaL_ref(lua, LUA_REGISTRYINDEX);
}
