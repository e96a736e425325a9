/* Where games are kept: $XDG_DATA_HOME/hexmoot/saves. Paths replace what `path` holds. */
#ifndef HEXMOOT_SAVES_H
#define HEXMOOT_SAVES_H

#include <time.h>

#include "hexmoot/match.h"

#define HM_GAME_EXTENSION ".hexmoot"

/* What a server adds to a game's path, for the files that it keeps beside it. */
#define HM_KEYS_SUFFIX ".keys"
#define HM_CHAT_SUFFIX ".chat"

/* And what the window adds, for its players' standing orders. */
#define HM_STANDING_SUFFIX ".standing"

bool hm_saves_is_game_name(const char *name);

/* Does not create the folder. */
bool hm_saves_folder(HmText *path, HmError *error);

/* Creates the folder, and names a file in it that does not exist yet: "surge-2026-03-14-150926.hexmoot". */
bool hm_saves_fresh_path(const char *rules_id, HmText *path, HmError *error);

/* Gives a new match a fresh file, to which it writes every step from now on, and makes it the last game. */
bool hm_saves_start(HmMatch *match, HmError *error);

/* The same at a path of the player's choosing. Refuses to replace a file. */
bool hm_saves_start_at(HmMatch *match, const char *path, HmError *error);

typedef struct {
    char *path;
    const char *name; /* the file's name: the end of `path` */
    time_t modified;
    int64_t bytes;
} HmSavedGame;

typedef struct {
    HmSavedGame *items;
    int count, capacity;
} HmSavedGames;

/* The games in the folder, the latest first; none if there is no folder. */
bool hm_saves_list(HmSavedGames *games, HmError *error);
void hm_saved_games_free(HmSavedGames *games);

/* Removes a game's file, with its standing orders, and the keys and chat that serving it has left. Refuses while it is
 * being served. */
bool hm_saves_delete(const char *game_path, HmError *error);

/* Notes which game is being played, wherever its file is. If that cannot be written, it is just not remembered. */
void hm_saves_remember(const char *game_path);

/* The game to continue: the one last remembered or, if that has gone, the latest saved. False if there is none. */
bool hm_saves_last(HmText *path);

#endif
