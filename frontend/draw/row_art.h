/* Draws the rows of panels, charts, previews and legends, on paper. */
#ifndef HEXMOOT_ROW_ART_H
#define HEXMOOT_ROW_ART_H

#include "draw/looks.h"
#include "draw/shapes.h"

/* A barred item has an order that cannot be given now; a chosen one's is in hand. */
typedef enum { ITEM_STILL, ITEM_BARRED, ITEM_CLICKABLE, ITEM_HOVERED, ITEM_CHOSEN } ItemTouch;

/* Told where each item with help or an order lies, before it is drawn. */
typedef ItemTouch ItemPlaced(void *context, const HmItem *item, Box box);

typedef struct {
    Canvas *canvas;
    Looks *looks;
    ItemPlaced *placed; /* or NULL */
    void *context;

    /* For a finger: the least size of an item with an order; or 0. With it, a table or a tree that is too wide keeps
     * its size, overflows, and is drawn up to `sideways` further left. */
    double target, sideways;
} RowArt;

/* Cuts them from the top of the box. */
void rows_draw(const RowArt *art, Box *box, const HmPanels *rows);

/* How wide they would like to be, with text wrapped at `prose`. */
double rows_width(const RowArt *art, const HmPanels *rows, double prose);

/* By how much the widest overflows that width. */
double rows_overflow(const RowArt *art, const HmPanels *rows, double width);

/* What stands before an item's text: a sample, an icon or a seat's dot. The width is 0 if nothing does. */
double item_emblem_width(const HmItem *item);
void item_draw_emblem(const RowArt *art, const HmItem *item, Vec centre);

ItemTouch item_place(const RowArt *art, const HmItem *item, Box box);
static inline double item_target(const RowArt *art, const HmItem *item) { return item->order[0] ? art->target : 0; }
Pen item_pen(const HmItem *item, double size);

/* Pips from 1 to 6, and otherwise the text. */
void draw_die(Canvas *canvas, Box box, const char *face, HmColour colour);

/* table_art.c and tree_art.c */
void table_draw(const RowArt *art, Box *box, const HmPanelRow *table);
double table_width(const RowArt *art, const HmPanelRow *table);
double table_least_width(const RowArt *art, const HmPanelRow *table);
void tree_draw(const RowArt *art, Box *box, const HmPanelRow *tree);
double tree_width(const HmPanelRow *tree);

#endif
