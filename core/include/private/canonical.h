/* The rules' `parse` hook is for what people type. Text that the engine has written goes past it. */
#ifndef HEXMOOT_PRIVATE_CANONICAL_H
#define HEXMOOT_PRIVATE_CANONICAL_H

#include "hexmoot/online.h"
#include "hexmoot/referee.h"

/* As hm_game_parse and hm_match_order, for what hm_order_format has written. */
bool hm_game_parse_canonical(HmGame *game, int seat, const char *text, HmOrder *order, HmError *error);
bool hm_match_submit_canonical(HmMatch *match, int seat, const char *text, HmError *error);

/* As hm_match_run_errand, where an order's text is canonical. */
bool hm_match_run_canonical_request(HmMatch *match, const HmErrand *request, HmError *error);

/* As hm_match_order, for an order that is values already. */
bool hm_match_submit(HmMatch *match, const HmOrder *order, HmError *error);

/* For text that is mostly canonical, but in which an author may use shorthand: the hook gets only what cannot be read
 * without it. */
bool hm_game_parse_either(HmGame *game, int seat, const char *text, HmOrder *order, HmError *error);

/* Whether hm_game_parse can read the text. If so, and that is called next, it does not ask the hook again. */
bool hm_game_try_parse(HmGame *game, int seat, const char *text, HmError *error);

/* As hm_match_hand_in, where a line may mean several things. `readings` has an entry for each order: NULL, or texts
 * that each end with a NUL, up to an empty one. The first that can be read in the line's place is the order. If none
 * can, the refusal is that of the order's own text, which is among them. */
bool hm_match_hand_in_readings(HmMatch *match, const HmHandIn *hand_in, const char *const *readings, HmError *error);

#endif
