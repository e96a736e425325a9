/* The card of the order that is being composed: what it has so far, what it wants next, and what it would do. */
#include "window/play/parts.h"
#include "window/ui/touch_words.h"

#include <ctype.h>
#include <stdio.h>

#include "draw/value_hex.h"

enum { FLOATING_WIDTH = 290, MOST_OPTIONS_FLOATING = 10 };

static void nudge(void *target, int by) { composer_set_number(target, (int64_t)((Composer *)target)->number + by); }

static void take_number(void *target, int value) {
    (void)value;
    composer_take_number(target);
}

static double lowest(const Composer *composer) { return composer->next.values.items[0]; }
static double highest(const Composer *composer) { return composer->next.values.items[composer->next.values.count - 1]; }

bool order_card_slide(const PointerEvent *event, double least, double most, int64_t *number) {
    if (event->kind == POINTER_HOVER || event->cancelled) return false;
    if (event->kind == POINTER_WHEEL && event->moved.y == 0) return false;
    double share = clamp((event->at.x - event->box.x - 8) / (event->box.w - 16), 0, 1);
    if (event->kind == POINTER_WHEEL)
        *number += event->moved.y > 0 ? 1 : -1;
    else
        *number = llround(least + share * (most - least));
    return true;
}

static bool slide(void *target, const PointerEvent *event) {
    Composer *composer = target;
    int64_t number = composer->number;
    if (!composer_wants_number(composer) || !order_card_slide(event, lowest(composer), highest(composer), &number))
        return false;
    composer_set_number(composer, number);
    return true;
}

void order_card_draw_slider(Ui *ui, Box *box, double least, double most, double number, PointerHandler *handler,
                            void *target) {
    if (most - least > 1) {
        Box slider = cut_top(box, ui_target(ui, 30));
        ui_surface(ui, slider, handler, target);
        Vec from = {slider.x + 8, box_centre(slider).y + 3}, to = {slider.x + slider.w - 8, from.y};
        Vec knob = vec_lerp(from, to, (number - least) / (most - least));
        draw_line(ui->canvas, from, to, 4, THEME_RULE);
        draw_line(ui->canvas, from, knob, 4, THEME_ACCENT);
        draw_disc(ui->canvas, knob, ui->is_compact ? 12 : 8, THEME_ACCENT);
    }
    cut_top(box, GAP);
}

static void draw_number(Play *play, Box *box) {
    Ui *ui = play->ui;
    Composer *composer = &play->composer;
    ui->wants_digits = true;
    char number[16];
    snprintf(number, sizeof number, "%d", composer->number);
    Box row = cut_top(box, ui_target(ui, CHIP_HEIGHT));
    if (composer->next.arg->repeated)
        ui_button(ui, cut_right(&row, 56), "Add", BUTTON_PLAIN, (Action){take_number, composer, 0});
    ui_stepper(ui, row, number, true, action_if(composer->number > lowest(composer), (Action){nudge, composer, -1}),
               action_if(composer->number < highest(composer), (Action){nudge, composer, 1}));
    describe_name(ui->canvas, composer->next.arg->name);
    order_card_draw_slider(ui, box, lowest(composer), highest(composer), composer->number, slide, composer);
}

/* They are in order, so the first and the last are of different sorts if any are. */
static void describe_targets(const HmInts *targets, bool by_finger, HmText *text) {
    HmScope first = hm_place_scope(targets->items[0]), last = hm_place_scope(targets->items[targets->count - 1]);
    hm_text_format(text, "%s a lit %s", by_finger ? "Tap" : "Click", hm_place_noun(first));
    if (last != first) hm_text_format(text, " or %s", hm_place_noun(last));
    hm_text_add(text, ", or ");
}

void order_card_describe_wanted(const Composer *composer, bool by_finger, HmText *text) {
    static const char *const things[] = {
        [HM_ARG_HEX] = "a lit hex",    [HM_ARG_PATH] = "the next step", [HM_ARG_UNIT] = "a unit",
        [HM_ARG_CHOICE] = "a lit hex", [HM_ARG_SIDE] = "a lit side",    [HM_ARG_CORNER] = "a lit corner"};
    const HmArg *arg = composer->next.arg;
    hm_text_clear(text);
    if (composer->stage == COMPOSE_BRANCHES) {
        if (composer->targets.count > 0) describe_targets(&composer->targets, by_finger, text);
        hm_text_add(text, composer->targets.count > 0 ? "pick an order" : "Pick an order");
        return;
    }
    if (composer->bundles.count) bundle_card_describe_wanted(composer, text);
    if (composer->bundles.count || composer->next.values.count == 0) return;
    if (composer->targets.count > 0 && composer->options.count == 0) {
        static const char *const verbs[2][2] = {{"Click", "Confirm, or click"}, {"Tap", "Confirm, or tap"}};
        hm_text_format(text, "%s %s", verbs[by_finger][composer->next.complete], things[arg->type]);
    } else {
        hm_text_add(text, "Choose the ");
        add_readable(text, arg->name, false);
    }
    if (arg->help[0]) hm_text_format(text, "\n%c%s", toupper((unsigned char)arg->help[0]), arg->help + 1);
}

