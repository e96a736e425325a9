/* Keeps the play screen in step with the game, and reads its keys. */
#include "window/play/batch_parts.h"
#include "window/play/parts.h"

#include <stdio.h>
#include <string.h>

#include "private/script_guard.h"
#include "window/ui/touch_words.h"

enum { LOOKS_PER_FRAME = 12000 };

void play_forget(Play *play) {
    hint_dismiss(play, 0);
    plotter_abandon(&play->plotter);
    composer_abandon(&play->composer);
    batches_forget(play);
    looks_free(&play->looks);
    looks_free(&play->playback.after);
    warnings_forget(&play->warnings);
    hm_arrivals_free(&play->forecast.arrivals);
    play->forecast = (Forecast){0};
    play->moments = (Moments){0};
    play->minimap.stride = 0;
    play->hand.is_dragged = false;
    play->hand.stacks.count = 0;
    recap_free(&play->recap);
    spotlight_free(&play->spotlight);
    hm_text_clear(&play->guide);
    hm_text_clear(&play->waiting_words);
    play->controller.synced = play->is_current = play->is_animating = false;
    play->grip = GRIP_NONE;
}

void play_sit(Play *play, HmPlayer *player, AnimationQueue *animations) {
    controller_sit(&play->controller, player);
    play->plotter.controller = play->composer.controller = &play->controller;
    play->controller.holds_back = warnings_stop_order;
    play->controller.holder = play;
    play->animations = animations;
    play->hovered = play->aimed = play->cursor = play->cursor_place = HM_NO_HEX;
    play->facts.log_count = play->dice.count = 0;
    play->sheets.is_open = false;
    play->description.log_told = 0;
    play->signposts = (Signposts){0};
    play->follow = (Follow){0};
    play->leaving = (Leaving){.heard = hm_player_log_end(player)};
    play->go = (ShownGo){.phase = -1};
    ui_scene_changed(play->ui);
    play_forget(play);
}

void play_free(Play *play) {
    hint_free(&play->hint);
    hand_free(&play->hand);
    warnings_forget(&play->warnings);
    hm_arrivals_free(&play->forecast.arrivals);
    board_description_free(&play->description);
    plotter_free(&play->plotter);
    composer_free(&play->composer);
    batches_free(&play->batches);
    controller_free(&play->controller);
    looks_free(&play->looks);
    facts_free(&play->facts);
    playback_free(&play->playback);
    recap_free(&play->recap);
    spotlight_free(&play->spotlight);
    hm_ints_free(&play->done);
    hm_text_free(&play->guide);
    hm_text_free(&play->waiting_words);
    hm_ints_free(&play->sheets.offered);
    hm_panels_free(&play->sheets.rows);
    hm_marks_free(&play->marks);
    hm_ints_free(&play->marks_key);
    hm_ints_free(&play->chosen);
    hm_panels_free(&play->tip);
    hm_text_free(&play->row_orders);
}

static void show(Play *play, HmState *view) {
    looks_show(&play->looks, view);
    facts_read_view(&play->facts, &play->looks);
    touch_words_text(play->ui, &play->facts.prompt);
    touch_words_rows(play->ui, &play->facts.panels);
    play->forecast.is_current = false;
    plotted_origins(view, &play->done);
    sheets_read(play);
    play->minimap.is_current = false;
    board_description_forget(&play->description);
    play->marks.count = play->marks_key.count = 0;
}

static void follow_animations(Play *play) {
    if (play->is_current && play->is_animating && play->shown_serial == play->animations->serial) return;
    plotter_abandon(&play->plotter);
    composer_abandon(&play->composer);
    show(play, play->animations->before);
    playback_start(play);
    play->is_animating = play->is_current = true;
    play->shown_serial = play->animations->serial;
}

static void follow_seat(Play *play) {
    if (controller_sync(&play->controller)) {
        plotter_refresh(&play->plotter);
        composer_refresh(&play->composer);
    }
    HmState *view = controller_view(&play->controller);
    if (!view) {
        play->looks.view = NULL;
        return;
    }
    if (play->is_current && !play->is_animating && play->shown_serial == play->controller.version &&
        view == play_view(play))
        return;
    show(play, view);
    facts_read_seat(&play->facts, play->controller.player);
    if (recap_read(&play->recap, play->animations->episodes, play->controller.player, view))
        play->summary_is_new = play->summary_is_untold = true;
    journal_read_waiting(play);
    sheets_brief(play);
    warnings_refresh(play);
    play->is_current = true;
    play->is_animating = false;
    play->shown_serial = play->controller.version;
}

static void follow_game(Play *play) {
    if (animations_are_playing(play->animations))
        follow_animations(play);
    else
        follow_seat(play);
}

static void follow_go(Play *play) {
    const HmState *view = controller_view(&play->controller);
    if (!view) return;
    ShownGo go = {hm_scalar(view, HM_TURN), hm_scalar(view, HM_PHASE), hm_scalar(view, HM_STEP),
                  hm_scalar(view, HM_ACTIVE), (hm_can_act(view) & hm_seat_bit(play->controller.seat)) != 0};
    if (memcmp(&go, &play->go, sizeof go) != 0) {
        ui_scene_changed(play->ui);
        warnings_forget(&play->warnings);
        play->has_offered = false;
    }
    play->go = go;
    if (play->has_offered || play->is_animating) return;
    play->has_offered = true;
    compact_offer_orders(play);
}

