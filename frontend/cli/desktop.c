/* Decides when a failure would go unseen. */
#include "cli/desktop.h"

#include "graphics/window.h"
#include "platform/terminal.h"

bool hm_show_failure(const HmInvocation *call, const HmError *error) {
    bool has_terminal =
        hm_is_terminal(HM_STREAM_INPUT) || hm_is_terminal(HM_STREAM_OUTPUT) || hm_is_terminal(HM_STREAM_ERROR);
    if (!has_terminal && !call->misused && !hm_has_option(call, "terminal")) hm_window_show_failure(call->host, error);
    return false;
}
