#include "private/weights_check.h"

#include "learn/weights.h"

bool hm_check_weights(HmRules *rules, const HmPlayerKind *players, int count, HmError *error) {
    const HmWeights *weights = NULL;
    for (int i = 0; i < count; i++)
        if (players[i] > HM_BOT_RANDOM) return hm_rules_weights(rules, &weights, error);
    return true;
}
