/* Piles as scripts see them: `game.vars.deck:deal(game.players.hand[seat], 2)`. A pile holds only its place, so it
 * stands for that field in whichever state is running. Each method changes a copy of the cards, and stores that. */
#include <string.h>

#include "bind/cards.h"
#include "hexmoot/dice.h"
#include "private/decisions.h"

static const char PILE[] = "pile";

typedef struct {
    int32_t *cards; /* in the scratch arena */
    int size;
} Cards;

static const HmField *field_of(lua_State *lua, HmPilePlace pile) { return &hm_vm(lua)->rules->fields[pile.field]; }

static HmPilePlace check_pile(lua_State *lua, int index) {
    const HmPilePlace *pile = luaL_testudata(lua, index, PILE);
    if (!pile && index == 1) hm_raisef(lua, "call a pile's methods with a colon: pile:method(...)");
    if (!pile) hm_raisef(lua, "%s is not a pile", hm_show(lua, index));
    if (pile->index > hm_state_for(lua, HM_MAY_READ)->seats) hm_raisef(lua, "%d is not a seat", pile->index);
    return *pile;
}

/* Whether whoever may have given the running order can see the cards. */
static bool is_open_to_actors(const HmState *state, HmPilePlace pile) {
    HmVisibility visibility = state->rules->fields[pile.field].visibility;
    if (visibility != HM_VISIBLE_OWNER) return visibility <= HM_VISIBLE_SIGHT;
    int decision = hm_decision_in_hand(state);
    HmSeats actors = decision >= 0 ? hm_decision_seats(hm_decision_at(state, decision))
                                   : (HmSeats)(hm_scalar(state, HM_MUST_ACT) | hm_scalar(state, HM_MAY_ACT));
    for (; actors; actors &= actors - 1)
        if (!hm_allied(state, __builtin_ctz(actors), pile.index)) return false;
    return true;
}

/* An order that depends on cards which its seat cannot see is final, or undoing it would be a way to look. */
static HmPile look_at(lua_State *lua, HmPilePlace pile) {
    HmState *state = hm_state_for(lua, HM_MAY_READ);
    if (hm_vm(lua)->may == HM_MAY_CHANGE && !is_open_to_actors(state, pile)) hm_set_scalar(state, HM_REVEALED, 1);
    return hm_pile(state, pile.field, pile.index);
}

static Cards copy_of(lua_State *lua, HmPile pile, int room) {
    Cards copy = {hm_take(lua, (size_t)pile.size + (size_t)room + 1, sizeof *copy.cards), pile.size};
    if (pile.size) memcpy(copy.cards, pile.cards, (size_t)pile.size * sizeof *copy.cards);
    return copy;
}

static void store(lua_State *lua, HmPilePlace pile, Cards cards) {
    HmState *state = hm_state_for(lua, HM_MAY_PLAN);
    if (!hm_pile_set(state, pile.field, pile.index, cards.cards, cards.size, &hm_vm(lua)->error)) hm_raise(lua);
}

static Cards convert(lua_State *lua, Cards cards, HmPilePlace from, HmPilePlace to) {
    const HmField *source = field_of(lua, from), *target = field_of(lua, to);
    for (int i = 0; i < cards.size; i++)
        if (!hm_card_convert(source, target, &cards.cards[i]))
            hm_raisef(lua, "%s cannot hold %s, from %s", target->name,
                      source->choices.count ? source->choices.names[cards.cards[i]] : "a number", source->name);
    return cards;
}

/* One card, a list, a table of counts or another pile, as cards of that pile. */
static Cards check_cards(lua_State *lua, int index, HmPilePlace pile) {
    const HmField *field = field_of(lua, pile);
    if (luaL_testudata(lua, index, PILE)) {
        HmPilePlace other = check_pile(lua, index);
        return convert(lua, copy_of(lua, look_at(lua, other), 0), other, pile);
    }
    const HmInts *cards = hm_check_cards(lua, index, &field->choices, field->name);
    return copy_of(lua, (HmPile){cards->items, cards->count}, 0);
}

/* Puts the first of the cards at a place, from 0, or else under all the others. */
static void insert(lua_State *lua, HmPilePlace pile, Cards added, int place) {
    Cards all = copy_of(lua, hm_pile(hm_vm(lua)->state, pile.field, pile.index), added.size);
    if (place > all.size) place = all.size;
    memmove(all.cards + place + added.size, all.cards + place, (size_t)(all.size - place) * sizeof *all.cards);
    memcpy(all.cards + place, added.cards, (size_t)added.size * sizeof *all.cards);
    store(lua, pile, (Cards){all.cards, all.size + added.size});
}