static void confirm(void *target, int value) {
    (void)value;
    composer_confirm(target);
}

static void add_all(void *target, int value) {
    (void)value;
    composer_add_all(target);
}

static void back(void *target, int value) {
    (void)value;
    composer_back(target);
}

static void abandon(void *target, int value) {
    (void)value;
    composer_abandon(target);
}

/* `title` is what the buttons beside the heading leave. */
void order_card_draw_words(Play *play, Box *box, Box title, const char *heading, HmText *wanted) {
    Ui *ui = play->ui;
    double foot = box->y + title.h - GAP;
    title.y = box->y;
    cut_top(box, draw_paragraph(ui->canvas, (Pen){FACE_BOLD, 15, THEME_INK, ALIGN_LEFT}, title, heading).y + 2);
    touch_words_text(ui, wanted);
    Box note = {box->x, box->y, ui->is_compact ? title.w : box->w, 0};
    cut_top(box, fmax(draw_paragraph(ui->canvas, PEN_NOTE, note, hm_text_string(wanted)).y, foot - box->y) + GAP);
}

static void draw_heading(Play *play, Box *box) {
    Ui *ui = play->ui;
    Composer *composer = &play->composer;
    double top = box->y, side = ui_target(ui, 26);
    Box title = {box->x, top - 2, box->w + (ui->is_compact ? 12 : 6), side};
    ui_sign_button(ui, cut_right(&title, side), SIGN_CROSS, BUTTON_QUIET, (Action){abandon, composer, 0});
    ui_hint(ui, "Drop this order (Escape)");
    if (composer->stage == COMPOSE_ORDER && composer->order.count > 1) {
        ui_sign_button(ui, cut_right(&title, side), SIGN_LEFT, BUTTON_QUIET, (Action){back, composer, 0});
        ui_hint(ui, "Take back its last part (Backspace)");
    }
    HmText text = {0}, wanted = {0};
    if (composer->stage == COMPOSE_ORDER)
        describe_order(play, &composer->order, &text);
    else
        hm_text_add(&text, composer->anchor == HM_NO_HEX
                               ? "This card"
                               : hm_place_name(play_view(play)->board, composer->anchor).text);
    order_card_describe_wanted(composer, play->speaks_of_touch, &wanted);
    order_card_draw_words(play, box, title, hm_text_string(&text), &wanted);
    hm_text_free(&text);
    hm_text_free(&wanted);
}

static void draw_preview(Play *play, Box *box) {
    HmOrder order;
    HmPanels rows = {0};
    composer_current_order(&play->composer, &order);
    play_preview(play, &order, &rows);
    play_draw_rows(play, &play->card_scroll, box, &rows);
    if (rows.count > 0) cut_top(box, GAP);
    hm_panels_free(&rows);
}

static void draw_buttons(Play *play, Box *box) {
    Composer *composer = &play->composer;
    bool picks_units = composer_picks_units(composer), can_confirm = composer_can_confirm(composer);
    bool has_confirm = !play->ui->is_compact; /* there, it is the large button */
    if (!picks_units && !((can_confirm || composer->bundles.count) && has_confirm)) return;
    Box row = cut_top(box, ui_target(play->ui, 36));
    if (picks_units) {
        ui_button(play->ui, cut_left(&row, 84), "Add all", BUTTON_PLAIN,
                  action_if(composer->next.values.count > 0, (Action){add_all, composer, 0}));
        cut_left(&row, 6);
    }
    if (has_confirm)
        ui_button(play->ui, row, "Confirm", can_confirm ? BUTTON_ACCENT : BUTTON_PLAIN,
                  action_if(can_confirm, (Action){confirm, composer, 0}));
    cut_top(box, GAP);
}

