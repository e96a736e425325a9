/* The Tiled maps that a package brings. Its scripts load them with nobody to warn, so `check` does that. */
#ifndef HEXMOOT_CHECK_MAPS_H
#define HEXMOOT_CHECK_MAPS_H

#include "hexmoot/map.h"

/* Adds lines for whatever the rules do not use in the maps of the package with that id. */
void hm_check_review_maps(HmRules *rules, const char *id, HmText *notes);

#endif
