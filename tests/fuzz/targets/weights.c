/* A weights file, read against the sampler's rules. Whatever it holds, judging a position with it is safe. */
#include "learn/weights.h"

#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "learn/value.h"

static void judge_with(const HmModel *model, const int16_t *values) {
    HmMatch *match = fuzz_match();
    HmScan scan = {.model = model};
    HmValuation valuation;
    for (int i = 0; i < model->weight_count; i++) FUZZ_CHECK(abs(values[i]) <= HM_MOST_WEIGHT);
    FUZZ_CHECK(hm_value(&scan, values, hm_game_state(hm_match_game(match)), 1, &valuation, &fuzz_error));
    hm_scan_free(&scan);
    hm_match_free(match);
}

bool fuzz_weights(const char *bytes, size_t size) {
    const HmRules *rules = fuzz_rules("sampler");
    json_t *file = NULL;
    if (!FUZZ_TRY(file = hm_weights_parse(bytes, size, "weights.json", &fuzz_error))) return false;
    HmModel *model = hm_model_new(rules);
    FUZZ_CHECK(model);
    hm_weights_use_planes(file, model, rules);
    FUZZ_CHECK(hm_model_lay_out(model, rules));
    int16_t *values = calloc((size_t)model->weight_count, sizeof *values);
    FUZZ_CHECK(values);
    bool accepted = FUZZ_TRY(hm_weights_read(file, "weights.json", model, values, &fuzz_error));
    if (accepted) judge_with(model, values);
    free(values);
    hm_model_free(model);
    json_decref(file);
    return accepted;
}
