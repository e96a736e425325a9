/* Lists what can be seen, placed on the pixels as sdl/pixel_canvas.c places it. */
#include "web/page_canvas.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "web/page_fonts.h"

/* A command is a word, and is followed by the words that are named here. Points and opacities are floats. */
typedef enum {
    DRAW_CLIP,  /* left, top, width, height */
    DRAW_FILL,  /* colour, contours; and for each, a count and that many points */
    DRAW_BLOCK, /* colour, left, top, width, height */
    DRAW_TEXT,  /* colour, face, size, left, middle of a capital, bytes; and those, filled up to a whole word */
    DRAW_IMAGE, /* image, size, manner (crop + 4 * pose_number), centre x, centre y, opacity */
} DrawCommand;

typedef union {
    int32_t whole;
    float real;
} Word;

void js_paint(const Word *words, int count);

/* An image is known by a hash of its stamp. The page forgets those that it has not drawn for long. */
int js_find_image(uint64_t key); /* 0 if it has none */
int js_add_image(uint64_t key, const char *bytes, size_t size, bool is_png);

typedef struct {
    Canvas canvas;
    Word *words;
    int count, capacity;
    Box listed_clip;
} PageCanvas;

static int snap(const Canvas *canvas, double logical) {
    return (int)floor(clamp(logical * canvas->scale, -1e6, 1e6) + 0.5);
}

/* Adds some words, and gives room for `more` after them; or NULL, if memory has run out. */
static Word *append(PageCanvas *self, const int32_t *words, int count, int more) {
    if (!hm_grow(&self->words, &self->capacity, self->count + count + more, sizeof(Word))) return NULL;
    Word *start = self->words + self->count;
    memcpy(start, words, (size_t)count * sizeof(Word));
    self->count += count + more;
    return start + count;
}

static void write_box(const Canvas *canvas, Box box, int32_t *words) {
    words[0] = snap(canvas, box.x);
    words[1] = snap(canvas, box.y);
    words[2] = snap(canvas, box.x + box.w) - words[0];
    words[3] = snap(canvas, box.y + box.h) - words[1];
}

/* Whether anything inside `extent` would show. If so, the list's clip is brought up to date. */
static bool prepare(PageCanvas *self, Box extent) {
    Box clip = self->canvas.clip, seen = box_intersect(clip, extent), listed = self->listed_clip;
    if (!(seen.w > 0 && seen.h > 0)) return false;
    if (clip.x == listed.x && clip.y == listed.y && clip.w == listed.w && clip.h == listed.h) return true;
    int32_t words[5] = {DRAW_CLIP};
    write_box(&self->canvas, clip, words + 1);
    if (!append(self, words, HM_COUNT(words), 0)) return false;
    self->listed_clip = clip;
    return true;
}

static Box extent_of(const Vec *points, int count) {
    Vec least = points[0], most = points[0];
    for (int i = 1; i < count; i++) {
        Vec point = points[i];
        least = (Vec){point.x < least.x ? point.x : least.x, point.y < least.y ? point.y : least.y};
        most = (Vec){point.x > most.x ? point.x : most.x, point.y > most.y ? point.y : most.y};
    }
    return (Box){least.x, least.y, most.x - least.x, most.y - least.y};
}

static void fill(Canvas *canvas, const Outline *outline, HmColour colour) {
    PageCanvas *self = (PageCanvas *)canvas;
    int count = outline->ends[outline->contours - 1];
    if (!prepare(self, extent_of(outline->points, count))) return;
    int32_t words[] = {DRAW_FILL, (int32_t)colour, outline->contours};
    Word *next = append(self, words, HM_COUNT(words), outline->contours + 2 * count);
    for (int contour = 0, i = 0; next && contour < outline->contours; contour++) {
        next++->whole = outline->ends[contour] - i;
        for (; i < outline->ends[contour]; i++) {
            next++->real = (float)(outline->points[i].x * canvas->scale);
            next++->real = (float)(outline->points[i].y * canvas->scale);
        }
    }
}

static void block(Canvas *canvas, Box box, HmColour colour) {
    PageCanvas *self = (PageCanvas *)canvas;
    if (!prepare(self, box)) return;
    int32_t words[6] = {DRAW_BLOCK, (int32_t)colour};
    write_box(canvas, box_intersect(box, canvas->clip), words + 2);
    append(self, words, HM_COUNT(words), 0);
}

static void text(Canvas *canvas, Pen pen, Vec at, const char *chars, size_t length) {
    PageCanvas *self = (PageCanvas *)canvas;
    if (!prepare(self, (Box){canvas->clip.x, at.y - pen.size, canvas->clip.w, 2 * pen.size})) return;
    int size = (int)clamp(snap(canvas, pen.size), 1, LARGEST_FONT_PIXELS), left = snap(canvas, at.x);
    if (pen.align != ALIGN_LEFT)
        left -= fonts_measure(canvas->fonts, pen.face, size, chars, length) * (int)pen.align / 2;
    int32_t words[] = {DRAW_TEXT, (int32_t)pen.colour, pen.face, size, left, snap(canvas, at.y), (int32_t)length};
    Word *bytes = append(self, words, HM_COUNT(words), (int)((length + sizeof(Word) - 1) / sizeof(Word)));
    if (bytes) memcpy(bytes, chars, length);
}

static int image_of(Stamp stamp) {
    stamp = stamp_plain(stamp);
    uint64_t key = XXH3_64bits_withSeed(stamp.file->bytes, stamp.file->size, stamp.ink);
    int image = js_find_image(key);
    if (image) return image;
    HmText source = {0};
    stamp_source(stamp, &source);
    if (!source.failed) image = js_add_image(key, hm_text_string(&source), source.length, icon_is_png(stamp.file));
    hm_text_free(&source);
    return image;
}

static void icon(Canvas *canvas, Stamp stamp, Box box, double opacity) {
    PageCanvas *self = (PageCanvas *)canvas;
    int size = snap(canvas, fmin(box.w, box.h));
    if (size <= 1 || !prepare(self, box)) return;
    Vec centre = box_centre(box);
    int32_t words[] = {DRAW_IMAGE,
                       image_of(stamp),
                       size,
                       (int32_t)stamp.crop + 4 * pose_number(stamp.pose),
                       snap(canvas, centre.x),
                       snap(canvas, centre.y)};
    Word *last = append(self, words, HM_COUNT(words), 1);
    if (last) last->real = (float)opacity;
}

static void destroy(Canvas *canvas) {
    free(((PageCanvas *)canvas)->words);
    free(canvas);
}

Canvas *page_canvas_new(Fonts *fonts, HmError *error) {
    static const CanvasFunctions functions = {fill, block, text, icon, destroy};
    PageCanvas *self = calloc(1, sizeof *self);
    if (!self) {
        hm_out_of_memory(error);
        return NULL;
    }
    self->canvas = (Canvas){.functions = &functions, .fonts = fonts, .scale = 1};
    return &self->canvas;
}

void page_canvas_begin(Canvas *canvas, int width, int height, double scale) {
    PageCanvas *self = (PageCanvas *)canvas;
    canvas->scale = scale;
    canvas->bounds = canvas->clip = self->listed_clip = (Box){0, 0, width / scale, height / scale};
    self->count = 0;
}

void page_canvas_show(Canvas *canvas) {
    const PageCanvas *self = (PageCanvas *)canvas;
    js_paint(self->words, self->count);
}
