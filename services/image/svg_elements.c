/* Walks an SVG's elements, and turns groups, references, viewports, clip paths and masks into layers. Each function
 * that draws returns the bounds of what it drew. */
#include "image/svg.h"

enum { WORK_OF_AN_ELEMENT = 256 };

static Bounds draw_element(SvgReader *reader, SvgNode *node, const SvgContext *parent, const SvgNode *use);

static void add_layer_step(SvgReader *reader, DrawStepKind kind) {
    svg_add_step(reader, &(DrawStep){kind, .paint.opacity = 1});
}

static void crop_layer(SvgReader *reader, Matrix matrix, Bounds box) {
    add_layer_step(reader, STEP_BEGIN_LAYER);
    svg_fill_box(reader, matrix, box);
    add_layer_step(reader, STEP_MASK_BY_ALPHA);
}

static bool is_shape(const SvgNode *node) {
    return svg_word_place(node->name, "path rect circle ellipse line polyline polygon") >= 0;
}

static bool is_drawn(SvgReader *reader, const SvgNode *node, const SvgContext *context, const SvgNode *use) {
    const char *display = node->declared.values[CSS_DISPLAY];
    if ((display && strcmp(display, "none") == 0) || svg_attribute(node, "requiredExtensions")) return false;
    if (svg_attribute(node, "systemLanguage")) drawing_fault(reader->drawing, "systemLanguage is not read");
    if (svg_is(node, "text")) drawing_fault(reader->drawing, "<text> is not drawn (convert it to paths)");
    if (svg_is(node, "foreignObject")) drawing_fault(reader->drawing, "<foreignObject> is not drawn");
    if (is_shape(node) || svg_is(node, "use")) return true;
    return !context->in_clip_path &&
           (svg_word_place(node->name, "g a svg switch image") >= 0 || (use && svg_is(node, "symbol")));
}

static Bounds draw_children(SvgReader *reader, const SvgNode *node, const SvgContext *context) {
    Bounds bounds = BOUNDS_EMPTY;
    for (SvgNode *child = node->first_child; child && !reader->stopped; child = child->next_sibling) {
        bounds = bounds_join(bounds, MATRIX_IDENTITY, draw_element(reader, child, context, NULL));
        if (svg_is(node, "switch") && is_drawn(reader, child, context, NULL)) break;
    }
    return bounds;
}

/* The node's x, y, width and height. A <use> may give it another size. */
static Bounds read_box(SvgReader *reader, const SvgNode *node, const SvgNode *use, Point viewport, Bounds usual) {
    double x = svg_length(reader, svg_attribute(node, "x"), viewport.x, usual.left);
    double y = svg_length(reader, svg_attribute(node, "y"), viewport.y, usual.top);
    double width = svg_length(reader, svg_attribute(node, "width"), viewport.x, usual.right - usual.left);
    double height = svg_length(reader, svg_attribute(node, "height"), viewport.y, usual.bottom - usual.top);
    if (use) width = svg_length(reader, svg_attribute(use, "width"), viewport.x, width);
    if (use) height = svg_length(reader, svg_attribute(use, "height"), viewport.y, height);
    return (Bounds){x, y, x + width, y + height};
}

static Bounds draw_viewport(SvgReader *reader, const SvgNode *node, const SvgContext *outer, const SvgNode *use) {
    Bounds box = {0, 0, outer->viewport.x, outer->viewport.y}, view;
    if (node->parent) box = read_box(reader, node, use, outer->viewport, box);
    if (!(box.right > box.left && box.bottom > box.top)) return BOUNDS_EMPTY;
    if (!svg_view_box(reader, node, &view)) view = (Bounds){0, 0, box.right - box.left, box.bottom - box.top};
    Matrix fit = svg_fit(node, view, box);
    SvgContext inner = {
        matrix_times(outer->matrix, fit), {view.right - view.left, view.bottom - view.top}, outer->style, false};
    bool crops = node->parent && svg_word_place(outer->style.values[CSS_OVERFLOW], "visible auto") < 0;
    if (crops) add_layer_step(reader, STEP_BEGIN_LAYER);
    Bounds bounds = draw_children(reader, node, &inner);
    if (crops) crop_layer(reader, outer->matrix, box);
    if (crops) add_layer_step(reader, STEP_BLEND_LAYER);
    return bounds_join(BOUNDS_EMPTY, fit, bounds);
}

