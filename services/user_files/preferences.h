/* The preferences file, in the user's XDG configuration folder: a `name = value` to a line. A line that makes no sense
 * is passed over, so damage costs only the lines that it touches. */
#ifndef HEXMOOT_HOST_PREFERENCES_H
#define HEXMOOT_HOST_PREFERENCES_H

#include <jansson.h>

#include "hexmoot/files.h"

/* An object of strings, with names in lower case. It is empty if there is no file, or one that cannot be read. */
json_t *hm_preferences_read(void);

/* "" if there is none. */
const char *hm_preference(const json_t *preferences, const char *name);

/* Puts `changes`, an object of strings, into the file as it is now, in one step. Names that begin with `replaced` go
 * first, unless that is NULL. */
bool hm_preferences_write(json_t *changes, const char *replaced, HmError *error);

/* The same for another of the user's files of that form. */
typedef struct {
    HmUserFolder folder;
    const char *name;
} HmValuesFile;

json_t *hm_values_read(HmValuesFile file);
bool hm_values_write(HmValuesFile file, json_t *changes, const char *replaced, HmError *error);

#endif
