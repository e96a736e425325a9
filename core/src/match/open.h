/* Opening a game file, beyond what hexmoot/match.h offers. */
#ifndef HEXMOOT_MATCH_OPEN_H
#define HEXMOOT_MATCH_OPEN_H

#include "hexmoot/match.h"

/* As HM_OPEN_START, but under `packages`, which are borrowed, and without checking any hash. */
HmMatch *hm_match_open_under(HmLoader loader, const char *path, HmPackageSet *packages, HmError *error);

#endif
