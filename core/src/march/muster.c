/* Turns marches into marchers. On a large board they are lined up by the stretch that they start in, so that a tick
 * sweeps the board rather than jumping about in it. */
#include <string.h>

#include "march/resolver.h"

enum { STRETCH_BITS = 10, MARCHES_AHEAD = 64, WRITE_AHEAD = 128 /* bytes */ };

/* In `stamps`, before the first tick. */
enum { ORIGIN = 1 };

static inline uint32_t larger(uint32_t a, HmHex b) { return a > (uint32_t)b ? a : (uint32_t)b; }

/* The highest hex of a march, where any below 0 is higher than all. Most paths are short, and the end of a loop would
 * be mispredicted in each: four reads, some of them the same, cover any length from 1 to 4. */
static inline uint32_t highest_hex(const HmMarch *march) {
    uint32_t highest = (uint32_t)march->from;
    if (march->length <= 0) return highest;
    const HmHex *path = march->path;
    size_t length = (size_t)march->length;
    for (; length > 4; length -= 4, path += 4)
        highest = larger(larger(larger(larger(highest, path[0]), path[1]), path[2]), path[3]);
    return larger(larger(larger(larger(highest, path[0]), path[(length - 1) / 2]), path[length / 2]), path[length - 1]);
}

static bool check_each_hex(const HmBoard *board, const HmMarch *marches, int count, HmError *error) {
    for (const HmMarch *march = marches; march < marches + count; march++) {
        if (!hm_board_has(board, march->from))
            return hm_refuse(error, "a march starts from %d, which is not a hex of the board", march->from);
        for (int step = 0; step < march->length; step++)
            if (!hm_board_has(board, march->path[step]))
                return hm_refuse(error, "step %d of the march from %s is not a hex of the board", step + 1,
                                 hm_hex_name(board, march->from).text);
    }
    return true;
}

/* Checks that the marches stay on the board, and finds the longest. */
static bool check_marches(HmResolver *resolver, const HmMarch *marches, int count, HmError *error) {
    const HmBoard *board = resolver->state->board;
    uint32_t highest = 0;
    int64_t steps = 0;
    int longest = 0;
    for (const HmMarch *march = marches; march < marches + count; march++) {
        highest = larger(highest, (HmHex)highest_hex(march));
        steps += (uint32_t)march->length;
        longest = hm_larger(longest, march->length);
    }
    if (steps >= INT32_MAX - ORIGIN) return hm_out_of_memory(error); /* each takes a stamp */
    resolver->longest = longest;
    return (highest < (uint32_t)board->size && !board->holes) || check_each_hex(board, marches, count, error);
}

/* Where a stretch's next march and path go. */
typedef struct {
    int32_t march, step;
} Line;

/* Finds where the line of each stretch starts. One more line, after the last, has the totals. */
static void place_lines(Line *lines, int stretches, int bits, const HmMarch *marches, int count) {
    for (const HmMarch *march = marches; march < marches + count; march++) {
        Line *next = &lines[(march->from >> bits) + 1];
        next->march++;
        next->step += march->length;
    }
    for (int i = 1; i <= stretches; i++)
        lines[i] = (Line){lines[i - 1].march + lines[i].march, lines[i - 1].step + lines[i].step};
}

/* In fours, like `highest_hex`. */
static inline void copy_path(HmHex *to, const HmHex *path, size_t length) {
    if (length == 0) return;
    for (; length > 4; length -= 4, to += 4, path += 4) memcpy(to, path, 4 * sizeof *to);
    to[0] = path[0];
    to[(length - 1) / 2] = path[(length - 1) / 2];
    to[length / 2] = path[length / 2];
    to[length - 1] = path[length - 1];
}

