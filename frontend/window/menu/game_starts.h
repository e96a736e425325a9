/* The presets, lessons and challenges of a ruleset and of the mods for it, as one list. */
#ifndef HEXMOOT_GAME_STARTS_H
#define HEXMOOT_GAME_STARTS_H

#include "host/host.h"
#include "private/starts.h"

typedef struct {
    const HmStart *start;
    HmStarts *source; /* those of one source are together */
} GameStart;

/* A zeroed one is empty. */
typedef struct {
    GameStart *items;
    int count, capacity;
} GameStarts;

/* Adds the mod's own or, if it is NULL, the ruleset's. */
bool game_starts_add(GameStarts *starts, const HmHost *host, const HmManifest *ruleset, const HmManifest *mod,
                     HmError *error);
void game_starts_free(GameStarts *starts);

/* -1 for NULL. */
int game_starts_index(const GameStarts *starts, const HmStart *start);

static inline HmStarts *game_starts_source(const GameStarts *starts, const HmStart *start) {
    return starts->items[game_starts_index(starts, start)].source;
}

/* NULL if the package has none of that sort. */
const HmStart *game_starts_first(const GameStarts *starts, const char *package, HmStartSort sort);

#endif
