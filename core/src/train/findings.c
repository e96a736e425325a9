/* Plays quick games by the learnt policy, without search, for the studies to watch. */
#include "train/findings.h"

#include "bot/go.h"
#include "hexmoot/legal.h"
#include "platform/clock.h"
#include "private/training_findings.h"
#include "train/worker.h"

/* A draw gives an order, or declines one. */
enum { MOST_GAMES = 40, MOST_DRAWS = 6000, MOST_DRAWS_A_GAME = 2000, BREADTH = 32, SHORT_GO_BREADTH = 160 };

/* Only a very slow game takes this long. */
static const double MOST_SECONDS = 5;

typedef struct {
    HmFindings findings;
    HmJudgeStudy *judge;
    HmArgumentStudy *arguments;
    HmUsageStudy *usage;

    HmScan scan;
    HmPolicy policy;
    HmRandom random;
    const _Atomic bool *stop;
    double deadline;
    int draws_left;
    bool has_declined; /* in this draw, of whose choices the last is heard first */
    HmError ignored;   /* the training has told of scripts that fail; here one only ends its game */
} Watching;

static void note_choice(void *listener, const HmCandidates *candidates, int chosen) {
    Watching *watching = listener;
    watching->has_declined |= candidates->items[chosen].tag == HM_TAG_DECLINE;
    if (!watching->has_declined) hm_argument_study_add(watching->arguments, candidates, chosen);
    if (!watching->has_declined || candidates->items[chosen].tag == HM_TAG_DECLINE)
        hm_usage_study_add_choice(watching->usage, candidates, chosen);
}

static bool begin_go(Watching *watching, HmGame *game, int seat, uint64_t *possible) {
    HmValuation valuation;
    hm_rules_begin_step(game->state->rules);
    if (!hm_value_describe(&watching->scan, game->state, seat, &valuation, &watching->ignored)) return false;
    hm_judge_study_add(watching->judge, &valuation, &watching->random);
    watching->policy.breadth = hm_phase_is_short(hm_current_phase(game->state)) ? SHORT_GO_BREADTH : BREADTH;
    hm_policy_begin_go(&watching->policy);
    return hm_legal_kinds(game, seat, possible, &watching->ignored);
}

static bool is_cut_short(const Watching *watching) { return *watching->stop || hm_clock_steady() > watching->deadline; }

static bool is_still_to_act(const HmState *state, HmGo go, int seat) {
    return hm_go_continues(go, state) && hm_go_of(state).decisions == go.decisions &&
           (hm_to_act(state) & hm_seat_bit(seat));
}

/* Says whether the game can go on. */
static bool play_go(Watching *watching, HmGame *game, int seat, int last_draw) {
    HmGo go = hm_go_of(game->state);
    uint64_t possible = 0, given = 0;
    bool ok = begin_go(watching, game, seat, &possible);
    HmDrawn drawn = HM_DRAWN_DECLINE;
    while (ok && drawn != HM_DRAWN_END && is_still_to_act(game->state, go, seat)) {
        if (watching->draws_left <= last_draw || is_cut_short(watching)) return false;
        HmOrder order;
        watching->draws_left--;
        watching->has_declined = false;
        drawn = hm_policy_draw(&watching->policy, game, seat, &order, &watching->ignored);
        ok = drawn != HM_DRAWN_NOTHING && drawn != HM_DRAWN_FAILURE;
        if (drawn != HM_DRAWN_ORDER) continue;
        given |= (uint64_t)1 << order.kind;
        hm_usage_study_add_order(watching->usage, &order);
        hm_policy_note_order(&watching->policy);
        ok = hm_game_submit_sampled(game, &order, &watching->ignored);
    }
    if (ok) hm_usage_study_add_go(watching->usage, possible, given);
    return ok && (drawn != HM_DRAWN_END || hm_game_finish(game, seat, &watching->ignored));
}

static void play_game(Watching *watching, HmRules *rules, HmSetup setup) {
    int last_draw = watching->draws_left > MOST_DRAWS_A_GAME ? watching->draws_left - MOST_DRAWS_A_GAME : 0;
    setup.seed = hm_random_next(&watching->random) & INT64_MAX;
    HmGame *game = hm_game_start(rules, &setup, NULL, &watching->ignored);
    if (!game) return;
    hm_game_play_recklessly(game);
    for (bool goes_on = true; goes_on && hm_to_act(game->state);)
        goes_on = play_go(watching, game, __builtin_ctz(hm_first_to_act(game->state)), last_draw);
    hm_game_free(game);
}

static bool open_studies(Watching *watching, HmTraining *training) {
    HmFindings *findings = &watching->findings;
    int16_t *weights = hm_findings_take(findings, training->model->weight_count, sizeof *weights);
    if (!weights) return false;
    hm_mutex_lock(&training->lock);
    hm_parameters_round(weights, training->average, training->model->weight_count);
    hm_mutex_unlock(&training->lock);
    findings->weights = watching->policy.weights = weights;
    watching->judge = hm_judge_study_new(findings);
    watching->arguments = hm_argument_study_new(findings);
    watching->usage = hm_usage_study_new(findings);
    return !findings->failed;
}

json_t *hm_training_findings(HmTraining *training, HmRules *rules, const _Atomic bool *stop) {
    const HmTrainingPlan *plan = &training->plan;
    Watching watching = {
        .findings = {rules, training->model, .sentences = json_array()},
        .scan.model = training->model,
        .policy = {.scan = &watching.scan,
                   .random = &watching.random,
                   .sharpness = HM_PLAIN_SHARPNESS,
                   .on_choice = note_choice,
                   .listener = &watching},
        .stop = stop,
        .deadline = hm_clock_steady() + MOST_SECONDS,
        .draws_left = MOST_DRAWS,
    };
    if (watching.findings.sentences && open_studies(&watching, training)) {
        for (int game = 0; game < MOST_GAMES && watching.draws_left > 0 && !is_cut_short(&watching); game++)
            play_game(&watching, rules, plan->setups[hm_random_below(&watching.random, plan->setup_count)]);
        hm_judge_study_tell(watching.judge);
        hm_argument_study_tell(watching.arguments);
        hm_usage_study_tell(watching.usage);
    }
    hm_scan_free(&watching.scan);
    hm_arena_free(&watching.findings.memory);
    if (!watching.findings.failed) return watching.findings.sentences;
    json_decref(watching.findings.sentences);
    return NULL;
}
