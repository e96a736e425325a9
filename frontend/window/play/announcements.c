/* What a screen reader is told unasked in a game: the log's new lines, the prompt, and the order in hand. */
#include "window/play/batch_parts.h"
#include "window/play/parts.h"

#include <stdio.h>
#include <string.h>

#include "draw/description.h"

enum { MOST_LINES_TOLD = 12 };

/* A seat that has just sat down is told none of what went before. */
static void announce_log(Play *play) {
    const Facts *facts = &play->facts;
    int told = play->description.log_told, fresh = told ? facts->log_count - (told - 1) : 0, left_out = 0;
    play->description.log_told = facts->log_count + 1;
    for (int age = fresh - 1, count = 0; age >= 0; age--) {
        const LogLine *line = facts_log_line(facts, age);
        if (line && strcmp(line->text, play_message(play)) == 0) continue; /* the result is the prompt too */
        if (line && !line->is_routine && count++ < MOST_LINES_TOLD)
            announce(play->ui->canvas, line->text, false);
        else
            left_out++;
    }
    char more[48];
    snprintf(more, sizeof more, "and %d more in the log", left_out);
    if (left_out > 0) announce(play->ui->canvas, more, false);
}

static void write_order_in_hand(const Play *play, HmText *text) {
    if (play->plotter.stage != PLOT_IDLE) {
        describe_order(play, &play->plotter.order, text);
    } else if (play->composer.stage != COMPOSE_IDLE) {
        HmText wanted = {0};
        if (play->composer.stage == COMPOSE_ORDER) describe_order(play, &play->composer.order, text);
        order_card_describe_wanted(&play->composer, false, &wanted);
        hm_text_format(text, "%s%s", text->length > 0 ? "\n" : "", hm_text_string(&wanted));
        hm_text_free(&wanted);
    } else if (is_selecting(play)) {
        batch_describe(play, text);
    } else {
        /* A sealed order is in no log, so the latest is read back. */
        const HmText *words = &play->waiting_words;
        size_t start = words->length > 0 ? words->length - 1 : 0;
        while (start > 0 && words->chars[start - 1]) start--;
        if (words->length > 0) hm_text_format(text, "Your last order: %s", words->chars + start);
    }
}

static void write_hint(const Hint *hint, HmText *text) {
    if (hint->stage != HINT_SHOWN) return;
    hm_text_add(text, hint->line_count > 0 ? "What the bot would do:" : "The bot would give no more orders");
    for (int i = 0; i < hint->line_count; i++) {
        const char *why = hint->words.chars + hint->lines[i].why;
        hm_text_format(text, "\n%s%s%s", hint->words.chars + hint->lines[i].words, why[0] ? ". " : "", why);
    }
    if (hint->why.length > 0) hm_text_format(text, "\n%s", hint->why.chars);
}

void play_announce(Play *play) {
    Canvas *canvas = play->ui->canvas;
    if (!canvas->description || play->is_animating) return;
    summary_announce(play);
    announce_log(play);
    const ShownGo *go = &play->go;
    bool is_over = play->facts.result.length > 0;
    uint32_t occasion = (((uint32_t)go->turn * 31 + (uint32_t)go->phase) * 31 + (uint32_t)go->step) * 31 + go->active;
    announce_change(canvas, TOPIC_PROMPT, play_message(play), is_over ? 0 : occasion);

    HmText text = {0};
    write_order_in_hand(play, &text);
    announce_change(canvas, TOPIC_ORDER, hm_text_string(&text), 0);
    hm_text_clear(&text);
    if (play->ui->keyboard.is_steering) hm_panels_text(&play->tip, &text);
    announce_change(canvas, TOPIC_PREVIEW, hm_text_string(&text), 0);
    hm_text_clear(&text);
    if (ui_board_has_focus(play->ui) && play->cursor_depth > 0 && play->composer.pointed != HM_NO_UNIT)
        hm_order_format_value(play_view(play), play->controller.seat, &(HmArg){.type = HM_ARG_UNIT},
                              play->composer.pointed, &text);
    announce_change(canvas, TOPIC_UNIT, hm_text_string(&text), 0);
    hm_text_clear(&text);
    write_hint(&play->hint, &text);
    announce_change(canvas, TOPIC_HINT, hm_text_string(&text), 0);
    hm_text_free(&text);
}
