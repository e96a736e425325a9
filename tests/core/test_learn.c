/* The inputs and the arithmetic of learnt play, against plain versions of each. */
#include <math.h>
#include <stdlib.h>

#include "core/toy.h"
#include "learn/value.h"
#include "learn/weights.h"
#include "train/gradient.h"

/* With every plane in use that there is room for. */
static HmModel *model_of(const HmRules *rules) {
    static HmModel *model;
    hm_model_free(model);
    model = hm_model_new(rules);
    for (int plane = 0; plane < model->planes.possible_count; plane++) hm_planes_use(&model->planes, rules, plane);
    ck_assert(hm_model_lay_out(model, rules));
    return model;
}

static void *take(int count, size_t size) {
    static HmArena memory;
    return hm_arena_take_zeroed(&memory, (size_t)count, size);
}

static int16_t *random_weights(const HmModel *model, HmRandom *random, int bound) {
    int16_t *weights = take(model->weight_count, sizeof *weights);
    for (int i = 0; i < model->first_lead + HM_PLAIN_LEADS; i++)
        weights[i] = (int16_t)(hm_random_below(random, 2 * bound + 1) - bound);
    return weights;
}

/* A state in which a few hexes are seat 2's. */
static HmState *scattered(HmRules *rules, HmLayout layout, HmRandom *random) {
    HmState *state = hm_state_new(rules, 2, &test_error);
    HmBoard *board = hm_board_new(layout, 9, 8, NULL, &test_error);
    ASSERT_OK(state && board && hm_state_use_board(state, board, &test_error));
    hm_board_release(board);
    for (int i = 0; i < 3; i++) hm_set(state, rules->cell_owner, hm_random_below(random, board->size), 2);
    return state;
}

TEST_EACH(two_sweeps_find_the_nearest_of_a_plane, HM_LAYOUTS) {
    HmRules *rules = toy_rules("");
    HmScan scan = {.model = model_of(rules)};
    int plane = scan.model->planes.place[HM_PLANE_HEXES + HM_OF_ENEMY];
    for (HmRandom random = {1}, rounds = {0}; rounds.state++ < 20;) {
        HmState *state = scattered(rules, (HmLayout)_i, &random);
        ck_assert(hm_scan(&scan, state, 1, NULL));
        for (HmHex hex = 0; hex < state->board->size; hex++) {
            int nearest = HM_FAR;
            for (HmHex other = 0; other < state->board->size; other++)
                if (hm_get(state, rules->cell_owner, other) && hm_hex_distance(state->board, hex, other) < nearest)
                    nearest = hm_hex_distance(state->board, hex, other);
            ck_assert_int_eq(scan.steps[hex * scan.model->planes.width + plane], nearest);
        }
        hm_state_free(state);
    }
    hm_scan_free(&scan);
}

TEST(patterns_are_counted_once_however_they_are_turned) {
    HmPatterns *patterns = take(1, sizeof *patterns);
    hm_patterns_list(patterns);
    ck_assert_int_eq(patterns->count,
                     430 + 64 + 40 + 136); /* bracelets of six, and rows of three and four, in 4 colours */
}

TEST(a_crossing_is_cheaper_for_stones_on_it_and_closed_by_a_wall) {
    enum { SIDE = 5, SIZE = SIDE * SIDE };
    HmBoard *board = hm_board_new(HM_LAYOUT_RHOMBUS, SIDE, SIDE, NULL, &test_error);
    uint8_t holders[1 + SIZE];
    HmCrossingCosts costs[1 + SIZE], space[2 * SIZE + 3];
    int16_t empty[HM_CROSSINGS], walled[HM_CROSSINGS];
    memset(holders, HM_OF_NOBODY, sizeof holders);
    hm_crossings_find(board, holders + 1, costs + 1, space + 1, empty);
    for (int row = 0; row < SIDE; row++) holders[1 + row * SIDE + 2] = HM_OF_OWN;
    hm_crossings_find(board, holders + 1, costs + 1, space + 1, walled);
    hm_board_release(board);
    ck_assert_int_eq(empty[0], SIDE * HM_CROSSING_STEP);
    ck_assert_int_eq(empty[3], empty[0]);
    ck_assert_int_eq(walled[0], 0);
    ck_assert_int_lt(walled[1], empty[1]);
    ck_assert_int_eq(walled[3], HM_NO_CROSSING);
}

