/* Asks the rules and the seat. */
#include "window/play/facts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/script_guard.h"
#include "window/play/events.h"

enum { MOST_EVENTS_READ = 100000, MOST_OF_A_KIND_IN_TURN = 12 };

void facts_free(Facts *facts) {
    hm_text_free(&facts->prompt);
    hm_text_free(&facts->result);
    hm_panels_free(&facts->panels);
}

void facts_read_view(Facts *facts, Looks *looks) {
    HmState *view = looks->view;
    HmError error;
    HmText name = {0};
    hm_looks_begin(view->rules);
    for (int seat = 1; seat <= view->seats; seat++) {
        looks_note(looks, hm_look_seat_name(view, seat, &name, &error), &error);
        hm_utf8_copy(facts->names[seat], sizeof facts->names[seat], hm_text_string(&name));
        looks_note(looks, hm_look_standing(view, seat, &facts->standings[seat], &error), &error);
    }
    hm_text_free(&name);
    looks_note(looks, hm_look_panels(view, &facts->panels, &error), &error);
    looks_note(looks, hm_look_prompt(view, &facts->prompt, &error), &error);
    looks_note(looks, hm_look_result(view, &facts->result, &error), &error);
    hm_looks_end(view->rules);
}

static bool is_battle(const HmEvent *event) { return strcmp(event->kind, "battle") == 0; }

static void tally(BattleTally *battles, const HmEvent *event) {
    if (battles->turn != event->turn) *battles = (BattleTally){.turn = event->turn};
    battles->count++;
    battles->won[event->seat]++;
}

/* What is nobody's doing, such as a tie, is the affair of the seats that it names. */
static bool is_own_affair(const Facts *facts, const HmEvent *event, int seat) {
    return event->seat == HM_NOBODY ? seat <= HM_PUBLIC || strstr(event->text, facts->names[seat])
                                    : event->seat == seat;
}

static bool is_one_of_many(const HmEvent *event, const HmEvent *const *all, int count, int seat, int most) {
    int alike = 0;
    for (int i = 0; i < count && alike <= most; i++)
        alike += all[i]->turn == event->turn && all[i]->seat != seat && strcmp(all[i]->kind, event->kind) == 0;
    return alike > most;
}

static bool is_played_at_once(const HmPlayer *player) {
    HmError ignored;
    const HmState *view = hm_player_view(player, &ignored);
    for (int phase = 0; view && phase < view->rules->phase_count; phase++)
        if (view->rules->phases[phase].mode == HM_MODE_SEALED) return true;
    return false;
}

/* Where the last LOG_LINES events that are worth telling start, moved back to the start of their turn. */
static int find_recent_events(const HmPlayer *player) {
    int end = hm_player_log_end(player), first = end, cursor = end, told = 0, turn = 0;
    for (const HmEvent *event; (event = hm_player_previous_event(player, &cursor)); first = cursor) {
        if (end - cursor > MOST_EVENTS_READ || (told >= LOG_LINES && event->turn != turn)) break;
        told += event_is_worth_telling(event, hm_player_seat(player));
        turn = event->turn;
    }
    return first;
}

void facts_read_seat(Facts *facts, const HmPlayer *player) {
    HmError error;
    facts->why_not_end.message[0] = '\0';
    facts->can_end = hm_player_seat(player) != HM_PUBLIC && hm_player_can_end(player, &facts->why_not_end);
    facts->why_not_end.message[0] = (char)toupper((unsigned char)facts->why_not_end.message[0]);
    facts->can_undo = hm_player_seat(player) != HM_PUBLIC && hm_player_can_undo(player, &error);

    const HmEvent *latest[LOG_LINES];
    int cursor = find_recent_events(player), count = 0;
    facts->has_ordered = false;
    memset(facts->battles, 0, sizeof facts->battles);
    for (const HmEvent *event; (event = hm_player_next_event(player, &cursor));) {
        facts->has_ordered |= event->seat == hm_player_seat(player) && strcmp(event->kind, "order") == 0;
        if (!event_is_worth_telling(event, hm_player_seat(player))) continue;
        facts->log[count % LOG_LINES].cursor = cursor;
        latest[count++ % LOG_LINES] = event;
        if (is_battle(event)) tally(&facts->battles[event->turn % LOG_TURNS], event);
    }
    facts->log_count = count;
    int kept = count < LOG_LINES ? count : LOG_LINES;
    int seat = hm_player_seat(player);
    int most = is_played_at_once(player) ? MOST_OF_A_KIND : MOST_OF_A_KIND_IN_TURN;
    for (int i = 0; i < kept; i++) {
        facts->log[i].is_routine = !is_battle(latest[i]) && !is_own_affair(facts, latest[i], seat) &&
                                   is_one_of_many(latest[i], latest, kept, seat, most);
        facts->log[i].turn = latest[i]->turn;
        facts->log[i].seat = latest[i]->seat;
        facts->log[i].is_battle = is_battle(latest[i]);
        hm_utf8_copy(facts->log[i].text, sizeof facts->log[i].text, latest[i]->text);
    }
}

const LogLine *facts_log_line(const Facts *facts, int age) {
    if (age >= facts->log_count || age >= LOG_LINES) return NULL;
    return &facts->log[(facts->log_count - 1 - age) % LOG_LINES];
}
