/* Finds a field, or a choice of one, by its name. Lua keeps one copy of each short string, so while a name is kept
 * alive its address stands for it, and no table of Lua's has to be asked. */
#include "bind/bind.h"

/* The slot that holds the name, or the empty one that would. */
static inline HmNameSlot *slot_of(const HmVm *vm, const void *name, int group) {
    uint32_t at = ((uint32_t)((uintptr_t)name >> 3) + (uint32_t)group) * 0x9E3779B1U >> 8;
    for (;; at++) {
        HmNameSlot *slot = &vm->name_slots[at & vm->name_mask];
        if (!slot->name || (slot->name == name && slot->group == group)) return slot;
    }
}

static int find(lua_State *lua, int index, int group) {
    const HmVm *vm = hm_vm(lua);
    if (!vm->name_slots) return -1;
    const HmNameSlot *slot = slot_of(vm, lua_topointer(lua, index), group);
    return slot->name ? slot->value : -1;
}

int hm_find_field(lua_State *lua, int index, HmScope scope) { return find(lua, index, (int)scope); }

int hm_find_choice(lua_State *lua, int index, int field) { return find(lua, index, HM_SCOPES + field); }

/* The list on top of the stack keeps the string alive. */
static void add(lua_State *lua, const char *name, int group, int value) {
    lua_pushstring(lua, name);
    const void *address = lua_topointer(lua, -1);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    *slot_of(hm_vm(lua), address, group) = (HmNameSlot){address, group, value};
}

void hm_index_names(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    const HmRules *rules = vm->rules;
    size_t names = (size_t)rules->field_count, slots = 1;
    for (int field = 0; field < rules->field_count; field++) names += (size_t)rules->fields[field].choices.count;
    while (slots <= 2 * names) slots *= 2;

    HmNameSlot *table = lua_newuserdatauv(lua, slots * sizeof *table, 0);
    for (size_t i = 0; i < slots; i++) table[i] = (HmNameSlot){0};
    luaL_ref(lua, LUA_REGISTRYINDEX);
    vm->name_slots = table;
    vm->name_mask = (uint32_t)slots - 1;

    lua_newtable(lua);
    for (int field = 0; field < rules->field_count; field++) {
        const HmField *declared = &rules->fields[field];
        add(lua, declared->name, (int)declared->scope, field);
        for (int choice = 0; choice < declared->choices.count; choice++)
            add(lua, declared->choices.names[choice], HM_SCOPES + field, choice);
    }
    luaL_ref(lua, LUA_REGISTRYINDEX);
}
