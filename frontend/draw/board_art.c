/* The board's ground, and its coordinates. */
#include "draw/board_art.h"

#include <stdio.h>
#include <string.h>

#include "draw/symbol_art.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "private/rules.h"
#include "private/script_guard.h"
#include "private/wrap.h"

/* Radii in pixels: below the first, hexes are plain blocks; below the second, they carry nothing. */
#define BLOCK_PIXELS 5.0
#define DETAIL_PIXELS 8.0

#define FOG 0.62
#define VACANT 0.5        /* how far the hexes round the pieces on an endless board fade into the table */
#define CORNER_BUTTONS 26 /* the room that coordinates leave them */

static HmColour grid_colour(const BoardArt *art) { return art->looks->view->rules->looks.grid; }

static Hexagon tile_at(const BoardArt *art, Vec centre) {
    double radius = art->camera->radius, gap = grid_colour(art) ? 0 : clamp(radius * 0.045, 0.4, 3);
    return (Hexagon){centre, radius - gap, hm_board_is_pointy(art_board(art)), gap == 0};
}

Hexagon art_tile(const BoardArt *art, HmHex hex) { return tile_at(art, art_centre(art, hex)); }

static HmColour ground_colour(const HmCellLook *look) {
    return colour_mix(THEME_GROUND, look->fill | 0xFF, colour_channel(look->fill, 0) / 255.0);
}

/* Land that shows nothing is quieter, so that what matters stands out. */
static double tint_of(const Looks *looks, const HmCellLook *look) {
    if (look->seat == HM_NOBODY) return 0;
    if (look->tint != HM_USUAL_TINT) return look->tint / 100.0;
    if (look->fill || look->art) return looks->view->rules->looks.borders ? 0.4 : 0.6;
    return look->label[0] || !looks->view->rules->looks.cell ? 1 : 0.66;
}

HmColour art_tile_colour(const Looks *looks, const HmCellLook *look) {
    HmColour colour = colour_mix(ground_colour(look), looks_seat_colour(looks, look->seat), tint_of(looks, look));
    return look->unseen ? colour_mix(colour, THEME_TABLE, FOG) : colour;
}

static HmColour look_at(const BoardArt *art, HmHex hex, HmCellLook *look) {
    *look = looks_hex(art->looks, hex)->cell;
    HmColour colour = art_tile_colour(art->looks, look);
    if (art->touch_up) art->touch_up(art->context, hex, look, &colour);
    return colour;
}

static void draw_blocks(const BoardArt *art) {
    Vec pitch = vec_scale(board_pitch(art_board(art)), art->camera->radius);
    int stride = (int)ceil(1.5 / (fmin(pitch.x, pitch.y) * art->canvas->scale));
    Box whole = board_extent(art_board(art));
    bool has_shape = art_board(art)->holes || art_board(art)->wrap || art_board(art)->layout == HM_LAYOUT_RHOMBUS;
    if (!has_shape)
        canvas_block(art->canvas,
                     box_around(vec_add(box_centre(art->camera->frame),
                                        vec_scale(vec_sub(box_centre(whole), art->camera->focus), art->camera->radius)),
                                whole.w * art->camera->radius, whole.h * art->camera->radius),
                     THEME_GROUND);
    for (HexWalk walk = hex_walk(art->camera, art_board(art), stride); hex_walk_next(&walk);) {
        HmCellLook look;
        HmColour colour = look_at(art, walk.hex, &look);
        if ((has_shape || colour != THEME_GROUND) && looks_use(art->looks, walk.hex))
            canvas_block(art->canvas, box_around(walk.centre, pitch.x * stride, pitch.y * stride), colour);
    }
}

