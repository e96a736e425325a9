/* What the bars around the board say, gathered once for each view rather than for each frame. */
#ifndef HEXMOOT_FACTS_H
#define HEXMOOT_FACTS_H

#include "draw/looks.h"
#include "player/player.h"

enum { LOG_LINES = 400, LOG_TURNS = 24, MOST_OF_A_KIND = 4 };

typedef struct {
    int turn, seat;
    int cursor; /* just past its event */
    bool is_battle;
    bool is_routine; /* other seats' affair, and one of many of its kind in its turn */
    char text[200];
} LogLine;

/* A turn's battles, so that many can be told in a few lines. */
typedef struct {
    int turn, count;
    int won[HM_MAX_SEATS + 1];
} BattleTally;

/* A zeroed one is ready. */
typedef struct {
    HmText prompt, result;
    char names[HM_MAX_SEATS + 1][64];
    int64_t standings[HM_MAX_SEATS + 1];
    HmPanels panels;

    bool can_end, can_undo, has_ordered;
    HmError why_not_end;
    LogLine log[LOG_LINES]; /* a ring */
    int log_count;
    BattleTally battles[LOG_TURNS]; /* a ring, by turn */
} Facts;

void facts_free(Facts *facts);

/* From the view that `looks` shows. */
void facts_read_view(Facts *facts, Looks *looks);

/* What only the seat can tell: what it may do, and what has happened. */
void facts_read_seat(Facts *facts, const HmPlayer *player);

/* 0 is the latest. NULL past the oldest that is kept. */
const LogLine *facts_log_line(const Facts *facts, int age);

#endif
