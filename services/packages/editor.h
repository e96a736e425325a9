/* Keeps a package's editor set-up in step with its fields and with this release. It lies in a hidden folder, which is
 * neither watched nor read as part of the package. */
#ifndef HEXMOOT_PACKAGES_EDITOR_H
#define HEXMOOT_PACKAGES_EDITOR_H

#include "hexmoot/library.h"
#include "hexmoot/rules.h"

#define HM_STUBS_FOLDER ".hexmoot/stubs"

/* Whether a package's folder has the set-up, and not by way of a link. */
bool hm_editor_is_set_up(const char *folder);

/* For each of the packages that has it. A ruleset gets its own fields, and a mod those of its ruleset and of what it
 * depends on too. Only files that differ are written. A package that does not load, or cannot be written to, is left as
 * it is. */
void hm_editor_refresh(const HmLibrary *library, HmPackageSet *packages);

/* The same for the packages of rules that have just been read from disk, which can spare loading them again. */
void hm_editor_refresh_from(const HmLibrary *library, const HmRules *rules);

#endif
