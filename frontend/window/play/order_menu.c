/* Menus: the kinds of order, and what can come next in the one in hand. The rules' `option` look dresses each entry. */
#include "window/play/parts.h"

#include <ctype.h>

#include "draw/order_art.h"
#include "draw/value_hex.h"

enum { ENTRY_HEIGHT = 34, MOST_IN_A_COLUMN = 16, MOST_OPTIONS = 200 };

/* A zeroed one is ready. Its item lasts until it is read again. */
typedef struct {
    HmItem item;
    HmText label;
    HmPanels option;
    HmUnitLook unit;
} Entry;

static void entry_free(Entry *entry) {
    hm_text_free(&entry->label);
    hm_panels_free(&entry->option);
}

void add_readable(HmText *text, const char *name, bool capital) {
    for (const char *at = name; *at; at++) {
        char letter = (char)(*at == '_' ? ' ' : at == name && capital ? toupper((unsigned char)*at) : *at);
        hm_text_append(text, &letter, 1);
    }
}

static void describe_value(const Play *play, const HmState *view, const HmOrder *order, int index, HmText *text) {
    const HmArg *arg = hm_order_arg(&view->rules->orders[order->kind], index);
    int32_t value = order->values[index];
    if (arg->type == HM_ARG_PLAYER)
        hm_text_add(text, play->facts.names[value]);
    else if (arg->type == HM_ARG_CHOICE)
        add_readable(text, arg->choices.names[value], true);
    else if (arg->type == HM_ARG_BUNDLE)
        hm_bundle_describe(arg, value, text);
    else
        hm_order_format_value(view, order->seat, arg, value, text);
}

/* What goes before a value, so that numbers and units' names do not run together. */
static const char *separator(const HmArg *arg, const HmArg *previous) {
    if (arg->type == HM_ARG_PATH) return " › ";
    if (previous && previous->type == HM_ARG_BUNDLE) return " · ";
    if (!previous || (arg->type != HM_ARG_NUMBER && arg->type != HM_ARG_UNIT)) return " ";
    return arg == previous ? ", " : " · ";
}

/* Where the first `count` values lead. */
static void describe_destination(const HmState *view, const HmOrder *order, int count, HmText *text) {
    Leg legs[HM_MAX_ORDER_VALUES];
    int found = order_legs(view, &view->rules->orders[order->kind], order->values, count, legs);
    if (found > 0 && legs[found - 1].from != legs[found - 1].to)
        hm_text_format(text, " › %s", hm_place_name(view->board, legs[found - 1].to).text);
}

/* Directions, and the name of the unit that takes them, are codes for writing the order down. */
static void describe_part(const Play *play, const HmState *view, const HmOrder *order, int index, HmText *text) {
    const HmOrderKind *kind = &view->rules->orders[order->kind];
    const HmArg *arg = hm_order_arg(kind, index), *next = hm_order_arg(kind, index + 1);
    if ((arg->directions || arg_is_one_card(arg)) && !play->owner.is_by_post) return;
    hm_text_add(text, separator(arg, index > 0 ? hm_order_arg(kind, index - 1) : NULL));
    HmHex from =
        next && next->directions && !play->owner.is_by_post ? value_hex(view, arg, order->values[index]) : HM_NO_HEX;
    if (from != HM_NO_HEX)
        hm_text_add(text, hm_hex_name(view->board, from).text);
    else
        describe_value(play, view, order, index, text);
}

void describe_order_in(const Play *play, const HmState *view, const HmOrder *order, HmText *text) {
    const HmOrderKind *kind = &view->rules->orders[order->kind];
    hm_text_add(text, kind->label);
    for (int i = 0; i < order->count; i++) {
        const HmArg *arg = hm_order_arg(kind, i);
        describe_part(play, view, order, i, text);
        if (arg->directions) describe_destination(view, order, i + 1, text);
    }
}

void describe_order(const Play *play, const HmOrder *order, HmText *text) {
    describe_order_in(play, play_view(play), order, text);
}

/* `told` is the position of the value that sets it apart from the other entries, or -1. */
static void read_entry(Play *play, const HmOrder *order, bool names_kind, int told, Entry *entry) {
    const HmOrderKind *kind = &play_view(play)->rules->orders[order->kind];
    HmError error;
    looks_note(&play->looks, hm_look_option(play_view(play), order, &entry->option, &error), &error);
    HmItem *item = &entry->item;
    *item = entry->option.count > 0 ? entry->option.rows[0].item : hm_item_blank();

    hm_text_clear(&entry->label);
    if (names_kind) hm_text_format(&entry->label, "%s%s", kind->label, told >= 0 ? " " : "");
    if (told >= 0) {
        const HmArg *arg = hm_order_arg(kind, told);
        describe_value(play, play_view(play), order, told, &entry->label);
        if (!item->icon && arg->type == HM_ARG_UNIT) {
            entry->unit = *looks_unit(&play->looks, order->values[told]);
            item->unit = &entry->unit;
        }
        if (arg->type == HM_ARG_PLAYER) item->seat = order->values[told];
    }
    if (item->seat == HM_NOBODY && item->icon) item->seat = order->seat;
    if (!item->text[0]) item->text = hm_text_string(&entry->label);
    if (!item->help[0] && names_kind) item->help = kind->help;
}

static double entry_width(Play *play, const HmItem *item) {
    double value = item->value[0] ? text_width(play->ui->canvas, PEN_NOTE, item->value) + GAP : 0;
    return ui_target(play->ui,
                     ceil(item_emblem_width(item) + text_width(play->ui->canvas, PEN_STRONG, item->text) + value) + 22);
}

