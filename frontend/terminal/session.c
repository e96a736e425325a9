/* The terminal game's loop: let the bots act, show what is new, and wait for a line or for a script to be saved. */
#include "terminal/session.h"

#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "hexmoot/look.h"
#include "host/bot_worker.h"
#include "terminal/scene.h"
#include "terminal/terminal.h"

enum { LONGEST_LINE = 65536, MOST_EVENTS_AT_ONCE = 30 };

static HmState *state_of(const HmSession *session) { return hm_game_state(hm_match_game(session->match)); }

static bool at_keyboard(const HmSession *session) { return session->page.is_terminal && isatty(STDIN_FILENO); }

static HmSeats human_seats(const HmSession *session) {
    HmSeats humans = 0;
    for (int seat = 1; seat <= state_of(session)->seats; seat++) {
        if (hm_match_player(session->match, seat) == HM_HUMAN) humans |= hm_seat_bit(seat);
    }
    return humans;
}

static bool is_hot_seat(const HmSession *session) { return __builtin_popcount(human_seats(session)) > 1; }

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

void hm_session_rejoin_log(HmSession *session) {
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++)
        if (session->heard[seat] > hm_match_log(session->match)->count) session->heard[seat] = 0;
    if (!hm_board_has(hm_game_state(hm_match_game(session->match))->board, session->focus)) session->focus = HM_NO_HEX;
}

bool hm_session_reload(HmSession *session, bool *changed, HmError *error) {
    HmText notes = {0};
    bool reloaded = hm_host_reload(session->host, session->match, &notes, changed, error);
    if (*changed) {
        hm_page_finish_line(&session->page);
        hm_page_write(&session->page, HM_BOLD, "Reloaded the scripts.\n");
        hm_page_write(&session->page, HM_PLAIN, hm_text_string(&notes));
        hm_session_rejoin_log(session);
        if (session->watcher) hm_watcher_add(session->watcher, hm_match_rules(session->match)->packages);
        if (session->watcher) hm_watcher_add_map(session->watcher, session->match);
    }
    hm_text_free(&notes);
    return reloaded || hm_error_append(error, " (the old rules go on)");
}

/* Returns whether there was anything to say. */
static bool reload_if_saved(HmSession *session) {
    if (!session->watcher || !hm_watcher_take(session->watcher)) return false;
    HmError error = {0};
    bool changed = false;
    if (hm_session_reload(session, &changed, &error)) return changed;
    hm_session_complain(session, &error);
    return true;
}

static void sleep_until_roused(HmSession *session) {
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN}, {.fd = session->doorbell, .events = POLLIN}};
    if (poll(sources, HM_COUNT(sources), -1) <= 0) return;
    eventfd_t rings = 0;
    if (sources[1].revents) eventfd_read(session->doorbell, &rings);
    if (sources[0].revents) hm_lines_fill(&session->input);
}

/* NULL if something else happened first. */
static const char *read_line(HmSession *session) {
    HmPage *page = &session->page;
    hm_page_flush(page);
    HmLineStatus status = hm_lines_next(&session->input);
    for (; status == HM_LINE_UNFINISHED; status = hm_lines_next(&session->input)) {
        sleep_until_roused(session);
        if (session->take_news(session)) return NULL;
    }
    HmText *line = &session->input.line;
    for (size_t i = 0; i < line->length; i++) {
        if (line->chars[i] == '\0') line->chars[i] = '?';
    }
    if (status == HM_LINE_READY && at_keyboard(session)) page->column = 0; /* the terminal has echoed the line */
    if (status == HM_LINE_READY && !at_keyboard(session)) hm_page_write(page, HM_PLAIN, hm_text_string(line));
    hm_page_finish_line(page);
    if (status == HM_LINE_TOO_LONG)
        hm_page_format(page, HM_PLAIN, "That is past the limit of %d bytes.\n", LONGEST_LINE);
    if (status == HM_LINE_NO_MORE) session->quitting = true;
    return status == HM_LINE_READY ? hm_text_string(line) : NULL;
}

static bool keeps_secrets(const HmState *state) {
    return state->rules->has_secrets || state->rules->sight || hm_current_phase(state)->mode == HM_MODE_SEALED;
}

void hm_session_hand_over(HmSession *session, int seat) {
    if (seat == session->seat.number) return;
    session->seat = hm_match_seat(session->match, seat);
    session->focus = HM_NO_HEX;
    hm_session_redraw(session);
    if (!at_keyboard(session) || !keeps_secrets(state_of(session))) return;
    hm_page_wipe(&session->page);
    HmError ignored;
    HmState *view = hm_seat_view(session->seat, &ignored);
    hm_page_write(&session->page, HM_PLAIN, "Pass the keyboard to ");
    if (view) hm_write_seat(&session->page, view, seat);
    hm_page_write(&session->page, HM_PLAIN, ", then press Enter. ");
    while (!session->quitting && !read_line(session)) continue;
}

