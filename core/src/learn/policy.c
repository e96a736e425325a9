#include "learn/policy.h"

#include "hexmoot/legal.h"

enum {
    DEAD_ENDS = 48,      /* allowed after one first value, in looking for a list that the rules accept */
    DOUBTS_AN_ORDER = 8, /* starts that were impossible are tried again at about this rate */
    ORDERS_BESIDE_PIECES = 24,
    ORDERS_FOR_A_PIECE = 4,
};

typedef struct {
    HmPolicy *policy;
    HmJudge judge;
    HmListing listing;
    HmOrder *order;
    int dead_ends;
} Drawing;

void hm_policy_begin_go(HmPolicy *policy) {
    hm_starts_clear(&policy->declined);
    hm_starts_clear(&policy->impossible);
    policy->given = policy->given_since_doubt = 0;
    policy->is_scanned = false;
}

static void doubt_impossible(HmPolicy *policy) {
    hm_starts_clear(&policy->impossible);
    policy->given_since_doubt = 0;
}

void hm_policy_note_order(HmPolicy *policy) {
    policy->given++;
    policy->is_scanned = false;
    if (++policy->given_since_doubt * DOUBTS_AN_ORDER >= policy->impossible.count) doubt_impossible(policy);
}

static bool open_drawing(Drawing *drawing, HmPolicy *policy, HmGame *game, int seat, HmOrder *order, HmError *error) {
    hm_rules_begin_step(game->state->rules);
    drawing->policy = policy;
    drawing->order = order;
    drawing->dead_ends = 0;
    drawing->listing =
        (HmListing){policy->scan, &drawing->judge, policy->random, policy->breadth, .may_decline = false};
    if (!hm_judge_open(&drawing->judge, game, seat, error)) return false;
    policy->is_scanned = policy->is_scanned || hm_scan(policy->scan, drawing->judge.draft, seat, NULL);
    if (!policy->is_scanned) hm_judge_close(&drawing->judge);
    return policy->is_scanned || hm_out_of_memory(error);
}

static void score(const Drawing *drawing, HmCandidates *candidates) {
    HmPolicy *policy = drawing->policy;
    HmCandidate *last = &candidates->items[candidates->count - 1];
    last->score = 0;
    if (candidates->count > 1) hm_net_score(policy->scan->model, policy->weights, candidates);
    if (last->tag == HM_TAG_DECLINE) last->score += policy->reluctance;
    if (policy->bias && candidates->net != HM_NET_KINDS) policy->bias(policy->listener, drawing->order, candidates);
    policy->candidates_scored += candidates->count;
}

static int32_t best_score(const HmCandidates *candidates) {
    int32_t best = INT32_MIN;
    for (int i = 0; i < candidates->count; i++)
        if (candidates->items[i].score > best) best = candidates->items[i].score;
    return best;
}

/* Fills in each candidate's chance. Sharpness first weighs stopping and declining against all the values together,
 * which may each be unlikely alone, and then the values against one another. */
static void find_chances(const HmPolicy *policy, const HmCandidates *candidates, double *chances) {
    enum { GROUPS = HM_TAG_CHOICES };
    int32_t best = best_score(candidates), best_value = INT32_MIN;
    double plain[GROUPS] = {0}, sharp[GROUPS] = {0}, shares[GROUPS], total = 0;
    for (const HmCandidate *item = candidates->items; item < candidates->items + candidates->count; item++) {
        plain[hm_group_of(item)] += hm_odds((int64_t)best - item->score);
        if (hm_group_of(item) == HM_TAG_VALUE && item->score > best_value) best_value = item->score;
    }
    for (int i = 0; i < candidates->count; i++) {
        const HmCandidate *item = &candidates->items[i];
        int64_t behind = hm_group_of(item) == HM_TAG_VALUE ? (int64_t)best_value - item->score : 0;
        sharp[hm_group_of(item)] += chances[i] = hm_odds(behind * policy->sharpness / HM_PLAIN_SHARPNESS);
    }
    for (int group = 0; group < GROUPS; group++) {
        shares[group] = plain[group];
        for (int power = 2; power <= policy->sharpness / HM_PLAIN_SHARPNESS; power++) shares[group] *= plain[group];
        total += shares[group];
    }
    for (int i = 0; i < candidates->count; i++)
        chances[i] *= shares[hm_group_of(&candidates->items[i])] / (total * sharp[hm_group_of(&candidates->items[i])]);
}

static int pick(const HmPolicy *policy, const HmCandidates *candidates) {
    double chances[HM_MOST_CANDIDATES], drawn = (double)hm_random_below(policy->random, INT32_MAX) / INT32_MAX;
    int chosen = 0;
    find_chances(policy, candidates, chances);
    while (chosen < candidates->count - 1 && (drawn -= chances[chosen]) >= 0) chosen++;
    return chosen;
}

static HmDrawn drawn_of(HmVerdict failure) { return failure == HM_BROKEN ? HM_DRAWN_FAILURE : HM_DRAWN_NOTHING; }

