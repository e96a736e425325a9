/* Hexmoot for programs, in C or C++: start a game of any ruleset, give orders, let bots play, and read the state.
 *
 * A call that fails gives false or NULL and changes nothing, and hexmoot_error says why. Text is UTF-8. Seats count
 * from 1. An engine and its games belong to one thread at a time, and each thread can have an engine of its own. */
#ifndef HEXMOOT_HEXMOOT_H
#define HEXMOOT_HEXMOOT_H

#include <stdbool.h>
#include <stdint.h>

#define HEXMOOT_VERSION_MAJOR 0
#define HEXMOOT_VERSION_MINOR 2
#define HEXMOOT_VERSION_PATCH 0

/* For comparing: 1.2.3 is 10203. */
#define HEXMOOT_VERSION (HEXMOOT_VERSION_MAJOR * 10000 + HEXMOOT_VERSION_MINOR * 100 + HEXMOOT_VERSION_PATCH)

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Hexmoot Hexmoot;
typedef struct HexmootGame HexmootGame;

/* Packages are looked for as the program does: in HEXMOOT_PATH, in the user's folder, and then in `rules` and `mods`
 * under `data_dir`. NULL if memory has run out, or that path is too long. */
Hexmoot *hexmoot_open(const char *data_dir);

/* Free its games first. Takes NULL. */
void hexmoot_close(Hexmoot *engine);

/* Why the last call on the engine, or on one of its games, failed: what, where, and what would work. */
const char *hexmoot_error(const Hexmoot *engine);

/* Start from a zeroed one, since later releases may add members. */
typedef struct {
    int players;             /* 0: the rules' default */
    uint64_t seed;           /* up to INT64_MAX; 0: one from the system */
    const char *const *mods; /* ids or folders, ended by NULL; or NULL */
    const char *settings;    /* a JSON object, such as {"size": 7}; or NULL */
} HexmootOptions;

/* `rules` is a ruleset's id or folder. `options` may be NULL. */
HexmootGame *hexmoot_game_new(Hexmoot *engine, const char *rules, const HexmootOptions *options);

/* A game file is read and written whole. Steps do not reach it until it is saved again. */
HexmootGame *hexmoot_game_load(Hexmoot *engine, const char *path);
bool hexmoot_game_save(HexmootGame *game, const char *path);

/* Takes NULL. */
void hexmoot_game_free(HexmootGame *game);

/* Steps. After each, the game runs on until somebody has to act. An order is as a player would type it. */
bool hexmoot_order(HexmootGame *game, int seat, const char *text);
bool hexmoot_end(HexmootGame *game, int seat);
bool hexmoot_undo(HexmootGame *game, int seat);

/* A bot acts for the seat until it has ended its phase or must wait. `level` is "random", "easy", "bot" or "hard". */
bool hexmoot_play_bot(HexmootGame *game, int seat, const char *level);

int hexmoot_seat_count(const HexmootGame *game);
int hexmoot_turn(const HexmootGame *game);

/* The first seat that the game is waiting for, or 0 once it is over. */
int hexmoot_seat_to_act(const HexmootGame *game);

/* A draw has no winners. */
bool hexmoot_has_won(const HexmootGame *game, int seat);

/* The texts below belong to the game, and last until the next call on it. */

/* How the game ended, in the rules' words; or NULL while it goes on. */
const char *hexmoot_result(const HexmootGame *game);

/* The words that can follow the start of an order, a line each. `complete`, unless NULL, says if it is one already. */
const char *hexmoot_legal(HexmootGame *game, int seat, const char *start, bool *complete);

enum { HEXMOOT_REFEREE = -1, HEXMOOT_PUBLIC = 0 };

/* What a seat, the public or the referee may know, as the JSON of the pipe's `state`. */
const char *hexmoot_state(HexmootGame *game, int viewer);

#ifdef __cplusplus
}
#endif

#endif
