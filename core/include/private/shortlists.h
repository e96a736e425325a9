/* A shortlist that lacks a legal value hides orders from bots, and nothing in play would show it. */
#ifndef HEXMOOT_PRIVATE_SHORTLISTS_H
#define HEXMOOT_PRIVATE_SHORTLISTS_H

#include "hexmoot/legal.h"

/* Follows one of the seat's orders of each kind, at random. Fails if a shortlist on the way lacks a legal value. */
bool hm_shortlists_verify(HmGame *game, HmRandom *random, int seat, HmError *error);

#endif
