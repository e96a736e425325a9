/* The online games that this player has joined, and how far they had followed each. The file holds their links, so it
 * is for its owner alone. If it cannot be read or written, they are just not remembered. */
#ifndef HEXMOOT_ONLINE_CLIENT_JOINED_H
#define HEXMOOT_ONLINE_CLIENT_JOINED_H

#include "hexmoot/people.h"
#include "online/link.h"

enum { HM_MOST_JOINED = 30 };

typedef struct {
    HmLink link;
    char title[160];
    bool is_own;       /* the player hosts it */
    int turn, heard;   /* as they left */
    int64_t chat_time; /* of the last line that they read */
} HmJoinedGame;

typedef struct {
    char name[HM_PERSON_BYTES];         /* that the player last gave */
    HmJoinedGame games[HM_MOST_JOINED]; /* the latest first */
    int count;
} HmJoined;

void hm_joined_read(HmJoined *joined);

/* `name` is kept unless it is empty. */
void hm_joined_remember(const HmJoinedGame *game, const char *name);
void hm_joined_forget(const HmLink *link);

/* By game and secret: the address may have changed. NULL if it is not there. */
const HmJoinedGame *hm_joined_find(const HmJoined *joined, const HmLink *link);

#endif
