/* A client runs the host's scripts, and may be of an earlier release. See docs/compatibility.md. */
#ifndef HEXMOOT_ONLINE_SERVER_OLDER_CLIENTS_H
#define HEXMOOT_ONLINE_SERVER_OLDER_CLIENTS_H

#include "hexmoot/package.h"

/* As hm_package_set_to_share, with scripts that take their `hm` from lua-api/older_client. If `needs_newer`, they
 * refuse an earlier release. */
HmPackageSet *hm_packages_for_clients(const HmPackageSet *set, bool needs_newer, HmError *error);

#endif
