#include "player/arrivals.h"

#include <stdlib.h>
#include <string.h>

#include "player/rehearsal.h"

enum { DICE_TRIALS = 4 };

void hm_arrivals_free(HmArrivals *arrivals) {
    free(arrivals->items);
    *arrivals = (HmArrivals){0};
}

bool hm_is_march(const HmOrderKind *kind) {
    return kind->arg_count == 2 && (kind->args[0].type == HM_ARG_HEX || kind->args[0].type == HM_ARG_UNIT) &&
           (kind->args[1].type == HM_ARG_PATH || kind->args[1].type == HM_ARG_HEX);
}

static int compare(const void *one, const void *other) {
    const HmArrival *a = one, *b = other;
    return a->hex != b->hex ? a->hex - b->hex : a->step - b->step;
}

static HmArrival *find(const HmArrivals *arrivals, HmHex hex, int step) {
    return bsearch(&(HmArrival){.hex = hex, .step = step}, arrivals->items, (size_t)arrivals->count, sizeof(HmArrival),
                   compare);
}

static bool is_own_step(const HmEvent *event, int seat) {
    return event->seat == seat && event->amount > 0 && event->at != HM_NO_HEX && strcmp(event->kind, "move") == 0;
}

static void sum_up(HmArrivals *arrivals) {
    qsort(arrivals->items, (size_t)arrivals->count, sizeof(HmArrival), compare);
    HmArrival *last = arrivals->items;
    for (const HmArrival *next = last + 1; next < arrivals->items + arrivals->count; next++) {
        if (compare(last, next) == 0) {
            last->marches++;
            last->strength += next->strength;
        } else {
            *++last = *next;
        }
    }
    arrivals->count = (int)(last - arrivals->items) + 1;
}

static void note_outcome(HmArrivals *arrivals, const HmEvent *event, int seat, int step) {
    HmArrival *left = is_own_step(event, seat) ? find(arrivals, event->from, step - 1) : NULL;
    HmArrival *met = strcmp(event->kind, "battle") == 0 ? find(arrivals, event->at, step) : NULL;
    if (left) left->goes_on = true;
    if (!met) return;
    met->fights = true;
    met->winner = event->seat;
    met->winner_total = event->amount;
}

bool hm_arrivals_read(const HmLog *log, int seat, HmArrivals *arrivals, HmError *error) {
    int first_beat = 0;
    arrivals->count = 0;
    for (int i = 0; i < log->count; i++) {
        const HmEvent *event = &log->events[i];
        if (!is_own_step(event, seat)) continue;
        if (!hm_grow(&arrivals->items, &arrivals->capacity, arrivals->count + 1, sizeof(HmArrival))) {
            arrivals->count = 0;
            return hm_out_of_memory(error);
        }
        if (arrivals->count == 0) first_beat = event->beat;
        arrivals->items[arrivals->count++] = (HmArrival){
            .hex = event->at, .step = event->beat - first_beat + 1, .marches = 1, .strength = event->amount};
    }
    if (arrivals->count == 0) return true;
    sum_up(arrivals);
    for (int i = 0; i < log->count; i++)
        note_outcome(arrivals, &log->events[i], seat, log->events[i].beat - first_beat + 1);
    return true;
}

static bool is_same(const HmEvent *a, const HmEvent *b) {
    return a->seat == b->seat && a->from == b->from && a->at == b->at && a->amount == b->amount &&
           strcmp(a->kind, b->kind) == 0;
}

/* Shortens the log to what comes before the first roll, and is the same with other dice. */
static bool cut_at_chance(const HmGame *rehearsal, HmLog *log, HmError *error) {
    for (int trial = 1; trial < DICE_TRIALS; trial++) {
        HmLog other = {0};
        HmGame *resolved = hm_rehearsal_resolve(rehearsal, (uint64_t)trial, &other, error);
        bool ok = resolved != NULL;
        int agreed = 0;
        while (agreed < log->count && agreed < other.count && strcmp(log->events[agreed].kind, "roll") != 0 &&
               is_same(&log->events[agreed], &other.events[agreed]))
            agreed++;
        log->count = agreed;
        hm_game_free(resolved);
        hm_log_free(&other);
        if (!ok) return false;
    }
    return true;
}

static bool has_march(const HmState *view) {
    for (HmWaiting waiting = {0}; hm_waiting_next(view, &waiting);)
        if (waiting.seat == view->viewer && hm_is_march(&view->rules->orders[waiting.kind])) return true;
    return false;
}

static bool rehearse(HmGame *rehearsal, int seat, const HmOrder *in_hand, HmArrivals *arrivals, HmError *error) {
    if (in_hand && !hm_game_submit(rehearsal, in_hand, error) && error->kind != HM_ERROR_INPUT) return false;
    HmLog log = {0};
    HmGame *resolved = hm_rehearsal_resolve(rehearsal, 0, &log, error);
    bool ok = resolved && (!hm_rehearsal_used_dice(resolved) || cut_at_chance(rehearsal, &log, error)) &&
              hm_arrivals_read(&log, seat, arrivals, error);
    hm_game_free(resolved);
    hm_log_free(&log);
    return ok;
}

bool hm_arrivals_forecast(const HmPlayer *player, const HmOrder *in_hand, HmArrivals *arrivals, HmError *error) {
    arrivals->count = 0;
    const HmState *view = hm_player_view(player, error);
    if (!view) return false;
    if (in_hand && (in_hand->count < 2 || !hm_is_march(&view->rules->orders[in_hand->kind]))) in_hand = NULL;
    if (hm_scalar(view, HM_OVER) || hm_current_phase(view)->mode != HM_MODE_SEALED ||
        view->board->size > HM_MOST_REHEARSED_HEXES || !(in_hand || has_march(view)))
        return true;
    HmGame *rehearsal = hm_rehearsal_new(player, error);
    bool ok = rehearsal && rehearse(rehearsal, hm_player_seat(player), in_hand, arrivals, error);
    hm_game_free(rehearsal);
    return ok;
}
