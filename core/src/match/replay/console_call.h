/* One call of the rules' console. A script is asked with the variables on a line before the code, and answers with
 * them on a line before its output. */
#ifndef HEXMOOT_MATCH_REPLAY_CONSOLE_CALL_H
#define HEXMOOT_MATCH_REPLAY_CONSOLE_CALL_H

#include "hexmoot/console.h"

typedef struct {
    HmText request, answer;
} HmConsoleCall;

/* Close it whether or not this succeeds. */
bool hm_console_call_open(HmConsoleCall *call, const HmRules *rules, const char *variables, const char *code,
                          HmError *error);

/* Takes the answer into `console`, unless that is NULL, and returns `ok`. */
bool hm_console_call_close(HmConsoleCall *call, HmConsole *console, bool ok);

/* Begins a step of the rules, and gives the arguments for one of their hooks. */
HmCall hm_console_call_begin(HmHook hook, HmState *state, const HmConsoleCall *call);

/* The work of an HmIntervention whose context is an open call. */
bool hm_console_call_run(HmState *state, void *context, HmError *error);

#endif
