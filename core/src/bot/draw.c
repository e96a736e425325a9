/* A bot's answer to the offer of a draw: it accepts when it expects to do clearly worse by playing on. */
#include <math.h>

#include "bot/mind.h"
#include "private/leaving.h"
#include "private/script_guard.h"
#include "private/voice.h"

enum { OPENING_TURNS = 2, MOST_SAMPLES = 48, EVALUATIONS = 200, STEP_COST = 8 };

static const double LEAST_SHARE_TO_PLAY_ON = 0.4;

/* From 0 for a loss to 1 for a win. The rules' own scores have no known scale, so of those only the lead counts. */
static double expected_share(HmMind *mind) {
    double share = 0, best_rival = -INFINITY;
    if (hm_mind_outcome(mind, mind->seat, &share)) return share;
    for (int seat = 1; seat <= mind->state->seats; seat++)
        if (!hm_is_out(mind->state, seat) && !hm_allied(mind->state, mind->seat, seat))
            best_rival = fmax(best_rival, hm_mind_score(mind, seat));
    double lead = hm_mind_score(mind, mind->seat) - best_rival;
    if (hm_mind_judges_by_weights(mind)) return fmin(fmax(0.5 + lead / 4, 0), 1);
    return fabs(lead) < 0.1 ? 0.5 : lead > 0;
}

/* Over the worlds that the seat thinks possible. With nothing to judge by, it plays them out. */
static bool expects_to_lose(HmMind *mind) {
    bool plays_out = !mind->score && !mind->learnt;
    int samples = plays_out ? MOST_SAMPLES : mind->world_count, counted = 0;
    double total = 0;
    hm_mind_allow(mind, EVALUATIONS, STEP_COST);
    for (int sample = 0; sample < samples && (!sample || hm_mind_has_time(mind)); sample++) {
        hm_mind_load(mind, hm_mind_world(mind, sample), hm_random_next(mind->random));
        if (plays_out) hm_mind_play_out(mind, NULL, NULL);
        double share = expected_share(mind);
        hm_mind_count_evaluation(mind);
        if (mind->failed) continue;
        total += share;
        counted++;
    }
    return total < LEAST_SHARE_TO_PLAY_ON * counted;
}

bool hm_bot_accepts_draw(HmGame *game, int seat, uint64_t seed, bool *accepts, HmError *error) {
    HmRules *rules = hm_game_state(game)->rules;
    HmBotTask task = {.level = HM_BOT_NORMAL, .seat = seat, .seed = seed};
    HmRandom random = {seed};
    HmMind mind;
    *accepts = false;
    if (hm_scalar(hm_game_state(game), HM_TURN) <= OPENING_TURNS) return true;
    HmVoice voice = hm_voice_set(rules, HM_VOICE_HUSHED);
    hm_scripts_hold(rules);
    bool ok = hm_mind_open(&mind, game, &task, &random, error);
    *accepts = ok && expects_to_lose(&mind);
    ok = ok && !mind.aborted;
    hm_mind_close(&mind);
    hm_scripts_release(rules);
    hm_voice_set(rules, voice);
    return ok;
}
