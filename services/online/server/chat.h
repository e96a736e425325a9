/* A served game's chat, kept beside it in GAME.chat for its owner alone. Whoever has that file open is the game's one
 * server. A private line belongs to the two people who held the seats, so a newcomer does not inherit it.
 * A spectator's line is from seat 0, and reaches only spectators. */
#ifndef HEXMOOT_ONLINE_SERVER_CHAT_H
#define HEXMOOT_ONLINE_SERVER_CHAT_H

#include <jansson.h>

#include "hexmoot/people.h"
#include "hexmoot/referee.h"
#include "platform/file.h"

typedef struct {
    int from, to;                     /* `to` is 0 for all */
    int from_newcomers, to_newcomers; /* see hm_match_newcomers */
    json_int_t time, sender, serial;
    char *text;
    char from_name[HM_MAX_NAME_BYTES + 1], to_name[HM_MAX_NAME_BYTES + 1]; /* at the time; may be empty */

    /* Set as it is kept. */
    int64_t number; /* among all lines, from 0 */
    int spectator;  /* tells one from another, from 1; 0 for a player */
} HmChatLine;

typedef struct {
    HmFileHandle file;
    HmChatLine *latest; /* the oldest are forgotten, the players' and the spectators' apart */
    int count, capacity;
    int64_t lines_ever;
    int spectators_lines, spectators_ever;
    struct HmChatUsage {
        int newcomers;
        size_t bytes;
    } usage[HM_MAX_SEATS + 1]; /* how much of the file is from each seat's latest speaker, and from all spectators */
} HmChat;

/* Close it whatever happens. */
bool hm_chat_open(HmChat *chat, const char *game_path, HmError *error);
void hm_chat_close(HmChat *chat);

/* Whether that sender's message is there already. */
bool hm_chat_has(const HmChat *chat, const HmChatLine *chat_line);

/* Copies it, and waits for the disk. Refuses it once its speaker has 4 MiB in the file. */
bool hm_chat_add(HmChat *chat, const HmChatLine *chat_line, HmError *error);

/* A list of what the seat's present player may read, from `*cursor` on, which starts at 0 and moves to the end.
 * A line has `from_former` or `to_former`, the name of the time, if that seat has changed hands since. */
json_t *hm_chat_read(const HmChat *chat, const HmMatch *match, int seat, int64_t *cursor);

#endif
