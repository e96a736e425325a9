/* Starting, opening and adjusting a game that has a referee. The steps themselves are in hexmoot/referee.h. */
#ifndef HEXMOOT_REFEREE_MANAGE_H
#define HEXMOOT_REFEREE_MANAGE_H

#include "hexmoot/referee.h"

typedef struct {
    const char *names[HM_MAX_SEATS + 1]; /* the players', from seat 1 on, until a NULL */
    int64_t allowance;                   /* see hm_match_set_allowance */
} HmRefereeSetup;

/* Starts a new match's clock, and writes its file, which must not exist. */
bool hm_referee_create(HmMatch *match, const HmRefereeSetup *setup, const char *path, HmError *error);

typedef struct {
    bool writes; /* otherwise steps stay in memory */
    int turn;    /* unless 0, a game that is at another turn is refused */
} HmGameAccess;

/* The match runs on the system's clock. */
HmMatch *hm_referee_open(HmLoader loader, const char *path, HmGameAccess access, HmError *error);

/* Refuses if this go has no deadline. */
bool hm_referee_extend_deadline(HmMatch *match, int64_t seconds, HmError *error);

/* See hm_match_rewind. `dropped` is told whose waiting orders were taken back too. */
bool hm_referee_rewind(HmMatch *match, int turn, HmSeats *dropped, HmError *error);

/* The seat with that name, or 0. A side's name counts before a person's. */
int hm_seat_named(HmState *state, const char *name, size_t length);

#endif
