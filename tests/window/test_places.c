/* Sides and corners on the play screen. */
#include "draw/place_art.h"
#include "window/play/parts.h"
#include "window/player.h"

static const char ISLAND[] =
    "local rules = hm.rules; rules.phase 'play' { mode = 'in_turn' }; rules.kind 'knight' {}\n"
    "rules.side_field 'port' { default = false }\n"
    "rules.on('setup', function(game)\n"
    "  game:use_board(hm.board.hexagon(3)); game.sides.port[game:place 'C1-N'] = true\n"
    "  game:add_unit { kind = 'knight', owner = 1, place = game:place 'C5/SW' } end)\n"
    "rules.order 'found' {\n"
    "  args = { hm.arg.corner { owner = hm.NOBODY, empty = true }, hm.arg.side { adjacent = true } },\n"
    "  apply = function(game, seat, corner, side) game.corners.owner[corner], game.sides.owner[side] = seat, seat end "
    "}\n"
    "rules.order 'ride' { args = { hm.arg.unit { owner = hm.OWN }, hm.arg.corner { adjacent = true } },\n"
    "  apply = function(game, _, unit, corner) game.units.place[unit] = corner end }\n"
    "rules.order 'rob' { args = { hm.arg.hex {} } }\n"
    "rules.look('corner', function(game, corner) return game.corners.owner[corner] > 0 and { label = 'Inn' } end)\n"
    "rules.look('side', function(game, side) return { sign = game.sides.port[side] and { label = '3:1' } } end)\n"
    "rules.look('marks', function(game) return { { at = { 12, game:place 'A2-N', game:place 'A4/W' }, label = 'M',\n"
    "  fill = '#ff000040', outline = '#f00', from = game:place 'B2/E' } } end)\n";

static HmPlaceId place_named(const char *name) {
    HmPlaceId place = HM_NO_PLACE;
    ASSERT_OK(hm_place_parse(play_view(&play)->board, name, strlen(name), &place, &test_error));
    return place;
}

static Vec where(const char *name) {
    return camera_hex_centre(&play.camera, play_view(&play)->board, place_named(name));
}

/* A little off its middle, as a hand would. */
static void click_place(const char *name) {
    point(vec_add(where(name), (Vec){play.camera.radius * 0.12, play.camera.radius * 0.08}));
    press(false);
}

TEST(a_corner_and_then_a_side_are_clicked_and_drawn) {
    begin(scripted_table(ISLAND));
    ASSERT_SHOWN("3:1");
    ASSERT_SHOWN("M");
    ASSERT_HIDDEN("Inn");
    click_place("C1/NW");
    ASSERT_SHOWN("Click a lit side");
    ck_assert_int_eq(play.composer.targets.count, 2);
    click_place("C1-NW");
    pass(2);
    ASSERT_CONTAINS(last_order(), "found C1/NW C1-NW");
    ASSERT_SHOWN("Inn");
    ck_assert(vec_distance(words[find("Inn")].at, where("C1/NW")) < play.camera.radius * 0.2);
    BoardArt art = {.canvas = &canvas, .camera = &play.camera, .looks = &play.looks};
    ck_assert_uint_eq(art_side_look(&art, place_named("C1"), 5).band, looks_seat_colour(&play.looks, 1));
}

TEST(the_middle_of_a_hex_still_means_the_hex) {
    begin(scripted_table(ISLAND));
    click_place("C3");
    click_place("C3");
    pass(2);
    ASSERT_CONTAINS(last_order(), "rob C3");
}

TEST(a_unit_on_a_corner_is_clicked_there) {
    begin(scripted_table(ISLAND));
    click_place("C5/SW");
    click_place("C5/SE");
    pass(2);
    ASSERT_CONTAINS(last_order(), "ride C5/SW C5/SE");
}

TEST(a_side_that_will_not_do_says_why) {
    begin(scripted_table(ISLAND));
    click_place("C3/SE");
    click_place("C2-C3");
    ASSERT_CONTAINS(notices.toast, "C2-C3 is not next to C3/SE");
}

TEST(the_keyboard_reaches_sides_and_corners) {
    begin(scripted_table(ISLAND));
    ui_focus_board(&ui);
    ck_assert(cursor_move_to(&play, place_named("C3/SE")));
    for (const char *key = " n "; *key; key++) {
        pass(0.1);
        ck_assert(cursor_key(&play, *key));
    }
    pass(2);
    ASSERT_CONTAINS(last_order(), "found C3/SE ");
}
