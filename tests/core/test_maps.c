/* Text maps, and positions used as maps. */
#include "core/toy.h"
#include "hexmoot/units.h"

static HmGame *on_map(const char *map) { return toy_start((HmSetup){.map = map, .map_name = "isle.map"}); }

static json_t *state_on(const char *map) {
    HmGame *game = on_map(map);
    ASSERT_OK(game);
    return toy_state(hm_game_state(game));
}

static const char isle[] = "# An island\n"
                           "layout: rows\n"
                           "grid:\n"
                           "  ~ ~ ♣ -   # the north\n"
                           "   ~ 1 . \"\n"
                           "legend:\n"
                           "  ~  terrain=water\n"
                           "  ♣  terrain=forest strength=2\n"
                           "  \"  terrain=forest\n"
                           "  1  owner=1 label=\"Port #1 Royal\" target\n"
                           "cells:\n"
                           "  A1, C2,B1  strength=9 guard=3\n"
                           "sides:\n"
                           "  B2-C2-C1  road\n"
                           "units:\n"
                           "  B2,C2  owner=1 kind=truck\n"
                           "  off    owner=2\n";

TEST(a_text_map_lays_out_everything) {
    json_t *state = state_on(isle);
    ASSERT_AT(state, "board", "{'cols':4,'rows':2,'layout':'rows','holes':['D1']}");
    ASSERT_AT(state, "cells.A1",
              "{'owner':0,'strength':9,'terrain':'water','label':'','target':[false,false],'guard':3}");
    ASSERT_AT(state, "cells.B2",
              "{'owner':1,'strength':0,'terrain':'plain','label':'Port #1 Royal','target':[true,true],'guard':0}");
    ASSERT_AT(state, "cells.C1.strength", "2");
    ASSERT_AT(state, "cells.C2.strength", "9");
    ASSERT_AT(state, "cells.D2.terrain", "'forest'");
    ASSERT_AT(state, "sides.B2-C2.road", "true");
    ASSERT_AT(state, "sides.C1-C2.road", "true");
    ASSERT_AT(state, "sides.A1-B1.road", "false");
    ASSERT_AT(state, "units",
              "[{'owner':1,'at':'B2','kind':'truck','hp':8},{'owner':1,'at':'C2','kind':'truck','hp':8},"
              "{'owner':2,'at':null,'kind':'troop','hp':3}]");
}

TEST(a_map_as_people_save_it_reads_like_a_clean_one) {
    json_t *clean = state_on("legend:\n~ terrain=water\nx hole\ngrid:\n.~\nx.\n");
    ck_assert(json_equal(clean, state_on("\xEF\xBB\xBFLegend :\r\n\r\n\t~\xC2\xA0Terrain=WATER \r\nx HOLE\r\nGRID:\r\n"
                                         ".\t~\r\n x\xC2\xA0.")));
    ck_assert(json_equal(clean, state_on("legend: ~ terrain=water\rgrid:\r.~\r-.\r")));
}

TEST(a_position_serves_as_a_map) {
    json_t *state = state_on(" {\"board\":{\"cols\":2,\"rows\":1},\"turn\":9,\"cells\":{\"B1\":{\"strength\":3}}}");
    ASSERT_AT(state, "cells.B1.strength", "3");
    ASSERT_AT(state, "turn", "1");
}

static const char *const mistakes[][2] = {
    {"", "isle.map: the map has no hexes"},
    {"\n. . .", "isle.map:2: expected a heading such as 'grid:'"},
    {"gird:\n.", "isle.map:1: expected a heading such as 'grid:', not 'gird' (did you mean 'grid'?)"},
    {"grid:\n...\n\n..", "isle.map:4: this row has 2 symbols, but the first has 3"},
    {"grid:\n.~", "isle.map:2: the '~' in column 2 is not in the legend (try ., -)"},
    {"grid:\n--", "isle.map: the board has nothing but holes"},
    {"layout: row\ngrid: .", "isle.map:1: no layout 'row' (did you mean 'rows'?)"},
    {"legend:\n~ terrain=watr\ngrid:\n~", "isle.map:2: terrain: no terrain 'watr' (did you mean 'water'?)"},
    {"legend:\n~ owner=1\n~ owner=2", "isle.map:3: '~' is in the legend already, at line 2"},
    {"legend:\nsea terrain=water", "isle.map:2: a line of the legend starts with one symbol"},
    {"legend:\n~ terrain = water", "isle.map:2: write a field as name=value"},
    {"legend:\n~ label=\"Port", "isle.map:2: a double quote is not closed"},
    {"grid: ..\ncells:\nC1 owner=1", "isle.map:3: C1 is off the board"},
    {"grid: ...\nsides:\nA1-C1 road", "isle.map:3: A1 and C1 do not touch"},
    {"grid: ..\nunits:\nA1\nA2 owner=1", "isle.map:4: at: A2 is off the board"},
    {"{\n\"board\" 1}", "isle.map:2: this is not JSON"},
    {"{\"board\":{\"cols\":1,\"rows\":1},\"cells\":{\"A1\":{\"ownr\":1}}}", "isle.map: cells.A1.ownr: no cell field"},
};

TEST(every_mistake_in_a_map_has_its_file_and_line) {
    for (int i = 0; i < HM_COUNT(mistakes); i++) ASSERT_FAILS(on_map(mistakes[i][0]), mistakes[i][1]);
}

TEST(a_map_past_the_limit_is_refused) {
    HmText map = {0};
    hm_text_add(&map, "grid:\n");
    for (int i = 0; i <= HM_MAX_CELLS / 16; i++) hm_text_add(&map, "................\n");
    ASSERT_FAILS(on_map(map.chars), "limit of 1,048,576 cells");
    hm_text_free(&map);
}

TEST(the_example_in_the_manual_works) {
    const char *start = strstr(test_read(TEST_SOURCE_DIR "/docs/maps.md"), "```\n# Two ports");
    ck_assert_ptr_nonnull(start);
    HmText map = {0};
    hm_text_append(&map, start + 4, strcspn(start + 4, "`"));
    ASSERT_AT(state_on(map.chars), "cells.B2.label", "'Port Royal'");
    hm_text_free(&map);
}

TEST(a_map_that_is_laid_again_gives_the_same_game_whatever_came_between) {
    static const char other[] = "grid:\n. .\n. .\nunits:\n  A1 owner=2\n";
    static const struct {
        const char *map;
        int players;
    } games[] = {{isle, 2}, {isle, 2}, {isle, 3}, {other, 3}, {isle, 3}, {isle, 3}, {isle, 2}};
    HmRules *rules = toy_rules("");
    for (int i = 0; i < HM_COUNT(games); i++) {
        HmSetup setup = {.players = games[i].players, .seed = (uint64_t)i, .map = games[i].map};
        setup.settings = toy_json(i % 2 ? "{'income':2}" : "{'income':3}");
        HmGame *again = toy_keep(hm_game_start(rules, &setup, NULL, &test_error));
        ASSERT_OK(again);
        ck_assert(json_equal(toy_snapshot(hm_game_state(again)), toy_snapshot(hm_game_state(toy_start(setup)))));
        HmState *state = hm_game_state(again);
        hm_set(state, rules->cell_owner, 0, 1);
        hm_unit_remove(state, 1);
    }
}
