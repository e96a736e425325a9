/* Saying what differs between two versions of a game's files and rules. Each function adds a line for each thing. */
#ifndef HEXMOOT_CHANGES_H
#define HEXMOOT_CHANGES_H

#include <jansson.h>

#include "hexmoot/rules.h"

/* Returns whether a file that could be a map is among them. */
bool hm_note_changed_files(const HmPackageSet *old, const HmPackageSet *now, HmText *notes);

/* The orders, phases and choices that rules declare, in a form that outlives them. A new reference. */
json_t *hm_rules_outline(const HmRules *rules);
void hm_note_changed_rules(json_t *old_outline, json_t *outline, HmText *notes);

#endif
