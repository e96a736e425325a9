/* Turns a seat's new events and frames into shots. If memory runs out, there is just less to watch. */
#include "window/play/reel.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/units.h"
#include "window/play/seat_log.h"

enum { MOST_HEXES_KEPT = 12000000, MOST_SHOTS = 200, MOST_FRESH = 3 };

typedef struct {
    Cue *items;
    int count, capacity;
} Cues;

void reel_advance(Reel *reel) {
    if (reel->count == 0) return;
    hm_state_free(reel->before);
    reel->before = reel->shots[0].after;
    free(reel->shots[0].cues);
    memmove(reel->shots, reel->shots + 1, --reel->count * sizeof *reel->shots);
    reel->serial++;
}

void reel_skip(Reel *reel) {
    while (reel_is_playing(reel)) reel_advance(reel);
}

void reel_free(Reel *reel) {
    reel_skip(reel);
    if (reel->before) hm_state_free(reel->before);
    free(reel->shots);
    hm_ints_free(&reel->fresh);
    *reel = (Reel){.serial = reel->serial + 1};
}

void units_that_moved(const HmState *before, const HmState *after, HmInts *moved) {
    moved->count = 0;
    for (int slot = 0; slot < hm_scalar(after, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(after, slot);
        if (hm_unit_slot(before, unit) < 0) continue;
        HmHex from = hm_unit_get(before, unit, before->rules->unit_at),
              to = hm_unit_get(after, unit, after->rules->unit_at);
        if (from != to && from != HM_NO_HEX && to != HM_NO_HEX) hm_ints_push(moved, unit);
    }
}

static void add_cue(Cues *cues, const HmBoard *board, const HmEvent *event, int cursor) {
    static const char *const kinds[] = {
        [CUE_MOVE] = "move", [CUE_BATTLE] = "battle", [CUE_MARCHING] = "marching", [CUE_ROLL] = "roll"};
    for (int kind = 0; kind < HM_COUNT(kinds); kind++) {
        bool is_placed = hm_board_has(board, event->at) && (kind != CUE_MOVE || hm_board_has(board, event->from));
        if ((is_placed || kind == CUE_ROLL) && strcmp(event->kind, kinds[kind]) == 0 &&
            hm_grow(&cues->items, &cues->capacity, cues->count + 1, sizeof *cues->items))
            cues->items[cues->count++] =
                (Cue){kind, event->beat, event->seat, event->from, event->at, event->amount, cursor};
    }
}

static void read_cues(Reel *reel, HmSeat seat, const HmBoard *board, Cues *cues) {
    int cursor = seat_log_resume(seat, reel->cursor), end = cursor;
    for (const HmEvent *event; (event = hm_seat_next_event(seat, &cursor)); end = cursor)
        if (reel->before && cursor > reel->cursor) add_cue(cues, board, event, cursor);
    reel->cursor = end;
}

/* Takes over `after`. */
static void add_shot(Reel *reel, HmState *after, const Cue *cues, int cue_count) {
    if (!after) return;
    if (reel->count >= MOST_SHOTS || (int64_t)reel->count * after->board->size > MOST_HEXES_KEPT) reel_advance(reel);
    Cue *copy = cue_count ? malloc(cue_count * sizeof *copy) : NULL;
    if (!hm_grow(&reel->shots, &reel->capacity, reel->count + 1, sizeof *reel->shots)) {
        hm_state_free(after);
        free(copy);
        return;
    }
    if (copy) memcpy(copy, cues, cue_count * sizeof *copy);
    reel->serial += reel->count == 0;
    reel->shots[reel->count++] = (Shot){after, copy, copy ? cue_count : 0};
}

/* Returns how many of the cues found a frame. */
static int add_frames(Reel *reel, HmSeat seat, const Cues *cues) {
    int used = 0;
    for (int index = 0; index < hm_seat_frame_count(seat) && used < cues->count; index++) {
        HmError error;
        int beat = 0, first = used;
        HmState *frame = hm_seat_frame(seat, index, &beat, &error);
        if (!frame) continue;
        while (used < cues->count && cues->items[used].beat <= beat) used++;
        if (used > first)
            add_shot(reel, frame, cues->items + first, used - first);
        else
            hm_state_free(frame);
    }
    return used;
}

static void note_fresh(Reel *reel, const HmState *last, const HmState *view) {
    const int32_t *was = hm_values(last, view->rules->cell_owner), *is = hm_values(view, view->rules->cell_owner);
    reel->fresh.count = 0;
    for (HmHex hex = 0; hex < view->board->size && reel->fresh.count <= MOST_FRESH; hex++)
        if (was[hex] != is[hex] && is[hex] != view->viewer && is[hex] != HM_NOBODY) hm_ints_push(&reel->fresh, hex);
    if (reel->fresh.count > MOST_FRESH) reel->fresh.count = 0;
}

/* A step that told of nothing to watch. A draft with waiting orders is passed over: their effects are only planned. */
static void record_quiet_step(Reel *reel, const HmState *view) {
    HmWaiting waiting = {0};
    if (reel->before && hm_waiting_next(view, &waiting)) return;
    HmError error;
    HmState *copy = hm_state_clone(view, &error);
    if (!copy) return;
    HmInts moved = {0};
    const HmState *last = reel->count ? reel->shots[reel->count - 1].after : reel->before;
    if (last) {
        units_that_moved(last, view, &moved);
        note_fresh(reel, last, view);
    }
    if (moved.count > 0 || (reel->count > 0 && reel->shots[reel->count - 1].cue_count > 0)) {
        add_shot(reel, copy, NULL, 0);
    } else {
        HmState **place = reel->count ? &reel->shots[reel->count - 1].after : &reel->before;
        if (*place) hm_state_free(*place);
        *place = copy;
        reel->serial += reel->count == 1;
    }
    hm_ints_free(&moved);
}

void reel_record(Reel *reel, HmSeat seat) {
    if (reel->before && reel->version == hm_seat_version(seat)) return;
    reel->version = hm_seat_version(seat);
    HmError error;
    const HmState *view = hm_seat_view(seat, &error);
    if (!view) return;
    if (reel->before && reel->before->board->size != view->board->size) reel_free(reel);

    Cues cues = {0};
    read_cues(reel, seat, view->board, &cues);
    if (cues.count == 0) {
        record_quiet_step(reel, view);
        return;
    }
    int used = add_frames(reel, seat, &cues);
    add_shot(reel, hm_state_clone(view, &error), cues.items + used, cues.count - used);
    reel->fresh.count = 0;
    free(cues.items);
}
