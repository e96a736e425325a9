/* What a map file holds, and what a ruleset makes of it. */
#ifndef HEXMOOT_CHECK_MAP_INFO_H
#define HEXMOOT_CHECK_MAP_INFO_H

#include <jansson.h>

#include "hexmoot/map.h"
#include "host/host.h"

/* A zeroed one is ready. Free `notes` whatever happens. */
typedef struct {
    HmMapFacts facts;
    HmText notes; /* a line each */
} HmMapInfo;

/* `package`, unless NULL, names a ruleset or a mod to lay the map out under; a mod for any ruleset goes on
 * `default_rules`. */
bool hm_map_info_read(HmHost *host, const char *path, const char *package, const char *default_rules, HmMapInfo *info,
                      HmError *error);

/* NULL if memory has run out. */
json_t *hm_map_info_to_json(const HmMapInfo *info);

#endif
