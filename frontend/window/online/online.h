/* A game on a server, in the window: the play screen on a client's seat, with the players and the chat beside it. A
 * host runs the server in this process too, but plays through a client like everybody else. */
#ifndef HEXMOOT_WINDOW_ONLINE_H
#define HEXMOOT_WINDOW_ONLINE_H

#include "online/server/server.h"
#include "window/session/session.h"

/* These have the stage show the game. A failure goes to its notices. `name` may be empty. */
void online_join(const Stage *stage, const HmLink *link, const char *name);
void online_host(const Stage *stage, const char *path, HmServerOptions options, const char *name);

/* For a window that has no other game, and so no menu. A newcomer is asked their name. */
void online_join_without_menu(const Stage *stage, const HmLink *link);

/* Hosts a game that has been served before, where its links point. */
void online_host_again(const Stage *stage, const char *path);

void online_free(Online *online); /* takes NULL */

/* Call it after every event, and before every frame. */
void online_update(Online *online);
void online_draw(Online *online);
void online_key(Online *online, int key);
Turn online_turn(const Online *online);
const Play *online_play(const Online *online); /* NULL until the game has come */

#endif
