/* Finds the page that plays in a browser, which scripts/build-web builds. */
#ifndef HEXMOOT_HOST_PAGE_H
#define HEXMOOT_HOST_PAGE_H

#include "host/host.h"

/* Puts its folder in `folder`: the one that HEXMOOT_PAGE names, or else the one beside the bundled packages. The
 * refusal names the command that builds it. */
bool hm_page_find(const HmHost *host, HmText *folder, HmError *error);

#endif