/* Takes the topmost of each out of `from`. Gives how many are missing, and `*lacked` becomes one of those. */
static int subtract(Cards *from, Cards wanted, int32_t *lacked) {
    int missing = 0;
    for (int i = 0; i < wanted.size; i++) {
        int at = 0;
        while (at < from->size && from->cards[at] != wanted.cards[i]) at++;
        if (at < from->size) {
            memmove(from->cards + at, from->cards + at + 1, (size_t)(--from->size - at) * sizeof *from->cards);
        } else {
            *lacked = wanted.cards[i];
            missing++;
        }
    }
    return missing;
}

/* The rules may know that a hidden pile has a card, as when its owner has offered it, where a view or a guess does not.
 */
static bool is_in_doubt(const HmState *state, HmPilePlace pile) {
    bool is_guessed = hm_scalar(state, HM_GUESSED) && state->rules->fields[pile.field].visibility > HM_VISIBLE_SIGHT;
    return is_guessed || hm_pile_count(hm_pile(state, pile.field, pile.index), HM_UNSEEN_CARD);
}

/* From a pile that is in doubt, other cards go in place of those that are missing. */
static void take_out(lua_State *lua, HmPilePlace pile, Cards wanted) {
    Cards left = copy_of(lua, look_at(lua, pile), 0);
    int32_t card = 0;
    int missing = subtract(&left, wanted, &card);
    if (missing && (missing > left.size || !is_in_doubt(hm_vm(lua)->state, pile))) {
        hm_push_card(lua, &field_of(lua, pile)->choices, card);
        hm_raisef(lua, "%s has %d of %s, not %d: ask pile:has(cards) first", field_of(lua, pile)->name,
                  hm_pile_count(look_at(lua, pile), card), hm_show(lua, -1),
                  hm_pile_count((HmPile){wanted.cards, wanted.size}, card));
    }
    store(lua, pile, (Cards){left.cards, left.size - missing});
}

static Cards take_top(lua_State *lua, HmPilePlace pile, int count) {
    Cards all = copy_of(lua, look_at(lua, pile), 0);
    if (count > all.size) count = all.size;
    store(lua, pile, (Cards){all.cards + count, all.size - count});
    return (Cards){all.cards, count};
}

/* Those that can be seen. */
static int push_cards(lua_State *lua, HmPilePlace pile, Cards cards) {
    lua_createtable(lua, cards.size, 0);
    for (int i = 0, place = 0; i < cards.size; i++) {
        if (cards.cards[i] == HM_UNSEEN_CARD) continue;
        hm_push_card(lua, &field_of(lua, pile)->choices, cards.cards[i]);
        lua_rawseti(lua, -2, ++place);
    }
    return 1;
}

static int size(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1);
    lua_pushinteger(lua, hm_get(hm_vm(lua)->state, pile.field, pile.index));
    return 1;
}

static int count(lua_State *lua) {
    if (lua_isnone(lua, 2)) return size(lua);
    HmPilePlace pile = check_pile(lua, 1);
    int32_t card = hm_check_card(lua, 2, &field_of(lua, pile)->choices, field_of(lua, pile)->name);
    lua_pushinteger(lua, hm_pile_count(look_at(lua, pile), card));
    return 1;
}

static int counts(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1);
    Cards cards = copy_of(lua, look_at(lua, pile), 0);
    lua_newtable(lua);
    for (int i = 0; i < cards.size; i++) {
        if (cards.cards[i] == HM_UNSEEN_CARD) continue;
        hm_push_card(lua, &field_of(lua, pile)->choices, cards.cards[i]);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, -3);
        lua_pushinteger(lua, lua_tointeger(lua, -1) + 1);
        lua_replace(lua, -2);
        lua_rawset(lua, -3);
    }
    return 1;
}

static int cards(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1);
    return push_cards(lua, pile, copy_of(lua, look_at(lua, pile), 0));
}

static int has(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1);
    Cards wanted = check_cards(lua, 2, pile), held = copy_of(lua, look_at(lua, pile), 0);
    lua_pushboolean(lua, subtract(&held, wanted, &(int32_t){0}) == 0);
    return 1;
}

static int add(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1);
    int32_t place = hm_optional_int(lua, 3, "a place in a pile", INT32_MAX);
    if (place < 1) hm_raisef(lua, "the places in a pile count from 1, the top, not %d", place);
    insert(lua, pile, check_cards(lua, 2, pile), place - 1);
    return 0;
}

static int remove_cards(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1);
    take_out(lua, pile, check_cards(lua, 2, pile));
    return 0;
}

