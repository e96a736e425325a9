/* The minimap, and the camera that follows the action. */
#include <stdio.h>

#include "window/play/parts.h"
#include "window/thumb.h"

static const char RULES[] = "local rules = hm.rules\n"
                            "rules.players { min = 2, max = 2 }\n"
                            "rules.setting 'side' { default = 50, min = 3, max = 1000 }\n"
                            "rules.setting 'fog' { default = false }\n"
                            "rules.on('setup', function(game)\n"
                            "  game:use_board(hm.board.rectangle(game.settings.side, game.settings.side))\n"
                            "  game.cells.owner[game:hex('D4')] = 1\n"
                            "  game.cells.owner[game:hex('Z30')] = 2\n"
                            "end)\n"
                            "rules.hook('sight', function(game) return game.settings.fog and "
                            "game:within(game:hex('D4'), 3) or game:hexes() end)\n"
                            "rules.phase 'play' { mode = 'in_turn' }\n"
                            "rules.order 'fight' { args = { hm.arg.hex {} }, apply = function(game, _, hex) game:emit "
                            "{ kind = 'battle', at = hex } end }\n";

static void begin_large(const char *settings) {
    test_write("wide/mod.lua", "return { id = 'wide', name = 'Wide', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("wide/init.lua", RULES);
    begin(set_up_table(test_path("wide"), settings));
    while (play.camera.radius < 30) play_zoom(&play, 1);
    pass(0);
}

static bool is_in_sight(const char *name) { return box_holds(play.camera.frame, hex_place(table_hex(table, name))); }

static int patches_of(int seat) {
    HmColour colour = art_tile_colour(&play.looks, &(HmCellLook){.seat = seat, .tint = HM_USUAL_TINT});
    int count = 0;
    for (int i = 0; i < MINIMAP_PATCHES * MINIMAP_PATCHES; i++)
        count += play.minimap.colours[i / MINIMAP_PATCHES][i % MINIMAP_PATCHES] == colour;
    return count;
}

static Vec on_minimap(double x, double y) {
    Box box = play.minimap.box;
    return (Vec){box.x + box.w * x, box.y + box.h * y};
}

TEST(the_minimap_shows_only_while_most_of_the_board_is_out_of_sight) {
    begin_large(NULL);
    ck_assert_double_gt(play.minimap.box.w, 0);
    ui.preferences.hides_minimap = true;
    pass(0);
    ck_assert_double_eq(play.minimap.box.w, 0);
    ui.preferences.hides_minimap = false;
    play_zoom(&play, 0);
    pass(0);
    ck_assert_double_eq(play.minimap.box.w, 0);
}

TEST(on_a_phone_the_minimap_gives_way_to_the_drawer) {
    begin_large(NULL);
    use_phone(PHONE_UPRIGHT);
    for (int open = 0; open < 2; open++) {
        play.drawer.stop = open ? DRAWER_HALF : DRAWER_CLOSED;
        for (int i = 0; i < 3; i++) pass(1);
        ck_assert_int_eq(play.minimap.box.w > 0, !open);
    }
}

TEST_EACH(pressing_or_dragging_on_the_minimap_looks_there, 2) {
    begin_large(NULL);
    if (_i) use_phone(PHONE_UPRIGHT);
    ck_assert(!is_in_sight("Z30"));
    if (_i) {
        tap_at(on_minimap(0.51, 0.59));
    } else {
        point(on_minimap(0.51, 0.59));
        press(false);
    }
    ck_assert(is_in_sight("Z30") && !is_in_sight("D4"));
    drag(on_minimap(0.5, 0.5), on_minimap(0.99, 0.99));
    ck_assert(is_in_sight("AX50"));
    ck_assert_msg(play.minimap.is_on_left, "it hides the last hexes");
    ck_assert_str_eq(last_order(), "");
}

TEST_EACH(the_minimap_keeps_to_the_fog, 2) {
    begin_large(_i ? "{\"fog\": true}" : NULL);
    ck_assert_int_eq(patches_of(1), 1);
    ck_assert_int_eq(patches_of(2), _i ? 0 : 1);
}

TEST(a_very_large_board_is_sampled_and_loses_no_lone_hex) {
    begin_large("{\"side\": 300}");
    ck_assert(patches_of(1) == 1 && patches_of(2) == 1);
    looks_show(&play.looks, play.looks.view);
    int allowance = play.looks.allowance;
    play.minimap.is_current = false;
    minimap_draw(&play);
    ck_assert_int_eq(allowance - play.looks.allowance, 50 * 50);
}

static void let_the_other_fight(const char *order) {
    if (play.go.can_act) ASSERT_OK(hm_match_end(table->match, 1, &test_error));
    pass(0);
    ASSERT_OK(hm_match_order(table->match, 2, order, &test_error));
    pass(0);
}

static void give_the_go_back(void) {
    ASSERT_OK(hm_match_end(table->match, 2, &test_error));
    for (int i = 0; i < 4; i++) pass(1);
}

TEST_EACH(the_view_follows_only_if_preferred_and_comes_back_for_the_go, 3) {
    begin_large(NULL);
    ui.preferences.reduces_motion = _i == 2;
    if (_i) play_key(&play, 'f');
    Vec home = play.camera.focus;
    let_the_other_fight("fight AN40");
    ck_assert(is_in_sight("AN40") == (_i == 2));
    pass(0.4);
    ck_assert(play.is_animating && is_in_sight("AN40") == (_i > 0));
    give_the_go_back();
    ck_assert_double_eq(vec_distance(play.camera.focus, home), 0);
}

TEST(the_view_stays_put_for_what_is_in_sight_and_for_the_players_own_orders) {
    begin_large(NULL);
    ui.preferences.follows_action = true;
    Vec home = play.camera.focus;
    ASSERT_OK(hm_match_order(table->match, 1, "fight AN40", &test_error));
    pass(0);
    pass(1);
    char order[32];
    HmHex near =
        camera_hex_at(&play.camera, play.looks.view->board, vec_add(box_centre(play.camera.frame), (Vec){200, 100}));
    snprintf(order, sizeof order, "fight %s", hm_hex_name(play.looks.view->board, near).text);
    let_the_other_fight(order);
    pass(0.4);
    ck_assert_double_eq(vec_distance(play.camera.focus, home), 0);
}

TEST(looking_around_while_waiting_holds_the_view_only_for_a_while) {
    begin_large(NULL);
    ui.preferences.follows_action = true;
    ASSERT_OK(hm_match_end(table->match, 1, &test_error));
    pass(0);
    framing_pan(&play, (Vec){-40, -40});
    for (int waited = 0; waited <= 1; waited++) {
        pass(waited * 10);
        let_the_other_fight("fight AN40");
        pass(0.4);
        ck_assert_int_eq(is_in_sight("AN40"), waited);
    }
}

TEST(once_the_player_moves_the_view_it_is_theirs_until_their_go) {
    begin_large(NULL);
    ui.preferences.follows_action = true;
    let_the_other_fight("fight AN40");
    pass(0.1);
    framing_pan(&play, (Vec){-40, -40});
    Vec chosen = play.camera.focus;
    pass(1);
    let_the_other_fight("fight AN40");
    pass(1);
    give_the_go_back();
    ck_assert_double_eq(vec_distance(play.camera.focus, chosen), 0);
    let_the_other_fight("fight AN40");
    pass(0.4);
    ck_assert(is_in_sight("AN40"));
}
