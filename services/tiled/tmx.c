/* Writes TMX and TSX. A unit's object has its slot plus 1 for an id, so that properties can name it. */
#include "tiled/tmx.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/look.h"
#include "private/fog.h"
#include "private/place_state.h"

#define XML_START "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

typedef struct {
    HmText *xml;
    const Palette *palette;
    const HmState *state;
    const HmBoard *board;
    int width;           /* in tiles: a rhombus takes more than it has columns */
    int layers, objects; /* the highest ids so far */
} Writer;

static void add_escaped(HmText *xml, const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"\n\t", *text))
            hm_text_format(xml, "&#%d;", *text);
        else
            hm_text_append(xml, (unsigned char)*text < ' ' ? "?" : text, 1);
    }
}

static void add_attribute(HmText *xml, const char *name, const char *value) {
    hm_text_format(xml, " %s=\"", name);
    add_escaped(xml, value);
    hm_text_add(xml, "\"");
}

static void add_value(HmText *xml, const HmState *state, const HmField *field, int32_t value) {
    switch (field->type) {
    case HM_TYPE_BOOL: hm_text_add(xml, value ? "true" : "false"); break;
    case HM_TYPE_ENUM: add_escaped(xml, field->choices.names[value]); break;
    case HM_TYPE_NAME: add_escaped(xml, hm_state_name(state, value)); break;
    case HM_TYPE_HEX: hm_text_add(xml, value == HM_NO_HEX ? "" : hm_place_name(state->board, value).text); break;
    case HM_TYPE_UNIT: hm_text_format(xml, "%d", hm_unit_slot(state, value) + 1); break;
    default: hm_text_format(xml, "%d", value);
    }
}

static void add_property(HmText *xml, const HmState *state, int field, int32_t value) {
    static const char *const types[HM_TYPES] = {
        [HM_TYPE_INT] = "int",  [HM_TYPE_BOOL] = "bool",  [HM_TYPE_ENUM] = "string", [HM_TYPE_NAME] = "string",
        [HM_TYPE_SEAT] = "int", [HM_TYPE_HEX] = "string", [HM_TYPE_UNIT] = "object"};
    const HmField *declared = &state->rules->fields[field];
    hm_text_add(xml, "<property");
    add_attribute(xml, "name", declared->name);
    hm_text_format(xml, " type=\"%s\" value=\"", types[declared->type]);
    add_value(xml, state, declared, value);
    hm_text_add(xml, "\"/>");
}

static void add_lone_property(HmText *xml, const HmState *state, int field, int32_t value) {
    hm_text_add(xml, "<properties>");
    add_property(xml, state, field, value);
    hm_text_add(xml, "</properties>");
}

static const char *class_of(const HmRules *rules, Swatch swatch) {
    if (swatch.sort == SWATCH_START) return "start";
    if (swatch.field != HM_NO_FIELD) return rules->fields[swatch.field].choices.names[swatch.value];
    return swatch.sort == SWATCH_UNIT ? "unit" : "hex";
}

void tmx_write_tileset(HmText *xml, const Palette *palette, const char *picture_name) {
    const HmRules *rules = palette->state->rules;
    int width = palette_tile_width(palette), height = palette_tile_height(palette);
    hm_text_add(xml, XML_START "<tileset version=\"1.8\"");
    add_attribute(xml, "name", rules->id);
    hm_text_format(xml, " tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n <image", width, height,
                   palette_rows(palette) * PALETTE_COLUMNS, PALETTE_COLUMNS);
    add_attribute(xml, "source", picture_name);
    hm_text_format(xml, " width=\"%d\" height=\"%d\"/>\n", width * PALETTE_COLUMNS, height * palette_rows(palette));
    for (int i = 0; i < palette->count; i++) {
        Swatch swatch = palette->swatches[i];
        hm_text_format(xml, " <tile id=\"%d\"", i);
        if (swatch.sort != SWATCH_VALUE) add_attribute(xml, "type", class_of(rules, swatch));
        hm_text_add(xml, ">");
        if (swatch.sort == SWATCH_VALUE) add_lone_property(xml, palette->state, swatch.field, swatch.value);
        if (swatch.sort == SWATCH_UNIT || swatch.sort == SWATCH_START)
            add_lone_property(xml, palette->state, rules->cell_owner, swatch.seat);
        hm_text_add(xml, "</tile>\n");
    }
    hm_text_add(xml, "</tileset>\n");
}

