/* A campaign's scenarios. Each is a saved game whose set-up names it, and holds what the last one has handed on. What a
 * win hands on is kept in the player's data folder, as `campaigns/PACKAGE/SCENARIO.json`. */
#ifndef HEXMOOT_STARTS_CAMPAIGN_H
#define HEXMOOT_STARTS_CAMPAIGN_H

#include "starts/run.h"

/* The scenario before it in its campaign, or NULL. */
static inline const HmStart *hm_scenario_before(const HmStart *start) { return start->number > 1 ? start - 1 : NULL; }

/* Whether the player has yet to win the one before. `results` are those of results.h. */
bool hm_scenario_is_locked(const json_t *results, const HmStart *start);

/* With `survivors` from hm_carried_take, or NULL. The seed is for a scenario that has none of its own. */
HmStartRun *hm_scenario_run_new(const HmHost *host, HmStarts *starts, const HmStart *start, const json_t *survivors,
                                uint64_t seed, HmError *error);

/* The same with fresh dice, and what the player's last win of the scenario before has handed on, if they have one. */
HmStartRun *hm_scenario_begin(const HmHost *host, HmStarts *starts, const HmStart *start, HmError *error);

/* For a saved game. NULL unless it is an unfinished scenario that its package still has. */
HmStartRun *hm_scenario_resume(const HmHost *host, HmMatch *match);

/* Keeps what a scenario whose goal is met hands on. */
bool hm_scenario_note_win(const HmStartRun *run, HmError *error);

#endif
