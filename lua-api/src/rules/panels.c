/* Reads the rows of panels, charts, previews and legends. Each function reads the value on top of the stack. */
#include <string.h>

#include "hexmoot/utf8.h"
#include "rules/keys.h"

#define OPTION_KEYS "text", "value", "icon", "help"
#define ITEM_KEYS OPTION_KEYS, "seat", "fill", "bold", "italic", "current", "order", "cell", "unit", "side"

enum { MOST_ROWS = 4096, MOST_PARTS = 4096, MOST_TEXT_BYTES = 8192 };

static void *take(lua_State *lua, HmPanels *panels, size_t count, size_t size) {
    void *taken = hm_arena_take_zeroed(&panels->memory, count, size);
    if (!taken) hm_sandbox_out_of_memory(lua);
    hm_check_memory(lua, hm_arena_bytes(&panels->memory));
    return taken;
}

static const char *keep_text(lua_State *lua, HmPanels *panels, const char *what) {
    const char *text = hm_check_text(lua, -1, what);
    size_t size = strlen(text) + 1;
    if (size > MOST_TEXT_BYTES)
        hm_raisef(lua, "%s is limited to %d bytes: make it several rows", what, MOST_TEXT_BYTES);
    char *kept = take(lua, panels, 1, size);
    hm_utf8_copy(kept, size, text);
    return kept;
}

static void read_text(lua_State *lua, HmPanels *panels, const char *key, const char **text) {
    if (!hm_key_push(lua, key)) return;
    *text = keep_text(lua, panels, key);
    lua_pop(lua, 1);
}

static void read_samples(lua_State *lua, HmPanels *panels, HmItem *item) {
    if (hm_key_push(lua, "cell")) {
        HmCellLook *cell = take(lua, panels, 1, sizeof *cell);
        cell->tint = HM_USUAL_TINT;
        hm_read_cell_look(lua, &(HmCellAnswer){cell, HM_NO_HEX});
        item->cell = cell;
        lua_pop(lua, 1);
    }
    if (hm_key_push(lua, "unit")) {
        HmUnitLook *unit = take(lua, panels, 1, sizeof *unit);
        hm_read_unit_look(lua, unit);
        item->unit = unit;
        lua_pop(lua, 1);
    }
    if (hm_key_push(lua, "side")) {
        HmSideLook *side = take(lua, panels, 1, sizeof *side);
        hm_read_side_look(lua, side);
        item->side = side;
        lua_pop(lua, 1);
    }
}

static void read_item(lua_State *lua, HmPanels *panels, const char *what, const char *const *keys, HmItem *item) {
    *item = hm_item_blank();
    if (lua_isstring(lua, -1)) {
        item->text = keep_text(lua, panels, what);
        return;
    }
    hm_check_options(lua, -1, what, keys);
    read_text(lua, panels, "text", &item->text);
    read_text(lua, panels, "value", &item->value);
    read_text(lua, panels, "help", &item->help);
    read_text(lua, panels, "order", &item->order);
    if (hm_key_push(lua, "icon")) {
        item->icon = hm_check_icon(lua);
        lua_pop(lua, 1);
    }
    read_samples(lua, panels, item);
    hm_key_seat(lua, "seat", &item->seat);
    hm_key_colour(lua, "fill", &item->fill);
    item->bold = hm_key_is_set(lua, "bold");
    item->italic = hm_key_is_set(lua, "italic");
    item->current = hm_key_is_set(lua, "current");
}

static void read_items(lua_State *lua, HmPanels *panels, const char *what, HmItem *items, int count) {
    static const char *const keys[] = {ITEM_KEYS, NULL};
    for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
        if (lua_geti(lua, -1, i + 1) == LUA_TNIL)
            items[i] = hm_item_blank();
        else
            read_item(lua, panels, what, keys, &items[i]);
    }
}

static int length_of(lua_State *lua, const char *what, int most) {
    if (!lua_istable(lua, -1)) hm_raisef(lua, "%s must be a list, not %s", what, hm_show(lua, -1));
    lua_Integer length = luaL_len(lua, -1);
    if (length < 0 || length > most) hm_raisef(lua, "%s is limited to %d entries", what, most);
    return (int)length;
}

static void make_parts(lua_State *lua, HmPanels *panels, HmPanelRow *row, int count) {
    row->parts = take(lua, panels, (size_t)count + 1, sizeof *row->parts);
    row->part_count = count;
}

static void read_line_of_parts(lua_State *lua, HmPanels *panels, HmPanelRow *row) {
    bool is_dice = row->style == HM_ROW_DICE;
    make_parts(lua, panels, row, length_of(lua, is_dice ? "dice" : "a track", MOST_PARTS));
    read_items(lua, panels, is_dice ? "a die" : "a track's step", row->parts, row->part_count);
}

static void read_table(lua_State *lua, HmPanels *panels, HmPanelRow *row) {
    int lines = length_of(lua, "a table", MOST_PARTS);
    for (int line = 0; line < lines; line++, lua_pop(lua, 1)) {
        lua_geti(lua, -1, line + 1);
        int length = length_of(lua, "a table's row", MOST_PARTS);
        if (length > row->columns) row->columns = length;
    }
    if (lines * row->columns > MOST_PARTS) hm_raisef(lua, "a table is limited to %d cells", MOST_PARTS);
    make_parts(lua, panels, row, lines * row->columns);
    for (int line = 0; line < lines; line++, lua_pop(lua, 1)) {
        lua_geti(lua, -1, line + 1);
        read_items(lua, panels, "a table's cell", &row->parts[(size_t)line * row->columns], row->columns);
    }
}