static void follow_finger(Play *play) {
    if (play->speaks_of_touch == ui_speaks_of_touch(play->ui) || play->is_animating) return;
    play->speaks_of_touch = !play->speaks_of_touch;
    play->is_current = false;
    hm_text_clear(&play->guide);
}

static void report_trouble(Play *play) {
    HmError *trouble = &play->controller.trouble;
    if (play->controller.has_trouble && trouble->kind == HM_ERROR_INPUT && play->speaks_of_touch)
        touch_words_reword(trouble->message);
    if (play->controller.has_trouble) notices_report(play->notices, &play->controller.trouble);
    play->controller.has_trouble = false;
}

void play_update(Play *play) {
    follow_finger(play);
    bool animation_is_over = play->ui->now >= play->playback.started + play->playback.seconds;
    if (play->is_animating && play->shown_serial == play->animations->serial && animation_is_over)
        animations_advance(play->animations);
    batches_update(play);
    follow_game(play);
    if (hand_update(play)) follow_game(play);
    follow_go(play);
    hint_update(play);
    leaving_update(play);
    signposts_update(play);
    moments_update(play);
    report_trouble(play);
}

static void lay_out(Play *play) {
    const Ui *ui = play->ui;
    const HmState *view = play_view(play);
    if (ui->is_compact) {
        play->layout = play_layout_compact(ui->canvas->bounds, ui->is_landscape, play->controller.seat != HM_PUBLIC);
        if (play->owner.bar_height > 0 && !ui->is_landscape)
            cut_bottom(&play->layout.board, play->owner.bar_height - play->layout.message.h);
        return;
    }
    play->layout = play_layout(ui->canvas->bounds);
    if (play->owner.bar_height > 0) layout_set_message_height(&play->layout, play->owner.bar_height);
    if (view && (view->rules->looks.panels || view->rules->has_piles)) layout_add_journal(&play->layout, view->board);
}

static void draw_surroundings(Play *play) {
    play_draw_bars(play);
    play->ui->keyboard.group = GROUP_PANELS;
    play_draw_sidebar(play);
    if (play->layout.journal.w > 0) journal_draw(play);
    play->ui->keyboard.group = GROUP_REST;
}

void play_draw(Play *play) {
    Canvas *canvas = play->ui->canvas;
    lay_out(play);
    if (play->speaks_of_touch != ui_speaks_of_touch(play->ui) && !play->is_animating) ui_redraw(play->ui);
    const TaskCard *card = &play->owner.task_card;
    if (card->height)
        layout_add_task_card(&play->layout, card->height(card->target, play->layout.board.w), play->ui->is_compact);
    canvas_block(canvas, canvas->bounds, play->ui->is_compact ? THEME_TABLE : THEME_PAPER);
    if (!play_view(play)) {
        ui_button(play->ui, cut_left(&play->layout.header, 72), "Menu", BUTTON_PLAIN, play->owner.leave);
        return;
    }
    hand_lay_out(play);
    framing_update(play);
    follow_update(play);
    play->looks.allowance = play->playback.after.allowance = LOOKS_PER_FRAME;
    play->looks.behind = false;
    looks_suit(&play->looks, play->ui->preferences.vision);
    if (play->is_animating) looks_suit(&play->playback.after, play->ui->preferences.vision);
    hm_panels_clear(&play->tip);
    hm_text_clear(&play->row_orders);

    HmRules *rules = play_view(play)->rules;
    hm_looks_begin(rules);
    play_draw_board(play);
    hand_draw(play);
    (play->ui->is_compact ? compact_draw : draw_surroundings)(play);
    dice_tray_draw(&play->dice, play->ui, play->layout.board);
    banner_draw(play);
    leaving_draw_offer(play);
    if (order_card_floats(play)) order_card_draw_floating(play);
    hand_draw_dragged(play);
    spotlight_end_frame(play);
    play_announce(play);
    hm_looks_end(rules);
    if (play->looks.behind || (play->is_animating && !play->ui->preferences.reduces_motion)) ui_redraw(play->ui);
    if (play->is_animating) ui_redraw_at(play->ui, play->playback.started + play->playback.seconds);
    report_trouble(play);
}

void play_draw_overlays(Play *play) {
    if (play->sheets.is_open && play_view(play)) sheets_draw(play);
    if (play_view(play)) leaving_draw_sheet(play);
    if (play->shows_guide && play_view(play)) play_draw_guide(play);
    notices_draw(play->notices, play->ui, play->layout.board);
    if (play_view(play)) play_draw_tip(play);
}

bool play_can_end(const Play *play) {
    return play->facts.can_end && !animations_are_playing(play->animations) && !play->owner.is_by_post &&
           !batches_are_busy(play);
}

