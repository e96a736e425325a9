#include "learn/scan.h"

#include <stdlib.h>
#include <string.h>

#include "learn/kernels.h"
#include "private/stacks.h"
#include "private/wrap.h"

void hm_scan_free(HmScan *scan) {
    hm_arena_free(&scan->memory);
    hm_arena_free(&scan->scratch);
    scan->room = 0;
}

/* Zeroed, with a row before the first. */
static void *take_table(HmScan *scan, int rows, size_t row_size) {
    char *table = hm_arena_take_zeroed(&scan->memory, (size_t)rows + 1, row_size);
    return table ? table + row_size : NULL;
}

static bool make_room(HmScan *scan, int size) {
    size_t width = (size_t)scan->model->planes.width;
    if (size <= scan->room) return true;
    hm_scan_free(scan);
    scan->amounts = take_table(scan, size, width * sizeof *scan->amounts);
    scan->steps = take_table(scan, size, width);
    scan->holders = take_table(scan, size, 1);
    scan->crossings = take_table(scan, size, sizeof *scan->crossings);
    scan->space = take_table(scan, 2 * size + 2, sizeof *scan->space);
    scan->context = take_table(scan, scan->model->context_width, sizeof *scan->context);
    if (!scan->amounts || !scan->steps || !scan->holders || !scan->crossings || !scan->space || !scan->context)
        return false;
    memset(scan->steps - width, HM_FAR, width);
    scan->holders[HM_NO_HEX] = HM_OFF_BOARD;
    scan->room = size;
    return true;
}

/* A sweep each way along the board's straight lines gives every distance, unless it has to go round a hole. */
static void sweep(HmScan *scan) {
    const HmBoard *board = scan->state->board;
    const int32_t(*neighbours)[HM_DIRECTIONS] = (const int32_t(*)[HM_DIRECTIONS])board->neighbours;
    int width = scan->model->planes.width, cols = board->cols, last = board->size - 1;
    if (hm_board_is_pointy(board)) {
        hm_kernel_relax(scan->steps, neighbours, 0, 1, board->size, width);
        hm_kernel_relax(scan->steps, neighbours, last, -1, board->size, width);
        return;
    }
    for (int col = 0; col < cols; col++) hm_kernel_relax(scan->steps, neighbours, col, cols, board->rows, width);
    for (int col = 0; col < cols; col++)
        hm_kernel_relax(scan->steps, neighbours, last - col, -cols, board->rows, width);
}

/* A second sweep carries distances over the edges that wrap. */
static void measure_steps(HmScan *scan) {
    hm_kernel_mark(scan->steps, scan->amounts, scan->state->board->size * scan->model->planes.width);
    sweep(scan);
    if (scan->state->board->wrap) sweep(scan);
}

static void find_holders(HmScan *scan) {
    const HmState *state = scan->state;
    const int32_t *owners = hm_values(state, state->rules->cell_owner);
    for (HmHex hex = 0; hex < state->board->size; hex++) scan->holders[hex] = scan->relations.of[owners[hex]];
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmHex hex = hm_unit_in_slot(state, slot) ? hm_get(state, state->rules->unit_at, slot) : HM_NO_HEX;
        if (hex != HM_NO_HEX && !hm_is_covered(state, slot))
            scan->holders[hex] = scan->relations.of[hm_get(state, state->rules->unit_owner, slot)];
    }
}

static int first_crossing(const HmScan *scan) { return scan->relations.seat == 1 ? 0 : HM_CROSSINGS; }

static void fill_context(HmScan *scan, const int64_t *standings) {
    const HmModel *model = scan->model;
    int width = model->planes.width, sides[HM_RELATIONS] = {0};
    int16_t *crossings = scan->context + HM_CONTEXT_BLOCKS * width;
    memset(scan->context, 0, (size_t)model->context_width * sizeof *scan->context);
    for (int seat = 1; seat <= scan->state->seats; seat++)
        sides[scan->relations.of[seat]] += !hm_is_out(scan->state, seat);
    for (int plane = 0; plane < model->planes.count; plane++) {
        int twin = model->planes.twin[plane];
        scan->context[HM_TOTALS * width + plane] = (int16_t)(hm_number_input(scan->totals[plane]) / 2);
        if (twin != HM_NO_PLANE)
            scan->context[HM_LEADS * width + plane] =
                (int16_t)(2 * hm_lead_input((int64_t)scan->totals[plane] * sides[HM_OF_ENEMY],
                                            (int64_t)scan->totals[twin] * sides[HM_OF_OWN]));
    }
    for (int i = 0; i < HM_CROSSINGS && model->has_crossings; i++)
        crossings[first_crossing(scan) + i] = (int16_t)(2 * (hm_size_input(50) - hm_size_input(scan->cheapest[i])));
    hm_globals_read(&model->globals, scan->state, &scan->relations, standings, crossings + HM_CHUNK);
}