static int slant_of(const Writer *writer, int row) { return writer->board->layout == HM_LAYOUT_RHOMBUS ? row / 2 : 0; }

static bool shifts_even(const HmBoard *board) {
    return board->layout == HM_LAYOUT_EVEN_COLUMNS || board->layout == HM_LAYOUT_EVEN_ROWS;
}

static HmPoint shifted(HmPoint at, double x, double y) { return (HmPoint){at.x + x, at.y + y}; }

/* In Tiled's pixels. The row can be past the board's last. */
static HmPoint centre_at(const Writer *writer, int col, int row) {
    bool pointy = hm_board_is_pointy(writer->board);
    int along = pointy ? row : col, across = pointy ? col + slant_of(writer, row) : row;
    double far = PALETTE_LONG_SIDE * (along * 0.75 + 0.5);
    double wide = PALETTE_SHORT_SIDE * (across + ((along & 1) != shifts_even(writer->board) ? 1 : 0.5));
    return pointy ? (HmPoint){wide, far} : (HmPoint){far, wide};
}

static HmPoint centre_of(const Writer *writer, HmHex hex) {
    return centre_at(writer, hex % writer->board->cols, hex / writer->board->cols);
}

static void open_layer(Writer *writer, const char *element, const char *name) {
    hm_text_format(writer->xml, " <%s id=\"%d\"", element, ++writer->layers);
    add_attribute(writer->xml, "name", name);
}

static void write_tile_layer(Writer *writer, int field, SwatchSort sort) {
    open_layer(writer, "layer", field == HM_NO_FIELD ? "hexes" : writer->state->rules->fields[field].name);
    hm_text_format(writer->xml, " width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">", writer->width,
                   writer->board->rows);
    for (int row = 0; row < writer->board->rows; row++) {
        for (int x = 0; x < writer->width; x++) {
            HmHex hex = hm_board_at(writer->board, x - slant_of(writer, row), row);
            int32_t value = hex == HM_NO_HEX || field == HM_NO_FIELD ? 0 : hm_get(writer->state, field, hex);
            hm_text_format(writer->xml, "%s%s%d", x || row ? "," : "", x ? "" : "\n",
                           hex == HM_NO_HEX ? 0 : palette_gid(writer->palette, (Swatch){sort, field, value, 0}));
        }
    }
    hm_text_add(writer->xml, "\n</data>\n </layer>\n");
}

static void open_object(Writer *writer, int id, HmPoint at) {
    hm_text_format(writer->xml, "  <object id=\"%d\" x=\"%ld\" y=\"%ld\"", id, lround(at.x), lround(at.y));
}

static bool differs(const HmState *state, int field, int index) {
    return hm_get(state, field, index) != hm_field_default(state, field, index);
}

/* A field that is per seat has a list. Returns whether it added anything. */
static bool add_cell_property(HmText *xml, const HmState *state, int field, HmHex hex) {
    const HmField *declared = &state->rules->fields[field];
    bool is_set = false;
    for (int seat = 0; seat < (declared->per_seat ? state->seats : 1); seat++)
        is_set |= differs(state, field, seat * state->board->size + hex);
    if (is_set && !declared->per_seat) add_property(xml, state, field, hm_get(state, field, hex));
    if (!is_set || !declared->per_seat) return is_set;
    hm_text_add(xml, "<property");
    add_attribute(xml, "name", declared->name);
    for (int seat = 0; seat < state->seats; seat++) {
        hm_text_add(xml, seat ? ", &quot;" : " value=\"[&quot;");
        add_value(xml, state, declared, hm_get(state, field, seat * state->board->size + hex));
        hm_text_add(xml, "&quot;");
    }
    hm_text_add(xml, "]\"/>");
    return true;
}

