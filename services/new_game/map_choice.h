/* A player's choice of map: a size, or a file. */
#ifndef HEXMOOT_MAP_CHOICE_H
#define HEXMOOT_MAP_CHOICE_H

#include "hexmoot/setup.h"
#include "host/host.h"

/* Replaces `text` with a map file, and all that it names: see hm_map_import. */
bool hm_read_map(const char *path, HmText *text, HmError *error);

/* `choice` is "COLSxROWS" or a file's path. The set-up borrows it, and `text`, which gets what the file holds. */
bool hm_choose_map(HmSetup *setup, const char *choice, HmText *text, HmError *error);

/* Gives the set-up a new reference to the position in that file. */
bool hm_choose_position(HmSetup *setup, const char *path, HmError *error);

/* Adds to the host's log whatever the rules will pass over in the set-up's map. Mistakes are left for the game's start
 * to find. */
void hm_log_map_notes(const HmHost *host, HmPackageSet *packages, const HmSetup *setup);

#endif