bool hm_scan(HmScan *scan, const HmState *state, int seat, const int64_t *standings) {
    const HmModel *model = scan->model;
    if (!make_room(scan, state->board->size)) return false;
    hm_arena_release(&scan->scratch, (HmArenaMark){0});
    scan->state = state;
    scan->relations = hm_relations(state, seat);
    memset(scan->amounts, 0, (size_t)state->board->size * (size_t)model->planes.width * sizeof *scan->amounts);
    memset(scan->totals, 0, sizeof scan->totals);
    hm_planes_fill(&model->planes, state, &scan->relations, scan->amounts, scan->totals);
    measure_steps(scan);
    find_holders(scan);
    if (model->has_crossings)
        hm_crossings_find(state->board, scan->holders, scan->crossings, scan->space, scan->cheapest);
    fill_context(scan, standings);
    return true;
}

bool hm_candidates_open(HmScan *scan, int net, int most, HmCandidates *candidates) {
    size_t context = (size_t)scan->model->context_width, width = (size_t)scan->model->candidate_width;
    int16_t *inputs = hm_arena_take(&scan->scratch, context + (size_t)most * width, sizeof *inputs);
    *candidates = (HmCandidates){net, inputs, hm_arena_take(&scan->scratch, (size_t)most, sizeof(HmCandidate)), 0};
    if (!inputs || !candidates->items) return false;
    memcpy(inputs, scan->context, context * sizeof *inputs);
    for (int i = 0; i < most; i++) candidates->items[i].inputs = inputs + context + (size_t)i * width;
    return true;
}

HmCandidate *hm_candidates_add(HmCandidates *candidates, int tag, int32_t value) {
    HmCandidate *candidate = &candidates->items[candidates->count++];
    *candidate = (HmCandidate){.inputs = candidate->inputs, .tag = tag, .value = value};
    return candidate;
}

void hm_scan_amounts(const HmScan *scan, HmSpot spot, int16_t *amounts) {
    const HmPlanes *planes = &scan->model->planes;
    const HmState *state = scan->state;
    memcpy(amounts, scan->amounts + spot.hex * planes->width, (size_t)planes->width * sizeof *amounts);
    if (spot.unit == HM_NO_UNIT) return;
    if (spot.hex == HM_NO_HEX) {
        hm_planes_add_unit(planes, state, &scan->relations, spot.unit, amounts);
        return;
    }
    for (HmUnit unit = hm_first_unit_at(state, spot.hex); unit; unit = hm_next_unit(state, unit)) {
        if (unit == spot.unit) continue;
        int16_t other[HM_MOST_PLANES] = {0};
        hm_planes_add_unit(planes, state, &scan->relations, unit, other);
        for (int i = 0; i < planes->width; i++)
            amounts[i] = (int16_t)(amounts[i] > other[i] ? amounts[i] - other[i] : 0);
    }
}

static void sum_rings(const HmScan *scan, HmHex hex, int16_t *adjacent, int16_t *around) {
    const HmBoard *board = scan->state->board;
    const HmHex *first = board->neighbours[hex];
    int width = scan->model->planes.width;
    HmHex straight[HM_DIRECTIONS], bent[HM_DIRECTIONS];
    int16_t more[HM_MOST_PLANES];
    for (int way = 0; way < HM_DIRECTIONS; way++) {
        straight[way] = first[way] == HM_NO_HEX ? HM_NO_HEX : board->neighbours[first[way]][way];
        bent[way] = first[way] == HM_NO_HEX ? HM_NO_HEX : board->neighbours[first[way]][(way + 1) % HM_DIRECTIONS];
    }
    hm_kernel_sum_six(adjacent, scan->amounts, first, width);
    hm_kernel_sum_six(around, scan->amounts, straight, width);
    hm_kernel_sum_six(more, scan->amounts, bent, width);
    for (int i = 0; i < (width & -HM_CHUNK); i++) around[i] = (int16_t)(around[i] + more[i]);
}

