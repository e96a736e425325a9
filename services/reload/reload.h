/* Brings a match up to date with its files on disk. */
#ifndef HEXMOOT_RELOAD_RELOAD_H
#define HEXMOOT_RELOAD_RELOAD_H

#include "host/host.h"

/* Reads the match's packages and map from disk again, and goes on under them; an edited map may restart the game: see
 * hexmoot/reload.h. `notes`, unless NULL, gets a line for each thing that changed, and `changed`, unless NULL, says
 * whether any did. A failure keeps the old rules. */
bool hm_host_reload(const HmHost *host, HmMatch *match, HmText *notes, bool *changed, HmError *error);

/* The same, with one more mod, which the match may have already. */
bool hm_host_add_mod(const HmHost *host, HmMatch *match, const char *id, const char *folder, HmText *notes,
                     HmError *error);

/* Starts the match again with the same seed, under the files on disk. A game that has been played keeps its file. */
bool hm_host_restart(const HmHost *host, HmMatch *match, HmText *notes, HmError *error);

#endif
