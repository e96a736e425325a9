/* Finds the pictures in a set of packages that cannot be drawn as a browser would draw them. */
#ifndef HEXMOOT_HOST_PICTURES_H
#define HEXMOOT_HOST_PICTURES_H

#include "hexmoot/lua_rules.h"

/* The message names the package, the file and the causes. */
typedef void PictureFaultListener(void *listener, const HmError *fault);

/* Examines the pictures that a look can name. */
void hm_find_picture_faults(const HmPackageSet *set, PictureFaultListener *report, void *listener);

/* As hm_lua_loader, and prints a warning for each such picture, the first time that the process loads it. */
HmLoader hm_picture_warning_loader(const HmLuaOptions *options);

#endif
