/* On the board: the selection, what a batch would do, and standing orders. */
#include "player/rehearsal.h"
#include "window/play/batch_parts.h"

enum { MOST_DASHES = 200, FEW_STANDING = 6 };

void batch_draw_selection(Play *play, const BoardArt *art) {
    const HmInts *hexes = &play->batches.selector.selection.hexes;
    for (int i = 0; i < hexes->count; i++)
        draw_hexagon(art->canvas, art_tile(art, hexes->items[i]), colour_fade(THEME_SELECTED, 0.42));
    double width = fmax(1.5, art->camera->radius * 0.09);
    if (hexes->count == 0) return;
    art_outline_region(art, hexes, width + 2, colour_fade(THEME_TABLE, 0.7));
    art_outline_region(art, hexes, width, THEME_SELECTED);
}

static void draw_edged_line(const BoardArt *art, Vec from, Vec to, double width, HmColour colour) {
    draw_line(art->canvas, from, to, width + 2, colour_fade(THEME_TABLE, 0.75));
    draw_line(art->canvas, from, to, width, colour);
}

static void draw_dashes(const BoardArt *art, HmHex from, HmHex to) {
    double radius = art->camera->radius;
    Vec start = art_centre(art, from), end = art_centre(art, to);
    double length = vec_distance(start, end), pitch = fmax(fmax(8, radius * 0.5), length / MOST_DASHES);
    for (int dash = 0; radius * 0.7 + (dash + 0.5) * pitch < length - radius * 0.4; dash++) {
        double at = radius * 0.7 + dash * pitch;
        Vec tail = vec_lerp(start, end, at / length);
        if (box_holds(art->camera->frame, tail))
            draw_edged_line(art, tail, vec_lerp(start, end, (at + pitch * 0.4) / length), fmax(1.5, radius * 0.07),
                            STANDING_COLOUR);
    }
}

/* At the hex's rim, so that a crowd on its way stays readable. */
static void draw_chevron(const BoardArt *art, HmHex from, HmHex to) {
    double radius = art->camera->radius, width = fmax(1.5, radius * 0.11);
    Vec centre = art_centre(art, from), along = vec_towards(centre, art_centre(art, to), radius);
    Vec tip = vec_add(centre, vec_scale(along, 0.84)), base = vec_add(centre, vec_scale(along, 0.62));
    Vec aside = vec_scale(vec_perpendicular(along), 0.24);
    for (int pass = 0; pass < 2 && box_holds(art->camera->frame, tip); pass++) {
        HmColour colour = pass ? STANDING_COLOUR : colour_fade(THEME_TABLE, 0.85);
        draw_line(art->canvas, vec_add(base, aside), tip, width + (pass ? 0 : 2), colour);
        draw_line(art->canvas, vec_sub(base, aside), tip, width + (pass ? 0 : 2), colour);
    }
}

static void draw_flag(const BoardArt *art, HmHex hex) {
    double size = fmax(9, art->camera->radius * 0.62);
    Vec foot = vec_add(art_centre(art, hex), (Vec){-size * 0.4, size * 0.7}), top = {foot.x, foot.y - size * 1.6};
    Box cloth = {top.x, top.y, size, size * 0.72};
    draw_round_box(art->canvas, box_inset(cloth, -1.2, -1.2), 2, THEME_TABLE);
    draw_edged_line(art, foot, top, fmax(1.5, size * 0.13), THEME_WHITE);
    draw_round_box(art->canvas, cloth, 1, STANDING_COLOUR);
}

