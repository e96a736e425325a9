/* Spreading hexes: cut the ground into equal parts, take the middle of each, then nudge those until the areas that are
 * nearest to them are even. Large boards are judged by a sample. All arithmetic is on integers. */
#include "hexmoot/spread.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/random.h"

enum {
    SAMPLE_SPOTS = 4096,
    SAMPLE_SPOTS_PER_SITE = 8,
    NUDGES_PER_SITE = 40,
    MOST_NUDGED_SITES = 32, /* with more, the equal parts have to do */
    WHOLE_SHARE = 60,       /* a hex that is equally near to several sites is shared between them */
};

typedef struct {
    HmHex hex;
    HmAxial at;
    int key;        /* for sorting */
    uint32_t tried; /* a bit for each site that has been nudged here in vain, since any last moved */
} Spot;

typedef struct {
    Spot *spots, *sites;
    int spot_count, site_count;
    HmRandom random;
    const HmBoard *wrapping; /* NULL unless the board wraps */
} Spread;

static inline int distance(const Spread *spread, const Spot *a, const Spot *b) {
    if (spread->wrapping) return hm_hex_distance(spread->wrapping, a->hex, b->hex);
    int q = a->at.q - b->at.q, r = a->at.r - b->at.r;
    return (abs(q) + abs(r) + abs(q + r)) >> 1;
}

/* How far along one of six evenly spaced directions a hex lies, in 26ths of a hex. */
static int along(HmAxial at, int direction) {
    static const int weights[HM_DIRECTIONS][2] = {{26, 13}, {22, 22}, {13, 26}, {0, 22}, {-13, 13}, {-22, 0}};
    return at.q * weights[direction][0] + at.r * weights[direction][1];
}

/* A direction in which the spots stretch far: the furthest, give or take the dice. */
static int long_direction(const Spot *spots, int count, HmRandom *random) {
    int best = 0;
    int64_t best_length = -1;
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        int low = INT32_MAX, high = INT32_MIN;
        for (int i = 0; i < count; i++) {
            int place = along(spots[i].at, direction);
            if (place < low) low = place;
            if (place > high) high = place;
        }
        int64_t length = ((int64_t)high - low) * (100 + hm_random_below(random, 30));
        if (length <= best_length) continue;
        best_length = length;
        best = direction;
    }
    return best;
}

static int compare_spots(const void *left, const void *right) {
    const Spot *a = left, *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->hex - b->hex;
}

static Spot middle_spot(const Spot *spots, int count) {
    int64_t q = 0, r = 0, least = INT64_MAX;
    for (int i = 0; i < count; i++) {
        q += spots[i].at.q;
        r += spots[i].at.r;
    }
    int best = 0;
    for (int i = 0; i < count; i++) {
        int64_t dq = (int64_t)spots[i].at.q * count - q, dr = (int64_t)spots[i].at.r * count - r;
        int64_t away = llabs(dq) + llabs(dr) + llabs(dq + dr);
        if (away >= least) continue;
        least = away;
        best = i;
    }
    return spots[best];
}

/* Adds a site in the middle of each of `parts` equal parts of the spots. */
static void divide(Spread *spread, Spot *spots, int count, int parts) {
    if (parts <= 1) {
        spread->sites[spread->site_count++] = middle_spot(spots, count);
        return;
    }
    int direction = long_direction(spots, count, &spread->random);
    for (int i = 0; i < count; i++) spots[i].key = along(spots[i].at, direction);
    qsort(spots, (size_t)count, sizeof *spots, compare_spots);
    int first_parts = (parts + hm_random_below(&spread->random, 2)) / 2;
    int first_count = (int)((int64_t)count * first_parts / parts);
    divide(spread, spots, first_count, first_parts);
    divide(spread, spots + first_count, count - first_count, parts - first_parts);
}

static int smallest_gap(const Spread *spread) {
    int smallest = INT32_MAX;
    for (int a = 0; a < spread->site_count; a++)
        for (int b = 0; b < a; b++) {
            int gap = distance(spread, &spread->sites[a], &spread->sites[b]);
            if (gap < smallest) smallest = gap;
        }
    return smallest;
}

