#include "train/roles.h"

#include <string.h>

enum { NEVER = 64 * HM_WEIGHT_ONE, STRONGLY = 6 * HM_WEIGHT_ONE };

static bool by_chance(HmRandom *random, int percent) { return hm_random_below(random, 100) < percent; }

/* Small numbers are the likeliest. */
static int up_to(HmRandom *random, int most) { return hm_random_below(random, 1 + hm_random_below(random, 1 + most)); }

/* Often the enemy's units or land, and else anything, but the enemy's sooner than one's own. */
static int draw_goal(const HmPlanes *planes, HmRandom *random) {
    int units = planes->place[HM_PLANE_UNITS + HM_OF_ENEMY], plane = hm_random_below(random, planes->count);
    int enemy = units != HM_NO_PLANE ? units : planes->place[HM_PLANE_HEXES + HM_OF_ENEMY];
    if (enemy != HM_NO_PLANE && by_chance(random, 30)) return enemy;
    return planes->twin[plane] != HM_NO_PLANE && by_chance(random, 80) ? planes->twin[plane] : plane;
}

/* Moves and attacks lead from one place to another, and no strategy gets far without them. */
static bool joins_places(const HmOrderKind *kind) {
    int places = 0;
    for (const HmArg *arg = kind->args; arg < kind->args + kind->arg_count; arg++)
        places += arg->type == HM_ARG_HEX || arg->type == HM_ARG_PATH || arg->type == HM_ARG_UNIT || arg->directions;
    return places > 1;
}

HmRole hm_role_draw(const HmRules *rules, const HmModel *model, int turns, HmRandom *random) {
    static const HmStyle STYLES[] = {HM_STYLE_LEARNER, HM_STYLE_LEARNER,    HM_STYLE_LEARNER,    HM_STYLE_LEARNER,
                                     HM_STYLE_PAST,    HM_STYLE_PAST,       HM_STYLE_RANDOM,     HM_STYLE_GREEDY,
                                     HM_STYLE_HOARDER, HM_STYLE_SPECIALIST, HM_STYLE_SPECIALIST, HM_STYLE_RUSHER,
                                     HM_STYLE_RUSHER,  HM_STYLE_RUSHER,     HM_STYLE_RUSHER,     HM_STYLE_RUSHER};
    if (model->fixed_kinds && by_chance(random, 50))
        return (HmRole){HM_STYLE_BUILDER, 1, 1 + up_to(random, 4), .favourite = -1};
    HmRole role = {STYLES[hm_random_below(random, HM_COUNT(STYLES))], 1, INT32_MAX, .favourite = -1};
    if (role.style == HM_STYLE_RANDOM || role.style >= HM_STYLE_HOARDER) {
        role.first_turn = by_chance(random, 40) ? 1 : 1 + up_to(random, turns / 2);
        role.last_turn =
            role.first_turn + (role.style <= HM_STYLE_HOARDER ? up_to(random, 1 + turns / 3)
                                                              : 1 + hm_random_below(random, 2 + turns / 2));
    }
    if (role.style < HM_STYLE_SPECIALIST) return role;
    for (int kind = 0; kind < rules->order_count; kind++)
        if (by_chance(random, joins_places(&rules->orders[kind]) ? 8 : 40)) role.shunned |= (uint64_t)1 << kind;
    if (by_chance(random, 75)) role.favourite = hm_random_below(random, INT32_MAX);
    if (by_chance(random, 30)) {
        role.first_turn = 1;
        role.last_turn = INT32_MAX;
    }
    role.goal = draw_goal(&model->planes, random);
    return role;
}

static int32_t reluctance(const HmRole *role, const HmOrderKind *kind, const HmOrder *start) {
    if (role->style == HM_STYLE_HOARDER || (role->shunned >> start->kind & 1)) return NEVER;
    if (role->favourite >= 0 && start->count && kind->args[0].type == HM_ARG_CHOICE)
        return start->values[0] == role->favourite % kind->args[0].choices.count ? -NEVER : NEVER;
    return role->style == HM_STYLE_GREEDY ? -STRONGLY : role->style == HM_STYLE_RUSHER ? -STRONGLY / 2 : 0;
}

/* Makes each choice that names a fixed kind as likely as the likeliest. */
static void level_buildings(const HmArg *arg, const HmModel *model, HmCandidates *candidates) {
    int32_t best = INT32_MIN;
    HmCandidate *end = candidates->items + candidates->count;
    for (const HmCandidate *item = candidates->items; item < end; item++)
        if (item->score > best) best = item->score;
    for (HmCandidate *item = candidates->items; item < end; item++) {
        if (hm_group_of(item) != HM_TAG_VALUE) continue;
        const char *name = arg->choices.names[item->value];
        if (model->fixed_kinds & hm_kind_bit(hm_choice_find(&model->kinds, name, strlen(name)))) item->score = best;
    }
}

void hm_role_bias(const HmRole *role, const HmRules *rules, const HmModel *model, const HmOrder *start,
                  HmCandidates *candidates) {
    if (role->style == HM_STYLE_BUILDER) {
        const HmArg *arg = hm_order_arg(&rules->orders[start->kind], start->count);
        if (arg && arg->type == HM_ARG_CHOICE) level_buildings(arg, model, candidates);
        return;
    }
    for (HmCandidate *item = candidates->items; item < candidates->items + candidates->count; item++) {
        if (item->tag == HM_TAG_DECLINE) item->score += reluctance(role, &rules->orders[start->kind], start);
        if (role->style != HM_STYLE_RUSHER || !item->inputs) continue;
        const int16_t *inputs = item->inputs + role->goal;
        item->score += STRONGLY * (inputs[HM_TOWARDS * model->planes.width] + inputs[HM_NEAR * model->planes.width]) /
                       HM_INPUT_ONE;
    }
}
