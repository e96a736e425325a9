/* Turns a seat's new events and frames into animations. If memory runs out, there is just less to watch. */
#include "window/play/animations.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/units.h"
#include "private/place_state.h"
#include "window/play/episodes.h"

enum { MOST_HEXES_KEPT = 12000000, MOST_ANIMATIONS = 200, MOST_FRESH = 3 };

typedef struct {
    Cue *items;
    int count, capacity;
} Cues;

void animations_advance(AnimationQueue *animations) {
    if (animations->count == 0) return;
    hm_state_free(animations->before);
    animations->before = animations->items[0].after;
    free(animations->items[0].cues);
    memmove(animations->items, animations->items + 1, --animations->count * sizeof *animations->items);
    animations->serial++;
    animations->is_repeat &= animations->count > 0;
}

void animations_skip(AnimationQueue *animations) {
    while (animations_are_playing(animations)) animations_advance(animations);
}

void animations_free(AnimationQueue *animations) {
    animations_skip(animations);
    if (animations->before) hm_state_free(animations->before);
    if (animations->episodes) episodes_free(animations->episodes);
    free(animations->episodes);
    free(animations->items);
    hm_ints_free(&animations->fresh);
    *animations = (AnimationQueue){.serial = animations->serial + 1};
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

static void read_cues(AnimationQueue *animations, const HmPlayer *player, const HmBoard *board, Cues *cues) {
    int cursor = hm_player_resume_log(player, animations->cursor), end = cursor;
    for (const HmEvent *event; (event = hm_player_next_event(player, &cursor)); end = cursor)
        if (animations->before && cursor > animations->cursor) add_cue(cues, board, event, cursor);
    animations->cursor = end;
}

/* Takes over `after`. */
static void add_animation(AnimationQueue *animations, HmState *after, const Cue *cues, int cue_count) {
    if (!after) return;
    if (animations->count >= MOST_ANIMATIONS || (int64_t)animations->count * after->board->size > MOST_HEXES_KEPT)
        animations_advance(animations);
    Cue *copy = cue_count ? malloc(cue_count * sizeof *copy) : NULL;
    if (!hm_grow(&animations->items, &animations->capacity, animations->count + 1, sizeof *animations->items)) {
        hm_state_free(after);
        free(copy);
        return;
    }
    if (copy) memcpy(copy, cues, cue_count * sizeof *copy);
    animations->serial += animations->count == 0;
    animations->items[animations->count++] = (Animation){after, copy, copy ? cue_count : 0};
}

void animations_add_copy(AnimationQueue *animations, const Animation *animation) {
    HmError error;
    add_animation(animations, hm_state_clone(animation->after, &error), animation->cues, animation->cue_count);
}

/* Returns how many of the cues found a frame. */
static int add_frames(AnimationQueue *animations, const HmPlayer *player, const Cues *cues) {
    int used = 0;
    for (int index = 0; index < hm_player_frame_count(player) && used < cues->count; index++) {
        HmError error;
        int beat = 0, first = used;
        HmState *frame = hm_player_frame(player, index, &beat, &error);
        if (!frame) continue;
        while (used < cues->count && cues->items[used].beat <= beat) used++;
        if (used > first)
            add_animation(animations, frame, cues->items + first, used - first);
        else
            hm_state_free(frame);
    }
    return used;
}

static void note_fresh_in(HmInts *fresh, const HmState *last, const HmState *view, HmScope scope) {
    int field = hm_owner_field(view->rules, scope);
    if (field == HM_NO_FIELD) return;
    const int32_t *was = hm_values(last, field), *is = hm_values(view, field);
    for (int i = 0, length = hm_field_length(view, field); i < length && fresh->count <= MOST_FRESH; i++)
        if (was[i] != is[i] && is[i] != view->viewer && is[i] != HM_NOBODY) hm_ints_push(fresh, hm_place_of(scope, i));
}

static void note_fresh(AnimationQueue *animations, const HmState *last, const HmState *view) {
    animations->fresh.count = 0;
    note_fresh_in(&animations->fresh, last, view, HM_SCOPE_CELL);
    note_fresh_in(&animations->fresh, last, view, HM_SCOPE_SIDE);
    note_fresh_in(&animations->fresh, last, view, HM_SCOPE_CORNER);
    if (animations->fresh.count > MOST_FRESH) animations->fresh.count = 0;
}

/* A step that told of nothing to watch. A draft with waiting orders is passed over: their effects are only planned. */
static void record_quiet_step(AnimationQueue *animations, const HmState *view) {
    HmWaiting waiting = {0};
    if (animations->before && hm_waiting_next(view, &waiting)) return;
    HmError error;
    HmState *copy = hm_state_clone(view, &error);
    if (!copy) return;
    HmInts moved = {0};
    const HmState *last = animations_last_view(animations);
    if (last) {
        units_that_moved(last, view, &moved);
        note_fresh(animations, last, view);
    }
    if (moved.count > 0 || (animations->count > 0 && animations->items[animations->count - 1].cue_count > 0)) {
        add_animation(animations, copy, NULL, 0);
    } else {
        HmState **place = animations->count ? &animations->items[animations->count - 1].after : &animations->before;
        if (*place) hm_state_free(*place);
        *place = copy;
        animations->serial += animations->count == 1;
    }
    hm_ints_free(&moved);
}

HmSeats seats_that_are_out(const HmState *view) {
    HmSeats out = 0;
    for (int seat = 1; seat <= view->seats; seat++)
        if (hm_is_out(view, seat)) out |= hm_seat_bit(seat);
    return out;
}

void animations_hear_all(AnimationQueue *animations, const HmPlayer *player) {
    HmError ignored;
    const HmState *view = hm_player_view(player, &ignored);
    animations->heard = hm_player_log_end(player);
    if (view) animations->heard_out = seats_that_are_out(view);
}

void animations_record_steps(AnimationQueue *animations, const HmPlayer *player) {
    if (animations->before && animations->version == hm_player_version(player)) return;
    animations->version = hm_player_version(player);
    HmError error;
    const HmState *view = hm_player_view(player, &error);
    if (!view) return;
    if (animations->before && animations->before->board->size != view->board->size) animations_free(animations);
    if (!animations->before) animations_hear_all(animations, player);

    Cues cues = {0};
    read_cues(animations, player, view->board, &cues);
    if (cues.count == 0) {
        record_quiet_step(animations, view);
        return;
    }
    int used = add_frames(animations, player, &cues);
    add_animation(animations, hm_state_clone(view, &error), cues.items + used, cues.count - used);
    animations->fresh.count = 0;
    free(cues.items);
}

void animations_record(AnimationQueue *animations, const HmPlayer *player) {
    if (animations->before && animations->version == hm_player_version(player)) return;
    animations_record_steps(animations, player);
    HmError error;
    const HmState *view = hm_player_view(player, &error);
    if (!animations->episodes) animations->episodes = calloc(1, sizeof *animations->episodes);
    if (view && animations->episodes) episodes_record(animations->episodes, player, view);
}
