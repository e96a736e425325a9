/* Paths and basic shapes, with their fills and strokes. */
#include "image/svg.h"

enum { CURVE_SAMPLES = 16, MOST_DASHES = 64, WORK_OF_A_DASH = 256 };

static void add_point(SvgReader *reader, bool is_first, double x, double y) {
    svg_add_segment(reader, (Segment){is_first ? SEGMENT_MOVE : SEGMENT_LINE, .to = {x, y}});
}

/* Clockwise from the top; or, for an ellipse, from the right. That is where dashes start. */
static void add_round_box(SvgReader *reader, Bounds box, Point radii, bool is_ellipse) {
    if (!(box.right > box.left && box.bottom > box.top)) return;
    if (radii.x <= 0 || radii.y <= 0) radii = (Point){0, 0};
    radii = (Point){fmin(radii.x, (box.right - box.left) / 2), fmin(radii.y, (box.bottom - box.top) / 2)};
    if (!is_ellipse) add_point(reader, true, box.left + radii.x, box.top);
    for (int i = 0; i < 4; i++) {
        int corner = (i + is_ellipse) % 4;
        double angle = (corner - 1) * M_PI_2;
        Matrix ellipse = {radii.x,
                          0,
                          0,
                          radii.y,
                          corner < 2 ? box.right - radii.x : box.left + radii.x,
                          corner % 3 ? box.bottom - radii.y : box.top + radii.y};
        Point start = matrix_apply(ellipse, (Point){cos(angle), sin(angle)});
        if (!is_ellipse || i == 0) add_point(reader, is_ellipse, start.x, start.y);
        if (radii.x > 0) svg_add_arc(reader, ellipse, angle, M_PI_2);
    }
    Point first = is_ellipse ? (Point){box.right, box.top + radii.y} : (Point){box.left + radii.x, box.top};
    svg_add_segment(reader, (Segment){SEGMENT_CLOSE, .to = first});
}

static void add_points(SvgReader *reader, const char *text, bool is_closed) {
    Point first = {0, 0}, point;
    int count = 0;
    for (; text && *text && !reader->stopped; count++) {
        const char *pair = text;
        if (!svg_scan_number(&text, &point.x) || !svg_scan_number(&text, &point.y)) {
            svg_unreadable(reader, "the points from", pair);
            break;
        }
        if (count == 0) first = point;
        add_point(reader, count == 0, point.x, point.y);
    }
    if (is_closed && count) svg_add_segment(reader, (Segment){SEGMENT_CLOSE, .to = first});
}

static Point read_pair(SvgReader *reader, const SvgNode *node, const char *x, const char *y, Point viewport) {
    return (Point){svg_coordinate(reader, node, x, viewport, AXIS_X),
                   svg_coordinate(reader, node, y, viewport, AXIS_Y)};
}

static Point read_radii(SvgReader *reader, const SvgNode *node, Point viewport) {
    if (svg_is(node, "circle")) {
        double radius = svg_coordinate(reader, node, "r", viewport, AXIS_DIAGONAL);
        return (Point){radius, radius};
    }
    double x = svg_length(reader, svg_attribute(node, "rx"), viewport.x, -1);
    double y = svg_length(reader, svg_attribute(node, "ry"), viewport.y, -1);
    return (Point){x < 0 ? y : x, y < 0 ? x : y};
}

static void add_outline(SvgReader *reader, const SvgNode *node, Point viewport) {
    if (svg_is(node, "path")) {
        svg_add_path(reader, svg_attribute(node, "d"));
    } else if (svg_is(node, "rect")) {
        Point at = read_pair(reader, node, "x", "y", viewport),
              size = read_pair(reader, node, "width", "height", viewport);
        add_round_box(reader, (Bounds){at.x, at.y, at.x + size.x, at.y + size.y}, read_radii(reader, node, viewport),
                      false);
    } else if (svg_is(node, "line")) {
        Point from = read_pair(reader, node, "x1", "y1", viewport), to = read_pair(reader, node, "x2", "y2", viewport);
        add_point(reader, true, from.x, from.y);
        add_point(reader, false, to.x, to.y);
    } else if (svg_is(node, "circle") || svg_is(node, "ellipse")) {
        Point at = read_pair(reader, node, "cx", "cy", viewport), radii = read_radii(reader, node, viewport);
        add_round_box(reader, (Bounds){at.x - radii.x, at.y - radii.y, at.x + radii.x, at.y + radii.y}, radii, true);
    } else {
        add_points(reader, svg_attribute(node, "points"), svg_is(node, "polygon"));
    }
}

static Point on_curve(Point from, const Segment *curve, double t) {
    double s = 1 - t, a = s * s * s, b = 3 * s * s * t, c = 3 * s * t * t, d = t * t * t;
    return (Point){a * from.x + b * curve->controls[0].x + c * curve->controls[1].x + d * curve->to.x,
                   a * from.y + b * curve->controls[0].y + c * curve->controls[1].y + d * curve->to.y};
}

