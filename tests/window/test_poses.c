/* Pictures that are rotated and mirrored, read back from the pixels. */
#include "draw/board_art.h"
#include "sdl/pixel_canvas.h"
#include "window/table.h"

enum { SIDE = 200, RED = 0xFF0000 };

/* One hex with one unit, and a picture whose top right quarter is red. */
static Looks look_at(const char *subject, const char *look) {
    test_write("game/q.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>"
                             "<rect x='1' width='1' height='1' fill='red'/></svg>");
    HmText script = {0};
    hm_text_format(&script,
                   "hm.rules.phase 'play' { mode = 'in_turn' }\n"
                   "hm.rules.kind 'troop' {}\n"
                   "hm.rules.on('setup', function(game)\n"
                   "  game:use_board(hm.board.rectangle(1, 1))\n"
                   "  if %s then game:add_unit { kind = 'troop', owner = 1, at = 0 } end\n"
                   "end)\n"
                   "hm.rules.look('%s', function() return { %s } end)\n",
                   strcmp(subject, "unit") == 0 ? "true" : "false", subject, look);
    Looks looks = {0};
    looks_show(&looks, controller_view(&scripted_table(hm_text_string(&script))->controller));
    hm_text_free(&script);
    return looks;
}

static void draw(Canvas *canvas, Looks *looks) {
    Camera camera = camera_fitting(looks->view->board, (Box){0, 0, SIDE, SIDE});
    camera.radius = 80;
    BoardArt art = {.canvas = canvas, .camera = &camera, .looks = looks};
    art_draw_ground(&art);
    art_draw_units(&art);
}

static const struct {
    const char *subject, *look;
    int quarter; /* clockwise from the top right */
} POSES[] = {
    {"cell", "icon = 'q.svg'", 0},
    {"cell", "icon = { 'q.svg', rotate = 90 }", 1},
    {"cell", "icon = { 'q.svg', rotate = -90.2, mirror = false }", 3},
    {"cell", "art = { 'q.svg', rotate = 540 }", 2},
    {"cell", "art = { 'q.svg', mirror = true }", 3},
    {"unit", "shape = 'figure', icon = { { 'q.svg', mirror = true, rotate = 270 } }", 2},
    {"unit", "shape = 'hex', icon = { 'q.svg', rotate = 100 }", 1},
};

TEST_EACH(a_picture_is_mirrored_and_then_rotated_clockwise, HM_COUNT(POSES)) {
    Looks looks = look_at(POSES[_i].subject, POSES[_i].look);
    Canvas *canvas = pixel_canvas_new(NULL, SIDE, SIDE, 1);
    draw(canvas, &looks);
    ck_assert_msg(!looks.failed, "%s", looks.error.message);
    for (int quarter = 0; quarter < 4; quarter++) {
        int x = SIDE / 2 + (quarter < 2 ? 20 : -20), y = SIDE / 2 + (quarter % 3 ? 20 : -20);
        ck_assert_int_eq((pixel_canvas_pixels(canvas)[y * SIDE + x] & 0xFFFFFF) == RED, quarter == POSES[_i].quarter);
    }
    looks_free(&looks);
    canvas_free(canvas);
}

TEST(an_svg_has_each_pose_of_a_picture) {
    Looks looks = look_at("cell", "icon = { 'q.svg', { 'q.svg', rotate = 60, mirror = true } }");
    Canvas *canvas = svg_canvas_new(NULL, SIDE, SIDE);
    draw(canvas, &looks);
    const char *svg = hm_text_string(svg_canvas_finish(canvas));
    ASSERT_CONTAINS(svg, "height=\"256\" xlink:href");
    ASSERT_CONTAINS(svg, "rotate(60) scale(-1 1)");
    looks_free(&looks);
    canvas_free(canvas);
}

static const char *const MISTAKES[][2] = {
    {"icon = { 'q.svg', rotate = 'left' }", "rotate must be a number of degrees"},
    {"icon = { 'q.svg', rotate = 1 / 0 }", "rotate must be a number of degrees"},
    {"icon = { 'q.svg', 'q.svg', rotate = 60 }", "a turned picture is one file"},
    {"art = { 'q.svg', rotation = 60 }", "has no key 'rotation'"},
    {"art = { rotate = 60 }", "an icon"},
};

TEST_EACH(a_mistake_in_a_pose_is_named, HM_COUNT(MISTAKES)) {
    Looks looks = look_at("cell", MISTAKES[_i][0]);
    looks_hex(&looks, 0);
    ck_assert(looks.failed);
    ASSERT_CONTAINS(looks.error.message, MISTAKES[_i][1]);
    looks_free(&looks);
}