/* Copies the marches, with their paths, in the order of their stretches. NULL if memory runs out. */
static const HmMarch *line_up(const HmState *state, int bits, const HmMarch *marches, int count) {
    HmArena *scratch = &state->rules->scratch;
    int stretches = (state->board->size >> bits) + 1;
    Line *lines = hm_arena_take_zeroed(scratch, (size_t)stretches + 1, sizeof *lines);
    if (!lines) return NULL;
    place_lines(lines, stretches, bits, marches, count);
    HmMarch *copies = hm_arena_take(scratch, (size_t)count, sizeof *copies);
    HmHex *steps = hm_arena_take(scratch, (size_t)lines[stretches].step, sizeof *steps);
    if (!copies || !steps) return NULL;

    for (const HmMarch *march = marches; march < marches + count; march++) {
        Line *line = &lines[march->from >> bits];
        HmMarch *copy = &copies[line->march++];
        HmHex *path = steps + line->step;
        line->step += march->length;
        __builtin_prefetch((char *)copy + WRITE_AHEAD);
        __builtin_prefetch((char *)path + WRITE_AHEAD);
        *copy = *march;
        copy->path = path;
        copy_path(path, march->path, (size_t)march->length);
    }
    return copies;
}

static bool take_memory(HmResolver *resolver, size_t count) {
    HmArena *scratch = &resolver->state->rules->scratch;
    HmMarchers *marchers = &resolver->marchers;
    marchers->who = hm_arena_take(scratch, count, sizeof(HmMarcher));
    marchers->strength = hm_arena_take(scratch, count, sizeof(int32_t));
    marchers->hex = hm_arena_take(scratch, count, sizeof(HmHex));
    marchers->earlier = hm_arena_take(scratch, count, sizeof(int32_t));
    resolver->arrivals = hm_arena_take(scratch, count, sizeof(int32_t));
    resolver->stamps = hm_arena_take_zeroed(scratch, (size_t)resolver->state->board->size, sizeof(int32_t));
    resolver->verdicts = hm_arena_take(scratch, count, sizeof(HmVerdict));
    return marchers->who && marchers->strength && marchers->hex && marchers->earlier && resolver->arrivals &&
           resolver->stamps && resolver->verdicts;
}

/* Makes a marcher, with the strength of its hex, of each march that happens. */
static bool call_roll(HmResolver *resolver, const HmMarch *marches, int count, HmError *error) {
    const HmResolver r = *resolver;
    const HmMarch *far = marches + (hm_march_is_large(&r) ? hm_larger(count - MARCHES_AHEAD, 0) : 0);
    size_t kept = 0;
    for (const HmMarch *march = marches; march < marches + count; march++) {
        if (march < far) {
            __builtin_prefetch(r.owner + march[MARCHES_AHEAD].from);
            __builtin_prefetch(r.strength + march[MARCHES_AHEAD].from);
            __builtin_prefetch(r.stamps + march[MARCHES_AHEAD].from);
        }
        HmHex from = march->from;
        int32_t strength = r.strength[from];
        if (march->seat == HM_NOBODY || march->seat != r.owner[from] || strength <= 0 || march->length <= 0) continue;
        if (r.stamps[from] == ORIGIN)
            return hm_refuse(error, "two marches start from %s", hm_hex_name(r.state->board, from).text);
        r.marchers.who[kept] = (HmMarcher){march->path, march->length, march->seat};
        r.marchers.strength[kept] = strength;
        r.marchers.hex[kept++] = from;
        r.stamps[from] = ORIGIN;
    }
    resolver->marchers.count = (int)kept;
    resolver->first_stamp = ORIGIN + 1;
    return true;
}

bool hm_march_muster(HmResolver *resolver, const HmMarch *marches, int count, HmError *error) {
    if (!check_marches(resolver, marches, count, error)) return false;
    /* For a log each hex is a stretch, so that events do not give away the order in which marches were plotted. A hook
     * might change the marches where they lie. */
    const HmState *state = resolver->state;
    if (state->log || resolver->policy->battle || hm_march_is_large(resolver))
        marches = line_up(state, state->log ? 0 : STRETCH_BITS, marches, count);
    if (!marches || !take_memory(resolver, (size_t)count)) return hm_out_of_memory(error);
    return call_roll(resolver, marches, count, error);
}
