/* Copies a package, from a folder or a zip, into the user's own folder. Nothing is installed that does not load. */
#ifndef HEXMOOT_PACKAGES_INSTALL_H
#define HEXMOOT_PACKAGES_INSTALL_H

#include "host/host.h"

/* A zeroed one is ready. */
typedef struct {
    HmPackageSet *packages; /* its ruleset first */
    int place;              /* of the package among those */
    HmText notes;           /* lines for the user: where it went, and what was kept, left out or hidden */
    bool has_namesake;      /* it failed since one with its id is installed already */
} HmInstallation;

/* `default_rules` is what a mod for any ruleset is tried on. Free `installation` whatever happens. */
bool hm_package_install(HmHost *host, const char *path, const char *default_rules, bool replaces,
                        HmInstallation *installation, HmError *error);
void hm_installation_free(HmInstallation *installation);

#endif