static void read_tree(lua_State *lua, HmPanels *panels, HmPanelRow *row) {
    static const char *const keys[] = {ITEM_KEYS, "id", "after", "state", NULL};
    static const char *const states[] = {"open", "done", "locked", NULL};
    const char *ids[HM_MAX_TREE_NODES];
    make_parts(lua, panels, row, length_of(lua, "a tree", HM_MAX_TREE_NODES));
    for (int i = 0; i < row->part_count; i++, lua_pop(lua, 1)) {
        HmItem *node = &row->parts[i];
        const char *after = NULL;
        ids[i] = "";
        lua_geti(lua, -1, i + 1);
        read_item(lua, panels, "a tree's node", keys, node);
        if (!lua_istable(lua, -1)) continue;
        node->state = (HmNodeState)hm_key_word(lua, "state", states);
        read_text(lua, panels, "id", &ids[i]);
        read_text(lua, panels, "after", &after);
        for (int earlier = 0; after && earlier < i; earlier++)
            if (strcmp(ids[earlier], after) == 0) node->parent = earlier;
        if (after && node->parent < 0) hm_raisef(lua, "no node with the id '%s' comes before '%s'", after, node->text);
    }
}

static int read_index(lua_State *lua, const char *key, int count) {
    lua_getfield(lua, -1, key);
    int index = lua_toboolean(lua, -1) ? hm_check_int(lua, -1, key) : 0;
    lua_pop(lua, 1);
    return index >= 1 && index <= count ? index : 0;
}

static void read_body(lua_State *lua, HmPanels *panels, HmPanelRow *row) {
    static const struct {
        const char *key;
        void (*read)(lua_State *lua, HmPanels *panels, HmPanelRow *row);
    } bodies[] = {[HM_ROW_TITLE] = {"title", NULL},
                  [HM_ROW_BAR] = {"bar", NULL},
                  [HM_ROW_DICE] = {"dice", read_line_of_parts},
                  [HM_ROW_TRACK] = {"track", read_line_of_parts},
                  [HM_ROW_TABLE] = {"table", read_table},
                  [HM_ROW_TREE] = {"tree", read_tree}};
    for (int style = HM_ROW_TITLE; style < HM_COUNT(bodies); style++) {
        if (!hm_key_push(lua, bodies[style].key)) continue;
        if (row->style != HM_ROW_TEXT)
            hm_raisef(lua, "a row cannot have both %s and %s: make it two", bodies[row->style].key, bodies[style].key);
        row->style = (HmRowStyle)style;
        if (bodies[style].read) bodies[style].read(lua, panels, row);
        lua_pop(lua, 1);
    }
    read_text(lua, panels, "title", &row->item.text);
    hm_key_share(lua, "bar", &row->amount, &row->of);
    int step = read_index(lua, "step", row->part_count);
    if (step) row->parts[step - 1].current = true;
    row->row = read_index(lua, "row", row->columns ? row->part_count / row->columns : 0);
    row->column = read_index(lua, "column", row->columns);
}

static void add_row(lua_State *lua, HmPanels *panels, const HmPanelRow *row) {
    if (panels->count == MOST_ROWS) hm_raisef(lua, "panels are limited to %d rows", MOST_ROWS);
    if (!hm_grow(&panels->rows, &panels->capacity, panels->count + 1, sizeof *row)) hm_sandbox_out_of_memory(lua);
    panels->rows[panels->count++] = *row;
}

static void read_row(lua_State *lua, HmPanels *panels) {
    static const char *const keys[] = {ITEM_KEYS, "title", "bar",    "dice", "track", "step",
                                       "table",   "row",   "column", "tree", NULL};
    HmPanelRow row = {0};
    read_item(lua, panels, "a row", keys, &row.item);
    if (lua_istable(lua, -1)) read_body(lua, panels, &row);
    add_row(lua, panels, &row);
}

static bool is_list(lua_State *lua) {
    if (!lua_istable(lua, -1)) return false;
    if (luaL_len(lua, -1) > 0) return true;
    lua_pushnil(lua);
    if (!lua_next(lua, -2)) return true;
    lua_pop(lua, 2);
    return false;
}

/* One row will do for a list. */
void hm_read_rows(lua_State *lua, void *answer) {
    if (!lua_toboolean(lua, -1)) return;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (!is_list(lua)) {
        read_row(lua, answer);
        return;
    }
    for (lua_Integer i = 1; lua_geti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) read_row(lua, answer);
    lua_pop(lua, 1);
}

void hm_read_option(lua_State *lua, void *answer) {
    static const char *const keys[] = {OPTION_KEYS, NULL};
    if (!lua_toboolean(lua, -1)) return;
    HmPanelRow row = {0};
    read_item(lua, answer, "an option", keys, &row.item);
    add_row(lua, answer, &row);
}

static void read_panel(lua_State *lua, HmPanels *panels) {
    static const char *const keys[] = {"title", "rows", NULL};
    hm_check_options(lua, -1, "a panel", keys);
    HmPanelRow title = {.style = HM_ROW_TITLE, .item = hm_item_blank()};
    read_text(lua, panels, "title", &title.item.text);
    add_row(lua, panels, &title);
    if (!hm_key_push_list(lua, "rows")) return;
    hm_read_rows(lua, panels);
    lua_pop(lua, 1);
}

void hm_read_panels(lua_State *lua, void *answer) {
    if (!lua_toboolean(lua, -1)) return;
    if (!is_list(lua)) hm_raisef(lua, "panels come in a list: { { title = \"Score\", rows = { ... } } }");
    for (lua_Integer i = 1; lua_geti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) read_panel(lua, answer);
}
