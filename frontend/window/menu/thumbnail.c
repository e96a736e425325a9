/* Draws a board without coordinates or highlights. */
#include "window/menu/thumbnail.h"

#include "draw/board_art.h"
#include "hexmoot/seat.h"
#include "window/ui/widgets.h"

enum { MOST_HEXES = 20000 };

void thumbnail_look(Thumbnail *thumbnail, int viewer) {
    HmError ignored;
    HmState *view = hm_seat_view(hm_match_seat(thumbnail->match, viewer), &ignored);
    if (view)
        looks_show(&thumbnail->looks, view);
    else
        looks_free(&thumbnail->looks);
}

void thumbnail_free(Thumbnail *thumbnail) {
    looks_free(&thumbnail->looks);
    if (thumbnail->match) hm_match_free(thumbnail->match);
    *thumbnail = (Thumbnail){0};
}

void thumbnail_draw(Thumbnail *thumbnail, Ui *ui, Box box, HmColour surround) {
    Canvas *canvas = ui->canvas;
    Box clip = canvas_clip(canvas, box);
    canvas_block(canvas, box, THEME_TABLE);
    const HmState *view = thumbnail->looks.view;
    if (view && view->board->size <= MOST_HEXES && !thumbnail->looks.failed) {
        Camera camera = camera_within(view->board, box, (Vec){box.h * 0.05, box.h * 0.05});
        BoardArt art = {.canvas = canvas, .camera = &camera, .looks = &thumbnail->looks};
        looks_suit(&thumbnail->looks, ui->preferences.vision);
        art_draw_ground(&art);
        art_draw_units(&art);
    }
    draw_corner_masks(canvas, box, fmin(CARD_CORNER, box.h / 12), surround);
    canvas->clip = clip;
}
