#include "hexmoot/look.h"
#include "support/play.h"

#define FIELDS                                                                                                         \
    TEST_BOARD(5, 4)                                                                                                   \
    "rules.cell_field 'n' { min = 0, max = 9 }; rules.cell_field 'soil' { choices = { 'sand', 'clay' } }; "            \
    "rules.side_field 'road' { default = false }; rules.unit_field 'hp' { default = 1 }; "                             \
    "rules.unit_field 'foe' { type = 'unit' }; rules.unit_field 'tag' { type = 'name' }; "                             \
    "rules.kind 'troop' {}; rules.kind 'tank' { hp = 3 }; rules.game_field 'where' { type = 'hex' }; "                 \
    "rules.setting 'size' { default = 2 }; rules.phase 'p' { mode = 'in_turn' }; "

/* Runs `body`, on line 2, as an order's effect. `names` spells a list of hexes. */
static bool run(const char *body, HmGame **game) {
    HmText source = {0};
    hm_text_format(&source,
                   "%s local function names(game, hexes) local all = {}; for hex in hexes do "
                   "all[#all + 1] = game:hex_name(hex) end; return table.concat(all, ' ') end; "
                   "rules.order 'go' { apply = function(game) %s end }",
                   FIELDS, body);
    *game = test_play(hm_text_string(&source));
    hm_text_free(&source);
    return test_order(*game, 1, "go");
}

static const char *const ANSWERS[][2] = {
    {"names(game, game:neighbours(game:hex 'c3'))", "C2 D2 D3 C4 B3 B2"},
    {"names(game, game:within({ game:hex 'A1', game:hex(5, 4) }, 1))", "A1 B1 A2 D3 E3 D4 E4"},
    {"names(game, game:without({ 4, 3, 2, 1, 0, 4 }, { 3 }, game:ring(0, 1)))", "E1 C1 A1"},
    {"(function() for hex = 3, 0, -1 do game:add_unit { kind = hex == 1 and 'troop' or 'tank', at = hex } end\n"
     "game:add_unit { kind = 'tank', at = 0 }; game:add_unit { kind = 'tank' }; game:remove_unit(game:unit_at(2))\n"
     "return names(game, game:occupied { kind = 'tank' }) .. '/' .. names(game, game:occupied(nil, { 3, 2, 1 })) "
     "end)()",
     "A1 D1/B1 D1"},
    {"game:steps_from(0)[2] .. game:steps_from({ 0, 3 })[2]", "21"},
    {"names(game, hm.list.first(hm.list.filter(game:hexes(), function(hex) return hex % 2 == 1 end), 2))", "B1 D1"},
    {"table.concat(hm.list.join(hm.list.first({ 1, 1 }, 9), {}, hm.list.map({ 1, 2, 3 }, function(n) return n ~= 2 and "
     "2 * n end)))",
     "1126"},
    {"table.concat(hm.list.sort_by({ 'ccc', 'b', 'dd', 'a', 'b' }, string.len), ' ')", "b a b dd ccc"},
    {"table.concat { hm.list.min_by({ 'ccc', 'b', 'a' }, string.len) } .. table.concat { hm.list.max_by({ 'a', 'cc', "
     "'bb' }, string.len) }",
     "b1cc2"},
    {"hm.list.min_by({ 1, 2, 3 }, function(n) return n > 1 and n end) .. tostring(hm.list.max_by({ 1 }, function() "
     "end))",
     "2nil"},
    {"hm.text.count(1, 'hex', 'hexes') .. hm.text.count(0, 'hex', 'hexes') .. hm.text.count(4 / 2, 'go')",
     "1 hex0 hexes2 gos"},
    {"hm.text.series {} .. hm.text.series { 1 } .. hm.text.series { 2, 3 } .. hm.text.series({ 4, 5, 6 }, 'or')",
     "12 and 34, 5 or 6"},
    {"table.concat(rules.kind.ids_with 'hp') .. #rules.kind.ids_with 'wings' .. rules.kind.by_id.tank.hp", "tank03"},
    {"tostring(game.own_seat) .. tostring(game.decision)", "nilnil"},
    {"names(game, game:ring(0, 2))", "C1 B2 C2 A3"},
    {"names(game, game:line(game:hex 'A1', game:hex 'E3'))", "A1 B1 C2 D2 E3"},
    {"game:distance(0, game:hex 'E4') .. game:direction(0, 1) .. table.concat({ game:coords(7) })", "5332"},
    {"tostring(game:hex 'F1') .. tostring(game:neighbour(0, 1)) .. tostring(game:side(0, 2))", "nilnilnil"},
    {"game.turn .. game.phase .. game.active .. game.seat_count .. game.cols .. game.settings.size", "1p1252"},
    {"(function() game.cells.n[1], game.cells.n[2], game.cells.soil[2] = 4, 8 / 2 + 1, 'clay'\n"
     "return game:sum_hexes('n') .. names(game, game:hexes { n = { min = 1 }, soil = { 'sand' } })"
     " .. game:count_hexes { soil = {} } end)()",
     "9B10"},
    {"(function() game.sides.road[game:side(1, 0)] = true; return tostring(game.sides.road[game:side(0, 1)]) end)()",
     "true"},
    {"(function() local n, seats = 0, game:seats()\n"
     "for a in seats do for b in seats do n = n * 10 + a * b end end; return n end)()",
     "1224"},
    {"(function() local a, b = game:add_unit { kind = 'tank', at = 0 }, game:add_unit { kind = 'troop', at = 0, tag = "
     "'x' }\n"
     "game.units.foe[b] = a; local before = game.units.hp[a] .. #game:units_at(0) .. game.units.tag[game:unit_at(0)]\n"
     "game:remove_unit(a); return before .. tostring(game.units.foe[b]) .. tostring(game:has_unit(a)) end)()",
     "32xnilfalse"},
    {"(function() local a, b = game:add_unit { kind = 'tank', at = 0 }, game:add_unit { kind = 'troop', at = 0 }\n"
     "game:load_unit(b, a); local inside = #game:units_at(0) .. #game:cargo(a) .. tostring(game:carrier(b) == a)\n"
     "game:remove_unit(a); return inside .. game:count_units() end)()",
     "11true0"},
    {"(function() local list = game:shuffle { 1, 2, 3 }; table.sort(list)\n"
     "return table.concat(list) .. game:pick { 7 } .. game:random(4, 4) .. math.random(1)"
     " .. game:pick_weighted({ { weight = 0, n = 1 }, { n = 2 } }).n end)()",
     "1237412"},
};

