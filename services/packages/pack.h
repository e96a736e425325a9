/* Makes a package into one file to share. Nothing is packed that does not load, or that some system could not unpack.
 */
#ifndef HEXMOOT_PACKAGES_PACK_H
#define HEXMOOT_PACKAGES_PACK_H

#include "host/host.h"

/* Packs the one at `place` in the set. Appends lines for the user: what was written, and what was left out. */
bool hm_package_pack(HmHost *host, HmPackageSet *set, int place, const char *path, HmText *notes, HmError *error);

#endif
