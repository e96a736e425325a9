/* Chooses what a recap covers, and finds its trails, battles and standings. */
#include "window/play/recap.h"

#include <stdlib.h>
#include <string.h>

#include "private/script_guard.h"
#include "window/play/events.h"

enum { MOST_TRAILS = 100000, MOST_EVENTS_SEARCHED = 200000 };

void recap_free(Recap *recap) {
    free(recap->trails);
    hm_ints_free(&recap->battles);
    for (int kind = 0; kind < CHANGES; kind++) hm_ints_free(&recap->changes[kind].hexes);
    *recap = (Recap){0};
}

const HmEvent *recap_next_event(const Recap *recap, const HmPlayer *player, int *cursor) {
    const HmEvent *event = hm_player_next_event(player, cursor);
    return *cursor <= recap->end_event ? event : NULL;
}

static void add_trail(Recap *recap, const HmBoard *board, Trail trail) {
    if (trail.from != trail.to && hm_board_has(board, trail.from) && hm_board_has(board, trail.to) &&
        recap->trail_count < MOST_TRAILS &&
        hm_grow(&recap->trails, &recap->trail_capacity, recap->trail_count + 1, sizeof trail))
        recap->trails[recap->trail_count++] = trail;
}

static void mark_events(Recap *recap, const HmPlayer *player) {
    const HmBoard *board = hm_player_board(player);
    int cursor = recap->first_event;
    for (const HmEvent *event; (event = recap_next_event(recap, player, &cursor));) {
        add_trail(recap, board, (Trail){event->from, event->at, event->seat, !event_is(event, "move")});
        if (event_is(event, "battle") && hm_board_has(board, event->at)) hm_ints_push(&recap->battles, event->at);
    }
    hm_ints_sort_unique(&recap->battles);
}

/* Rules need not tell of a move in an event. */
static void mark_moved_units(Recap *recap, const Episode *episode) {
    const HmState *before = episode->start;
    HmInts moved = {0};
    for (int i = -1; i < episode->steps.count; i++) {
        const HmState *after = i < 0 ? episode->steps.before : episode->steps.items[i].after;
        units_that_moved(before, after, &moved);
        for (int j = 0; j < moved.count; j++) {
            HmUnit unit = moved.items[j];
            add_trail(recap, after->board,
                      (Trail){hm_unit_hex(before, unit), hm_unit_hex(after, unit),
                              hm_unit_get(after, unit, after->rules->unit_owner), false});
        }
        before = after;
    }
    hm_ints_free(&moved);
}

static int compare_trails(const void *one, const void *other) {
    const Trail *a = one, *b = other;
    if (a->from != b->from) return a->from - b->from;
    if (a->to != b->to) return a->to - b->to;
    return a->is_strike != b->is_strike ? a->is_strike - b->is_strike : a->seat - b->seat;
}

/* One is kept between two hexes: a move, if there was one. */
static void merge_trails(Recap *recap) {
    if (recap->trail_count == 0) return;
    Trail *trails = recap->trails;
    qsort(trails, (size_t)recap->trail_count, sizeof *trails, compare_trails);
    int kept = 1;
    for (int i = 1; i < recap->trail_count; i++)
        if (trails[i].from != trails[kept - 1].from || trails[i].to != trails[kept - 1].to) trails[kept++] = trails[i];
    recap->trail_count = kept;
}

/* A look that fails gives its default, and is reported where the board is drawn. */
static void read_standings(HmState *view, int64_t *standings) {
    HmError ignored;
    for (int seat = 1; seat <= view->seats; seat++) hm_look_standing(view, seat, &standings[seat], &ignored);
}

static bool is_out(const HmState *view) { return view->viewer > HM_PUBLIC && hm_is_out(view, view->viewer); }

static void read_episode(Recap *recap, const Episode *episode, const HmPlayer *player) {
    HmState *start = episode->start, *end = animations_last_view(&episode->steps);
    recap->has_views = true;
    recap->went_out = is_out(end);
    recap->is_one_turn = start->viewer == HM_PUBLIC || hm_current_phase(start)->mode == HM_MODE_SEALED;
    recap->turn = hm_scalar(end, HM_TURN);
    read_standings(start, recap->standing_before);
    read_standings(end, recap->standing_after);
    mark_moved_units(recap, episode);
    recap_count_changes(recap, episode, player);
}

/* Without an episode, the events of the turn in which the seat went out, or else of the last. */
static void find_last_turn(Recap *wanted, const HmPlayer *player, const HmState *view) {
    int end = hm_player_log_end(player), cursor = end;
    const HmEvent *event = hm_player_previous_event(player, &cursor);
    while (event && is_out(view) && !(event_is(event, "out") && event->seat == view->viewer))
        event = end - cursor < MOST_EVENTS_SEARCHED ? hm_player_previous_event(player, &cursor) : NULL;
    if (!event) return;
    *wanted = (Recap){
        .exists = true, .is_one_turn = true, .went_out = is_out(view), .turn = event->turn, .end_event = cursor + 1};
    for (; event && event->turn == wanted->turn; event = hm_player_previous_event(player, &cursor))
        wanted->first_event = cursor;
}

bool recap_read(Recap *recap, const Episodes *episodes, const HmPlayer *player, HmState *view) {
    const Episode *episode = episodes_latest(episodes);
    Recap wanted = {0};
    if (episode)
        wanted = (Recap){.exists = true,
                         .is_running = episode == &episodes->running,
                         .first_event = episode->first_event,
                         .end_event = episode->steps.cursor,
                         .version = episode->steps.version};
    else if (hm_scalar(view, HM_OVER) || is_out(view))
        find_last_turn(&wanted, player, view);
    if (wanted.exists == recap->exists && wanted.end_event == recap->end_event && wanted.version == recap->version)
        return false;
    recap_free(recap);
    *recap = wanted;
    if (!recap->exists) return true;
    hm_looks_begin(view->rules);
    mark_events(recap, player);
    if (episode) read_episode(recap, episode, player);
    merge_trails(recap);
    recap_choose_events(recap, player, episode ? episode->start : view);
    hm_looks_end(view->rules);
    return true;
}
