/* A round of learning. The judge is fitted to positions from many rounds. The choosers go over this round's choices a
 * few times, by proximal policy optimisation: a choice that did well is made likelier, but only by so much. */
#include <math.h>

#include "train/worker.h"

enum { CHOICES_A_STEP = 192, PASSES = 2, POSITIONS_A_STEP = 32 };

/* How often a position is learnt from. Where goes are short, positions are cheap to come by. */
enum { REPLAYS = 3, SHORT_GO_REPLAYS = 1 };

static void take_step(HmWorker *worker, float rate) {
    HmTraining *training = worker->training;
    const HmModel *model = worker->model;
    hm_mutex_lock(&training->lock);
    rate /= sqrtf(1 + (float)training->rounds / HM_ROUNDS_TO_SLOW);
    for (int i = 0; i < model->net_count; i++) {
        const HmNet *net = &model->nets[i];
        if (!worker->gradient.is_moved[i]) continue;
        worker->gradient.is_moved[i] = false;
        hm_parameters_step(&training->parameters, net, worker->gradient.slopes, rate,
                           i == HM_NET_JUDGE ? HM_JUDGE_DECAY : HM_CHOOSER_DECAY);
        hm_parameters_round(worker->weights + net->first, training->parameters.values + net->first, net->size);
    }
    hm_mutex_unlock(&training->lock);
}

static void score(const HmWorker *worker, const HmCandidates *candidates, HmLanes *lanes) {
    HmLanes shared = hm_net_begin(worker->model, worker->weights, candidates);
    for (int i = 0; i < candidates->count; i++) {
        lanes[i] = shared;
        candidates->items[i].score =
            hm_net_finish(worker->model, worker->weights, candidates->net, &candidates->items[i], &lanes[i]);
    }
}

static bool fit_position(HmWorker *worker, const HmPosition *position) {
    HmValuation valuation;
    HmLanes lanes[HM_MOST_CANDIDATES];
    float pulls[HM_MOST_CANDIDATES];
    if (!hm_value_describe(&worker->scan, position->state, position->seat, &valuation, worker->error)) return false;
    const HmCandidates *places = &valuation.places;
    score(worker, places, lanes);
    float error = position->target - (float)hm_expected_result(hm_value_of(worker->model, worker->weights, &valuation));
    error /= POSITIONS_A_STEP;
    for (int i = 0; i < places->count; i++)
        pulls[i] = i ? error * HM_PLACES_WORTH / (float)hm_place_divisor(places) : error;
    hm_gradient_add(&worker->gradient, places, lanes, pulls);
    return true;
}

static bool fit_judge(HmWorker *worker) {
    const HmExperience *experience = &worker->experience;
    int steps =
        1 + experience->new_positions * (worker->model->patterns.count ? SHORT_GO_REPLAYS : REPLAYS) / POSITIONS_A_STEP;
    for (; steps > 0 && experience->position_count && !*worker->stop; steps--) {
        for (int i = 0; i < POSITIONS_A_STEP; i++) {
            const HmPosition *position =
                &experience->positions[hm_random_below(&worker->random, experience->position_count)];
            if (position->has_target && !fit_position(worker, position)) return *worker->stop;
        }
        take_step(worker, HM_JUDGE_RATE);
    }
    return true;
}

static float clamp(float value, float bound) { return fmaxf(-bound, fminf(bound, value)); }

/* Puts each choice's advantage in its `surprise`, on a common scale. A few differences are vast, and would drown the
 * rest, so large ones count by their logarithm. */
