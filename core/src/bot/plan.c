/* Improving a whole plan, an order at a time. Every plan is tried against the same few samples, each a guess at the
 * secrets, the other seats' sealed orders and the dice, so that a difference between two plans is never luck alone. */
#include "bot/mind.h"

enum {
    MOST_SAMPLES = 8,
    SAMPLES_BEFORE_GIVING_UP = 2, /* on a change that has done harm so far */
    FEWEST_ASKINGS = 2,           /* of the rules, for one seat's go: all that `easy` makes, and others make anyway */
    MOST_ASKINGS = 8,
    MOST_RANDOM_ORDERS = 8,    /* in a guess at a seat that has no suggestions */
    MOST_FORCED_ORDERS = 1000, /* to reach the point where a go can end */
    CHANGES_IN_VAIN = 120,     /* and as many again for every few orders, before a plan counts as finished */
    SCOUTING = 4,              /* times the effort of a plan: a scout's step is a single order */
};

/* A win is worth this, a loss as much less than nothing, and a draw is better only than a loss. */
static const double WIN = 1e10;

/* The value of a line in which a script has failed. */
static const double DROPPED = -2e10;

typedef struct {
    HmOrders orders;
    double values[MOST_SAMPLES];
    bool ends;
} Plan;

typedef struct {
    HmMind *mind;
    bool sealed;
    bool plays_out;  /* counting cannot tell plans apart, so random games have to */
    bool told_apart; /* some plan has had another value than the best */
    bool by_chance;  /* the plan that was last played met dice or decisions, so samples can differ */
    int samples;
    HmState *starts[MOST_SAMPLES]; /* in a sealed phase, the guess with the others' orders waiting */
    uint64_t dice[MOST_SAMPLES];
    HmOrders ideas; /* the rules' suggestions as the go stands */
    HmOrders asked; /* their latest, to anybody */
    Plan best, trial;
} Search;

static bool chance(const Search *search, int percent) { return hm_random_below(search->mind->random, 100) < percent; }

static void answer_decisions(Search *search) {
    HmMind *mind = search->mind;
    HmOrder order;
    for (int i = 0; i < MOST_FORCED_ORDERS && hm_scalar(mind->state, HM_DECISION_COUNT); i++) {
        search->by_chance = true;
        int seat = hm_mind_next_seat(mind);
        if (!seat || !hm_mind_take(mind, seat, hm_mind_sample(mind, seat, &order), &order)) return;
    }
}

/* Whether the plan can go on, given that it has so many orders. */
static bool is_open(const Search *search, int given) {
    const HmMind *mind = search->mind;
    if (mind->failed || (mind->phase->mode == HM_MODE_DECISION && given > 0)) return false;
    return hm_go_continues(mind->go, mind->state);
}

/* Gives an order in the scratch game and, if it is legal, adds it to `orders`. */
static bool extend(Search *search, HmOrders *orders, const HmOrder *order) {
    HmMind *mind = search->mind;
    if (!is_open(search, hm_orders_count(orders)) || !hm_mind_submit(mind, order)) return false;
    int replaced = search->sealed ? hm_orders_replaced(orders, mind->rules, order) : -1;
    if (replaced >= 0 && !mind->phase->has_plans) hm_orders_remove(orders, replaced);
    hm_orders_add(orders, order);
    answer_decisions(search);
    return true;
}

/* Follows the rules' suggestions, overlooking some. Of several for one purpose, the first is the best. */
static bool follow(Search *search, const HmOrders *suggestions, HmOrders *orders, int percent_overlooked) {
    HmOrder order;
    bool followed = false;
    for (int i = 0; i < hm_orders_count(suggestions); i++) {
        hm_orders_get(suggestions, i, &order);
        if (search->sealed && hm_orders_replaced(orders, search->mind->rules, &order) >= 0) continue;
        if (!chance(search, percent_overlooked)) followed |= extend(search, orders, &order);
    }
    return followed;
}

static bool ask(Search *search, int seat, HmOrders *suggestions) {
    hm_orders_clear(suggestions);
    return hm_mind_suggestions(search->mind, seat, suggestions);
}