TEST_EACH(methods_give_the_right_answers, HM_COUNT(ANSWERS)) {
    HmText body = {0};
    HmGame *game;
    hm_text_format(&body, "game:log(%s, 2)", ANSWERS[_i][0]);
    ASSERT_OK(run(hm_text_string(&body), &game));
    ck_assert_str_eq(strrchr(test_heard(game, 2), '|') + 1, ANSWERS[_i][1]);
    hm_text_free(&body);
}

static const char *const MISTAKES[][2] = {
    {"game.cells.n[0] = 1.5", "n must be a whole number, not 1.5"},
    {"game.cells.n[0] = 10", "n must be from 0 to 9"},
    {"game.cells.n[0] = '1'", "not '1'"},
    {"game.cells.n[20] = 1", "20 is not a hex"},
    {"game.cells.n.A1 = 1", "game:hex(name)"},
    {"game.cells.soil[0] = 'cly'", "did you mean 'clay'"},
    {"game.cells.owner[0] = 3", "3 is not a seat"},
    {"game.cells.ownr[0] = 1", "did you mean 'owner'"},
    {"game.players.out[1] = 1", "true or false"},
    {"game.sides.road[0] = true", "not a side"},
    {"game.vars.were = 1", "did you mean 'where'"},
    {"game.settings.size = 3", "cannot change during a game"},
    {"game.turn = 2", "cannot be assigned to"},
    {"game.cache = {}", "cannot be assigned to"},
    {"print(game.trun)", "did you mean 'turn'"},
    {"print(game.size)", "did you mean game.settings.size?"},
    {"print(game.hp)", "did you mean game.units.hp[unit]?"},
    {"print(game.units[1].hp)", "as in game.units.FIELD[unit], and game:units() gives"},
    {"for seat = 1, #game.players do end", "game.players has no length: it holds fields"},
    {"print(game:add_unit { kind = 'tank' }.hp)", "are plain numbers"},
    {"for hex in { 1, 2 } do end", "this list needs ipairs"},
    {"game:emit { kind = 'move', from = 6, to = 7 }", "`at` is the hex"},
    {"game:add_unit { kind = 'tank' }; for _, u in game:units() do print(game.units.hp[u]) end",
     "nil is not a unit: a loop over this list has one variable"},
    {"for i, kind in rules.kind.entries() do print(kind.hp) end", "has one variable"},
    {"for hex in hm.list.filter({ 1, 1 }, tostring) do end", "this list needs ipairs"},
    {"hm.list.filter(game:hexes(), { owner = 1 })", "it needs a function, not a table"},
    {"hm.list.sort_by({ 1, 2 }, function() end)", "no key for item 1"},
    {"hm.text.count('hex', 3)", "it needs a number, not 'hex'"},
    {"print(rules.kind.by_id.tnak)", "did you mean 'tank'"},
    {"rules.kind.by_id.tank = {}", "cannot be assigned to"},
    {"game:neighbors(0)", "did you mean 'neighbours'"},
    {"game.neighbours(0)", "with a colon"},
    {"game:hexes { terrain = 1 }", "no cell field 'terrain'"},
    {"game:add_unit { kind = 'tnak' }", "did you mean 'tank'"},
    {"local u = game:add_unit { kind = 'tank' }; game:remove_unit(u); print(game.units.hp[u])", "is gone"},
    {"local u = game:add_unit { kind = 'tank' }; game:load_unit(u, u)", "inside itself"},
    {"game:emit { rows = { text = 'x' } }", "rows come in a list"},
    {"game:emit { rows = { { vlaue = 1 } } }", "did you mean 'value'"},
    {"game:emit { rows = { { text = {} } } }", "a row's text must be text"},
    {"game:emit { rows = { { at = -4 } } }", "is not a hex"},
    {"local rows = {}; for i = 1, 257 do rows[i] = 'x' end; game:emit { rows = rows }", "limited to 256 rows"},
    {"game:emit { txet = 'x' }", "did you mean 'text'"},
    {"game:use_board(hm.board.hexagon(3))", "\"setup\" handler"},
    {"game:ask(1, 'p')", "not \"decision\""},
    {"rules.setting 'late' {}", "while they load"},
    {"rules.kind.get('tank').hp = 9", "cannot change once the rules have loaded"},
    {"hm.NOBODY = 1", "cannot be assigned to"},
};