void play_end_phase(void *target, int value) {
    (void)value;
    Play *play = target;
    if (!play_can_end(play) || !plotter_finish(&play->plotter)) return;
    composer_abandon(&play->composer);
    if (warnings_stop(play, NULL)) return;
    HmError error;
    controller_check(&play->controller, hm_player_end(play->controller.player, &error), &error);
}

void play_undo(void *target, int value) {
    (void)value;
    Play *play = target;
    if (play->plotter.stage != PLOT_IDLE || play->composer.stage != COMPOSE_IDLE) {
        plotter_abandon(&play->plotter);
        composer_abandon(&play->composer);
    } else if (play->batches.selector.stage > SELECT_HEXES) {
        selector_back(&play->batches.selector);
    } else if (play->controller.seat != HM_PUBLIC && !selector_undo(&play->batches.selector)) {
        HmError error;
        controller_check(&play->controller, hm_player_undo(play->controller.player, &error), &error);
    }
}

void play_copy_orders(void *target, int value) {
    (void)value;
    Play *play = target;
    if (!play->ui->clipboard.write || !plotter_finish(&play->plotter)) return;
    if (play->owner.is_by_post) warnings_stop(play, NULL); /* copying again costs nothing, so it goes on */
    HmText text = {0};
    int count = controller_write_waiting(&play->controller, &text);
    char news[96];
    snprintf(news, sizeof news, "Copied %d %s, to paste into a message", count, count == 1 ? "order" : "orders");
    if (count > 0) play->ui->clipboard.write(hm_text_string(&text));
    notices_toast(play->notices, count > 0 ? news : "You have given no orders yet");
    hm_text_free(&text);
}

void play_toggle_guide(void *target, int value) {
    (void)value;
    Play *play = target;
    play->shows_guide = !play->shows_guide;
}

void play_skip(void *target, int value) {
    (void)value;
    animations_skip(((Play *)target)->animations);
}

static bool page_key(Scroll *scroll, bool *is_open, int key) {
    if (!scroll_key(scroll, key) && (key == KEY_ENTER || key == KEY_ESCAPE || key == KEY_HELP)) *is_open = false;
    return true;
}

/* From the keyboard, Enter gives the path in hand; another ends the go. */
static void enter(Play *play) {
    if (play->plotter.stage != PLOT_IDLE && ui_board_has_focus(play->ui))
        plotter_finish(&play->plotter);
    else if (batches_are_due(play))
        batches_move_on(play, HM_CALL_DUE);
    else
        play_end_phase(play, 0);
}

static bool composer_key(Composer *composer, int key) {
    bool wants_number = composer_wants_number(composer);
    if (key == KEY_ESCAPE)
        composer_abandon(composer);
    else if (key == KEY_BACKSPACE)
        composer_back(composer);
    else if (key == KEY_ENTER)
        composer_confirm(composer);
    else if (wants_number && (key == KEY_UP || key == KEY_DOWN))
        composer_set_number(composer, (int64_t)composer->number + (key == KEY_UP ? 1 : -1));
    else if (wants_number && key >= '0' && key <= '9')
        composer_type_digit(composer, key - '0');
    else
        return false;
    return true;
}

bool play_key(Play *play, int key) {
    if (!play_view(play)) return false;
    if (play->shows_guide) return page_key(&play->guide_scroll, &play->shows_guide, key);
    if (play->sheets.is_open) return page_key(&play->sheets.scroll, &play->sheets.is_open, key);
    if (leaving_key(play, key)) return true;
    if (play->composer.stage != COMPOSE_IDLE && composer_key(&play->composer, key)) return true;
    if (animations_are_playing(play->animations) &&
        ((key == ' ' && !ui_board_has_focus(play->ui)) || key == KEY_ESCAPE)) {
        animations_skip(play->animations);
        return true;
    }
    if ((key == KEY_ESCAPE || (key == ' ' && !ui_board_has_focus(play->ui))) && moments_dismiss(play)) return true;
    if (hint_key(play, key) || batch_key(play, key)) return true;
    switch (key) {
    case KEY_ESCAPE: return plotter_escape(&play->plotter) || notices_dismiss(play->notices) || warnings_dismiss(play);
    case KEY_ENTER: enter(play); break;
    case 'z':
    case 'u': play_undo(play, 0); break;
    case 'c': play_copy_orders(play, 0); break;
    case 'f': follow_toggle(play); break;
    case 'w':
        animations_are_playing(play->animations) ? preferences_cycle_speed(&play->ui->preferences, 0)
                                                 : summary_watch(play, 0);
        break;
    case KEY_HELP: play->shows_guide = true; break;
    case '+':
    case '=': play_zoom(play, 1); break;
    case '-': play_zoom(play, -1); break;
    case '0':
    case KEY_HOME: play_zoom(play, 0); break;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        return scroll_key(play->layout.journal.w > 0 ? &play->journal_scroll : &play->sidebar_scroll, key);
    case KEY_BACKSPACE: return plotter_back(&play->plotter);
    default: return cursor_key(play, key);
    }
    return true;
}
