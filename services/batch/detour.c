/* A breadth-first search over a unit's moves. */
#include "batch/detour.h"

#include <stdlib.h>

#include "player/rehearsal.h"

typedef struct {
    HmGame *game;
    HmUnit unit;
    HmOrder start;
    HmLegal next;
    HmInts hexes, parents; /* as they are found, each with the index of the one that it was reached from */
    bool *is_found;        /* by hex */
} Search;

static void add_hex(Search *search, HmHex hex, int parent) {
    if (hex == HM_NO_HEX || search->is_found[hex] || !hm_ints_reserve(&search->parents, 1)) return;
    search->is_found[hex] = true;
    hm_ints_push(&search->hexes, hex);
    hm_ints_push(&search->parents, parent);
}

/* The rules never meant the unit to be there, so a script that fails just makes it a dead end. */
static void expand(Search *search, int index) {
    HmState *state = hm_game_state(search->game);
    HmHex hex = search->hexes.items[index];
    hm_unit_place(state, search->unit, hex);
    hm_game_forget(search->game);
    if (state->rules->orders[search->start.kind].args[0].type == HM_ARG_HEX) search->start.values[0] = hex;
    if (!hm_legal_next(search->game, &search->start, &search->next, &(HmError){0})) return;
    for (int i = 0; i < search->next.values.count; i++)
        add_hex(search, hm_place_after(state, &search->start, search->next.values.items[i]), index);
}

/* The index of the nearest hex to the goal, from `first` on, that is fewer than `steps` from it; or 0. */
static int find_nearer(const Search *search, int first, HmHex goal, int steps) {
    int found = 0;
    for (int i = first; i < search->hexes.count; i++) {
        int distance = hm_hex_distance(hm_game_state(search->game)->board, search->hexes.items[i], goal);
        if (distance >= steps) continue;
        steps = distance;
        found = i;
    }
    return found;
}

static void write_route(const Search *search, int index, HmInts *route) {
    if (index == 0) return;
    write_route(search, search->parents.items[index], route);
    hm_ints_push(route, search->hexes.items[index]);
}

void hm_find_detour(HmProbe *probe, HmUnit unit, const HmOrder *start, HmHex goal, int steps, HmInts *route) {
    if (probe->view->board->size > HM_MOST_REHEARSED_HEXES) return;
    Search search = {.game = hm_probe_copy_game(probe), .unit = unit};
    search.is_found = calloc(probe->view->board->size, sizeof *search.is_found);
    hm_order_copy(&search.start, start);
    if (search.game && hm_probe_check_memory(probe, search.is_found) &&
        hm_unit_slot(hm_game_state(search.game), unit) >= 0)
        add_hex(&search, hm_unit_hex(probe->view, unit), 0);
    int end = 0;
    for (int index = 0; !end && index < search.hexes.count && index < HM_DETOUR_HEXES; index++) {
        int known = search.hexes.count;
        expand(&search, index);
        end = find_nearer(&search, known, goal, steps);
    }
    write_route(&search, end, route);
    free(search.is_found);
    hm_ints_free(&search.hexes);
    hm_ints_free(&search.parents);
    hm_ints_free(&search.next.values);
    hm_game_free(search.game);
}
