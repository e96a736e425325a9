/* A bot's use of what has been learnt. Without weights, its prior is plain chance. */
#include <stdlib.h>

#include "bot/mind.h"
#include "learn/answers.h"
#include "learn/policy.h"
#include "learn/value.h"
#include "learn/weights.h"

/* In the units of a mind's effort. */
enum { CANDIDATE_COST = 6, PLACE_COST = 4, STEPS_AN_ANSWER = 4 };

enum { WHOLE_BREADTH = 400, PERCENT_BY_CHANCE = 12 };

/* A swap changes little, and the judge errs by nearly as much. What it does to the standing is certain. */
enum { STANDING_IN_A_DEAL = 4 };

struct HmLearnt {
    const HmWeights *weights;
    HmScan scan;
    HmPolicy policy;
    HmAnswerer answerer;
};

bool hm_mind_open_learnt(HmMind *mind) {
    const HmWeights *weights = NULL;
    const HmBotTask *task = mind->task;
    bool can_use =
        !task->ignores_weights && task->level != HM_BOT_RANDOM && mind->guess->board->size <= HM_LARGEST_LEARNT_BOARD;
    if (can_use && !hm_rules_weights(mind->rules, &weights, mind->error)) return false;
    if (!weights) return true;
    HmLearnt *learnt = mind->learnt = calloc(1, sizeof *learnt);
    if (!learnt) return hm_out_of_memory(mind->error);
    learnt->weights = weights;
    learnt->scan.model = weights->model;
    learnt->policy.scan = &learnt->scan;
    learnt->policy.weights = weights->values;
    learnt->policy.random = mind->random;
    learnt->answerer =
        (HmAnswerer){.scan = &learnt->scan, .weights = weights->values, .standing_weight = STANDING_IN_A_DEAL};
    return true;
}

void hm_mind_close_learnt(HmMind *mind) {
    if (!mind->learnt) return;
    hm_scan_free(&mind->learnt->scan);
    hm_answerer_free(&mind->learnt->answerer);
    free(mind->learnt);
}

void hm_mind_begin_go(HmMind *mind) {
    if (mind->learnt) hm_policy_begin_go(&mind->learnt->policy);
}

/* A careless bot sees only a few of its options, and leaves some pieces alone. */
static HmPolicy *take_manner(HmMind *mind, HmManner manner) {
    static const struct {
        int breadth, sharpness, reluctance;
    } MANNERS[] = {
        [HM_CAREFUL] = {48, 3 * HM_PLAIN_SHARPNESS, 0}, [HM_USUAL] = {24, HM_PLAIN_SHARPNESS, 0},
        [HM_EAGER] = {24, HM_PLAIN_SHARPNESS, -4},      [HM_CURIOUS] = {24, HM_PLAIN_SHARPNESS / 2, -32},
        [HM_CARELESS] = {4, HM_PLAIN_SHARPNESS, 0},
    };
    HmPolicy *policy = &mind->learnt->policy;
    policy->breadth = MANNERS[manner].breadth;
    policy->sharpness = MANNERS[manner].sharpness;
    policy->reluctance = MANNERS[manner].reluctance * HM_WEIGHT_ONE;
    policy->is_scanned = false;
    return policy;
}

static bool pay(HmMind *mind, bool ok) {
    HmPolicy *policy = &mind->learnt->policy;
    mind->effort -= mind->evaluation_cost / 3 + CANDIDATE_COST * policy->candidates_scored;
    policy->candidates_scored = 0;
    return hm_mind_check(mind, ok);
}

static HmPick answer_offer(HmMind *mind, int seat, HmOrder *order) {
    bool found = false;
    mind->steps += STEPS_AN_ANSWER;
    hm_mind_check(mind, hm_best_answer(&mind->learnt->answerer, mind->state, seat, order, &found, mind->error));
    return found && !mind->failed ? HM_PICK_ORDER : HM_PICK_NOTHING;
}