static void standardise(HmWorker *worker) {
    HmChoice *first = worker->experience.choices, *end = first + worker->experience.choice_count;
    const float VAST = 10; /* times the usual size */
    float surprises = 1e-4F, mean = 0, usual_size = 1e-4F, count = (float)(end - first);
    for (const HmChoice *choice = first; choice < end; choice++) {
        mean += choice->surprise / count;
        surprises += choice->surprise * choice->surprise / count;
        usual_size += fabsf(choice->difference) / count;
    }
    for (HmChoice *choice = first; choice < end; choice++) {
        HmSpread *spread = &worker->differences[choice->candidates.net];
        choice->surprise = clamp((choice->surprise - mean) / sqrtf(surprises), 5);
        if (!choice->has_difference) continue;
        spread->size += 0.002F * (fabsf(choice->difference) - spread->size);
        float difference = VAST * asinhf(choice->difference / (VAST * (spread->size + 0.2F * usual_size)));
        spread->mean += 0.002F * (difference - spread->mean);
        choice->surprise = HM_DIFFERENCE_SHARE * (difference - spread->mean) + HM_SURPRISE_SHARE * choice->surprise;
    }
}

/* The chances of a choice's candidates, with what the pulls on them need. */
typedef struct {
    float of[HM_MOST_CANDIDATES], logarithms[HM_MOST_CANDIDATES];
    float entropy, of_group[HM_TAG_CHOICES], groups;
} Chances;

static void find_chances(const HmCandidates *candidates, Chances *chances) {
    hm_chances_of(candidates, chances->of);
    for (int i = 0; i < candidates->count; i++) {
        chances->logarithms[i] = logf(chances->of[i]);
        chances->entropy -= chances->of[i] * chances->logarithms[i];
        chances->of_group[hm_group_of(&candidates->items[i])] += chances->of[i];
    }
    for (int group = 0; group < HM_TAG_CHOICES; group++) chances->groups += (float)(chances->of_group[group] > 0);
}

static void fit_choice(HmWorker *worker, const HmChoice *choice) {
    const float TRUST = 0.25F, NEGLIGIBLE = 0.004F;
    const HmCandidates *candidates = &choice->candidates;
    HmLanes lanes[HM_MOST_CANDIDATES];
    float pulls[HM_MOST_CANDIDATES];
    Chances chances = {.entropy = 0};
    score(worker, candidates, lanes);
    find_chances(candidates, &chances);
    float ratio = chances.of[choice->chosen] / choice->chance;
    bool has_moved_enough = choice->surprise > 0 ? ratio > 1 + TRUST : ratio < 1 - TRUST;
    float push = has_moved_enough ? 0 : choice->surprise * fminf(ratio, 3);
    if (choice->is_imitated) push = HM_IMITATION;
    float reward = choice->has_difference || choice->is_imitated ? HM_ENTROPY_REWARD : HM_SHORT_GO_ENTROPY_REWARD;
    for (int i = 0; i < candidates->count; i++) {
        float chance = chances.of[i], of_group = chances.of_group[hm_group_of(&candidates->items[i])];
        float pull = push * ((float)(i == choice->chosen) - chance) -
                     reward * chance * (chances.logarithms[i] + chances.entropy) +
                     HM_EVEN_PULL * chance * (1 / (chances.groups * of_group) - 1);
        pulls[i] = fabsf(pull) < NEGLIGIBLE * fabsf(push) ? 0 : pull / CHOICES_A_STEP;
    }
    hm_gradient_add(&worker->gradient, candidates, lanes, pulls);
}

static void fit_choosers(HmWorker *worker) {
    HmChoice *choices = worker->experience.choices;
    int count = worker->experience.choice_count;
    standardise(worker);
    for (int pass = 0; pass < PASSES; pass++)
        for (int i = 0; i < count; i++) {
            HmChoice *drawn = &choices[i + hm_random_below(&worker->random, count - i)], choice = *drawn;
            *drawn = choices[i];
            choices[i] = choice;
            fit_choice(worker, &choice);
            if ((count - 1 - i) % CHOICES_A_STEP == 0) take_step(worker, HM_CHOOSER_RATE);
        }
}

bool hm_learn_round(HmWorker *worker) {
    if (!fit_judge(worker)) return false;
    fit_choosers(worker);
    hm_experience_next_round(&worker->experience);
    return true;
}
