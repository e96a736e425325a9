/* What fills and strokes are painted with: colours and gradients. */

#include "image/svg.h"
#include "private/strings.h"

enum { LONGEST_CHAIN = 8, MOST_STOPS = 1024, WORK_OF_A_STOP = 256 };

/* A gradient, and those from which it takes what it lacks. */
typedef struct {
    const SvgNode *nodes[LONGEST_CHAIN];
    int count;
} Chain;

static bool is_gradient(const SvgNode *node) {
    return svg_is(node, "linearGradient") || svg_is(node, "radialGradient");
}

static Chain follow(SvgReader *reader, const SvgNode *node) {
    Chain chain = {0};
    while (is_gradient(node) && chain.count < LONGEST_CHAIN) {
        chain.nodes[chain.count++] = node;
        const char *next = svg_attribute(node, "href");
        node = next ? svg_find(reader, next) : NULL;
    }
    if (node) drawing_fault(reader->drawing, "a gradient's href does not lead to its stops");
    return chain;
}

static const char *inherited(const Chain *chain, const char *name) {
    const char *value = NULL;
    for (int i = 0; !value && i < chain->count; i++) value = svg_attribute(chain->nodes[i], name);
    return value;
}

static void read_stops(SvgReader *reader, const SvgNode *gradient, Paint *paint) {
    size_t count = 0;
    for (const SvgNode *node = gradient->first_child; node; node = node->next_sibling, count++)
        if (!svg_spend(reader, WORK_OF_A_STOP + (double)node->size)) return;
    if (count > MOST_STOPS) return svg_stop(reader, "a gradient is past the limit of 1,024 stops");
    GradientStop *stops = svg_take(reader, count + 1, sizeof *stops);
    SvgStyle above = svg_style(gradient, NULL);
    double offset = 0;
    for (const SvgNode *node = gradient->first_child; stops && node; node = node->next_sibling) {
        if (!svg_is(node, "stop")) continue;
        SvgStyle style = svg_style(node, &above);
        offset = fmin(1, fmax(offset, svg_length(reader, svg_attribute(node, "offset"), 1, 0)));
        paint->colour = svg_colour(reader, style.values[CSS_STOP_COLOR]);
        paint->colour.alpha *= svg_fraction(reader, style.values[CSS_STOP_OPACITY]);
        stops[paint->stop_count++] = (GradientStop){offset, paint->colour};
    }
    paint->stops = stops;
}

static Point read_point(SvgReader *reader, const Chain *chain, const char *x, const char *y, Point whole, Point usual) {
    return (Point){svg_length(reader, inherited(chain, x), whole.x, usual.x),
                   svg_length(reader, inherited(chain, y), whole.y, usual.y)};
}

/* A gradient of no extent is its last stop's colour. */
static void read_geometry(SvgReader *reader, const Chain *chain, Point whole, Paint *paint) {
    if (svg_is(chain->nodes[0], "linearGradient")) {
        paint->from = read_point(reader, chain, "x1", "y1", whole, (Point){0, 0});
        paint->to = read_point(reader, chain, "x2", "y2", whole, (Point){whole.x, 0});
        paint->kind = paint->from.x == paint->to.x && paint->from.y == paint->to.y ? PAINT_COLOUR : PAINT_LINEAR;
        return;
    }
    double diagonal = svg_extent(whole, AXIS_DIAGONAL);
    paint->to = read_point(reader, chain, "cx", "cy", whole, (Point){whole.x / 2, whole.y / 2});
    paint->from = read_point(reader, chain, "fx", "fy", whole, paint->to);
    paint->to_radius = svg_length(reader, inherited(chain, "r"), diagonal, diagonal / 2);
    paint->from_radius = fmax(0, svg_length(reader, inherited(chain, "fr"), diagonal, 0));
    paint->kind = paint->to_radius > 0 ? PAINT_RADIAL : PAINT_COLOUR;
}

static Paint read_gradient(SvgReader *reader, const SvgNode *node, Bounds bounds, Point viewport) {
    Paint paint = {.opacity = 1};
    Chain chain = follow(reader, node);
    for (int i = 0; i < chain.count && !paint.stop_count; i++) read_stops(reader, chain.nodes[i], &paint);
    bool is_absolute = svg_keyword(reader, inherited(&chain, "gradientUnits"), "objectBoundingBox userSpaceOnUse");
    if (!paint.stop_count || !(is_absolute || (bounds.right > bounds.left && bounds.bottom > bounds.top))) return paint;
    paint.spread = svg_keyword(reader, inherited(&chain, "spreadMethod"), "pad reflect repeat");
    paint.matrix = matrix_times(is_absolute ? MATRIX_IDENTITY : matrix_onto(bounds),
                                svg_transform(reader, inherited(&chain, "gradientTransform")));
    read_geometry(reader, &chain, is_absolute ? viewport : (Point){1, 1}, &paint);
    return paint;
}

Paint svg_paint(SvgReader *reader, const char *text, Bounds bounds, Point viewport) {
    if (strncmp(text, "url(", 4) == 0) {
        const SvgNode *node = svg_find(reader, text);
        if (is_gradient(node)) return read_gradient(reader, node, bounds, viewport);
        if (node)
            drawing_fault(reader->drawing, "painting with a <%.20s> is not drawn (use shapes, or a PNG)", node->name);
        text += strcspn(text, ")");
        text += strspn(text, ")" SVG_SPACES); /* what to paint with instead */
    }
    if (!*text || hm_casecmp(text, "none") == 0) return (Paint){.kind = PAINT_NONE};
    return (Paint){PAINT_COLOUR, .colour = svg_colour(reader, text), .opacity = 1};
}
