/* Which runs of the scripts are heard when they print. Most runs only try something out: a bot's thought, a rehearsal,
 * a search for what is legal, a record that is run again. One line in a script would print thousands of times. */
#ifndef HEXMOOT_PRIVATE_VOICE_H
#define HEXMOOT_PRIVATE_VOICE_H

#include "private/rules.h"

/* Gives the voice before, to be set again. */
static inline HmVoice hm_voice_set(HmRules *rules, HmVoice voice) {
    HmVoice before = hm_private_rules(rules)->voice;
    hm_private_rules(rules)->voice = voice;
    return before;
}

/* For the part of a step that runs on a view, as the judging of its order does. */
static inline HmVoice hm_voice_raise(HmRules *rules) {
    HmVoice voice = hm_private_rules(rules)->voice;
    return hm_voice_set(rules, voice == HM_VOICE_USUAL ? HM_VOICE_ALOUD : voice);
}

static inline bool hm_voice_is_heard(HmRules *rules, bool is_on_view) {
    HmVoice voice = hm_private_rules(rules)->voice;
    if (voice == HM_VOICE_HUSHED) return false;
    return voice == HM_VOICE_ALOUD || hm_script_guard(rules)->looks_running || (voice == HM_VOICE_USUAL && !is_on_view);
}

#endif
