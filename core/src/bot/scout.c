/* Looking many goes ahead, for rules that give no `score`: where would the seat get, an order a go, if the others only
 * passed? The search is breadth first, and goes on only from a position in which some field has a value that it has not
 * had before (iterated width). So each unit tries each hex about once, and a distant goal costs little to find. */
#include <stdlib.h>

#include "bot/mind.h"

enum {
    FACT_BITS = 18,
    TRIES_AT_FIRST = 160, /* orders tried in the position at hand */
    TRIES_LATER = 14,     /* and in each of the others */
    MOST_LEADS = 12,
    MOST_STEPS_OF_OTHERS = 200,
};

/* What a win gains, and what any gain keeps of its worth for each go that it takes. */
static const double WIN = 1e6, PATIENCE = 0.8;

typedef struct {
    HmState *state; /* as one of the seat's goes starts */
    int first;      /* the order that its line began with, or -1 */
    int last;       /* the line's latest order, or -1 */
    int passes;     /* goes since that one */
    double weight;  /* of a gain here */
} Post;

typedef struct {
    HmMind *mind;
    double first_score;
    Post *posts;
    int post_count, post_capacity;
    HmOrders orders;               /* the posts'; those tried at first come first */
    double merits[TRIES_AT_FIRST]; /* of those: the most that a line from each has gained */
    double best_merit;
    uint8_t facts[1 << (FACT_BITS - 3)]; /* a bit for each value of a field that has been seen, by a hash */
} Scout;

/* Notes how the scratch game differs from `before`, and says whether any of that is new. */
static bool is_novel(Scout *scout, const HmState *before) {
    const HmState *state = scout->mind->state;
    bool novel = false;
    for (int field = 0; field < state->rules->field_count; field++) {
        const int32_t *was = hm_values(before, field), *is = hm_values(state, field);
        for (int i = 0, known = hm_field_length(before, field), length = hm_field_length(state, field); i < length;
             i++) {
            if (i < known && was[i] == is[i]) continue;
            HmRandom mixer = {((uint64_t)field << 56) ^ ((uint64_t)i << 32) ^ (uint32_t)is[i]};
            uint64_t fact = hm_random_next(&mixer) >> (64 - FACT_BITS);
            novel |= !(scout->facts[fact / 8] >> fact % 8 & 1);
            scout->facts[fact / 8] |= (uint8_t)(1U << fact % 8);
        }
    }
    return novel;
}

/* Everybody passes, or gives the orders that they must, until the seat has another go. */
static void pass_round(HmMind *mind, HmGo go) {
    HmOrder order;
    for (int steps = 0; steps < MOST_STEPS_OF_OTHERS; steps++) {
        int seat = hm_mind_next_seat(mind);
        bool is_next_go = !hm_go_continues(go, mind->state) && !hm_scalar(mind->state, HM_DECISION_COUNT);
        if (!seat || (is_next_go && (hm_to_act(mind->state) & hm_seat_bit(mind->seat)))) return;
        if (!hm_mind_end(mind, seat) && !hm_mind_take(mind, seat, hm_mind_sample(mind, seat, &order), &order)) return;
    }
}

/* Credits the line with what it has gained, and keeps its position to go on from. */
static void arrive(Scout *scout, Post post) {
    HmMind *mind = scout->mind;
    double share;
    bool is_over = hm_mind_outcome(mind, mind->seat, &share);
    double gain = is_over ? (share == 1) * WIN : hm_mind_score(mind, mind->seat) - scout->first_score;
    if (mind->failed) return;
    if (post.first >= 0 && gain * post.weight > scout->merits[post.first])
        scout->merits[post.first] = gain * post.weight;
    if (gain * post.weight > scout->best_merit) scout->best_merit = gain * post.weight;
    if (is_over || gain < 0) return;

    if (!hm_grow(&scout->posts, &scout->post_capacity, scout->post_count + 1, sizeof post)) {
        hm_mind_check(mind, hm_out_of_memory(mind->error));
        return;
    }
    post.state = hm_state_clone(mind->state, mind->error);
    if (hm_mind_check(mind, post.state != NULL)) scout->posts[scout->post_count++] = post;
}

/* Who acts next if the same piece goes on: the unit that the order began with, or the hex at which it ended. */
static bool find_actor(const HmRules *rules, const HmOrder *order, HmArgType *type, int32_t *actor) {
    const HmOrderKind *kind = &rules->orders[order->kind];
    if (order->count == 0) return false;
    *type = kind->args[0].type;
    *actor = order->values[0];
    for (int i = 1; i < order->count && *type == HM_ARG_HEX; i++) {
        HmArgType later = hm_order_arg(kind, i)->type;
        if (later == HM_ARG_HEX || later == HM_ARG_PATH) *actor = order->values[i];
    }
    return *type == HM_ARG_HEX || *type == HM_ARG_UNIT;
}

