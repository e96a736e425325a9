/* The card of a decision whose answers are plain, as "accept" and "decline" are: what each would do, and a button for
 * each. */
#include "window/play/parts.h"

enum { MOST_ANSWERS = 3, BUTTON_HEIGHT = 38 };

bool has_plain_answers(const HmState *view) {
    const HmPhase *phase = hm_current_phase(view);
    if (phase->mode != HM_MODE_DECISION || __builtin_popcountll(phase->order_kinds) > MOST_ANSWERS) return false;
    for (uint64_t kinds = phase->order_kinds; kinds; kinds &= kinds - 1)
        if (view->rules->orders[__builtin_ctzll(kinds)].arg_count) return false;
    return true;
}

bool answer_card_is_shown(const Play *play) {
    return play->controller.kinds && !play->is_animating && play->composer.stage == COMPOSE_IDLE &&
           has_plain_answers(play_view(play));
}

static void answer(void *target, int kind) { composer_choose_kind(target, kind); }

static void draw_previews(Play *play, Box *box, uint64_t kinds) {
    HmPanels rows = {0};
    HmOrder order;
    for (; kinds; kinds &= kinds - 1) {
        hm_order_start(&order, __builtin_ctzll(kinds), play->controller.seat);
        play_preview(play, &order, &rows);
        play_draw_rows(play, &play->card_scroll, box, &rows);
        if (rows.count > 0) cut_top(box, GAP);
    }
    hm_panels_free(&rows);
}

static void draw_button(Play *play, Box box, int kind) {
    const HmOrderKind *declared = &play_view(play)->rules->orders[kind];
    bool is_legal = play->controller.kinds & kind_bit(kind);
    ui_button(play->ui, box, declared->label, BUTTON_PLAIN,
              action_if(is_legal, (Action){answer, &play->composer, kind}));
    HmOrder order;
    HmError why_not;
    hm_order_start(&order, kind, play->controller.seat);
    bool has_reason = !is_legal && !hm_player_explain(play->controller.player, &order, &why_not);
    ui_hint(play->ui, has_reason ? why_not.message : declared->help);
}

static void draw_contents(Play *play, Box *box) {
    const HmPhase *phase = hm_current_phase(play_view(play));
    draw_text_in(play->ui->canvas, (Pen){FACE_BOLD, 15, THEME_INK, ALIGN_LEFT}, cut_top(box, 22), phase->label);
    cut_top(box, 4);
    draw_previews(play, box, play->controller.kinds);
    ui_home_is_next(play->ui, cursor_occasion(play));
    Box row = cut_top(box, ui_target(play->ui, BUTTON_HEIGHT));
    double width = (row.w + GAP) / __builtin_popcountll(phase->order_kinds) - GAP;
    for (uint64_t kinds = phase->order_kinds; kinds; kinds &= kinds - 1) {
        draw_button(play, cut_left(&row, width), __builtin_ctzll(kinds));
        cut_left(&row, GAP);
    }
    cut_top(box, GAP);
}

void answer_card_draw(Play *play, Box *sidebar) {
    order_card_dock(play, sidebar, (CardContents){"Your answer", draw_contents, false});
}
