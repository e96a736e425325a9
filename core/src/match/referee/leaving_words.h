/* The line of a seat's list that is no order, but resigns or speaks of a draw: see hm_leaving_read. */
#ifndef HEXMOOT_MATCH_REFEREE_LEAVING_WORDS_H
#define HEXMOOT_MATCH_REFEREE_LEAVING_WORDS_H

#include "match/step.h"

typedef bool HmOrdersTaker(HmMatchStep *step, const HmHandIn *list, const char *const *readings, HmError *error);

/* Does what such a line says, and gives the other lines to `take`. By itself, it leaves the seat's go as it is. */
bool hm_hand_in_with_leaving_words(HmMatchStep *step, const HmHandIn *list, const char *const *readings,
                                   HmOrdersTaker *take, HmError *error);

#endif
