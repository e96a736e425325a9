/* A canvas that writes SVG. Text is escaped, and icons go in as images, so nothing from a package becomes markup. */
#include <stdlib.h>

#include "draw/canvas.h"
#include "hexmoot/utf8.h"

typedef struct {
    Canvas canvas;
    HmText document;
    Stamp *symbols; /* the icons that have been defined */
    int symbol_count, symbol_capacity;
} SvgCanvas;

static HmText *document_of(Canvas *canvas) { return &((SvgCanvas *)canvas)->document; }

static void add_paint(HmText *svg, HmColour colour) {
    hm_text_format(svg, " fill=\"#%06x\"", colour >> 8);
    if ((colour & 0xFF) != 0xFF) hm_text_format(svg, " fill-opacity=\"%.2f\"", (colour & 0xFF) / 255.0);
}

static void fill(Canvas *canvas, const Outline *outline, HmColour colour) {
    HmText *svg = document_of(canvas);
    hm_text_add(svg, "<path d=\"");
    for (int contour = 0, i = 0; contour < outline->contours; contour++) {
        for (char lead = 'M'; i < outline->ends[contour]; i++, lead = ' ')
            hm_text_format(svg, "%c%.1f,%.1f", lead, outline->points[i].x, outline->points[i].y);
        hm_text_add(svg, "Z");
    }
    hm_text_add(svg, "\"");
    add_paint(svg, colour);
    hm_text_add(svg, "/>\n");
}

static void block(Canvas *canvas, Box box, HmColour colour) {
    HmText *svg = document_of(canvas);
    hm_text_format(svg, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"", box.x, box.y, box.w, box.h);
    add_paint(svg, colour);
    hm_text_add(svg, "/>\n");
}

static void add_escaped(HmText *svg, const char *chars, size_t length) {
    for (const char *end = chars + length; chars < end;) {
        uint32_t code = hm_utf8_next(&chars, end);
        if (code == '<' || code == '>' || code == '&')
            hm_text_format(svg, "&#%u;", code);
        else
            hm_utf8_add(svg, code < ' ' || code == 0xFFFE || code == 0xFFFF ? ' ' : code);
    }
}

static void text(Canvas *canvas, Pen pen, Vec at, const char *chars, size_t length) {
    static const char *const anchors[] = {"start", "middle", "end"};
    static const char *const faces[FACES] = {"", " font-weight=\"500\"", " font-weight=\"bold\"",
                                             " font-style=\"italic\"", " font-family=\"monospace\""};
    HmText *svg = document_of(canvas);
    hm_text_format(svg, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" text-anchor=\"%s\"%s", at.x,
                   at.y + pen.size * 0.36, pen.size, anchors[pen.align], faces[pen.face]);
    add_paint(svg, pen.colour);
    hm_text_add(svg, ">");
    add_escaped(svg, chars, length);
    hm_text_add(svg, "</text>\n");
}

static void add_pose(HmText *svg, HmPose pose, Vec centre) {
    if (!pose_number(pose)) return;
    hm_text_format(svg, "transform=\"translate(%.1f %.1f) rotate(%d) scale(%d 1) translate(%.1f %.1f)\" ", centre.x,
                   centre.y, pose.degrees, pose.is_mirrored ? -1 : 1, -centre.x, -centre.y);
}

/* The icon's number, having defined it if it is new. */
static int define_symbol(SvgCanvas *self, Stamp stamp) {
    static const char *const crops[] = {[CROP_FLAT_HEX] = "0,128 64,17.1 192,17.1 256,128 192,238.9 64,238.9",
                                        [CROP_POINTY_HEX] = "128,0 17.1,64 17.1,192 128,256 238.9,192 238.9,64"};
    HmText *svg = &self->document, source = {0};
    int number = 0;
    for (; number < self->symbol_count; number++) {
        const Stamp *known = &self->symbols[number];
        if (known->file == stamp.file && known->ink == stamp.ink && known->crop == stamp.crop &&
            pose_number(known->pose) == pose_number(stamp.pose))
            return number;
    }
    if (!hm_grow(&self->symbols, &self->symbol_capacity, number + 1, sizeof stamp)) {
        svg->failed = true;
        return 0;
    }
    if (stamp.crop)
        hm_text_format(svg, "<clipPath id=\"crop%d\"><polygon points=\"%s\"/></clipPath>\n", number, crops[stamp.crop]);
    hm_text_format(svg, "<symbol id=\"icon%d\" viewBox=\"0 0 256 256\" overflow=\"visible\">", number);
    if (stamp.crop) hm_text_format(svg, "<g clip-path=\"url(#crop%d)\">", number);
    hm_text_add(svg, "<image width=\"256\" height=\"256\" ");
    add_pose(svg, stamp.pose, (Vec){128, 128});
    hm_text_format(svg, "xlink:href=\"data:image/%s,", icon_is_png(stamp.file) ? "png" : "svg+xml");
    stamp_source(stamp, &source);
    for (size_t i = 0; i < source.length; i++) hm_text_format(svg, "%%%02X", (uint8_t)source.chars[i]);
    hm_text_format(svg, "\"/>%s</symbol>\n", stamp.crop ? "</g>" : "");
    svg->failed |= source.failed;
    hm_text_free(&source);
    self->symbols[self->symbol_count++] = stamp;
    return number;
}

static void icon(Canvas *canvas, Stamp stamp, Box box, double opacity) {
    int symbol = define_symbol((SvgCanvas *)canvas, stamp_plain(stamp));
    hm_text_format(document_of(canvas),
                   "<use xlink:href=\"#icon%d\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" "
                   "opacity=\"%.2f\"/>\n",
                   symbol, box.x, box.y, box.w, box.h, opacity);
}

static void destroy(Canvas *canvas) {
    SvgCanvas *self = (SvgCanvas *)canvas;
    hm_text_free(&self->document);
    free(self->symbols);
    free(self);
}

Canvas *svg_canvas_new(Fonts *fonts, double width, double height) {
    static const CanvasFunctions functions = {fill, block, text, icon, destroy};
    SvgCanvas *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    Box bounds = {0, 0, width, height};
    self->canvas = (Canvas){&functions, fonts, 1, bounds, bounds, NULL};
    hm_text_format(&self->document,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                   "width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\" font-family=\"Inter, sans-serif\">\n",
                   width, height, width, height);
    return &self->canvas;
}

const HmText *svg_canvas_finish(Canvas *canvas) {
    hm_text_add(document_of(canvas), "</svg>\n");
    return document_of(canvas);
}
