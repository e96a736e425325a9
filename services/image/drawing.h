/* A package's SVG or PNG file, read into a list of steps that any vector library can draw. Reading needs no SDL and no
 * rasteriser, opens no file, and takes bounded time and memory. */
#ifndef HEXMOOT_IMAGE_DRAWING_H
#define HEXMOOT_IMAGE_DRAWING_H

#include <string.h>

#include "hexmoot/arena.h"
#include "hexmoot/buffer.h"
#include "image/bitmap.h"
#include "image/matrix.h"

typedef struct {
    double red, green, blue, alpha; /* 0 to 1, not premultiplied */
} Rgba;

typedef struct {
    enum { SEGMENT_MOVE, SEGMENT_LINE, SEGMENT_CURVE, SEGMENT_CLOSE } kind;
    Point controls[2], to;
} Segment;

typedef struct {
    double offset;
    Rgba colour;
} GradientStop;

typedef struct {
    enum { PAINT_NONE, PAINT_COLOUR, PAINT_LINEAR, PAINT_RADIAL } kind;
    Rgba colour;
    double opacity;
    const GradientStop *stops;
    int stop_count;
    Point from, to; /* a line's ends; or the centres of the first and last circles */
    double from_radius, to_radius;
    int spread;    /* pad, reflect, repeat */
    Matrix matrix; /* from the gradient's space to the shape's */
} Paint;

typedef struct {
    double width, miter_limit, dash_offset;
    int cap;  /* butt, round, square */
    int join; /* miter, round, bevel */
    const double *dashes;
    int dash_count;
} Stroke;

typedef enum {
    STEP_FILL,
    STEP_STROKE,
    STEP_BITMAP,
    STEP_BEGIN_LAYER,
    STEP_BLEND_LAYER,       /* ends a layer, by laying it on the one below */
    STEP_MASK_BY_ALPHA,     /* ends a layer, by keeping the one below only where this is opaque */
    STEP_MASK_BY_LUMINANCE, /* the same, where it is bright */
} DrawStepKind;

#define BLEND_MODES                                                                                                    \
    "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion " \
    "hue saturation color luminosity"

typedef struct {
    DrawStepKind kind;
    Matrix matrix; /* from the step's space to the drawing's */
    int first_segment, segment_count;
    bool even_odd, crisp;
    Paint paint; /* of a bitmap or a layer, only the opacity counts */
    Stroke stroke;
    const Bitmap *bitmap;
    int blend; /* its place in BLEND_MODES */
} DrawStep;

typedef struct {
    double width, height; /* 0 if there is nothing to draw */
    DrawStep *steps;
    int step_count, step_capacity;
    Segment *segments;
    int segment_count, segment_capacity;
    HmArena arena;
    char faults[400]; /* why a browser would show something else; empty if it would not */
} Drawing;

static inline bool image_is_png(const char *bytes, size_t size) { return size > 4 && memcmp(bytes, "\x89PNG", 4) == 0; }

/* Reads as much as can be drawn. Free the drawing whatever its faults. `bytes` ends with a NUL that is not counted. */
void drawing_read(Drawing *drawing, const char *bytes, size_t size);
void drawing_free(Drawing *drawing);

/* For readers. A fault that is there already, or does not fit, is dropped. Adding a step fails if memory runs out. */
void drawing_fault(Drawing *drawing, const char *format, ...) HM_PRINTF(2, 3);
bool drawing_add(Drawing *drawing, const DrawStep *step);

#endif