TEST_EACH(a_mistake_names_its_line_and_what_would_work, HM_COUNT(MISTAKES)) {
    HmGame *game;
    ASSERT_FAILS(run(MISTAKES[_i][0], &game), MISTAKES[_i][1]);
    ck_assert_msg(strncmp(test_error.message, "test/init.lua:2: ", 17) == 0, "%s", test_error.message);
    ck_assert_str_eq(test_state(game, HM_REFEREE, "units"), "[]");
}

TEST(a_loop_that_is_written_well_is_not_blamed_for_a_nil) {
    HmGame *game;
    ASSERT_FAILS(
        run("for hex in game:hexes() do local unit = game:unit_at(hex); print(game.units.hp[unit]) end", &game),
        "nil is not a unit");
    ck_assert_ptr_null(strstr(test_error.message, "loop"));
}

TEST(the_last_team_in_play_wins) {
    HmRules *rules = test_load(
        TEST_BOARD(1,
                   1) "rules.players { min = 4, max = 4 }; rules.player_field 'team' {}\n"
                      "rules.on('setup', function(game) game.players.team[1], game.players.team[3] = 1, 1 end)\n"
                      "rules.phase 'p' { mode = 'in_turn' }\n"
                      "rules.order 'oust' { args = { hm.arg.player() }, apply = function(game, seat, other)\n"
                      "  game.players.out[other] = true\n"
                      "  game:log(table.concat(game:team(seat)) .. ' against ' .. table.concat(game:enemies(seat)))\n"
                      "  game:win_by_survival('alone') end }",
        NULL);
    HmGame *game = test_start(rules, 4, NULL, NULL);
    ASSERT_OK(test_order(game, 1, "oust 2"));
    ASSERT_CONTAINS(test_heard(game, 1), "13 against 4");
    ck_assert_str_eq(test_state(game, HM_REFEREE, "result"), "null");
    ASSERT_OK(test_order(game, 1, "oust 4"));
    ck_assert_str_eq(test_state(game, HM_REFEREE, "result"), "{'detail':'alone','winners':[1,3]}");
}