static void draw_entry(Play *play, Box box, const HmItem *item, ButtonStyle style, Action action) {
    RowArt art = {.canvas = play->ui->canvas, .looks = &play->looks};
    HmColour ink = ui_blank_button(play->ui, box, style, action);
    Box inside = box_inset(box, 10, 0), emblem = cut_left(&inside, item_emblem_width(item));
    item_draw_emblem(&art, item, box_centre(emblem));
    if (!action.run) canvas_block(art.canvas, box_inset(emblem, 0, 3), colour_fade(THEME_CARD, 0.6));
    Pen figures = pen_aligned(pen_coloured(PEN_NOTE, colour_fade(ink, 0.8)), ALIGN_RIGHT);
    cut_right(&inside, draw_text_in(art.canvas, figures, inside, item->value));
    draw_text_in(art.canvas, pen_coloured(PEN_STRONG, ink), inside, item->text);
    describe_help(art.canvas, item->help);
}

/* For the entry that was just drawn: why it is barred, or what it would do, or its help. */
static void tell_about(Play *play, const HmOrder *order, const HmItem *item, bool is_legal) {
    if (!ui_is_on_last(play->ui) || play->ui->is_pressed) return;
    HmError why_not;
    bool can_act = !play->is_animating && (hm_can_act(play_view(play)) & hm_seat_bit(order->seat));
    bool has_reason = !is_legal && can_act && !hm_player_explain(play->controller.player, order, &why_not);
    if (is_legal) play_preview(play, order, &play->tip);
    if (play->tip.count == 0) play_tell(play, item->text, item->help, has_reason ? &why_not : NULL);
}

static void choose_kind(void *target, int kind) {
    Play *play = target;
    bool was_chosen = play->composer.stage == COMPOSE_ORDER && play->composer.order.kind == kind;
    plotter_finish(&play->plotter);
    composer_abandon(&play->composer);
    if (!was_chosen) composer_choose_kind(&play->composer, kind);
}

void order_menu_draw_kinds(Play *play, Box *box, uint64_t kinds) {
    Flow flow = {.area = *box, .line = ui_target(play->ui, CHIP_HEIGHT)};
    Entry entry = {0};
    const HmRules *rules = play_view(play)->rules;
    for (int place = 0; place < 2 * rules->order_count; place++) {
        int kind = place % rules->order_count; /* those that resign wait for the second round */
        if (!(kinds & kind_bit(kind)) || rules->orders[kind].resigns != (place != kind)) continue;
        bool is_legal = !play->is_animating && (play->controller.kinds & kind_bit(kind));
        bool is_chosen = play->composer.stage == COMPOSE_ORDER && play->composer.order.kind == kind;
        HmOrder order;
        hm_order_start(&order, kind, play->controller.seat);
        read_entry(play, &order, true, -1, &entry);
        draw_entry(play, flow_place(&flow, entry_width(play, &entry.item)), &entry.item,
                   is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN, action_if(is_legal, (Action){choose_kind, play, kind}));
        tell_about(play, &order, &entry.item, is_legal);
    }
    entry_free(&entry);
    cut_top(box, flow_height(&flow));
}

/* A branch is told by its kind, and by its values only where that is not enough. */
static void read_option(Play *play, const HmOrder *order, Entry *entry) {
    const Composer *composer = &play->composer;
    if (composer->stage == COMPOSE_ORDER) {
        read_entry(play, order, false, order->count - 1, entry);
        return;
    }
    int told = -1;
    for (int i = 0; i < composer->branch_count; i++)
        for (int value = order->count - 1; value >= 0 && composer->branches[i].kind == order->kind; value--)
            if (composer->branches[i].values[value] != order->values[value]) told = value;
    read_entry(play, order, true, told, entry);
}

void order_menu_draw_value(Play *play, Flow *flow, const HmOrder *order, Action action) {
    Entry entry = {0};
    read_entry(play, order, false, order->count - 1, &entry);
    draw_entry(play, flow_place(flow, entry_width(play, &entry.item)), &entry.item, BUTTON_PLAIN, action);
    tell_about(play, order, &entry.item, true);
    entry_free(&entry);
}

static void pick(void *target, int option) { composer_pick(target, option); }

void order_menu_draw_options(Play *play, Box *box) {
    Composer *composer = &play->composer;
    int legal = composer_option_count(composer), count = legal + composer->barred.count;
    Flow flow = {.area = *box, .line = ui_target(play->ui, CHIP_HEIGHT)};
    Entry entry = {0};
    for (int option = 0; option < count && option < MOST_OPTIONS; option++) {
        HmOrder order;
        if (option < legal) {
            composer_option_order(composer, option, &order);
        } else {
            hm_order_copy(&order, &composer->order);
            order.values[order.count++] = composer->barred.items[option - legal];
        }
        read_option(play, &order, &entry);
        Box place = count > MOST_IN_A_COLUMN || play->ui->is_compact ? flow_place(&flow, entry_width(play, &entry.item))
                                                                     : box_inset(cut_top(box, ENTRY_HEIGHT + 4), 0, 2);
        draw_entry(play, place, &entry.item, BUTTON_PLAIN, action_if(option < legal, (Action){pick, composer, option}));
        tell_about(play, &order, &entry.item, option < legal);
    }
    entry_free(&entry);
    if (count > 0) cut_top(box, flow_height(&flow) + GAP);
}
