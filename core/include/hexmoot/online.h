/* What a match does for a server: steps that are asked for from afar, and the settings that rules want online. */
#ifndef HEXMOOT_ONLINE_H
#define HEXMOOT_ONLINE_H

#include "hexmoot/match.h"

/* Tells one go from another, in a state or in any view of it. */
typedef struct {
    char text[64];
} HmGoName;

HmGoName hm_go_name(const HmState *state);

typedef enum { HM_DEED_ORDER, HM_DEED_END, HM_DEED_UNDO, HM_DEED_REOPEN, HM_DEED_NAME } HmDeed;

/* A seat's request for a step, which may arrive late, or more than once. */
typedef struct {
    int seat;
    int newcomers; /* the seat's when its player came in: after another hand-over it is refused */
    HmDeed deed;
    const char *text;       /* an order, or the player's name */
    const char *go;         /* the go that it is meant for: in any other it is refused, unless it is a name */
    int64_t sender, serial; /* from 1; each sender numbers its requests upwards */
} HmErrand;

/* The step and its receipt reach the file together, and a request that has a receipt succeeds without being run again.
 * A seat that has ended a sealed phase can still order and undo, and stays ready if its orders still allow that.
 * So that no seat can fill the game file, each has a quota of it for a turn: 1 MiB and 256 bytes a hex, up to 32 MiB.
 * After that it can only end its phase. Whatever is wrong with the file is an HM_ERROR_SYSTEM, and so no refusal. */
bool hm_match_run_errand(HmMatch *match, const HmErrand *request, HmError *error);

/* Sets the game up again with each setting's `online` value, unless it has them already or play has begun. */
bool hm_match_go_online(HmMatch *match, HmError *error);

#endif
