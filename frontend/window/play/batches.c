/* Keeps batches going, tells what they came to, and does what their buttons ask. */
#include "window/controls/idle.h"
#include "window/play/batch_parts.h"

void batches_forget(Play *play) {
    Batches *batches = &play->batches;
    batches->selector.controller = &play->controller;
    selector_sit(&batches->selector);
    batches->sweep = SWEEP_NONE;
    batches->corner = batches->far_hex = batches->last_idle = HM_NO_HEX;
    batches->idle_version = -1;
    batches->bot = BOT_RESTS;
}

void batches_free(Batches *batches) {
    selector_free(&batches->selector);
    hm_ints_free(&batches->idle);
}

bool batches_are_busy(const Play *play) { return play->batches.selector.runner.is_running; }

bool batches_are_due(const Play *play) {
    const Selector *selector = &play->batches.selector;
    return selector->due > 0 && !selector_standing(selector)->is_sealed;
}

static const char *orders(int count) { return count == 1 ? "order" : "orders"; }

static void write_undoing(const HmBatchRecord *undo, HmText *text) {
    if (undo->given == 0)
        hm_text_add(text, "Your standing orders are as they were");
    else if (undo->undoable == undo->given)
        hm_text_format(text, "Took back %d %s", undo->given, orders(undo->given));
    else
        hm_text_format(text, "Took back %d of %d orders. The rest are final: one rolled dice or revealed something",
                       undo->undoable, undo->given);
}

static void write_giving(const HmBatchRecord *batch, bool goes_on, HmText *text) {
    int count = batch->given;
    hm_text_format(text, "%d %s given", count, orders(count));
    if (batch->kind == HM_BATCH_MOVE_ON) hm_text_add(text, " by your standing orders");
    if (goes_on)
        hm_text_add(text,
                    count == 1 ? ", and more in each turn of the way" : ", and more in each turn until they arrive");
    if (!batch->is_in_same_go) return;
    if (batch->undoable == count)
        hm_text_format(text, ". Undo takes %s back", count == 1 ? "it" : "them all");
    else if (batch->undoable == 0)
        hm_text_format(text, ". Undo cannot take %s back: dice were rolled, or something was revealed",
                       count == 1 ? "it" : "them");
    else
        hm_text_format(text,
                       ". Undo takes back only the last %d: before that, dice were rolled or something was revealed",
                       batch->undoable);
}

static bool has_movers(const HmStandingOrders *standing) {
    for (int i = 0; i < standing->count; i++)
        if (!standing->items[i].is_rally && hm_standing_holds(&standing->items[i])) return true;
    return false;
}

static void tell_outcome(Play *play) {
    static const char *const without_orders[] = {
        [HM_BATCH_REPEAT] = "That order cannot be given there",
        [HM_BATCH_SEND] = "Nothing can get any nearer just now",
        [HM_BATCH_RALLY] = "Rally point set: what appears there will set out for the flag",
        [HM_BATCH_STOP] = "Standing orders cancelled",
        [HM_BATCH_MOVE_ON] = "None of those on their way can get any nearer",
        [HM_BATCH_LIST] = "",
    };
    Selector *selector = &play->batches.selector;
    const HmBatchRecord *batch = &selector->runner.current;
    HmText text = {0};
    if (batch->kind == HM_BATCH_UNDO)
        write_undoing(batch, &text);
    else if (batch->given == 0)
        hm_text_add(&text, without_orders[batch->kind]);
    else if (batch->kind != HM_BATCH_LIST || batch->given > 1)
        write_giving(batch, batch->kind == HM_BATCH_SEND && has_movers(selector_standing(selector)), &text);
    if (text.length > 0) notices_toast(play->notices, text.chars);
    hm_text_free(&text);
}

/* A plan stops wherever the bot has to see how an order turns out, and then it is asked again. */
static void drive_bot(Play *play) {
    Batches *batches = &play->batches;
    Hint *hint = &play->hint;
    if (batches->bot == BOT_RESTS || batches_are_busy(play) || play->is_animating || !play->is_current ||
        animations_are_playing(play->animations))
        return;
    if (batches->bot == BOT_WANTED && hint->stage == HINT_NONE) hint_toggle(play, 0);
    batches->bot = hint->stage == HINT_NONE ? BOT_RESTS : BOT_THINKING;
    if (hint->stage != HINT_SHOWN) return;
    ui_redraw(play->ui);
    bool goes_on = hint->line_count > 0 && !hint->plan.ends;
    if (hint->line_count > 0) hint_take(play, batches->bot_has_given);
    if (hint->stage == HINT_SHOWN && !batches->bot_has_given)
        notices_toast(play->notices, "The bot would give no more orders");
    hint_dismiss(play, 0);
    batches->bot_has_given = true;
    batches->bot = goes_on && !play->controller.has_trouble ? BOT_WANTED : BOT_RESTS;
}

