/* What the parts of the SVG reader share. Whatever a browser would draw and the steps do not becomes a fault of the
 * drawing. A reader that has stopped, at a limit or for want of memory, leaves nothing to draw. */
#ifndef HEXMOOT_IMAGE_SVG_H
#define HEXMOOT_IMAGE_SVG_H

#include <string.h>

#include "image/drawing.h"

#define SVG_SPACES " \t\r\n\f"

enum { SVG_DEEPEST = 64 };

typedef enum {
    CSS_FILL,
    CSS_FILL_OPACITY,
    CSS_FILL_RULE,
    CSS_STROKE,
    CSS_STROKE_OPACITY,
    CSS_STROKE_WIDTH,
    CSS_STROKE_LINECAP,
    CSS_STROKE_LINEJOIN,
    CSS_STROKE_MITERLIMIT,
    CSS_STROKE_DASHARRAY,
    CSS_STROKE_DASHOFFSET,
    CSS_PAINT_ORDER,
    CSS_CLIP_RULE,
    CSS_VISIBILITY,
    CSS_SHAPE_RENDERING,
    CSS_IMAGE_RENDERING,
    CSS_DISPLAY, /* this and the rest are not inherited */
    CSS_OPACITY,
    CSS_TRANSFORM,
    CSS_CLIP_PATH,
    CSS_MASK,
    CSS_MASK_TYPE,
    CSS_MIX_BLEND_MODE,
    CSS_ISOLATION,
    CSS_OVERFLOW,
    CSS_STOP_COLOR,
    CSS_STOP_OPACITY,
    CSS_PROPERTIES,
} CssProperty;

typedef struct {
    const char *values[CSS_PROPERTIES];
} SvgStyle;

typedef struct SvgNode SvgNode;
struct SvgNode {
    const char *name, *id;
    const char **attributes; /* names and values in turn, then NULL */
    char *text;              /* of a <style> */
    size_t size;             /* of the attributes, in bytes */
    int place;               /* orders nodes of one id */
    SvgNode *parent, *first_child, *last_child, *next_sibling, *next_in_file;
    SvgStyle declared; /* NULL where nothing is */
    int priorities[CSS_PROPERTIES];
    const char *undrawn; /* a property that it has, and that is not drawn */
    bool is_open;        /* it is being drawn, so a reference to it is a circle */
};

typedef struct {
    Drawing *drawing;
    SvgNode *root;
    SvgNode **by_id; /* sorted */
    int id_count;
    int64_t work, pixels;
    int depth, layers;
    bool sets_font_size; /* so an em may not be 16 pixels */
    bool stopped;
} SvgReader;

/* Where an element is drawn. */
typedef struct {
    Matrix matrix;
    Point viewport; /* what percentages are of */
    SvgStyle style;
    bool in_clip_path; /* only shapes' outlines count */
} SvgContext;

typedef enum { AXIS_X, AXIS_Y, AXIS_DIAGONAL } SvgAxis;

static inline bool svg_is(const SvgNode *node, const char *name) { return node && strcmp(node->name, name) == 0; }

/* elements.c */
void svg_read(Drawing *drawing, const char *bytes, size_t size);

/* document.c. Parsing sets `root`, unless there is none. Work is counted in bytes read: spending is false once the
 * reader has stopped. A reference is "#id" or "url(#id)". */
void svg_parse(SvgReader *reader, const char *bytes, size_t size);
void svg_stop(SvgReader *reader, const char *why);
bool svg_spend(SvgReader *reader, double work);
void *svg_take(SvgReader *reader, size_t count, size_t size);
void svg_add_step(SvgReader *reader, const DrawStep *step);
const char *svg_attribute(const SvgNode *node, const char *name);
SvgNode *svg_find(SvgReader *reader, const char *reference);

/* css.c. The cascade fills in what each node has `declared`. A style is inherited from `parent`, or from the node's
 * ancestors if that is NULL. */
void svg_cascade(SvgReader *reader);
SvgStyle svg_style(const SvgNode *node, const SvgStyle *parent);

/* values.c. Scanning moves past a number and the separator after it. `words` has a space between each two; the place
 * of a word that is not there is -1, and of a keyword 0. The rest report text that they cannot read, and take NULL as
 * no value. */
bool svg_scan_number(const char **text, double *number);
bool svg_scan_length(const char **text, double whole, double *length);
int svg_word_place(const char *word, const char *words);
void svg_unreadable(SvgReader *reader, const char *what, const char *text);
int svg_keyword(SvgReader *reader, const char *text, const char *words);
double svg_length(SvgReader *reader, const char *text, double whole, double otherwise);
double svg_fraction(SvgReader *reader, const char *text);
double svg_extent(Point viewport, SvgAxis axis);
double svg_coordinate(SvgReader *reader, const SvgNode *node, const char *name, Point viewport, SvgAxis axis);
Matrix svg_transform(SvgReader *reader, const char *text);
bool svg_view_box(SvgReader *reader, const SvgNode *node, Bounds *box);
Matrix svg_fit(const SvgNode *node, Bounds content, Bounds viewport);

/* colours.c */
Rgba svg_colour(SvgReader *reader, const char *text);

/* paths.c. These append to the drawing's segments. An arc is of the unit circle, as `ellipse` moves it. */
void svg_add_segment(SvgReader *reader, Segment segment);
void svg_add_path(SvgReader *reader, const char *data);
void svg_add_arc(SvgReader *reader, Matrix ellipse, double start, double sweep);

/* shapes.c */
Bounds svg_draw_shape(SvgReader *reader, const SvgNode *node, const SvgContext *context, double opacity);
void svg_fill_box(SvgReader *reader, Matrix matrix, Bounds box);

/* paints.c. For a shape with those bounds. */
Paint svg_paint(SvgReader *reader, const char *text, Bounds bounds, Point viewport);

/* images.c. NULL if the <image> cannot be drawn. */
const Bitmap *svg_embedded_bitmap(SvgReader *reader, const SvgNode *node);

#endif
