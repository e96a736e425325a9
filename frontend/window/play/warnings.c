#include "window/play/parts.h"

#include <string.h>

#include "draw/value_hex.h"
#include "window/ui/touch_words.h"

enum { MOST_TOLD = 2, MOST_TAGGED = 12 };

static void read_warnings(Play *play, const HmOrder *last) {
    Warnings *warnings = &play->warnings;
    HmState *view = controller_view(&play->controller);
    HmError error;
    warnings->list.count = 0;
    if (view) looks_note(&play->looks, hm_look_warnings(view, last, &warnings->list, &error), &error);
    if (warnings->list.count > MOST_TOLD) warnings->list.count = MOST_TOLD;

    hm_text_clear(&warnings->message);
    for (int i = 0; i < warnings->list.count; i++) {
        const char *text = warnings->list.items[i].text;
        hm_text_format(&warnings->message, "%s%s%s", i ? " " : "", text,
                       strchr(".!?", text[strlen(text) - 1]) ? "" : ".");
    }
    if (view && hm_next_order_ends_go(view)) hm_text_add(&warnings->message, " Do it again to go ahead.");
    touch_words_text(play->ui, &warnings->message);
}

/* Brings the first hex into sight, unless one shows already. */
static void reveal(Play *play) {
    const HmBoard *board = hm_player_board(play->controller.player);
    HmInts hexes = hm_warning_hexes(&play->warnings.list, 0);
    Box open = play->camera.frame;
    open.h -= play->covered;
    if (hexes.count == 0 || !play->camera_is_free) return;
    for (int i = 0; i < hexes.count; i++)
        if (box_holds(open, camera_hex_centre(&play->camera, board, hexes.items[i]))) return;
    framing_pan(play, vec_sub(box_centre(open), camera_hex_centre(&play->camera, board, hexes.items[0])));
}

bool warnings_stop(Play *play, const HmOrder *last) {
    if (play->warnings.were_shown || play->ui->preferences.skips_warnings) return false;
    if (play->owner.task_card.height) return false; /* the rules know nothing of its step or its goal */
    read_warnings(play, last);
    if (!warnings_are_shown(play)) return false;
    play->warnings.were_shown = true;
    if (play_view(play)) reveal(play);
    ui_scene_changed(play->ui); /* so the other half of a double click does not go ahead */
    ui_redraw(play->ui);
    return true;
}

bool warnings_stop_order(void *target, const HmOrder *order) {
    Play *play = target;
    const HmState *view = controller_view(&play->controller);
    return view && hm_next_order_ends_go(view) && warnings_stop(play, order);
}

bool warnings_are_shown(const Play *play) { return play->warnings.list.count > 0 && !play->is_animating; }

void warnings_refresh(Play *play) {
    if (play->warnings.list.count > 0) read_warnings(play, NULL);
}

bool warnings_dismiss(Play *play) {
    bool were_there = warnings_are_shown(play);
    play->warnings.list.count = 0;
    return were_there;
}

void warnings_forget(Warnings *warnings) {
    hm_warnings_free(&warnings->list);
    hm_text_free(&warnings->message);
    *warnings = (Warnings){0};
}

void warnings_describe_hex(const Play *play, HmHex hex, HmText *text) {
    for (int i = 0; i < play->warnings.list.count; i++) {
        HmInts hexes = hm_warning_hexes(&play->warnings.list, i);
        if (!sorted_has(&hexes, hex)) continue;
        hm_text_format(text, "\nWarning: %s", play->warnings.list.items[i].text);
    }
}

void warnings_draw_hexes(const Play *play, const BoardArt *art) {
    double radius = art->camera->radius;
    for (int index = 0; index < play->warnings.list.count; index++) {
        HmInts hexes = hm_warning_hexes(&play->warnings.list, index);
        art_outline_region(art, &hexes, fmax(2, radius * 0.13), WARNING_COLOUR);
        for (int i = 0; i < hexes.count && hexes.count <= MOST_TAGGED; i++)
            art_draw_badge(art->canvas, vec_add(art_centre(art, hexes.items[i]), (Vec){-radius * 0.8, radius * 0.1}),
                           clamp(radius * 0.56, 12, 26), "!", WARNING_COLOUR);
    }
}
