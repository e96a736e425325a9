/* All eight distances from an edge are relaxed together, one in each lane of a vector. A hex is reached at the mean
 * cost of its two cheapest ways in, since the enemy can block one; a hex that the side holds counts as both. */
#include <string.h>

#include "hexmoot/region.h"
#include "learn/patterns.h"

enum { LANES = 2 * HM_CROSSINGS, MOST_SWEEPS = 8, LONE_WAY = 2 * HM_CROSSING_STEP };

static inline int16_t least(int16_t a, int16_t b) { return a < b ? a : b; }
static inline int16_t most(int16_t a, int16_t b) { return a > b ? a : b; }

typedef struct {
    HmCrossingCosts *costs;
    HmCrossingCosts *sure; /* the costs where the side holds the hex, and else none */
    HmCrossingCosts *from_edge;
    HmCrossingCosts entry[HM_RELATIONS], unless_held[HM_RELATIONS];
} Search;

static bool relax(const Search *search, const HmHex *around, HmHex hex, int holder) {
    HmCrossingCosts first, second, cost;
    memcpy(first, search->from_edge[hex], sizeof first);
    memcpy(second, first, sizeof second);
    for (int way = 0; way < HM_DIRECTIONS; way++) {
        const int16_t *costs = search->costs[around[way]], *sure = search->sure[around[way]];
#pragma GCC unroll 1
        for (int i = 0; i < LANES; i++) {
            second[i] = least(least(second[i], sure[i]), most(first[i], costs[i]));
            first[i] = least(first[i], costs[i]);
        }
    }
#pragma GCC unroll 1
    for (int i = 0; i < LANES; i++) {
        int16_t mean = (int16_t)((int16_t)(first[i] + least(second[i], (int16_t)(first[i] + LONE_WAY))) >> 1);
        cost[i] = least((int16_t)(mean + search->entry[holder][i]), HM_NO_CROSSING);
        first[i] = most(cost[i], search->unless_held[holder][i]);
    }
    if (memcmp(search->costs[hex], cost, sizeof cost) == 0) return false;
    memcpy(search->costs[hex], cost, sizeof cost);
    memcpy(search->sure[hex], first, sizeof first);
    return true;
}

static void begin(Search *search, const HmBoard *board) {
    for (int lane = 0; lane < LANES; lane++)
        for (int holder = 0, side = lane / 4; holder < HM_RELATIONS; holder++) {
            search->entry[holder][lane] = holder == side           ? 0
                                          : holder == HM_OF_NOBODY ? HM_CROSSING_STEP
                                                                   : HM_NO_CROSSING;
            search->unless_held[holder][lane] = holder == side ? 0 : HM_NO_CROSSING;
        }
    for (HmHex hex = HM_NO_HEX; hex < board->size; hex++) {
        int edges = hm_board_has(board, hex) ? hm_hex_edges(board, hex) : 0;
        for (int lane = 0; lane < LANES; lane++) search->costs[hex][lane] = search->sure[hex][lane] = HM_NO_CROSSING;
        memcpy(search->from_edge[hex], search->costs[hex], sizeof(HmCrossingCosts));
        for (int lane = 0; edges && lane < LANES; lane++)
            if (edges >> lane % 4 & 1) search->from_edge[hex][lane] = 0;
    }
}

void hm_crossings_find(const HmBoard *board, const uint8_t *holders, HmCrossingCosts *costs, HmCrossingCosts *space,
                       int16_t cheapest[HM_CROSSINGS]) {
    Search search = {.costs = costs, .sure = space + 1, .from_edge = space + board->size + 2};
    begin(&search, board);
    bool changed = true;
    for (int sweep = 0; sweep < MOST_SWEEPS && changed; sweep++) {
        changed = false;
        for (int i = 0; i < board->size; i++) {
            HmHex hex = sweep % 2 ? board->size - 1 - i : i;
            if (hm_board_has(board, hex)) changed |= relax(&search, board->neighbours[hex], hex, holders[hex]);
        }
    }
    for (int crossing = 0; crossing < HM_CROSSINGS; crossing++) {
        int best = HM_NO_CROSSING;
        for (HmHex hex = 0; hex < board->size; hex++) {
            int through = hm_crossing_through(costs[hex], crossing, holders[hex] == HM_OF_NOBODY);
            if (through < best) best = through;
        }
        cheapest[crossing] = (int16_t)best;
    }
}
