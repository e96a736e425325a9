/* What the hexes of part of a board show, in letters and colours, and the key that explains them. */
#ifndef HEXMOOT_FACES_H
#define HEXMOOT_FACES_H

#include "hexmoot/look.h"
#include "private/used_area.h"
#include "terminal/page.h"

typedef struct {
    char text[48];  /* may be empty */
    bool has_words; /* it is more than a seat's mark */
    int seat;
    HmInk ink;
} HmCaption;

typedef struct {
    HmCaption cell; /* its ink's ground is the hex's colour */
    HmCaption unit;
    HmColour fill;
    char pattern; /* stands for the ground where there is no colour; or ' ' */
} HmFace;

enum { HM_MAX_ICONS = 32, HM_MAX_FILLS = 7 };

typedef struct {
    char letters[4];
    char name[32];
} HmIconKey;

typedef struct {
    HmColour colour;
    int count;
    HmHex example;
    char pattern;
} HmFillKey;

typedef struct {
    HmArea area;
    HmFace *items; /* in reading order within the area; free with free() */
    int widest;    /* caption */
    HmIconKey icons[HM_MAX_ICONS];
    HmFillKey fills[HM_MAX_FILLS];
    int icon_count, fill_count;
    bool has_stacks, has_fog, has_memories;
} HmFaces;

/* If a script fails, the faces are the default ones from there on. `items` is NULL if memory has run out. */
bool hm_faces_gather(HmFaces *faces, HmState *view, HmArea area, bool coloured, HmError *error);
const HmFace *hm_face_at(const HmFaces *faces, int col, int row);
void hm_faces_write_key(const HmFaces *faces, const HmBoard *board, HmPage *page);

/* The sign that stands for a seat. */
char hm_seat_mark(int seat);

#endif
