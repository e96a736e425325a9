/* The console. A line that changes the game is recorded as its code and variables. */
#include "hexmoot/console.h"

#include "match/replay/console_call.h"
#include "match/step.h"
#include "play/intervene.h"
#include "private/voice.h"

static void start_line(HmConsole *console) {
    hm_text_clear(&console->output);
    console->changed = false;
}

static bool try_line(HmGame *game, HmIntervention *trial, HmError *error) {
    HmRules *rules = hm_game_state(game)->rules;
    HmVoice voice = hm_voice_set(rules, HM_VOICE_ALOUD);
    bool ok = hm_game_intervene(game, trial, error);
    hm_voice_set(rules, voice);
    return ok;
}

/* The line is tried first, since only running it shows whether it belongs in the record. */
bool hm_console_run(HmConsole *console, HmMatch *match, const char *code, HmError *error) {
    const char *variables = hm_text_string(&console->variables);
    HmConsoleCall call = {0};
    HmIntervention trial = {hm_console_call_run, &call, .is_trial = true};
    HmText notes = {0};
    HmMatchStep step;
    start_line(console);
    bool ok = hm_match_step_begin_noting(&step, match, &notes, error) &&
              hm_console_call_open(&call, hm_match_rules(match), variables, code, error) &&
              try_line(hm_match_game(match), &trial, error);
    if (ok && trial.changed) {
        json_t *line =
            json_pack("{ss ss ss*}", "kind", "console", "code", code, "variables", variables[0] ? variables : NULL);
        ok = hm_match_step_do(&step, line, error);
    }
    ok = hm_console_call_close(&call, console, hm_match_step_finish_noting(&step, ok, error));
    console->changed = ok && trial.changed;
    hm_text_add(&console->output, hm_text_string(&notes));
    hm_text_free(&notes);
    return ok;
}

bool hm_console_ask(HmConsole *console, HmState *state, const char *code, HmError *error) {
    const HmRules *rules = state->rules;
    HmConsoleCall call;
    start_line(console);
    bool ok = hm_console_call_open(&call, rules, hm_text_string(&console->variables), code, error);
    HmCall arguments = hm_console_call_begin(rules->console, state, &call);
    HmVoice voice = hm_voice_set(state->rules, HM_VOICE_ALOUD);
    ok = ok && rules->script->text(rules->script_self, &arguments, &call.answer, error);
    hm_voice_set(state->rules, voice);
    return hm_console_call_close(&call, console, ok);
}

bool hm_console_complete(const HmConsole *console, HmState *state, const char *code, HmText *names, HmError *error) {
    const HmRules *rules = state->rules;
    HmConsoleCall call;
    bool ok = hm_console_call_open(&call, rules, hm_text_string(&console->variables), code, error);
    HmCall arguments = hm_console_call_begin(rules->complete, state, &call);
    return hm_console_call_close(&call, NULL, ok && rules->script->lines(rules->script_self, &arguments, names, error));
}

void hm_console_free(HmConsole *console) {
    hm_text_free(&console->variables);
    hm_text_free(&console->output);
}
