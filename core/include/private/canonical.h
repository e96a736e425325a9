/* The rules' `parse` hook is for what people type. Text that the engine has written goes past it. */
#ifndef HEXMOOT_PRIVATE_CANONICAL_H
#define HEXMOOT_PRIVATE_CANONICAL_H

#include "hexmoot/online.h"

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

#endif
