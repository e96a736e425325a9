/* Units: one in each of its shapes, and the stacks on the board. */
#include "draw/board_art.h"

#include <stdio.h>

#include "draw/place_art.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/value_hex.h"
#include "private/fog.h"
#include "private/script_guard.h"
#include "private/stacks.h"

enum { SHOWN_IN_STACK = 3, MOST_PIPS = 8, MOST_HEALTH_NOTCHES = 8, SMALLEST_TITLE_PIXELS = 8 };

#define BUILDING_SCALE 1.4
#define STOREY 0.13
#define HEALTHY 0x6FD36AFFU

static Vec offset(Vec centre, double size, double x, double y) {
    return (Vec){centre.x + size * x, centre.y + size * y};
}

static void draw_hull(Canvas *canvas, Vec centre, double size, double grow, HmColour colour) {
    static const Vec hull[] = {{-0.66, -0.2}, {-0.3, -0.2}, {-0.3, -0.42}, {-0.05, -0.42},
                               {-0.05, -0.6}, {0.13, -0.6}, {0.13, -0.42}, {0.3, -0.42},
                               {0.3, -0.2},   {0.66, -0.2}, {0.46, 0.42},  {-0.46, 0.42}};
    Outline outline;
    outline_start(&outline);
    for (int i = 0; i < HM_COUNT(hull); i++) {
        Vec out = {copysign(grow, hull[i].x), copysign(grow, hull[i].y)};
        outline_add(&outline, vec_add(offset(centre, size, hull[i].x, hull[i].y), out));
    }
    outline_close(&outline, CONTOUR_SOLID);
    canvas_fill(canvas, &outline, colour);
}

/* The unit's outline, `grow` larger on every side. */
static void draw_silhouette(const BoardArt *art, HmShape shape, Vec centre, double size, double grow, HmColour colour) {
    Canvas *canvas = art->canvas;
    if (shape == HM_SHAPE_SHIP)
        draw_hull(canvas, centre, size, grow, colour);
    else if (shape == HM_SHAPE_HEX)
        draw_hexagon(canvas, (Hexagon){centre, size * 0.6 + grow * 1.15, hm_board_is_pointy(art_board(art)), false},
                     colour);
    else if (shape == HM_SHAPE_COUNTER)
        draw_round_box(canvas, box_around(centre, size + 2 * grow, size + 2 * grow), size * 0.13 + grow, colour);
    else
        draw_disc(canvas, centre, size * 0.55 + grow, colour);
}

static void draw_body(const BoardArt *art, HmShape shape, Vec centre, double size, HmColour colour) {
    double edge = fmax(1, size * 0.03);
    draw_silhouette(art, shape, offset(centre, size, 0.02, 0.06), size, edge, colour_fade(THEME_BLACK, 0.38));
    draw_silhouette(art, shape, centre, size, edge, colour_mix(colour, THEME_BLACK, 0.7));
    draw_silhouette(art, shape, centre, size, 0, colour_mix(colour, THEME_WHITE, 0.36));
    draw_silhouette(art, shape, centre, size, -edge, colour);
}

static void draw_icons(Canvas *canvas, const HmUnitLook *look, Box box, HmColour ink) {
    for (int i = 0; i < HM_LAYERS; i++)
        canvas_posed_icon(canvas, look->icons[i], look->icon_poses[i], box, ink, look->spent ? 0.6 : 1);
}

/* From top to bottom: title, icon, label. A title that would be too small to read gives up its room. */
static void draw_face(Canvas *canvas, const HmUnitLook *look, Vec centre, double size, HmColour ink) {
    double title_size = fmax(size * 0.19, SMALLEST_TITLE_PIXELS / canvas->scale);
    bool has_title = look->title[0] && title_size <= size * 0.28, has_label = look->label[0];
    Pen pen = {FACE_MEDIUM, title_size, colour_fade(ink, look->spent ? 0.7 : 1), ALIGN_CENTRE};
    if (has_title) draw_text_shrunk(canvas, pen, offset(centre, size, 0, -0.34), size * 0.88, look->title);
    pen.face = FACE_BOLD;
    if (!look->icons[0]) {
        pen.size = size * 0.48;
        double drop = has_title || look->shape == HM_SHAPE_SHIP ? 0.09 : 0;
        draw_text_shrunk(canvas, pen, offset(centre, size, 0, drop), size * (look->shape ? 0.96 : 0.88), look->label);
        return;
    }
    double side = size * (has_label ? has_title ? 0.56 : 0.66 : has_title ? 0.7 : 0.82);
    double drop = has_label ? has_title ? -0.02 : -0.17 : has_title ? 0.08 : 0;
    draw_icons(canvas, look, box_around(offset(centre, size, 0, drop), side, side), ink);
    pen.size = size * (has_title ? 0.3 : 0.36);
    draw_text_shrunk(canvas, pen, offset(centre, size, 0, has_title ? 0.32 : 0.28), size * 0.88, look->label);
}

