/* Judging, listing and drawing the values that are cards: bundles, and choices that come from a pile. */
#include "play/judge.h"
#include "private/bundles.h"

enum { MOST_LISTED = 4096 };

static HmVerdict judge_held(HmJudge *judge, const HmOrder *order, const HmSlot *slot, int choice, int count) {
    int left = hm_cards_left(judge->view, order, slot->position, choice);
    if (count <= left) return HM_YES;
    if (!judge->explains) return HM_NO;
    const HmField *pile = &judge->view->rules->fields[slot->arg->pile];
    const char *name = slot->arg->choices.names[choice];
    hm_refuse(judge->error, pile->scope == HM_SCOPE_PLAYER ? "you have" : "the %s has", pile->name);
    if (left > 0)
        hm_error_append(judge->error, " only %d %s, not %d", left, name, count);
    else
        hm_error_append(judge->error, " no %s", name);
    return HM_NO;
}

static HmVerdict judge_size(HmJudge *judge, const HmSlot *slot, int size) {
    if (size >= slot->min && size <= slot->max) return HM_YES;
    int bound = size < slot->min ? slot->min : slot->max;
    const char *how = size < slot->min ? "at least " : "at most ";
    if (!judge->explains) return HM_NO;
    hm_refuse(judge->error, "'%s' takes %s%d card%s", slot->arg->name, slot->min == slot->max ? "" : how, bound,
              bound == 1 ? "" : "s");
    if (size > 0) hm_error_append(judge->error, ", not %d", size);
    return HM_NO;
}

HmVerdict hm_judge_cards(HmJudge *judge, const HmOrder *order, const HmSlot *slot, int32_t value) {
    if (slot->arg->type != HM_ARG_BUNDLE) return judge_held(judge, order, slot, value, 1);
    HmBundle bundle;
    hm_bundle_of(slot->arg, value, &bundle);
    for (int choice = 0; choice < slot->arg->choices.count; choice++)
        if (bundle.counts[choice] && judge_held(judge, order, slot, choice, bundle.counts[choice]) == HM_NO)
            return HM_NO;
    return judge_size(judge, slot, bundle.size);
}

/* What a slot's bundles are made from, and the sizes that they can have. */
typedef struct {
    const HmArg *arg;
    HmBundle stock, bundle;
    int least, most;
} Picking;

static void start_picking(Picking *picking, const HmJudge *judge, const HmOrder *order, const HmSlot *slot) {
    *picking = (Picking){slot->arg, .least = slot->min > 0 ? slot->min : 0, .most = hm_bundle_limit(slot->arg)};
    for (int choice = 0; choice < slot->arg->choices.count; choice++)
        picking->stock.size += picking->stock.counts[choice] =
            hm_cards_left(judge->view, order, slot->position, choice);
    if (picking->most > slot->max) picking->most = slot->max;
    if (picking->most > picking->stock.size) picking->most = picking->stock.size;
}

/* Pushes each way of taking `wanted` more cards from the choices from `choice` on, of which there are `stock`. */
static void push_ways(Picking *picking, int choice, int wanted, int stock, HmInts *stack, int end) {
    if (choice == picking->arg->choices.count) {
        hm_ints_push(stack, hm_bundle_value(picking->arg, &picking->bundle));
        return;
    }
    int held = picking->stock.counts[choice], later = stock - held;
    for (int count = held < wanted ? held : wanted;
         count >= 0 && wanted - count <= later && stack->count < end && !stack->failed; count--) {
        picking->bundle.counts[choice] = count;
        push_ways(picking, choice + 1, wanted - count, later, stack, end);
    }
}

void hm_push_bundles(const HmJudge *judge, const HmOrder *order, const HmSlot *slot) {
    HmInts *stack = &judge->game->stack;
    Picking picking;
    start_picking(&picking, judge, order, slot);
    for (int size = picking.least, end = stack->count + MOST_LISTED; size <= picking.most; size++)
        push_ways(&picking, 0, size, picking.stock.size, stack, end);
}

bool hm_draw_bundle(const HmJudge *judge, const HmOrder *order, const HmSlot *slot, HmRandom *random, int32_t *value) {
    Picking picking;
    start_picking(&picking, judge, order, slot);
    if (picking.least > picking.most) return false;
    int size = picking.least;
    while (size < picking.most && hm_random_below(random, 2)) size++;
    for (; size > 0; size--) {
        int place = hm_random_below(random, picking.stock.size--), choice = 0;
        while (place >= picking.stock.counts[choice]) place -= picking.stock.counts[choice++];
        picking.stock.counts[choice]--;
        picking.bundle.counts[choice]++;
    }
    *value = hm_bundle_value(slot->arg, &picking.bundle);
    return true;
}
