/* A seat in the terminal: shows what is new, and waits for a line or for news. */
#include "terminal/session.h"

#include <string.h>

#include "hexmoot/look.h"
#include "platform/terminal.h"
#include "terminal/scene.h"

enum { LONGEST_LINE = 65536, MOST_EVENTS_AT_ONCE = 30 };

bool hm_session_is_at_keyboard(const HmSession *session) {
    return session->page.is_terminal && hm_is_terminal(HM_STREAM_INPUT);
}

void hm_session_complain(HmSession *session, const HmError *error) {
    hm_page_finish_line(&session->page);
    if (error->kind == HM_ERROR_INPUT) {
        hm_page_format(&session->page, (HmInk){.colour = 0xE5604DFF}, "%s\n", error->message);
        return;
    }
    hm_page_flush(&session->page);
    fprintf(stderr, "%s\n%s%s", error->message, error->detail, error->detail[0] ? "\n" : "");
}

void hm_session_redraw(HmSession *session) { hm_text_clear(&session->scene); }

const char *hm_session_read_line(HmSession *session) {
    HmPage *page = &session->page;
    hm_page_flush(page);
    HmLineStatus status = hm_lines_next(&session->input);
    for (; status == HM_LINE_UNFINISHED; status = hm_lines_next(&session->input)) {
        if (hm_wakeup_wait_for_input(&session->wakeup)) hm_lines_fill(&session->input);
        if (session->take_news(session)) return NULL;
    }
    HmText *line = &session->input.line;
    for (size_t i = 0; i < line->length; i++) {
        if (line->chars[i] == '\0') line->chars[i] = '?';
    }
    if (status == HM_LINE_READY && hm_session_is_at_keyboard(session))
        page->column = 0; /* the terminal has echoed the line */
    if (status == HM_LINE_READY && !hm_session_is_at_keyboard(session))
        hm_page_write(page, HM_PLAIN, hm_text_string(line));
    hm_page_finish_line(page);
    if (status == HM_LINE_TOO_LONG)
        hm_page_format(page, HM_PLAIN, "That is past the limit of %d bytes.\n", LONGEST_LINE);
    if (status == HM_LINE_NO_MORE) session->quitting = true;
    return status == HM_LINE_READY ? hm_text_string(line) : NULL;
}

void hm_session_tell_events(HmSession *session) {
    int seat = hm_player_seat(session->player);
    hm_write_events(&session->page, session->player, &session->heard[seat], MOST_EVENTS_AT_ONCE);
}

/* Takes back what has been written since the last flush if it is the same as `shown`, and otherwise remembers it. */
static bool keep_if_new(HmPage *page, HmText *shown) {
    bool is_new = strcmp(hm_text_string(&page->text), hm_text_string(shown)) != 0;
    hm_text_clear(shown);
    hm_text_add(shown, hm_text_string(&page->text));
    if (!is_new) hm_text_clear(&page->text);
    hm_page_flush(page);
    return is_new;
}

static void show_scene(HmSession *session, HmState *view) {
    HmPage *page = &session->page;
    HmError error = {0};
    hm_page_flush(page);
    hm_page_measure(page);
    hm_page_break(page);
    hm_look_errors_hold(session->host->look_errors, true);
    bool sound = hm_write_scene(page, view, session->focus, &error);
    bool is_new = keep_if_new(page, &session->scene);
    hm_look_errors_hold(session->host->look_errors, false);
    if (!is_new) return;
    hm_text_clear(&session->orders);
    hm_text_clear(&session->prompt);
    if (!sound && error.kind == HM_ERROR_SYSTEM) hm_session_complain(session, &error); /* the host tells a look's */
}

/* "Type: move FROM PATH... | end (Next Turn) | help" */
static void write_choices(HmSession *session, const HmState *view) {
    HmError ignored;
    uint64_t kinds = 0;
    hm_player_legal_kinds(session->player, &kinds, &ignored);
    HmText choices = {0};
    for (int kind = 0; kind < view->rules->order_count; kind++) {
        if (!(kinds >> kind & 1)) continue;
        hm_order_format_syntax(&view->rules->orders[kind], &choices);
        hm_text_add(&choices, " | ");
    }
    if (hm_player_can_end(session->player, &ignored)) {
        const char *slash = hm_rules_order(view->rules, "end", NULL) >= 0 ? "/" : "";
        hm_text_format(&choices, "%send (%s) | ", slash, hm_current_phase(view)->end_label);
    }
    hm_page_format(&session->page, HM_FAINT, "Type: %shelp\n", hm_text_string(&choices));
    hm_text_free(&choices);
}

static void show_prompt(HmSession *session, HmState *view) {
    HmText prompt = {0};
    hm_look_prompt(view, &prompt, &(HmError){0}); /* the host tells its error */
    hm_write_waiting_orders(&session->page, view);
    keep_if_new(&session->page, &session->orders);
    hm_page_format(&session->page, HM_BOLD, "%s\n", hm_text_string(&prompt));
    write_choices(session, view);
    keep_if_new(&session->page, &session->prompt);
    hm_text_free(&prompt);
}

HmState *hm_session_show_position(HmSession *session) {
    HmError error = {0};
    hm_session_tell_events(session);
    HmState *view = hm_player_view(session->player, &error);
    if (view) show_scene(session, view);
    if (!view) hm_session_complain(session, &error);
    return view;
}

void hm_session_ask(HmSession *session) {
    HmState *view = hm_session_show_position(session);
    int seat = hm_player_seat(session->player);
    if (view && (hm_can_act(view) & hm_seat_bit(seat))) {
        show_prompt(session, view);
        hm_write_seat(&session->page, view, seat);
    } else if (view && session->client && !hm_scalar(view, HM_OVER)) {
        show_prompt(session, view);
    }
    hm_page_write(&session->page, HM_PLAIN, "> ");
    const char *line = hm_session_read_line(session);
    if (line) hm_session_obey(session, line);
}

HmSession hm_session_open(HmHost *host) {
    HmSession session = {
        .host = host,
        .page = hm_page_open(),
        .input = {.limit = LONGEST_LINE},
        .focus = HM_NO_HEX,
    };
    hm_wakeup_open(&session.wakeup); /* without it, news waits for the next line */
    return session;
}

void hm_session_close(HmSession *session) {
    hm_wakeup_close(&session->wakeup);
    hm_page_close(&session->page);
    hm_lines_free(&session->input);
    hm_text_free(&session->scene);
    hm_text_free(&session->orders);
    hm_text_free(&session->prompt);
}
