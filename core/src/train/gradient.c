#include "train/gradient.h"

#include <math.h>
#include <string.h>

#include "base/vector.h"
#include "learn/kernels.h"

enum { FIRST_WEIGHT = HM_WEIGHT_ONE / 64 - 1, WIDEST = HM_CANDIDATE_BLOCKS * HM_MOST_PLANES + HM_EXTRAS };

_Static_assert(HM_CONTEXT_BLOCKS *HM_MOST_PLANES + HM_CHUNK + HM_MOST_GLOBALS <= WIDEST, "a context is no wider");

/* A few vectors of inputs, each with a pull on every lane. Slopes outgrow the cache, so they are visited once for all.
 */
enum { BATCH = 4 };

typedef struct {
    float inputs[BATCH][WIDEST], pulls[BATCH][HM_MOST_LANES];
    int count;
} Batch;

VECTOR_PASS static void push(Batch *restrict batch, const int16_t *restrict inputs, int width, const float *pulls) {
    for (int i = 0; i < (width & -HM_CHUNK); i++) batch->inputs[batch->count][i] = (float)inputs[i] / HM_INPUT_ONE;
    memcpy(batch->pulls[batch->count++], pulls, sizeof batch->pulls[0]);
}

VECTOR_PASS static void flush(Batch *restrict batch, float *restrict slopes, int stride, int lanes, int width) {
    for (int lane = 0; lane < lanes; lane++, slopes += stride) {
        for (int i = 0; i < (width & -HM_CHUNK) && batch->count == BATCH; i++)
            slopes[i] += batch->pulls[0][lane] * batch->inputs[0][i] + batch->pulls[1][lane] * batch->inputs[1][i] +
                         (batch->pulls[2][lane] * batch->inputs[2][i] + batch->pulls[3][lane] * batch->inputs[3][i]);
        for (int item = 0; item < batch->count % BATCH; item++)
            for (int i = 0; i < (width & -HM_CHUNK); i++)
                slopes[i] += batch->pulls[item][lane] * batch->inputs[item][i];
    }
    batch->count = 0;
}

static void add_scaled(float *restrict sums, const float *restrict values, float scale, int lanes) {
    for (int lane = 0; lane < (lanes & -HM_CHUNK); lane++) sums[lane] += scale * values[lane];
}

/* Gives the pull on each lane's sum. */
VECTOR_PASS static void add_candidate(HmGradient *gradient, const HmNet *net, const HmCandidate *candidate,
                                      const HmLanes *lanes, float pull, float *lane_pulls) {
    const HmModel *model = gradient->model;
    int count = net->lanes, dense = hm_dense_rows(model);
    int head = hm_head_row(model) * count, tag = hm_tag_row(model, candidate->tag) * count;
    const int16_t *weights = gradient->weights + net->first;
    float *slopes = gradient->slopes + net->first;
    pull /= HM_WEIGHT_ONE;
    for (int lane = 0; lane < count; lane++) {
        float passed = lane && lanes->sums[lane] < 0 ? pull / HM_LEAK : pull;
        lane_pulls[lane] = passed * (float)(weights[head + lane] + weights[tag + count + lane]);
        slopes[head + lane] += pull * (float)lanes->sums[lane];
        slopes[tag + count + lane] += pull * (float)lanes->sums[lane];
    }
    add_scaled(slopes + tag, lane_pulls, 1, count);
    for (int i = 0; i < HM_PATTERNS_AT_A_HEX && candidate->has_patterns; i++)
        add_scaled(slopes + (dense + candidate->patterns[i]) * count, lane_pulls,
                   (float)HM_PATTERN_INPUT / HM_INPUT_ONE, count);
}

