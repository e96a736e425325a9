#include "learn/answers.h"

#include <string.h>

#include "learn/value.h"
#include "play/play.h"
#include "private/piles.h"

enum {
    CLEAR_GAIN = HM_WEIGHT_ONE / 128, /* less may be only the judge's error, which a search would seek out */
    RESULT = 64 * HM_WEIGHT_ONE,      /* beyond any judgement */
};

bool hm_offer_is_open(const HmState *state) {
    if (!hm_scalar(state, HM_DECISION_COUNT) || !hm_to_act(state)) return false;
    const HmPhase *phase = hm_current_phase(state);
    for (uint64_t kinds = phase->order_kinds; kinds; kinds &= kinds - 1)
        if (state->rules->orders[__builtin_ctzll(kinds)].arg_count) return false;
    return phase->subject_parts.count > 0;
}

void hm_answerer_free(HmAnswerer *answerer) {
    hm_game_free(answerer->answered);
    hm_game_free(answerer->offered);
}

static bool load(HmGame **game, const HmState *state, HmError *error) {
    if (!*game || (*game)->state->seats != state->seats) {
        hm_game_free(*game);
        HmState *copy = hm_state_new(state->rules, state->seats, error);
        *game = copy ? hm_game_new(copy, error) : NULL;
        if (!*game) return false;
        (*game)->is_guess = true;
        hm_game_play_recklessly(*game);
    }
    hm_game_forget(*game);
    return hm_state_copy((*game)->state, state, error);
}

/* Gives the answer for the seat, and then for each other that is asked. `is_legal` is about the first. */
static bool answer_alike(HmGame *game, int kind, int seat, bool *is_legal, HmError *error) {
    HmOrder order;
    for (int given = 0; given < game->state->seats; given++) {
        hm_order_start(&order, kind, seat);
        if (!hm_game_submit(game, &order, error)) return error->kind == HM_ERROR_INPUT;
        *is_legal = true;
        if (!hm_offer_is_open(game->state)) break;
        seat = __builtin_ctz(hm_first_to_act(game->state));
    }
    return true;
}

static bool judge(HmAnswerer *answerer, int seat, int32_t *value, HmError *error) {
    HmState *state = answerer->answered->state;
    HmValuation valuation;
    int result;
    if (hm_result_for(state, seat, &result)) {
        *value = result * RESULT;
        return true;
    }
    hm_rules_begin_step(state->rules);
    if (!hm_value(answerer->scan, answerer->weights, state, seat, &valuation, error)) return false;
    *value = valuation.value;
    return true;
}

bool hm_best_answer(HmAnswerer *answerer, const HmState *state, int seat, HmOrder *answer, bool *found,
                    HmError *error) {
    int32_t best = 0, value = 0;
    *found = false;
    for (uint64_t kinds = hm_current_phase(state)->order_kinds; kinds; kinds &= kinds - 1) {
        int kind = __builtin_ctzll(kinds);
        bool is_legal = false;
        if (state->rules->orders[kind].resigns) continue;
        if (!load(&answerer->answered, state, error) ||
            !answer_alike(answerer->answered, kind, seat, &is_legal, error) ||
            (is_legal && !judge(answerer, seat, &value, error)))
            return false;
        if (!is_legal || (*found && value <= best)) continue;
        hm_order_start(answer, kind, seat);
        best = value;
        *found = true;
    }
    return true;
}

bool hm_settle_offers(HmAnswerer *answerer, HmGame *game, HmError *error) {
    HmOrder answer;
    bool found = true;
    for (int given = 0; found && given < HM_MAX_SEATS && hm_offer_is_open(game->state); given++)
        if (!hm_best_answer(answerer, game->state, __builtin_ctz(hm_first_to_act(game->state)), &answer, &found,
                            error) ||
            (found && !hm_game_submit(game, &answer, error)))
            return false;
    return true;
}

const HmArg *hm_offered_cards(const HmOrderKind *kind) {
    for (const HmArg *arg = kind->args; arg < kind->args + kind->arg_count; arg++)
        if (arg->type == HM_ARG_BUNDLE && arg->pile_cards) return arg;
    return NULL;
}

