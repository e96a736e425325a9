/* Writes a new package from a template. It never replaces a file of the user's, and after a failure it leaves none
 * of its own. */
#ifndef HEXMOOT_PACKAGES_TEMPLATE_H
#define HEXMOOT_PACKAGES_TEMPLATE_H

#include "hexmoot/library.h"

enum { HM_NEW_PACKAGE_ID_BYTES = 41 };

/* A ruleset; or, if `rules` names one by id or folder, a mod for it. Its `id` comes from the folder's name,
 * and so does its `name`, if that is NULL. A name has to be fit to stand in a Lua string. */
bool hm_template_write(const HmLibrary *library, const char *folder, const char *name, const char *rules,
                       char id[HM_NEW_PACKAGE_ID_BYTES], HmError *error);

/* Only what the Lua language server needs, which it brings up to date. */
bool hm_template_set_up_editor(const char *folder, HmError *error);

#endif