static Bounds measure(const Drawing *drawing, int first, double *length) {
    Bounds bounds = BOUNDS_EMPTY;
    Point at = {0, 0};
    for (int i = first; i < drawing->segment_count; i++) {
        const Segment *segment = &drawing->segments[i];
        Point from = at;
        for (int left = segment->kind == SEGMENT_CURVE ? CURVE_SAMPLES - 1 : 0; left >= 0; left--) {
            Point next = left ? on_curve(from, segment, 1 - (double)left / CURVE_SAMPLES) : segment->to;
            if (segment->kind != SEGMENT_MOVE) *length += hypot(next.x - at.x, next.y - at.y);
            bounds = bounds_with(bounds, at = next);
        }
    }
    return bounds;
}

static void read_dashes(SvgReader *reader, const SvgNode *node, const SvgContext *context, double length,
                        Stroke *stroke) {
    const char *text = context->style.values[CSS_STROKE_DASHARRAY], *rest = text;
    if (strcmp(text, "none") == 0) return;
    double whole = svg_extent(context->viewport, AXIS_DIAGONAL), total = 0;
    double stated = svg_length(reader, svg_attribute(node, "pathLength"), 0, 0),
           scale = stated > 0 ? length / stated : 1;
    double *dashes = svg_take(reader, MOST_DASHES, sizeof *dashes);
    int count = 0;
    for (; dashes && *rest; count++) {
        if (count == MOST_DASHES || !svg_scan_length(&rest, whole, &dashes[count]) || dashes[count] < 0)
            return svg_unreadable(reader, "the dashes", text);
        dashes[count] *= scale;
        total += dashes[count];
    }
    if (!(total > 0) || !svg_spend(reader, length / total * count * WORK_OF_A_DASH)) return;
    stroke->dashes = dashes;
    stroke->dash_count = count;
    stroke->dash_offset = scale * svg_length(reader, context->style.values[CSS_STROKE_DASHOFFSET], whole, 0);
}

static Stroke read_stroke(SvgReader *reader, const SvgNode *node, const SvgContext *context, double length) {
    const char *const *style = context->style.values;
    Stroke stroke = {
        .width = svg_length(reader, style[CSS_STROKE_WIDTH], svg_extent(context->viewport, AXIS_DIAGONAL), 1),
        .miter_limit = svg_length(reader, style[CSS_STROKE_MITERLIMIT], 1, 4),
        .cap = svg_keyword(reader, style[CSS_STROKE_LINECAP], "butt round square"),
        .join = svg_keyword(reader, style[CSS_STROKE_LINEJOIN], "miter round bevel"),
    };
    read_dashes(reader, node, context, length, &stroke);
    return stroke;
}

static bool strokes_first(const char *order) {
    const char *stroke = strstr(order, "stroke"), *fill = strstr(order, "fill");
    return stroke && (!fill || stroke < fill);
}

Bounds svg_draw_shape(SvgReader *reader, const SvgNode *node, const SvgContext *context, double opacity) {
    const char *const *style = context->style.values;
    DrawStep fill = {STEP_FILL, context->matrix, .first_segment = reader->drawing->segment_count};
    add_outline(reader, node, context->viewport);
    fill.segment_count = reader->drawing->segment_count - fill.first_segment;
    double length = 0;
    Bounds bounds = measure(reader->drawing, fill.first_segment, &length);
    if (!fill.segment_count || svg_word_place(style[CSS_VISIBILITY], "hidden collapse") >= 0) return bounds;
    fill.crisp = svg_word_place(style[CSS_SHAPE_RENDERING], "crispEdges optimizeSpeed") >= 0;
    fill.even_odd =
        svg_keyword(reader, style[context->in_clip_path ? CSS_CLIP_RULE : CSS_FILL_RULE], "nonzero evenodd");
    DrawStep stroke = fill;
    stroke.kind = STEP_STROKE;
    fill.paint = svg_paint(reader, context->in_clip_path ? "#000" : style[CSS_FILL], bounds, context->viewport);
    if (!context->in_clip_path) {
        fill.paint.opacity = opacity * svg_fraction(reader, style[CSS_FILL_OPACITY]);
        stroke.paint = svg_paint(reader, style[CSS_STROKE], bounds, context->viewport);
        stroke.paint.opacity = opacity * svg_fraction(reader, style[CSS_STROKE_OPACITY]);
    }
    if (stroke.paint.kind) stroke.stroke = read_stroke(reader, node, context, length);
    bool is_stroked = stroke.stroke.width > 0, is_under = strokes_first(style[CSS_PAINT_ORDER]);
    if (is_stroked && is_under) svg_add_step(reader, &stroke);
    if (fill.paint.kind) svg_add_step(reader, &fill);
    if (is_stroked && !is_under) svg_add_step(reader, &stroke);
    return bounds;
}

void svg_fill_box(SvgReader *reader, Matrix matrix, Bounds box) {
    DrawStep fill = {STEP_FILL, matrix, .first_segment = reader->drawing->segment_count,
                     .paint = {PAINT_COLOUR, .colour.alpha = 1, .opacity = 1}};
    add_round_box(reader, box, (Point){0, 0}, false);
    fill.segment_count = reader->drawing->segment_count - fill.first_segment;
    svg_add_step(reader, &fill);
}
