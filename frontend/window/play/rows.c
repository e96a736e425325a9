/* The rules' rows on the play screen: their help, the orders that they give, and previews beside the pointer. */
#include "window/play/parts.h"

#include <ctype.h>
#include <string.h>

enum { TIP_PROSE = 300 };

static void take_order(void *target, int offset) {
    Play *play = target;
    if (animations_are_playing(play->animations) || (size_t)offset >= play->row_orders.length) return;
    plotter_finish(&play->plotter);
    composer_abandon(&play->composer);
    composer_take_text(&play->composer, play->row_orders.chars + offset);
    if (play->composer.stage != COMPOSE_IDLE) play->sheets.is_open = false;
}

static bool is_in_hand(Play *play, const char *text) {
    const HmOrder *held = &play->composer.order;
    HmOrder order;
    HmError error;
    return play->composer.stage == COMPOSE_ORDER && hm_order_parse(play_view(play), held->seat, text, &order, &error) &&
           order.kind == held->kind && order.count <= held->count &&
           memcmp(order.values, held->values, order.count * sizeof *order.values) == 0;
}

void play_tell(Play *play, const char *name, const char *help, const HmError *why_not) {
    if (!help[0] && !why_not) return;
    HmText text = {0};
    if (name[0]) hm_text_format(&text, "%.*s\n", (int)strcspn(name, "\n"), name);
    hm_text_add(&text, help);
    if (why_not && why_not->message[0])
        hm_text_format(&text, "%s%c%s", help[0] ? "\n" : "", toupper((unsigned char)why_not->message[0]),
                       why_not->message + 1);
    ui_tooltip(play->ui, hm_text_string(&text));
    hm_text_free(&text);
}

static ItemTouch place_order(Play *play, const HmItem *item, Box box) {
    Touch touch = ui_clickable(play->ui, box, (Action){take_order, play, (int)play->row_orders.length});
    hm_text_append(&play->row_orders, item->order, strlen(item->order) + 1);
    bool is_legal = !play->is_animating && controller_allows(&play->controller, item->order);
    describe_state(play->ui->canvas, is_legal ? 0 : NODE_DISABLED);
    describe_help(play->ui->canvas, item->help);
    if (touch == TOUCH_HOVER) {
        HmOrder order;
        HmError why_not;
        bool has_reason =
            !is_legal && !play->is_animating && !controller_read(&play->controller, item->order, &order, &why_not);
        play_tell(play, item->text, item->help, has_reason ? &why_not : NULL);
    }
    if (!is_legal) return ITEM_BARRED;
    return is_in_hand(play, item->order) ? ITEM_CHOSEN : touch ? ITEM_HOVERED : ITEM_CLICKABLE;
}

static ItemTouch place(void *context, const HmItem *item, Box box) {
    Play *play = context;
    if (item->order[0]) return place_order(play, item, box);
    ui_clickable(play->ui, box, (Action){0});
    ui_hint(play->ui, item->help);
    return ITEM_STILL;
}

RowArt play_row_art(Play *play) {
    return (RowArt){play->ui->canvas, &play->looks, place, play, .target = ui_target(play->ui, 0)};
}

void play_draw_rows(Play *play, Scroll *list, Box *box, const HmPanels *rows) {
    RowArt art = play_row_art(play);
    art.sideways = list->sideways;
    list->overflow = rows_overflow(&art, rows, box->w);
    rows_draw(&art, box, rows);
}

void play_preview(Play *play, const HmOrder *order, HmPanels *rows) {
    const HmOrderKind *kind = &play_view(play)->rules->orders[order->kind];
    hm_panels_clear(rows);
    if (!kind->preview) return;
    HmLegal legal = {0};
    HmError error;
    controller_next(&play->controller, order, &legal);
    bool list_has_begun = legal.arg && legal.arg->repeated && order->count >= kind->arg_count;
    if (legal.complete || list_has_begun)
        looks_note(&play->looks, hm_look_preview(play_view(play), order, rows, &error), &error);
    hm_ints_free(&legal.values);
}

void play_draw_tip(Play *play) {
    if (play->tip.count == 0 || !ui_can_hover(play->ui)) return;
    RowArt art = {.canvas = play->ui->canvas, .looks = &play->looks};
    Box clip = ui_begin_measuring(play->ui);
    Box rows = {.w = fmin(rows_width(&art, &play->tip, TIP_PROSE), art.canvas->bounds.w - 42)};
    rows_draw(&art, &rows, &play->tip);
    ui_end_measuring(play->ui, clip);
    rows = box_inset(ui_draw_bubble(play->ui, (Vec){rows.w + 26, rows.y + 14}), 13, 7);
    describe_mute(art.canvas, true); /* it is announced */
    rows_draw(&art, &rows, &play->tip);
    describe_mute(art.canvas, false);
}
