/* Draws a drawing's steps with Cairo. */
#include "sdl/rasterise.h"

#include <cairo.h>
#include <stdlib.h>

#define FARTHEST 30000.0 /* pixels: Cairo's coordinates are fixed-point */

static cairo_surface_t *surface_of(const Bitmap *bitmap) {
    return cairo_image_surface_create_for_data((unsigned char *)bitmap->pixels, CAIRO_FORMAT_ARGB32, bitmap->width,
                                               bitmap->height, bitmap->width * 4);
}

/* False for a matrix that flattens the plane or is out of all scale, which would put Cairo in a state of error. */
static bool convert(Matrix m, cairo_matrix_t *matrix) {
    cairo_matrix_init(matrix, m.a, m.b, m.c, m.d, m.e, m.f);
    return fabs(m.a * m.d - m.b * m.c) > 1e-18 &&
           fabs(m.a) + fabs(m.b) + fabs(m.c) + fabs(m.d) + fabs(m.e) + fabs(m.f) < 1e12;
}

static Point place(Matrix matrix, Point point) {
    point = matrix_apply(matrix, point);
    return (Point){fmax(-FARTHEST, fmin(FARTHEST, point.x)), fmax(-FARTHEST, fmin(FARTHEST, point.y))};
}

static void trace(cairo_t *cairo, const Drawing *drawing, const DrawStep *step, Matrix matrix) {
    for (int i = 0; i < step->segment_count; i++) {
        const Segment *segment = &drawing->segments[step->first_segment + i];
        Point a = place(matrix, segment->controls[0]), b = place(matrix, segment->controls[1]),
              to = place(matrix, segment->to);
        switch (segment->kind) {
        case SEGMENT_MOVE: cairo_move_to(cairo, to.x, to.y); break;
        case SEGMENT_LINE: cairo_line_to(cairo, to.x, to.y); break;
        case SEGMENT_CURVE: cairo_curve_to(cairo, a.x, a.y, b.x, b.y, to.x, to.y); break;
        case SEGMENT_CLOSE: cairo_close_path(cairo); break;
        }
    }
}

static cairo_pattern_t *make_pattern(const Paint *paint) {
    static const cairo_extend_t spreads[] = {CAIRO_EXTEND_PAD, CAIRO_EXTEND_REFLECT, CAIRO_EXTEND_REPEAT};
    cairo_matrix_t matrix;
    Rgba colour = paint->colour;
    if (paint->kind == PAINT_COLOUR || !convert(paint->matrix, &matrix) || cairo_matrix_invert(&matrix))
        return cairo_pattern_create_rgba(colour.red, colour.green, colour.blue, colour.alpha * paint->opacity);
    Point from = paint->from, to = paint->to;
    cairo_pattern_t *pattern =
        paint->kind == PAINT_LINEAR
            ? cairo_pattern_create_linear(from.x, from.y, to.x, to.y)
            : cairo_pattern_create_radial(from.x, from.y, paint->from_radius, to.x, to.y, paint->to_radius);
    for (int i = 0; i < paint->stop_count; i++) {
        colour = paint->stops[i].colour;
        cairo_pattern_add_color_stop_rgba(pattern, paint->stops[i].offset, colour.red, colour.green, colour.blue,
                                          colour.alpha * paint->opacity);
    }
    cairo_pattern_set_extend(pattern, spreads[paint->spread]);
    cairo_pattern_set_matrix(pattern, &matrix);
    return pattern;
}

static void stroke_path(cairo_t *cairo, const Stroke *stroke, Matrix matrix) {
    double scale = hypot(hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d)), period = 0;
    for (int i = 0; i < stroke->dash_count; i++) period += 2 * stroke->dashes[i];
    cairo_set_line_width(cairo, fmin(stroke->width, FARTHEST / scale));
    cairo_set_line_cap(cairo, (cairo_line_cap_t)stroke->cap);
    cairo_set_line_join(cairo, (cairo_line_join_t)stroke->join);
    cairo_set_miter_limit(cairo, fmin(100, stroke->miter_limit));
    if (period > 0)
        cairo_set_dash(cairo, stroke->dashes, stroke->dash_count,
                       fmod(fmod(stroke->dash_offset, period) + period, period));
    cairo_stroke(cairo);
}

