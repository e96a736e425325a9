/* Points, bounding boxes and affine transforms. */
#ifndef HEXMOOT_IMAGE_MATRIX_H
#define HEXMOOT_IMAGE_MATRIX_H

#include <math.h>

typedef struct {
    double x, y;
} Point;

/* As in SVG's matrix(a b c d e f). */
typedef struct {
    double a, b, c, d, e, f;
} Matrix;

typedef struct {
    double left, top, right, bottom;
} Bounds;

#define MATRIX_IDENTITY ((Matrix){1, 0, 0, 1, 0, 0})
#define BOUNDS_EMPTY ((Bounds){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline Point matrix_apply(Matrix m, Point p) {
    return (Point){m.a * p.x + m.c * p.y + m.e, m.b * p.x + m.d * p.y + m.f};
}

/* `inner` first, then `m`. */
static inline Matrix matrix_times(Matrix m, Matrix inner) {
    Point origin = matrix_apply(m, (Point){inner.e, inner.f});
    return (Matrix){m.a * inner.a + m.c * inner.b,
                    m.b * inner.a + m.d * inner.b,
                    m.a * inner.c + m.c * inner.d,
                    m.b * inner.c + m.d * inner.d,
                    origin.x,
                    origin.y};
}

static inline Matrix matrix_shift(double x, double y) { return (Matrix){1, 0, 0, 1, x, y}; }

static inline Matrix matrix_turn(double radians) {
    return (Matrix){cos(radians), sin(radians), -sin(radians), cos(radians), 0, 0};
}

/* Takes the unit square to the box. */
static inline Matrix matrix_onto(Bounds box) {
    return (Matrix){box.right - box.left, 0, 0, box.bottom - box.top, box.left, box.top};
}

static inline Bounds bounds_with(Bounds box, Point p) {
    return (Bounds){fmin(box.left, p.x), fmin(box.top, p.y), fmax(box.right, p.x), fmax(box.bottom, p.y)};
}

/* `box`, grown to hold `other` as `m` moves it. */
static inline Bounds bounds_join(Bounds box, Matrix m, Bounds other) {
    for (int corner = 0; corner < 4 && other.left <= other.right; corner++)
        box = bounds_with(box, matrix_apply(m, (Point){corner & 1 ? other.right : other.left,
                                                       corner & 2 ? other.bottom : other.top}));
    return box;
}

#endif