bool hm_mind_withholds(HmMind *mind, const HmOrder *order) {
    bool is_futile = false;
    if (!hm_mind_judges_by_weights(mind) || !mind->rules->has_piles || mind->failed) return false;
    hm_mind_check(mind, hm_offer_is_futile(&mind->learnt->answerer, mind->state, order, &is_futile, mind->error));
    if (!is_futile) return false;
    mind->steps += STEPS_AN_ANSWER;
    hm_starts_add(&mind->learnt->policy.declined, order->kind, HM_WHOLE_KIND);
    return true;
}

HmPick hm_mind_draw(HmMind *mind, int seat, HmManner manner, HmOrder *order) {
    if (!mind->learnt || mind->failed || !(hm_can_act(mind->state) & hm_seat_bit(seat)))
        return hm_mind_sample(mind, seat, order);
    if (manner != HM_CURIOUS && hm_mind_judges_by_weights(mind) && hm_offer_is_open(mind->state))
        return answer_offer(mind, seat, order);
    HmPolicy *policy = take_manner(mind, manner);
    HmDrawn drawn = HM_DRAWN_DECLINE;
    for (; drawn == HM_DRAWN_DECLINE; mind->steps++)
        drawn = hm_policy_draw(policy, mind->game, seat, order, mind->error);
    if (drawn == HM_DRAWN_ORDER) hm_policy_note_order(policy);
    pay(mind, drawn != HM_DRAWN_FAILURE);
    return drawn == HM_DRAWN_ORDER ? HM_PICK_ORDER : drawn == HM_DRAWN_END ? HM_PICK_END : HM_PICK_NOTHING;
}

/* The prior can be wrong, so now and then it has no say. */
static bool heeds_prior(HmMind *mind) {
    return mind->learnt && hm_random_below(mind->random, 100) >= PERCENT_BY_CHANCE;
}

bool hm_mind_draw_order(HmMind *mind, int seat, HmOrder *order) {
    if (!heeds_prior(mind)) return hm_mind_sample_order(mind, seat, order);
    hm_mind_begin_go(mind);
    return hm_mind_draw(mind, seat, HM_CURIOUS, order) == HM_PICK_ORDER;
}

bool hm_mind_draw_rest(HmMind *mind, HmOrder *order) {
    bool found = false;
    mind->steps++;
    if (!heeds_prior(mind) || !(hm_can_act(mind->state) & hm_seat_bit(order->seat)))
        return hm_mind_check(mind, hm_sample_order(mind->game, mind->random, order, &found, mind->error)) && found;
    hm_mind_begin_go(mind);
    HmDrawn drawn = hm_policy_complete(take_manner(mind, HM_CURIOUS), mind->game, order, mind->error);
    return pay(mind, drawn != HM_DRAWN_FAILURE) && drawn == HM_DRAWN_ORDER;
}

void hm_mind_list_likely(HmMind *mind, int seat, double least, void (*heard)(void *, const HmOrder *, double),
                         void *listener) {
    bool is_easy = mind->task->level == HM_BOT_EASY;
    HmPolicy *policy = take_manner(mind, HM_USUAL);
    policy->breadth = is_easy ? 24 : WHOLE_BREADTH;
    policy->sharpness = HM_PLAIN_SHARPNESS * 3 / 4;
    if (!mind->failed) pay(mind, hm_policy_list(policy, mind->game, seat, least, heard, listener, mind->error));
}

/* Far ahead or behind, the chance of winning hardly moves, so the value itself counts a little too. */
double hm_mind_learnt_score(HmMind *mind, int seat) {
    enum { MOST = 3 * HM_WEIGHT_ONE };
    HmLearnt *learnt = mind->learnt;
    HmValuation valuation;
    hm_rules_begin_step(mind->rules);
    if (!hm_mind_check(mind,
                       hm_value(&learnt->scan, learnt->weights->values, mind->state, seat, &valuation, mind->error)))
        return 0;
    mind->effort -= PLACE_COST * valuation.places.count;
    int32_t value = valuation.value > MOST ? MOST : valuation.value < -MOST ? -MOST : valuation.value;
    return 0.8 * hm_expected_result(1.5 * value) + 0.4 * value / MOST;
}
