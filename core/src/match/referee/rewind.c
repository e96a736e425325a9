/* Finds the point to go back to, by a second replay of the match's record. */
#include "match/referee/rewind.h"

#include <stdlib.h>

#include "hexmoot/people.h"
#include "match/state/checkpoint.h"

/* Where a step that changed the position starts, and how the game stood then. */
typedef struct {
    size_t start;
    int moves, turn;
} Point;

typedef struct {
    Point *items;
    int count, capacity;
} Points;

/* Runs the record on, listing the steps that no rewind has taken back. */
static bool list_points(HmReplay *past, Points *points, HmError *error) {
    const HmMatchState *then = &past->current;
    for (HmLine next; hm_record_next(past->record, past->read, &next);) {
        Point point = {past->read, then->moves.count, then->started ? hm_match_state_progress(then) : 0};
        if (!hm_replay_run_to(past, hm_record_step_end(past->record, past->read), error)) return false;
        while (points->count && points->items[points->count - 1].moves >= then->moves.count) points->count--;
        if (then->moves.count <= point.moves) continue;
        if (!hm_grow(&points->items, &points->capacity, points->count + 1, sizeof point))
            return hm_out_of_memory(error);
        points->items[points->count++] = point;
    }
    return true;
}

static bool choose_point(const Points *points, int turn, size_t *start, HmError *error) {
    if (!points->count) return hm_refuse(error, "nothing has been played yet, so there is nothing to take back");
    const Point *last = &points->items[points->count - 1];
    const Point *point = turn ? points->items : last;
    while (point < last && point->turn < turn) point++;
    *start = point->start;
    return !turn || point->turn == turn ||
           hm_refuse(error, "turn %d cannot be taken back: those that have been played are %d to %d", turn,
                     points->items[0].turn, last->turn);
}

static bool go_back(HmReplay *past, int turn, HmError *error) {
    Points points = {0};
    size_t start = 0;
    bool ok = hm_replay_rerun(past, 0, error) && list_points(past, &points, error) &&
              choose_point(&points, turn, &start, error) && hm_replay_rerun(past, start, error);
    free(points.items);
    return ok;
}

static bool keep_seats(HmMatchState *past, const HmMatchState *present, HmError *error) {
    const HmState *now = hm_game_state(present->game);
    hm_roster_copy_people(&past->roster, &present->roster);
    past->receipts = present->receipts;
    past->deadlines = present->deadlines;
    hm_deadlines_next_go(&past->deadlines);
    for (int seat = 1; seat <= now->seats; seat++)
        if (!hm_person_set_name(hm_game_state(past->game), seat, hm_person_name(now, seat), error)) return false;
    return true;
}

bool hm_match_step_rewind_to(HmMatchStep *step, HmMatchState *past, HmError *error) {
    if (!keep_seats(past, step->current, error)) return false;
    json_t *line = json_pack("{ss si}", "kind", "rewind", "turn", hm_match_state_progress(past));
    hm_checkpoint_put(past, &line, error);
    return hm_match_step_do(step, line, error);
}

static bool rewind_step(HmMatchStep *step, int turn, HmError *error) {
    HmReplay past;
    bool ok = hm_replay_init(&past, step->current->source.loader, &step->match->record, HM_OPEN_QUICK, error) &&
              go_back(&past, turn, error) && hm_match_step_rewind_to(step, &past.current, error);
    hm_replay_free(&past);
    return ok;
}

bool hm_match_rewind(HmMatch *match, int turn, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin_unmoved(&step, match, error) && rewind_step(&step, turn, error);
    return hm_match_step_finish(&step, ok, error);
}
