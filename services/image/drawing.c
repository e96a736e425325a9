/* Tells a picture's format by its contents, and keeps a drawing's steps and faults. */
#include "image/drawing.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "image/svg.h"

void drawing_fault(Drawing *drawing, const char *format, ...) {
    char written[256], fault[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written, sizeof written, format, arguments);
    va_end(arguments);
    for (char *at = written; *at; at++)
        if ((unsigned char)*at < ' ' || (unsigned char)*at > '~') *at = '?';
    hm_utf8_copy(fault, sizeof fault, written);
    size_t used = strlen(drawing->faults);
    if (strstr(drawing->faults, fault) || used + strlen(fault) + 3 > sizeof drawing->faults) return;
    snprintf(drawing->faults + used, sizeof drawing->faults - used, "%s%s", used ? "; " : "", fault);
}

bool drawing_add(Drawing *drawing, const DrawStep *step) {
    if (!hm_grow(&drawing->steps, &drawing->step_capacity, drawing->step_count + 1, sizeof *step)) return false;
    drawing->steps[drawing->step_count++] = *step;
    return true;
}

static void read_png(Drawing *drawing, const char *bytes, size_t size) {
    HmError error;
    const Bitmap *bitmap = bitmap_read_png(bytes, size, MOST_PIXELS, &drawing->arena, &error);
    DrawStep step = {STEP_BITMAP, MATRIX_IDENTITY, .paint.opacity = 1, .bitmap = bitmap};
    if (!bitmap) return drawing_fault(drawing, "%s", error.message);
    if (!drawing_add(drawing, &step)) return drawing_fault(drawing, "out of memory");
    if (bitmap->is_animated) drawing_fault(drawing, "animation is not drawn");
    drawing->width = bitmap->width;
    drawing->height = bitmap->height;
}

static const char *other_format(const char *bytes) {
    static const char *const formats[][2] = {
        {"\xFF\xD8", "JPEG"}, {"GIF8", "GIF"}, {"RIFF", "WebP"}, {"BM", "BMP"}, {"\x1F\x8B", "compressed"}};
    for (int i = 0; i < HM_COUNT(formats); i++)
        if (strncmp(bytes, formats[i][0], strlen(formats[i][0])) == 0) return formats[i][1];
    return NULL;
}

void drawing_read(Drawing *drawing, const char *bytes, size_t size) {
    *drawing = (Drawing){0};
    if (strspn(bytes, " \t\r\n") == size)
        drawing_fault(drawing, "the file is empty");
    else if (other_format(bytes))
        drawing_fault(drawing, "it is a %s file: save it as PNG or plain SVG", other_format(bytes));
    else if (image_is_png(bytes, size))
        read_png(drawing, bytes, size);
    else
        svg_read(drawing, bytes, size);
}

void drawing_free(Drawing *drawing) {
    free(drawing->steps);
    free(drawing->segments);
    hm_arena_free(&drawing->arena);
    *drawing = (Drawing){0};
}