/* A point on each hex that has a value which no tile stands for. */
static void write_details(Writer *writer) {
    const HmRules *rules = writer->state->rules;
    HmText properties = {0};
    open_layer(writer, "objectgroup", "details");
    hm_text_add(writer->xml, ">\n");
    for (HmHex hex = 0; hex < writer->board->size; hex++) {
        bool any = false;
        hm_text_clear(&properties);
        for (int field = 0; field < rules->field_count && hm_board_has(writer->board, hex); field++) {
            if (hm_field_is_fog_copy(&rules->fields[field])) continue;
            if (rules->fields[field].scope == HM_SCOPE_CELL && !hm_ints_contain(&writer->palette->layers, field))
                any |= add_cell_property(&properties, writer->state, field, hex);
        }
        if (!any) continue;
        open_object(writer, ++writer->objects, centre_of(writer, hex));
        hm_text_format(writer->xml, "><properties>%s</properties><point/></object>\n", hm_text_string(&properties));
    }
    hm_text_add(writer->xml, " </objectgroup>\n");
    writer->xml->failed |= properties.failed;
    hm_text_free(&properties);
}

/* How a side looks with only that field set. */
static HmSideLook look_of_side_field(const HmState *state, int field, int32_t side) {
    HmError error;
    HmSideLook look = {0};
    HmState *model = hm_state_clone(state, &error);
    if (!model) return look;
    for (int other = 0; other < state->rules->field_count; other++) {
        const HmField *declared = &state->rules->fields[other];
        if (declared->scope == HM_SCOPE_SIDE && other != field) hm_set(model, other, side, declared->initial);
    }
    hm_look_side(model, side, &look, &error);
    hm_state_free(model);
    return look;
}

/* From centre to centre, or else from corner to corner. */
static void write_side(Writer *writer, int field, int32_t side, bool crosses) {
    HmHex a = 0, b = 0;
    hm_side_hexes(writer->board, side, &a, &b);
    HmPoint from = centre_of(writer, a), step = shifted(centre_of(writer, b), -from.x, -from.y);
    if (!crosses) {
        HmPoint along = {-step.y * (1 / sqrt(3)), step.x * (1 / sqrt(3))};
        from = shifted(from, (step.x - along.x) / 2, (step.y - along.y) / 2);
        step = along;
    }
    open_object(writer, ++writer->objects, from);
    hm_text_add(writer->xml, ">");
    if (writer->state->rules->fields[field].type != HM_TYPE_BOOL)
        add_lone_property(writer->xml, writer->state, field, hm_get(writer->state, field, side));
    hm_text_format(writer->xml, "<polyline points=\"0,0 %ld,%ld\"/></object>\n", lround(step.x), lround(step.y));
}

/* Whether it is on an edge that wraps, where no line could stand for it. */
static bool is_on_join(const HmBoard *board, int32_t side) {
    HmHex a = 0, b = 0;
    return hm_side_hexes(board, side, &a, &b) &&
           (abs(a % board->cols - b % board->cols) > 1 || abs(a / board->cols - b / board->cols) > 1);
}

static int32_t next_side(const HmState *state, int field, int32_t side) {
    for (HmHex a = 0, b = 0; side < hm_field_length(state, field); side++)
        if (hm_side_hexes(state->board, side, &a, &b) && differs(state, field, side) && !is_on_join(state->board, side))
            return side;
    return -1;
}

bool tmx_leaves_out_sides(const HmState *state) {
    for (int field = 0; state->board->wrap && field < state->rules->field_count; field++)
        for (int side = 0; state->rules->fields[field].scope == HM_SCOPE_SIDE && side < hm_field_length(state, field);
             side++)
            if (is_on_join(state->board, side) && differs(state, field, side)) return true;
    return false;
}