static int move(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1), to = check_pile(lua, 2);
    Cards moved = lua_isnone(lua, 3) ? take_top(lua, pile, INT32_MAX) : check_cards(lua, 3, pile);
    if (!lua_isnone(lua, 3)) take_out(lua, pile, moved);
    insert(lua, to, convert(lua, moved, pile, to), INT32_MAX);
    return 0;
}

static int draw(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1);
    if (!lua_isnone(lua, 2)) hm_raisef(lua, "pile:draw() takes one card: pile:deal(to, count) moves several");
    Cards drawn = take_top(lua, pile, 1);
    hm_push_card(lua, &field_of(lua, pile)->choices, drawn.size ? drawn.cards[0] : HM_UNSEEN_CARD);
    return 1;
}

static int deal(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1), to = check_pile(lua, 2);
    int32_t wanted = hm_optional_int(lua, 3, "the number of cards", 1);
    if (wanted < 0) hm_raisef(lua, "cannot deal %d cards", wanted);
    Cards dealt = convert(lua, take_top(lua, pile, wanted), pile, to);
    insert(lua, to, dealt, INT32_MAX);
    return push_cards(lua, to, dealt);
}

static int shuffle(lua_State *lua) {
    HmPilePlace pile = check_pile(lua, 1);
    HmState *state = hm_state_for(lua, HM_MAY_CHANGE);
    Cards all = copy_of(lua, look_at(lua, pile), 0);
    for (int last = all.size - 1; last > 0; last--) {
        int other = hm_dice_below(state, last + 1);
        int32_t kept = all.cards[last];
        all.cards[last] = all.cards[other];
        all.cards[other] = kept;
    }
    store(lua, pile, all);
    return 0;
}

static const luaL_Reg METHODS[] = {
    {"count", count},
    {"counts", counts},
    {"cards", cards},
    {"has", has},
    {"add", add},
    {"remove", remove_cards},
    {"move", move},
    {"draw", draw},
    {"deal", deal},
    {"shuffle", shuffle},
    {0},
};

/* A method, or the card at a place. */
static int read_member(lua_State *lua) {
    HmHint hint = {.wrong = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : NULL};
    for (const luaL_Reg *method = METHODS; hint.wrong && method->name; method++) {
        if (strcmp(method->name, hint.wrong) != 0) continue;
        lua_pushcfunction(lua, method->func);
        return 1;
    }
    HmPilePlace pile = check_pile(lua, 1);
    const HmChoices *choices = &field_of(lua, pile)->choices;
    if (!hint.wrong) {
        int32_t place = hm_check_int(lua, 2, "a place in a pile");
        HmPile held = look_at(lua, pile);
        hm_push_card(lua, choices, place >= 1 && place <= held.size ? held.cards[place - 1] : HM_UNSEEN_CARD);
        return 1;
    }
    if (hm_choice_find(choices, hint.wrong, strlen(hint.wrong)) >= 0)
        hm_raisef(lua, "a pile has no '%s': write pile:count(\"%s\")", hint.wrong, hint.wrong);
    for (const luaL_Reg *method = METHODS; method->name; method++) hm_hint_offer(&hint, method->name);
    hm_refuse(&hm_vm(lua)->error, "a pile has no '%.40s'", hint.wrong);
    hm_hint_append(&hint, &hm_vm(lua)->error);
    hm_raise(lua);
}

static int write_member(lua_State *lua) {
    hm_raisef(lua, "a pile's cards cannot be assigned to: use pile:add and pile:remove");
}

static void push_metatable(lua_State *lua) {
    static const luaL_Reg metamethods[] = {
        {"__index", read_member}, {"__newindex", write_member}, {"__len", size}, {0}};
    if (!luaL_newmetatable(lua, PILE)) return;
    luaL_setfuncs(lua, metamethods, 0);
    lua_pushstring(lua, PILE);
    lua_setfield(lua, -2, "__metatable");
}

/* Each is made once, and kept in the metatable, so that two mentions of a pile are equal. */
void hm_push_pile(lua_State *lua, HmPilePlace pile) {
    lua_Integer key = (lua_Integer)pile.field * (HM_MAX_SEATS + 1) + pile.index;
    push_metatable(lua);
    if (lua_rawgeti(lua, -1, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        *(HmPilePlace *)lua_newuserdatauv(lua, sizeof pile, 0) = pile;
        luaL_setmetatable(lua, PILE);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_replace(lua, -2);
}

void hm_assign_pile(lua_State *lua, HmPilePlace pile, int value_at) {
    store(lua, pile, check_cards(lua, value_at, pile));
}