TEST(a_misspelt_map_gets_a_suggestion) {
    HmRules *rules = test_load("hm.rules.phase 'p' { mode = 'in_turn' }\n"
                               "hm.rules.on('setup', function(game) game:use_map 'ilse.map' end)",
                               NULL);
    ASSERT_OK(rules && hm_package_add_file(&rules->packages->packages[0], "isle.map", "grid:\n.", 7, &test_error));
    ASSERT_FAILS(test_start(rules, 2, NULL, NULL), "did you mean 'isle.map'");
}

TEST(only_effects_can_change_the_game) {
    HmGame *game =
        test_play(TEST_BOARD(1, 1) "rules.phase 'p' { mode = 'sealed' }\n"
                                   "rules.order 'a' { check = function(game) game.cells.owner[0] = 1 end }\n"
                                   "rules.order 'b' { plan = function(game) game:roll() end }\n"
                                   "rules.order 'c' { check = function() return true end }\n"
                                   "rules.order 'd' { check = function(game) return game:pick { 1 } end }\n");
    ASSERT_FAILS(test_order(game, 1, "a"), "init.lua:3: this function can only read");
    ASSERT_FAILS(test_order(game, 1, "b"), "init.lua:4: a `plan` can only");
    ASSERT_FAILS(test_order(game, 1, "c"), "test/init.lua:5: in what this function returns, a check gives");
    ASSERT_FAILS(test_order(game, 1, "d"), "test/init.lua:6: ");
    ck_assert_str_eq(test_state(game, HM_REFEREE, "orders"), "[]");
}

TEST(units_keep_their_fields_when_dead_ones_are_cleared_away) {
    HmGame *game;
    ASSERT_OK(run("for i = 1, 100 do local unit = game:add_unit { kind = 'troop', at = i % 2, hp = i }\n"
                  "if i % 40 ~= 0 then game:remove_unit(unit) end end",
                  &game));
    const char *before = test_state(game, HM_REFEREE, "units");
    ASSERT_OK(test_end(game, 1) && test_end(game, 2));
    ck_assert_int_eq(hm_scalar(hm_game_state(game), HM_UNIT_SLOTS), 2);
    ck_assert_str_eq(test_state(game, HM_REFEREE, "units"), before);
    ck_assert_int_eq(hm_next_unit(hm_game_state(game), hm_first_unit_at(hm_game_state(game), 0)), 80);
}

static HmCellLook plain_cell(HmGame *game, HmHex hex) {
    HmCellLook look;
    ASSERT_OK(hm_look_cell(hm_game_state(game), hex, &look, &test_error));
    return look;
}