/* The seat's tint and the fog lie over the art. A colour that has been touched up shows through it instead. */
static void draw_surface(const BoardArt *art, const HmCellLook *look, Hexagon tile, HmColour colour) {
    bool is_layered = look->art && colour == art_tile_colour(art->looks, look);
    HmColour seat = looks_seat_colour(art->looks, look->seat);
    Hexagon under = tile;
    if (tile.sharp) under.radius += 0.6 / art->canvas->scale; /* so that no seam shows */
    draw_hexagon(art->canvas, under, is_layered ? ground_colour(look) : colour);
    if (!look->art) return;
    Stamp stamp = {look->art, seat, tile.pointy ? CROP_POINTY_HEX : CROP_FLAT_HEX, look->art_pose};
    art->canvas->functions->icon(art->canvas, stamp, box_around(tile.centre, 2 * tile.radius, 2 * tile.radius),
                                 is_layered ? 1 : 0.6);
    if (is_layered) draw_hexagon(art->canvas, under, colour_fade(seat, tint_of(art->looks, look)));
    if (is_layered && look->unseen) draw_hexagon(art->canvas, under, colour_fade(THEME_TABLE, FOG));
}

static void draw_tile(const BoardArt *art, const HmCellLook *look, Hexagon tile, HmColour colour) {
    draw_surface(art, look, tile, colour);
    if (look->rim != HM_NOBODY)
        draw_hexagon_frame(art->canvas, tile, tile.radius * 0.13, looks_seat_colour(art->looks, look->rim));
    else if (!tile.sharp && look->seat != HM_NOBODY && tile.radius * art->canvas->scale >= 2 * DETAIL_PIXELS)
        draw_hexagon_frame(art->canvas, tile, fmax(1, tile.radius * 0.05), colour_mix(colour, THEME_WHITE, 0.16));
}

/* Each hex rules three of its sides, and its neighbours the rest. */
static void draw_grid(const BoardArt *art) {
    double width = clamp(art->camera->radius * 0.035, 0.7, 1.6);
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);)
        if (looks_use(art->looks, walk.hex))
            draw_hexagon_sides(art->canvas, tile_at(art, walk.centre), (1 << HM_SIDES_PER_HEX) - 1, width,
                               grid_colour(art));
}

static void draw_icons(const BoardArt *art, const HmCellLook *look, Vec centre, double size) {
    /* In fog, a dark icon needs something paler behind it. */
    if (look->unseen && look->icons[0]) draw_disc(art->canvas, centre, size * 0.54, colour_fade(THEME_WHITE, 0.16));
    for (int i = 0; i < HM_LAYERS; i++)
        canvas_posed_icon(art->canvas, look->icons[i], look->icon_poses[i], box_around(centre, size, size),
                          looks_seat_colour(art->looks, look->seat), look->unseen ? 0.7 : 1);
}

static void draw_markings(const BoardArt *art, const HmCellLook *look, Hexagon hex, HmColour colour) {
    Pen pen = {FACE_BOLD, hex.radius * 0.74, colour_ink(colour), ALIGN_CENTRE};
    Vec label_at = hex.centre;
    if (look->icons[0]) {
        bool shares = look->label[0] != '\0';
        Vec centre = {hex.centre.x, hex.centre.y - (shares ? hex.radius * 0.26 : 0)};
        draw_icons(art, look, centre, hex.radius * (shares ? 0.9 : 1.3));
        pen.size = hex.radius * 0.46;
        label_at.y += hex.radius * 0.48;
    }
    draw_text_shrunk(art->canvas, pen, label_at, hex.radius * (look->icons[0] ? 1.2 : 1.45), look->label);
}

void art_draw_cell_label(const BoardArt *art, HmHex hex, HmColour rim) {
    HmCellLook look;
    HmColour colour = look_at(art, hex, &look);
    double radius = art->camera->radius;
    Vec centre = art_centre(art, hex);
    if (!look.label[0] || look.icons[0] || radius < 8) return;
    draw_disc(art->canvas, centre, radius * 0.47, rim);
    draw_disc(art->canvas, centre, radius * 0.4, colour);
    draw_text_shrunk(art->canvas, (Pen){FACE_BOLD, radius * 0.6, colour_ink(colour), ALIGN_CENTRE}, centre,
                     radius * 0.7, look.label);
}