/* Puts a kind or a value into the order. */
static HmVerdict extend(Drawing *drawing, int net, int32_t value) {
    HmOrder *order = drawing->order;
    if (net != HM_NET_KINDS) {
        order->values[order->count++] = value;
        return hm_judge_focus(&drawing->judge, order);
    }
    hm_order_start(order, value, drawing->judge.seat);
    return hm_judge_start(&drawing->judge, order);
}

static bool retract(Drawing *drawing, int net) {
    return net == HM_NET_KINDS ||
           (drawing->order->count--, hm_judge_focus(&drawing->judge, drawing->order) != HM_BROKEN);
}

static HmDrawn draw_rest(Drawing *drawing);

static HmDrawn follow(Drawing *drawing, int net, const HmCandidate *candidate) {
    HmOrder *order = drawing->order;
    if (candidate->tag == HM_TAG_STOP) return HM_DRAWN_ORDER;
    if (candidate->tag == HM_TAG_DECLINE) {
        hm_starts_add(&drawing->policy->declined, order->kind, order->count ? order->values[0] : HM_WHOLE_KIND);
        return HM_DRAWN_DECLINE;
    }
    HmVerdict verdict = extend(drawing, net, candidate->value);
    if (order->count <= 1) drawing->dead_ends = 0;
    HmDrawn drawn = verdict == HM_YES ? draw_rest(drawing) : drawn_of(verdict);
    if (drawn != HM_DRAWN_NOTHING) return drawn;
    if (order->count == 1) hm_starts_add(&drawing->policy->impossible, order->kind, order->values[0]);
    drawing->dead_ends += order->count > 1;
    return retract(drawing, net) ? HM_DRAWN_NOTHING : HM_DRAWN_FAILURE;
}

/* Draws among the candidates until one leads somewhere. Declining what is impossible anyway is no choice. */
static HmDrawn draw_among(Drawing *drawing, HmCandidates *candidates) {
    const HmPolicy *policy = drawing->policy;
    score(drawing, candidates);
    while (candidates->count > 0 && !(candidates->count == 1 && candidates->items[0].tag == HM_TAG_DECLINE)) {
        int chosen = pick(policy, candidates);
        HmDrawn drawn = follow(drawing, candidates->net, &candidates->items[chosen]);
        if (drawn != HM_DRAWN_NOTHING) {
            if (policy->on_choice && candidates->count > 1) policy->on_choice(policy->listener, candidates, chosen);
            return drawn;
        }
        if (candidates->net != HM_NET_KINDS && drawing->order->count > 0 && drawing->dead_ends > DEAD_ENDS) break;
        candidates->items[chosen] = candidates->items[--candidates->count];
    }
    return HM_DRAWN_NOTHING;
}

static bool is_full(const Drawing *drawing) {
    const HmOrder *order = drawing->order;
    return order->count > 0 && !hm_order_arg(&drawing->judge.draft->rules->orders[order->kind], order->count);
}

/* With a limited breadth, all of a listing may be dead ends while other first values are not: so it lists again. */
static HmDrawn draw_rest(Drawing *drawing) {
    if (is_full(drawing)) {
        HmVerdict verdict = hm_judge_whole(&drawing->judge, drawing->order);
        return verdict == HM_YES ? HM_DRAWN_ORDER : drawn_of(verdict);
    }
    HmArena *scratch = &drawing->policy->scan->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    HmDrawn drawn = HM_DRAWN_NOTHING;
    for (bool has_more = true; has_more && drawn == HM_DRAWN_NOTHING; hm_arena_release(scratch, mark)) {
        HmCandidates candidates;
        HmVerdict verdict = hm_list_next_words(&drawing->listing, drawing->order, &candidates);
        if (verdict != HM_YES) return drawn_of(verdict);
        has_more =
            drawing->order->count == 0 && drawing->listing.left_out[1] && candidates.count >= drawing->listing.breadth;
        drawn = draw_among(drawing, &candidates);
    }
    return drawn;
}

static HmDrawn draw_any(Drawing *drawing) {
    HmArena *scratch = &drawing->policy->scan->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    HmCandidates kinds;
    HmVerdict verdict = hm_list_kinds(&drawing->listing, &kinds);
    HmDrawn drawn = verdict == HM_YES ? draw_among(drawing, &kinds) : drawn_of(verdict);
    hm_arena_release(scratch, mark);
    return drawn;
}

static HmVerdict may_finish(HmJudge *judge) {
    if (hm_phase_needs_order(judge->draft, judge->phase)) return HM_NO;
    return hm_is_partner(judge->game->state, judge->seat) ? HM_YES : hm_judge_end(judge);
}

/* Some orders can be given for ever. */
static bool has_given_enough(const HmPolicy *policy) {
    const HmScan *scan = policy->scan;
    int pieces = hm_scalar(scan->state, HM_UNIT_COUNT), own_hexes = scan->model->planes.place[HM_PLANE_HEXES];
    if (own_hexes != HM_NO_PLANE) pieces += scan->totals[own_hexes];
    return policy->given >= ORDERS_BESIDE_PIECES + ORDERS_FOR_A_PIECE * pieces;
}