static void draw_health(Canvas *canvas, const HmUnitLook *look, Vec centre, double size) {
    if (look->health >= look->full_health || look->full_health <= 0) return;
    double share = clamp((double)look->health / look->full_health, 0, 1);
    Box bar = box_around(centre, size * 0.9, fmax(4, size * 0.17));
    draw_round_box(canvas, bar, bar.h / 3, THEME_INK);
    bar = box_inset(bar, 1, 1);
    canvas_block(canvas, (Box){bar.x, bar.y, bar.w * share, bar.h}, share > 0.5 ? HEALTHY : THEME_BEYOND);
    for (int notch = 1; notch < look->full_health && look->full_health <= MOST_HEALTH_NOTCHES; notch++)
        canvas_block(canvas, (Box){bar.x + bar.w * notch / look->full_health - 0.5, bar.y, 1, bar.h}, THEME_INK);
}

static void draw_pips(Canvas *canvas, const HmUnitLook *look, Vec centre, double size) {
    if (look->places <= 0) return;
    if (look->places > MOST_PIPS) {
        char text[32];
        snprintf(text, sizeof text, "%d/%d", look->pips, look->places);
        art_draw_badge(canvas, centre, size * 0.34, text, THEME_INK);
        return;
    }
    double pitch = size * fmin(0.25, 1.2 / look->places);
    draw_round_box(canvas, box_around(centre, pitch * (look->places + 0.3), pitch * 1.25), pitch, THEME_INK);
    for (int i = 0; i < look->places; i++)
        draw_disc(canvas, (Vec){centre.x + (i - (look->places - 1) / 2.0) * pitch, centre.y}, pitch * 0.37,
                  colour_fade(THEME_WHITE, i < look->pips ? 1 : 0.25));
}

static void draw_markers(Canvas *canvas, const HmUnitLook *look, Vec centre, double size) {
    for (int i = 0; i < HM_LAYERS; i++) {
        Vec at = offset(centre, size, -0.5, -0.36 + 0.38 * i);
        canvas_icon(canvas, look->markers[i].icon, box_around(at, size * 0.42, size * 0.42), THEME_INK, 1);
        art_draw_badge(canvas, at, size * 0.38, look->markers[i].text, THEME_ALERT);
    }
}

static bool is_bare(const HmUnitLook *look) {
    return (look->shape == HM_SHAPE_FIGURE || look->shape == HM_SHAPE_BUILDING) && look->icons[0];
}

void art_draw_counter(const BoardArt *art, const HmUnitLook *look, Vec centre, double size) {
    Canvas *canvas = art->canvas;
    HmColour colour = look->fill ? look->fill : looks_seat_colour(art->looks, look->seat);
    if (look->spent && !is_bare(look)) colour = colour_mix(colour, 0x70757CFF, 0.55);
    if (size * canvas->scale < 6) {
        double side = fmax(size, 2);
        canvas_block(canvas, box_around(centre, side, side), colour_mix(colour, THEME_WHITE, 0.35));
        return;
    }
    if (look->base) {
        draw_disc(canvas, centre, size * 0.76, colour_mix(look->base, THEME_BLACK, 0.55));
        draw_disc(canvas, centre, size * 0.71, look->base);
    }
    if (is_bare(look)) {
        double side = size * (look->shape == HM_SHAPE_BUILDING ? BUILDING_SCALE : 1.2);
        draw_icons(canvas, look, box_around(centre, side, side), colour);
        art_draw_badge(canvas, offset(centre, size, 0, 0.5), size * 0.38, look->label, colour);
    } else {
        draw_body(art, look->shape, centre, size, colour);
        draw_face(canvas, look, centre, size, colour_ink(colour));
    }
    draw_markers(canvas, look, centre, size);
    draw_pips(canvas, look, offset(centre, size, 0, 0.56), size);
    draw_health(canvas, look, offset(centre, size, 0, look->shape == HM_SHAPE_BUILDING ? 0.66 : -0.58), size);
    art_draw_badge(canvas, offset(centre, size, 0.46, look->title[0] ? -0.62 : -0.44), size * 0.4, look->badge,
                   THEME_CARD);
    if (art->looks->vision.symbols)
        draw_seat_plate(canvas, look->seat,
                        offset(centre, size, 0.52, look->icons[0] && look->label[0] && !is_bare(look) ? -0.02 : 0.42),
                        fmax(3.5, size * 0.19), looks_seat_colour(art->looks, look->seat));
}