void art_draw_cell_sample(const BoardArt *art, const HmCellLook *look, Vec centre, double radius) {
    Hexagon hex = {centre, radius, hm_board_is_pointy(art_board(art)), true};
    HmColour colour = art_tile_colour(art->looks, look);
    draw_tile(art, look, hex, colour);
    draw_hexagon_frame(art->canvas, hex, 1, colour_fade(THEME_INK, 0.3));
    draw_markings(art, look, hex, colour);
    art_draw_land_symbol(art, look, hex, colour, false);
    art_draw_badge(art->canvas, vec_add(centre, (Vec){radius * 0.5, -radius * 0.5}), radius * 0.8, look->badge,
                   THEME_CARD);
}

static bool is_occupied(const BoardArt *art, HmHex hex) {
    HmState *view = art->looks->view;
    return view->rules->has_units && hm_first_unit_at(view, hex) != HM_NO_UNIT;
}

static void draw_ground(const BoardArt *art) {
    double pixels = art->camera->radius * art->canvas->scale;
    if (pixels < BLOCK_PIXELS) {
        draw_blocks(art);
        return;
    }
    HmCellLook look;
    art_draw_board_edges(art);
    art_draw_echoes(art);
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) {
        HmUse use = looks_use(art->looks, walk.hex);
        if (use == HM_USE_NONE) continue;
        HmColour colour = look_at(art, walk.hex, &look);
        draw_tile(art, &look, tile_at(art, walk.centre),
                  use == HM_USE_NEAR ? colour_mix(colour, THEME_TABLE, VACANT) : colour);
    }
    if (grid_colour(art) && pixels >= DETAIL_PIXELS) draw_grid(art);
    art_draw_lines(art);
    if (pixels < DETAIL_PIXELS && !art->looks->vision.symbols) return;
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) {
        if (!looks_use(art->looks, walk.hex)) continue;
        HmColour colour = look_at(art, walk.hex, &look);
        Hexagon hex = {.centre = walk.centre, .radius = art->camera->radius};
        bool occupied = is_occupied(art, walk.hex);
        if (occupied) look.icons[0] = NULL;
        if (pixels >= DETAIL_PIXELS) draw_markings(art, &look, hex, colour);
        art_draw_land_symbol(art, &look, hex, colour, occupied);
    }
}

void art_draw_ground(const BoardArt *art) {
    hm_looks_begin(art->looks->view->rules);
    draw_ground(art);
    hm_looks_end(art->looks->view->rules);
}

void art_draw_badge(Canvas *canvas, Vec centre, double height, const char *text, HmColour colour) {
    Pen pen = {FACE_BOLD, height * 0.72, colour_ink(colour), ALIGN_CENTRE};
    if (!text[0] || pen.size * canvas->scale < 7) return;
    Box pill = box_around(centre, clamp(text_width(canvas, pen, text) + height * 0.5, height, height * 4), height);
    draw_round_box(canvas, box_inset(pill, -1, -1), height, colour_fade(THEME_BLACK, 0.45));
    draw_round_box(canvas, pill, height, colour);
    draw_text_shrunk(canvas, pen, centre, pill.w * 0.9, text);
}

static void draw_place_name(Canvas *canvas, Vec centre, double radius, const char *name) {
    Pen pen = {FACE_MEDIUM, clamp(radius * 0.36, 10, 16), THEME_INK, ALIGN_CENTRE};
    if (!name[0] || radius < 12) return;
    Vec at = {centre.x, centre.y + radius * 0.68 + pen.size * 0.6};
    draw_round_box(canvas, box_around(at, text_width(canvas, pen, name) + pen.size * 0.7, pen.size * 1.3), 4,
                   colour_fade(THEME_CARD, 0.84));
    draw_text(canvas, pen, at, name);
}

