/* Lays out a report from top to bottom. */
#include "referee/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "hexmoot/json.h"
#include "hexmoot/look.h"
#include "hexmoot/people.h"
#include "hexmoot/view.h"
#include "private/script_guard.h"
#include "private/strings.h"
#include "referee/messages.h"
#include "referee/status.h"

bool hm_review_turn(HmTurnReview *review, HmMatch *match, int turn, HmError *error) {
    int latest = hm_match_last_played_turn(match);
    if (turn == HM_LATEST_TURN) turn = latest;
    *review = (HmTurnReview){.match = match, .turn = turn, .is_latest = turn == latest};
    return hm_match_review_turn(match, turn, &review->first_event, error);
}

static bool is_kind(const HmEvent *event, const char *kind) { return strcmp(event->kind, kind) == 0; }

/* That dice were supplied is public, even where their numbers are not. */
static void write_supplied(const HmLog *log, int first, int viewer, HmMarkup *markup) {
    HmText rolls = {0};
    bool any_roll = false;
    bool any_order = false;
    for (int i = first; i < log->count; i++) {
        const HmEvent *event = &log->events[i];
        if (!event->given || event->undone) continue;
        any_order |= is_kind(event, "shuffle");
        any_roll |= is_kind(event, "roll");
        if (is_kind(event, "roll") && hm_event_reaches(event, viewer))
            hm_text_format(&rolls, "%s%d", rolls.length ? ", " : ": ", event->amount);
    }
    HmText note = {0};
    if (any_order) hm_text_add(&note, "The referee supplied the order of play from an outside source. ");
    if (any_roll) hm_text_format(&note, "The referee supplied dice from an outside source%s. ", hm_text_string(&rolls));
    if (note.length) note.chars[note.length - 1] = '\0';
    if (note.length) hm_markup_paragraph(markup, note.chars);
    hm_text_free(&note);
    hm_text_free(&rolls);
}

void hm_report_events(HmMatch *match, int first, int viewer, HmMarkup *markup) {
    const HmLog *log = hm_match_log(match);
    HmText text = {0};
    write_supplied(log, first, viewer, markup);
    for (int i = first, headed_turn = 0; i < log->count; i++) {
        const HmEvent *event = &log->events[i];
        if (!*event->text || !hm_event_reaches(event, viewer) || is_kind(event, "turn") || is_kind(event, "result"))
            continue;
        hm_text_clear(&text);
        hm_text_add(&text, "In ");
        hm_name_turn(hm_match_rules(match), event->turn, &text);
        if (event->turn != headed_turn) hm_markup_heading(markup, 2, hm_text_string(&text));
        headed_turn = event->turn;
        hm_text_clear(&text);
        hm_text_format(&text, "%s%s", hm_event_reaches(event, HM_PUBLIC) ? "" : "(secret) ", event->text);
        HmItem item = hm_item_of(hm_text_string(&text));
        hm_markup_entry(markup, &item);
    }
    hm_text_free(&text);
}

/* The log's own beats would tell how much has happened out of sight. */
json_t *hm_report_events_json(HmMatch *match, int first, int viewer) {
    const HmLog *log = hm_match_log(match);
    json_t *list = json_array();
    for (int i = first, beat = -1, last = -1; i < log->count; i++) {
        HmEvent event = log->events[i];
        if (!hm_event_reaches(&event, viewer)) continue;
        beat += event.beat != last;
        last = event.beat;
        if (viewer != HM_REFEREE) event.beat = beat;
        json_array_append_new(list, hm_event_to_json(hm_game_state(hm_match_game(match))->board, &event));
    }
    return list;
}

/* So that what is private is not posted by mistake. */
static void add_audience(HmState *view, HmText *title) {
    if (view->viewer != HM_PUBLIC) hm_text_add(title, ", only for ");
    if (view->viewer == HM_REFEREE) hm_text_add(title, "the referee");
    if (view->viewer > HM_PUBLIC) hm_name_seats(view, hm_seat_bit(view->viewer), title);
}

static void write_title(const HmTurnReview *review, HmState *view, HmMarkup *markup) {
    HmText title = {0};
    hm_text_format(&title, "%s: ", view->rules->name);
    hm_text_add(&title, review->turn ? "report on " : "the start");
    if (review->turn) hm_name_turn(view->rules, review->turn, &title);
    add_audience(view, &title);
    hm_markup_heading(markup, 1, hm_text_string(&title));
    hm_text_free(&title);
}

/* Whether the panels list every seat in play, with its player's name. */
static bool has_roster(const HmState *view, const HmPanels *panels) {
    HmSeats unlisted = hm_seats_in_play(view);
    for (int row = 0; row < panels->count; row++) {
        unlisted &= ~hm_seat_bit(panels->rows[row].item.seat);
        for (int i = 0; i < panels->rows[row].part_count; i++)
            unlisted &= ~hm_seat_bit(panels->rows[row].parts[i].seat);
    }
    HmText text = {0};
    hm_panels_text(panels, &text);
    for (int seat = 1; seat <= view->seats; seat++)
        if (!hm_is_out(view, seat) && !strstr(hm_text_string(&text), hm_person_name(view, seat)))
            unlisted |= hm_seat_bit(seat);
    hm_text_free(&text);
    return !unlisted;
}

