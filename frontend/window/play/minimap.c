/* Samples the board for the minimap, draws that, and looks where it is pressed. */
#include <string.h>

#include "private/wrap.h"
#include "window/play/parts.h"

#define RESAMPLE_SECONDS 0.4 /* while animations play */
#define MOST_IN_SIGHT 0.5    /* of the board's area; with more, there is no minimap */

enum { FEWEST_HEXES = 200, BORDER = 4, SIDE = 168, COMPACT_SIDE = 92, ZOOM_BUTTONS = 40 };

static int patch_count(int hexes, int stride) { return (hexes + stride - 1) / stride; }

/* Above 1 it is even, so that the patches lie in straight rows. */
static int stride_for(const HmBoard *board) {
    int stride = patch_count(board->cols > board->rows ? board->cols : board->rows, MINIMAP_PATCHES);
    return stride > 1 ? stride + stride % 2 : 1;
}

static int interest(const HmState *view, int owner) { return owner == HM_NOBODY ? 1 : owner == view->viewer ? 3 : 2; }

/* The hex that stands for a patch, so that a small realm is not lost on a very large board; or HM_NO_HEX. */
static HmHex choose_hex(const HmState *view, int stride, int patch_row, int patch_col) {
    const HmBoard *board = view->board;
    const int32_t *owners = hm_values(view, view->rules->cell_owner);
    HmHex chosen = HM_NO_HEX;
    int most = 0;
    for (int row = patch_row * stride; row < (patch_row + 1) * stride && row < board->rows; row++) {
        for (int col = patch_col * stride; col < (patch_col + 1) * stride && col < board->cols; col++) {
            HmHex hex = row * board->cols + col;
            if (interest(view, owners[hex]) <= most || !hm_board_has(board, hex)) continue;
            most = interest(view, owners[hex]);
            chosen = hex;
        }
    }
    return chosen;
}

