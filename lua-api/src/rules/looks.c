/* Reads the looks of what is on the board: cells, units, sides, marks and warnings. */
#include <math.h>
#include <string.h>

#include "bind/places.h"
#include "hexmoot/utf8.h"
#include "private/warnings.h"
#include "rules/keys.h"

#define USUAL_RIVER 0x5B9BD0FFU
#define USUAL_ROAD 0xC9A36AFFU
#define USUAL_LINE 0xFFFFFFFFU

enum { MOST_MARKED = 4 * HM_MAX_CELLS };

static bool has_answer(lua_State *lua, const char *what, const char *const *keys) {
    if (lua_toboolean(lua, -1)) hm_check_options(lua, -1, what, keys);
    return lua_toboolean(lua, -1);
}

static int16_t read_degrees(lua_State *lua) {
    if (!hm_key_push(lua, "rotate")) return 0;
    double degrees = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    if (!isfinite(degrees)) hm_raisef(lua, "rotate must be a number of degrees, not %s", hm_show(lua, -1));
    lua_pop(lua, 1);
    return (int16_t)((lround(fmod(degrees, 360)) + 360) % 360);
}

/* About the key at index -2. */
_Noreturn static void refuse_picture_key(lua_State *lua, const char *key) {
    HmHint hint = {.wrong = key};
    hm_hint_offer(&hint, "rotate");
    hm_hint_offer(&hint, "mirror");
    hm_refuse(&hm_vm(lua)->error,
              "a turned picture is one file, as in { \"art/arrow.svg\", rotate = 60 }, and has no key %s",
              hm_show(lua, -2));
    hm_hint_append(&hint, &hm_vm(lua)->error);
    hm_raise(lua);
}

/* The value on top: a file's name, or a table of one and how it is turned. */
static const HmFile *read_picture(lua_State *lua, HmPose *pose) {
    if (!lua_istable(lua, -1)) return hm_check_icon(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        if (strcmp(key, "rotate") != 0 && strcmp(key, "mirror") != 0 && (*key || lua_tointeger(lua, -2) != 1))
            refuse_picture_key(lua, key);
    }
    pose->degrees = read_degrees(lua);
    pose->is_mirrored = hm_key_is_set(lua, "mirror");
    lua_geti(lua, -1, 1);
    const HmFile *file = hm_check_icon(lua);
    lua_pop(lua, 1);
    return file;
}

static bool is_list_of_pictures(lua_State *lua) {
    return lua_istable(lua, -1) && !hm_key_is_set(lua, "rotate") && !hm_key_is_set(lua, "mirror");
}

