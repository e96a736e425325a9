/* How a game looks and reads, as pure functions of a view, each with a default for rules that say nothing. All text
 * is valid UTF-8 without control codes, line feeds aside. An icon is a file of the rules' packages, or NULL. These
 * fail only if a script does, and then still give the default. */
#ifndef HEXMOOT_LOOK_H
#define HEXMOOT_LOOK_H

#include "hexmoot/order.h"
#include "hexmoot/panels.h"
#include "hexmoot/units.h"

enum { HM_LABEL_BYTES = 32, HM_LAYERS = 3, HM_USUAL_TINT = -1 };

/* How a picture is turned about its centre: mirrored from left to right, and then rotated clockwise. */
typedef struct {
    int16_t degrees; /* 0 to 359 */
    int16_t is_mirrored;
} HmPose;

struct HmCellLook {
    const HmFile *art;              /* covers the ground */
    const HmFile *icons[HM_LAYERS]; /* one over the other */
    HmColour fill;                  /* the ground; 0: the theme's */
    int seat;                       /* whose colour it wears: by default its owner's */
    int tint;                       /* how strongly, in percent; or HM_USUAL_TINT */
    int rim;                        /* a seat whose colour edges it, or HM_NOBODY */
    int links;                      /* a bit for each direction in which a band runs */
    HmColour link_colour;           /* 0: the seat's */
    bool water;
    bool unseen; /* out of the viewer's sight */
    char label[HM_LABEL_BYTES];
    char badge[HM_LABEL_BYTES]; /* small, in a corner */
    char name[HM_LABEL_BYTES];  /* of the place */
    HmPose art_pose, icon_poses[HM_LAYERS];
};

typedef enum {
    HM_SHAPE_COUNTER,
    HM_SHAPE_TOKEN,
    HM_SHAPE_SHIP,
    HM_SHAPE_FIGURE,
    HM_SHAPE_BUILDING,
    HM_SHAPE_HEX,
} HmShape;

typedef struct {
    const HmFile *icon;
    char text[8];
} HmMarker;

struct HmUnitLook {
    HmShape shape;
    int seat;
    HmColour fill; /* 0: the seat's */
    HmColour base; /* of a disk beneath it; 0: none */
    int health, full_health;
    int pips, places;
    bool spent;                 /* drawn faded */
    char title[HM_LABEL_BYTES]; /* small, along the top */
    char label[HM_LABEL_BYTES];
    char badge[HM_LABEL_BYTES]; /* small, in a corner */
    const HmFile *icons[HM_LAYERS];
    HmMarker markers[HM_LAYERS];
    HmPose icon_poses[HM_LAYERS];
};

/* A small disk that stands by a side, if any of these is given. */
typedef struct {
    const HmFile *icon;
    HmColour fill;
    char label[12];
} HmSign;

struct HmSideLook {
    HmColour river, road, line; /* 0: none */
    int seat;                   /* whose colour the road, line and band wear in place of their own; or HM_NOBODY */
    HmColour band;
    HmSign sign;
};

/* Gives a side that names a seat that seat's colour. hm_look_side has done so with the rules' own. */
static inline void hm_side_look_wear(HmSideLook *look, HmColour seat_colour) {
    if (look->seat != HM_NOBODY && look->road) look->road = seat_colour;
    if (look->seat != HM_NOBODY && look->line) look->line = seat_colour;
    if (look->seat != HM_NOBODY && look->band) look->band = seat_colour;
}

bool hm_look_cell(HmState *view, HmHex hex, HmCellLook *look, HmError *error);
bool hm_look_unit(HmState *view, HmUnit unit, HmUnitLook *look, HmError *error);
bool hm_look_side(HmState *view, int32_t side, HmSideLook *look, HmError *error);

/* What the player is attending to. */
struct HmFocus {
    const HmOrder *order; /* whole or in part; or NULL */
    HmHex hex;            /* under the pointer, or HM_NO_HEX */
    HmUnit unit;          /* the same, or HM_NO_UNIT */
};

typedef struct {
    int first, count; /* its run of the marks' `hexes`, ascending */
    HmColour tint, hatch, outline;
    HmHex from; /* where arrows start, or HM_NO_HEX */
    char label[HM_LABEL_BYTES];
} HmMark;

/* A zeroed one is ready. */
struct HmMarks {
    HmMark *marks;
    int count, capacity;
    HmInts hexes;
};

/* Adds to those that are there. */
bool hm_look_marks(HmState *view, const HmFocus *focus, HmMarks *marks, HmError *error);
void hm_marks_free(HmMarks *marks);

/* These replace the rows, and may leave none. A preview says what a complete order would do. An option is one row:
 * the menu's entry that leads to that start of an order. */
bool hm_look_panels(HmState *view, HmPanels *panels, HmError *error);
bool hm_look_legend(HmState *view, HmPanels *rows, HmError *error);
bool hm_look_chart(HmState *view, int chart, HmPanels *rows, HmError *error);
bool hm_look_preview(HmState *view, const HmOrder *order, HmPanels *rows, HmError *error);
bool hm_look_option(HmState *view, const HmOrder *start, HmPanels *rows, HmError *error);

/* These replace what `text` holds. The prompt tells the view's seat what to do next. A tooltip has a line for each
 * fact. */
bool hm_look_prompt(HmState *view, HmText *text, HmError *error);
bool hm_look_tooltip(HmState *view, HmHex hex, HmText *text, HmError *error);
bool hm_look_seat_name(HmState *view, int seat, HmText *text, HmError *error);

/* "Player 1 wins: the last with land", or "" while the game goes on. */
bool hm_look_result(HmState *view, HmText *text, HmError *error);

/* How well a seat is doing, in the rules' `standing_label`: by default its hexes and units. */
bool hm_look_standing(HmState *view, int seat, int64_t *standing, HmError *error);

/* A seat's colour on `viewer`'s screen. Never 0. */
HmColour hm_look_seat_colour(const HmRules *rules, int seat, int viewer);

#endif
