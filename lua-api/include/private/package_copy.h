/* A package on its way from one person to another: in memory and whole, with its tests, rather than in a folder. */
#ifndef HEXMOOT_PACKAGE_COPY_H
#define HEXMOOT_PACKAGE_COPY_H

#include "hexmoot/library.h"

enum {
    HM_MOST_PACKAGE_FILES = 20000,
    HM_DEEPEST_PACKAGE_FOLDER = 16,
    HM_WRAPPING_DEPTH = 3, /* of the folders round a package, as in download/project-main/mods/rich */
};

/* Whether a path is, or is inside, what no package has: hidden files, editors' backups and saved games. */
bool hm_is_litter(const char *name);

/* Gives it the id and version that its mod.lua says. */
bool hm_package_take_name(HmPackage *whole, HmError *error);

/* A set of one: the files of `whole` that go to whoever installs it. Those are what a game with any other packages
 * might need, and the read-me. */
HmPackageSet *hm_package_to_copy(const HmPackage *whole, HmError *error);

/* Reports each name that some system cannot give to a file, and each two that it would take for one. False if memory
 * has run out. */
bool hm_find_name_faults(const HmPackage *package, void (*report)(void *listener, const HmError *fault),
                         void *listener);

/* Fails with the first of those. */
bool hm_check_file_names(const HmPackage *package, HmError *error);

/* As hm_library_gather_to_install and hm_library_install, but nothing is read from the package's origin. */
HmPackageSet *hm_library_gather_around(const HmLibrary *library, const HmPackage *whole, const char *fallback,
                                       int *place, HmError *error);
bool hm_library_install_whole(const HmLibrary *library, const HmPackage *whole, bool is_ruleset, bool replace,
                              HmInstalled *done, HmError *error);

/* Whether the user's own folder has a package with that id. */
bool hm_library_has_installed(const HmLibrary *library, const char *id);

#endif
