/* The rules' `parse` hook is for what people type. Text that the engine has written goes past it. */
#ifndef HEXMOOT_PRIVATE_CANONICAL_H
#define HEXMOOT_PRIVATE_CANONICAL_H

#include "hexmoot/seat.h"

/* Text that starts with this is canonical, to hm_game_parse and so to all that takes an order as text. It is white
 * space that nobody types, so it passes through a seat's table of functions, and to a server of any version. */
#define HM_CANONICAL_MARK "\f\v"

/* As hm_game_parse and hm_seat_submit, for what hm_order_format has written. */
bool hm_game_parse_canonical(HmGame *game, int seat, const char *text, HmOrder *order, HmError *error);
bool hm_seat_submit_canonical(HmSeat seat, const char *text, HmError *error);

/* For text that is mostly canonical, but in which an author may use shorthand: the hook gets only what cannot be read
 * without it. */
bool hm_game_parse_either(HmGame *game, int seat, const char *text, HmOrder *order, HmError *error);

#endif