void art_draw_cell_badge(const BoardArt *art, HmHex hex) {
    const HmCellLook *look = &looks_hex(art->looks, hex)->cell;
    double radius = art->camera->radius;
    Vec corner = is_occupied(art, hex) ? (Vec){look->icons[0] ? 0.58 : -0.58, -0.7} : (Vec){0.58, -0.58};
    art_draw_badge(art->canvas, vec_add(art_centre(art, hex), vec_scale(corner, radius)), radius * 0.48, look->badge,
                   THEME_CARD);
}

void art_draw_captions(const BoardArt *art) {
    double radius = art->camera->radius;
    if (radius * art->canvas->scale < DETAIL_PIXELS || !art->looks->view->rules->looks.cell) return;
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) {
        const HmCellLook *look = &looks_hex(art->looks, walk.hex)->cell;
        if ((!look->icons[0] && !look->badge[0] && !look->name[0]) || !looks_use(art->looks, walk.hex)) continue;
        bool occupied = is_occupied(art, walk.hex);
        if (occupied) draw_icons(art, look, vec_add(walk.centre, (Vec){-radius * 0.58, -radius * 0.6}), radius * 0.8);
        art_draw_cell_badge(art, walk.hex);
        draw_place_name(art->canvas, walk.centre, radius, look->name);
    }
}

/* `ideal` is beside the board. Where that is out of the frame, the name rides on a tag at the frame's edge. */
static void draw_coordinate(const BoardArt *art, Vec ideal, bool is_column, const char *name) {
    Box room = box_inset(art->camera->frame, 16, 12);
    Vec at = is_column ? (Vec){ideal.x, fmax(ideal.y, room.y)} : (Vec){fmax(ideal.x, room.x), ideal.y};
    if (!camera_frame_is_small(art->camera->frame)) cut_right(&room, CORNER_BUTTONS);
    if (!box_holds(room, at)) return;
    Pen pen = {FACE_MEDIUM, 11, THEME_TABLE_INK, ALIGN_CENTRE};
    if (at.x != ideal.x || at.y != ideal.y) {
        pen = (Pen){FACE_BOLD, 12, THEME_PAPER, ALIGN_CENTRE};
        draw_round_box(art->canvas, box_around(at, text_width(art->canvas, pen, name) + 10, 18), 9, THEME_TABLE);
    }
    draw_text(art->canvas, pen, at, name);
}

void art_draw_coordinates(const BoardArt *art) {
    const HmBoard *board = art_board(art);
    if (hm_board_is_endless(board) && hm_private_rules(art->looks->view->rules)->is_played_by_pointing) return;
    double radius = art->camera->radius;
    Vec pitch = vec_scale(board_pitch(board), radius);
    int col_stride = (int)ceil((board->cols > 26 ? 28 : 16) / pitch.x), row_stride = (int)ceil(18 / pitch.y);
    bool slants = board->layout == HM_LAYOUT_RHOMBUS;
    double top = fmin(art_centre(art, 0).y, art_centre(art, board->cols > 1).y) - radius - 9 - art_edge_width(art) / 2;
    double left = fmin(art_centre(art, 0).x, art_centre(art, board->rows > 1 ? board->cols : 0).x) - radius - 12;
    Box shown = board_extent(board);
    if (hm_wraps_down(board)) top = box_centre(art->camera->frame).y - shown.h * radius / 2 - 12;
    if (hm_wraps_across(board)) left = box_centre(art->camera->frame).x - shown.w * radius / 2 - 12;

    /* On a rhombus, letters are true only along the top row. */
    for (int col = 0; col < board->cols && !(slants && top < art->camera->frame.y); col += col_stride) {
        HmHexName name = hm_hex_name(board, col);
        name.text[strcspn(name.text, "0123456789")] = '\0';
        draw_coordinate(art, (Vec){art_centre(art, col).x, top}, true, name.text);
    }
    for (int row = 0; row < board->rows; row += row_stride) {
        char name[16];
        snprintf(name, sizeof name, "%d", row + 1);
        Vec first = art_centre(art, row * board->cols);
        draw_coordinate(art, (Vec){slants ? first.x - radius - 12 : left, first.y}, false, name);
    }
}
