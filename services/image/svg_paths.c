/* Path data, as absolute lines and cubic curves. */
#include <ctype.h>

#include "image/svg.h"

enum { MOST_SEGMENTS = 200000 };

typedef struct {
    SvgReader *reader;
    Point at, start;
    Point control; /* the last one, which a smooth curve mirrors */
    int previous;  /* the last command, in upper case */
} Cursor;

void svg_add_segment(SvgReader *reader, Segment segment) {
    Drawing *drawing = reader->drawing;
    if (drawing->segment_count == MOST_SEGMENTS)
        svg_stop(reader, "it is past the limit of 200,000 lines and curves");
    else if (!hm_grow(&drawing->segments, &drawing->segment_capacity, drawing->segment_count + 1, sizeof segment))
        svg_stop(reader, "out of memory");
    else
        drawing->segments[drawing->segment_count++] = segment;
}

/* The point that lies `reach` along the unit circle's tangent at `angle`. */
static Point on_tangent(Matrix ellipse, double angle, double reach) {
    return matrix_apply(ellipse, (Point){cos(angle) - reach * sin(angle), sin(angle) + reach * cos(angle)});
}

void svg_add_arc(SvgReader *reader, Matrix ellipse, double start, double sweep) {
    int pieces = (int)fmin(4, fmax(1, ceil(fabs(sweep) / M_PI_2 - 1e-6)));
    double step = sweep / pieces, reach = 4.0 / 3 * tan(step / 4);
    for (int i = 0; i < pieces; i++) {
        double from = start + i * step, to = from + step;
        svg_add_segment(reader, (Segment){SEGMENT_CURVE,
                                          {on_tangent(ellipse, from, reach), on_tangent(ellipse, to, -reach)},
                                          on_tangent(ellipse, to, 0)});
    }
}

/* `n` holds the radii, the tilt and the two flags. The centre is found where the ellipse is a unit circle. */
static void add_arc_to(const Cursor *cursor, const double *n, Point to) {
    Point from = cursor->at, radii = {fabs(n[0]), fabs(n[1])};
    if (from.x == to.x && from.y == to.y) return;
    if (radii.x == 0 || radii.y == 0) return svg_add_segment(cursor->reader, (Segment){SEGMENT_LINE, .to = to});
    double tilt = n[2] * M_PI / 180;
    Point half = matrix_apply(matrix_turn(-tilt), (Point){(to.x - from.x) / 2, (to.y - from.y) / 2});
    double chord = hypot(half.x / radii.x, half.y / radii.y), heading = atan2(half.y / radii.y, half.x / radii.x);
    double growth = fmax(1, chord), small = 2 * asin(fmin(1, chord)), way = n[4] != 0 ? 1 : -1;
    double sweep = way * (n[3] != 0 ? 2 * M_PI - small : small), start = heading - way * M_PI_2 - sweep / 2;
    Matrix ellipse = matrix_times(matrix_turn(tilt), (Matrix){radii.x * growth, 0, 0, radii.y * growth, 0, 0});
    Point offset = on_tangent(ellipse, start, 0);
    svg_add_arc(cursor->reader, matrix_times(matrix_shift(from.x - offset.x, from.y - offset.y), ellipse), start,
                sweep);
}

static Point two_thirds(Point from, Point to) { return (Point){(from.x + 2 * to.x) / 3, (from.y + 2 * to.y) / 3}; }

static void add_curve(Cursor *cursor, int command, const Point *points, Point to) {
    bool is_cubic = command == 'C' || command == 'S';
    Point at = cursor->at, first = points[0];
    if (command == 'S' || command == 'T') {
        bool follows = strchr(is_cubic ? "CS" : "QT", cursor->previous) != NULL;
        first = follows ? (Point){2 * at.x - cursor->control.x, 2 * at.y - cursor->control.y} : at;
    }
    cursor->control = is_cubic ? points[command == 'C'] : first;
    svg_add_segment(cursor->reader, is_cubic
                                        ? (Segment){SEGMENT_CURVE, {first, cursor->control}, to}
                                        : (Segment){SEGMENT_CURVE, {two_thirds(at, first), two_thirds(to, first)}, to});
}

static void run_command(Cursor *cursor, char letter, const double *n, int count) {
    int command = toupper(letter);
    Point origin = letter == command ? (Point){0, 0} : cursor->at, points[2], to = cursor->start;
    for (int i = 0; i < 2; i++) points[i] = (Point){origin.x + n[2 * i], origin.y + n[2 * i + 1]};
    if (count >= 2) to = (Point){origin.x + n[count - 2], origin.y + n[count - 1]};
    if (command == 'H') to = (Point){origin.x + n[0], cursor->at.y};
    if (command == 'V') to = (Point){cursor->at.x, origin.y + n[0]};
    if (command == 'M') cursor->start = to;
    if (command == 'A')
        add_arc_to(cursor, n, to);
    else if (strchr("CSQT", command))
        add_curve(cursor, command, points, to);
    else
        svg_add_segment(cursor->reader, (Segment){command == 'M'   ? SEGMENT_MOVE
                                                  : command == 'Z' ? SEGMENT_CLOSE
                                                                   : SEGMENT_LINE,
                                                  .to = to});
    cursor->at = to;
    cursor->previous = command;
}

/* An arc's flag is one digit, and needs nothing after it. */
static bool scan_flag(const char **text, double *flag) {
    if (**text != '0' && **text != '1') return false;
    *flag = **text - '0';
    *text += 1 + strspn(*text + 1, SVG_SPACES ",");
    return true;
}

static bool scan_command(Cursor *cursor, const char **text, char *letter) {
    static const char COMMANDS[] = "MLHVCSQTAZ";
    static const int COUNTS[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
    if (isalpha((unsigned char)**text))
        *letter = *(*text)++;
    else if (cursor->previous == 'M')
        *letter = *letter == 'm' ? 'l' : 'L';
    else if (cursor->previous == 'Z')
        return false;
    const char *known = strchr(COMMANDS, toupper(*letter));
    if (!known || (cursor->previous == '?' && *known != 'M')) return false;
    double numbers[7] = {0};
    int count = COUNTS[known - COMMANDS];
    for (int i = 0; i < count; i++)
        if (!(*known == 'A' && (i == 3 || i == 4) ? scan_flag : svg_scan_number)(text, &numbers[i])) return false;
    run_command(cursor, *letter, numbers, count);
    return true;
}

void svg_add_path(SvgReader *reader, const char *data) {
    Cursor cursor = {reader, .previous = '?'};
    char letter = '?';
    while (data && *(data += strspn(data, SVG_SPACES)) && !reader->stopped) {
        const char *command = data;
        if (!scan_command(&cursor, &data, &letter)) return svg_unreadable(reader, "the path from", command);
    }
}
