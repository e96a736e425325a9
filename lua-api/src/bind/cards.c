#include "bind/cards.h"

#include "private/bundles.h"

int32_t hm_check_card(lua_State *lua, int index, const HmChoices *choices, const char *what) {
    if (!choices->count) return hm_check_int(lua, index, what);
    return hm_check_arg_value(lua, index, &(HmArg){.name = "card", .type = HM_ARG_CHOICE, .choices = *choices});
}

typedef void AddCards(lua_State *lua, void *into, int32_t card, int32_t count);

/* Counts go in the order of the choices, whatever order the table has them in. */
static void read_counts(lua_State *lua, int table, const HmChoices *choices, const char *what, AddCards *add,
                        void *into) {
    int32_t *counts = hm_take(lua, (size_t)choices->count + 1, sizeof *counts);
    for (int choice = 0; choice < choices->count; choice++) counts[choice] = 0;
    for (HmPairs pairs = hm_pairs(lua, table); hm_next_pair(&pairs); lua_pop(lua, 1)) {
        if (!choices->count) hm_raisef(lua, "%s holds numbers, so give it a number or a list", what);
        int32_t card = hm_check_card(lua, -2, choices, what);
        counts[card] = hm_check_int(lua, -1, choices->names[card]);
        if (counts[card] < 0) hm_raisef(lua, "there cannot be %d of %s", counts[card], choices->names[card]);
    }
    for (int choice = 0; choice < choices->count; choice++) add(lua, into, choice, counts[choice]);
}

static void read_cards(lua_State *lua, int index, const HmChoices *choices, const char *what, AddCards *add,
                       void *into) {
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index)) {
        add(lua, into, hm_check_card(lua, index, choices, what), 1);
        return;
    }
    lua_Integer place = 1;
    for (; lua_rawgeti(lua, index, place) != LUA_TNIL; place++, lua_pop(lua, 1))
        add(lua, into, hm_check_card(lua, -1, choices, what), 1);
    lua_pop(lua, 1);
    if (place == 1) read_counts(lua, index, choices, what, add, into);
}

static void add_to_list(lua_State *lua, void *into, int32_t card, int32_t count) {
    HmInts *cards = into;
    if (count > HM_MAX_PILE - cards->count) hm_raisef(lua, "that is past the limit of %d cards in a pile", HM_MAX_PILE);
    while (count-- > 0) hm_ints_push(cards, card);
    if (cards->failed) hm_sandbox_out_of_memory(lua);
}

const HmInts *hm_check_cards(lua_State *lua, int index, const HmChoices *choices, const char *what) {
    HmInts *cards = hm_start_list(lua);
    read_cards(lua, index, choices, what, add_to_list, cards);
    return cards;
}

void hm_push_card(lua_State *lua, const HmChoices *choices, int32_t card) {
    if (card == HM_UNSEEN_CARD || !choices->count)
        hm_push_unless(lua, card, HM_UNSEEN_CARD);
    else
        lua_pushstring(lua, choices->names[card]);
}

typedef struct {
    const HmArg *arg;
    HmBundle bundle;
} Bundling;

static void add_to_bundle(lua_State *lua, void *into, int32_t card, int32_t count) {
    Bundling *bundling = into;
    if (count && !hm_bundle_add(bundling->arg, &bundling->bundle, card, count, &hm_vm(lua)->error)) hm_raise(lua);
}

int32_t hm_check_bundle(lua_State *lua, int index, const HmArg *arg) {
    Bundling bundling = {.arg = arg};
    read_cards(lua, index, &arg->choices, arg->name, add_to_bundle, &bundling);
    return hm_bundle_value(arg, &bundling.bundle);
}

void hm_push_bundle(lua_State *lua, const HmArg *arg, int32_t value) {
    HmBundle bundle;
    hm_bundle_of(arg, value, &bundle);
    lua_createtable(lua, 0, bundle.size < arg->choices.count ? bundle.size : arg->choices.count);
    for (int choice = 0; choice < arg->choices.count; choice++) {
        if (!bundle.counts[choice]) continue;
        lua_pushinteger(lua, bundle.counts[choice]);
        lua_setfield(lua, -2, arg->choices.names[choice]);
    }
}
