/* Counting lines distorts time, so the work is done twice: first to count, and then to time the hooks. */
#include "lab/profile/match_profile.h"

#include "host/try_looks.h"
#include "lab/profile/findings.h"
#include "private/last_turn.h"

typedef struct {
    HmProfiler *profiler;
    const HmProfile *profile;
    HmRefusals refusals;
    HmLastTurn *turn;
    HmTurnOrders orders;
} Pass;

static void on_progress(void *refusals, bool is_new_step) { ((HmRefusals *)refusals)->step += is_new_step; }
static void on_check(void *refusals, const HmCall *call, bool accepted) { hm_refusals_note(refusals, call, accepted); }

static bool start(Pass *pass, HmRules *rules, bool counts, HmError *error) {
    HmProfilerOptions options = {counts, on_progress, counts ? on_check : NULL, &pass->refusals};
    pass->profiler = hm_profiler_start(rules, &options, error);
    return pass->profiler;
}

static bool stop(Pass *pass, bool ok, HmError *error) {
    pass->profile = hm_profiler_stop(pass->profiler);
    return ok && (!pass->refusals.failed || hm_out_of_memory(error));
}

static void free_pass(Pass *pass) {
    hm_profiler_free(pass->profiler);
    hm_refusals_free(&pass->refusals);
    hm_last_turn_free(pass->turn);
}

/* Takes over `extras`, which is NULL if memory has run out. */
static json_t *report(const HmState *state, const Pass *counting, const Pass *timing, json_t *extras, HmError *error) {
    HmFindings findings = {.rules = state->rules,
                           .counts = counting->profile,
                           .times = timing->profile,
                           .refusals = &counting->refusals,
                           .orders = counting->orders.given,
                           .board_size = state->board->size,
                           .has_listeners = true};
    if (findings.times->hook_count != findings.counts->hook_count) findings.times = findings.counts;
    if (json_object_update_new(extras, hm_findings_report(&findings)) == 0) return extras;
    json_decref(extras);
    hm_out_of_memory(error);
    return NULL;
}

static void ignore_printed(void *listener, const char *line) {
    (void)listener;
    (void)line;
}

static bool play_turn(Pass *pass, bool counts, HmError *error) {
    return start(pass, hm_last_turn_state(pass->turn)->rules, counts, error) &&
           stop(pass, hm_last_turn_play(pass->turn, &pass->orders, error), error);
}

json_t *hm_profile_last_turn(const HmMatch *match, HmLuaOptions options, HmError *error) {
    options.print = ignore_printed;
    options.hears_trials = NULL;
    HmLoader loader = hm_lua_hasty_loader(&options);
    Pass counting = {.turn = hm_last_turn_open(match, loader, error)};
    if (!counting.turn) return NULL;
    int number = hm_scalar(hm_last_turn_state(counting.turn), HM_TURN);
    Pass timing = {.turn = hm_last_turn_open(match, loader, error)};
    json_t *result = NULL;
    if (timing.turn && play_turn(&counting, true, error) && play_turn(&timing, false, error))
        result = report(hm_last_turn_state(counting.turn), &counting, &timing,
                        json_pack("{si sI}", "turn", number, "left_out", (json_int_t)counting.orders.left_out), error);
    free_pass(&counting);
    free_pass(&timing);
    return result;
}

static bool try_looks(Pass *pass, HmGame *game, int viewer, bool counts, HmError *error) {
    return start(pass, hm_game_state(game)->rules, counts, error) &&
           stop(pass, hm_try_looks(game, viewer, error), error);
}

/* The view is made first, since the game keeps it, and only one of the passes would pay for it. */
json_t *hm_profile_looks(HmGame *game, int viewer, HmError *error) {
    Pass counting = {0}, timing = {0};
    json_t *result = NULL;
    if (hm_game_draft(game, viewer, error) && try_looks(&counting, game, viewer, true, error) &&
        try_looks(&timing, game, viewer, false, error))
        result = report(hm_game_state(game), &counting, &timing, json_object(), error);
    free_pass(&counting);
    free_pass(&timing);
    return result;
}
