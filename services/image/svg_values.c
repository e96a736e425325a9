/* Numbers, lengths, keywords, transforms and view boxes, as SVG writes them. */
#include <ctype.h>

#include "image/svg.h"
#include "private/strings.h"

static void skip_separator(const char **text) {
    *text += strspn(*text, SVG_SPACES);
    if (**text == ',') *text += 1 + strspn(*text + 1, SVG_SPACES);
}

static int scan_digits(const char **text, double *value) {
    int count = 0;
    for (; isdigit((unsigned char)**text); ++*text, count++) *value = *value * 10 + (**text - '0');
    return count;
}

static double scan_sign(const char **text) {
    if (**text != '-' && **text != '+') return 1;
    return *(*text)++ == '-' ? -1 : 1;
}

/* Not strtod, which follows the locale and reads "0x1" and "inf". */
static bool scan_bare_number(const char **text, double *number) {
    const char *at = *text + strspn(*text, SVG_SPACES);
    double sign = scan_sign(&at), digits = 0, exponent = 0;
    int whole = scan_digits(&at, &digits), decimals = 0;
    if (*at == '.') at++, decimals = scan_digits(&at, &digits);
    if (whole + decimals == 0) return false;
    if (*at == 'e' || *at == 'E') {
        const char *after = at + 1;
        double exponent_sign = scan_sign(&after);
        if (scan_digits(&after, &exponent)) at = after, exponent *= exponent_sign;
    }
    *number = sign * digits / pow(10, decimals - exponent);
    if (!(fabs(*number) < 1e38)) return false;
    *text = at;
    return true;
}

bool svg_scan_number(const char **text, double *number) {
    if (!scan_bare_number(text, number)) return false;
    skip_separator(text);
    return true;
}

/* Also reads angles, as degrees. */
bool svg_scan_length(const char **text, double whole, double *length) {
    const struct {
        const char *name;
        double size;
    } units[] = {{"%", whole / 100}, {"px", 1},  {"pt", 96.0 / 72}, {"pc", 16}, {"mm", 96 / 25.4},   {"cm", 96 / 2.54},
                 {"in", 96},         {"em", 16}, {"rem", 16},       {"deg", 1}, {"rad", 180 / M_PI}, {"turn", 360}};
    if (!scan_bare_number(text, length)) return false;
    for (int i = 0; i < HM_COUNT(units); i++) {
        if (hm_ncasecmp(*text, units[i].name, strlen(units[i].name)) != 0) continue;
        *length *= units[i].size;
        *text += strlen(units[i].name);
        break;
    }
    skip_separator(text);
    return true;
}

int svg_word_place(const char *word, const char *words) {
    for (int place = 0; *words; place++) {
        size_t length = strcspn(words, " ");
        if (hm_ncasecmp(words, word, length) == 0 && !word[length]) return place;
        words += length + (words[length] == ' ');
    }
    return -1;
}

void svg_unreadable(SvgReader *reader, const char *what, const char *text) {
    drawing_fault(reader->drawing, "cannot read %.20s '%.40s'", what, text);
}

int svg_keyword(SvgReader *reader, const char *text, const char *words) {
    int place = text ? svg_word_place(text, words) : 0;
    if (place < 0) svg_unreadable(reader, "the value", text);
    return place < 0 ? 0 : place;
}

double svg_length(SvgReader *reader, const char *text, double whole, double otherwise) {
    if (!text || !*text || strcmp(text, "auto") == 0) return otherwise;
    if (reader->sets_font_size && reader->depth > 0 && strstr(text, "em"))
        drawing_fault(reader->drawing, "lengths in em do not follow font-size (use px)");
    double length = 0;
    const char *rest = text;
    if (svg_scan_length(&rest, whole, &length) && !*rest) return length;
    svg_unreadable(reader, "the number", text);
    return otherwise;
}

double svg_fraction(SvgReader *reader, const char *text) { return fmin(1, fmax(0, svg_length(reader, text, 1, 1))); }

double svg_extent(Point viewport, SvgAxis axis) {
    return axis == AXIS_X ? viewport.x : axis == AXIS_Y ? viewport.y : hypot(viewport.x, viewport.y) / M_SQRT2;
}