static void load_sample(Search *search, int sample) {
    HmMind *mind = search->mind;
    hm_mind_load(mind, search->starts[sample] ? search->starts[sample] : hm_mind_world(mind, sample),
                 search->dice[sample]);
    search->by_chance = search->sealed || search->plays_out || mind->world_count > 1;
}

/* Adds one seat's orders to every sample: the rules' suggestions, more loosely each time, or else random ones. */
static void guess_orders(Search *search, int seat) {
    HmMind *mind = search->mind;
    HmOrders *orders = &search->trial.orders;
    HmOrder order;
    load_sample(search, 0);
    ask(search, seat, &search->asked);
    for (int sample = 0; sample < search->samples && !mind->aborted; sample++) {
        load_sample(search, sample);
        hm_orders_clear(orders);
        int random_orders = hm_orders_count(&search->asked) ? sample % 2 : 1 + sample * 3 % MOST_RANDOM_ORDERS;
        follow(search, &search->asked, orders, sample ? 40 : 0);
        for (; random_orders > 0 && hm_mind_sample_order(mind, seat, &order); random_orders--)
            extend(search, orders, &order);
        if (!mind->failed) hm_mind_check(mind, hm_state_copy(search->starts[sample], mind->state, mind->error));
    }
}

static void draw_samples(Search *search) {
    HmMind *mind = search->mind;
    for (int sample = 0; sample < search->samples; sample++) {
        search->dice[sample] = hm_random_next(mind->random);
        if (!search->sealed || mind->failed) continue;
        search->starts[sample] = hm_state_clone(hm_mind_world(mind, sample), mind->error);
        hm_mind_check(mind, search->starts[sample] != NULL);
    }
    HmSeats others = search->sealed ? hm_can_act(mind->guess) & ~hm_seat_bit(mind->seat) : 0;
    for (; others && hm_mind_has_time(mind); others &= others - 1) guess_orders(search, __builtin_ctz(others));
}

/* Adds whatever orders it takes for the go to end. */
static void complete(Search *search, Plan *plan) {
    HmMind *mind = search->mind;
    HmOrder order;
    plan->ends = false;
    for (int forced = 0; forced < MOST_FORCED_ORDERS && is_open(search, hm_orders_count(&plan->orders)); forced++) {
        plan->ends = hm_mind_can_end(mind, mind->seat);
        if (plan->ends || !hm_mind_sample_order(mind, mind->seat, &order) || !extend(search, &plan->orders, &order))
            break;
    }
    if (hm_orders_failed(&plan->orders)) hm_mind_check(mind, hm_out_of_memory(mind->error));
}

/* Ends the go in the scratch game, in which a plan's orders have been given, and says what came of it. */
static double conclude(Search *search, int sample, int given) {
    HmMind *mind = search->mind;
    if (search->sealed && !mind->failed)
        hm_mind_check(mind, hm_game_advance(mind->game, 0, ~(HmSeats)0, mind->error));
    else if (is_open(search, given))
        hm_mind_end(mind, mind->seat);

    HmRandom random = *mind->random;
    mind->random->state = search->dice[sample];
    answer_decisions(search);
    if (search->plays_out) hm_mind_play_out(mind, NULL, NULL);
    *mind->random = random;
    search->by_chance |= hm_scalar(mind->state, HM_DRAWS_LOW) != 0;

    hm_mind_count_evaluation(mind);
    double share;
    bool is_over = hm_mind_outcome(mind, mind->seat, &share);
    double score = is_over ? 0 : hm_mind_score(mind, mind->seat);
    if (mind->failed) return DROPPED;
    if (!is_over) return score;
    return share == 1 ? WIN : (share - 1) * WIN;
}

/* Samples go in order, so that a plan which leaves nothing to chance is played only once. */
static double evaluate(Search *search, const Plan *plan, int sample) {
    if (sample > 0 && !search->by_chance) return plan->values[sample - 1];
    HmOrder order;
    int given = 0;
    load_sample(search, sample);
    for (int i = 0; i < hm_orders_count(&plan->orders) && is_open(search, given); i++) {
        hm_orders_get(&plan->orders, i, &order);
        given += hm_mind_submit(search->mind, &order);
        answer_decisions(search);
    }
    return conclude(search, sample, given);
}

