/* One call of the rules' console. */
#include "match/replay/console_call.h"

#include <string.h>

#include "hexmoot/utf8.h"

bool hm_console_call_open(HmConsoleCall *call, const HmRules *rules, const char *variables, const char *code,
                          HmError *error) {
    *call = (HmConsoleCall){0};
    if (!rules->console) return hm_refuse(error, "these rules have no console");
    if (strlen(variables) + strlen(code) > HM_MAX_CONSOLE_BYTES)
        return hm_refuse(error, "the line and the console's variables are past the limit of 1 MiB");
    if (!hm_utf8_valid(code, strlen(code))) return hm_refuse(error, "the line is not UTF-8 text");
    hm_text_format(&call->request, "%s\n%s", variables, code);
    return !call->request.failed || hm_out_of_memory(error);
}

bool hm_console_call_close(HmConsoleCall *call, HmConsole *console, bool ok) {
    const char *answer = hm_text_string(&call->answer);
    size_t length = strcspn(answer, "\n");
    if (ok && console && length <= HM_MAX_CONSOLE_BYTES / 2) {
        hm_text_clear(&console->variables);
        hm_text_append(&console->variables, answer, length);
    }
    if (ok && console && answer[length] && answer[length + 1])
        hm_text_format(&console->output, "%s\n", answer + length + 1);
    if (ok && console && length > HM_MAX_CONSOLE_BYTES / 2)
        hm_text_add(&console->output, "the line's variables are not kept: they are past the limit of 512 KiB\n");
    hm_text_free(&call->request);
    hm_text_free(&call->answer);
    return ok;
}

HmCall hm_console_call_begin(HmHook hook, HmState *state, const HmConsoleCall *call) {
    hm_rules_begin_step(state->rules);
    return (HmCall){.hook = hook, .state = state, .seat = HM_REFEREE, .text = call->request.chars};
}

bool hm_console_call_run(HmState *state, void *context, HmError *error) {
    HmConsoleCall *call = context;
    HmCall arguments = hm_console_call_begin(state->rules->console, state, call);
    return state->rules->script->run_for_text(state->rules->script_self, &arguments, &call->answer, error);
}
