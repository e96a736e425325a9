/* Finds a damaged or outdated weights file before a bot is asked to play by it. */
#ifndef HEXMOOT_PRIVATE_WEIGHTS_CHECK_H
#define HEXMOOT_PRIVATE_WEIGHTS_CHECK_H

#include "hexmoot/bot.h"

/* Passes if the rules have no weights, or if none of those players would use them. */
bool hm_check_weights(HmRules *rules, const HmPlayerKind *players, int count, HmError *error);

#endif
