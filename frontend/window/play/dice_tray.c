/* Throws the dice, and draws them. */
#include "window/play/dice_tray.h"

#include <stdio.h>
#include <string.h>

#include "draw/row_art.h"
#include "hexmoot/utf8.h"

#define LYING_SECONDS 5.0

enum { DIE = 38, DIE_PITCH = 46, PADDING = 14 };

bool dice_tray_throw(DiceTray *tray, const Animation *animation, const HmPlayer *player, double now) {
    DiceTray thrown = {.thrown_at = now};
    int cursor = 0;
    for (int i = 0; i < animation->cue_count && thrown.count < MOST_DICE; i++) {
        if (animation->cues[i].kind != CUE_ROLL) continue;
        thrown.faces[thrown.count++] = animation->cues[i].amount;
        cursor = animation->cues[i].cursor;
    }
    if (thrown.count == 0) return false;
    const HmEvent *event = hm_player_next_event(player, &cursor);
    while (event && !event->text[0]) event = hm_player_next_event(player, &cursor);
    if (event && strcmp(event->kind, "order") != 0 && strcmp(event->kind, "turn") != 0)
        hm_utf8_copy(thrown.outcome, sizeof thrown.outcome, event->text);
    *tray = thrown;
    return true;
}

static void draw_dice(const DiceTray *tray, Canvas *canvas, Box row, double age) {
    double unrest = fmax(0, 1 - age / DICE_TUMBLE_SECONDS);
    for (int i = 0; i < tray->count; i++) {
        char face[16];
        snprintf(face, sizeof face, "%d", unrest > 0 ? ((int)(age * 14) * 5 + i * 2) % 6 + 1 : tray->faces[i]);
        Vec wobble = vec_polar(age * 31 + i * 2, 7 * unrest);
        draw_die(canvas, box_around(vec_add(box_centre(cut_left(&row, DIE_PITCH)), wobble), DIE, DIE), face,
                 THEME_WHITE);
    }
}

void dice_tray_draw(DiceTray *tray, Ui *ui, Box area) {
    double age = ui->now - tray->thrown_at;
    if (age >= LYING_SECONDS) tray->count = 0;
    if (tray->count == 0) return;
    bool tumbles = age < DICE_TUMBLE_SECONDS;
    ui_redraw_at(ui, tumbles ? 0 : tray->thrown_at + LYING_SECONDS);

    Pen pen = pen_coloured(PEN_STRONG, THEME_WHITE);
    double dice = tray->count * DIE_PITCH, widest = clamp(area.w - dice - 200, 120, 440);
    Vec words = tumbles ? (Vec){0, 0} : paragraph_size(ui->canvas, pen, widest, tray->outcome);
    double width = dice + (words.x > 0 ? words.x + PADDING : 0) + 2 * 10;
    Box box = {round(box_centre(area).x - width / 2), area.y + 14, width, fmax(DIE, words.y) + 2 * PADDING};
    draw_shadow(ui->canvas, box, CARD_CORNER);
    draw_round_box(ui->canvas, box, CARD_CORNER, colour_mix(THEME_ACCENT, THEME_TABLE, 0.45));
    draw_round_frame(ui->canvas, box, CARD_CORNER, 1.5, colour_fade(THEME_WHITE, 0.5));
    cut_left(&box, 10);
    draw_dice(tray, ui->canvas, cut_left(&box, dice), age);
    if (!tumbles)
        draw_paragraph(ui->canvas, pen, (Box){box.x + 8, box_centre(box).y - words.y / 2, widest, 0}, tray->outcome);
}
