/* The marks that rules lay over the board. */
#include "draw/board_art.h"

#include "draw/place_art.h"
#include "draw/theme.h"
#include "draw/value_hex.h"

static HmInts hexes_of(const HmMarks *marks, const HmMark *mark) {
    return (HmInts){.items = marks->hexes.items + mark->first, .count = mark->count};
}

static bool is_shown(const BoardArt *art, Vec centre) {
    return box_holds(box_inset(art->camera->frame, -art->camera->radius, -art->camera->radius), centre);
}

void art_outline_region(const BoardArt *art, const HmInts *hexes, double width, HmColour colour) {
    for (int i = 0; i < hexes->count; i++) {
        Hexagon hex = art_whole_hex(art, hexes->items[i]);
        if (!is_shown(art, hex.centre)) continue;
        if (hm_is_side_or_corner(hexes->items[i])) {
            art_outline_place(art, hexes->items[i], width / 2, colour);
            continue;
        }
        int outer = 0;
        for (int side = 0; side < HM_DIRECTIONS; side++)
            if (!sorted_has(hexes, art_board(art)->neighbours[hexes->items[i]][side])) outer |= 1 << side;
        double opacity = colour_channel(colour, 0) / 255.0;
        draw_hexagon_sides(art->canvas, hex, outer, width + 1, colour_fade(THEME_TABLE, 0.5 * opacity));
        draw_hexagon_sides(art->canvas, hex, outer, width, colour);
    }
}

/* Parallel to a pair of sides, and spaced so that they run on into the next hex. */
static void draw_hatching(Canvas *canvas, Hexagon hex, HmColour colour) {
    Vec from = hexagon_side_start(hex, 0), to = hexagon_side_start(hex, 3);
    for (int stripe = 0; stripe < 2; stripe++) {
        double t = 0.25 + 0.5 * stripe, width = hex.radius * 0.11;
        draw_line(canvas, vec_lerp(from, hexagon_side_start(hex, 1), t), vec_lerp(to, hexagon_side_start(hex, 2), t),
                  width, colour);
        draw_line(canvas, vec_lerp(from, hexagon_side_start(hex, 5), t), vec_lerp(to, hexagon_side_start(hex, 4), t),
                  width, colour);
    }
}

void art_draw_marks(const BoardArt *art, const HmMarks *marks) {
    for (int index = 0; index < marks->count; index++) {
        const HmMark *mark = &marks->marks[index];
        HmInts hexes = hexes_of(marks, mark);
        for (int i = 0; i < hexes.count && (mark->tint || mark->hatch); i++) {
            Hexagon tile = art_tile(art, hexes.items[i]);
            if (!is_shown(art, tile.centre)) continue;
            if (hm_is_side_or_corner(hexes.items[i])) {
                art_fill_place(art, hexes.items[i], 1.6, mark->tint ? mark->tint : mark->hatch);
                continue;
            }
            draw_hexagon(art->canvas, tile, mark->tint);
            if (mark->hatch) draw_hatching(art->canvas, tile, mark->hatch);
        }
        if (mark->outline) art_outline_region(art, &hexes, fmax(1.5, art->camera->radius * 0.08), mark->outline);
    }
}

void art_draw_hex_tag(const BoardArt *art, HmHex hex, const char *text, HmColour colour) {
    Vec at = art_centre(art, hex);
    if (!is_shown(art, at)) return;
    HmState *view = art->looks->view;
    const HmCellLook *look = &looks_hex(art->looks, hex)->cell;
    bool is_covered = look->icons[0] || look->label[0] || hm_next_unit_on(view, hex, HM_NO_UNIT);
    if (hm_is_side_or_corner(hex)) {
        art_draw_badge(art->canvas, at, clamp(art->camera->radius * 0.34, 11, 22), text, colour);
        return;
    }
    double radius = art->camera->radius;
    if (is_covered) at.y -= radius * 0.66;
    art_draw_badge(art->canvas, at, clamp(radius * (is_covered ? 0.56 : 0.66), fmin(radius, 14), 28), text, colour);
}

void art_draw_mark_labels(const BoardArt *art, const HmMarks *marks) {
    for (int index = 0; index < marks->count; index++) {
        const HmMark *mark = &marks->marks[index];
        HmColour colour = mark->outline ? mark->outline : mark->tint ? mark->tint : THEME_CARD;
        HmInts hexes = hexes_of(marks, mark);
        for (int i = 0; i < hexes.count; i++) {
            if (mark->from != HM_NO_HEX) art_draw_step(art, mark->from, hexes.items[i], colour | 0xFF);
            if (mark->label[0]) art_draw_hex_tag(art, hexes.items[i], mark->label, colour | 0xFF);
        }
    }
}
