/* The card of the selection: what it can be told to do, and then whatever that still lacks. */
#include <stdio.h>

#include "window/play/batch_parts.h"

static Selector *selector_of(void *play) { return &((Play *)play)->batches.selector; }

static void write_heading(const Play *play, HmText *text) {
    const Selector *selector = &play->batches.selector;
    int count = selector->selection.hexes.count;
    if (selector->stage == SELECT_DETAILS)
        hm_text_format(text, "%s: ", play_view(play)->rules->orders[selector->batch.pattern.kind].label);
    if (selector->stage == SELECT_GOAL)
        hm_text_add(text, selector->batch.kind == HM_BATCH_RALLY ? "Rally point: " : "Go there: ");
    if (count > 0)
        hm_text_format(text, "%d selected", count);
    else
        hm_text_add(text, "Select many");
}

static void write_wanted(const Play *play, HmText *text) {
    const Selector *selector = &play->batches.selector;
    const Offers *offers = &selector->offers;
    if (selector->stage == SELECT_GOAL) {
        hm_text_add(text, selector->batch.kind == HM_BATCH_RALLY ? "Click where newcomers are to go, however far"
                                                                 : "Click where they are to go, however far");
    } else if (selector->stage == SELECT_DETAILS && selector->asked >= 0) {
        hm_text_add(text, "Choose the ");
        add_readable(text, selector->options.arg->name, false);
        if (selector_wants_number(selector))
            hm_text_add(text, selector->is_margin ? ": how far above the least that each needs" : " for each");
    } else if (selector->stage == SELECT_DETAILS) {
        hm_text_add(text, "Confirm to give them all");
    } else if (play->batches.corner != HM_NO_HEX) {
        hm_text_add(text, "Move to the box's other corner, and press X");
    } else if (selector->selection.hexes.count == 0) {
        hm_text_add(text, play->ui->keyboard.is_steering ? "Press X at two corners of a box, or Space on each hex"
                                                         : "Drag a box over hexes, or click each");
    } else if (offers->movers > 0) {
        hm_text_add(text, "Drag them to where they are to go, or pick an order");
    } else {
        hm_text_add(text, offers->repeat_count + offers->travellers + offers->rally_points > 0
                              ? "Pick an order for them all"
                              : "No order can be given to these just now");
    }
}

void batch_describe(const Play *play, HmText *text) {
    write_heading(play, text);
    hm_text_add(text, "\n");
    write_wanted(play, text);
}

static void go_back(void *play, int unused) {
    (void)unused;
    selector_back(selector_of(play));
}

static void draw_heading(Play *play, Box *box) {
    Ui *ui = play->ui;
    double side = ui_target(ui, 26), top = box->y;
    Box title = {box->x, top - 2, box->w + (ui->is_compact ? 12 : 6), side};
    ui_sign_button(ui, cut_right(&title, side), SIGN_CROSS, BUTTON_QUIET, (Action){batches_toggle_selecting, play, 0});
    ui_hint(ui, "Stop selecting");
    if (selector_of(play)->stage > SELECT_HEXES) {
        ui_sign_button(ui, cut_right(&title, side), SIGN_LEFT, BUTTON_QUIET, (Action){go_back, play, 0});
        ui_hint(ui, "Back to the selection (Escape)");
    }
    HmText heading = {0}, wanted = {0};
    write_heading(play, &heading);
    write_wanted(play, &wanted);
    order_card_draw_words(play, box, title, hm_text_string(&heading), &wanted);
    hm_text_free(&heading);
    hm_text_free(&wanted);
}

/* The value is a kind of batch, plus this many times a kind of order. */
enum { BATCH_KINDS = HM_BATCH_UNDO + 1 };

static HmBatch batch_for(Play *play, int value) {
    return selector_batch(selector_of(play), (HmBatchKind)(value % BATCH_KINDS), value / BATCH_KINDS);
}

static void choose(void *play, int value) {
    if (batches_make_way(play) && is_selecting(play)) selector_choose(selector_of(play), batch_for(play, value));
}

static void add_alike(void *play, int unused) {
    (void)unused;
    if (batches_make_way(play)) selector_add_alike(selector_of(play));
}

static void draw_offer(Play *play, Flow *flow, const char *name, int count, int value, const char *help) {
    char label[96];
    snprintf(label, sizeof label, count > 0 ? "%s ×%d" : "%s…", name, count);
    ui_chip(play->ui, flow, label, false, action_if(!batches_are_busy(play), (Action){choose, play, value}));
    ui_hint(play->ui, help);
    if (!ui_is_on_last(play->ui) || value % BATCH_KINDS != HM_BATCH_REPEAT || count == 0) return;
    play->batches.pointed = batch_for(play, value);
    play->batches.is_pointing = true;
}