static bool holds_nothing(const HmState *view) {
    return view && !view->rules->has_units &&
           hm_count_hexes(view, view->rules->cell_owner, view->viewer, view->viewer) == 0;
}

static void take_stock(Play *play) {
    Batches *batches = &play->batches;
    Selector *selector = &batches->selector;
    if (batches->idle_version == selector->version || selector->version < 0) return;
    batches->idle_version = selector->version;
    batches->idle.count = 0;
    batches->holds_nothing = holds_nothing(controller_view(&play->controller));
    batches->can_undo = hm_runner_can_undo(&selector->runner);
    batches->held = hm_runner_count_ready(&selector->runner, HM_CALL_HELD);
    if (selector_is_possible(selector)) idle_list(&play->controller, selector_standing(selector), &batches->idle);
}

/* Online, a batch's orders come back one by one, and would take minutes to watch. */
void batches_update(Play *play) {
    Batches *batches = &play->batches;
    Selector *selector = &batches->selector;
    HmGoId go = selector_standing(selector)->go;
    drive_bot(play);
    selector_update(selector, !animations_are_playing(play->animations));
    const HmGoId *now = &selector_standing(selector)->go;
    if (now->turn != go.turn || now->step != go.step) batches->bot = BOT_RESTS;
    if (batches->is_waiting && selector_is_possible(selector)) animations_skip(play->animations);
    batches->is_waiting = selector->runner.is_running;
    if (selector->runner.has_finished) {
        tell_outcome(play);
        selector->runner.has_finished = false;
        batches->idle_version = -1;
        board_description_forget(&play->description);
        ui_redraw(play->ui);
    }
    batches->has_selected |= is_selecting(play);
    if (!is_selecting(play)) batches->corner = HM_NO_HEX;
    if (play->composer.stage == COMPOSE_IDLE) batches->far_hex = HM_NO_HEX;
    if (play->composer.stage != COMPOSE_IDLE || play->hint.stage != HINT_NONE) selector_abandon(selector);
    take_stock(play);
}

bool batches_make_way(Play *play) {
    if (!selector_is_possible(&play->batches.selector) || !plotter_finish(&play->plotter)) return false;
    composer_abandon(&play->composer);
    hint_dismiss(play, 0);
    animations_skip(play->animations);
    play_update(play);
    return play_view(play) && selector_is_possible(&play->batches.selector);
}

/* The hex of an order in hand is the first to be selected. */
void batches_toggle_selecting(void *target, int unused) {
    (void)unused;
    Play *play = target;
    Selector *selector = &play->batches.selector;
    HmHex held = play->composer.stage != COMPOSE_IDLE ? play->composer.anchor
                 : play->plotter.stage != PLOT_IDLE   ? play->plotter.origin
                                                      : HM_NO_HEX;
    if (is_selecting(play))
        selector_abandon(selector);
    else if (batches_make_way(play))
        selector_toggle(selector, hm_is_side_or_corner(held) ? HM_NO_HEX : held);
}

void batches_next_idle(void *target, int unused) {
    (void)unused;
    Play *play = target;
    Batches *batches = &play->batches;
    selector_abandon(&batches->selector);
    if (!batches_make_way(play)) return;
    HmHex hex = batches->last_idle = idle_after(&batches->idle, batches->last_idle);
    if (hex == HM_NO_HEX) {
        notices_toast(play->notices, "Nothing is idle");
        return;
    }
    Vec pointer = play->ui->pointer;
    cursor_move_to(play, hex);
    if (play->ui->keyboard.is_steering)
        ui_focus_board(play->ui);
    else
        play->ui->pointer = pointer;
    play->composer.pointed = HM_NO_UNIT;
    if (!plotter_click(&play->plotter, hex)) composer_click(&play->composer, hex);
}

void batches_move_on(void *target, int call) {
    Play *play = target;
    if (batches_make_way(play))
        selector_give(&play->batches.selector, (HmBatch){.kind = HM_BATCH_MOVE_ON, .call = (HmWhoMoves)call});
}

void batches_stop_all(void *target, int unused) {
    (void)unused;
    selector_give(&((Play *)target)->batches.selector, (HmBatch){.kind = HM_BATCH_STOP});
}

/* The player's own standing orders go first. */
void batches_toggle_bot(void *target, int unused) {
    Play *play = target;
    Batches *batches = &play->batches;
    if (batches->bot != BOT_RESTS) {
        batches->bot = BOT_RESTS;
        hint_dismiss(play, unused);
    } else if (play->hint.wake && batches_make_way(play)) {
        selector_abandon(&batches->selector);
        batches->bot_has_given = batches_are_due(play);
        if (batches->bot_has_given) batches_move_on(play, HM_CALL_DUE);
        batches->bot = BOT_WANTED;
    }
}
