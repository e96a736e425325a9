/* Something to draw on, in logical units. It has three primitives: filled outlines, a line of text and an icon. The
 * window, PNG and SVG are all drawn through it, so they look alike. */
#ifndef HEXMOOT_CANVAS_H
#define HEXMOOT_CANVAS_H

#include "draw/fonts.h"
#include "draw/geometry.h"
#include "draw/stamp.h"
#include "hexmoot/rules.h"

enum { OUTLINE_POINTS = 512, OUTLINE_CONTOURS = 16 };

/* Polygons that are filled as one, by the non-zero rule. Start one with outline_start. */
typedef struct {
    Vec points[OUTLINE_POINTS];
    int ends[OUTLINE_CONTOURS]; /* one past each contour's last point */
    int count, contours;
} Outline;

static inline void outline_start(Outline *outline) { outline->count = outline->contours = 0; }

static inline void outline_add(Outline *outline, Vec point) {
    if (outline->count < OUTLINE_POINTS) outline->points[outline->count++] = point;
}

typedef enum { CONTOUR_SOLID, CONTOUR_HOLE } ContourKind;

/* Ends a contour, whichever way round its points were given. */
void outline_close(Outline *outline, ContourKind kind);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Face face;
    double size;
    HmColour colour;
    Align align;
} Pen;

typedef struct Canvas Canvas;
typedef struct Description Description;

typedef struct {
    void (*fill)(Canvas *canvas, const Outline *outline, HmColour colour);
    void (*block)(Canvas *canvas, Box box, HmColour colour); /* edges snap to pixels, so blocks tile exactly */
    void (*text)(Canvas *canvas, Pen pen, Vec at, const char *text, size_t length); /* `at.y` is mid-capital */
    void (*icon)(Canvas *canvas, Stamp stamp, Box box, double opacity);
    void (*destroy)(Canvas *canvas);
} CanvasFunctions;

struct Canvas {
    const CanvasFunctions *functions;
    Fonts *fonts;
    double scale; /* pixels to a logical unit */
    Box bounds;
    Box clip; /* pixel canvases draw nothing outside it */

    Description *description; /* for the back end to set, or NULL: see description.h */
};

Canvas *svg_canvas_new(Fonts *fonts, double width, double height);

/* Ends the document. The canvas owns the text. */
const HmText *svg_canvas_finish(Canvas *canvas);

static inline void canvas_free(Canvas *canvas) {
    if (canvas) canvas->functions->destroy(canvas);
}

static inline void canvas_fill(Canvas *canvas, const Outline *outline, HmColour colour) {
    if (outline->contours > 0 && (colour & 0xFF)) canvas->functions->fill(canvas, outline, colour);
}

static inline void canvas_block(Canvas *canvas, Box box, HmColour colour) {
    canvas->functions->block(canvas, box, colour);
}

/* `ink` stands for an SVG's currentColor. `file` may be NULL. */
static inline void canvas_posed_icon(Canvas *canvas, const HmFile *file, HmPose pose, Box box, HmColour ink,
                                     double opacity) {
    if (file) canvas->functions->icon(canvas, (Stamp){file, ink, CROP_NONE, pose}, box, opacity);
}

static inline void canvas_icon(Canvas *canvas, const HmFile *file, Box box, HmColour ink, double opacity) {
    canvas_posed_icon(canvas, file, (HmPose){0}, box, ink, opacity);
}

/* Narrows the clip, and returns the old one, for the caller to put back. */
static inline Box canvas_clip(Canvas *canvas, Box box) {
    Box old = canvas->clip;
    canvas->clip = box_intersect(old, box);
    return old;
}

#endif
