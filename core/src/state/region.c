/* Connected regions, and the edges that they touch.
 *
 * The edge cache holds the answer for every hex of one particular `owner` column, of which it keeps a copy. Each query
 * compares the two, so nothing has to tell it of writes, undo or copies: it is never stale, only slower. */
#include "hexmoot/region.h"

#include <stdlib.h>
#include <string.h>

#include "base/branchless.h"
#include "private/wrap.h"

int hm_hex_edges(const HmBoard *board, HmHex hex) {
    int row = hex / board->cols, col = hex % board->cols;
    int ends = (row == 0 ? HM_EDGE_TOP : 0) | (row == board->rows - 1 ? HM_EDGE_BOTTOM : 0);
    int sides = (col == 0 ? HM_EDGE_LEFT : 0) | (col == board->cols - 1 ? HM_EDGE_RIGHT : 0);
    return (hm_wraps_down(board) ? 0 : ends) | (hm_wraps_across(board) ? 0 : sides);
}

static int compare_hexes(const void *a, const void *b) { return *(const HmHex *)a - *(const HmHex *)b; }

bool hm_region(const HmState *state, int field, HmHex hex, HmInts *hexes, HmError *error) {
    const HmBoard *board = state->board;
    const int32_t *values = hm_values(state, field);
    HmArena *scratch = &state->rules->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    bool *found = hm_arena_take_zeroed(scratch, (size_t)board->size, sizeof *found);
    if (!found) return hm_out_of_memory(error);

    int first = hexes->count;
    found[hex] = true;
    hm_ints_push(hexes, hex);
    for (int i = first; i < hexes->count; i++)
        for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
            HmHex next = board->neighbours[hexes->items[i]][direction];
            if (next == HM_NO_HEX || found[next] || values[next] != values[hex]) continue;
            found[next] = true;
            hm_ints_push(hexes, next);
        }
    hm_arena_release(scratch, mark);
    if (hexes->failed) return hm_out_of_memory(error);
    qsort(hexes->items + first, (size_t)(hexes->count - first), sizeof(HmHex), compare_hexes);
    return true;
}

bool hm_steps_from(const HmBoard *board, HmInts *sources, int32_t *steps, HmError *error) {
    if (!hm_ints_reserve(sources, board->size)) return hm_out_of_memory(error);
    HmHex *queue = sources->items;
    int count = 0;
    for (HmHex hex = 0; hex < board->size; hex++) steps[hex] = -1;
    for (int i = 0; i < sources->count; i++) {
        if (steps[queue[i]] < 0) queue[count++] = queue[i];
        steps[queue[i]] = 0;
    }
    for (int done = 0; done < count; done++)
        for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
            HmHex next = board->neighbours[queue[done]][direction];
            if (next == HM_NO_HEX || steps[next] >= 0) continue;
            steps[next] = steps[queue[done]] + 1;
            queue[count++] = next;
        }
    sources->count = count;
    return true;
}

/* A forest with a tree for each region. `owners` can be indexed by HM_NO_HEX, which is nobody's, so that neighbours
 * need no test. */
struct HmEdgeCache {
    HmBoard *board;
    int32_t *owners;
    HmHex *parents;   /* a root is its own */
    uint8_t *touched; /* at a root: by its region */
    uint8_t *lies_on;
};

/* Makes every hex nobody's, and a region of its own. */
static void clear(HmEdgeCache *cache) {
    int size = cache->board->size;
    memset(cache->owners, 0, (size_t)size * sizeof *cache->owners);
    memcpy(cache->touched, cache->lies_on, (size_t)size);
    for (HmHex hex = 0; hex < size; hex++) cache->parents[hex] = hex;
}

