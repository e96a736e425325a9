/* Decides when a failure would go unseen. */
#include "cli/desktop.h"

#include <unistd.h>

#include "window/window.h"

bool hm_show_failure(const HmInvocation *call, const HmError *error) {
    bool has_terminal = isatty(STDIN_FILENO) || isatty(STDOUT_FILENO) || isatty(STDERR_FILENO);
    if (!has_terminal && !call->misused && !hm_has_option(call, "terminal")) hm_window_show_failure(call->host, error);
    return false;
}
