#include "train/survey.h"

#include <stdlib.h>

#include "hexmoot/legal.h"
#include "play/play.h"

enum { SURVEY_GAMES = 3, SURVEY_STEPS = 1500, STEPS_BETWEEN_LOOKS = 5, MOST_SIEGES = 8 };

typedef struct {
    const HmModel *model;
    HmRandom *random;
    bool *found;          /* for each possible plane */
    HmKinds seen, moving; /* of the players' units on the board */
    HmInts last_hexes;    /* by unit, in this game */
} Survey;

static void watch_units(Survey *survey, const HmState *state) {
    const HmRules *rules = state->rules;
    HmInts *last_hexes = &survey->last_hexes;
    if (rules->unit_kind == HM_NO_FIELD) return;
    while (last_hexes->count <= hm_scalar(state, HM_UNITS_EVER) && !last_hexes->failed)
        hm_ints_push(last_hexes, HM_NO_HEX);
    if (last_hexes->failed || !last_hexes->items) return;
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(state, slot);
        HmHex hex = unit == HM_NO_UNIT ? HM_NO_HEX : hm_get(state, rules->unit_at, slot);
        if (hex == HM_NO_HEX || hm_get(state, rules->unit_owner, slot) == HM_NOBODY) continue;
        HmKinds kind = hm_kind_bit(hm_get(state, rules->unit_kind, slot));
        survey->seen |= kind;
        if (last_hexes->items[unit] != HM_NO_HEX && last_hexes->items[unit] != hex) survey->moving |= kind;
        last_hexes->items[unit] = hex;
    }
}

bool hm_take_random_step(HmGame *game, HmRandom *random, int seat) {
    HmError ignored;
    HmOrder order;
    HmPick pick;
    if (!hm_sample_step(game, random, seat, &order, &pick, &ignored) || pick == HM_PICK_NOTHING) return false;
    return pick == HM_PICK_END ? hm_game_finish(game, seat, &ignored) : hm_game_submit_sampled(game, &order, &ignored);
}

static void play_and_look(Survey *survey, HmGame *game) {
    const HmPlanes *planes = &survey->model->planes;
    HmError ignored;
    survey->last_hexes.count = 0;
    for (int step = 0; step < SURVEY_STEPS && hm_to_act(game->state); step++) {
        int seat = __builtin_ctz(hm_first_to_act(game->state));
        const HmState *draft = step % STEPS_BETWEEN_LOOKS ? NULL : hm_game_draft(game, seat, &ignored);
        if (draft) hm_planes_find(planes, draft, seat, survey->found);
        if (draft) hm_planes_find(planes, game->state, 1 + seat % game->state->seats, survey->found);
        watch_units(survey, game->state);
        if (!hm_take_random_step(game, survey->random, seat)) return;
    }
}

static HmGame *start_game(HmRules *rules, HmSetup setup, HmRandom *random, HmError *error) {
    setup.seed = hm_random_next(random) & INT64_MAX;
    HmGame *game = hm_game_start(rules, &setup, NULL, error);
    if (game) hm_game_play_recklessly(game);
    return game;
}

static bool survey_game(Survey *survey, HmRules *rules, HmSetup setup, HmError *error) {
    HmGame *game = start_game(rules, setup, survey->random, error);
    if (!game) return false;
    int size = game->state->board->size;
    if (size <= HM_LARGEST_LEARNT_BOARD) play_and_look(survey, game);
    hm_game_free(game);
    if (survey->last_hexes.failed) return hm_out_of_memory(error);
    return size <= HM_LARGEST_LEARNT_BOARD ||
           hm_refuse(error, "bots learn on boards of up to %d hexes, and this has %d: train on a smaller one",
                     HM_LARGEST_LEARNT_BOARD, size);
}

static bool note_fixed_kinds(HmModel *model, const Survey *survey, HmRules *rules, const HmTrainingPlan *plan,
                             HmError *error) {
    HmKinds fixed = survey->moving ? survey->seen & ~survey->moving : 0;
    HmSiege siege = {0};
    for (int i = 0; fixed && i < MOST_SIEGES && !(siege.builds && siege.razes); i++) {
        HmGame *game = start_game(rules, plan->setups[i % plan->setup_count], survey->random, error);
        if (!game) return false;
        hm_try_siege(game, fixed, survey->random, &siege);
        hm_game_free(game);
    }
    model->fixed_kinds = siege.builds && siege.razes ? fixed : 0;
    return true;
}

bool hm_survey(HmModel *model, HmRules *rules, const HmTrainingPlan *plan, HmRandom *random, HmError *error) {
    HmPlanes *planes = &model->planes;
    Survey survey = {model, random, .found = calloc((size_t)planes->possible_count, sizeof(bool))};
    bool ok = survey.found || hm_out_of_memory(error);
    for (int i = 0; ok && (i < SURVEY_GAMES || i < plan->setup_count); i++)
        ok = survey_game(&survey, rules, plan->setups[i % plan->setup_count], error);
    for (int plane = 0; ok && plane < planes->possible_count; plane++)
        if (survey.found[plane]) hm_planes_use(planes, rules, plane);
    ok = ok && note_fixed_kinds(model, &survey, rules, plan, error);
    free(survey.found);
    hm_ints_free(&survey.last_hexes);
    return ok;
}
