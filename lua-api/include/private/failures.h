/* What scripts' failed calls had in hand, for an author to look into: their locals and upvalues, and a copy of the game
 * as it stood before the step was taken back. All of it belongs to the rules, and goes with them. It is for the
 * referee's eyes. Nothing is done, or paid for, until a script fails. */
#ifndef HEXMOOT_PRIVATE_FAILURES_H
#define HEXMOOT_PRIVATE_FAILURES_H

#include "hexmoot/console.h"

/* From now on the latest few failures are kept. Drops those so far, but for the open one and that of `wanted`, which
 * may be NULL. Call it often. */
void hm_failures_watch(HmRules *rules, const HmError *wanted);
bool hm_failures_have(HmRules *rules, const HmError *error);

/* One is open at a time. */
bool hm_failure_open(HmRules *rules, const HmError *error);
void hm_failure_close(HmRules *rules);

/* How many of the packages' functions were running in the open one; or 0. They count from 1, the innermost. */
int hm_failure_depth(HmRules *rules);

/* As hm_console_ask and hm_console_complete, with the names that one of those functions saw. There `locals()` lists
 * them. */
bool hm_failure_ask(HmRules *rules, int level, HmConsole *console, const char *code, HmError *error);
bool hm_failure_complete(HmRules *rules, int level, const HmConsole *console, const char *code, HmText *names,
                         HmError *error);

#endif
