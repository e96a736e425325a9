/* How a bot judges a position: by the result, by the rules' score, by counting, or by playing on. */
#include <limits.h>
#include <math.h>

#include "bot/mind.h"
#include "hexmoot/look.h"
#include "hexmoot/units.h"
#include "learn/value.h"
#include "play/streak.h"

enum { UNIT_WORTH = 2, STANDING_WORTH = 4, SHORTEST_PLAYOUT_LIMIT = 300, LONGEST_PLAYOUT_LIMIT = 3000 };

/* Scores are kept within this, so that no score outweighs a result. */
static const double SCORE_LIMIT = 1e9;

/* Little enough to break ties only, on any usual scale of scores. */
static const double CURIOSITY = 0.01;

/* Where an ambush pays, the learnt judgement would have both sides hide for ever. So it gives way, turn by turn. */
static const double IMPATIENCE = 0.25;

static void count_holdings(HmMind *mind, int64_t holdings[HM_MAX_SEATS + 1]) {
    HmState *state = mind->state;
    const HmRules *rules = mind->rules;
    const int32_t *owners = hm_values(state, rules->cell_owner);
    for (HmHex hex = 0; hex < state->board->size; hex++) holdings[owners[hex]]++;
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++)
        if (hm_unit_in_slot(state, slot) != HM_NO_UNIT) holdings[hm_get(state, rules->unit_owner, slot)] += UNIT_WORTH;
    for (int seat = 1; seat <= state->seats && rules->looks.standing && !mind->failed; seat++) {
        int64_t standing = 0;
        hm_mind_check(mind, hm_look_standing(state, seat, &standing, mind->error));
        holdings[seat] += STANDING_WORTH * standing;
    }
}

/* The mean holding on the seat's side, less that on the others. */
static double counted_lead(HmMind *mind, int seat) {
    int64_t holdings[HM_MAX_SEATS + 1] = {0};
    count_holdings(mind, holdings);
    double sums[2] = {0}, seats[2] = {0};
    for (int other = 1; other <= mind->state->seats; other++) {
        bool allied = hm_allied(mind->state, seat, other);
        sums[allied] += (double)holdings[other];
        seats[allied]++;
    }
    return sums[true] / seats[true] - (seats[false] > 0 ? sums[false] / seats[false] : 0);
}

static double plain_score(HmMind *mind, int seat) {
    const HmRules *rules = mind->rules;
    if (mind->failed) return 0;
    if (!mind->score) return mind->learnt ? hm_mind_learnt_score(mind, seat) : counted_lead(mind, seat);
    double score = 0;
    HmCall call = {.hook = mind->score, .state = mind->state, .seat = seat};
    rules->script->begin_step(rules->script_self);
    hm_mind_check(mind, rules->script->number(rules->script_self, &call, &score, mind->error));
    return mind->failed ? 0 : fmin(fmax(score, -SCORE_LIMIT), SCORE_LIMIT);
}

double hm_mind_score(HmMind *mind, int seat) {
    double curiosity = hm_mind_curiosity(mind, mind->state, seat);
    double score = plain_score(mind, seat) + CURIOSITY * curiosity;
    if (!mind->impatience || !hm_mind_judges_by_weights(mind)) return score;
    score += IMPATIENCE * mind->impatience * (curiosity - hm_mind_curiosity(mind, mind->guess, seat));
    return HM_LEARNT_WIN * score / (1 + fabs(score)); /* still short of a result */
}

bool hm_mind_outcome(const HmMind *mind, int seat, double *share) {
    int result;
    bool is_over = hm_result_for(mind->state, seat, &result);
    *share = (result + 1) / 2.0;
    return is_over;
}

void hm_mind_play_out(HmMind *mind, void (*heard)(void *listener, const HmOrder *order), void *listener) {
    int left = SHORTEST_PLAYOUT_LIMIT + mind->state->board->hex_count;
    if (left > LONGEST_PLAYOUT_LIMIT) left = LONGEST_PLAYOUT_LIMIT;
    HmOrder order;
    HmStreak streak = {.last_turn = INT_MAX, .stop = mind->task->stop, .heard = heard, .listener = listener};
    for (int seat = hm_mind_next_seat(mind); seat && left > 0 && !mind->failed; seat = hm_mind_next_seat(mind)) {
        streak.most_orders = left;
        hm_mind_check(mind, hm_play_streak(mind->game, mind->random, &streak, mind->error));
        mind->steps += streak.count;
        left -= streak.count;
        if (streak.count) continue;

        HmPick pick = hm_mind_sample(mind, seat, &order);
        if (!hm_mind_take(mind, seat, pick, &order)) return;
        if (mind->rules->has_secrets) mind->effort -= mind->evaluation_cost; /* every step needs a new view */
        if (heard && pick == HM_PICK_ORDER) heard(listener, &order);
        left--;
    }
}
