/* A simulation lays the same map for game after game, so the rules keep what the last one came to. */
#ifndef HEXMOOT_MAP_CACHE_H
#define HEXMOOT_MAP_CACHE_H

#include "hexmoot/state.h"

/* Whether the state is as a new game's, so that what a map makes of it depends on nothing but the map. */
bool hm_map_cache_suits(const HmState *state);

/* For such a state: the kept one on which that file was laid; or NULL. Its name matters, since a Tiled map finds its
 * tilesets from there. */
const HmState *hm_map_cache_find(const HmState *state, const char *bytes, size_t size, const char *name);

/* Keeps what the file has made of such a state, if it is small and memory allows. */
void hm_map_cache_keep(const HmState *state, const char *bytes, size_t size, const char *name);

#endif