TEST(without_looks_terrain_has_colours_and_a_kind_its_icon) {
    HmRules *rules =
        test_load(TEST_BOARD(4, 1) "rules.phase 'p' { mode = 'in_turn' }\n"
                                   "local SOILS = { 'deep_sea', 'lake', 'clay', 'grass' }\n"
                                   "rules.cell_field 'soil' { choices = SOILS }\n"
                                   "rules.kind 'boat' { icon = 'boat.svg' }; rules.kind 'raft' {}\n"
                                   "rules.on('setup', function(game)\n"
                                   "  for hex = 0, 3 do game.cells.soil[hex] = SOILS[hex + 1] end\n"
                                   "  game:add_unit { kind = 'boat' }; game:add_unit { kind = 'raft' } end)",
                  NULL);
    ASSERT_OK(rules && hm_package_add_file(&rules->packages->packages[0], "boat.svg", "<svg/>", 6, &test_error));
    HmGame *game = test_start(rules, 2, NULL, NULL);
    ck_assert(plain_cell(game, 0).water && !plain_cell(game, 3).water);
    for (HmHex hex = 0; hex < 4; hex++)
        for (HmHex other = 0; other < hex; other++)
            ck_assert_uint_ne(plain_cell(game, hex).fill, plain_cell(game, other).fill);
    HmUnitLook boat, raft;
    ASSERT_OK(hm_look_unit(hm_game_state(game), 1, &boat, &test_error) &&
              hm_look_unit(hm_game_state(game), 2, &raft, &test_error));
    ck_assert_str_eq(boat.icons[0]->name, "boat.svg");
    ck_assert(!raft.icons[0] && !boat.label[0]);
    ck_assert_str_eq(raft.label, "raf");
}

TEST(a_look_changes_only_what_it_names_and_keeps_the_default_if_it_fails) {
    HmGame *game =
        test_play(FIELDS "rules.on('setup', function(game) game.cells.owner[0], game.cells.owner[1] = 2, 2 end)\n"
                         "rules.look('cell', function(_, hex) return hex == 0 and { fill = '#f80', label = '\\27x' } "
                         "or { seat = 1, fil = 1 } end)");
    HmCellLook look;
    ASSERT_OK(hm_look_cell(hm_game_state(game), 0, &look, &test_error));
    ck_assert(look.seat == 2 && look.fill == 0xFF8800FF);
    ck_assert_str_eq(look.label, "?x");
    ASSERT_FAILS(hm_look_cell(hm_game_state(game), 1, &look, &test_error), "did you mean 'fill'");
    ck_assert_int_eq(look.seat, 2);

    HmText tooltip = {0};
    ASSERT_OK(hm_look_tooltip(hm_game_state(game), 0, &tooltip, &test_error));
    ck_assert_str_eq(hm_text_string(&tooltip), "Owner: Player 2\nSoil: sand");
    hm_text_free(&tooltip);
}

static const char *const LAYOUTS[] = {"columns", "even_columns", "rows", "even_rows", "rhombus"};
static const char *const SHAPES[] = {"cols = 7, rows = 6", "cols = 1, rows = 9", "cols = 9, rows = 1",
                                     "cols = 7, rows = 7, round = true"};

TEST_EACH(within_several_centres_agrees_with_distance, HM_COUNT(LAYOUTS) * HM_COUNT(SHAPES)) {
    HmText source = {0};
    hm_text_format(&source,
                   "hm.rules.phase 'p' { mode = 'in_turn' }\n"
                   "hm.rules.on('setup', function(game) game:use_board { layout = '%s', %s } end)\n"
                   "hm.rules.order 'go' { apply = function(game) for _ = 1, 50 do\n"
                   "  local a, b, radius = game:pick(game:hexes()), game:pick(game:hexes()), game:random(0, 9)\n"
                   "  local near = hm.list.filter(game:hexes(), function(hex)\n"
                   "    return game:distance(hex, a) <= radius or game:distance(hex, b) <= radius end)\n"
                   "  assert(table.concat(game:within({ a, b, a }, radius), ' ') == table.concat(near, ' '))\n"
                   "end end }",
                   LAYOUTS[_i % HM_COUNT(LAYOUTS)], SHAPES[_i / HM_COUNT(LAYOUTS)]);
    ASSERT_OK(test_order(test_play(hm_text_string(&source)), 1, "go"));
    hm_text_free(&source);
}