static void draw_offers(Play *play, Box *box) {
    const Offers *offers = selector_offers(selector_of(play));
    Flow flow = {.area = *box};
    if (offers->movers + offers->travellers > 0)
        draw_offer(play, &flow, "Go there", 0, HM_BATCH_SEND, "Head for a hex, in as many turns as it takes (G)");
    for (int i = 0; i < offers->repeat_count; i++) {
        const HmOrderKind *kind = &play_view(play)->rules->orders[offers->repeats[i].kind];
        draw_offer(play, &flow, kind->label, offers->repeats[i].count,
                   HM_BATCH_REPEAT + BATCH_KINDS * offers->repeats[i].kind, kind->help);
    }
    if (offers->rally_points > 0)
        draw_offer(play, &flow, "Rally point", 0, HM_BATCH_RALLY,
                   "From now on, whatever appears on or beside these sets out for a hex");
    if (offers->standing > 0)
        draw_offer(play, &flow, "Stop", offers->standing, HM_BATCH_STOP, "Cancel their standing orders");
    bool is_empty = selector_of(play)->selection.hexes.count == 0;
    ui_chip(play->ui, &flow, is_empty ? "All of mine" : "Add all alike", false, (Action){add_alike, play, 0});
    ui_hint(play->ui,
            is_empty ? "Select all your units, or else your land (A)" : "Select all of the same kind and owner (A)");
    cut_top(box, flow_height(&flow) + GAP);
}

static void pick(void *play, int value) { selector_pick(selector_of(play), value); }

static void draw_choices(Play *play, Box *box) {
    const Selector *selector = selector_of(play);
    Flow flow = {.area = *box, .line = ui_target(play->ui, CHIP_HEIGHT)};
    HmOrder order;
    hm_order_copy(&order, &selector->sample);
    order.count++;
    for (int i = 0; i < selector->options.values.count; i++) {
        int32_t value = order.values[selector->asked] = selector->options.values.items[i];
        order_menu_draw_value(play, &flow, &order, (Action){pick, play, value});
    }
    cut_top(box, flow_height(&flow) + GAP);
}

static void nudge(void *play, int by) {
    selector_set_number(selector_of(play), (int64_t)selector_of(play)->number + by);
}

static bool slide(void *play, const PointerEvent *event) {
    Selector *selector = selector_of(play);
    int64_t number = selector->number;
    if (!order_card_slide(event, selector->least, selector->most, &number)) return false;
    selector_set_number(selector, number);
    return true;
}

static void draw_number(Play *play, Box *box) {
    Ui *ui = play->ui;
    const Selector *selector = selector_of(play);
    char number[32];
    snprintf(number, sizeof number, selector->is_margin ? "least + %d" : "%d", selector->number);
    ui->wants_digits = true;
    ui_stepper(ui, cut_top(box, ui_target(ui, CHIP_HEIGHT)), number, true,
               action_if(selector->number > selector->least, (Action){nudge, play, -1}),
               action_if(selector->number < selector->most, (Action){nudge, play, 1}));
    describe_name(ui->canvas, selector->options.arg->name);
    order_card_draw_slider(ui, box, selector->least, selector->most, selector->number, slide, play);
}

void batch_confirm(void *play, int unused) {
    (void)unused;
    selector_confirm(selector_of(play));
}

/* The rules' preview is of the first order, which is the only one that is judged on the game as it stands. */
static void draw_outcome(Play *play, Box *box) {
    Selector *selector = selector_of(play);
    const Rehearsed *rehearsed = selector_rehearse(selector, selector->batch);
    HmText text = {0};
    HmPanels rows = {0};
    if (rehearsed->count > 0 && !play->is_animating) {
        hm_text_format(&text, rehearsed->count > 1 ? "%d orders, such as " : "%d order: ", rehearsed->count);
        describe_order(play, &rehearsed->first, &text);
        ui_paragraph(play->ui, box, PEN_STRONG, hm_text_string(&text));
        play_preview(play, &rehearsed->first, &rows);
        play_draw_rows(play, &play->card_scroll, box, &rows);
        cut_top(box, GAP);
    }
    hm_text_free(&text);
    hm_panels_free(&rows);
    if (play->ui->is_compact) return; /* there, confirming is the large button */
    ui_button(play->ui, cut_top(box, 36), "Confirm", BUTTON_ACCENT, (Action){batch_confirm, play, 0});
    cut_top(box, GAP);
}

static void draw_contents(Play *play, Box *box) {
    Selector *selector = selector_of(play);
    if (selector->stage == SELECT_HEXES) selector_offers(selector);
    draw_heading(play, box);
    if (selector->stage == SELECT_HEXES) draw_offers(play, box);
    if (selector->stage != SELECT_DETAILS) return;
    if (!selector_can_confirm(selector) || play->description.was_activated)
        ui_home_is_next(play->ui, cursor_occasion(play));
    if (selector_wants_number(selector)) draw_number(play, box);
    (selector_can_confirm(selector) ? draw_outcome : draw_choices)(play, box);
}

void batch_draw_card(Play *play, Box *sidebar) {
    Batches *batches = &play->batches;
    int was_pointed_at = batches->is_pointing ? batches->pointed.pattern.kind : -1;
    batches->is_pointing = false;
    order_card_dock(play, sidebar,
                    (CardContents){"Selection", draw_contents, batches->selector.stage != SELECT_DETAILS});
    if (was_pointed_at != (batches->is_pointing ? batches->pointed.pattern.kind : -1))
        ui_redraw(play->ui); /* the board has been drawn already */
}
