/* Chooses the few events of an episode that matter most to its seat. */
#include <ctype.h>
#include <string.h>

#include "draw/value_hex.h"
#include "private/stacks.h"
#include "window/play/events.h"
#include "window/play/recap.h"

enum { MOST_EVENTS_WEIGHED = 20000 };

typedef enum {
    WEIGHT_NONE,
    WEIGHT_NAMES_SEAT,
    WEIGHT_TOUCHES_HOLDINGS,
    WEIGHT_BATTLE_SURVIVED,
    WEIGHT_RIVAL_OUT,
    WEIGHT_HEX_LOST,
    WEIGHT_BATTLE_LOST,
    WEIGHT_UNIT_LOST,
    WEIGHT_OUT,
} Weight;

typedef struct {
    const Recap *recap;
    HmState *start;
    const char *name; /* the seat's */
    int battle_beat;  /* of the last battle so far */
} Judge;

static bool has_words(const char *text, const char *words) {
    size_t length = strlen(words);
    for (const char *at = text; length > 0 && (at = strstr(at, words)); at++)
        if ((at == text || !isalnum((unsigned char)at[-1])) && !isalnum((unsigned char)at[length])) return true;
    return false;
}

static bool was_held(HmState *start, HmHex hex) {
    if (!hm_board_has(start->board, hex)) return false;
    HmUnit unit = start->rules->has_units ? hm_foremost_unit(start, hex) : HM_NO_UNIT;
    if (unit != HM_NO_UNIT) return hm_unit_get(start, unit, start->rules->unit_owner) == start->viewer;
    return is_viewers_land(start, hex);
}

static Weight weigh(const Judge *judge, const HmEvent *event) {
    int seat = judge->start->viewer;
    if (event_is(event, "out") || event_is(event, "resign")) return event->seat == seat ? WEIGHT_OUT : WEIGHT_RIVAL_OUT;
    if (seat == HM_PUBLIC || event_is(event, "result")) return WEIGHT_NONE;
    bool lost_unit = sorted_has(&judge->recap->changes[CHANGE_UNITS_LOST].hexes, event->at);
    bool lost_hex = sorted_has(&judge->recap->changes[CHANGE_HEXES_LOST].hexes, event->at);
    bool is_named = has_words(event->text, judge->name), is_held = was_held(judge->start, event->at);
    if (event_is(event, "battle")) {
        if (event->seat != seat && (lost_unit || lost_hex)) return lost_unit ? WEIGHT_UNIT_LOST : WEIGHT_BATTLE_LOST;
        return is_held || (is_named && event->seat != seat) ? WEIGHT_BATTLE_SURVIVED : WEIGHT_NONE;
    }
    if (event->seat == seat) return WEIGHT_NONE;
    if (event->from == HM_NO_HEX && lost_unit && event->beat == judge->battle_beat) return WEIGHT_UNIT_LOST;
    if (!judge->recap->has_views && is_named && event->at != HM_NO_HEX) return WEIGHT_TOUCHES_HOLDINGS;
    if (lost_hex && !event_is(event, "move")) return WEIGHT_HEX_LOST;
    if (event->from != HM_NO_HEX) return WEIGHT_NONE; /* its trail tells enough */
    if (is_held) return WEIGHT_TOUCHES_HOLDINGS;
    return is_named && event->seat != HM_NOBODY ? WEIGHT_NAMES_SEAT : WEIGHT_NONE;
}

/* Of equals, the later comes first. */
static void offer(Recap *recap, Weight weights[MOST_KEY_EVENTS], int cursor, Weight weight) {
    int place = 0;
    while (place < recap->key_event_count && weights[place] > weight) place++;
    if (weight == WEIGHT_NONE || place == MOST_KEY_EVENTS) return;
    recap->key_event_count += recap->key_event_count < MOST_KEY_EVENTS;
    for (int i = recap->key_event_count - 1; i > place; i--) {
        weights[i] = weights[i - 1];
        recap->key_events[i] = recap->key_events[i - 1];
    }
    weights[place] = weight;
    recap->key_events[place] = cursor;
}

void recap_choose_events(Recap *recap, const HmPlayer *player, HmState *start) {
    HmText name = {0};
    HmError ignored; /* it gives the default */
    if (start->viewer > HM_PUBLIC) hm_look_seat_name(start, start->viewer, &name, &ignored);
    Judge judge = {recap, start, hm_text_string(&name), -1};
    Weight weights[MOST_KEY_EVENTS] = {WEIGHT_NONE};
    int cursor = recap->first_event;
    if (recap->end_event - cursor > MOST_EVENTS_WEIGHED) cursor = recap->end_event - MOST_EVENTS_WEIGHED;
    for (const HmEvent *event; (event = recap_next_event(recap, player, &cursor));) {
        if (event_is(event, "battle")) judge.battle_beat = event->beat;
        if (event_is_worth_telling(event, start->viewer)) offer(recap, weights, cursor, weigh(&judge, event));
    }
    hm_text_free(&name);
}