void hm_scan_origin(const HmScan *scan, HmSpot origin, int16_t *context) {
    int width = scan->model->planes.width;
    int16_t here[HM_MOST_PLANES], adjacent[HM_MOST_PLANES], around[HM_MOST_PLANES];
    hm_scan_amounts(scan, origin, here);
    hm_kernel_sizes(context + HM_AT_ORIGIN * width, here, width);
    if (origin.hex == HM_NO_HEX) return;
    sum_rings(scan, origin.hex, adjacent, around);
    for (int i = 0; i < width; i++) around[i] = (int16_t)(around[i] + adjacent[i]);
    hm_kernel_sizes(context + HM_AROUND_ORIGIN * width, around, width);
}

/* Where both sides have some of a thing: the lead in it, and in its twin's place who has more. */
static void balance(const HmPlanes *planes, const int32_t *amounts, int16_t *inputs) {
    for (int plane = 0; plane < planes->count; plane++) {
        int twin = planes->twin[plane];
        if (twin == HM_NO_PLANE || !amounts[twin] || !amounts[plane]) continue;
        inputs[plane] = (int16_t)(HM_INPUT_ONE * (amounts[plane] - amounts[twin]) / (amounts[plane] + amounts[twin]));
        inputs[twin] =
            (int16_t)(HM_INPUT_ONE / 2 * ((amounts[plane] > amounts[twin]) - (amounts[plane] < amounts[twin])));
    }
}

static void describe_position(const HmScan *scan, HmHex hex, int16_t *extras) {
    const HmBoard *board = scan->state->board;
    int across = hm_wraps_across(board) ? 0 : HM_INPUT_ONE * (2 * (hex % board->cols) + 1 - board->cols) / board->cols;
    int down = hm_wraps_down(board) ? 0 : HM_INPUT_ONE * (2 * (hex / board->cols) + 1 - board->rows) / board->rows;
    int16_t *bearings = extras + HM_EXTRA_BEARINGS + 2 * ((scan->relations.seat - 1) % HM_SEATS_WITH_BEARINGS);
    bearings[0] = (int16_t)across;
    bearings[1] = (int16_t)down;
    extras[HM_EXTRA_CENTRE] = (int16_t)(HM_INPUT_ONE / 2 - (across * across + down * down) / (2 * HM_INPUT_ONE));
    for (int i = 0; i < HM_CROSSINGS && scan->model->has_crossings; i++) {
        int detour =
            hm_crossing_through(scan->crossings[hex], i, scan->holders[hex] == HM_OF_NOBODY) - scan->cheapest[i];
        extras[HM_EXTRA_CROSSINGS + first_crossing(scan) + i] = hm_nearness_input((int16_t)(detour < 28 ? detour : 28));
    }
}

void hm_scan_describe(const HmScan *scan, HmSpot spot, HmHex before, const int32_t *named, HmCandidate *candidate) {
    const HmModel *model = scan->model;
    int width = model->planes.width;
    int16_t *inputs = candidate->inputs, rings[3 * HM_MOST_PLANES];
    int32_t balanced[HM_MOST_PLANES] = {0};
    memset(inputs, 0, (size_t)model->candidate_width * sizeof *inputs);
    hm_scan_amounts(scan, spot, rings);
    if (spot.hex != HM_NO_HEX) sum_rings(scan, spot.hex, rings + HM_ADJACENT * width, rings + HM_AROUND * width);
    hm_kernel_sizes(inputs, rings, spot.hex == HM_NO_HEX ? width : HM_NEAR * width);
    if (spot.hex == HM_NO_HEX) return;

    const uint8_t *steps = scan->steps + spot.hex * width;
    hm_kernel_nearness(inputs + HM_NEAR * width, steps, width);
    if (before != HM_NO_HEX)
        hm_kernel_approach(inputs + HM_TOWARDS * width, scan->steps + before * width, steps, width);
    for (int i = 0; i < (width & -HM_CHUNK) && named; i++) balanced[i] = rings[i] + named[i];
    for (int i = 0; i < (width & -HM_CHUNK) && !named; i++)
        balanced[i] = rings[i] + rings[width + i] + rings[2 * width + i];
    balance(&model->planes, balanced, inputs + HM_BALANCE * width);
    describe_position(scan, spot.hex, hm_extras_of(model, candidate));
    candidate->has_patterns = model->patterns.count > 0;
    if (candidate->has_patterns)
        hm_patterns_at(&model->patterns, scan->state->board, scan->holders, spot.hex, candidate->patterns);
}