static void draw_contents(Play *play, Box *box) {
    draw_heading(play, box);
    bool has_no_keys = play->description.was_activated && composer_wants_number(&play->composer);
    if (play->composer.targets.count == 0 &&
        (composer_option_count(&play->composer) > 0 || has_no_keys || play->composer.bundles.count))
        ui_home_is_next(play->ui, cursor_occasion(play));
    order_menu_draw_options(play, box);
    bundle_card_draw(play, box);
    if (composer_wants_number(&play->composer)) draw_number(play, box);
    if (play->composer.stage != COMPOSE_ORDER) return;
    draw_preview(play, box);
    draw_buttons(play, box);
}

static CardContents order_in_hand(const Play *play) {
    return (CardContents){"Order in hand", draw_contents, play->composer.targets.count > 0};
}

static double contents_height(Play *play, CardContents contents, double width) {
    Box clip = ui_begin_measuring(play->ui), box = {0, 0, width, 0};
    contents.draw(play, &box);
    ui_end_measuring(play->ui, clip);
    return box.y;
}

static void draw_card(Play *play, CardContents contents, Box card, bool is_raised) {
    StopGroup outer = play->ui->keyboard.group;
    play->ui->keyboard.group = GROUP_ORDER;
    describe_open(play->ui->canvas, ROLE_REGION, contents.name);
    ui_card(play->ui, card, is_raised);
    if (!is_raised) draw_round_frame(play->ui->canvas, card, CARD_CORNER, 2, THEME_ACCENT);
    Box page = ui_scroll_begin(play->ui, &play->card_scroll, box_inset(card, 16, 6));
    cut_top(&page, 8);
    contents.draw(play, &page);
    ui_scroll_end(play->ui, &play->card_scroll, page);
    describe_close(play->ui->canvas);
    play->ui->keyboard.group = outer;
}

void order_card_dock(Play *play, Box *sidebar, CardContents contents) {
    const Ui *ui = play->ui;
    double most = sidebar->h * (ui->is_landscape ? 1 : !ui->is_compact ? 0.8 : contents.needs_board ? 0.45 : 0.7);

    draw_card(play, contents, cut_bottom(sidebar, fmin(contents_height(play, contents, sidebar->w - 32) + 22, most)),
              false);
    cut_bottom(sidebar, ui->is_compact ? 0 : GAP);
}

void order_card_draw_docked(Play *play, Box *sidebar) { order_card_dock(play, sidebar, order_in_hand(play)); }

bool order_card_floats(const Play *play) {
    const Composer *composer = &play->composer;
    bool picks_from_stack = composer->stage == COMPOSE_ORDER && composer->options.count > 0;
    return !play->ui->is_compact && composer->stage != COMPOSE_IDLE && composer->anchor != HM_NO_HEX &&
           !composer_picks_units(composer) && (composer->targets.count == 0 || picks_from_stack) &&
           composer_option_count(composer) + composer->barred.count <= MOST_OPTIONS_FLOATING;
}

/* Whether the order began at a hex to the right of the one last clicked. */
static bool comes_from_right(const Play *play, Vec anchor) {
    const HmState *view = play_view(play);
    const HmOrder *order = &play->composer.order;
    if (play->composer.stage != COMPOSE_ORDER || order->count == 0) return false;
    HmHex origin = value_hex(view, hm_order_arg(&view->rules->orders[order->kind], 0), order->values[0]);
    return origin != HM_NO_HEX && camera_hex_centre(&play->camera, view->board, origin).x > anchor.x;
}

/* Beside the hex, and clear of the order's arrow even if it then has to lie over a sidebar. */
void order_card_draw_floating(Play *play) {
    Box board = box_inset(play->layout.board, 10, 10);
    Vec hex = camera_hex_centre(&play->camera, play_view(play)->board, play->composer.anchor);
    double reach = play->camera.radius + 10, last_x = play->ui->canvas->bounds.w - 10 - FLOATING_WIDTH;
    Box card = {hex.x + reach, hex.y - 28, FLOATING_WIDTH,
                fmin(board.h, contents_height(play, order_in_hand(play), FLOATING_WIDTH - 32) + 22)};
    bool has_arrow = play->composer.stage == COMPOSE_ORDER && play->composer.order.count > 1;
    bool fits_right = card.x <= (has_arrow ? last_x : board.x + board.w - card.w),
         fits_left = hex.x - reach - card.w >= 10;
    if (fits_left && (!fits_right || comes_from_right(play, hex))) card.x = hex.x - reach - card.w;
    card.x = clamp(card.x, 10, last_x);
    card.y = clamp(card.y, board.y, board.y + board.h - card.h);
    play->layout.card = card;
    draw_card(play, order_in_hand(play), card, true);
}