/* The sites that are nearest to a spot. */
typedef struct {
    int away;
    uint32_t sites;
} Claim;

typedef struct {
    Claim *claims; /* for each spot */
    int areas[MOST_NUDGED_SITES];
} Division;

static inline Claim claim_on(const Spread *spread, const Spot *spot) {
    Claim claim = {INT32_MAX, 0};
    for (int site = 0; site < spread->site_count; site++) {
        int away = distance(spread, spot, &spread->sites[site]);
        claim.sites = (away < claim.away ? 0 : claim.sites) | (uint32_t)(away <= claim.away) << site;
        claim.away = away < claim.away ? away : claim.away;
    }
    return claim;
}

/* Adds a spot to those sites' areas; or, with a `sign` of -1, takes it from them. */
static void share_out(Division *division, uint32_t sites, int sign) {
    int share = sign * (sites & (sites - 1) ? WHOLE_SHARE / __builtin_popcount(sites) : WHOLE_SHARE);
    for (; sites; sites &= sites - 1) division->areas[__builtin_ctz(sites)] += share;
}

/* Makes `after` from `before`, once a site has moved. Only a spot that it has left needs the other sites' distances. */
static void redivide(const Spread *spread, int moved, const Division *before, Division *after) {
    memcpy(after->areas, before->areas, sizeof after->areas);
    Claim *claims = memcpy(after->claims, before->claims, (size_t)spread->spot_count * sizeof *claims);
    const Spot site = spread->sites[moved];
    uint32_t bit = (uint32_t)1 << moved;
    for (int i = 0, count = spread->spot_count; i < count; i++) {
        int away = distance(spread, &spread->spots[i], &site);
        Claim was = claims[i];
        if (away < was.away)
            claims[i] = (Claim){away, bit};
        else if (away == was.away)
            claims[i].sites |= bit;
        else if (was.sites & bit)
            claims[i] = claim_on(spread, &spread->spots[i]);
        else
            continue;
        if (claims[i].sites == was.sites) continue;
        share_out(after, was.sites, -1);
        share_out(after, claims[i].sites, 1);
    }
}

/* The sum of the squares of the areas' differences from their mean. */
static int64_t unevenness(const Spread *spread, const Division *division) {
    int64_t mean = (int64_t)spread->spot_count * WHOLE_SHARE / spread->site_count, sum = 0;
    for (int site = 0; site < spread->site_count; site++)
        sum += (division->areas[site] - mean) * (division->areas[site] - mean);
    return sum;
}

/* The nearest to `site` of a few random spots: mostly a short way off, at any scale. -1 if each was the site itself. */
static int spot_near(Spread *spread, Spot site) {
    HmRandom random = spread->random;
    int best = -1, least = INT32_MAX;
    for (int tries = 2 * spread->site_count << hm_random_below(&random, 6); tries > 0; tries--) {
        int spot = hm_random_below(&random, spread->spot_count), away = distance(spread, &spread->spots[spot], &site);
        if (away == 0 || away >= least) continue;
        least = away;
        best = spot;
    }
    spread->random = random;
    return best;
}

