/* The rulesets and mods that the user is making, in their own data folder. */
#ifndef HEXMOOT_PACKAGES_OWN_H
#define HEXMOOT_PACKAGES_OWN_H

#include "hexmoot/library.h"

typedef struct {
    char folder[HM_PATH_BYTES];
    char name[256];
    bool is_mod;
    char ruleset[64];  /* the id of the first that a mod is for; or "" */
    char problem[512]; /* with its manifest; or "" */
} HmOwnPackage;

typedef struct {
    HmOwnPackage *items;
    int count, capacity;
} HmOwnPackages;

/* Those there that have an editor's set-up, which nothing that is installed has. Replaces the list, which starts
 * zeroed; free its `items`. */
bool hm_own_packages_list(const HmLibrary *library, HmOwnPackages *list, HmError *error);

/* Writes a ruleset from the template; or, if `rules` is the id of one, a mod for it. `name` is as it was typed, and
 * has to be no other package's. */
bool hm_own_package_start(const HmLibrary *library, const char *name, const char *rules, char folder[HM_PATH_BYTES],
                          HmError *error);

#endif