/* Keeps the trial, which has just been played in sample 0, if it is better than the best; or as good, and either
 * shorter or `favoured`. */
static bool weigh_trial(Search *search, bool favoured) {
    Plan *trial = &search->trial, *best = &search->best;
    if (search->mind->failed) {
        hm_mind_count_evaluation(search->mind);
        return false;
    }
    double gain = 0;
    bool has_value = false;
    for (int sample = 0; sample < search->samples; sample++) {
        trial->values[sample] =
            sample ? evaluate(search, trial, sample) : conclude(search, 0, hm_orders_count(&trial->orders));
        gain += trial->values[sample] - best->values[sample];
        has_value |= trial->values[sample] != DROPPED;
        search->told_apart |= gain != 0;
        if (sample + 1 >= SAMPLES_BEFORE_GIVING_UP && gain < 0 && !search->plays_out) return false;
    }
    favoured |= hm_orders_count(&trial->orders) < hm_orders_count(&best->orders);
    if (!has_value || gain < 0 || (gain == 0 && !favoured)) return false;
    Plan beaten = *best;
    *best = *trial;
    *trial = beaten;
    return true;
}

/* An order to put into the trial at this point: a suggestion, a variation on the `dropped` order, or any. */
static bool invent(Search *search, int dropped, HmOrder *order) {
    HmMind *mind = search->mind;
    const HmOrders *ideas = &search->ideas;
    if (hm_orders_count(ideas) && chance(search, 50)) {
        if (!search->sealed && hm_orders_count(&search->trial.orders) && chance(search, 30)) {
            ask(search, mind->seat, &search->asked);
            if (hm_orders_count(&search->asked)) ideas = &search->asked;
        }
        hm_orders_get(ideas, hm_random_below(mind->random, hm_orders_count(ideas)), order);
        return true;
    }
    if (dropped < 0 || chance(search, 25)) return hm_mind_sample_order(mind, mind->seat, order);

    bool found = false;
    hm_orders_get(&search->best.orders, dropped, order);
    order->count = order->count > 1 ? 1 + hm_random_below(mind->random, order->count - 1) : 0;
    mind->steps++;
    return hm_mind_check(mind, hm_sample_order(mind->game, mind->random, order, &found, mind->error)) && found;
}

/* Plays the best plan in sample 0 as the trial, with an order dropped, one added, or both. */
static void vary(Search *search) {
    HmMind *mind = search->mind;
    const HmOrders *best = &search->best.orders;
    HmOrders *trial = &search->trial.orders;
    int count = hm_orders_count(best);
    int dropped = count && chance(search, 55) ? hm_random_below(mind->random, count) : -1;
    int added_at = dropped;
    if (dropped < 0) added_at = chance(search, 75) ? count : hm_random_below(mind->random, count + 1);
    if (dropped >= 0 && chance(search, 15)) added_at = -1;

    HmOrder order;
    load_sample(search, 0);
    hm_orders_clear(trial);
    for (int i = 0; i <= count; i++) {
        if (i == added_at && is_open(search, hm_orders_count(trial)) && invent(search, dropped, &order))
            extend(search, trial, &order);
        if (i == count || i == dropped) continue;
        hm_orders_get(best, i, &order);
        extend(search, trial, &order);
    }
    complete(search, &search->trial);
}

static void improve(Search *search) {
    HmMind *mind = search->mind;
    for (int sample = 0; sample < search->samples && hm_mind_has_time(mind); sample++)
        search->best.values[sample] = evaluate(search, &search->best, sample);

    int in_vain = 0;
    while (hm_mind_has_time(mind) && in_vain < CHANGES_IN_VAIN * (1 + hm_orders_count(&search->best.orders) / 2)) {
        vary(search);
        in_vain++;
        if (hm_orders_equal(&search->trial.orders, &search->best.orders))
            hm_mind_count_evaluation(mind);
        else if (weigh_trial(search, false))
            in_vain = 0;
    }
}

/* Plays the best plan's orders in sample 0, as the trial. */
static void replay_best(Search *search) {
    load_sample(search, 0);
    hm_orders_clear(&search->trial.orders);
    follow(search, &search->best.orders, &search->trial.orders, 0);
}