/* Moves one site at a time, keeping each move that evens the areas or widens a gap that is too small. */
static bool nudge(Spread *spread, int ground) {
    int gap = smallest_gap(spread), wanted_gap = gap;
    while (4 * (int64_t)(wanted_gap + 1) * (wanted_gap + 1) * spread->site_count <= 3 * (int64_t)ground) wanted_gap++;

    Claim *claims = calloc(2 * (size_t)spread->spot_count, sizeof *claims);
    if (!claims) return false;
    Division divisions[] = {{.claims = claims}, {.claims = claims + spread->spot_count}};
    Division *kept = &divisions[0], *tried = &divisions[1];
    for (int i = 0; i < spread->spot_count; i++) {
        claims[i] = claim_on(spread, &spread->spots[i]);
        share_out(kept, claims[i].sites, 1);
    }
    int64_t uneven = unevenness(spread, kept);
    for (int i = 0; i < NUDGES_PER_SITE * spread->site_count && (uneven > 0 || gap < wanted_gap); i++) {
        int moved = i % spread->site_count;
        Spot *site = &spread->sites[moved], was = *site;
        int spot = spot_near(spread, was);
        if (spot < 0 || (spread->spots[spot].tried >> moved & 1)) continue;
        spread->spots[spot].tried |= (uint32_t)1 << moved;
        *site = spread->spots[spot];
        int new_gap = smallest_gap(spread);
        if (new_gap > wanted_gap) new_gap = wanted_gap;
        if (new_gap >= gap) redivide(spread, moved, kept, tried);
        int64_t new_uneven = new_gap < gap ? INT64_MAX : unevenness(spread, tried);
        if (new_uneven < uneven || (new_gap > gap && i < NUDGES_PER_SITE * spread->site_count / 4)) {
            gap = new_gap;
            uneven = new_uneven;
            Division *spare = kept;
            kept = tried;
            tried = spare;
            for (int each = 0; each < spread->spot_count; each++) spread->spots[each].tried = 0;
        } else {
            *site = was;
        }
    }
    free(claims);
    return true;
}

/* One spot from each of `spot_count` equal runs of the ground. */
static void sample_ground(Spread *spread, const HmBoard *board, const HmInts *ground) {
    for (int i = 0; i < spread->spot_count; i++) {
        int first = (int)((int64_t)ground->count * i / spread->spot_count);
        int next = (int)((int64_t)ground->count * (i + 1) / spread->spot_count);
        HmHex hex = ground->items[first + hm_random_below(&spread->random, next - first)];
        spread->spots[i] = (Spot){.hex = hex, .at = hm_hex_axial(board, hex)};
    }
}

static void append_shuffled(Spread *spread, HmInts *hexes) {
    for (int left = spread->site_count; left > 0; left--) {
        Spot *site = &spread->sites[hm_random_below(&spread->random, left)];
        hm_ints_push(hexes, site->hex);
        *site = spread->sites[left - 1];
    }
}

static bool spread_over(HmState *state, int count, const HmInts *ground, HmInts *hexes, HmError *error) {
    if (ground->failed) return hm_out_of_memory(error);
    if (count < 0 || count > ground->count)
        return hm_refuse(error, "cannot spread %d hexes: there is room for 0 to %d", count, ground->count);
    if (count == 0) return true;

    int sample = count * SAMPLE_SPOTS_PER_SITE > SAMPLE_SPOTS ? count * SAMPLE_SPOTS_PER_SITE : SAMPLE_SPOTS;
    Spread spread = {.spot_count = sample < ground->count ? sample : ground->count};
    spread.random.state = (uint64_t)hm_dice_below(state, INT32_MAX);
    spread.spots = calloc((size_t)spread.spot_count + (size_t)count, sizeof(Spot));
    if (!spread.spots) return hm_out_of_memory(error);
    spread.sites = spread.spots + spread.spot_count;
    spread.wrapping = state->board->wrap == HM_WRAP_NONE ? NULL : state->board;

    sample_ground(&spread, state->board, ground);
    divide(&spread, spread.spots, spread.spot_count, count);
    bool ok = count == 1 || count > MOST_NUDGED_SITES || nudge(&spread, ground->count);
    append_shuffled(&spread, hexes);
    free(spread.spots);
    return (ok && !hexes->failed) || hm_out_of_memory(error);
}

bool hm_spread(HmState *state, int count, const HmInts *among, HmInts *hexes, HmError *error) {
    HmInts ground = {0};
    if (among) {
        hm_ints_append(&ground, among->items, among->count);
        hm_ints_sort_unique(&ground);
    } else {
        for (HmHex hex = 0; hex < state->board->size; hex++)
            if (hm_board_has(state->board, hex)) hm_ints_push(&ground, hex);
    }
    bool ok = spread_over(state, count, &ground, hexes, error);
    hm_ints_free(&ground);
    return ok;
}
