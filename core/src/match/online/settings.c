/* A game that is served before anybody has played is set up again, with the settings that its rules want online. */
#include "hexmoot/online.h"
#include "match/step.h"
#include "store/values.h"

/* The settings that are not yet as they are online. */
static json_t *changes_wanted(const HmState *state) {
    json_t *settings = json_object();
    for (int index = 0; index < state->rules->field_count; index++) {
        const HmField *field = &state->rules->fields[index];
        if (field->has_online && hm_get(state, index, 0) != field->online)
            hm_json_put(&settings, field->name, hm_value_write(state, field, field->online));
    }
    return settings;
}

bool hm_match_go_online(HmMatch *match, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error);
    json_t *changes =
        ok && !hm_match_state_has_begun(step.current) ? changes_wanted(hm_game_state(hm_match_game(match))) : NULL;
    if (json_object_size(changes))
        ok = hm_match_step_do(&step, json_pack("{ss sO}", "kind", "online", "settings", changes), error);
    json_decref(changes);
    return hm_match_step_finish(&step, ok, error);
}