/* A bool field is a property of its layer, so that any line that is drawn there has it. */
static void write_sides(Writer *writer, int field) {
    const HmField *declared = &writer->state->rules->fields[field];
    int32_t side = next_side(writer->state, field, 0);
    HmSideLook look = side < 0 ? (HmSideLook){0} : look_of_side_field(writer->state, field, side);
    HmColour colour = look.road ? look.road : look.river ? look.river : look.line;
    open_layer(writer, "objectgroup", declared->name);
    if (colour) hm_text_format(writer->xml, " color=\"#%06x\"", colour >> 8);
    hm_text_add(writer->xml, ">");
    if (declared->type == HM_TYPE_BOOL) add_lone_property(writer->xml, writer->state, field, !declared->initial);
    hm_text_add(writer->xml, "\n");
    for (; side >= 0; side = next_side(writer->state, field, side + 1)) write_side(writer, field, side, look.road != 0);
    hm_text_add(writer->xml, " </objectgroup>\n");
}

/* Those on one hex are fanned out a little. Those off the board stand in rows below it. */
static HmPoint point_of(const Writer *writer, HmPlaceId place) {
    HmHex hex = hm_place_hex(writer->board, place);
    HmPoint at = hm_place_point(writer->board, place), centre = hm_hex_centre(writer->board, hex);
    return shifted(centre_of(writer, hex), (at.x - centre.x) * PALETTE_LONG_SIDE / 2,
                   (at.y - centre.y) * PALETTE_LONG_SIDE / 2);
}

static void write_place(Writer *writer, HmPlaceId place) {
    const HmState *state = writer->state;
    HmText properties = {0};
    int index = hm_place_index(place);
    for (int field = 0; field < state->rules->field_count; field++)
        if (state->rules->fields[field].scope == hm_place_scope(place) && differs(state, field, index))
            add_property(&properties, state, field, hm_get(state, field, index));
    if (properties.length > 0) {
        open_object(writer, ++writer->objects, point_of(writer, place));
        hm_text_format(writer->xml, " type=\"%s\"><properties>%s</properties><point/></object>\n",
                       hm_place_noun(hm_place_scope(place)), properties.chars);
    }
    writer->xml->failed |= properties.failed;
    hm_text_free(&properties);
}

/* A point on each corner that has a value, and on each such side of the rim, which no line could name. */
static void write_places(Writer *writer) {
    const HmBoard *board = writer->board;
    open_layer(writer, "objectgroup", "places");
    hm_text_add(writer->xml, ">\n");
    for (int index = 0; index < hm_place_indexes(board, HM_SCOPE_CORNER); index++) {
        HmHex a = 0, b = 0;
        if (hm_board_has_place(board, HM_FIRST_CORNER + index)) write_place(writer, HM_FIRST_CORNER + index);
        if (hm_board_has_place(board, HM_FIRST_SIDE + index) && !hm_side_hexes(board, index, &a, &b))
            write_place(writer, HM_FIRST_SIDE + index);
    }
    hm_text_add(writer->xml, " </objectgroup>\n");
}

static HmPoint place_unit(const Writer *writer, HmUnit unit, int *waiting) {
    enum { MOST_FANNED = 3, FAN = 4 };
    HmPlaceId hex = hm_unit_whereabouts(writer->state, unit);
    if (hm_is_side_or_corner(hex)) return point_of(writer, hex);
    if (hex == HM_NO_HEX) {
        int place = (*waiting)++;
        return centre_at(writer, place % writer->board->cols, writer->board->rows + 1 + place / writer->board->cols);
    }
    int below = 0;
    for (HmUnit other = hm_first_unit_at(writer->state, hex); other && other != unit && below < MOST_FANNED; below++)
        other = hm_next_unit(writer->state, other);
    return shifted(centre_of(writer, hex), below * FAN, below * FAN);
}

