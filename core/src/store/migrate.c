/* The hook is asked "FIELD TYPE OLD_VALUE", and answers "=NEW_VALUE" or nothing. */
#include "store/migrate.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/value_text.h"
#include "private/place_state.h"

static bool ask(const HmRestoring *restoring, const HmText *request, HmText *answer) {
    const HmRules *rules = restoring->state->rules;
    if (!restoring->chosen) return false; /* this is no reload, so the snapshot is at fault */
    if (request->failed) return hm_out_of_memory(restoring->error);
    HmCall call = {.hook = rules->migrate, .state = restoring->state, .seat = HM_REFEREE, .text = request->chars};
    hm_rules_begin_step(rules);
    if (call.hook && !rules->script->text(rules->script_self, &call, answer, restoring->error)) return false;
    return answer->length > 0 || hm_error_append(restoring->error, " (a \"migrate\" hook can say what it becomes)");
}

static void note(const HmRestoring *restoring, const char *what, const char *old, const char *now) {
    enum { LONGEST_NOTES = 2000 };
    if (!restoring->notes || restoring->notes->length > LONGEST_NOTES) return;
    HmText line = {0};
    hm_text_format(&line, "%s: %s became %s\n", what, old, now);
    if (!strstr(hm_text_string(restoring->notes), hm_text_string(&line)))
        hm_text_add(restoring->notes, hm_text_string(&line));
    hm_text_free(&line);
}

/* To a script a hex is a number. */
static bool read_answer(const HmRestoring *restoring, int field, const char *text, int32_t *value) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (restoring->state->rules->fields[field].type == HM_TYPE_HEX && end != text && !*end) {
        *value = hm_field_takes_place(restoring->state, &restoring->state->rules->fields[field], number)
                     ? (int32_t)number
                     : HM_NO_HEX;
        return true;
    }
    return hm_value_parse(restoring->state, field, text, value, restoring->error) ||
           hm_error_prefix(restoring->error, "in what \"migrate\" returns, ");
}

bool hm_migrate_value(const HmRestoring *restoring, int field, const char *old_type, const char *old, int32_t *value) {
    const HmField *declared = &restoring->state->rules->fields[field];
    HmText request = {0}, answer = {0};
    hm_text_format(&request, "%s.%s %s %s", hm_scope_names[declared->scope], declared->name, old_type, old);
    bool ok = ask(restoring, &request, &answer) && read_answer(restoring, field, answer.chars + 1, value);
    if (ok) note(restoring, declared->name, old, hm_value_text(restoring->state, field, *value).text);
    hm_text_free(&request);
    hm_text_free(&answer);
    return ok;
}

bool hm_migrate_phase(const HmRestoring *restoring, const char *old, int *phase) {
    HmText request = {0}, answer = {0};
    hm_text_format(&request, "phase name %s", old);
    bool ok = ask(restoring, &request, &answer);
    if (ok) *phase = hm_rules_phase(restoring->state->rules, answer.chars + 1, restoring->error);
    ok = ok && (*phase >= 0 || hm_error_prefix(restoring->error, "in what \"migrate\" returns, "));
    if (ok) note(restoring, "the phase", old, answer.chars + 1);
    hm_text_free(&request);
    hm_text_free(&answer);
    return ok;
}
