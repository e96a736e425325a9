#include "learn/net.h"

HmLanes hm_net_begin(const HmModel *model, const int16_t *weights, const HmCandidates *candidates) {
    const HmNet *net = &model->nets[candidates->net];
    HmLanes lanes = {{0}};
    hm_kernel_dot(lanes.sums, net->lanes, weights + net->first, hm_dense_rows(model), candidates->context,
                  model->context_width);
    return lanes;
}

int32_t hm_net_finish(const HmModel *model, const int16_t *weights, int index, const HmCandidate *candidate,
                      HmLanes *lanes) {
    const HmNet *net = &model->nets[index];
    int dense = hm_dense_rows(model), count = net->lanes;
    weights += net->first;
    const int16_t *head = weights + hm_head_row(model) * count,
                  *tag = weights + hm_tag_row(model, candidate->tag) * count;
    if (candidate->inputs)
        hm_kernel_dot(lanes->sums, count, weights + model->context_width, dense, candidate->inputs,
                      model->candidate_width);
    if (candidate->has_patterns)
        hm_kernel_add_rows(lanes->sums, count, weights + dense * count, candidate->patterns, HM_PATTERNS_AT_A_HEX,
                           HM_PATTERN_INPUT);
    return hm_kernel_output(lanes->sums, count, tag, head, tag + count);
}

void hm_net_score(const HmModel *model, const int16_t *weights, HmCandidates *candidates) {
    HmLanes shared = hm_net_begin(model, weights, candidates);
    for (int i = 0; i < candidates->count; i++) {
        HmLanes lanes = shared;
        candidates->items[i].score = hm_net_finish(model, weights, candidates->net, &candidates->items[i], &lanes);
    }
}

/* Between two halvings it follows a parabola, which is within a 400th of the exponential. */
int32_t hm_odds(int64_t score_below_best) {
    int64_t halvings = score_below_best / HM_WEIGHT_ONE, part = score_below_best % HM_WEIGHT_ONE;
    if (halvings >= 16) return 1;
    return (int32_t)((HM_BEST_ODDS - 43 * part + 11 * part * part / HM_WEIGHT_ONE) >> halvings);
}
