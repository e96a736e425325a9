/* What of a package may go to other people. */
#ifndef HEXMOOT_PACKAGE_SHARING_H
#define HEXMOOT_PACKAGE_SHARING_H

#include "hexmoot/package.h"

/* A copy with only the files that a game can need, and with no origins. Whatever hands a game's packages to somebody
 * else takes them from here, since a game file may hold anything that lay in their folders. */
HmPackageSet *hm_package_set_to_share(const HmPackageSet *set, HmError *error);

#endif
