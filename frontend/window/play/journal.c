/* The journal: the waiting orders, a first word of help, and the log. */
#include "window/play/parts.h"

#include <stdio.h>
#include <string.h>

enum { ROW_HEIGHT = 24, MOST_WAITING_SHOWN = 40 };

static void cancel_waiting(void *target, int id) {
    Play *play = target;
    plotter_abandon(&play->plotter);
    for (HmWaiting waiting = {0}; hm_waiting_next(play_view(play), &waiting);) {
        if (waiting.id != id) continue;
        controller_cancel(&play->controller, &waiting);
        return;
    }
}

/* Once the turn is playing, the units have left the hexes that their orders are told from. */
void journal_read_waiting(Play *play) {
    hm_text_clear(&play->waiting_words);
    for (HmWaiting waiting = {0}; hm_waiting_next(play_view(play), &waiting);) {
        HmOrder order;
        hm_waiting_order(&waiting, &order);
        describe_order(play, &order, &play->waiting_words);
        hm_text_append(&play->waiting_words, "", 1);
    }
    if (play->waiting_words.failed) hm_text_free(&play->waiting_words);
}

/* `waiting` is NULL once it can no longer be erased. */
static void draw_waiting_row(Play *play, Box row, const char *words, const HmWaiting *waiting) {
    const HmState *view = play_view(play);
    if (waiting && waiting->seat == view->viewer && controller_can_cancel(&play->controller, view, waiting->kind)) {
        row.w += 6;
        ui_sign_button(play->ui, cut_right(&row, row.h), SIGN_CROSS, BUTTON_QUIET,
                       (Action){cancel_waiting, play, waiting->id});
        ui_hint(play->ui, "Erase this order");
        describe_name(play->ui->canvas, "Erase ");
        Node *button = describe_last(play->ui->canvas);
        if (button) hm_text_add(&button->name, words);
    }
    draw_text_in(play->ui->canvas, PEN_BODY, row, words);
}

void journal_draw_link(Play *play, Box *box, const char *label, Action action) {
    Box link = {box->x + box->w - 80, box->y, 80, ui_target(play->ui, 20)};
    cut_top(box, (link.h - 20) / 2);
    Touch touch = ui_clickable(play->ui, link, action);
    draw_text_in(play->ui->canvas, (Pen){FACE_MEDIUM, 12, touch ? THEME_INK : THEME_ACCENT, ALIGN_RIGHT}, link, label);
}

void journal_draw_waiting(Play *play, Box *box) {
    const HmText *words = &play->waiting_words;
    if (words->length == 0) return;
    if (!play->is_animating) {
        journal_draw_link(play, box, "Copy as text", (Action){play_copy_orders, play, 0});
        ui_hint(play->ui, "For a game by post (C)");
    }
    play_draw_caption(play, box, "Your orders");
    if (play->ui->is_compact && !play->is_animating) cut_top(box, GAP); /* below the link */
    int count = 0;
    HmWaiting waiting = {0};
    for (size_t at = 0; at < words->length; at += strlen(words->chars + at) + 1) {
        if (count++ >= MOST_WAITING_SHOWN) continue;
        bool still_waits = !play->is_animating && hm_waiting_next(play_view(play), &waiting);
        draw_waiting_row(play, cut_top(box, ui_target(play->ui, ROW_HEIGHT)), words->chars + at,
                         still_waits ? &waiting : NULL);
    }
    if (count > MOST_WAITING_SHOWN) {
        char more[32];
        snprintf(more, sizeof more, "and %d more", count - MOST_WAITING_SHOWN);
        draw_text_in(play->ui->canvas, PEN_NOTE, cut_top(box, ROW_HEIGHT), more);
    }
    cut_top(box, SECTION_GAP);
}

static void unfold(void *target, int turn) { ((Play *)target)->unfolded_turn = turn; }

static bool has_many_battles(const Facts *facts, int turn) {
    const BattleTally *battles = &facts->battles[turn % LOG_TURNS];
    return battles->turn == turn && battles->count > MOST_OF_A_KIND;
}

/* Says whether the turn is folded: its battles summed up, and its `routine` lines left out. */
static bool draw_turn_heading(Play *play, Box *box, int turn, int routine) {
    const BattleTally *battles = &play->facts.battles[turn % LOG_TURNS];
    bool has_many = has_many_battles(&play->facts, turn) || routine > 0;
    bool is_folded = has_many && turn != play->unfolded_turn;
    char text[128];
    if (has_many)
        journal_draw_link(play, box, is_folded ? "Details" : "Less", (Action){unfold, play, is_folded ? turn : 0});
    snprintf(text, sizeof text, "%s %d", play_view(play)->rules->looks.turn_label, turn);
    play_draw_caption(play, box, text);
    for (int seat = 1; is_folded && has_many_battles(&play->facts, turn) && seat <= play_view(play)->seats; seat++) {
        int won = battles->won[seat];
        snprintf(text, sizeof text, "%s won %d %s", play->facts.names[seat], won, won == 1 ? "battle" : "battles");
        if (won > 0) log_draw_plain_line(play, box, seat, text);
    }
    return is_folded;
}

