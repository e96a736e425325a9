/* Under fog, what draws a bot on when nothing else tells its plans apart: the rivals that it sees, the places where it
 * last knew them to be, and failing those the hexes that it has gone longest without seeing. */
#include <stdlib.h>

#include "bot/mind.h"
#include "state/memory.h"

enum {
    ROUGH_STEP = 3, /* onto terrain where no unit has been seen: it may be impassable */
    TO_A_LEAD = 4,  /* steps added, so that a rival in sight comes first */
    FRESHEST_NEWS =
        24,       /* steps added to a hex that was in sight just now; half as many if it was so only at the start */
    PATIENCE = 5, /* turns without news of a rival */
    FAR = 1 << 22,
};

/* Lowers each hex's steps to those of the cheapest way from another. `queue` has room for every hex and one more. */
static void spread(const HmBoard *board, const uint8_t *open, int32_t *steps, HmHex *queue, uint8_t *queued) {
    int head = 0, tail = 0;
    for (HmHex hex = 0; hex < board->size; hex++) {
        queued[hex] = steps[hex] < FAR;
        if (queued[hex]) queue[tail++] = hex;
    }
    for (; head != tail; head = (head + 1) % (board->size + 1)) {
        HmHex hex = queue[head];
        queued[hex] = false;
        for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
            HmHex next = board->neighbours[hex][direction];
            int32_t way = steps[hex] + (open[hex] ? 1 : ROUGH_STEP);
            if (next == HM_NO_HEX || steps[next] <= way) continue;
            steps[next] = way;
            if (queued[next]) continue;
            queued[next] = true;
            queue[tail] = next;
            tail = (tail + 1) % (board->size + 1);
        }
    }
}

static bool is_rival(const HmMind *mind, int seat) {
    return seat != HM_NOBODY && !hm_allied(mind->view, mind->seat, seat);
}

/* Rivals are units where the game has any, and else land. Says whether there are any to go for. */
static bool mark_rivals(const HmMind *mind, const HmInts *leads, int32_t *steps) {
    const HmRules *rules = mind->rules;
    bool found = leads->count > 0;
    for (int i = 0; i < leads->count; i++) steps[leads->items[i]] = TO_A_LEAD;
    for (HmHex hex = 0; hex < mind->view->board->size; hex++) {
        HmUnit unit = hm_first_unit_at(mind->view, hex);
        int holder = unit ? hm_unit_get(mind->view, unit, rules->unit_owner) : HM_NOBODY;
        if (!is_rival(mind, rules->has_units ? holder : hm_get(mind->guess, rules->cell_owner, hex))) continue;
        steps[hex] = 0;
        found = true;
    }
    return found;
}

static void mark_unseen(const HmState *view, const int32_t *turns_seen, int32_t *steps) {
    int64_t turn = hm_scalar(view, HM_TURN);
    for (HmHex hex = 0; view->unseen && hex < view->board->size; hex++)
        if (view->unseen[hex] && turns_seen[hex] <= 0)
            steps[hex] = 0;
        else if (view->unseen[hex])
            steps[hex] = (int32_t)(FRESHEST_NEWS * (turn + turns_seen[hex]) / (2 * turn));
}

/* `steps` has the rivals marked. */
static int turns_since_news(const HmState *view, const int32_t *turns_seen, const int32_t *steps) {
    int turn = hm_scalar(view, HM_TURN), latest = 0;
    for (HmHex hex = 0; hex < view->board->size; hex++) {
        int seen = steps[hex] == 0 ? turn : steps[hex] == TO_A_LEAD ? turns_seen[hex] : 0;
        if (seen > latest) latest = seen;
    }
    return turn - latest;
}

bool hm_curiosity_survey(HmMind *mind, const int32_t *turns_seen, const uint8_t *open, const HmInts *leads) {
    const HmRules *rules = mind->rules;
    if (!rules->sight && !(rules->has_units && hm_field_can_hide(rules, rules->unit_at))) return true;
    const HmBoard *board = mind->view->board;
    int32_t *steps = mind->steps_to_news = malloc((size_t)board->size * sizeof *steps);
    HmHex *queue = malloc(((size_t)board->size + 1) * sizeof *queue);
    uint8_t *queued = malloc((size_t)board->size);
    bool ok = steps && queue && queued;
    if (ok) {
        for (HmHex hex = 0; hex < board->size; hex++) steps[hex] = FAR;
        bool has_news = mark_rivals(mind, leads, steps);
        int wait = turns_since_news(mind->view, turns_seen, steps);
        mind->impatience = wait > PATIENCE ? wait - PATIENCE : 0;
        if (!has_news) mark_unseen(mind->view, turns_seen, steps);
        spread(board, open, steps, queue, queued);
    }
    free(queue);
    free(queued);
    return ok || hm_out_of_memory(mind->error);
}

/* From 0 to 1, in equal steps. */
static double nearness(const HmMind *mind, HmHex hex) {
    int far = ROUGH_STEP * (mind->state->board->cols + mind->state->board->rows) + FRESHEST_NEWS;
    return hex == HM_NO_HEX || mind->steps_to_news[hex] >= far ? 0 : 1 - (double)mind->steps_to_news[hex] / far;
}

double hm_mind_curiosity(const HmMind *mind, const HmState *state, int seat) {
    const HmRules *rules = mind->rules;
    if (!mind->steps_to_news || !hm_allied(state, mind->seat, seat)) return 0;
    double sum = 0;
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++)
        if (hm_unit_in_slot(state, slot) && hm_get(state, rules->unit_owner, slot) == seat)
            sum += nearness(mind, hm_unit_hex(state, hm_unit_in_slot(state, slot)));
    for (HmHex hex = 0; !rules->has_units && hex < state->board->size; hex++)
        if (hm_get(state, rules->cell_owner, hex) == seat && nearness(mind, hex) > sum) sum = nearness(mind, hex);
    return sum;
}
