/* The game's methods that tell what happened. They check their arguments even when nobody listens, so that a game
 * fails or succeeds in the same way with a log and without. */
#include "hexmoot/events.h"

#include <string.h>

#include "bind/bind.h"
#include "bind/places.h"
#include "hexmoot/people.h"
#include "hexmoot/utf8.h"

static bool may_have_to(const HmLuaTable *event) {
    for (const HmLuaNode *node = event->nodes; node < hm_table_nodes_end(event); node++)
        if (hm_node_is_used(node) && node->key_tag == HM_TAG_SHORT_STRING && node->key.string->chars[0] == 't' &&
            node->key.string->chars[1] == 'o')
            return true;
    return event->metatable != NULL;
}

static const char *keep_text(lua_State *lua, int index, const char *what) {
    const char *text = lua_isnil(lua, index) ? "" : hm_check_text(lua, index, what);
    size_t size = strlen(text) + 1;
    return memcpy(hm_take(lua, size, 1), text, size);
}

/* Pops the row. */
static HmEventRow read_row(lua_State *lua) {
    enum { TEXT = -5, VALUE, SEAT, AT, BOLD };
    static const char *const keys[] = {"text", "value", "seat", "at", "bold", NULL};
    HmEventRow row = {.value = "", .at = HM_NO_HEX};
    int index = lua_gettop(lua);
    if (lua_isstring(lua, index)) {
        row.text = keep_text(lua, index, "a row");
    } else {
        hm_push_options(lua, index, "an event's row", keys);
        row.text = keep_text(lua, TEXT, "a row's text");
        row.value = keep_text(lua, VALUE, "a row's value");
        if (!lua_isnil(lua, SEAT)) row.seat = hm_check_seat_number(lua, SEAT, HM_NOBODY);
        if (!lua_isnil(lua, AT)) row.at = hm_check_place_hex(lua, AT);
        row.bold = lua_toboolean(lua, BOLD);
    }
    lua_settop(lua, index - 1);
    return row;
}

static bool is_empty(lua_State *lua, int table) {
    lua_pushnil(lua);
    if (!lua_next(lua, table)) return true;
    lua_pop(lua, 2);
    return false;
}

static void read_rows(lua_State *lua, int index, HmEvent *event) {
    lua_Integer count = lua_istable(lua, index) ? luaL_len(lua, index) : -1;
    if (count < 0 || (count == 0 && !is_empty(lua, index)))
        hm_raisef(lua, "an event's rows come in a list: { { text = \"Attack\", value = 3 } }");
    if (count > HM_MAX_EVENT_ROWS) hm_raisef(lua, "an event is limited to %d rows", HM_MAX_EVENT_ROWS);
    if (count == 0) return;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    HmEventRow *rows = hm_take(lua, (size_t)count, sizeof *rows);
    for (int i = 0; i < count; i++) {
        lua_geti(lua, index, i + 1);
        rows[i] = read_row(lua);
    }
    event->rows = rows;
    event->row_count = (int)count;
}

static int emit(lua_State *lua) {
    enum { KIND = 3, TEXT, AUDIENCE, SEAT, FROM, AT, AMOUNT, ROWS };
    static const char *const keys[] = {"kind", "text", "audience", "seat", "from", "at", "amount", "rows", NULL};
    HmState *state = hm_check_game(lua, HM_MAY_CHANGE);
    const HmLuaValue *table = hm_stack_tagged(lua, 2, HM_TAG_TABLE);
    if (table && may_have_to(table->as.table) && lua_getfield(lua, 2, "to") != LUA_TNIL)
        hm_raisef(lua, "an event has no `to`: `at` is the hex that it goes to, and `audience` is who hears it");
    lua_settop(lua, 2);
    hm_push_options(lua, 2, "an event", keys);

    HmEvent event = hm_event(lua_isnil(lua, KIND) ? "note" : hm_check_text(lua, KIND, "an event's kind"));
    if (!lua_isnil(lua, TEXT)) event.text = hm_check_text(lua, TEXT, "an event's text");
    if (!lua_isnil(lua, AUDIENCE)) event.audience = hm_check_seats(lua, AUDIENCE);
    if (!lua_isnil(lua, SEAT)) event.seat = hm_check_seat_number(lua, SEAT, HM_NOBODY);
    if (!lua_isnil(lua, FROM)) event.from = hm_check_place_hex(lua, FROM);
    if (!lua_isnil(lua, AT)) event.at = hm_check_place_hex(lua, AT);
    event.amount = hm_optional_int(lua, AMOUNT, "an event's amount", 0);
    if (!lua_isnil(lua, ROWS)) read_rows(lua, ROWS, &event);
    hm_emit(state, event);
    return 0;
}

static int log_text(lua_State *lua) {
    HmState *state = hm_check_game(lua, HM_MAY_CHANGE);
    HmEvent event = hm_event("note");
    event.text = hm_check_text(lua, 2, "what is logged");
    if (!lua_isnoneornil(lua, 3)) event.audience = hm_check_seats(lua, 3);
    hm_emit(state, event);
    return 0;
}

static int beat(lua_State *lua) {
    hm_beat(hm_check_game(lua, HM_MAY_CHANGE));
    return 0;
}

static int seat_name(lua_State *lua) {
    HmState *state = hm_check_game(lua, HM_MAY_READ);
    int seat = hm_check_seat_number(lua, 2, HM_NOBODY);
    char name[HM_MAX_NAME_BYTES + 1];
    HmText text = {0};
    bool ok = hm_look_seat_name(state, seat, &text, &hm_vm(lua)->error);
    hm_utf8_copy(name, sizeof name, hm_text_string(&text));
    hm_text_free(&text);
    if (!ok) hm_raise(lua);
    lua_pushstring(lua, name);
    return 1;
}

static int player_name(lua_State *lua) {
    const HmState *state = hm_check_game(lua, HM_MAY_READ);
    const char *name = hm_person_name(state, hm_check_seat_number(lua, 2, HM_NOBODY));
    lua_pushstring(lua, *name ? name : NULL);
    return 1;
}

const luaL_Reg hm_event_methods[] = {
    {"emit", emit}, {"log", log_text}, {"beat", beat}, {"seat_name", seat_name}, {"player_name", player_name}, {0}};
