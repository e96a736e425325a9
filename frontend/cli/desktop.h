/* For the commands that open a window, which a desktop starts with nowhere to print. */
#ifndef HEXMOOT_DESKTOP_H
#define HEXMOOT_DESKTOP_H

#include "cli/command.h"

/* Shows the failure in the window too, until that is closed, if the window was wanted and there is no terminal to
 * read it in. Returns false: `return open_game(...) || hm_show_failure(call, error)`. */
bool hm_show_failure(const HmInvocation *call, const HmError *error);

#endif