static void tell_events(HmSession *session) {
    int seat = session->seat.number;
    hm_write_events(&session->page, hm_session_log(session), seat, &session->heard[seat], MOST_EVENTS_AT_ONCE);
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
    hm_seat_legal_kinds(session->seat, &kinds, &ignored);
    HmText choices = {0};
    for (int kind = 0; kind < view->rules->order_count; kind++) {
        if (!(kinds >> kind & 1)) continue;
        hm_order_format_syntax(&view->rules->orders[kind], &choices);
        hm_text_add(&choices, " | ");
    }
    if (hm_seat_can_end(session->seat, &ignored)) {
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

static HmState *show_position(HmSession *session) {
    HmError error = {0};
    tell_events(session);
    HmState *view = hm_seat_view(session->seat, &error);
    if (view) show_scene(session, view);
    if (!view) hm_session_complain(session, &error);
    return view;
}

void hm_session_ask(HmSession *session) {
    HmState *view = show_position(session);
    int seat = session->seat.number;
    if (view && (hm_can_act(view) & hm_seat_bit(seat))) {
        show_prompt(session, view);
        hm_write_seat(&session->page, view, seat);
    } else if (view && session->client && !hm_scalar(view, HM_OVER)) {
        show_prompt(session, view);
    }
    hm_page_write(&session->page, HM_PLAIN, "> ");
    const char *line = read_line(session);
    if (line) hm_session_obey(session, line);
}

static int human_to_act(const HmSession *session) {
    const HmState *state = state_of(session);
    HmSeats awaited = hm_to_act(state) & human_seats(session);
    HmSeats keepers = session->volunteered ? hm_can_act(state) : awaited;
    if (!awaited) return HM_NOBODY;
    return keepers & hm_seat_bit(session->seat.number) ? session->seat.number : __builtin_ctz(awaited);
}

static bool let_bot_act(HmSession *session, int seat, HmError *error) {
    HmPage *page = &session->page;
    if (page->coloured) hm_page_write(page, HM_FAINT, "Thinking... ");
    hm_page_flush(page);
    bool acted = hm_match_play_bot(session->match, seat, hm_match_player(session->match, seat), error);
    if (page->coloured) hm_page_erase_line(page);
    return acted;
}

/* With no human left in play, each turn is shown as it ends. */
static bool play_bot(HmSession *session, HmError *error) {
    int seat = hm_bot_to_act(session->match);
    int turn = hm_scalar(state_of(session), HM_TURN);
    if (seat == HM_NOBODY) return hm_refuse(error, "the game is not over, but it is waiting for nobody");
    if (!is_hot_seat(session)) tell_events(session);
    if (!let_bot_act(session, seat, error)) return false;
    const HmState *state = state_of(session);
    if (turn != hm_scalar(state, HM_TURN) && !(hm_seats_in_play(state) & human_seats(session))) show_position(session);
    reload_if_saved(session);
    return true;
}

/* Returns false if the player gives up. */
static bool wait_for_mending(HmSession *session, const HmError *error) {
    hm_session_complain(session, error);
    hm_page_write(&session->page, HM_BOLD,
                  "A bot cannot go on. Mend that and press Enter to try again, or type quit.\n");
    hm_session_ask(session);
    return !session->quitting;
}

static bool play(HmSession *session, HmError *error) {
    while (!session->quitting && !hm_scalar(state_of(session), HM_OVER)) {
        int human = human_to_act(session);
        if (human == HM_NOBODY) {
            if (!play_bot(session, error) && !wait_for_mending(session, error)) return false;
        } else if (human != session->seat.number) {
            session->volunteered = false;
            hm_session_hand_over(session, human);
        } else {
            hm_session_ask(session);
        }
    }
    if (!session->quitting) show_position(session);
    return true;
}

static void ring(void *session) { eventfd_write(((HmSession *)session)->doorbell, 1); }

static void watch_scripts(HmSession *session) {
    HmError error = {0};
    session->take_news = reload_if_saved;
    session->watcher = hm_watcher_new(hm_match_rules(session->match)->packages, ring, session, &error);
    if (!session->watcher) hm_session_complain(session, &error);
    if (session->watcher) hm_watcher_add_map(session->watcher, session->match);
}

HmSession hm_session_open(HmHost *host) {
    return (HmSession){
        .host = host,
        .page = hm_page_open(),
        .input = {.source = STDIN_FILENO, .limit = LONGEST_LINE},
        .doorbell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
        .focus = HM_NO_HEX,
    };
}

void hm_session_close(HmSession *session) {
    hm_watcher_free(session->watcher);
    hm_console_free(&session->console);
    if (session->doorbell >= 0) close(session->doorbell);
    hm_page_close(&session->page);
    hm_lines_free(&session->input);
    hm_text_free(&session->scene);
    hm_text_free(&session->orders);
    hm_text_free(&session->prompt);
}

bool hm_terminal_play(HmHost *host, HmMatch *match, HmError *error) {
    HmSession session = hm_session_open(host);
    session.match = match;
    HmSeats humans = human_seats(&session);
    HmSeats awaited = humans & hm_to_act(state_of(&session));
    session.seat = hm_match_seat(match, humans ? __builtin_ctz(awaited ? awaited : humans) : HM_PUBLIC);
    watch_scripts(&session);
    bool sound = play(&session, error);
    hm_session_close(&session);
    return sound;
}
