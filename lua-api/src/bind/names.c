/* Finds a field, a choice of one, or a property by its name. Lua keeps one copy of each short string, so while a name
 * is kept alive its address stands for it, and no table of Lua's has to be asked. */
#include "bind/bind.h"

/* The list on top of the stack keeps the string alive. */
static HmLuaValue add(lua_State *lua, const char *text, int group, int value) {
    lua_pushstring(lua, text);
    HmLuaValue name = *hm_stack_at(lua, -1);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    if (name.tag == HM_TAG_SHORT_STRING)
        *hm_name_slot(hm_vm(lua), name.as.string, group) = (HmNameSlot){name.as.string, group, value};
    return name;
}

static void make_slots(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    size_t names = (size_t)vm->rules->field_count, slots = 1;
    for (int field = 0; field < vm->rules->field_count; field++)
        names += (size_t)vm->rules->fields[field].choices.count;
    for (int i = 0; hm_property_names[i]; i++) names++;
    while (slots <= 4 * names) slots *= 2;
    vm->name_slots = hm_take_for_good(lua, slots, sizeof *vm->name_slots);
    vm->name_mask = (uint32_t)slots - 1;
    for (size_t i = 0; i < slots; i++) vm->name_slots[i].value = -1;
}

void hm_index_names(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    make_slots(lua);
    vm->choices = hm_take_for_good(lua, (size_t)vm->rules->field_count, sizeof(HmLuaValue *));
    lua_newtable(lua);
    for (int i = 0; hm_property_names[i]; i++) add(lua, hm_property_names[i], HM_PROPERTY_NAMES, i);
    for (int field = 0; field < vm->rules->field_count; field++) {
        const HmField *declared = &vm->rules->fields[field];
        add(lua, declared->name, (int)declared->scope, field);
        if (!declared->choices.count) continue;
        HmLuaValue *choices = hm_take_for_good(lua, (size_t)declared->choices.count, sizeof *choices);
        for (int choice = 0; choice < declared->choices.count; choice++)
            choices[choice] = add(lua, declared->choices.names[choice], HM_CHOICES_OF + field, choice);
        vm->choices[field] = choices;
    }
    luaL_ref(lua, LUA_REGISTRYINDEX);
}
