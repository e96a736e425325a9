/* Reads an order that a script gives as a table: its name, and then its arguments as `apply` gets them. */
#include "rules/rules.h"

static void read_list(lua_State *lua, const HmOrderKind *kind, const HmArg *arg, HmInts *values, int first) {
    hm_check_arg_values(lua, -1, arg, values);
    if (values->count - first > HM_MAX_ORDER_VALUES)
        hm_raisef(lua, "'%s' is past the limit of %d values in an order", kind->name, HM_MAX_ORDER_VALUES);
}

/* An optional argument that is nil ends the order. */
static void read_arguments(lua_State *lua, int table, const HmOrderKind *kind, HmInts *values) {
    int first = values->count, given = 0;
    for (; given < kind->arg_count && lua_geti(lua, table, given + 2) != LUA_TNIL; given++, lua_pop(lua, 1)) {
        const HmArg *arg = &kind->args[given];
        if (hm_arg_takes_many(arg))
            read_list(lua, kind, arg, values, first);
        else
            hm_ints_push(values, hm_check_arg_value(lua, -1, arg));
    }
    if (given < kind->arg_count && !kind->args[given].optional)
        hm_raisef(lua, "the suggested '%s' lacks its '%s'", kind->name, kind->args[given].name);
    if (given == kind->arg_count && lua_geti(lua, table, given + 2) != LUA_TNIL)
        hm_raisef(lua, "the suggested '%s' has too many arguments: it takes %d", kind->name, kind->arg_count);
}

void hm_read_order_table(lua_State *lua, HmInts *words) {
    HmVm *vm = hm_vm(lua);
    int table = lua_gettop(lua);
    if (lua_geti(lua, table, 1) != LUA_TSTRING)
        hm_raisef(lua, "an order's name comes first, as in { \"move\", unit, hex }, not %s", hm_show(lua, -1));
    int kind = hm_rules_order(vm->rules, hm_check_text(lua, -1, "an order's name"), &vm->error);
    if (kind < 0) hm_raise(lua);
    hm_ints_append(words, (int32_t[]){kind, 0}, 2);
    int first = words->count;
    read_arguments(lua, table, &vm->rules->orders[kind], words);
    hm_check_memory(lua, (size_t)words->count * sizeof *words->items);
    if (words->failed) hm_sandbox_out_of_memory(lua);
    words->items[first - 1] = words->count - first;
    lua_settop(lua, table);
}