static Bounds draw_image(SvgReader *reader, const SvgNode *node, const SvgContext *context) {
    const Bitmap *bitmap = svg_embedded_bitmap(reader, node);
    if (!bitmap) return BOUNDS_EMPTY;
    Bounds own = {0, 0, bitmap->width, bitmap->height}, box = read_box(reader, node, NULL, context->viewport, own);
    Point size = {box.right - box.left, box.bottom - box.top};
    if (!svg_attribute(node, "height")) box.bottom = box.top + size.x * own.bottom / own.right;
    if (!svg_attribute(node, "width")) box.right = box.left + size.y * own.right / own.bottom;
    if (svg_word_place(context->style.values[CSS_VISIBILITY], "hidden collapse") >= 0) return box;
    bool crisp = svg_word_place(context->style.values[CSS_IMAGE_RENDERING], "pixelated crisp-edges") >= 0;
    add_layer_step(reader, STEP_BEGIN_LAYER);
    svg_add_step(reader, &(DrawStep){STEP_BITMAP, matrix_times(context->matrix, svg_fit(node, own, box)),
                                     .crisp = crisp, .paint.opacity = 1, .bitmap = bitmap});
    crop_layer(reader, context->matrix, box);
    add_layer_step(reader, STEP_BLEND_LAYER);
    return box;
}

static Bounds draw_content(SvgReader *reader, const SvgNode *node, const SvgContext *context, const SvgNode *use) {
    if (svg_is(node, "svg") || svg_is(node, "symbol")) return draw_viewport(reader, node, context, use);
    if (svg_is(node, "image")) return draw_image(reader, node, context);
    if (!svg_is(node, "use")) return draw_children(reader, node, context);
    const char *reference = svg_attribute(node, "href");
    SvgNode *target = reference ? svg_find(reader, reference) : NULL;
    return target ? draw_element(reader, target, context, node) : BOUNDS_EMPTY;
}

static bool enter(SvgReader *reader, SvgNode *node) {
    if (node->is_open) drawing_fault(reader->drawing, "a <%.20s> refers to itself", node->name);
    if (reader->depth == 2 * SVG_DEEPEST) svg_stop(reader, "references are nested past the limit of 128 deep");
    if (node->is_open || reader->stopped) return false;
    if (node->undrawn) drawing_fault(reader->drawing, "'%.20s' is not drawn", node->undrawn);
    reader->depth++;
    return node->is_open = true;
}

static void leave(SvgReader *reader, SvgNode *node) {
    reader->depth--;
    node->is_open = false;
}

static Bounds mask_region(SvgReader *reader, const SvgNode *mask, Point viewport, Bounds bounds) {
    bool is_absolute = svg_keyword(reader, svg_attribute(mask, "maskUnits"), "objectBoundingBox userSpaceOnUse");
    Point whole = is_absolute ? viewport : (Point){1, 1};
    Bounds box =
        read_box(reader, mask, NULL, whole, (Bounds){-0.1 * whole.x, -0.1 * whole.y, 1.1 * whole.x, 1.1 * whole.y});
    return is_absolute ? box : bounds_join(BOUNDS_EMPTY, matrix_onto(bounds), box);
}

/* Cuts the open layer down by a clip path or a mask. `bounds` are of what the layer holds. */
static void mask_layer(SvgReader *reader, const char *reference, bool is_clip, const SvgContext *user, Bounds bounds) {
    SvgNode *node = strcmp(reference, "none") == 0 ? NULL : svg_find(reader, reference);
    if (node && !svg_is(node, is_clip ? "clipPath" : "mask"))
        return svg_unreadable(reader, is_clip ? "the clip path" : "the mask", reference);
    if (!node || !enter(reader, node)) return;
    SvgContext inner = {user->matrix, user->viewport, svg_style(node, NULL), is_clip};
    if (is_clip) inner.matrix = matrix_times(inner.matrix, svg_transform(reader, inner.style.values[CSS_TRANSFORM]));
    if (svg_keyword(reader, svg_attribute(node, is_clip ? "clipPathUnits" : "maskContentUnits"),
                    "userSpaceOnUse objectBoundingBox"))
        inner.matrix = matrix_times(inner.matrix, matrix_onto(bounds));
    add_layer_step(reader, STEP_BEGIN_LAYER);
    draw_children(reader, node, &inner);
    if (is_clip)
        mask_layer(reader, inner.style.values[CSS_CLIP_PATH], true, user, bounds);
    else
        crop_layer(reader, user->matrix, mask_region(reader, node, user->viewport, bounds));
    bool by_alpha = is_clip || svg_keyword(reader, inner.style.values[CSS_MASK_TYPE], "luminance alpha");
    add_layer_step(reader, by_alpha ? STEP_MASK_BY_ALPHA : STEP_MASK_BY_LUMINANCE);
    leave(reader, node);
}

