/* What is idle: a hex or unit of the seat's from which an order could go somewhere, and which has neither a sealed
 * order nor a standing one. */
#ifndef HEXMOOT_IDLE_H
#define HEXMOOT_IDLE_H

#include "batch/standing.h"
#include "window/controls/controller.h"

/* Replaces `hexes`, ascending. A stack is listed once. */
void idle_list(Controller *controller, const HmStandingOrders *standing, HmInts *hexes);

/* The first after `hex`, going round; or HM_NO_HEX. */
HmHex idle_after(const HmInts *hexes, HmHex hex);

#endif
