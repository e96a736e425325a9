/* An outside program that plays one seat of one game, by the requests of pipe/seat_requests.h. */
#ifndef HEXMOOT_LAB_PROGRAM_H
#define HEXMOOT_LAB_PROGRAM_H

#include "lab/contestant.h"

typedef struct HmProgram HmProgram;

/* `seconds` is the most that a go may take. Once `*stop` is set, unless that is NULL, a go fails soon. */
HmProgram *hm_program_start(const HmContestant *contestant, HmGame *game, int seat, double seconds,
                            const _Atomic bool *stop, HmError *error);

/* Answers it for as long as the game is waiting for its seat, in this go. */
bool hm_program_play(HmProgram *program, HmError *error);

/* Whether that failed because the program has ended, hung or sent what is no request. */
bool hm_program_is_broken(const HmProgram *program);

/* If the game is over, gives it a moment to see the result and end. Adds its orders to `watch`, and frees it. */
void hm_program_finish(HmProgram *program, HmBotWatch *watch);

#endif