static bool are_alike(HmPile a, HmPile b) {
    return a.size == b.size && (!a.size || memcmp(a.cards, b.cards, (size_t)a.size * sizeof *a.cards) == 0);
}

/* The answer that the seat likes best among those that move the offered cards, or among those that do not. */
typedef struct {
    bool exists;
    int kind;
    int32_t value; /* to the seat */
} Outcome;

typedef struct {
    HmAnswerer *answerer;
    int offerer, pile, index;
    HmError *error;
} Sounding;

static bool play_answer(const Sounding *sounding, int kind, int seat, bool *is_legal) {
    HmAnswerer *answerer = sounding->answerer;
    return load(&answerer->answered, answerer->offered->state, sounding->error) &&
           answer_alike(answerer->answered, kind, seat, is_legal, sounding->error);
}

static bool find_outcomes(const Sounding *sounding, int seat, Outcome *deal, Outcome *no_deal) {
    HmAnswerer *answerer = sounding->answerer;
    const HmState *asked = answerer->offered->state;
    for (uint64_t kinds = hm_current_phase(asked)->order_kinds; kinds; kinds &= kinds - 1) {
        Outcome found = {.kind = __builtin_ctzll(kinds)};
        if (asked->rules->orders[found.kind].resigns) continue;
        if (!play_answer(sounding, found.kind, seat, &found.exists) ||
            (found.exists && !judge(answerer, seat, &found.value, sounding->error)))
            return false;
        const HmState *answered = answerer->answered->state;
        bool moves_cards = !are_alike(hm_pile(asked, sounding->pile, sounding->index),
                                      hm_pile(answered, sounding->pile, sounding->index));
        Outcome *best = moves_cards ? deal : no_deal;
        if (found.exists && (!best->exists || found.value > best->value)) *best = found;
    }
    return true;
}

static bool judge_for_offerer(const Sounding *sounding, int seat, Outcome *outcome) {
    return play_answer(sounding, outcome->kind, seat, &outcome->exists) &&
           judge(sounding->answerer, sounding->offerer, &outcome->value, sounding->error);
}

static bool is_clearly_better(Outcome a, Outcome b) { return a.value > b.value + CLEAR_GAIN; }

/* Where no answer moves the cards, the rules may be gathering takers to choose among: that is left to the search. */
static bool sound_out(const Sounding *sounding, bool *is_futile) {
    HmGame *game = sounding->answerer->offered;
    HmOrder order;
    for (int asked = 0; asked < HM_MAX_SEATS && hm_offer_is_open(game->state); asked++) {
        int seat = __builtin_ctz(hm_first_to_act(game->state));
        Outcome deal = {0}, no_deal = {0};
        if (!find_outcomes(sounding, seat, &deal, &no_deal)) return false;
        if (!no_deal.exists) return true;
        if (deal.exists && is_clearly_better(deal, no_deal)) {
            if (!judge_for_offerer(sounding, seat, &deal) || !judge_for_offerer(sounding, seat, &no_deal)) return false;
            *is_futile = !is_clearly_better(deal, no_deal);
            return true;
        }
        hm_order_start(&order, no_deal.kind, seat);
        if (!hm_game_submit(game, &order, sounding->error)) return false;
    }
    *is_futile = !hm_scalar(game->state, HM_DECISION_COUNT);
    return true;
}

bool hm_offer_is_futile(HmAnswerer *answerer, const HmState *state, const HmOrder *order, bool *is_futile,
                        HmError *error) {
    const HmArg *cards = hm_offered_cards(&state->rules->orders[order->kind]);
    *is_futile = false;
    if (!cards || hm_current_phase(state)->mode != HM_MODE_IN_TURN) return true;
    if (!load(&answerer->offered, state, error)) return false;
    if (!hm_game_submit(answerer->offered, order, error)) return error->kind == HM_ERROR_INPUT;
    Sounding sounding = {answerer, order->seat, cards->pile, hm_pile_index(state->rules, cards->pile, order->seat),
                         error};
    return !hm_offer_is_open(answerer->offered->state) || sound_out(&sounding, is_futile);
}
