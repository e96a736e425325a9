/* Between the board's plane and the canvas. */
#include "draw/camera.h"
#define ROOT_3 1.7320508075688772

enum { MARGIN = 30, SMALL_MARGIN = 20, SIDE_MARGIN = 44, OVERSHOOT = 64, LARGEST_FITTED = 64, LARGEST = 140 };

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
    return box_inset((Box){low.x, low.y, high.x - low.x, high.y - low.y}, -half.x, -half.y);
}

Camera camera_within(const HmBoard *board, Box frame, Vec margin) {
    Box extent = board_extent(board), room = box_inset(frame, margin.x, margin.y);
    double radius = fmin(fmax(room.w, 1) / extent.w, fmax(room.h, 1) / extent.h);
    return (Camera){frame, box_centre(extent), fmin(radius, LARGEST_FITTED)};
}

Camera camera_fitting(const HmBoard *board, Box frame) {
    bool is_small = camera_frame_is_small(frame);
    return camera_within(board, frame, is_small ? (Vec){SMALL_MARGIN, SMALL_MARGIN} : (Vec){SIDE_MARGIN, MARGIN});
}

static Vec to_board(const Camera *camera, Vec point) {
    return vec_add(camera->focus, vec_scale(vec_sub(point, box_centre(camera->frame)), 1 / camera->radius));
}

/* Where the focus may be: such that the board fills the frame or, along an axis where it is the shorter, stays in it.
 */
static Box focus_range(const Camera *camera, const HmBoard *board) {
    Box extent = board_extent(board), room = box_inset(camera->frame, OVERSHOOT, OVERSHOOT);
    return box_around(box_centre(extent), fabs(extent.w - room.w / camera->radius),
                      fabs(extent.h - room.h / camera->radius));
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
        *camera = whole;
        return;
    }
    Vec before = to_board(camera, about);
    camera->radius = fmin(camera->radius * factor, LARGEST);
    Box extent = board_extent(board);
    Vec focus = vec_sub(camera->focus, vec_sub(to_board(camera, about), before));
    camera->focus = (Vec){clamp(focus.x, extent.x, extent.x + extent.w), clamp(focus.y, extent.y, extent.y + extent.h)};
    if (factor < 1) camera_settle(camera, board);
}

Vec camera_hex_centre(const Camera *camera, const HmBoard *board, HmHex hex) {
    return vec_add(box_centre(camera->frame), vec_scale(vec_sub(centre_of(board, hex), camera->focus), camera->radius));
}

HmHex camera_hex_at(const Camera *camera, const HmBoard *board, Vec point) {
    if (!box_holds(camera->frame, point)) return HM_NO_HEX;
    Vec on_board = to_board(camera, point);
    return hm_hex_at_point(board, (HmPoint){on_board.x, on_board.y});
}

HmPlaceId camera_place_near(const Camera *camera, const HmBoard *board, Vec point, HmScope scope, double reach) {
    if (!box_holds(camera->frame, point)) return HM_NO_PLACE;
    Vec on_board = to_board(camera, point);
    return hm_place_near(board, (HmPoint){on_board.x, on_board.y}, scope, reach);
}

/* The first and last of `count` places, `pitch` apart from `origin`, that come near the stretch from `low`. */
static void span(double low, double length, double origin, double pitch, int count, int *first, int *last) {
    *first = (int)clamp(floor((low - origin) / pitch) - 1, 0, count);
    *last = (int)clamp(ceil((low + length - origin) / pitch) + 1, -1, count - 1);
}

HexWalk hex_walk(const Camera *camera, const HmBoard *board, int stride) {
    HexWalk walk = {.camera = camera, .board = board, .stride = stride};
    span(camera->frame.y, camera->frame.h, camera_hex_centre(camera, board, 0).y, board_pitch(board).y * camera->radius,
         board->rows, &walk.row, &walk.last_row);
    walk.row -= walk.row % stride + stride;
    return walk;
}

static bool start_next_row(HexWalk *walk) {
    const Camera *camera = walk->camera;
    const HmBoard *board = walk->board;
    walk->row += walk->stride;
    if (walk->row > walk->last_row) return false;
    span(camera->frame.x, camera->frame.w, camera_hex_centre(camera, board, walk->row * board->cols).x,
         board_pitch(board).x * camera->radius, board->cols, &walk->col, &walk->last_col);
    walk->col -= walk->col % walk->stride;
    return true;
}

bool hex_walk_next(HexWalk *walk) {
    do {
        walk->col += walk->stride;
        while (walk->col > walk->last_col)
            if (!start_next_row(walk)) return false;
        walk->hex = walk->row * walk->board->cols + walk->col;
    } while (!hm_board_has(walk->board, walk->hex));
    walk->centre = camera_hex_centre(walk->camera, walk->board, walk->hex);
    return true;
}
