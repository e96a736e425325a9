/* No editor reaches a page's files, so its menu does not offer to make any. */
#include "packages/own.h"

bool hm_own_packages_list(const HmLibrary *library, HmOwnPackages *list, HmError *error) {
    (void)library, (void)error;
    list->count = 0;
    return true;
}

bool hm_own_package_start(const HmLibrary *library, const char *name, const char *rules, char folder[HM_PATH_BYTES],
                          HmError *error) {
    (void)library, (void)name, (void)rules;
    folder[0] = '\0';
    return hm_refuse(error, "games are made with the desktop program");
}
