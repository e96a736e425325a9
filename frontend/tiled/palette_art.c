/* The picture of an export's tileset. The rules are asked how each swatch looks, on a copy of the game. */
#include <stdio.h>

#include "draw/board_art.h"
#include "draw/png_file.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "tiled/palette.h"

#define RADIUS (PALETTE_LONG_SIDE / 2.0)

typedef struct {
    const Palette *palette;
    HmState *model;
    HmHex hex; /* where swatches are tried */
    BoardArt art;
} Studio;

static Hexagon hexagon_at(const Studio *studio, Vec centre, double radius) {
    return (Hexagon){centre, radius, hm_board_is_pointy(studio->model->board), true};
}

/* A look that fails is the default one, which will do. */
static void draw_ground(const Studio *studio, Swatch swatch, Vec centre) {
    HmCellLook look;
    HmError error;
    if (swatch.field != HM_NO_FIELD) hm_set(studio->model, swatch.field, studio->hex, swatch.value);
    hm_look_cell(studio->model, studio->hex, &look, &error);
    look.badge[0] = '\0';
    art_draw_cell_sample(&studio->art, &look, centre, RADIUS);
    if (look.art || look.icons[0] || look.fill) return;
    draw_hexagon_frame(studio->art.canvas, hexagon_at(studio, centre, RADIUS), 1, THEME_TABLE_INK);
    if (swatch.field == HM_NO_FIELD) return;
    const HmField *field = &studio->model->rules->fields[swatch.field];
    Pen pen = {FACE_MEDIUM, 12, THEME_WHITE, ALIGN_CENTRE};
    if (swatch.value != field->initial && !look.label[0])
        draw_text_shrunk(studio->art.canvas, pen, centre, RADIUS * 1.5, field->choices.names[swatch.value]);
}

/* Layers take turns at three places on the hex, so that they seldom hide each other. */
static void draw_value(const Studio *studio, Swatch swatch, Vec centre) {
    const HmField *field = &studio->model->rules->fields[swatch.field];
    Canvas *canvas = studio->art.canvas;
    HmColour colour = field->type == HM_TYPE_SEAT ? looks_seat_colour(studio->art.looks, swatch.value) : THEME_CARD;
    if (swatch.field == studio->model->rules->cell_owner) {
        draw_hexagon(canvas, hexagon_at(studio, centre, RADIUS), colour_fade(colour, 0.35));
        draw_hexagon_frame(canvas, hexagon_at(studio, centre, RADIUS - 1), 3, colour);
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
    while (studio->palette->layers.items[layer] != swatch.field) layer++;
    art_draw_badge(canvas, (Vec){centre.x, centre.y + (layer % 3 - 1) * 15}, 13, text, colour);
}

static void draw_unit(const Studio *studio, Swatch swatch, Vec centre) {
    HmError error;
    HmUnit unit = hm_unit_add(studio->model, swatch.value, swatch.seat, &error);
    if (!unit) return;
    HmUnitLook look;
    hm_unit_place(studio->model, unit, studio->hex);
    hm_look_unit(studio->model, unit, &look, &error);
    hm_unit_remove(studio->model, unit);
    look.title[0] = look.badge[0] = '\0'; /* a tile stands for all of its kind, so it shows nothing of one */
    if (look.icons[0]) look.label[0] = '\0';
    look.spent = false;
    art_draw_counter(&studio->art, &look, centre, RADIUS * 1.15);
}

static void draw_start(const Studio *studio, Swatch swatch, Vec centre) {
    char text[32];
    snprintf(text, sizeof text, "start %d", swatch.seat);
    HmColour colour = looks_seat_colour(studio->art.looks, swatch.seat);
    draw_ring(studio->art.canvas, centre, RADIUS * 0.7, 4, colour);
    art_draw_badge(studio->art.canvas, centre, 14, text, colour);
}

static void draw_swatches(const Studio *studio, HmColour background) {
    static void (*const draw[])(const Studio *, Swatch, Vec) = {[SWATCH_GROUND] = draw_ground,
                                                                [SWATCH_VALUE] = draw_value,
                                                                [SWATCH_UNIT] = draw_unit,
                                                                [SWATCH_START] = draw_start};
    Canvas *canvas = studio->art.canvas;
    int width = palette_tile_width(studio->palette), height = palette_tile_height(studio->palette);
    canvas_block(canvas, canvas->bounds, background);
    for (int i = 0; i < studio->palette->count; i++) {
        int col = i % PALETTE_COLUMNS, row = i / PALETTE_COLUMNS;
        Box tile = {col * width, row * height, width, height};
        Box clip = canvas_clip(canvas, tile);
        Swatch swatch = studio->palette->swatches[i];
        draw[swatch.sort](studio, swatch, box_centre(tile));
        canvas->clip = clip;
    }
}

/* A canvas is opaque. How far a pixel differs on black and on white is how much shows through it. */
static uint32_t unmix(uint32_t on_black, uint32_t on_white) {
    int alpha = (int)clamp(255.0 - (on_white >> 8 & 0xFF) + (on_black >> 8 & 0xFF), 0, 255);
    uint32_t pixel = (uint32_t)alpha << 24;
    for (int shift = 0; alpha && shift < 24; shift += 8)
        pixel |= (uint32_t)fmin(255, (on_black >> shift & 0xFF) * 255.0 / alpha) << shift;
    return pixel;
}

static bool draw_and_encode(const Studio *studio, SDL_Surface *sheet, HmText *png, HmError *error) {
    uint32_t *pixels = sheet->pixels;
    const uint32_t *drawn = pixel_canvas_pixels(studio->art.canvas);
    size_t count = (size_t)sheet->w * (size_t)sheet->h;
    draw_swatches(studio, 0x000000FF);
    SDL_memcpy(pixels, drawn, count * sizeof *pixels);
    draw_swatches(studio, 0xFFFFFFFF);
    for (size_t i = 0; i < count; i++) pixels[i] = unmix(pixels[i], drawn[i]);
    return png_encode(sheet, png, error);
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

bool palette_draw(const Palette *palette, HmText *png, HmError *error) {
    HmState *model = hm_state_clone(palette->state, error);
    Fonts *fonts = model ? fonts_new(error) : NULL;
    if (!fonts) {
        if (model) hm_state_free(model);
        return false;
    }
    int width = PALETTE_COLUMNS * palette_tile_width(palette),
        height = palette_rows(palette) * palette_tile_height(palette);
    Looks looks = {0};
    looks_show(&looks, model);
    Camera camera = {.radius = RADIUS};
    Canvas *canvas = pixel_canvas_new(fonts, width, height, 1);
    Studio studio = {palette, model, clear_a_hex(model), {.canvas = canvas, .camera = &camera, .looks = &looks}};
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    bool drawn = canvas && sheet ? draw_and_encode(&studio, sheet, png, error) : hm_out_of_memory(error);
    SDL_FreeSurface(sheet);
    canvas_free(canvas);
    looks_free(&looks);
    fonts_free(fonts);
    hm_state_free(model);
    return drawn;
}
