/* The rulesets, each with a picture: the opening of its first preset, as easy bots play it. No script runs before the
 * first frame, and then only one ruleset is loaded in each. */
#ifndef HEXMOOT_GAME_LIST_H
#define HEXMOOT_GAME_LIST_H

#include "window/menu/thumbnail.h"
#include "window/stage/stage.h"

typedef enum { CARD_UNREAD, CARD_PLAYING, CARD_READY, CARD_BROKEN } CardState;

typedef struct {
    int package; /* an index into the list's `packages` */
    CardState state;
    Thumbnail picture;
    HmStarts *starts; /* the ruleset's own; or NULL */
} GameCard;

typedef struct {
    const Stage *stage;
    const HmManifests *packages;
    HmLuaOptions limits; /* for the pictures' scripts, which print nothing, and may not hold the menu up for long */
    GameCard *cards;     /* the default ruleset first */
    int count;
    bool has_been_shown;
    HmBotWorker *bots; /* or NULL */
    GameCard *playing; /* the one that they are at; or NULL */
} GameList;

/* It borrows the packages, and must not move. */
void game_list_open(GameList *list, const Stage *stage, const HmManifests *packages);
void game_list_free(GameList *list);

/* Loads the ruleset, and sets its game up. */
void game_list_read(GameList *list, GameCard *card);

/* Has the bots go on with the pictures. They wake the stage when there is more to do. */
void game_list_play(GameList *list);

/* Stops them until the next call of that. */
void game_list_rest(GameList *list);

#endif
