/* The errors of looks, from all the rules that the program has loaded. Each is written to standard error once, whether
 * or not the code that asked for the look does anything about it. Any thread may use it. */
#ifndef HEXMOOT_LOOK_ERRORS_H
#define HEXMOOT_LOOK_ERRORS_H

#include <stdint.h>

#include "hexmoot/rules.h"

typedef struct HmLookErrors HmLookErrors;

/* NULL if memory has run out. Freeing writes any that are still held. */
HmLookErrors *hm_look_errors_new(void);
void hm_look_errors_free(HmLookErrors *errors);

/* `errors` has to outlive the rules. */
void hm_look_errors_listen(HmLookErrors *errors, HmRules *rules);

/* While they are held, new errors wait: for a screen of text that would push them out of sight. */
void hm_look_errors_hold(HmLookErrors *errors, bool held);

/* Whether that very error has been written. */
bool hm_look_errors_told(HmLookErrors *errors, const HmError *error);

/* For a window: the oldest that it has yet to take. One comes again when its rules are loaded again. */
bool hm_look_errors_take(HmLookErrors *errors, HmError *error);

/* Any error, as the program writes it. */
void hm_print_error(const HmError *error);

#endif
