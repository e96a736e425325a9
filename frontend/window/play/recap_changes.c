/* Counts the hexes and units that a seat gained and lost in an episode.
 *
 * Events do not name units, so why one vanished is judged by its hex. It fell if there was a battle there, or where it
 * was moving to. Otherwise it only left, as by merging or walking off the map, if the last event there was its owner's.
 * Failing both, it fell; but where units can be hidden, another seat's may just have gone out of sight. */
#include "draw/value_hex.h"
#include "window/play/events.h"
#include "window/play/recap.h"

enum { MOST_EVENTS_READ = 2000000, MOST_HEXES_LOOKED_AT = 4000 };

/* From one view to the next, with the events between them. */
typedef struct {
    HmState *before, *after;
    const HmPlayer *player;
    int first_event, end_event;
    int reads_left; /* of events, in the whole episode */
} Step;

static void add_change(Recap *recap, ChangeKind kind, HmHex hex) {
    recap->changes[kind].count++;
    if (hex != HM_NO_HEX) hm_ints_push(&recap->changes[kind].hexes, hex);
}

/* Among more than two seats, a rival's loss is the viewer's doing only if it won the battle. `place` is moved to
 * that of the unit's battle. */
static bool counts_as_fallen(Step *step, HmHex *place, int owner) {
    const HmState *view = step->before;
    bool is_viewers_affair = owner == view->viewer || view->seats == 2, has_left = false;
    HmHex hex = *place, goal = hex;
    int cursor = step->first_event;
    for (const HmEvent *event;
         step->reads_left > 0 && (event = hm_player_next_event(step->player, &cursor)) && cursor <= step->end_event;
         step->reads_left--) {
        bool is_its_battle = event_is(event, "battle") && (event->at == hex || event->at == goal);
        if (is_its_battle && (is_viewers_affair || event->seat == view->viewer)) {
            *place = event->at;
            return true;
        }
        if (event->from == hex && event->seat == owner && event_is(event, "move")) goal = event->at;
        if (event->from == hex || event->at == hex) has_left = event->seat == owner;
    }
    bool may_be_hidden = owner != view->viewer && (view->rules->sight || view->rules->has_secrets);
    return is_viewers_affair && !has_left && !may_be_hidden;
}

static void count_vanished_units(Recap *recap, Step *step) {
    HmState *before = step->before;
    for (int slot = 0; slot < hm_scalar(before, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(before, slot);
        if (unit == HM_NO_UNIT || hm_unit_slot(step->after, unit) >= 0) continue;
        int owner = hm_get(before, before->rules->unit_owner, slot);
        HmHex hex = hm_unit_hex(before, unit);
        bool is_own = owner == before->viewer;
        if (hex == HM_NO_HEX || owner == HM_NOBODY || (!is_own && hm_allied(before, owner, before->viewer)) ||
            !counts_as_fallen(step, &hex, owner))
            continue;
        int index = recap->changes[CHANGE_UNITS_LOST].count;
        HmError ignored; /* it gives the default */
        if (is_own && index < MOST_CASUALTIES_SHOWN) hm_look_unit(before, unit, &recap->casualties[index], &ignored);
        add_change(recap, is_own ? CHANGE_UNITS_LOST : CHANGE_UNITS_DESTROYED, hex);
    }
}

/* An animation's events run on to the beat of the next one's first cue. */
static int end_of_events(const Recap *recap, const AnimationQueue *steps, int index, const HmPlayer *player) {
    int next = index + 1;
    while (next < steps->count && steps->items[next].cue_count == 0) next++;
    if (next >= steps->count) return recap->end_event;
    const Cue *cue = &steps->items[next].cues[0];
    int end = hm_player_resume_log(player, cue->cursor), cursor = end;
    for (const HmEvent *event; (event = hm_player_previous_event(player, &cursor)) && event->beat == cue->beat;)
        end = cursor;
    return end;
}

static void count_fallen_units(Recap *recap, const Episode *episode, const HmPlayer *player) {
    const AnimationQueue *steps = &episode->steps;
    Step step = {.after = episode->start,
                 .player = player,
                 .reads_left = MOST_EVENTS_READ,
                 .first_event = recap->first_event,
                 .end_event = recap->first_event};
    for (int i = -1; i < steps->count; i++) {
        step.before = step.after;
        step.after = i < 0 ? steps->before : steps->items[i].after;
        if (i >= 0 && steps->items[i].cue_count > 0) step.first_event = step.end_event;
        step.end_event = end_of_events(recap, steps, i, player);
        count_vanished_units(recap, &step);
    }
}

static void count_new_units(Recap *recap, const HmState *start, const HmState *end) {
    for (int slot = 0; slot < hm_scalar(end, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(end, slot);
        if (unit == HM_NO_UNIT || hm_get(end, end->rules->unit_owner, slot) != end->viewer) continue;
        HmHex hex = hm_unit_hex(end, unit);
        bool was_there = hm_unit_slot(start, unit) >= 0 && hm_unit_hex(start, unit) != HM_NO_HEX;
        if (hex != HM_NO_HEX && !was_there) add_change(recap, CHANGE_UNITS_GAINED, hex);
    }
}

bool is_viewers_land(HmState *view, HmHex hex) {
    if (hm_get(view, view->rules->cell_owner, hex) != view->viewer) return false;
    HmCellLook look;
    HmError ignored; /* it gives the default */
    hm_look_cell(view, hex, &look, &ignored);
    return look.seat == view->viewer || look.rim == view->viewer;
}

/* Of a great many, the rest are taken to look as the last did. */
static void count_hexes(Recap *recap, HmState *start, HmState *end) {
    const int32_t *was = hm_values(start, end->rules->cell_owner), *is = hm_values(end, end->rules->cell_owner);
    int looked_at = 0;
    bool shows = true;
    for (HmHex hex = 0; hex < end->board->size; hex++) {
        bool is_held = is[hex] == end->viewer;
        if ((was[hex] == end->viewer) == is_held) continue;
        if (looked_at++ < MOST_HEXES_LOOKED_AT) shows = is_viewers_land(is_held ? end : start, hex);
        if (shows) add_change(recap, is_held ? CHANGE_HEXES_GAINED : CHANGE_HEXES_LOST, hex);
    }
}

void recap_count_changes(Recap *recap, const Episode *episode, const HmPlayer *player) {
    HmState *end = animations_last_view(&episode->steps);
    if (end->viewer == HM_PUBLIC) return;
    count_hexes(recap, episode->start, end);
    if (end->rules->has_units) {
        count_fallen_units(recap, episode, player);
        count_new_units(recap, episode->start, end);
    }
    for (int kind = 0; kind < CHANGES; kind++) hm_ints_sort_unique(&recap->changes[kind].hexes);
}
