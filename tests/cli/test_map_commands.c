/* `map info` and `map export`, and Tiled maps in games. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/games.h"

#define ISLE(tileset)                                                                                                  \
    "<map orientation='hexagonal' width='3' height='2' tilewidth='8' tileheight='8' hexsidelength='4'>"                \
    "<tileset firstgid='1' source='" tileset "'/><layer><data encoding='csv'>1,2,2,0,2,2</data></layer></map>"
#define OWNED_BY(seat)                                                                                                 \
    "<tileset name='land'><tile id='0'><properties><property name='owner' value='" seat                                \
    "'/></properties></tile></tileset>"

static json_t *state_in(const char *game) {
    TestExit run = TEST_RUN("show", game, "--referee", "--json");
    ASSERT_EXITS(run, 0);
    return test_json(run.out);
}

static const char *const files[] = {
    ISLE("gone.tsx"),
    "layout: rows\nlegend: ~ terrain=water\ngrid:\n~ . .\n- . .\nunits: A1 kind=any",
    "{\"board\":{\"cols\":3,\"rows\":2,\"layout\":\"rows\",\"holes\":[\"A2\"]},\"cells\":{\"A1\":{\"x\":1}}}",
};

TEST_EACH(info_counts_any_map_without_rules, HM_COUNT(files)) {
    test_write("isle", files[_i]);
    TestExit run = TEST_RUN("map", "info", "isle", "--json");
    ASSERT_EXITS(run, 0);
    ck_assert_int_eq(test_integer(test_json(run.out), "cells"), 5);
    ck_assert_int_eq(test_integer(test_json(run.out), "adjacent_pairs"), 6);
    ck_assert_int_eq(strstr(run.err, "a tileset is missing") != NULL, _i == 0);
}

TEST(a_game_keeps_its_map_and_tileset) {
    test_write("maps/isle.tmx", ISLE("../land.tsx"));
    test_write("land.tsx", OWNED_BY("2"));
    TestExit run = TEST_RUN("new", "surge", "a.hexmoot", "--players", "2", "--map", "maps/isle.tmx");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.err, "gid 2 (tile 1 of 'land'): 4 hexes");
    ck_assert(unlink(test_path("maps/isle.tmx")) == 0 && unlink(test_path("land.tsx")) == 0);
    run = TEST_RUN("replay", "a.hexmoot", "--verify");
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(test_dump(state_in("a.hexmoot"), "cells.A1"), "{'owner':2,'strength':1,'since':1}");
}

/* The map is the player's own, or a package's. */
TEST_EACH(an_edited_tileset_reaches_the_game_in_play, 2) {
    test_write("own/mod.lua", "return { id = 'own', name = 'Own', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("own/init.lua", "hm.rules.on('setup', function(game) game:use_map('maps/isle.tmx') end)\n"
                               "hm.rules.phase 'play' { mode = 'in_turn' }\n"
                               "hm.rules.order 'wait' { apply = function() end }");
    test_write("own/maps/isle.tmx", ISLE("../land.tsx"));
    test_write("own/land.tsx", OWNED_BY("2"));
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'./own','players':2%s}", _i ? ",'map':'own/maps/isle.tmx'" : "");
    test_do(pipe, "{'cmd':'end','player':1}");
    ck_assert_int_eq(test_integer(test_do(pipe, "{'cmd':'state'}"), "state.cells.A1.owner"), 2);
    test_write("own/land.tsx", OWNED_BY("1"));
    test_do(pipe, "{'cmd':'reload'}");
    json_t *reply = test_do(pipe, "{'cmd':'state'}");
    ck_assert_int_eq(test_integer(reply, "state.cells.A1.owner"), 1);
    ck_assert_int_eq(test_integer(reply, "state.active"), 2);
    test_finish(pipe);
}

static void check_round_trip(const char *rules) {
    TestExit run = TEST_RUN("map", "export", "a.hexmoot", "-o", "out/a & b.tmx", "--force");
    ASSERT_EXITS(run, 0);
    run = TEST_RUN("new", rules, "b.hexmoot", "--seed", "1", "--map", "out/a & b.tmx");
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(run.err, "");
    json_t *before = state_in("a.hexmoot"), *after = state_in("b.hexmoot");
    for (const char *const *part = TEST_WORDS("board", "cells", "sides", "corners", "units"); *part; part++) {
        json_t *was = json_object_get(before, *part);
        ck_assert_msg(!was || json_equal(was, json_object_get(after, *part)), "%s: the %s differ", rules, *part);
    }
    ck_assert(unlink(test_path("a.hexmoot")) == 0 && unlink(test_path("b.hexmoot")) == 0);
}

TEST(every_bundled_ruleset_comes_back_from_an_export) {
    char *ids = strdup(TEST_RUN("mods", "--ids", "ruleset").out);
    int count = 0;
    for (char *rest = ids; *rest; count++) {
        const char *rules = strsep(&rest, "\n");
        TestExit run = TEST_RUN("new", rules, "a.hexmoot", "--seed", "1");
        ASSERT_EXITS(run, 0);
        check_round_trip(rules);
    }
    free(ids);
    ck_assert_int_ge(count, 6);
}