TEST(odds_halve_with_each_whole_score) {
    for (int score = 0; score < 6 * HM_WEIGHT_ONE; score += 7)
        ck_assert_double_eq_tol(hm_odds(score) / (HM_BEST_ODDS * exp2(-(double)score / HM_WEIGHT_ONE)), 1, 0.005);
    ck_assert_int_eq(hm_odds(INT64_MAX), 1);
}

static double total_score(const HmModel *model, const int16_t *weights, HmCandidates *places) {
    double total = 0;
    hm_net_score(model, weights, places);
    for (int i = 0; i < places->count; i++) total += places->items[i].score;
    return total;
}

TEST(slopes_foretell_what_a_small_step_does) {
    HmRules *rules = toy_rules("");
    HmScan scan = {.model = model_of(rules)};
    const HmModel *model = scan.model;
    HmRandom random = {3};
    HmState *state = scattered(rules, HM_LAYOUT_COLUMNS, &random);
    HmValuation valuation;
    for (HmHex hex = 0; hex < 9; hex++) hm_unit_place(state, hm_unit_add(state, 0, 1 + hex % 2, &test_error), hex * 7);
    ASSERT_OK(hm_value_describe(&scan, state, 1, &valuation, &test_error));

    HmCandidates *places = &valuation.places;
    int16_t *weights = random_weights(model, &random, 400);
    HmGradient gradient = {model, weights, take(model->weight_count, sizeof(float)),
                           take(model->net_count, sizeof(bool))};
    HmLanes *lanes = take(places->count, sizeof *lanes);
    float *pulls = take(places->count, sizeof *pulls);
    for (int i = 0; i < places->count; i++) {
        lanes[i] = hm_net_begin(model, weights, places);
        hm_net_finish(model, weights, HM_NET_JUDGE, &places->items[i], &lanes[i]);
        pulls[i] = 1;
    }
    hm_gradient_add(&gradient, places, lanes, pulls);
    double before = total_score(model, weights, places), foretold = 0;
    for (int i = 0; i < model->weight_count; i++) {
        weights[i] = (int16_t)(weights[i] + (gradient.slopes[i] > 0) - (gradient.slopes[i] < 0));
        foretold += fabsf(gradient.slopes[i]);
    }
    ck_assert_double_eq_tol((total_score(model, weights, places) - before) / foretold, 1, 0.05);
    hm_state_free(state);
    hm_scan_free(&scan);
}

TEST_EACH(a_file_keeps_each_weight_to_a_part_in_forty_of_its_row, 3) {
    const HmModel *model = model_of(toy_rules(""));
    int bound = (int[]){100, 1000, HM_MOST_WEIGHT}[_i];
    int16_t *weights = random_weights(model, &(HmRandom){5}, bound), *read = take(model->weight_count, sizeof *read);
    json_t *file = hm_weights_to_json(model, weights, "toy");
    ASSERT_OK(hm_weights_read(file, "w", model, read, &test_error));
    json_decref(file);
    char name[HM_INPUT_NAME_SIZE];
    int worst = 0;
    for (const HmNet *net = model->nets; net < model->nets + model->net_count; net++)
        for (int row = 0; row < hm_tag_row(model, net->tag_count); row++) {
            if (row < hm_head_row(model) && !hm_input_name(model, row, name)) continue;
            for (int lane = 0; lane < net->lanes; lane++) {
                int index = hm_weight_index(model, net, row, lane);
                if (abs(read[index] - weights[index]) > worst) worst = abs(read[index] - weights[index]);
            }
        }
    ck_assert_int_le(worst, 1 + bound / 40);
    ck_assert_int_eq(read[model->first_lead], weights[model->first_lead]);
}
