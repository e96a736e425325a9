/* What of a package may go to other people. */
#ifndef HEXMOOT_PACKAGE_SHARING_H
#define HEXMOOT_PACKAGE_SHARING_H

#include "hexmoot/package.h"

/* A copy with only the files that a game can need, and with no origins. Whatever hands a game's packages to somebody
 * else takes them from here, since a game file may hold anything that lay in their folders. */
HmPackageSet *hm_package_set_to_share(const HmPackageSet *set, HmError *error);

/* Appends why a picture or map of that name would be left out of the set, if it would. It never looks at the disk: a
 * script can catch the message, which has to be the same on every computer. */
void hm_package_set_explain_absence(const HmPackageSet *set, const char *name, HmError *error);

#endif