/* The rules' own plan. Where orders take effect at once, they may have more to suggest after it. Says whether
 * they gave it as the whole go. */
static bool begin_plan(Search *search) {
    HmMind *mind = search->mind;
    HmOrders *orders = &search->best.orders;
    bool is_easy = mind->task->level == HM_BOT_EASY;
    int overlooked = is_easy ? 40 : 0, askings = is_easy ? FEWEST_ASKINGS : MOST_ASKINGS;
    load_sample(search, 0);
    bool is_whole = ask(search, mind->seat, &search->ideas);
    bool followed = follow(search, &search->ideas, orders, is_whole ? 0 : overlooked) && !is_whole;
    for (int i = 1; i < askings && followed && !search->sealed && is_open(search, hm_orders_count(orders)); i++) {
        if (i >= FEWEST_ASKINGS && !hm_mind_has_time(mind)) break;
        ask(search, mind->seat, &search->asked);
        followed = follow(search, &search->asked, orders, overlooked);
    }
    if (mind->failed && !mind->hit_limit) { /* keeps the orders before the one that failed */
        replay_best(search);
        hm_orders_swap(orders, &search->trial.orders);
        is_whole = false;
    }
    complete(search, &search->best);
    return is_whole;
}

/* Any search would rather play on, so a bot resigns when its rules say so. */
static bool resigns(const Search *search) {
    const HmOrders *orders = &search->best.orders;
    HmOrder order;
    for (int i = 0; i < hm_orders_count(orders); i++) {
        hm_orders_get(orders, i, &order);
        if (search->mind->rules->orders[order.kind].resigns) return true;
    }
    return false;
}

/* Adds an order to the best plan, unless that does harm at once. */
static bool adopt(Search *search, const HmOrder *order) {
    Plan *trial = &search->trial;
    replay_best(search);
    if (search->sealed && hm_orders_replaced(&trial->orders, search->mind->rules, order) >= 0) return false;
    if (!extend(search, &trial->orders, order)) return false;
    complete(search, trial);
    return weigh_trial(search, true);
}

/* Puts what the plan leaves idle to work on something further off. Says whether there was anything. */
static bool follow_leads(Search *search) {
    HmMind *mind = search->mind;
    replay_best(search);
    if (!is_open(search, hm_orders_count(&search->trial.orders))) return false;
    HmOrders leads = {0};
    HmOrder order;
    bool followed = false;
    hm_scout(mind, &leads);
    for (int i = 0; i < hm_orders_count(&leads); i++) {
        hm_orders_get(&leads, i, &order);
        followed |= adopt(search, &order);
    }
    hm_orders_free(&leads);
    return followed;
}

/* Counting sees only what a plan gains at once. */
static void look_further(Search *search, int64_t effort) {
    HmMind *mind = search->mind;
    mind->effort = SCOUTING * effort;
    if (search->best.values[0] == WIN || follow_leads(search) || search->told_apart) return;
    search->plays_out = true;
    mind->effort = effort;
    improve(search);
}

void hm_plan_search(HmMind *mind, HmOrders *orders, bool *ends) {
    static const int samples[HM_PLAYER_KINDS] = {[HM_BOT_EASY] = 2, [HM_BOT_NORMAL] = 4, [HM_BOT_HARD] = MOST_SAMPLES};
    Search search = {.mind = mind, .sealed = mind->phase->mode == HM_MODE_SEALED};
    int64_t effort = mind->effort;
    search.samples = effort < 16 * mind->evaluation_cost ? 1 : samples[mind->task->level];

    draw_samples(&search);
    bool is_settled = begin_plan(&search) || resigns(&search);
    if (!is_settled) improve(&search);
    if (!is_settled && !mind->score) look_further(&search, effort);
    hm_orders_swap(orders, &search.best.orders);
    *ends = search.best.ends;

    for (int sample = 0; sample < search.samples; sample++) hm_state_free(search.starts[sample]);
    hm_orders_free(&search.ideas);
    hm_orders_free(&search.asked);
    hm_orders_free(&search.best.orders);
    hm_orders_free(&search.trial.orders);
}
