/* The status, as text and as JSON. Names come from the public's view. */
#include "referee/status.h"

#include <ctype.h>

#include <stdio.h>
#include <string.h>

#include "hexmoot/look.h"
#include "hexmoot/people.h"
#include "hexmoot/utf8.h"
#include "private/leaving.h"
#include "private/pause.h"
#include "private/script_guard.h"
#include "text/seat_list.h"
#include "text/times.h"

typedef struct {
    char text[HM_MAX_NAME_BYTES + 1];
} Name;

/* If the rules' name fails, the default will do. */
static Name seat_name(HmState *view, int seat) {
    Name name;
    HmText text = {0};
    HmError ignored;
    hm_look_seat_name(view, seat, &text, &ignored);
    hm_utf8_copy(name.text, sizeof name.text, hm_text_string(&text));
    hm_text_free(&text);
    return name;
}

void hm_name_seats(HmState *view, HmSeats seats, HmText *text) {
    for (; seats; seats &= seats - 1) {
        Name name = seat_name(view, __builtin_ctz(seats));
        const char *person = hm_person_name(view, __builtin_ctz(seats));
        hm_text_add(text, name.text);
        if (*person && strcmp(person, name.text) != 0) hm_text_format(text, " (%s)", person);
        if (seats & (seats - 1)) hm_text_add(text, ", ");
    }
}

static const char *seat_status(const HmMatch *match, const HmState *view, int seat) {
    HmSeats bit = hm_seat_bit(seat);
    if (hm_match_missing(match) & bit) return "missing";
    if ((HmSeats)hm_scalar(view, HM_ENDED) & bit) return "ready";
    if (hm_can_act(view) & ~hm_to_act(view) & bit) return "may order";
    if (hm_is_out(view, seat)) return "out";
    if (hm_match_away(match) & bit) return "away";
    return hm_to_act(view) & bit ? "automatic" : "idle";
}

/* Sides have a column only if the rules name them. */
static void write_seats(HmMatch *match, HmState *view, HmMarkup *markup) {
    enum { MOST_COLUMNS = 4 };
    bool has_sides = view->rules->looks.seat_name;
    Name names[HM_MAX_SEATS + 1];
    char numbers[HM_MAX_SEATS + 1][12];
    HmItem cells[(HM_MAX_SEATS + 1) * MOST_COLUMNS];
    HmItem *cell = cells;
    *cell++ = hm_item_of("Seat");
    if (has_sides) *cell++ = hm_item_of("Side");
    *cell++ = hm_item_of("Played by");
    *cell++ = hm_item_of("Orders");
    int columns = (int)(cell - cells);
    for (int seat = 1; seat <= view->seats; seat++) {
        HmPlayerKind kind = hm_match_player(match, seat);
        HmItem player = hm_item_of(hm_person_name(view, seat));
        if (kind != HM_HUMAN || !*player.text) player.value = hm_player_kind_names[kind];
        snprintf(numbers[seat], sizeof numbers[seat], "%d", seat);
        names[seat] = seat_name(view, seat);
        *cell++ = hm_item_of(numbers[seat]);
        if (has_sides) *cell++ = hm_item_of(names[seat].text);
        *cell++ = player;
        *cell++ = hm_item_of(seat_status(match, view, seat));
    }
    hm_markup_table(markup, cells, (int)(cell - cells), columns);
}

void hm_name_turn(const HmRules *rules, int turn, HmText *text) {
    const char *label = rules->looks.turn_label;
    if (*label) hm_text_format(text, "%c%s ", tolower((unsigned char)*label), label + 1);
    hm_text_format(text, "%d", turn);
}

static bool describe_pause(HmMatch *match, HmText *text, HmError *error) {
    int64_t kept = 0;
    if (!hm_match_paused_time_left(match, &kept, error)) return false;
    hm_text_add(text, " The clock is paused");
    if (kept != HM_NO_DEADLINE) hm_text_format(text, ", with %s left", hm_span_text(kept).text);
    hm_text_add(text, ".");
    return true;
}

static void describe_draw_offer(const HmMatch *match, HmState *view, HmText *text) {
    hm_text_add(text, " A draw is on offer, and has yet to be accepted by ");
    hm_name_seats(view, hm_seats_in_play(view) & ~hm_match_draw_offer(match), text);
    hm_text_add(text, ".");
}

