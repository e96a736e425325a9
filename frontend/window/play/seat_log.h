/* Reading a seat's log from somewhere other than its start, so that a step costs the same late in a game as early. */
#ifndef HEXMOOT_SEAT_LOG_H
#define HEXMOOT_SEAT_LOG_H

#include "hexmoot/seat.h"

static inline const HmLog *seat_log(HmSeat seat) { return seat.functions->log(seat.table); }

/* `cursor`; or the start, if the log has been made afresh and is shorter than that. */
static inline int seat_log_resume(HmSeat seat, int cursor) { return cursor <= seat_log(seat)->count ? cursor : 0; }

#endif
