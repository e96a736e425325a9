/* What a player has chosen for a new game, and the packages and set-up that it comes to. */
#ifndef HEXMOOT_HOST_NEW_GAME_H
#define HEXMOOT_HOST_NEW_GAME_H

#include "hexmoot/setup.h"
#include "host/host.h"

typedef struct {
    const char *rules;       /* an id or a folder */
    const char *const *mods; /* the same */
    int mod_count;
    int players;      /* 0: as the rules suggest */
    json_t *settings; /* or NULL */
    bool has_seed;    /* otherwise the game gets a fresh one */
    uint64_t seed;
    const char *map;      /* "COLSxROWS", a file, or NULL */
    const char *position; /* a file, or NULL */
    const char *preset;   /* or NULL: it gives whatever the rest leave open */
} HmGameChoices;

typedef struct {
    HmPackageSet *packages;
    HmSetup setup;
    HmText map, map_name;
    bool names_seats; /* a preset or the like has chosen `kinds` */
    HmPlayerKind kinds[HM_MAX_SEATS];
} HmNewGame;

/* Reads the files and the packages. `game` borrows the choices' strings; it starts zeroed, and has to be freed whatever
 * happens. */
bool hm_new_game_prepare(const HmHost *host, const HmGameChoices *choices, HmNewGame *game, HmError *error);
void hm_new_game_free(HmNewGame *game);

#endif