static void paint_shape(cairo_t *cairo, const DrawStep *step, Matrix matrix) {
    cairo_pattern_t *pattern = make_pattern(&step->paint);
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
    cairo_set_antialias(cairo, step->crisp ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
    cairo_set_fill_rule(cairo, step->even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    if (step->kind == STEP_FILL)
        cairo_fill(cairo);
    else
        stroke_path(cairo, &step->stroke, matrix);
}

/* Cairo's own filters pass over pixels when they shrink by more than 16, so it is given a bitmap of the right size. */
static bool paint_bitmap(cairo_t *cairo, const DrawStep *step, Matrix matrix) {
    const Bitmap *large = step->bitmap;
    Bitmap small = {.width = (int)fmax(1, fmin(FARTHEST, round(large->width * fmin(1, hypot(matrix.a, matrix.b))))),
                    .height = (int)fmax(1, fmin(FARTHEST, round(large->height * fmin(1, hypot(matrix.c, matrix.d)))))};
    small.pixels = malloc((size_t)small.width * small.height * sizeof *small.pixels);
    if (!small.pixels) return false;
    bitmap_shrink(large, &small);
    cairo_surface_t *surface = surface_of(&small);
    cairo_scale(cairo, (double)large->width / small.width, (double)large->height / small.height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo), step->crisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_rectangle(cairo, 0, 0, small.width, small.height);
    cairo_fill(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    free(small.pixels);
    return true;
}

static void luminance_to_alpha(cairo_surface_t *surface) {
    cairo_surface_flush(surface);
    unsigned char *data = cairo_image_surface_get_data(surface);
    for (int y = 0; data && y < cairo_image_surface_get_height(surface); y++) {
        uint32_t *row = (uint32_t *)(data + (size_t)y * cairo_image_surface_get_stride(surface));
        for (int x = 0, width = cairo_image_surface_get_width(surface); x < width; x++)
            row[x] = ((row[x] >> 16 & 0xFF) * 54 + (row[x] >> 8 & 0xFF) * 183 + (row[x] & 0xFF) * 19) >> 8 << 24;
    }
    cairo_surface_mark_dirty(surface);
}

static void end_layer(cairo_t *cairo, const DrawStep *step) {
    if (step->kind == STEP_MASK_BY_LUMINANCE) luminance_to_alpha(cairo_get_group_target(cairo));
    cairo_pop_group_to_source(cairo);
    /* Cairo lists the blend modes in the order that CSS does. */
    cairo_operator_t blend = step->blend ? CAIRO_OPERATOR_MULTIPLY + step->blend - 1 : CAIRO_OPERATOR_OVER;
    cairo_set_operator(cairo, step->kind == STEP_BLEND_LAYER ? blend : CAIRO_OPERATOR_DEST_IN);
    cairo_paint_with_alpha(cairo, step->paint.opacity);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    cairo_set_source_rgb(cairo, 0, 0, 0); /* frees the layer */
}

static bool paint(cairo_t *cairo, const Drawing *drawing, const DrawStep *step, Matrix matrix) {
    cairo_matrix_t converted;
    if (!convert(matrix, &converted)) return true;
    bool ok = true;
    cairo_save(cairo);
    trace(cairo, drawing, step, matrix);
    cairo_set_matrix(cairo, &converted);
    if (step->kind == STEP_BITMAP)
        ok = paint_bitmap(cairo, step, matrix);
    else
        paint_shape(cairo, step, matrix);
    cairo_restore(cairo);
    return ok;
}

bool rasterise_placed(const Drawing *drawing, Matrix placing, Bitmap *target) {
    cairo_surface_t *surface = surface_of(target);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_tolerance(cairo, 0.03);
    bool ok = true;
    for (int i = 0; ok && i < drawing->step_count; i++) {
        const DrawStep *step = &drawing->steps[i];
        if (step->kind == STEP_BEGIN_LAYER)
            cairo_push_group(cairo);
        else if (step->kind > STEP_BEGIN_LAYER)
            end_layer(cairo, step);
        else
            ok = paint(cairo, drawing, step, matrix_times(placing, step->matrix));
    }
    ok = ok && cairo_status(cairo) != CAIRO_STATUS_NO_MEMORY;
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return ok;
}

bool rasterise(const Drawing *drawing, Bitmap *target) {
    Matrix scale = {target->width / drawing->width, 0, 0, target->height / drawing->height, 0, 0};
    return rasterise_placed(drawing, scale, target);
}