static HmDrawn draw_or_finish(Drawing *drawing) {
    HmPolicy *policy = drawing->policy;
    HmVerdict finishes = may_finish(&drawing->judge);
    if (finishes == HM_BROKEN) return HM_DRAWN_FAILURE;
    if (has_given_enough(policy)) return finishes == HM_YES ? HM_DRAWN_END : HM_DRAWN_NOTHING;
    drawing->listing.may_decline = finishes == HM_YES;
    drawing->listing.left_out[0] = finishes == HM_YES ? &policy->declined : NULL;
    drawing->listing.left_out[1] = &policy->impossible;
    HmDrawn drawn = draw_any(drawing);
    if (drawn == HM_DRAWN_NOTHING && policy->given_since_doubt) {
        doubt_impossible(policy);
        drawn = draw_any(drawing);
    }
    return drawn == HM_DRAWN_NOTHING && finishes == HM_YES ? HM_DRAWN_END : drawn;
}

HmDrawn hm_policy_draw(HmPolicy *policy, HmGame *game, int seat, HmOrder *order, HmError *error) {
    Drawing drawing;
    if (!open_drawing(&drawing, policy, game, seat, order, error)) return HM_DRAWN_FAILURE;
    HmDrawn drawn = draw_or_finish(&drawing);
    hm_judge_close(&drawing.judge);
    if (drawn != HM_DRAWN_NOTHING) return drawn;

    HmPick pick; /* the seat has to do something, and the sampler looks harder */
    if (!hm_sample_step(game, policy->random, seat, order, &pick, error)) return HM_DRAWN_FAILURE;
    return pick == HM_PICK_ORDER ? HM_DRAWN_ORDER : pick == HM_PICK_END ? HM_DRAWN_END : HM_DRAWN_NOTHING;
}

HmDrawn hm_policy_complete(HmPolicy *policy, HmGame *game, HmOrder *order, HmError *error) {
    Drawing drawing;
    policy->is_scanned = false;
    if (!open_drawing(&drawing, policy, game, order->seat, order, error)) return HM_DRAWN_FAILURE;
    HmVerdict verdict = hm_judge_start(&drawing.judge, order);
    HmDrawn drawn = verdict == HM_YES ? draw_rest(&drawing) : drawn_of(verdict);
    hm_judge_close(&drawing.judge);
    return drawn;
}

typedef struct {
    Drawing drawing;
    double least;
    HmLikelyOrder *heard;
    void *listener;
} Survey;

static bool survey_among(Survey *survey, HmCandidates *candidates, double chance);

/* Past the bound, one order stands for all that begin so. */
static bool survey_rest(Survey *survey, double chance) {
    Drawing *drawing = &survey->drawing;
    int count = drawing->order->count;
    if (chance < survey->least || is_full(drawing)) {
        HmDrawn drawn = draw_rest(drawing);
        if (drawn == HM_DRAWN_ORDER) survey->heard(survey->listener, drawing->order, chance);
        drawing->order->count = count;
        return drawn != HM_DRAWN_FAILURE;
    }
    HmCandidates candidates;
    HmVerdict verdict = hm_list_next_words(&drawing->listing, drawing->order, &candidates);
    return verdict == HM_YES ? survey_among(survey, &candidates, chance) : verdict == HM_NO;
}

static bool survey_among(Survey *survey, HmCandidates *candidates, double chance) {
    Drawing *drawing = &survey->drawing;
    HmArena *scratch = &drawing->policy->scan->scratch;
    score(drawing, candidates);
    double *chances = hm_arena_take(scratch, (size_t)candidates->count, sizeof *chances);
    if (!chances) return hm_out_of_memory(drawing->judge.error);
    find_chances(drawing->policy, candidates, chances);
    HmArenaMark mark = hm_arena_mark(scratch);
    for (const HmCandidate *next = candidates->items; next < candidates->items + candidates->count; next++) {
        double share = chance * chances[next - candidates->items];
        if (next->tag == HM_TAG_STOP) {
            survey->heard(survey->listener, drawing->order, share);
            continue;
        }
        HmVerdict verdict = extend(drawing, candidates->net, next->value);
        if (verdict == HM_BROKEN || (verdict == HM_YES && !survey_rest(survey, share)) ||
            !retract(drawing, candidates->net))
            return false;
        hm_arena_release(scratch, mark);
    }
    return true;
}

bool hm_policy_list(HmPolicy *policy, HmGame *game, int seat, double least, HmLikelyOrder *heard, void *listener,
                    HmError *error) {
    Survey survey = {.least = least, .heard = heard, .listener = listener};
    HmOrder order;
    HmCandidates kinds;
    hm_policy_begin_go(policy);
    if (!open_drawing(&survey.drawing, policy, game, seat, &order, error)) return false;
    HmVerdict verdict = hm_list_kinds(&survey.drawing.listing, &kinds);
    bool ok = verdict == HM_YES ? survey_among(&survey, &kinds, 1) : verdict == HM_NO;
    hm_judge_close(&survey.drawing.judge);
    return ok;
}