/* A rally point always shows its whole way. A mover does when there are few, or when it is pointed at. */
static void draw_standing(Play *play, const BoardArt *art, HmHex hovered) {
    const Selector *selector = &play->batches.selector;
    const HmStandingOrders *standing = selector_standing(selector);
    HmInts goals = {0};
    for (int i = 0; i < standing->count; i++) {
        const HmStandingOrder *order = &standing->items[i];
        HmHex at = order->mover.at;
        if (!hm_standing_holds(order) || !hm_board_has(art_board(art), at) ||
            !hm_board_has(art_board(art), order->goal))
            continue;
        if (order->is_rally || standing->count <= FEW_STANDING || hovered == at) draw_dashes(art, at, order->goal);
        if (order->is_rally)
            art_draw_legs(art, &(Leg){at, at}, 1, STANDING_COLOUR);
        else
            draw_chevron(art, at, order->goal);
        hm_ints_push(&goals, order->goal);
    }
    hm_ints_sort_unique(&goals);
    for (int i = 0; i < goals.count; i++) draw_flag(art, goals.items[i]);
    hm_ints_free(&goals);
}

/* The batch that the next click, or letting go, would give. */
static bool find_batch_in_sight(Play *play, HmHex hovered, HmBatch *batch) {
    Batches *batches = &play->batches;
    Selector *selector = &batches->selector;
    if (batches->sweep == SWEEP_SEND || selector->stage == SELECT_GOAL) {
        *batch = batches->sweep == SWEEP_SEND ? selector_batch(selector, HM_BATCH_SEND, 0) : selector->batch;
        batch->goal = batches->sweep == SWEEP_SEND ? play->hovered : hovered;
        return batch->goal != HM_NO_HEX;
    }
    *batch = selector->stage == SELECT_DETAILS ? selector->batch : batches->pointed;
    return selector_can_confirm(selector) || (selector->stage == SELECT_HEXES && batches->is_pointing);
}

static void draw_box(const BoardArt *art, Box box) {
    draw_round_box(art->canvas, box, 3, colour_fade(THEME_SELECTED, 0.16));
    draw_round_frame(art->canvas, box_inset(box, -1, -1), 4, 4, colour_fade(THEME_TABLE, 0.7));
    draw_round_frame(art->canvas, box, 3, 2, THEME_SELECTED);
}

void batch_draw_orders(Play *play, const BoardArt *art, bool is_hovered) {
    Batches *batches = &play->batches;
    HmHex hovered = is_hovered ? play->hovered : HM_NO_HEX;
    HmBatch batch;
    draw_standing(play, art, hovered);
    if (!batches_are_busy(play) && art_board(art)->size <= HM_MOST_REHEARSED_HEXES &&
        find_batch_in_sight(play, hovered, &batch)) {
        const Rehearsed *rehearsed = selector_rehearse(&batches->selector, batch);
        for (int i = 0; i < rehearsed->leg_count; i++) art_draw_legs(art, &rehearsed->legs[i], 1, THEME_SELECTED);
        if (batch.goal != HM_NO_HEX) draw_flag(art, batch.goal);
    }
    if (batches->far_hex != HM_NO_HEX) draw_dashes(art, batches->far_origin, batches->far_hex);
    double reach = art->camera->radius * 0.6;
    if (batches->sweep == SWEEP_BOX) draw_box(art, box_between(batches->box_from, batches->box_to));
    if (batches->corner != HM_NO_HEX && hovered != HM_NO_HEX)
        draw_box(art,
                 box_inset(box_between(art_centre(art, batches->corner), art_centre(art, hovered)), -reach, -reach));
}

void batch_describe_hex(const Play *play, HmHex hex, HmText *text) {
    const HmStandingOrders *standing = selector_standing(&play->batches.selector);
    const HmBoard *board = play_view(play)->board;
    HmHex told[2] = {HM_NO_HEX, HM_NO_HEX};
    for (int i = 0; i < standing->count; i++) {
        const HmStandingOrder *order = &standing->items[i];
        if (order->mover.at != hex || !hm_standing_holds(order) || !hm_board_has(board, order->goal) ||
            told[order->is_rally] == order->goal)
            continue;
        told[order->is_rally] = order->goal;
        hm_text_format(text, order->is_rally ? "\nRally point, for %s" : "\nOn its way to %s",
                       hm_hex_name(board, order->goal).text);
    }
}