static Bounds draw_with_effects(SvgReader *reader, const SvgNode *node, const SvgContext *context, const SvgNode *use) {
    const char *const *style = context->style.values;
    const char *mask = context->in_clip_path ? "none" : style[CSS_MASK];
    DrawStep blend = {STEP_BLEND_LAYER, .paint.opacity = 1};
    if (!context->in_clip_path) {
        blend.paint.opacity = svg_fraction(reader, style[CSS_OPACITY]);
        blend.blend = svg_keyword(reader, style[CSS_MIX_BLEND_MODE], BLEND_MODES);
    }
    double own_opacity = 1; /* a shape that is painted once needs no layer to be translucent */
    if (is_shape(node) && (strcmp(style[CSS_FILL], "none") == 0 || strcmp(style[CSS_STROKE], "none") == 0)) {
        own_opacity = blend.paint.opacity;
        blend.paint.opacity = 1;
    }
    bool has_layer = blend.paint.opacity < 1 || blend.blend || strcmp(style[CSS_ISOLATION], "isolate") == 0 ||
                     strcmp(style[CSS_CLIP_PATH], "none") != 0 || strcmp(mask, "none") != 0;
    if (has_layer) add_layer_step(reader, STEP_BEGIN_LAYER);
    Bounds bounds =
        is_shape(node) ? svg_draw_shape(reader, node, context, own_opacity) : draw_content(reader, node, context, use);
    mask_layer(reader, style[CSS_CLIP_PATH], true, context, bounds);
    mask_layer(reader, mask, false, context, bounds);
    if (has_layer) svg_add_step(reader, &blend);
    return bounds;
}

static Matrix own_transform(SvgReader *reader, const SvgNode *node, const SvgContext *context) {
    Matrix own = svg_transform(reader, context->style.values[CSS_TRANSFORM]);
    Point size = context->viewport;
    if (!node->parent) /* the root turns about its centre */
        return matrix_times(matrix_shift(size.x / 2, size.y / 2),
                            matrix_times(own, matrix_shift(-size.x / 2, -size.y / 2)));
    if (!svg_is(node, "use")) return own;
    return matrix_times(own, matrix_shift(svg_coordinate(reader, node, "x", size, AXIS_X),
                                          svg_coordinate(reader, node, "y", size, AXIS_Y)));
}

/* `use` is the <use> that refers to the node, or NULL. The bounds are in the parent's space. */
static Bounds draw_element(SvgReader *reader, SvgNode *node, const SvgContext *parent, const SvgNode *use) {
    if (!svg_spend(reader, WORK_OF_AN_ELEMENT + (double)node->size) || !is_drawn(reader, node, parent, use) ||
        !enter(reader, node))
        return BOUNDS_EMPTY;
    SvgContext context = *parent;
    context.style = svg_style(node, &parent->style);
    Matrix own = own_transform(reader, node, &context);
    context.matrix = matrix_times(parent->matrix, own);
    Bounds bounds = draw_with_effects(reader, node, &context, use);
    leave(reader, node);
    return bounds_join(BOUNDS_EMPTY, own, bounds);
}

/* Its width and height, or else those of its viewBox; 0 where it has neither. */
static Point read_size(SvgReader *reader) {
    Point size = {svg_length(reader, svg_attribute(reader->root, "width"), 0, 0),
                  svg_length(reader, svg_attribute(reader->root, "height"), 0, 0)};
    Bounds view;
    if ((size.x > 0 && size.y > 0) || !svg_view_box(reader, reader->root, &view)) return size;
    return (Point){view.right - view.left, view.bottom - view.top};
}

static void frame_by_content(Drawing *drawing, Bounds bounds) {
    drawing_fault(drawing, "it has no size (give the <svg> a viewBox)");
    drawing->width = fmax(0, bounds.right - bounds.left);
    drawing->height = fmax(0, bounds.bottom - bounds.top);
    for (int i = 0; i < drawing->step_count; i++)
        drawing->steps[i].matrix = matrix_times(matrix_shift(-bounds.left, -bounds.top), drawing->steps[i].matrix);
}

void svg_read(Drawing *drawing, const char *bytes, size_t size) {
    SvgReader reader = {.drawing = drawing};
    svg_parse(&reader, bytes, size);
    if (!reader.root || reader.stopped) return;
    svg_cascade(&reader);
    Point frame = read_size(&reader);
    bool has_size = frame.x > 0 && frame.y > 0;
    SvgContext context = {MATRIX_IDENTITY, .viewport = has_size ? frame : (Point){300, 150}};
    Bounds bounds = draw_element(&reader, reader.root, &context, NULL);
    if (reader.stopped) {
        drawing->step_count = 0;
    } else if (has_size) {
        drawing->width = frame.x;
        drawing->height = frame.y;
    } else {
        frame_by_content(drawing, bounds);
    }
}