void hm_gradient_add(HmGradient *gradient, const HmCandidates *candidates, const HmLanes *lanes, const float *pulls) {
    const HmModel *model = gradient->model;
    const HmNet *net = &model->nets[candidates->net];
    float shared[HM_MOST_LANES] = {0}, lane_pulls[HM_MOST_LANES] = {0}, *slopes = gradient->slopes + net->first;
    int dense = hm_dense_rows(model);
    Batch batch;
    batch.count = 0;
    for (int i = 0; i < candidates->count; i++) {
        if (pulls[i] == 0) continue;
        add_candidate(gradient, net, &candidates->items[i], &lanes[i], pulls[i], lane_pulls);
        add_scaled(shared, lane_pulls, 1, net->lanes);
        if (candidates->items[i].inputs) push(&batch, candidates->items[i].inputs, model->candidate_width, lane_pulls);
        if (batch.count == BATCH)
            flush(&batch, slopes + model->context_width, dense, net->lanes, model->candidate_width);
    }
    flush(&batch, slopes + model->context_width, dense, net->lanes, model->candidate_width);
    push(&batch, candidates->context, model->context_width, shared);
    flush(&batch, slopes, dense, net->lanes, model->context_width);
    gradient->is_moved[candidates->net] = true;
}

static int16_t within(HmRandom *random, int bound) { return (int16_t)(hm_random_below(random, 2 * bound + 1) - bound); }

/* Weights start so small that one which never moves is left out of the file. An enemy's place counts against. */
static void start_net(const HmModel *model, const HmNet *net, int16_t *weights, HmRandom *random) {
    for (int lane = 0; lane < net->lanes; lane++) {
        int16_t head = !lane ? HM_WEIGHT_ONE : lane % 2 ? HM_WEIGHT_ONE / 4 : -HM_WEIGHT_ONE / 4;
        weights[hm_weight_index(model, net, hm_head_row(model), lane)] = head;
        if (net == &model->nets[HM_NET_JUDGE])
            weights[hm_weight_index(model, net, hm_tag_row(model, HM_OF_ENEMY) + 1, lane)] = (int16_t)(-2 * head);
        for (int row = 0; lane && row < hm_dense_rows(model); row++)
            weights[hm_weight_index(model, net, row, lane)] = within(random, FIRST_WEIGHT);
    }
}

void hm_parameters_start(const HmModel *model, int16_t *weights, HmRandom *random) {
    for (int net = 0; net < model->net_count; net++) start_net(model, &model->nets[net], weights, random);
}

/* NOISE keeps a slope that is seldom seen from taking a whole step. */
VECTOR_PASS static void step(float *restrict values, float *restrict means, float *restrict squares,
                             float *restrict slopes, int count, float rate, float decay) {
    const float NOISE = 3e-4F, MOST = (float)HM_MOST_WEIGHT / HM_WEIGHT_ONE, TINY = 1e-12F;
    for (int i = 0; i < (count & -HM_CHUNK); i++) {
        means[i] += 0.1F * (slopes[i] + TINY - means[i]);
        squares[i] += 0.01F * (slopes[i] * slopes[i] + TINY - squares[i]);
        float value = values[i] + rate * (means[i] / (sqrtf(squares[i]) + NOISE) - decay * values[i]);
        values[i] = value > MOST ? MOST : value < -MOST ? -MOST : value;
        slopes[i] = 0;
    }
}

void hm_parameters_step(const HmParameters *parameters, const HmNet *net, float *slopes, float rate, float decay) {
    for (int part = 0, first = net->first, dense = net->size - net->lanes * (1 + 2 * net->tag_count); part < 2;
         part++, first += dense)
        step(parameters->values + first, parameters->means + first, parameters->squares + first, slopes + first,
             part ? net->size - dense : dense, rate, part ? 0 : decay);
}

VECTOR_PASS void hm_parameters_round(int16_t *weights, const float *values, int count) {
    for (int i = 0; i < (count & -HM_CHUNK); i++)
        weights[i] = (int16_t)((int32_t)(values[i] * HM_WEIGHT_ONE + (HM_MOST_WEIGHT + 0.5F)) - HM_MOST_WEIGHT);
}

VECTOR_PASS void hm_parameters_blend(float *average, const float *values, int count, float share) {
    for (int i = 0; i < (count & -HM_CHUNK); i++) average[i] += share * (values[i] - average[i]);
}
