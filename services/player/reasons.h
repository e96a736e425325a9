/* Why a hint is worth taking, in a player's words. Every word comes from rehearsing its orders on the seat's view:
 * the rules' previews and warnings, and what changes hands. The bot's own judgement has no part in it. */
#ifndef HEXMOOT_PLAYER_REASONS_H
#define HEXMOOT_PLAYER_REASONS_H

#include "hexmoot/bot.h"
#include "player/player.h"

/* A zeroed one is ready. */
typedef struct {
    HmText summary; /* of the whole plan, a line for each sentence; empty if the orders' own lines say it all */
    HmText orders;  /* a line for each order, which may be empty */
} HmReasons;

/* Replaces the reasons. A failure leaves none. */
bool hm_reasons_find(const HmPlayer *player, const HmBotPlan *plan, HmReasons *reasons, HmError *error);
void hm_reasons_free(HmReasons *reasons);

#endif
