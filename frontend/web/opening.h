/* What a site opens on. */
#ifndef HEXMOOT_WEB_OPENING_H
#define HEXMOOT_WEB_OPENING_H

#include "graphics/opening.h"
#include "host/host.h"

/* `ids`, which it spoils, has a ruleset's and its mods', with spaces between. It gives the last game of those rules if
 * that is unfinished, or else their lesson or a new game; with no ids, the menu. The opening may point to `error`, and
 * into `starts`, which the caller frees afterwards. */
HmOpening page_opening(const HmHost *host, char *ids, HmStarts **starts, HmError *error);

#endif
