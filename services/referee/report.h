/* What happened in a turn, for one viewer. It is made from that viewer's view and events, and from nothing else. */
#ifndef HEXMOOT_REPORT_H
#define HEXMOOT_REPORT_H

#include <jansson.h>

#include "hexmoot/referee.h"
#include "referee/markup.h"
#include "referee/picture.h"

typedef struct {
    HmMatch *match;  /* as the turn ended */
    int turn;        /* 0: the set-up */
    int first_event; /* the turn's, in the match's log */
    bool is_latest;  /* so the match stands at the present */
} HmTurnReview;

enum { HM_LATEST_TURN = -1 };

/* See hm_match_review_turn. */
bool hm_review_turn(HmTurnReview *review, HmMatch *match, int turn, HmError *error);

/* Events, the rules' panels, the standings, and what comes next. */
bool hm_report_write(const HmTurnReview *review, int viewer, HmMarkup *markup, HmError *error);

/* The written report, with its events; for Discord, with its messages too. NULL if memory has run out. */
json_t *hm_report_json(const HmTurnReview *review, int viewer, const HmMarkup *markup);

/* The events from `first` on that reach the viewer, with a word on any chance that the referee supplied. */
void hm_report_events(HmMatch *match, int first, int viewer, HmMarkup *markup);
json_t *hm_report_events_json(HmMatch *match, int first, int viewer);

typedef struct {
    HmPictureWriter *write;
    bool colour_blind;
} HmMapStyle;

/* The position, with arrows for the turn's moves. */
bool hm_report_draw(const HmTurnReview *review, int viewer, HmMapStyle style, const char *path, HmError *error);

#endif
