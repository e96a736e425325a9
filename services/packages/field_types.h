/* A game's fields and settings, as definitions for the Lua language server. */
#ifndef HEXMOOT_PACKAGES_FIELD_TYPES_H
#define HEXMOOT_PACKAGES_FIELD_TYPES_H

#include "hexmoot/buffer.h"
#include "hexmoot/rules.h"

/* Appends a file that gives `game.cells`, `game.units` and the rest exactly the members that the rules declare. */
void hm_field_types_write(const HmRules *rules, HmText *file);

/* Appends one of the API's stubs, less the lines by which those take any name. */
void hm_field_types_narrow_stub(const char *stub, HmText *file);

#endif
