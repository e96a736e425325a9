/* Roads and rivers, read back from the pixels. */
#include "draw/board_art.h"
#include "sdl/pixel_canvas.h"
#include "window/table.h"

enum { SIDE = 600 };

static const HmColour colours[] = {0xFF0000FF, 0x0000FFFF};

/* Two sides of the middle hex, next to each other, in the two colours. */
static Table *two_colours(const char *look) {
    HmText script = {0};
    hm_text_format(&script,
                   "hm.rules.phase 'play' { mode = 'in_turn' }\n"
                   "hm.rules.side_field 'way' {}\n"
                   "hm.rules.on('setup', function(game)\n"
                   "  game:use_board(hm.board.rectangle(5, 5))\n"
                   "  for way, to in ipairs { 'C2', 'D2' } do\n"
                   "    game.sides.way[game:side(game:hex 'C3', game:hex(to))] = way\n"
                   "  end\n"
                   "end)\n"
                   "hm.rules.look('side', function(game, side)\n"
                   "  local way = game.sides.way[side]\n"
                   "  local colour = ({ '#ff0000', '#0000ff' })[way]\n"
                   "  return { %s }\n"
                   "end)\n",
                   look);
    Table *table = scripted_table(hm_text_string(&script));
    hm_text_free(&script);
    return table;
}

TEST_EACH(lines_of_two_colours_that_meet_keep_their_own, 3) {
    static const char *const ways[] = {"river = colour", "road = colour", "road = way > 0, seat = way"};
    bool is_road = _i > 0;
    Table *table = two_colours(ways[_i]);
    Canvas *canvas = pixel_canvas_new(NULL, SIDE, SIDE, 1);
    Looks looks = {0};
    looks_show(&looks, controller_view(&table->controller));
    memcpy(looks.seat_colours + 1, colours, sizeof colours); /* a player's own palette */
    Camera camera = camera_fitting(looks.view->board, canvas->bounds);
    BoardArt art = {.canvas = canvas, .camera = &camera, .looks = &looks};
    art_draw_lines(&art);

    Hexagon hex = art_whole_hex(&art, table_hex(table, "C3"));
    Vec meeting = is_road ? hex.centre : hexagon_side_start(hex, 1);
    for (int side = 0; side < 2; side++) {
        Vec at = vec_lerp(hexagon_side_middle(hex, side), meeting, 0.3);
        ck_assert_uint_eq(pixel_canvas_pixels(canvas)[(int)at.y * SIDE + (int)at.x] << 8 | 0xFF, colours[side]);
    }
    looks_free(&looks);
    canvas_free(canvas);
}