double svg_coordinate(SvgReader *reader, const SvgNode *node, const char *name, Point viewport, SvgAxis axis) {
    return svg_length(reader, svg_attribute(node, name), svg_extent(viewport, axis), 0);
}

static bool make_transform(const char *name, const double *n, int count, Matrix *matrix) {
    double radians = n[0] * M_PI / 180;
    Matrix turn =
        matrix_times(matrix_shift(n[1], n[2]), matrix_times(matrix_turn(radians), matrix_shift(-n[1], -n[2])));
    const struct {
        const char *name;
        int least, most;
        Matrix matrix;
    } kinds[] = {
        {"matrix", 6, 6, {n[0], n[1], n[2], n[3], n[4], n[5]}}, {"translate", 1, 2, matrix_shift(n[0], n[1])},
        {"scale", 1, 2, {n[0], 0, 0, n[count == 2], 0, 0}},     {"rotate", 1, 3, turn},
        {"skewX", 1, 1, {1, 0, tan(radians), 1, 0, 0}},         {"skewY", 1, 1, {1, tan(radians), 0, 1, 0, 0}}};
    for (int i = 0; i < HM_COUNT(kinds); i++) {
        size_t length = strlen(kinds[i].name);
        if (strncmp(name, kinds[i].name, length) != 0 || isalnum((unsigned char)name[length])) continue;
        *matrix = matrix_times(*matrix, kinds[i].matrix);
        return count == kinds[i].least || count == kinds[i].most;
    }
    return false;
}

static bool scan_transform(const char **text, Matrix *matrix) {
    const char *name = *text, *at = strchr(name, '(');
    if (!at++) return false;
    double numbers[6] = {0};
    int count = 0;
    while (count < HM_COUNT(numbers) && svg_scan_length(&at, NAN, &numbers[count])) count++;
    if (*at != ')') return false;
    *text = at + 1;
    skip_separator(text);
    return make_transform(name, numbers, count, matrix) && !isnan(matrix->a + matrix->d + matrix->e + matrix->f);
}

Matrix svg_transform(SvgReader *reader, const char *text) {
    Matrix matrix = MATRIX_IDENTITY;
    if (!text || strcmp(text, "none") == 0) return matrix;
    for (const char *rest = text; *rest;) {
        if (scan_transform(&rest, &matrix)) continue;
        svg_unreadable(reader, "the transform", text);
        return MATRIX_IDENTITY;
    }
    return matrix;
}

bool svg_view_box(SvgReader *reader, const SvgNode *node, Bounds *box) {
    const char *text = svg_attribute(node, "viewBox"), *rest = text;
    if (!text) return false;
    double n[4] = {0};
    int count = 0;
    while (count < HM_COUNT(n) && svg_scan_number(&rest, &n[count])) count++;
    bool is_valid = count == HM_COUNT(n) && !*rest && n[2] > 0 && n[3] > 0;
    if (is_valid)
        *box = (Bounds){n[0], n[1], n[0] + n[2], n[1] + n[3]};
    else
        svg_unreadable(reader, "the viewBox", text);
    return is_valid;
}

Matrix svg_fit(const SvgNode *node, Bounds content, Bounds viewport) {
    const char *manner = svg_attribute(node, "preserveAspectRatio");
    if (!manner) manner = "";
    Matrix from = matrix_onto(content), to = matrix_onto(viewport);
    Point scale = {to.a / from.a, to.d / from.d};
    if (!strstr(manner, "none"))
        scale.x = scale.y = strstr(manner, "slice") ? fmax(scale.x, scale.y) : fmin(scale.x, scale.y);
    double across = strstr(manner, "xMin") ? 0 : strstr(manner, "xMax") ? 1 : 0.5;
    double down = strstr(manner, "YMin") ? 0 : strstr(manner, "YMax") ? 1 : 0.5;
    return (Matrix){scale.x,
                    0,
                    0,
                    scale.y,
                    to.e - from.e * scale.x + across * (to.a - from.a * scale.x),
                    to.f - from.f * scale.y + down * (to.d - from.d * scale.y)};
}