/* A random order for the piece that gave `order`, in its place. */
static bool sample_sequel(HmMind *mind, HmOrder *order) {
    const HmRules *rules = mind->rules;
    HmArgType type;
    int32_t actor;
    if (!find_actor(rules, order, &type, &actor)) return false;
    int offset = hm_random_below(mind->random, rules->order_count);
    bool found = false;
    for (int i = 0; i < rules->order_count && !found && !mind->failed; i++) {
        int index = (offset + i) % rules->order_count;
        const HmOrderKind *kind = &rules->orders[index];
        if (!(hm_current_phase(mind->state)->order_kinds >> index & 1) || kind->arg_count == 0 ||
            kind->args[0].type != type || kind->resigns || kind->cancels >= 0)
            continue;
        hm_order_start(order, index, mind->seat);
        order->values[order->count++] = actor;
        hm_mind_check(mind, hm_sample_order(mind->game, mind->random, order, &found, mind->error));
    }
    return found;
}

static bool sample(Scout *scout, const Post *from, HmOrder *order) {
    if (from->last >= 0) {
        hm_orders_get(&scout->orders, from->last, order);
        if (sample_sequel(scout->mind, order)) return true;
    }
    return hm_mind_sample_order(scout->mind, scout->mind->seat, order);
}

static void try_order(Scout *scout, const Post *from, const HmOrder *order) {
    HmMind *mind = scout->mind;
    HmGo go = hm_go_of(from->state);
    if (!hm_mind_take(mind, mind->seat, HM_PICK_ORDER, order)) return;
    bool waits = hm_current_phase(from->state)->mode == HM_MODE_SEALED;
    if (waits) pass_round(mind, go);
    if (!is_novel(scout, from->state) && !hm_scalar(mind->state, HM_OVER)) return;
    if (!waits) pass_round(mind, go);

    int index = hm_orders_count(&scout->orders);
    hm_orders_add(&scout->orders, order);
    if (!hm_mind_check(mind, !hm_orders_failed(&scout->orders) || hm_out_of_memory(mind->error))) return;
    arrive(scout,
           (Post){.first = from->first < 0 ? index : from->first, .last = index, .weight = from->weight * PATIENCE});
}

/* A piece may have nothing to do until a later phase. */
static void try_passing(Scout *scout, const Post *from) {
    HmMind *mind = scout->mind;
    hm_mind_load(mind, from->state, hm_random_next(mind->random));
    pass_round(mind, hm_go_of(from->state));
    arrive(scout, (Post){NULL, from->first, from->last, from->passes + 1, from->weight});
}

static void go_on_from(Scout *scout, Post from) {
    HmMind *mind = scout->mind;
    HmOrder order;
    if (from.last >= 0 && from.passes + 1 < mind->rules->phase_count) try_passing(scout, &from);
    for (int tries = from.last < 0 ? TRIES_AT_FIRST : TRIES_LATER; tries > 0 && hm_mind_has_time(mind); tries--) {
        hm_mind_load(mind, from.state, hm_random_next(mind->random));
        hm_mind_count_evaluation(mind);
        if (sample(scout, &from, &order))
            try_order(scout, &from, &order);
        else if (from.last >= 0)
            return;
    }
}

/* The most promising first orders, one for each piece. */
static void list_leads(Scout *scout, HmOrders *leads) {
    HmOrder order, rival;
    while (hm_orders_count(leads) < MOST_LEADS && !hm_orders_failed(leads)) {
        int best = 0;
        for (int i = 1; i < TRIES_AT_FIRST; i++)
            if (scout->merits[i] > scout->merits[best]) best = i;
        if (scout->merits[best] <= 0) return;
        scout->merits[best] = 0;
        hm_orders_get(&scout->orders, best, &order);
        bool is_new = true;
        for (int i = 0; i < hm_orders_count(leads); i++) {
            hm_orders_get(leads, i, &rival);
            is_new &= order.count > 0 && rival.count > 0 && order.values[0] != rival.values[0];
        }
        if (is_new) hm_orders_add(leads, &order);
    }
}

void hm_scout(HmMind *mind, HmOrders *leads) {
    Scout *scout = calloc(1, sizeof *scout);
    if (!scout) {
        hm_mind_check(mind, hm_out_of_memory(mind->error));
        return;
    }
    scout->mind = mind;
    scout->first_score = hm_mind_score(mind, mind->seat);
    arrive(scout, (Post){.first = -1, .last = -1, .weight = 1});
    for (int i = 0; i < scout->post_count; i++) {
        if (scout->best_merit < WIN * scout->posts[i].weight * PATIENCE && hm_mind_has_time(mind))
            go_on_from(scout, scout->posts[i]);
        hm_state_free(scout->posts[i].state);
    }
    list_leads(scout, leads);
    hm_orders_free(&scout->orders);
    free(scout->posts);
    free(scout);
}
