/* Hints: what `bot` would do in a human's seat. They rest on the seat's view alone, wherever the game runs. */
#ifndef HEXMOOT_ADVICE_H
#define HEXMOOT_ADVICE_H

#include "hexmoot/bot.h"
#include "player/player.h"

/* The task for a hint, or a refusal if the seat cannot act. Its seed is the seat's hm_bot_fingerprint: it tells nothing
 * of the dice, asking twice gives one answer, and the hint holds for as long as the seed stays the same. */
bool hm_advice_task(const HmPlayer *player, HmBotTask *task, HmError *error);

/* Thinks that task out, on this thread. */
bool hm_advice_plan(const HmPlayer *player, HmBotPlan *plan, HmError *error);

/* Gives the plan's orders. It ends the phase only if that is the whole plan, so that the player has the last word. */
bool hm_advice_follow(HmPlayer *player, const HmBotPlan *plan, HmError *error);

#endif
