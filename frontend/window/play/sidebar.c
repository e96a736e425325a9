/* The sidebar: the orders that can be given, the rules' panels, and the journal if that has no room of its own. */
#include "draw/value_hex.h"
#include "private/rules.h"
#include "window/play/batch_parts.h"
#include "window/play/parts.h"

void play_draw_caption(Play *play, Box *box, const char *caption) {
    draw_text_in(play->ui->canvas, PEN_CAPTION, cut_top(box, 20), caption);
    cut_top(box, 4);
}

/* Where the rules have fitted the engine's resigning to themselves, its flag stands for their orders that resign. */
static uint64_t kinds_behind_flag(const Play *play) {
    HmRules *rules = play_view(play)->rules;
    uint64_t kinds = 0;
    for (int kind = 0; kind < rules->order_count; kind++)
        if (rules->orders[kind].resigns) kinds |= kind_bit(kind);
    return hm_private_rules(rules)->resign && !play->owner.is_by_post ? kinds : 0;
}

/* A phase whose one order starts on the board needs no bar. */
static uint64_t kinds_for_bar(const Play *play) {
    const HmState *view = play_view(play);
    if (play->controller.seat == HM_PUBLIC || hm_scalar(view, HM_OVER) || has_plain_answers(view)) return 0;
    uint64_t kinds =
        hm_current_phase(view)->order_kinds & composer_clickable_kinds(view->rules) & ~kinds_behind_flag(play);
    if (kinds == 0 || (kinds & (kinds - 1))) return kinds;
    const HmArg *first = hm_order_arg(&view->rules->orders[__builtin_ctzll(kinds)], 0);
    return arg_is_on_board(first) ? 0 : kinds;
}

void sidebar_draw_kinds(Play *play, Box *box) {
    uint64_t kinds = kinds_for_bar(play);
    if (!kinds) return;
    play_draw_caption(play, box, "Give an order");
    order_menu_draw_kinds(play, box, kinds);
    cut_top(box, SECTION_GAP);
}

void sidebar_draw_panels(Play *play, Box *box) {
    play_draw_rows(play, &play->sidebar_scroll, box, &play->facts.panels);
    if (play->facts.panels.count > 0) cut_top(box, SECTION_GAP);
}

void play_draw_sidebar(Play *play) {
    if (play->composer.stage != COMPOSE_IDLE && !order_card_floats(play))
        order_card_draw_docked(play, &play->layout.sidebar);
    if (answer_card_is_shown(play)) answer_card_draw(play, &play->layout.sidebar);
    if (is_selecting(play)) batch_draw_card(play, &play->layout.sidebar);
    if (play->hint.stage != HINT_NONE) hint_draw_card(play, &play->layout.sidebar);
    Box sidebar = play->layout.sidebar;
    ui_card(play->ui, sidebar, false);
    Box box = ui_scroll_begin(play->ui, &play->sidebar_scroll, box_inset(sidebar, 16, 12));
    sidebar_draw_kinds(play, &box);
    batch_draw_tools(play, &box);
    bool holds_journal = play->layout.journal.w == 0;
    if (holds_journal) summary_draw(play, &box);
    if (holds_journal) journal_draw_waiting(play, &box);
    sidebar_draw_panels(play, &box);
    if (holds_journal) journal_draw_news(play, &box);
    ui_scroll_end(play->ui, &play->sidebar_scroll, box);
}
