/* Between the board's plane and the canvas. */
#include "draw/camera.h"

#include "private/wrap.h"

#define ROOT_3 1.7320508075688772

enum { MARGIN = 30, SMALL_MARGIN = 20, SIDE_MARGIN = 44, OVERSHOOT = 64, LARGEST_FITTED = 64, LARGEST = 140 };
enum { ENDLESS = 1 << 22 };

static Vec centre_of(const HmBoard *board, HmHex hex) {
    HmPoint point = hm_place_point(board, hex);
    return (Vec){point.x, point.y};
}

Vec board_pitch(const HmBoard *board) { return hm_board_is_pointy(board) ? (Vec){ROOT_3, 1.5} : (Vec){1.5, ROOT_3}; }

Box board_extent(const HmBoard *board) {
    int cols[] = {0, board->cols > 1, board->cols - 1}, rows[] = {0, board->rows > 1, board->rows - 1};
    Vec low = centre_of(board, 0), high = low;
    for (int i = 0; i < 9; i++) {
        Vec centre = centre_of(board, rows[i / 3] * board->cols + cols[i % 3]);
        low = (Vec){fmin(low.x, centre.x), fmin(low.y, centre.y)};
        high = (Vec){fmax(high.x, centre.x), fmax(high.y, centre.y)};
    }
    Vec half = hm_board_is_pointy(board) ? (Vec){ROOT_3 / 2, 1} : (Vec){1, ROOT_3 / 2};
    half = vec_add(half,
                   (Vec){hm_wraps_across(board) * board_pitch(board).x, hm_wraps_down(board) * board_pitch(board).y});
    return box_inset((Box){low.x, low.y, high.x - low.x, high.y - low.y}, -half.x, -half.y);
}

Camera camera_within(Box extent, Box frame, Vec margin) {
    Box room = box_inset(frame, margin.x, margin.y);
    double radius = fmin(fmax(room.w, 1) / extent.w, fmax(room.h, 1) / extent.h);
    return (Camera){frame, box_centre(extent), fmin(radius, LARGEST_FITTED)};
}

Camera camera_framing(Box extent, Box frame) {
    bool is_small = camera_frame_is_small(frame);
    return camera_within(extent, frame, is_small ? (Vec){SMALL_MARGIN, SMALL_MARGIN} : (Vec){SIDE_MARGIN, MARGIN});
}

static Vec to_board(const Camera *camera, Vec point) {
    return vec_add(camera->focus, vec_scale(vec_sub(point, box_centre(camera->frame)), 1 / camera->radius));
}

static Vec nearest_copy(const HmBoard *board, Vec point, Vec to) {
    HmPoint copy = hm_wrap_nearest(board, (HmPoint){point.x, point.y}, (HmPoint){to.x, to.y});
    return (Vec){copy.x, copy.y};
}

/* Stretches a box of the board's plane without end in the ways that the board wraps. */
static Box unbounded(const HmBoard *board, Box box) {
    return box_inset(box, hm_wraps_across(board) ? -ENDLESS : 0, hm_wraps_down(board) ? -ENDLESS : 0);
}

/* Where the focus may be: such that the board fills the frame or, along an axis where it is the shorter, stays in it.
 */
static Box focus_range(const Camera *camera, const HmBoard *board) {
    Box extent = board_extent(board), room = box_inset(camera->frame, OVERSHOOT, OVERSHOOT);
    return unbounded(board, box_around(box_centre(extent), fabs(extent.w - room.w / camera->radius),
                                       fabs(extent.h - room.h / camera->radius)));
}

void camera_settle(Camera *camera, const HmBoard *board) {
    Box range = focus_range(camera, board);
    camera->focus =
        (Vec){clamp(camera->focus.x, range.x, range.x + range.w), clamp(camera->focus.y, range.y, range.y + range.h)};
}

/* A zoom may have left the focus out of its range. It does not jump back, but goes no further out. */
void camera_pan(Camera *camera, const HmBoard *board, Vec by) {
    Box range = focus_range(camera, board);
    Vec from = camera->focus, to = vec_sub(from, vec_scale(by, 1 / camera->radius));
    camera->focus = (Vec){clamp(to.x, fmin(from.x, range.x), fmax(from.x, range.x + range.w)),
                          clamp(to.y, fmin(from.y, range.y), fmax(from.y, range.y + range.h))};
}

