/* A canvas in memory. FreeType's rasteriser gives each outline's exact coverage, so edges are smooth whatever the
 * display's driver can do. */
#include "sdl/pixel_canvas.h"

#include <stdlib.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "sdl/icons.h"

typedef struct {
    int left, top, right, bottom;
} PixelBox;

typedef struct {
    Canvas canvas;
    uint32_t *pixels;
    int width, height;
    FT_Library rasteriser;
    Icons icons;
    HmColour colour; /* of the outline that is being filled */
} PixelCanvas;

static int snap(const Canvas *canvas, double logical) { return (int)floor(logical * canvas->scale + 0.5); }

static PixelBox snap_box(const Canvas *canvas, Box box) {
    return (PixelBox){snap(canvas, box.x), snap(canvas, box.y), snap(canvas, box.x + box.w),
                      snap(canvas, box.y + box.h)};
}

/* The part of a box that may be drawn on. */
static PixelBox clipped(const Canvas *canvas, PixelBox box) {
    PixelBox clip = snap_box(canvas, canvas->clip);
    return (PixelBox){SDL_max(box.left, clip.left), SDL_max(box.top, clip.top), SDL_min(box.right, clip.right),
                      SDL_min(box.bottom, clip.bottom)};
}

static bool is_empty(PixelBox box) { return box.left >= box.right || box.top >= box.bottom; }

