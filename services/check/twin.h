/* The same command in a second process, in which Lua's tables are laid out differently. */
#ifndef HEXMOOT_CHECK_TWIN_H
#define HEXMOOT_CHECK_TWIN_H

#include "cli/command.h"
#include "platform/process.h"

typedef struct {
    HmChild child;
} HmTwin;

/* Runs this program again, with the same operand and options and with `extra`. */
bool hm_twin_start(HmTwin *twin, const HmInvocation *call, const char *extra, HmError *error);

/* Waits for it, and appends what it printed; or, if `output` is NULL, stops it. */
void hm_twin_finish(HmTwin *twin, HmText *output);

#endif