static void write_unit(Writer *writer, int slot, int *waiting) {
    const HmState *state = writer->state;
    const HmRules *rules = state->rules;
    HmUnit unit = hm_unit_in_slot(state, slot), carrier = hm_unit_carrier(state, unit);
    int width = palette_tile_width(writer->palette), height = palette_tile_height(writer->palette);
    Swatch swatch = {SWATCH_UNIT, rules->unit_kind,
                     rules->unit_kind == HM_NO_FIELD ? 0 : hm_get(state, rules->unit_kind, slot),
                     hm_get(state, rules->unit_owner, slot)};
    open_object(writer, slot + 1, shifted(place_unit(writer, unit, waiting), -width / 2.0, height / 2.0));
    hm_text_format(writer->xml, " gid=\"%d\" width=\"%d\" height=\"%d\"><properties>",
                   palette_gid(writer->palette, swatch), width, height);
    if (carrier)
        hm_text_format(writer->xml, "<property name=\"inside\" type=\"object\" value=\"%d\"/>",
                       hm_unit_slot(state, carrier) + 1);
    else if (hm_get(state, rules->unit_at, slot) == HM_NO_HEX)
        hm_text_add(writer->xml, "<property name=\"at\" value=\"off\"/>");
    for (int field = 0; field < rules->field_count; field++) {
        bool is_shown = field == rules->unit_at || field == rules->unit_kind || field == rules->unit_owner;
        if (rules->fields[field].scope == HM_SCOPE_UNIT && !is_shown && differs(state, field, slot))
            add_property(writer->xml, state, field, hm_get(state, field, slot));
    }
    hm_text_add(writer->xml, "</properties></object>\n");
}

static void write_units(Writer *writer) {
    int waiting = 0;
    open_layer(writer, "objectgroup", "units");
    hm_text_add(writer->xml, " draworder=\"index\">\n");
    for (int slot = 0; slot < hm_scalar(writer->state, HM_UNIT_SLOTS); slot++)
        if (hm_unit_in_slot(writer->state, slot)) write_unit(writer, slot, &waiting);
    hm_text_add(writer->xml, " </objectgroup>\n");
}

static void write_layers(Writer *writer) {
    const HmRules *rules = writer->state->rules;
    for (int i = 0; i < writer->palette->layers.count; i++)
        write_tile_layer(writer, writer->palette->layers.items[i], i == 0 ? SWATCH_GROUND : SWATCH_VALUE);
    for (int field = 0; field < rules->field_count; field++)
        if (rules->fields[field].scope == HM_SCOPE_SIDE) write_sides(writer, field);
    write_details(writer);
    if (hm_has_places(rules)) write_places(writer);
    if (rules->has_units) write_units(writer);
}

void tmx_write_map(HmText *xml, const Palette *palette, const char *tileset_name) {
    const HmBoard *board = palette->state->board;
    HmText layers = {0};
    Writer writer = {&layers, palette, palette->state, board, .objects = hm_scalar(palette->state, HM_UNIT_SLOTS)};
    writer.width = board->cols + slant_of(&writer, board->rows - 1);
    write_layers(&writer);
    hm_text_format(xml,
                   XML_START "<map version=\"1.8\" orientation=\"hexagonal\" renderorder=\"right-down\" width=\"%d\" "
                             "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" hexsidelength=\"%d\" "
                             "staggeraxis=\"%s\" staggerindex=\"%s\" nextlayerid=\"%d\" nextobjectid=\"%d\">\n",
                   writer.width, board->rows, palette_tile_width(palette), palette_tile_height(palette),
                   PALETTE_LONG_SIDE / 2, hm_board_is_pointy(board) ? "y" : "x", shifts_even(board) ? "even" : "odd",
                   writer.layers + 1, writer.objects + 1);
    hm_text_format(xml, " <properties><property name=\"players\" type=\"int\" value=\"%d\"/>", palette->state->seats);
    if (board->layout == HM_LAYOUT_RHOMBUS) hm_text_add(xml, "<property name=\"layout\" value=\"rhombus\"/>");
    if (board->wrap) hm_text_format(xml, "<property name=\"wrap\" value=\"%s\"/>", hm_wrap_names[board->wrap]);
    hm_text_add(xml, "</properties>\n <tileset firstgid=\"1\"");
    add_attribute(xml, "source", tileset_name);
    hm_text_format(xml, "/>\n%s</map>\n", hm_text_string(&layers));
    xml->failed |= layers.failed;
    hm_text_free(&layers);
}
