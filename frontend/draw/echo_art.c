/* Shows where a board that wraps goes on. */
#include "draw/board_art.h"

#include "draw/theme.h"
#include "private/stacks.h"

#define VEIL 0.62

static void draw_echo(const BoardArt *art, HmHex hex, Vec centre) {
    Hexagon whole = art_whole_hex(art, hex);
    whole.centre = centre;
    draw_hexagon(art->canvas, whole, THEME_TABLE);
    HmCellLook cell = looks_hex(art->looks, hex)->cell;
    art_draw_cell_sample(art, &cell, centre, whole.radius * 0.95);
    HmUnit unit = hm_foremost_unit(art->looks->view, hex);
    const HmUnitLook *look = unit ? looks_unit(art->looks, unit) : NULL;
    if (look) art_draw_counter(art, look, centre, art_counter_size(art, look->shape));
    draw_hexagon(art->canvas, whole, colour_fade(THEME_TABLE, VEIL));
}

void art_draw_echoes(const BoardArt *art) {
    const HmBoard *board = art_board(art);
    if (!board->wrap || hm_board_is_endless(board)) return;
    for (HexWalk walk = hex_walk(art->camera, board, 1); hex_walk_next(&walk);) {
        for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
            HmHex next = board->neighbours[walk.hex][direction];
            if (next == HM_NO_HEX) continue;
            Vec beside = art_centre_near(art, next, walk.centre);
            if (vec_distance(beside, art_centre(art, next)) > art->camera->radius) draw_echo(art, next, beside);
        }
    }
}
