/* The picture of an export's tileset. The rules are asked how each swatch looks, on a copy of the game. */
#include "draw/tileset_art.h"

#include <stdio.h>

#include "draw/board_art.h"
#include "draw/text.h"
#include "draw/theme.h"

#define RADIUS (PALETTE_LONG_SIDE / 2.0)

typedef struct {
    const Palette *palette;
    HmState *model;
    HmHex hex; /* where swatches are tried */
    BoardArt art;
} Tileset;

static Hexagon hexagon_at(const Tileset *tileset, Vec centre, double radius) {
    return (Hexagon){centre, radius, hm_board_is_pointy(tileset->model->board), true};
}

/* A look that fails is the default one, which will do. */
static void draw_ground(const Tileset *tileset, Swatch swatch, Vec centre) {
    HmCellLook look;
    HmError error;
    if (swatch.field != HM_NO_FIELD) hm_set(tileset->model, swatch.field, tileset->hex, swatch.value);
    hm_look_cell(tileset->model, tileset->hex, &look, &error);
    look.badge[0] = '\0';
    art_draw_cell_sample(&tileset->art, &look, centre, RADIUS);
    if (look.art || look.icons[0] || look.fill) return;
    draw_hexagon_frame(tileset->art.canvas, hexagon_at(tileset, centre, RADIUS), 1, THEME_TABLE_INK);
    if (swatch.field == HM_NO_FIELD) return;
    const HmField *field = &tileset->model->rules->fields[swatch.field];
    Pen pen = {FACE_MEDIUM, 12, THEME_WHITE, ALIGN_CENTRE};
    if (swatch.value != field->initial && !look.label[0])
        draw_text_shrunk(tileset->art.canvas, pen, centre, RADIUS * 1.5, field->choices.names[swatch.value]);
}

/* Layers take turns at three places on the hex, so that they seldom hide each other. */
static void draw_value(const Tileset *tileset, Swatch swatch, Vec centre) {
    const HmField *field = &tileset->model->rules->fields[swatch.field];
    Canvas *canvas = tileset->art.canvas;
    HmColour colour = field->type == HM_TYPE_SEAT ? looks_seat_colour(tileset->art.looks, swatch.value) : THEME_CARD;
    if (swatch.field == tileset->model->rules->cell_owner) {
        draw_hexagon(canvas, hexagon_at(tileset, centre, RADIUS), colour_fade(colour, 0.35));
        draw_hexagon_frame(canvas, hexagon_at(tileset, centre, RADIUS - 1), 3, colour);
        return;
    }
    char text[80];
    if (field->type == HM_TYPE_ENUM)
        snprintf(text, sizeof text, "%s", field->choices.names[swatch.value]);
    else if (field->type == HM_TYPE_BOOL)
        snprintf(text, sizeof text, "%s%s", swatch.value ? "" : "no ", field->name);
    else
        snprintf(text, sizeof text, "%.9s %d", field->name, swatch.value);
    int layer = 0;
    while (tileset->palette->layers.items[layer] != swatch.field) layer++;
    art_draw_badge(canvas, (Vec){centre.x, centre.y + (layer % 3 - 1) * 15}, 13, text, colour);
}

static void draw_unit(const Tileset *tileset, Swatch swatch, Vec centre) {
    HmError error;
    HmUnit unit = hm_unit_add(tileset->model, swatch.value, swatch.seat, &error);
    if (!unit) return;
    HmUnitLook look;
    hm_unit_place(tileset->model, unit, tileset->hex);
    hm_look_unit(tileset->model, unit, &look, &error);
    hm_unit_remove(tileset->model, unit);
    look.title[0] = look.badge[0] = '\0'; /* a tile stands for all of its kind, so it shows nothing of one */
    if (look.icons[0]) look.label[0] = '\0';
    look.spent = false;
    art_draw_counter(&tileset->art, &look, centre, RADIUS * 1.15);
}

static void draw_start(const Tileset *tileset, Swatch swatch, Vec centre) {
    char text[32];
    snprintf(text, sizeof text, "start %d", swatch.seat);
    HmColour colour = looks_seat_colour(tileset->art.looks, swatch.seat);
    draw_ring(tileset->art.canvas, centre, RADIUS * 0.7, 4, colour);
    art_draw_badge(tileset->art.canvas, centre, 14, text, colour);
}

static void draw_swatches(const Tileset *tileset, HmColour background) {
    static void (*const draw[])(const Tileset *, Swatch, Vec) = {[SWATCH_GROUND] = draw_ground,
                                                                 [SWATCH_VALUE] = draw_value,
                                                                 [SWATCH_UNIT] = draw_unit,
                                                                 [SWATCH_START] = draw_start};
    Canvas *canvas = tileset->art.canvas;
    int width = palette_tile_width(tileset->palette), height = palette_tile_height(tileset->palette);
    canvas_block(canvas, canvas->bounds, background);
    for (int i = 0; i < tileset->palette->count; i++) {
        int col = i % PALETTE_COLUMNS, row = i / PALETTE_COLUMNS;
        Box tile = {col * width, row * height, width, height};
        Box clip = canvas_clip(canvas, tile);
        Swatch swatch = tileset->palette->swatches[i];
        draw[swatch.sort](tileset, swatch, box_centre(tile));
        canvas->clip = clip;
    }
}

/* The first hex, with nothing on it. */
static HmHex clear_a_hex(HmState *model) {
    HmHex hex = 0;
    while (!hm_board_has(model->board, hex)) hex++;
    for (int field = 0; field < model->rules->field_count; field++) {
        const HmField *declared = &model->rules->fields[field];
        if (declared->scope == HM_SCOPE_CELL) hm_set(model, field, hex, declared->initial);
    }
    return hex;
}

bool draw_tileset(Canvas *canvas, const Palette *palette, HmColour background, HmError *error) {
    HmState *model = hm_state_clone(palette->state, error);
    if (!model) return false;
    Looks looks = {0};
    looks_show(&looks, model);
    Camera camera = {.radius = RADIUS};
    Tileset tileset = {palette, model, clear_a_hex(model), {.canvas = canvas, .camera = &camera, .looks = &looks}};
    draw_swatches(&tileset, background);
    looks_free(&looks);
    hm_state_free(model);
    return true;
}