static const char *const layouts[] = {"columns", "even_columns", "rows", "even_rows", "rhombus"};

TEST_EACH(every_layout_and_type_of_field_comes_back_from_an_export, HM_COUNT(layouts)) {
    test_write("all/mod.lua", "return { id = 'all', name = 'All', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("all/init.lua", "local rules = hm.rules\n"
                               "rules.players { min = 2, max = 4 }\n"
                               "rules.cell_field 'height' {}\n"
                               "rules.cell_field 'open' { default = true }\n"
                               "rules.cell_field 'label' { type = 'name' }\n"
                               "rules.cell_field 'link' { type = 'hex' }\n"
                               "rules.cell_field 'guard' { type = 'unit' }\n"
                               "rules.cell_field 'seen' { default = false, per_seat = true }\n"
                               "rules.side_field 'wall' { choices = { 'none', 'low', 'high' } }\n"
                               "rules.side_field 'road' { default = false }\n"
                               "rules.unit_field 'target' { type = 'unit' }\n"
                               "rules.phase 'play' { mode = 'in_turn' }\n"
                               "rules.order 'wait' { apply = function() end }");
    HmText position = {0};
    hm_text_format(
        &position,
        "{\"board\": {\"cols\": 4, \"rows\": 4, \"layout\": \"%s\", \"holes\": [\"A1\", \"C3\"]}, \"players\": [{}, "
        "{}, {}],"
        "\"cells\": {\"B2\": {\"owner\": 3, \"height\": -4, \"open\": false, \"label\": \"<Åre & \\\"co\\\">\"},"
        "\"D4\": {\"link\": \"B2\", \"guard\": 2, \"seen\": [false, true, false]}},"
        "\"sides\": {\"B2-B3-A3-A4\": {\"wall\": \"high\"}, \"B1-C1-D1-D2\": {\"road\": true}},"
        "\"units\": [{\"at\": \"D4\", \"owner\": 1, \"target\": 3, \"cargo\": [{\"owner\": 2}]},"
        "{\"at\": \"D4\"}, {\"at\": null, \"owner\": 3}]}",
        layouts[_i]);
    test_write("all.json", position.chars);
    hm_text_free(&position);
    TestExit run = TEST_RUN("new", "./all", "a.hexmoot", "--map", "all.json");
    ASSERT_EXITS(run, 0);
    check_round_trip("./all");
}

TEST_EACH(corners_and_the_rim_come_back_from_an_export, HM_COUNT(layouts)) {
    test_write("isle/mod.lua", "return { id = 'isle', name = 'Isle', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("isle/init.lua", "local rules = hm.rules\n"
                                "rules.corner_field 'town' {}; rules.side_field 'toll' {}; rules.kind 'knight' {}\n"
                                "rules.phase 'play' { mode = 'in_turn' }; rules.order 'wait' {}");
    HmText map = {0};
    hm_text_format(&map,
                   "layout: %s\ngrid:\n- . .\n. - .\n. . .\ncorners:\nB1/NW, C3/SE town=2\nC2/NE owner=2\n"
                   "sides:\nA3-SW, C1-NE toll=1\nC1-C2 owner=1\nunits:\nA3/SW kind=knight\n",
                   layouts[_i]);
    test_write("isle.map", map.chars);
    hm_text_free(&map);
    ASSERT_EXITS(TEST_RUN("new", "./isle", "a.hexmoot", "--map", "isle.map"), 0);
    TestExit shown = TEST_RUN("show", "a.hexmoot");
    ASSERT_CONTAINS(shown.out, "Town: 2 at B1/NW C3/SE\n");
    check_round_trip("./isle");
}

TEST(an_export_replaces_nothing_unasked) {
    test_write("isle.tsx", "mine");
    TestExit run = TEST_RUN("map", "export", "surge", "-o", "isle.tmx");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "isle.tsx is there already");
    ck_assert_str_eq(test_read(test_path("isle.tsx")), "mine");
}

TEST(map_alone_names_its_commands) {
    ASSERT_CONTAINS(TEST_RUN("map", "--help").out, "Usage: hexmoot map export");
    TestExit run = TEST_RUN("map");
    ASSERT_EXITS(run, 2);
    ASSERT_CONTAINS(run.err, "map info, map export");
}

TEST(a_map_can_wrap_and_keeps_that_through_tiled) {
    test_write("world", "Wrap: Across\ngrid:\n. . . .\n. . . .");
    ck_assert_int_eq(test_integer(test_json(TEST_RUN("map", "info", "world", "--json").out), "adjacent_pairs"), 16);
    ASSERT_EXITS(TEST_RUN("map", "export", "surge", "--players", "2", "--map", "world", "-o", "world.tmx"), 0);
    TestExit run = TEST_RUN("new", "surge", "a.hexmoot", "--players", "2", "--map", "world.tmx");
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(test_dump(state_in("a.hexmoot"), "board.wrap"), "'across'");
    ASSERT_CONTAINS(TEST_RUN("show", "a.hexmoot").out, "The left edge joins the right.");
    test_write("odd", "wrap: across\ngrid: . . . . .");
    ASSERT_CONTAINS(TEST_RUN("map", "info", "odd").err, "an even number");
}
