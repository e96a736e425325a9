/* The default look of an event, and the call that lets rules change it. */
#include "private/event_look.h"

#include <string.h>

#include "hexmoot/utf8.h"
#include "private/rules.h"
#include "private/strings.h"

const char *const hm_sound_names[HM_SOUND_NAMES + 1] = {"none",  "order",  "move",    "roll",   "coins",
                                                        "build", "battle", "capture", "loss",   "bell",
                                                        "storm", "fall",   "defeat",  "victory"};

HmEventLook hm_plain_event_look(const HmEvent *event) {
    HmEventLook look = {.event = event};
    for (HmSoundName name = HM_SOUND_NONE; name < HM_SOUND_NAMES; name++)
        if (strcmp(event->kind, hm_sound_names[name]) == 0) look.sound.name = name;
    hm_utf8_copy(look.text, sizeof look.text, event->text);
    return look;
}

bool hm_look_event(HmState *view, HmEventLook *look, HmError *error) {
    HmRules *rules = view->rules;
    HmCall call = {.hook = hm_private_rules(rules)->event_look.hook, .state = view, .seat = HM_REFEREE};
    return !call.hook ||
           (hm_guard_begin_look(rules, error) &&
            hm_guard_end_look(rules, call.hook,
                              hm_private_rules(rules)->event_look.ask(rules->script_self, &call, look, error), error));
}

bool hm_is_sound_file_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && hm_casecmp(dot, ".wav") == 0;
}