static void read_icons(lua_State *lua, const HmFile *icons[HM_LAYERS], HmPose poses[HM_LAYERS]) {
    if (!hm_key_push(lua, "icon")) return;
    if (!is_list_of_pictures(lua)) {
        icons[0] = read_picture(lua, &poses[0]);
    } else {
        for (int i = 0; lua_geti(lua, -1, i + 1) != LUA_TNIL; i++, lua_pop(lua, 1)) {
            if (i == HM_LAYERS) hm_raisef(lua, "a look is limited to %d icons", HM_LAYERS);
            icons[i] = read_picture(lua, &poses[i]);
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static void read_tint(lua_State *lua, HmCellLook *look) {
    if (!hm_key_push(lua, "tint")) return;
    double tint = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : -1;
    if (!(tint >= 0 && tint <= 1)) hm_raisef(lua, "tint must be a number from 0 to 1, not %s", hm_show(lua, -1));
    look->tint = (int)(tint * 100 + 0.5);
    lua_pop(lua, 1);
}

static void read_links(lua_State *lua, HmHex hex, HmCellLook *look) {
    if (hex == HM_NO_HEX || !hm_key_push_list(lua, "links")) return;
    const HmBoard *board = hm_vm(lua)->state->board;
    for (lua_Integer i = 1; lua_geti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        HmHex other = hm_check_hex(lua, -1);
        int direction = hm_hex_direction(board, hex, other);
        if (direction < 0)
            hm_raisef(lua, "%s cannot link to %s, which is not next to it", hm_hex_name(board, hex).text,
                      hm_hex_name(board, other).text);
        look->links |= 1 << direction;
    }
    lua_pop(lua, 2);
}

void hm_read_cell_look(lua_State *lua, void *answer) {
    static const char *const keys[] = {"fill", "seat",  "label", "icon",  "art",         "water", "tint",
                                       "rim",  "badge", "name",  "links", "link_colour", NULL};
    const HmCellAnswer *wanted = answer;
    HmCellLook look = *wanted->look;
    if (!has_answer(lua, "a cell's look", keys)) return;
    hm_key_colour(lua, "fill", &look.fill);
    if (hm_key_push(lua, "art")) {
        look.art = read_picture(lua, &look.art_pose);
        lua_pop(lua, 1);
    }
    look.water = hm_key_is_set(lua, "water");
    hm_key_seat(lua, "seat", &look.seat);
    read_tint(lua, &look);
    hm_key_seat(lua, "rim", &look.rim);
    read_icons(lua, look.icons, look.icon_poses);
    hm_key_text(lua, "label", look.label, sizeof look.label);
    hm_key_text(lua, "badge", look.badge, sizeof look.badge);
    hm_key_text(lua, "name", look.name, sizeof look.name);
    read_links(lua, wanted->hex, &look);
    hm_key_colour(lua, "link_colour", &look.link_colour);
    *wanted->look = look;
}

static void read_markers(lua_State *lua, HmMarker markers[HM_LAYERS]) {
    if (!hm_key_push_list(lua, "markers")) return;
    for (int i = 0; lua_geti(lua, -1, i + 1) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        if (i == HM_LAYERS) hm_raisef(lua, "a unit is limited to %d markers", HM_LAYERS);
        const char *text = hm_check_text(lua, -1, "a marker");
        if (strstr(text, ".svg") || strstr(text, ".png"))
            markers[i].icon = hm_check_icon(lua);
        else
            hm_utf8_copy(markers[i].text, sizeof markers[i].text, text);
    }
    lua_pop(lua, 2);
}

void hm_read_unit_look(lua_State *lua, void *answer) {
    static const char *const keys[] = {"seat",  "spent",  "label", "badge", "icon",    "shape", "fill",
                                       "title", "health", "pips",  "base",  "markers", NULL};
    static const char *const shapes[] = {"counter", "token", "ship", "figure", "building", "hex", NULL};
    HmUnitLook look = *(HmUnitLook *)answer;
    if (!has_answer(lua, "a unit's look", keys)) return;
    look.shape = (HmShape)hm_key_word(lua, "shape", shapes);
    hm_key_seat(lua, "seat", &look.seat);
    hm_key_colour(lua, "fill", &look.fill);
    look.spent = hm_key_is_set(lua, "spent");
    read_icons(lua, look.icons, look.icon_poses);
    if (look.icons[0] && hm_vm(lua)->rules->unit_name == HM_NO_FIELD) look.label[0] = '\0'; /* it stood in for one */
    hm_key_text(lua, "title", look.title, sizeof look.title);
    hm_key_text(lua, "label", look.label, sizeof look.label);
    hm_key_text(lua, "badge", look.badge, sizeof look.badge);
    hm_key_share(lua, "health", &look.health, &look.full_health);
    hm_key_share(lua, "pips", &look.pips, &look.places);
    hm_key_colour(lua, "base", &look.base);
    read_markers(lua, look.markers);
    *(HmUnitLook *)answer = look;
}

static HmColour colour_or_usual(lua_State *lua, const char *key, HmColour usual) {
    bool is_true = lua_getfield(lua, -1, key) == LUA_TBOOLEAN && lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    HmColour colour = is_true ? usual : 0;
    if (!is_true) hm_key_colour(lua, key, &colour);
    return colour;
}

static void read_sign(lua_State *lua, HmSign *sign) {
    static const char *const keys[] = {"icon", "label", "fill", NULL};
    if (!hm_key_push(lua, "sign")) return;
    hm_check_options(lua, -1, "a sign", keys);
    hm_key_colour(lua, "fill", &sign->fill);
    hm_key_text(lua, "label", sign->label, sizeof sign->label);
    if (hm_key_push(lua, "icon")) {
        sign->icon = hm_check_icon(lua);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

void hm_read_side_look(lua_State *lua, void *answer) {
    static const char *const keys[] = {"river", "road", "line", "seat", "band", "sign", NULL};
    HmSideLook *look = answer;
    if (!has_answer(lua, "a side's look", keys)) return;
    look->river = colour_or_usual(lua, "river", USUAL_RIVER);
    look->road = colour_or_usual(lua, "road", USUAL_ROAD);
    look->line = colour_or_usual(lua, "line", USUAL_LINE);
    hm_key_seat(lua, "seat", &look->seat);
    bool says_band = lua_getfield(lua, -1, "band") != LUA_TNIL;
    lua_pop(lua, 1);
    if (says_band || look->river || look->road || look->line) look->band = colour_or_usual(lua, "band", USUAL_ROAD);
    read_sign(lua, &look->sign);
}

/* From the list on top of the stack, which is read without its metamethods. */
static void read_places(lua_State *lua, HmInts *places) {
    if (!lua_istable(lua, -1)) hm_raisef(lua, "`at` is a place or a list of places, not %s", hm_show(lua, -1));
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1))
        hm_ints_push(places, hm_check_place(lua, -1));
    lua_pop(lua, 1);
}

/* The place or places under the key `at`, ascending. They last until another list is made. */
static HmInts *read_at(lua_State *lua) {
    if (!hm_key_push(lua, "at")) return hm_start_list(lua);
    HmInts *hexes = hm_start_list(lua);
    if (lua_type(lua, -1) == LUA_TNUMBER)
        hm_ints_push(hexes, hm_check_place(lua, -1));
    else if (hm_has_places(hm_vm(lua)->rules))
        read_places(lua, hexes);
    else
        hm_check_hexes(lua, -1, hexes);
    lua_pop(lua, 1);
    hm_ints_sort_unique(hexes);
    return hexes;
}

static void read_mark(lua_State *lua, HmMarks *marks) {
    static const char *const keys[] = {"at", "fill", "hatch", "outline", "label", "from", NULL};
    hm_check_options(lua, -1, "a mark", keys);
    HmMark mark = {.from = HM_NO_HEX, .first = marks->hexes.count};
    hm_key_colour(lua, "fill", &mark.tint);
    hm_key_colour(lua, "hatch", &mark.hatch);
    hm_key_colour(lua, "outline", &mark.outline);
    hm_key_text(lua, "label", mark.label, sizeof mark.label);
    if (hm_key_push(lua, "from")) {
        mark.from = hm_check_place(lua, -1);
        lua_pop(lua, 1);
    }
    const HmInts *hexes = read_at(lua);
    mark.count = hexes->count;
    if (mark.count == 0) return;
    if (mark.first + mark.count > MOST_MARKED) hm_raisef(lua, "marks are limited to %d hexes in all", MOST_MARKED);
    hm_ints_append(&marks->hexes, hexes->items, hexes->count);
    if (marks->hexes.failed || !hm_grow(&marks->marks, &marks->capacity, marks->count + 1, sizeof mark))
        hm_sandbox_out_of_memory(lua);
    marks->marks[marks->count++] = mark;
    hm_check_memory(lua, (size_t)marks->count * sizeof mark + (size_t)marks->hexes.count * sizeof(HmHex));
}

void hm_read_marks(lua_State *lua, void *answer) {
    if (!lua_toboolean(lua, -1)) return;
    if (!lua_istable(lua, -1) || hm_key_is_set(lua, "at"))
        hm_raisef(lua, "marks come in a list: { { at = hex, label = 3 } }");
    for (lua_Integer i = 1; lua_geti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) read_mark(lua, answer);
}

static void read_warning(lua_State *lua, HmWarnings *warnings) {
    static const char *const keys[] = {"text", "at", NULL};
    hm_check_options(lua, -1, "a warning", keys);
    if (warnings->count == HM_MAX_WARNINGS) hm_raisef(lua, "warnings are limited to %d at a time", HM_MAX_WARNINGS);
    HmWarning warning = {.first = warnings->hexes.count};
    hm_key_text(lua, "text", warning.text, sizeof warning.text);
    if (!warning.text[0]) hm_raisef(lua, "a warning needs a text");
    HmInts *hexes = read_at(lua);
    for (int i = 0; i < hexes->count; i++) hexes->items[i] = hm_place_hex(hm_vm(lua)->state->board, hexes->items[i]);
    hm_ints_sort_unique(hexes);
    warning.count = hexes->count;
    if (warning.count > 0) hm_ints_append(&warnings->hexes, hexes->items, hexes->count);
    if (warnings->hexes.failed) hm_sandbox_out_of_memory(lua);
    warnings->items[warnings->count++] = warning;
}

void hm_read_warnings(lua_State *lua, void *answer) {
    if (!lua_toboolean(lua, -1)) return;
    if (!lua_istable(lua, -1) || hm_key_is_set(lua, "text") || hm_key_is_set(lua, "at"))
        hm_raisef(lua, "warnings come in a list: { { text = \"Your king is in check\", at = hex } }");
    for (lua_Integer i = 1; lua_geti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) read_warning(lua, answer);
}
