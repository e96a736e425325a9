/* The packages that a library finds. */
#ifndef HEXMOOT_PACKAGES_LISTING_H
#define HEXMOOT_PACKAGES_LISTING_H

#include <jansson.h>

#include "hexmoot/library.h"

/* What `hexmoot mods --json` prints: the `packages`, and the `folders` that are looked in. */
json_t *hm_packages_list(const HmLibrary *library, HmError *error);

#endif
