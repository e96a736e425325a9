/* What the lines of a record add up to: a game under its rules, and the parts that are kept beside it. It knows no
 * file, and no part knows another. */
#ifndef HEXMOOT_MATCH_STATE_MATCH_STATE_H
#define HEXMOOT_MATCH_STATE_MATCH_STATE_H

#include "match/state/deadlines.h"
#include "match/state/draw_offer.h"
#include "match/state/go_id.h"
#include "match/state/memory_history.h"
#include "match/state/move_history.h"
#include "match/state/receipts.h"
#include "match/state/roster.h"
#include "match/state/rules_source.h"
#include "match/state/standings.h"
#include "match/state/stored_setup.h"

typedef struct {
    HmRules *rules;
    HmGame *game;
    HmLog log;
    int64_t version;

    HmRulesSource source;
    HmStoredSetup setup;
    HmRoster roster;
    HmDeadlines deadlines;
    HmDrawOffer draw;
    HmMoveHistory moves;
    HmMemoryHistory memory;
    HmReceipts receipts;
    HmStandings standings;

    bool started;  /* a set-up or a snapshot has been run */
    bool diverged; /* the game has changes that the record has not */
    HmText *notes; /* borrowed during a step that reports what it changes; or NULL */
} HmMatchState;

/* `record` is borrowed, for its packages. Free the state whether or not this succeeds. */
bool hm_match_state_init(HmMatchState *current, HmLoader loader, const HmText *record, HmError *error);
void hm_match_state_free(HmMatchState *current);

/* Makes it ready for the record to be run again. The old game and rules stay until a line replaces them. */
void hm_match_state_reset(HmMatchState *current);

/* These take over `rules`, unless they are the state's own. */

/* Goes on with `game`. If that is NULL, drops `rules` instead and returns false. */
bool hm_match_state_adopt(HmMatchState *current, HmRules *rules, HmGame *game);

/* Starts a game from the stored set-up. `rules` is NULL if they could not be loaded. */
bool hm_match_state_start(HmMatchState *current, HmRules *rules, HmError *error);

/* After any change to the game: moves the version on and brings the standings up to date. */
void hm_match_state_changed(HmMatchState *current);

bool hm_match_state_check_seat(const HmMatchState *current, int seat, HmError *error);
HmSeats hm_match_state_bots(const HmMatchState *current);
int hm_match_state_progress(const HmMatchState *current); /* see hm_turn_progress */

/* Whether any seat has acted. */
bool hm_match_state_has_begun(const HmMatchState *current);

#endif