static bool has_title(const HmPanels *panels, const char *title) {
    for (int row = 0; row < panels->count; row++)
        if (panels->rows[row].style == HM_ROW_TITLE && hm_casecmp(panels->rows[row].item.text, title) == 0) return true;
    return false;
}

static bool write_standings(HmState *view, const char *heading, HmMarkup *markup, HmError *error) {
    HmText name = {0};
    bool ok = true;
    hm_markup_heading(markup, 2, heading);
    for (int seat = 1; ok && seat <= view->seats; seat++) {
        int64_t standing = 0;
        char value[24] = "out";
        ok = hm_look_standing(view, seat, &standing, error);
        if (!hm_is_out(view, seat)) snprintf(value, sizeof value, "%" PRId64, standing);
        hm_text_clear(&name);
        hm_name_seats(view, hm_seat_bit(seat), &name);
        HmItem item = hm_item_of(hm_text_string(&name));
        item.value = value;
        hm_markup_entry(markup, &item);
    }
    hm_text_free(&name);
    return ok;
}

static bool write_position(HmState *view, HmMarkup *markup, HmError *error) {
    HmPanels panels = {0};
    bool ok = hm_look_panels(view, &panels, error);
    hm_markup_panels(markup, &panels);
    const char *label = view->rules->looks.standing_label;
    ok = ok && (has_roster(view, &panels) ||
                write_standings(view, has_title(&panels, label) ? "Players" : label, markup, error));
    hm_panels_free(&panels);
    return ok;
}

static void write_waiting_orders(HmState *view, HmMarkup *markup) {
    HmText text = {0};
    HmOrder order;
    for (HmWaiting waiting = {0}; hm_waiting_next(view, &waiting);) {
        if (!text.length) hm_markup_heading(markup, 2, "Orders handed in since");
        hm_text_clear(&text);
        hm_name_seats(view, hm_seat_bit(waiting.seat), &text);
        hm_text_add(&text, ": ");
        hm_waiting_order(&waiting, &order);
        hm_order_format(view, &order, &text);
        HmItem item = hm_item_of(hm_text_string(&text));
        hm_markup_entry(markup, &item);
    }
    hm_text_free(&text);
}

static HmState *view_of(const HmTurnReview *review, int viewer, HmError *error) {
    return hm_view_new(hm_game_state(hm_match_game(review->match)), viewer, error);
}

bool hm_report_write(const HmTurnReview *review, int viewer, HmMarkup *markup, HmError *error) {
    HmState *view = view_of(review, viewer, error);
    if (!view) return false;
    hm_looks_begin(view->rules);
    write_title(review, view, markup);
    hm_report_events(review->match, review->first_event, viewer, markup);
    bool ok = write_position(view, markup, error);
    write_waiting_orders(view, markup);
    hm_looks_end(view->rules);
    hm_state_free(view);
    return ok && (!review->is_latest || hm_status_write_next(review->match, markup, error)) &&
           hm_markup_finish(markup, error);
}

static json_t *messages_json(const char *document) {
    json_t *list = json_array();
    HmMessages messages = {.rest = document};
    bool ok = true;
    while (ok && hm_messages_next(&messages)) ok = json_array_append_new(list, json_string(messages.text.chars)) == 0;
    if (!ok || messages.text.failed) json_decrefp(&list);
    hm_text_free(&messages.text);
    return list;
}

json_t *hm_report_json(const HmTurnReview *review, int viewer, const HmMarkup *markup) {
    const char *text = hm_text_string(&markup->text);
    json_t *json = json_pack("{si so ss}", "turn", review->turn, "events",
                             hm_report_events_json(review->match, review->first_event, viewer), "text", text);
    if (markup->format == HM_FORMAT_DISCORD && json_object_set_new(json, "messages", messages_json(text)) != 0)
        json_decrefp(&json);
    return json;
}

bool hm_report_draw(const HmTurnReview *review, int viewer, HmMapStyle style, const char *path, HmError *error) {
    HmState *view = view_of(review, viewer, error);
    if (!view) return false;
    HmText title = {0};
    hm_text_format(&title, "%s · %s %d", view->rules->name, view->rules->looks.turn_label, hm_scalar(view, HM_TURN));
    add_audience(view, &title);
    HmPicture picture = {.view = view,
                         .title = hm_text_string(&title),
                         .log = hm_match_log(review->match),
                         .arrows_turn = review->turn,
                         .colour_blind = style.colour_blind};
    bool written = style.write(&picture, path, error);
    hm_text_free(&title);
    hm_state_free(view);
    return written;
}
