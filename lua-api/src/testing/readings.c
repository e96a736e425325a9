/* The natives with which tests read a game: its state, legal orders, events and looks. Each takes the game, then a
 * seat or 0 for the public; the state and the events are the referee's if that is nil. */
#include "hexmoot/json.h"
#include "hexmoot/legal.h"
#include "hexmoot/look.h"
#include "hexmoot/view.h"
#include "private/place_look.h"
#include "private/place_state.h"
#include "private/stacks.h"
#include "private/warnings.h"
#include "testing/runner.h"

enum { SUBJECT = 3 }; /* the argument that a look is about */

static HmError *error_of(lua_State *lua) { return &hm_test_runner(lua)->error; }

static HmState *state_of(lua_State *lua) { return hm_game_state(hm_test_game(lua)->game); }

static int viewer_of(lua_State *lua) { return lua_isnoneornil(lua, 2) ? HM_REFEREE : hm_test_seat(lua, 2, HM_PUBLIC); }

static HmState *draft_of(lua_State *lua) {
    HmState *draft = hm_game_draft(hm_test_game(lua)->game, hm_test_seat(lua, 2, HM_PUBLIC), error_of(lua));
    hm_test_insist(lua, draft != NULL);
    return draft;
}

static HmHex hex_at(lua_State *lua, int index) {
    size_t length = 0;
    const char *name = luaL_checklstring(lua, index, &length);
    HmHex hex = HM_NO_HEX;
    hm_test_insist(lua, hm_hex_parse(state_of(lua)->board, name, length, &hex, error_of(lua)));
    return hex;
}

static HmPlaceId place_at(lua_State *lua, const HmState *view, int index) {
    const char *name = luaL_checkstring(lua, index);
    HmPlaceId place = HM_NO_PLACE;
    if (!hm_has_places(view->rules)) return hex_at(lua, index);
    hm_test_insist(lua, hm_place_parse(view->board, name, lua_rawlen(lua, index), &place, error_of(lua)));
    return place;
}

static HmText *empty_text(lua_State *lua) {
    HmText *text = &hm_test_runner(lua)->text;
    hm_text_clear(text);
    return text;
}

static int push_text(lua_State *lua, bool ok) {
    hm_test_insist(lua, ok);
    lua_pushstring(lua, hm_text_string(&hm_test_runner(lua)->text));
    return 1;
}

static int state(lua_State *lua) {
    HmState *view = hm_view_new(state_of(lua), viewer_of(lua), error_of(lua));
    json_t *json = view ? hm_state_to_json(view, error_of(lua)) : NULL;
    if (view) hm_state_free(view);
    return hm_test_push_json(lua, json);
}

static int draft(lua_State *lua) { return hm_test_push_json(lua, hm_state_to_json(draft_of(lua), error_of(lua))); }

/* -> the turn, then each seat that the game waits for: without the cost of a whole state */
static int progress(lua_State *lua) {
    const HmState *whole = state_of(lua);
    lua_settop(lua, 0);
    lua_pushinteger(lua, hm_scalar(whole, HM_TURN));
    for (int seat = 1; seat <= whole->seats; seat++)
        if (hm_to_act(whole) & hm_seat_bit(seat)) lua_pushinteger(lua, seat);
    return lua_gettop(lua);
}

static int legal(lua_State *lua) {
    bool complete = false;
    push_text(lua, hm_legal_words(hm_test_game(lua)->game, hm_test_seat(lua, 2, 1), luaL_optstring(lua, 3, ""),
                                  empty_text(lua), &complete, error_of(lua)));
    lua_pushboolean(lua, complete);
    return 2;
}

static int events(lua_State *lua) {
    const HmLog *log = &hm_test_game(lua)->log;
    const HmBoard *board = state_of(lua)->board;
    int viewer = viewer_of(lua);
    json_t *list = json_array();
    for (int i = 0; i < log->count; i++)
        if (hm_event_reaches(&log->events[i], viewer))
            json_array_append_new(list, hm_event_to_json(board, &log->events[i]));
    return hm_test_push_json(lua, list);
}

static int prompt(lua_State *lua) {
    return push_text(lua, hm_look_prompt(draft_of(lua), empty_text(lua), error_of(lua)));
}

static int tooltip(lua_State *lua) {
    HmState *view = draft_of(lua);
    return push_text(lua, hm_look_tooltip(view, place_at(lua, view, SUBJECT), empty_text(lua), error_of(lua)));
}

/* Frees the rows. */
static int push_rows(lua_State *lua, HmPanels *rows, bool ok) {
    hm_panels_text(rows, empty_text(lua));
    hm_panels_free(rows);
    return push_text(lua, ok);
}

static int preview(lua_State *lua) {
    HmOrder order;
    HmGame *game = hm_test_game(lua)->game;
    bool read = hm_game_parse(game, hm_test_seat(lua, 2, 1), luaL_checkstring(lua, SUBJECT), &order, error_of(lua));
    HmPanels rows = {0};
    return push_rows(lua, &rows, read && hm_look_preview(draft_of(lua), &order, &rows, error_of(lua)));
}

static int panels(lua_State *lua) {
    HmPanels rows = {0};
    return push_rows(lua, &rows, hm_look_panels(draft_of(lua), &rows, error_of(lua)));
}

static void write_warning(const HmBoard *board, const HmWarnings *all, int index, HmText *text) {
    HmInts hexes = hm_warning_hexes(all, index);
    hm_text_format(text, "%s%s", index ? "\n" : "", all->items[index].text);
    for (int i = 0; i < hexes.count; i++)
        hm_text_format(text, "%s%s", i ? " " : " [", hm_hex_name(board, hexes.items[i]).text);
    if (hexes.count > 0) hm_text_add(text, "]");
}