/* The latest comes first, among turns and within each. */
void journal_draw_log(Play *play, Box *box) {
    const Facts *facts = &play->facts;
    LogPlace place = LOG_FIRST;
    for (int newest = 0, oldest = 0, turns = 0; turns < LOG_TURNS && facts_log_line(facts, newest);
         newest = ++oldest, turns++) {
        int turn = facts_log_line(facts, newest)->turn;
        while (facts_log_line(facts, oldest + 1) && facts_log_line(facts, oldest + 1)->turn == turn) oldest++;
        int routine = 0;
        for (int age = newest; age <= oldest; age++) routine += facts_log_line(facts, age)->is_routine;
        bool is_folded = draw_turn_heading(play, box, turn, routine);
        for (int age = newest; age <= oldest; age++) {
            const LogLine *line = facts_log_line(facts, age);
            bool folds = line->is_routine || (line->is_battle && has_many_battles(facts, turn));
            if ((!is_folded || !folds) && log_draw_event(play, box, line->cursor, place)) place = LOG_FURTHER;
        }
        char more[48];
        snprintf(more, sizeof more, "and %d more, by other players", routine);
        if (is_folded && routine > 0) log_draw_plain_line(play, box, HM_NOBODY, more);
        cut_top(box, SECTION_GAP - 4);
    }
}

static const char *plotting_advice(const Play *play, const HmOrderKind *kind) {
    bool of_units = kind->args[0].type == HM_ARG_UNIT;
    if (play->ui->preferences.plots_by_clicks && play->speaks_of_touch)
        return of_units ? "Tap one of your units, and then each step." : "Tap one of your hexes, and then each step.";
    if (play->ui->preferences.plots_by_clicks)
        return of_units ? "Click one of your units. Then click each step twice: to aim, and to confirm."
                        : "Click one of your hexes. Then click each step twice: to aim, and to confirm.";
    return of_units ? "Press on one of your units, and drag to plot its path."
                    : "Press on one of your hexes, and drag to plot its path.";
}

void journal_draw_welcome(Play *play, Box *box) {
    const HmRules *rules = play_view(play)->rules;
    play_draw_caption(play, box, "How to play");
    play_draw_aim(play, box);
    cut_top(box, GAP);
    uint64_t plotted = plotted_kinds(rules) & hm_current_phase(play_view(play))->order_kinds;
    if (plotted) {
        ui_paragraph(play->ui, box, PEN_BODY, plotting_advice(play, &rules->orders[__builtin_ctzll(plotted)]));
        cut_top(box, GAP);
    }
    ui_paragraph(play->ui, box, PEN_NOTE,
                 play->ui->is_compact ? "Hold anything to learn about it. The rules are under More."
                                      : "Press F1 for the rules, and K for the keys.");
    cut_top(box, SECTION_GAP);
}

/* An order in an earlier phase, such as the choice of a start, has not taught plotting. */
static bool has_yet_to_plot(const Play *play) {
    const HmState *view = play_view(play);
    return hm_scalar(view, HM_TURN) == 1 && play->waiting_words.length == 0 &&
           hm_current_phase(view)->mode == HM_MODE_SEALED &&
           (plotted_kinds(view->rules) & hm_current_phase(view)->order_kinds);
}

bool journal_is_new(const Play *play) {
    return play->controller.seat != HM_PUBLIC && hm_scalar(play_view(play), HM_TURN) <= 2 &&
           (!play->facts.has_ordered || has_yet_to_plot(play));
}

void journal_draw_news(Play *play, Box *box) {
    bool would_be_empty =
        play->controller.seat != HM_PUBLIC && play->layout.journal.w > 0 && play->facts.log_count == 0;
    if (journal_is_new(play) || would_be_empty) journal_draw_welcome(play, box);
    journal_draw_log(play, box);
}

void journal_draw(Play *play) {
    ui_card(play->ui, play->layout.journal, false);
    Box box = ui_scroll_begin(play->ui, &play->journal_scroll, box_inset(play->layout.journal, 16, 12));
    summary_draw(play, &box);
    journal_draw_waiting(play, &box);
    journal_draw_news(play, &box);
    ui_scroll_end(play->ui, &play->journal_scroll, box);
}