void art_draw_halo(const BoardArt *art, const HmUnitLook *look, Vec centre, double size, HmColour colour) {
    draw_silhouette(art, look->shape, centre, size, fmax(2.5, size * 0.1), colour);
}

static bool is_listed(const HmInts *units, HmUnit unit) { return units && sorted_has(units, unit); }

/* The last few that were pushed. */
typedef struct {
    HmUnit top[SHOWN_IN_STACK];
    int count;
} Pile;

/* In a stack that has an order, each rests on the one before. Other units are spread out a little. */
static Vec place_in_pile(const BoardArt *art, Vec centre, double size, int place, int shown) {
    if (hm_has_stacks(art->looks->view->rules)) return offset(centre, size, 0, shown > 1 ? 0.03 - place * STOREY : 0);
    double shift = (place - (shown - 1) / 2.0) * (shown > 2 ? 0.11 : 0.17);
    return offset(centre, size, shift, shift);
}

static void draw_pile(const BoardArt *art, const Pile *pile, Vec centre, double size) {
    int count = pile->count, shown = count < SHOWN_IN_STACK ? count : SHOWN_IN_STACK;
    for (int i = 0; i < shown; i++) {
        HmUnit unit = pile->top[(count - shown + i) % SHOWN_IN_STACK];
        Vec at = place_in_pile(art, centre, size, i, shown);
        if (is_listed(art->chosen, unit)) art_draw_halo(art, looks_unit(art->looks, unit), at, size, THEME_SELECTED);
        art_draw_counter(art, looks_unit(art->looks, unit), at, size);
    }
    if (count <= SHOWN_IN_STACK) return;
    char number[16];
    snprintf(number, sizeof number, "×%d", count);
    art_draw_badge(art->canvas, offset(centre, size, -0.4, 0.6), size * 0.42, number, THEME_INK);
}

static void draw_remembered(const BoardArt *art, const HexWalk *walk) {
    const HmUnitLook *look = looks_remembered_unit(art->looks, walk->hex);
    if (look) art_draw_counter(art, look, walk->centre, art_counter_size(art, look->shape) * 0.85);
    Hexagon tile = art_tile(art, walk->hex);
    tile.centre = walk->centre;
    draw_hexagon(art->canvas, tile, colour_fade(THEME_TABLE, 0.35));
}

/* Buildings lie underneath, and chosen units come to the top, unless the stack has an order. */
static void draw_stack(const BoardArt *art, const HexWalk *walk) {
    HmState *view = art->looks->view;
    double size = art_counter_size(art, HM_SHAPE_COUNTER);
    if (view->unseen && hm_fog_has_unit(view, walk->hex)) draw_remembered(art, walk);
    Pile pile = {0};
    bool is_built = false, has_order = hm_has_stacks(view->rules);
    for (int chosen = 0; chosen < 2; chosen++) {
        for (HmUnit unit = hm_first_unit_at(view, walk->hex); unit != HM_NO_UNIT; unit = hm_next_unit(view, unit)) {
            if (is_listed(art->lifted, unit) || (!has_order && is_listed(art->chosen, unit)) != chosen) continue;
            const HmUnitLook *look = looks_unit(art->looks, unit);
            is_built |= look->shape == HM_SHAPE_BUILDING;
            if (look->shape == HM_SHAPE_BUILDING)
                art_draw_counter(art, look, walk->centre, size);
            else
                pile.top[pile.count++ % SHOWN_IN_STACK] = unit;
        }
    }
    if (pile.count == 0) return;
    size = art_counter_size(art, looks_unit(art->looks, pile.top[(pile.count - 1) % SHOWN_IN_STACK])->shape);
    if (is_built)
        draw_pile(art, &pile, offset(walk->centre, size, 0, -0.12), size * 0.78);
    else
        draw_pile(art, &pile, walk->centre, size * (pile.count > 1 ? 0.94 : 1));
}

void art_draw_units(const BoardArt *art) {
    hm_looks_begin(art->looks->view->rules);
    if (art->looks->view->rules->has_units)
        for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) draw_stack(art, &walk);
    art_draw_place_pieces(art);
    art_draw_captions(art);
    hm_looks_end(art->looks->view->rules);
}
