/* The inside of a match: a record, a replay of it, and the little that no line records. A step runs the very lines
 * that it adds, so play and replay cannot drift apart, and one that fails half-way is taken back by running the record
 * again.
 *
 * Calls go one way: author, online and referee, then this folder, then replay, state and record. */
#ifndef HEXMOOT_MATCH_MATCH_H
#define HEXMOOT_MATCH_MATCH_H

#include "hexmoot/referee.h"
#include "match/record/quota.h"
#include "match/replay/replay.h"
#include "match/state/migration.h"

struct HmMatch {
    HmText record;
    HmChecksum checksum;
    HmReplay replay;

    char *path;
    bool attached; /* its steps reach that file */

    HmClock clock;
    HmQuotas quotas;
    HmReloadMemory reloads;
};

HmMatch *hm_match_empty(HmLoader loader, HmOpenMode mode, HmError *error);

/* Takes over `path`. */
void hm_match_set_path(HmMatch *match, char *path);

/* The two change places, so that whoever holds `match` has the fresh one. */
void hm_match_exchange(HmMatch *match, HmMatch *fresh);

/* Refuses a match that was opened as a replay. */
bool hm_match_check_playable(const HmMatch *match, HmError *error);

/* The match's own rules if they are from those packages, or else new ones. */
HmRules *hm_match_load_rules(HmMatch *match, HmPackageSet *packages, HmError *error);

/* recall.c: gives the game the memories of its seats, for a bot that is about to think. */
bool hm_match_recall(HmMatch *match, HmError *error);

/* As in match_state.h. */
bool hm_match_check_seat(const HmMatch *match, int seat, HmError *error);
HmSeats hm_match_bots(const HmMatch *match);
int hm_match_progress(const HmMatch *match);

#endif
