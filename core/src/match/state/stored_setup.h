/* What a match was started from, as its `setup` line has it. */
#ifndef HEXMOOT_MATCH_STATE_STORED_SETUP_H
#define HEXMOOT_MATCH_STATE_STORED_SETUP_H

#include "hexmoot/setup.h"

/* A zeroed one is ready. */
typedef struct {
    HmSetup values; /* points into the next three */
    json_t *line;
    HmText map, map_name;
    json_t *chosen; /* its keys are the settings that the player set, under all their names */
} HmStoredSetup;

/* NULL means no memory. */
json_t *hm_setup_line(const HmSetup *setup);

/* Keeps the first line that it is given, and ignores any other. */
bool hm_stored_setup_read(HmStoredSetup *stored, const json_t *line, HmError *error);

/* Has the rules read maps as the release that began the match did, until this is called with NULL. */
void hm_stored_setup_choose_reader(const HmStoredSetup *stored, HmRules *rules);

/* hm_game_start with that reader. */
HmGame *hm_stored_setup_start(const HmStoredSetup *stored, HmRules *rules, const HmSetup *setup, HmLog *log,
                              HmError *error);

/* Makes `chosen` the settings of `rules` that the set-up gives values. */
bool hm_stored_setup_find_chosen(HmStoredSetup *stored, const HmRules *rules, HmError *error);

/* Takes over `chosen`. */
void hm_stored_setup_set_chosen(HmStoredSetup *stored, json_t *chosen);

void hm_stored_setup_free(HmStoredSetup *stored);

#endif