void camera_zoom(Camera *camera, const HmBoard *board, Vec about, double factor) {
    Camera whole = camera_fitting(board, camera->frame);
    if (camera->radius * factor <= whole.radius) {
        if (hm_wraps_across(board)) whole.focus.x = camera->focus.x;
        if (hm_wraps_down(board)) whole.focus.y = camera->focus.y;
        *camera = whole;
        return;
    }
    Vec before = to_board(camera, about);
    camera->radius = fmin(camera->radius * factor, LARGEST);
    Box extent = unbounded(board, board_extent(board));
    Vec focus = vec_sub(camera->focus, vec_sub(to_board(camera, about), before));
    camera->focus = (Vec){clamp(focus.x, extent.x, extent.x + extent.w), clamp(focus.y, extent.y, extent.y + extent.h)};
    if (factor < 1) camera_settle(camera, board);
}

static Vec to_canvas(const Camera *camera, Vec point) {
    return vec_add(box_centre(camera->frame), vec_scale(vec_sub(point, camera->focus), camera->radius));
}

Vec camera_hex_centre(const Camera *camera, const HmBoard *board, HmHex hex) {
    Vec centre = centre_of(board, hex);
    return to_canvas(camera, board->wrap ? nearest_copy(board, centre, camera->focus) : centre);
}

Vec camera_hex_centre_near(const Camera *camera, const HmBoard *board, HmHex hex, Vec point) {
    return to_canvas(camera, nearest_copy(board, centre_of(board, hex), to_board(camera, point)));
}

HmHex camera_hex_at(const Camera *camera, const HmBoard *board, Vec point) {
    if (!box_holds(camera->frame, point)) return HM_NO_HEX;
    Vec on_board = to_board(camera, point);
    Box whole = board_extent(board);
    if (board->wrap && !box_holds(box_around(camera->focus, hm_wraps_across(board) ? whole.w : ENDLESS,
                                             hm_wraps_down(board) ? whole.h : ENDLESS),
                                  on_board))
        return HM_NO_HEX;
    return hm_hex_at_point(board, (HmPoint){on_board.x, on_board.y});
}

HmPlaceId camera_place_near(const Camera *camera, const HmBoard *board, Vec point, HmScope scope, double reach) {
    if (!box_holds(camera->frame, point)) return HM_NO_PLACE;
    Vec on_board = to_board(camera, point);
    return hm_place_near(board, (HmPoint){on_board.x, on_board.y}, scope, reach);
}

/* The first and last of `count` places, `pitch` apart from `origin`, that come near the stretch from `low`.
 * Where they wrap, the last may be in the next round. */
static void span(double low, double length, double origin, double pitch, int count, bool wraps, int *first, int *last) {
    double from = floor((low - origin) / pitch) - 1, to = ceil((low + length - origin) / pitch) + 1;
    if (wraps) {
        *first = to - from < count ? hm_wrapped((int64_t)from, count) : 0;
        *last = *first + (int)fmin(to - from, count - 1);
        return;
    }
    *first = (int)clamp(from, 0, count);
    *last = (int)clamp(to, -1, count - 1);
}

HexWalk hex_walk(const Camera *camera, const HmBoard *board, int stride) {
    HexWalk walk = {.camera = camera, .board = board, .stride = stride};
    span(camera->frame.y, camera->frame.h, camera_hex_centre(camera, board, 0).y, board_pitch(board).y * camera->radius,
         board->rows, hm_wraps_down(board), &walk.row, &walk.last_row);
    walk.row -= walk.row % stride + stride;
    return walk;
}

static bool start_next_row(HexWalk *walk) {
    const Camera *camera = walk->camera;
    const HmBoard *board = walk->board;
    walk->row += walk->stride;
    if (walk->row > walk->last_row) return false;
    span(camera->frame.x, camera->frame.w, camera_hex_centre(camera, board, walk->row % board->rows * board->cols).x,
         board_pitch(board).x * camera->radius, board->cols, hm_wraps_across(board), &walk->col, &walk->last_col);
    walk->col -= walk->col % walk->stride;
    return true;
}

bool hex_walk_next(HexWalk *walk) {
    do {
        walk->col += walk->stride;
        while (walk->col > walk->last_col)
            if (!start_next_row(walk)) return false;
        walk->hex = walk->row % walk->board->rows * walk->board->cols + walk->col % walk->board->cols;
    } while (!hm_board_has(walk->board, walk->hex));
    walk->centre = camera_hex_centre(walk->camera, walk->board, walk->hex);
    return true;
}
