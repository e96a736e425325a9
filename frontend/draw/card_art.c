#include "draw/card_art.h"

#include <stdio.h>
#include <string.h>

#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"

enum { LOWEST_WITH_NAME = 56, MOST_SHOWN_BEHIND = 2 };

static double corner_of(Box box) { return clamp(box.w * 0.12, 4, 8); }

static HmColour fill_of(const HmItem *face) { return face->fill ? face->fill : THEME_WELL; }

static void draw_blank(Canvas *canvas, Box box, HmColour fill) {
    double rim = box.h < LOWEST_WITH_NAME ? 2 : 3;
    draw_round_box(canvas, box_inset(box, -1, -1), corner_of(box) + 1, colour_fade(THEME_INK, 0.3));
    draw_round_box(canvas, box, corner_of(box), THEME_CARD);
    draw_round_box(canvas, box_inset(box, rim, rim), corner_of(box) - 2, fill);
}

/* On two lines if it has two words and needs them, and else in smaller letters. */
static void draw_name(Canvas *canvas, Box box, const char *name, HmColour ink) {
    Pen pen = {FACE_BOLD, box.w < 50 ? 11 : 13, ink, ALIGN_CENTRE};
    double width = text_width(canvas, pen, name);
    if (width > box.w) pen.size = fmax(9, floor(pen.size * box.w / width));
    double height = paragraph_size(canvas, pen, box.w, name).y;
    if (strchr(name, ' ') && height <= box.h)
        draw_paragraph(canvas, pen, box_around(box_centre(box), box.w, height), name);
    else
        draw_text_in(canvas, pen, box, name);
}

void draw_card_face(Canvas *canvas, Box box, const HmItem *face) {
    HmColour ink = colour_ink(fill_of(face));
    Box inside = box_inset(box, 3, 3);
    draw_blank(canvas, box, fill_of(face));
    if (box.h >= LOWEST_WITH_NAME)
        draw_text_in(canvas, (Pen){FACE_BOLD, 12, ink, ALIGN_LEFT}, (Box){box.x + 7, box.y + 5, box.w - 24, 14},
                     face->value);
    if (!face->icon) {
        draw_name(canvas, inside, face->text, ink);
        return;
    }
    if (box.h >= LOWEST_WITH_NAME) draw_name(canvas, cut_bottom(&inside, round(box.h * 0.3)), face->text, ink);
    if (box.h >= LOWEST_WITH_NAME && face->value[0]) cut_top(&inside, 12);
    double side = round(fmin(inside.w, inside.h) * 0.78);
    Vec centre = vec_add(box_centre(inside), (Vec){0, box.h >= LOWEST_WITH_NAME ? 3 : 0});
    canvas_icon(canvas, face->icon, box_around(centre, side, side), ink, 1);
}

void draw_card_stack(Canvas *canvas, Box box, const HmItem *face, int count) {
    for (int behind = count > MOST_SHOWN_BEHIND ? MOST_SHOWN_BEHIND : count - 1; behind > 0; behind--)
        draw_blank(canvas, (Box){box.x + 3 * behind, box.y - 2 * behind, box.w, box.h}, fill_of(face));
    draw_card_face(canvas, box, face);
    if (count < 2) return;
    char number[16];
    snprintf(number, sizeof number, "%d", count);
    Vec corner = {box.x + box.w - 4, box.y + 5};
    draw_disc(canvas, corner, 12, THEME_CARD);
    draw_disc(canvas, corner, 10.5, THEME_INK);
    draw_text(canvas, (Pen){FACE_BOLD, count < 100 ? 13 : 10, THEME_WHITE, ALIGN_CENTRE}, corner, number);
}

void draw_card_halo(Canvas *canvas, Box box, HmColour colour) {
    draw_round_box(canvas, box_inset(box, -4, -4), corner_of(box) + 4, colour);
}

void draw_card_veil(Canvas *canvas, Box box, HmColour colour) {
    draw_round_box(canvas, box_inset(box, -1, -1), corner_of(box) + 1, colour_fade(colour, 0.68));
}