static bool describe_next(HmMatch *match, HmState *view, HmText *text, HmError *error) {
    int64_t due = 0;
    if (hm_scalar(view, HM_OVER)) return hm_look_result(view, text, error);
    if (!hm_match_deadline(match, &due, error)) return false;
    HmSeats missing = hm_match_missing(match);
    hm_text_format(text, "%s %d, %s: ", view->rules->looks.turn_label, hm_scalar(view, HM_TURN),
                   hm_current_phase(view)->label);
    hm_text_add(text, missing ? "waiting for " : "nobody is missing, so the game can be advanced");
    hm_name_seats(view, missing, text);
    hm_text_add(text, ".");
    int64_t left = due - hm_now();
    if (due != HM_NO_DEADLINE)
        hm_text_format(text, " The deadline %s %s (%s %s).", left < 0 ? "was" : "is", hm_moment_text(due).text,
                       hm_span_text(left < 0 ? -left : left).text, left < 0 ? "ago" : "left");
    if (hm_match_is_paused(match) && !describe_pause(match, text, error)) return false;
    if (hm_match_draw_offer(match)) describe_draw_offer(match, view, text);
    return true;
}

bool hm_status_write_next(HmMatch *match, HmMarkup *markup, HmError *error) {
    HmState *view = hm_game_draft(hm_match_game(match), HM_PUBLIC, error);
    HmText text = {0};
    bool ok = view && describe_next(match, view, &text, error);
    if (ok) hm_markup_paragraph(markup, hm_text_string(&text));
    hm_text_free(&text);
    return ok;
}

bool hm_status_write(HmMatch *match, HmMarkup *markup, HmError *error) {
    HmState *view = hm_game_draft(hm_match_game(match), HM_PUBLIC, error);
    if (!view) return false;
    HmText title = {0};
    hm_text_format(&title, "%s, ", view->rules->name);
    hm_name_turn(view->rules, hm_scalar(view, HM_TURN), &title);
    hm_markup_heading(markup, 1, hm_text_string(&title));
    hm_text_free(&title);
    hm_looks_begin(view->rules);
    write_seats(match, view, markup);
    bool ok = hm_status_write_next(match, markup, error);
    hm_looks_end(view->rules);
    return ok;
}

static json_t *seats_json(const HmMatch *match, HmState *view) {
    json_t *list = json_array();
    for (int seat = 1; seat <= view->seats; seat++) {
        const char *person = hm_person_name(view, seat);
        json_array_append_new(list, json_pack("{si ss ss? ss ss sb}", "seat", seat, "side", seat_name(view, seat).text,
                                              "name", *person ? person : NULL, "kind",
                                              hm_player_kind_names[hm_match_player(match, seat)], "status",
                                              seat_status(match, view, seat), "away",
                                              (hm_match_away(match) & hm_seat_bit(seat)) != 0));
    }
    return list;
}

static json_t *moment_json(int64_t moment) {
    return moment > 0 ? json_string(hm_moment_iso(moment).text) : json_null();
}

static json_t *result_json(const HmState *view) {
    if (!hm_scalar(view, HM_OVER)) return json_null();
    return json_pack("{so ss}", "winners", hm_seat_list((HmSeats)hm_scalar(view, HM_WINNERS)), "detail",
                     hm_state_name(view, hm_scalar(view, HM_RESULT_DETAIL)));
}

json_t *hm_status_json(HmMatch *match, HmError *error) {
    int64_t due = 0, kept = 0;
    HmState *view = hm_game_draft(hm_match_game(match), HM_PUBLIC, error);
    if (!view || !hm_match_deadline(match, &due, error) || !hm_match_paused_time_left(match, &kept, error)) return NULL;
    json_t *json = json_pack(
        "{ss si ss so so so so so so so sb so so}", "rules", view->rules->id, "turn", hm_scalar(view, HM_TURN), "phase",
        hm_current_phase(view)->name, "to_act", hm_seat_list(hm_to_act(view)), "missing",
        hm_seat_list(hm_match_missing(match)), "began", moment_json(hm_match_began(match)), "deadline",
        moment_json(due), "seconds_left", due > 0 ? json_integer(due - hm_now()) : json_null(), "seats",
        seats_json(match, view), "result", result_json(view), "paused", hm_match_is_paused(match), "seconds_kept",
        kept != HM_NO_DEADLINE ? json_integer(kept) : json_null(), "draw", hm_seat_list(hm_match_draw_offer(match)));
    if (!json) hm_out_of_memory(error);
    return json;
}