/* `weight` runs from 0 to 256. */
static inline uint32_t blend(uint32_t under, uint32_t rgb, uint32_t weight) {
    uint32_t red_blue = (rgb & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight);
    uint32_t green = (rgb & 0xFF00) * weight + (under & 0xFF00) * (256 - weight);
    return 0xFF000000U | (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static inline uint32_t weight_of(uint32_t opacity, uint32_t coverage) { return (opacity * coverage + 127) / 254; }

static void paint_run(uint32_t *pixels, int count, HmColour colour, uint32_t coverage) {
    uint32_t weight = weight_of(colour & 0xFF, coverage);
    if (weight == 256) {
        SDL_memset4(pixels, 0xFF000000U | colour >> 8, count);
        return;
    }
    for (int x = 0; x < count; x++) pixels[x] = blend(pixels[x], colour >> 8, weight);
}

static void paint_spans(int y, int count, const FT_Span *spans, void *user) {
    PixelCanvas *self = user;
    uint32_t *row = self->pixels + (size_t)y * self->width;
    for (int i = 0; i < count; i++) paint_run(row + spans[i].x, spans[i].len, self->colour, spans[i].coverage);
}

static FT_Pos to_fixed(double pixels) { return (FT_Pos)(clamp(pixels, -30000, 30000) * 64); }

static void fill(Canvas *canvas, const Outline *outline, HmColour colour) {
    PixelCanvas *self = (PixelCanvas *)canvas;
    PixelBox clip = snap_box(canvas, canvas->clip);
    if (is_empty(clip)) return;

    FT_Vector points[OUTLINE_POINTS];
    char tags[OUTLINE_POINTS];
    short ends[OUTLINE_CONTOURS];
    int count = outline->ends[outline->contours - 1];
    for (int i = 0; i < count; i++) {
        Vec point = vec_scale(outline->points[i], canvas->scale);
        points[i] = (FT_Vector){to_fixed(point.x), to_fixed(point.y)};
        tags[i] = FT_CURVE_TAG_ON;
    }
    for (int i = 0; i < outline->contours; i++) ends[i] = (short)(outline->ends[i] - 1);

    /* FreeType changed the signedness of these two arrays in 2.13.3. */
    FT_Outline shape = {.n_contours = (short)outline->contours,
                        .n_points = (short)count,
                        .points = points,
                        .tags = (void *)tags,
                        .contours = (void *)ends};
    FT_BBox extent;
    FT_Outline_Get_CBox(&shape, &extent);
    clip = clipped(canvas, (PixelBox){(int)(extent.xMin / 64), (int)(extent.yMin / 64), (int)(extent.xMax / 64) + 1,
                                      (int)(extent.yMax / 64) + 1});
    if (is_empty(clip)) return;
    FT_Raster_Params parameters = {.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                                   .gray_spans = paint_spans,
                                   .user = self,
                                   .clip_box = {clip.left, clip.top, clip.right, clip.bottom}};
    self->colour = colour;
    FT_Outline_Render(self->rasteriser, &shape, &parameters);
}

static void block(Canvas *canvas, Box box, HmColour colour) {
    PixelCanvas *self = (PixelCanvas *)canvas;
    PixelBox area = clipped(canvas, snap_box(canvas, box));
    if (is_empty(area)) return;
    for (int y = area.top; y < area.bottom; y++)
        paint_run(self->pixels + (size_t)y * self->width + area.left, area.right - area.left, colour, 255);
}

static void text(Canvas *canvas, Pen pen, Vec at, const char *chars, size_t length) {
    PixelCanvas *self = (PixelCanvas *)canvas;
    Box clip = canvas->clip;
    if (clip.h <= 0 || at.y + pen.size < clip.y || at.y - pen.size > clip.y + clip.h) return;
    const Lettering *letters = fonts_letter(canvas->fonts, pen.face, snap(canvas, pen.size), chars, length);
    if (!letters->coverage) return;
    int left = snap(canvas, at.x) - letters->width * (int)pen.align / 2;
    int top = snap(canvas, at.y) - letters->middle;
    PixelBox area = clipped(canvas, (PixelBox){left, top, left + letters->width, top + letters->height});
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = self->pixels + (size_t)y * self->width;
        const uint8_t *coverage = letters->coverage + (size_t)(y - top) * letters->width;
        const uint32_t *own = letters->colours ? letters->colours + (size_t)(y - top) * letters->width : NULL;
        for (int x = area.left; x < area.right; x++)
            if (coverage[x - left])
                row[x] = blend(row[x], own && own[x - left] ? own[x - left] : pen.colour >> 8,
                               weight_of(pen.colour & 0xFF, coverage[x - left]));
    }
}

static void icon(Canvas *canvas, Stamp stamp, Box box, double opacity) {
    if (is_empty(clipped(canvas, snap_box(canvas, box)))) return;
    PixelCanvas *self = (PixelCanvas *)canvas;
    int size = snap(canvas, fmin(box.w, box.h));
    const SDL_Surface *image = size > 1 ? icons_get(&self->icons, stamp, size) : NULL;
    if (!image) return;
    int left = snap(canvas, box_centre(box).x) - image->w / 2;
    int top = snap(canvas, box_centre(box).y) - image->h / 2;
    PixelBox area = clipped(canvas, (PixelBox){left, top, left + image->w, top + image->h});
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = self->pixels + (size_t)y * self->width;
        const uint32_t *source = (const uint32_t *)image->pixels + (size_t)(y - top) * (image->pitch / 4);
        for (int x = area.left; x < area.right; x++)
            if (source[x - left] >> 24)
                row[x] = blend(row[x], source[x - left], weight_of((uint32_t)(opacity * 255), source[x - left] >> 24));
    }
}

static void destroy(Canvas *canvas) {
    PixelCanvas *self = (PixelCanvas *)canvas;
    if (self->rasteriser) FT_Done_FreeType(self->rasteriser);
    icons_free(&self->icons);
    free(self->pixels);
    free(self);
}

Canvas *pixel_canvas_new(Fonts *fonts, int width, int height, double scale) {
    static const CanvasFunctions functions = {fill, block, text, icon, destroy};
    PixelCanvas *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    Box bounds = {0, 0, width / scale, height / scale};
    self->canvas = (Canvas){&functions, fonts, scale, bounds, bounds, NULL};
    self->width = width;
    self->height = height;
    self->pixels = calloc((size_t)width * height, sizeof *self->pixels);
    if (self->pixels && FT_Init_FreeType(&self->rasteriser) == 0) return &self->canvas;
    destroy(&self->canvas);
    return NULL;
}

uint32_t *pixel_canvas_pixels(Canvas *canvas) { return ((PixelCanvas *)canvas)->pixels; }
