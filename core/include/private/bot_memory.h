/* Sending what a seat remembers along with its view, to a bot that thinks elsewhere. */
#ifndef HEXMOOT_PRIVATE_BOT_MEMORY_H
#define HEXMOOT_PRIVATE_BOT_MEMORY_H

#include "hexmoot/json.h"

/* Adds it to a snapshot of the seat's view; and gives it to a game that has been restored from one. */
bool hm_bot_memory_put(const HmGame *game, int seat, json_t *snapshot, HmError *error);
bool hm_bot_memory_read(HmGame *game, int seat, const json_t *snapshot, HmError *error);

#endif