static HmEdgeCache *new_cache(HmBoard *board) {
    size_t length = (size_t)board->size + 1;
    HmEdgeCache *cache = calloc(1, sizeof *cache + length * 2 * (sizeof(int32_t) + sizeof(uint8_t)));
    if (!cache) return NULL;
    cache->board = hm_board_retain(board);
    cache->owners = (int32_t *)(cache + 1) + 1;
    cache->parents = cache->owners + board->size;
    cache->touched = (uint8_t *)(cache->parents + length);
    cache->lies_on = cache->touched + board->size;
    for (HmHex hex = 0; hex < board->size; hex++) cache->lies_on[hex] = (uint8_t)hm_hex_edges(board, hex);
    clear(cache);
    return cache;
}

void hm_edge_cache_free(HmEdgeCache *cache) {
    if (cache) hm_board_release(cache->board);
    free(cache);
}

/* Nearly every hex is within two steps of its root, and those take no branch, which would be mispredicted. */
static inline HmHex root_of(HmHex *parents, ptrdiff_t hex) {
    HmHex root = parents[parents[hex]];
    if (__builtin_expect(parents[root] == root, true)) return root;
    for (root = (HmHex)hex; parents[root] != root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
}

/* Gives a hex that was nobody's to a seat, and returns the edges that its region touches. Two neighbours that are side
 * by side are in one region already, so one of each pair stands for both, and the hex itself for a pair that has none.
 * The lowest root stays one: it is likely to be the largest region's. */
static int take(const HmEdgeCache *cache, HmHex hex, int32_t seat) {
    enum { PAIRS = HM_DIRECTIONS / 2 };
    const HmHex *neighbours = cache->board->neighbours[hex];
    HmHex *parents = cache->parents;
    ptrdiff_t joined[PAIRS], roots[PAIRS], lowest = PTRDIFF_MAX;
    int edges = cache->touched[hex];
#pragma GCC unroll 3
    for (ptrdiff_t pair = 0; pair < PAIRS; pair++) {
        ptrdiff_t left = neighbours[2 * pair], right = neighbours[2 * pair + 1];
        joined[pair] =
            hm_choose(cache->owners[right] == seat, right, hm_choose(cache->owners[left] == seat, left, hex));
        roots[pair] = root_of(parents, joined[pair]);
        edges |= cache->touched[roots[pair]];
        lowest = roots[pair] < lowest ? roots[pair] : lowest;
    }
#pragma GCC unroll 3
    for (int pair = 0; pair < PAIRS; pair++) parents[joined[pair]] = parents[roots[pair]] = (HmHex)lowest;
    parents[hex] = (HmHex)lowest;
    cache->owners[hex] = seat;
    return cache->touched[lowest] = (uint8_t)edges;
}

/* Regions only grow, so if any hex has been lost the cache starts afresh. */
__attribute__((noinline)) static void catch_up(HmEdgeCache *cache, const int32_t *owners) {
    int size = cache->board->size;
    bool lost = false;
    for (HmHex hex = 0; hex < size && !lost; hex++)
        lost = cache->owners[hex] != HM_NOBODY && cache->owners[hex] != owners[hex];
    if (lost) clear(cache);
    for (HmHex hex = 0; hex < size; hex++) {
        if (cache->owners[hex] == owners[hex]) continue;
        if (hm_board_has(cache->board, hex))
            take(cache, hex, owners[hex]);
        else
            cache->owners[hex] = owners[hex];
    }
}

int hm_region_edges(HmState *state, HmHex hex) {
    HmEdgeCache *cache = state->edge_cache;
    if (!cache || cache->board != state->board) {
        hm_edge_cache_free(cache);
        cache = state->edge_cache = new_cache(state->board);
        if (!cache) return -1;
    }
    const int32_t *owners = hm_values(state, state->rules->cell_owner);
    bool is_new = cache->owners[hex] == HM_NOBODY && owners[hex] != HM_NOBODY;
    int edges = is_new ? take(cache, hex, owners[hex]) : 0;
    if (memcmp(cache->owners, owners, (size_t)state->board->size * sizeof *owners) != 0)
        catch_up(cache, owners);
    else if (is_new)
        return edges;
    return owners[hex] == HM_NOBODY ? 0 : cache->touched[root_of(cache->parents, hex)];
}
