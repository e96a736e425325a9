/* How a refereed game stands: who is awaited, and until when. It holds nothing secret, so it can be posted. */
#ifndef HEXMOOT_STATUS_H
#define HEXMOOT_STATUS_H

#include <jansson.h>

#include "hexmoot/referee.h"
#include "referee/markup.h"

/* Appends "Pewter (Ann)", or for several seats a list of such. */
void hm_name_seats(HmState *view, HmSeats seats, HmText *text);

/* Appends "turn 3", or whatever the rules call a turn. */
void hm_name_turn(const HmRules *rules, int turn, HmText *text);

/* A heading, a table of the seats, and what the game is waiting for. */
bool hm_status_write(HmMatch *match, HmMarkup *markup, HmError *error);

/* Only the last of those. */
bool hm_status_write_next(HmMatch *match, HmMarkup *markup, HmError *error);
json_t *hm_status_json(HmMatch *match, HmError *error);

#endif
