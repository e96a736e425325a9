/* Starting a game from a player's choices. */
#ifndef HEXMOOT_SETUP_H
#define HEXMOOT_SETUP_H

#include <jansson.h>

#include "hexmoot/game.h"

/* Everything is borrowed. The same set-up always gives the same game. */
typedef struct {
    int players;          /* 0: the position's or the map's, or else the rules' default */
    uint64_t seed;        /* up to INT64_MAX: see hm_system_seed */
    json_t *settings;     /* an object, or NULL; a value may also be text, as typed after --set */
    int cols, rows;       /* the board's size; 0: the rules' choice */
    const char *map;      /* a map file's text (see hm_map_import), or NULL */
    const char *map_name; /* for messages */
    json_t *position;     /* replaces the rules' map and set-up; or NULL */
    json_t *carried;      /* what an earlier game hands on, after the rules' set-up: see docs/game-file.md; or NULL */
} HmSetup;

/* `log` may be NULL. */
HmGame *hm_game_start(HmRules *rules, const HmSetup *setup, HmLog *log, HmError *error);

/* Starts again, with the same number of players, in the game's own memory. */
bool hm_game_restart(HmGame *game, const HmSetup *setup, HmError *error);

/* During set-up, before any unit is made: lays out a map file's board, cells, sides and units. See docs/maps.md.
 * `name` is for messages; the files that a Tiled map names are looked for beside it, in the rules' packages. */
bool hm_map_lay(HmState *state, const char *bytes, size_t size, const char *name, HmError *error);

#endif