static void sample_units(Play *play) {
    Minimap *minimap = &play->minimap;
    const HmState *view = play_view(play);
    for (int slot = 0; view->rules->has_units && slot < hm_scalar(view, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(view, slot);
        HmHex hex = hm_unit_slot(view, unit) < 0 ? HM_NO_HEX : hm_unit_hex(view, unit);
        if (!hm_board_has(view->board, hex)) continue;
        minimap->colours[hex / view->board->cols / minimap->stride][hex % view->board->cols / minimap->stride] =
            looks_seat_colour(&play->looks, hm_unit_get(view, unit, view->rules->unit_owner));
    }
}

static void sample(Play *play) {
    Minimap *minimap = &play->minimap;
    const HmState *view = play_view(play);
    const HmBoard *board = view->board;
    int stride = minimap->stride = stride_for(board);
    memset(minimap->colours, 0, sizeof minimap->colours);
    for (int row = 0; row < patch_count(board->rows, stride); row++) {
        for (int col = 0; col < patch_count(board->cols, stride); col++) {
            HmHex hex = choose_hex(view, stride, row, col);
            if (hex != HM_NO_HEX)
                minimap->colours[row][col] = art_tile_colour(&play->looks, &looks_hex(&play->looks, hex)->cell);
        }
    }
    sample_units(play);
    minimap->is_current = !play->looks.behind;
    minimap->sampled_at = play->ui->now;
    minimap->vision = play->looks.vision;
}

static bool needs_sampling(const Play *play) {
    const Minimap *minimap = &play->minimap;
    if (minimap->stride != stride_for(play_view(play)->board) ||
        minimap->vision.safe_colours != play->looks.vision.safe_colours)
        return true;
    return !minimap->is_current && (!play->is_animating || play->ui->now >= minimap->sampled_at + RESAMPLE_SECONDS);
}

/* In the board's units; if that wraps, on the copy that the minimap shows. */
static Box part_in_sight(const Play *play) {
    const Camera *camera = &play->camera;
    const HmBoard *board = play_view(play)->board;
    Vec middle = box_centre(board_extent(board));
    HmPoint focus = hm_wrap_nearest(board, (HmPoint){camera->focus.x, camera->focus.y}, (HmPoint){middle.x, middle.y});
    Box sight = box_around((Vec){focus.x, focus.y}, camera->frame.w / camera->radius, camera->frame.h / camera->radius);
    cut_bottom(&sight, play->covered / camera->radius);
    return sight;
}

static Camera minimap_camera(const Play *play) {
    return camera_within(board_extent(play_view(play)->board), play->minimap.box, (Vec){BORDER, BORDER});
}

static bool handle(void *target, const PointerEvent *event) {
    Play *play = target;
    if (!play_view(play) || play->minimap.box.w == 0 || (event->kind != POINTER_PRESS && event->kind != POINTER_DRAG))
        return false;
    Camera small = minimap_camera(play);
    Vec wanted = vec_add(small.focus, vec_scale(vec_sub(event->at, box_centre(small.frame)), 1 / small.radius));
    framing_pan(play, vec_scale(vec_sub(box_centre(part_in_sight(play)), wanted), play->camera.radius));
    return true;
}

static bool is_wanted(const Play *play) {
    const HmBoard *board = play_view(play)->board;
    Box extent = board_extent(board), seen = box_intersect(extent, part_in_sight(play));
    bool is_held = play->ui->is_pressed && play->ui->pressed.handler == handle;
    return !play->ui->preferences.hides_minimap && board->size >= FEWEST_HEXES && !hm_board_is_endless(board) &&
           framing_is_zoomed(play) && (is_held || seen.w * seen.h < MOST_IN_SIGHT * extent.w * extent.h);
}

/* Whether the box covers the keyboard's cursor, or hexes that no panning would bring out from under it. */
static bool is_in_the_way(const Play *play, Box box) {
    if (ui_board_has_focus(play->ui))
        return box_holds(box_inset(box, -play->camera.radius, -play->camera.radius), play->ui->pointer);
    Box extent = board_extent(play_view(play)->board), sight = part_in_sight(play);
    return (extent.x + extent.w - sight.x - sight.w) * play->camera.radius < box.w &&
           (extent.y + extent.h - sight.y - sight.h) * play->camera.radius < box.h;
}

/* At the foot of the board: on the right unless it is in the way there. It never moves from under the pointer. */
static Box place(Play *play) {
    Ui *ui = play->ui;
    Box extent = board_extent(play_view(play)->board), room = box_inset(play->layout.board, GAP, GAP + 2);
    cut_bottom(&room, play->covered);
    double side = fmin(ui->is_compact ? COMPACT_SIDE : SIDE, fmin(room.w, room.h) / 3),
           scale = side / fmax(extent.w, extent.h);
    if (side < FINGER_TARGET || play->covered > FINGER_TARGET) return (Box){0}; /* a card or the drawer is up */
    Vec size = {fmax(FINGER_TARGET, round(extent.w * scale) + 2 * BORDER),
                fmax(FINGER_TARGET, round(extent.h * scale) + 2 * BORDER)};
    cut_right(&room, ui->is_compact ? FINGER_TARGET + GAP : ZOOM_BUTTONS - GAP);
    if (ui->keyboard.is_steering) cut_bottom(&room, KEY_TIPS_HEIGHT + GAP);
    room = cut_bottom(&room, size.y);
    Box right = {room.x + room.w - size.x, room.y, size.x, size.y};
    bool is_in_use = !ui->keyboard.is_steering && (ui->is_pressed || ui->hovered.handler == handle);
    if (!is_in_use) play->minimap.is_on_left = is_in_the_way(play, right);
    return play->minimap.is_on_left ? cut_left(&room, size.x) : right;
}

static void draw_patches(const Play *play, const Camera *small) {
    const Minimap *minimap = &play->minimap;
    const HmBoard *board = play_view(play)->board;
    int stride = minimap->stride;
    Vec pitch = vec_scale(board_pitch(board), small->radius);
    for (int row = 0; row < patch_count(board->rows, stride); row++) {
        for (int col = 0; col < patch_count(board->cols, stride); col++) {
            if (!minimap->colours[row][col]) continue;
            Vec first = camera_hex_centre(small, board, (row * board->cols + col) * stride);
            Box patch = {first.x - pitch.x / 2, first.y - pitch.y / 2, pitch.x * stride, pitch.y * stride};
            canvas_block(play->ui->canvas, patch, minimap->colours[row][col]);
        }
    }
}

static void draw_sight(const Play *play, const Camera *small) {
    Box sight = part_in_sight(play);
    Vec centre = vec_add(box_centre(small->frame), vec_scale(vec_sub(box_centre(sight), small->focus), small->radius));
    Box frame = box_intersect(box_around(centre, fmax(7, sight.w * small->radius), fmax(7, sight.h * small->radius)),
                              box_inset(small->frame, BORDER - 1, BORDER - 1));
    draw_round_frame(play->ui->canvas, box_inset(frame, -1, -1), 3, 3.5, THEME_TABLE);
    draw_round_frame(play->ui->canvas, frame, 2, 1.5, THEME_WHITE);
}

void minimap_draw(Play *play) {
    Canvas *canvas = play->ui->canvas;
    Box box = play->minimap.box = is_wanted(play) ? place(play) : (Box){0};
    if (box.w == 0) return;
    if (needs_sampling(play)) sample(play);
    Touch touch = ui_surface(play->ui, box, handle, play);
    draw_shadow(canvas, box, 6);
    draw_round_box(canvas, box, 6, THEME_TABLE);
    draw_round_frame(canvas, box, 6, 1, touch ? THEME_WHITE : THEME_TABLE_INK);
    Camera small = minimap_camera(play);
    Box clip = canvas_clip(canvas, box_inset(box, BORDER, BORDER));
    draw_patches(play, &small);
    canvas->clip = clip;
    draw_sight(play, &small);
}