static int warnings(lua_State *lua) {
    HmOrder order;
    const char *last = luaL_optstring(lua, SUBJECT, NULL);
    if (last)
        hm_test_insist(lua,
                       hm_game_parse(hm_test_game(lua)->game, hm_test_seat(lua, 2, 1), last, &order, error_of(lua)));
    HmState *view = draft_of(lua);
    HmText *text = empty_text(lua);
    HmWarnings all = {0};
    bool ok = hm_look_warnings(view, last ? &order : NULL, &all, error_of(lua));
    for (int i = 0; i < all.count; i++) write_warning(view->board, &all, i, text);
    hm_warnings_free(&all);
    return push_text(lua, ok);
}

static int standing(lua_State *lua) {
    int64_t number = 0;
    hm_test_insist(lua, hm_look_standing(draft_of(lua), hm_test_seat(lua, SUBJECT, 1), &number, error_of(lua)));
    lua_pushinteger(lua, number);
    return 1;
}

static json_t *colour_json(HmColour colour) {
    if (!colour) return json_null();
    return (colour & 0xFF) == 0xFF ? json_sprintf("#%06x", colour >> 8) : json_sprintf("#%08x", colour);
}

/* "art/arrow.svg", or "art/arrow.svg mirrored rotated 60". */
static json_t *picture_json(const HmFile *file, HmPose pose) {
    const char *mirrored = pose.is_mirrored ? " mirrored" : "";
    return pose.degrees ? json_sprintf("%s%s rotated %d", file->name, mirrored, pose.degrees)
                        : json_sprintf("%s%s", file->name, mirrored);
}

/* One picture, a list of several, or null. */
static json_t *icons_json(const HmFile *const *icons, const HmPose *poses, int most) {
    if (!icons[0]) return json_null();
    if (most == 1 || !icons[1]) return picture_json(icons[0], poses[0]);
    json_t *names = json_array();
    for (int i = 0; i < most && icons[i]; i++) json_array_append_new(names, picture_json(icons[i], poses[i]));
    return names;
}

static int cell_look(lua_State *lua) {
    HmCellLook look;
    hm_test_insist(lua, hm_look_cell(draft_of(lua), hex_at(lua, SUBJECT), &look, error_of(lua)));
    return hm_test_push_json(lua, json_pack("{so so so si si sb sb ss ss ss}", "fill", colour_json(look.fill), "art",
                                            icons_json(&look.art, &look.art_pose, 1), "icon",
                                            icons_json(look.icons, look.icon_poses, HM_LAYERS), "seat", look.seat,
                                            "rim", look.rim, "water", look.water, "unseen", look.unseen, "label",
                                            look.label, "badge", look.badge, "name", look.name));
}

static int push_unit_look(lua_State *lua, const HmUnitLook *look) {
    return hm_test_push_json(lua, json_pack("{si so so sb si si ss ss ss}", "seat", look->seat, "fill",
                                            colour_json(look->fill), "icon",
                                            icons_json(look->icons, look->icon_poses, HM_LAYERS), "spent", look->spent,
                                            "health", look->health, "pips", look->pips, "title", look->title, "label",
                                            look->label, "badge", look->badge));
}

static int unit_look(lua_State *lua) {
    HmState *view = draft_of(lua);
    HmUnit unit = hm_foremost_unit(view, place_at(lua, view, SUBJECT));
    if (!unit) return luaL_error(lua, "no unit is to be seen at %s", lua_tostring(lua, SUBJECT));
    HmUnitLook look;
    hm_test_insist(lua, hm_look_unit(view, unit, &look, error_of(lua)));
    return push_unit_look(lua, &look);
}

static int corner_look(lua_State *lua) {
    HmState *view = draft_of(lua);
    HmPlaceId corner = place_at(lua, view, SUBJECT);
    if (hm_place_scope(corner) != HM_SCOPE_CORNER)
        return luaL_error(lua, "%s is not a corner", lua_tostring(lua, SUBJECT));
    HmUnitLook look;
    hm_test_insist(lua, hm_look_corner(view, corner, &look, error_of(lua)));
    return push_unit_look(lua, &look);
}

static int side_look(lua_State *lua) {
    HmState *view = draft_of(lua);
    HmPlaceId side = place_at(lua, view, SUBJECT);
    if (hm_place_scope(side) != HM_SCOPE_SIDE)
        side = hm_side_joining(view->board, side, place_at(lua, view, SUBJECT + 1));
    if (side == HM_NO_PLACE) return luaL_error(lua, "those two hexes do not touch");
    HmSideLook look;
    hm_test_insist(lua, hm_look_side(view, hm_place_index(side), &look, error_of(lua)));
    return hm_test_push_json(lua, json_pack("{so so so si so s{so so ss}}", "river", colour_json(look.river), "road",
                                            colour_json(look.road), "line", colour_json(look.line), "seat", look.seat,
                                            "band", colour_json(look.band), "sign", "icon",
                                            icons_json(&look.sign.icon, &(HmPose){0}, 1), "fill",
                                            colour_json(look.sign.fill), "label", look.sign.label));
}

const luaL_Reg hm_test_reading_natives[] = {
    {"state", state},       {"draft", draft},         {"progress", progress},       {"legal", legal},
    {"events", events},     {"prompt", prompt},       {"tooltip", tooltip},         {"preview", preview},
    {"standing", standing}, {"cell_look", cell_look}, {"unit_look", unit_look},     {"side_look", side_look},
    {"panels", panels},     {"warnings", warnings},   {"corner_look", corner_look}, {0},
};
