/* Sides and corners that hang together: regions, and the longest run. */
#include "private/place_state.h"

enum { MOST_STEPS = 5000000 };

static bool spread(const HmState *state, int field, HmPlaceId start, uint8_t *seen, HmInts *places) {
    int32_t value = hm_get(state, field, hm_place_index(start));
    seen[hm_place_index(start)] = 1;
    hm_ints_push(places, start);
    for (int done = 0; done < places->count; done++) {
        HmAround around = hm_places_around(state->board, places->items[done], hm_place_scope(start));
        for (int i = 0; i < around.count; i++) {
            int index = hm_place_index(around.items[i]);
            if (!seen[index] && hm_get(state, field, index) == value) hm_ints_push(places, around.items[i]);
            seen[index] = 1;
        }
    }
    hm_ints_sort_unique(places);
    return !places->failed;
}

bool hm_place_region(const HmState *state, int field, HmPlaceId start, HmInts *places, HmError *error) {
    HmArena *scratch = &state->rules->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    uint8_t *seen = hm_arena_take_zeroed(scratch, (size_t)hm_field_length(state, field), 1);
    bool ok = seen && spread(state, field, start, seen, places);
    hm_arena_release(scratch, mark);
    return ok || hm_out_of_memory(error);
}

typedef enum { BARRED, FRESH, TRIED, TAKEN } SideUse;

/* A corner that the walk has reached. */
typedef struct {
    HmPlaceId corner, by; /* the side that led to it */
    HmAround ways;        /* those still to be tried */
} Stop;

typedef struct {
    const HmState *state;
    const HmFilter *through;
    uint8_t *uses; /* a SideUse for each side */
    Stop *stops;
    int steps_left;
    HmInts *longest;
} Search;

static HmAround ways_from(const Search *search, HmPlaceId corner) {
    HmAround sides = hm_places_around(search->state->board, corner, HM_SCOPE_SIDE), ways = {0};
    for (int i = 0; i < sides.count; i++) {
        SideUse use = search->uses[hm_place_index(sides.items[i])];
        if (use == FRESH || use == TRIED) ways.items[ways.count++] = sides.items[i];
    }
    return ways;
}

static bool lets_through(const Search *search, HmPlaceId corner) {
    return hm_filter_passes(search->state, search->through, hm_place_index(corner));
}

static Stop walk_along(const Search *search, HmPlaceId from, HmPlaceId side) {
    HmAround ends = hm_places_around(search->state->board, side, HM_SCOPE_CORNER);
    HmPlaceId to = ends.items[ends.items[0] == from];
    search->uses[hm_place_index(side)] = TAKEN;
    return (Stop){to, side, lets_through(search, to) ? ways_from(search, to) : (HmAround){.count = 0}};
}

static void keep_if_longest(const Search *search, int length) {
    if (length <= search->longest->count) return;
    search->longest->count = 0;
    for (int i = 1; i <= length; i++) hm_ints_push(search->longest, search->stops[i].by);
}

static void try_every_walk(Search *search, HmPlaceId start) {
    search->stops[0] = (Stop){start, HM_NO_PLACE, ways_from(search, start)};
    for (int length = 0; length >= 0 && search->steps_left > 0;) {
        Stop *stop = &search->stops[length];
        if (stop->ways.count > 0) {
            search->steps_left--;
            search->stops[++length] = walk_along(search, stop->corner, stop->ways.items[--stop->ways.count]);
            continue;
        }
        keep_if_longest(search, length);
        if (length-- > 0) search->uses[hm_place_index(stop->by)] = TRIED;
    }
}

/* A walk from a corner with just two ways, and no bar, could have begun a step sooner, unless it goes round a ring. */
static void try_starts(Search *search, const HmInts *sides) {
    for (int is_ring = 0; is_ring < 2; is_ring++) {
        for (int i = 0; i < sides->count; i++) {
            HmAround ends = hm_places_around(search->state->board, sides->items[i], HM_SCOPE_CORNER);
            for (int end = 0; end < ends.count; end++) {
                HmAround ways = ways_from(search, ends.items[end]);
                bool starts = is_ring ? search->uses[hm_place_index(sides->items[i])] == FRESH
                                      : ways.items[0] == sides->items[i] &&
                                            (ways.count != 2 || !lets_through(search, ends.items[end]));
                if (starts) try_every_walk(search, ends.items[end]);
            }
        }
    }
}

static bool search_sides(Search *search, const HmFilter *filter, HmInts *sides) {
    const HmState *state = search->state;
    int indexes = hm_place_indexes(state->board, HM_SCOPE_SIDE);
    search->uses = hm_arena_take_zeroed(&state->rules->scratch, (size_t)indexes, 1);
    if (!search->uses) return false;
    for (int index = 0; index < indexes; index++) {
        if (!hm_filter_passes(state, filter, index) || !hm_board_has_place(state->board, HM_FIRST_SIDE + index))
            continue;
        search->uses[index] = FRESH;
        hm_ints_push(sides, HM_FIRST_SIDE + index);
    }
    search->stops = hm_arena_take(&state->rules->scratch, (size_t)sides->count + 1, sizeof *search->stops);
    if (!search->stops || sides->failed) return false;
    try_starts(search, sides);
    return !search->longest->failed;
}

bool hm_longest_run(const HmState *state, const HmFilter *sides, const HmFilter *through, HmInts *run, HmError *error) {
    Search search = {.state = state, .through = through, .steps_left = MOST_STEPS, .longest = run};
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    HmInts passing = {0};
    run->count = 0;
    bool ok = search_sides(&search, sides, &passing);
    int count = passing.count;
    hm_ints_free(&passing);
    hm_arena_release(&state->rules->scratch, mark);
    if (!ok) return hm_out_of_memory(error);
    return search.steps_left > 0 ||
           hm_refuse(error, "these %d sides have too many loops: the search is past its limit of 5,000,000 steps",
                     count);
}
