#include "support/play.h"

/* Runs Lua in the set-up of a game. It has `plain`, the search in plain Lua, and `hex` and `names` for short. */
static bool set_up_with(const char *board, uint64_t seed, const char *lua) {
    HmText source = {0};
    hm_text_format(&source,
                   "local plain = (function() %s end)()\n"
                   "plain.declare(hm.rules)\n"
                   "hm.rules.cell_field 'mined' { default = false }\n"
                   "hm.rules.on('setup', function(game)\n"
                   "  game:use_board(hm.board.%s)\n"
                   "  local function hex(name) return game:hex(name) end\n"
                   "  local function names(hexes)\n"
                   "    local found = {}\n"
                   "    for i, at in ipairs(hexes) do found[i] = game:hex_name(at) end\n"
                   "    return table.concat(found, ' ')\n"
                   "  end\n"
                   "  %s\n"
                   "end)",
                   test_read(TEST_SOURCE_DIR "/tests/bench/plain_paths.lua"), board, lua);
    HmRules *rules = test_load(source.chars, NULL);
    hm_text_free(&source);
    ASSERT_OK(rules);
    HmGame *game = hm_game_start(rules, &(HmSetup){.players = 2, .seed = seed}, NULL, &test_error);
    bool started = game != NULL;
    hm_game_free(game);
    return started;
}

static bool run(const char *lua) { return set_up_with("rectangle(8, 6)", 1, lua); }

static const char *const boards[] = {
    "rectangle(24, 17)", "rectangle(9, 31, 'even_columns')", "rectangle(20, 20, 'rows')", "rhombus(18)", "hexagon(9)",
};

TEST_EACH(reach_and_paths_agree_with_plain_lua, HM_COUNT(boards)) {
    ASSERT_OK(set_up_with(boards[_i], (uint64_t)_i,
                          "plain.scatter(game)\n"
                          "local map, movement, found = plain.copy(game), {}, 0\n"
                          "for key, value in pairs(plain.movement) do movement[key] = value end\n"
                          "for _ = 1, 60 do\n"
                          "  local from, to = game:pick(game:hexes()), game:pick(game:hexes())\n"
                          "  movement.budget = game:random(0, 40)\n"
                          "  local hexes, costs = game:reach(from, movement)\n"
                          "  local wanted, wanted_costs = plain.reach(map, from, movement.budget)\n"
                          "  assert(#hexes == #wanted and costs[from] == 0)\n"
                          "  for i, at in ipairs(hexes) do\n"
                          "    assert(costs[at] == wanted_costs[at] and costs[at] == wanted_costs[wanted[i]])\n"
                          "  end\n"
                          "  local path, cost = game:path(from, to, movement)\n"
                          "  local route, total = plain.path(map, from, to, movement.budget)\n"
                          "  assert(cost == total and names(path or {}) == names(route or {}))\n"
                          "  found = found + (path and 1 or 0)\n"
                          "end\n"
                          "assert(found > 5 and found < 60)"));
}

TEST(units_block_and_control_alike_however_many_there_are) {
    ASSERT_OK(set_up_with("rectangle(30, 30)", 1,
                          "for _ = 1, 40 do\n"
                          "  game:add_unit { kind = 'troop', owner = game:random(2), at = game:pick(game:hexes()) }\n"
                          "end\n"
                          "local movement = { budget = 7, blocked_by = { owner = 2 }, zones_of = { owner = 2 } }\n"
                          "local function survey()\n"
                          "  local all = {}\n"
                          "  for from = 0, 899, 17 do all[#all + 1] = names(game:reach(from, movement)) end\n"
                          "  return table.concat(all, ',')\n"
                          "end\n"
                          "local with_few = survey()\n"
                          "for _ = 1, 900 do game:add_unit { kind = 'troop', owner = 2 } end\n"
                          "assert(survey() == with_few)\n"
                          "movement.zones_of = nil\n"
                          "assert(survey() ~= with_few)"));
}

TEST(reach_gives_its_costs_to_every_caller_that_takes_them) {
    ASSERT_OK(run("local function by_tail_call() return game:reach(0, { budget = 1 }) end\n"
                  "local only = game:reach(0, { budget = 1 })\n"
                  "local hexes, costs, more = game:reach(0, { budget = 1 })\n"
                  "assert(names(only) == names(hexes) and costs[1] == 1 and more == nil)\n"
                  "assert(select(2, by_tail_call())[1] == 1 and select(3, pcall(game.reach, game, 0))[1] == 1)\n"
                  "assert(#game:reach(0, setmetatable({}, { __index = { budget = 1 } })) == 2)"));
}

TEST(among_equal_paths_the_lowest_directions_win) {
    ASSERT_OK(run("assert(names(game:path(hex 'C3', hex 'E3')) == 'D2 E3')"));
    ASSERT_OK(run("assert(names(game:path(hex 'E3', hex 'C3')) == 'D3 C3')"));
    ASSERT_OK(run("assert(names(game:path(hex 'C3', { hex 'C6', hex 'C5', hex 'C1' })) == 'C2 C1')"));
    ASSERT_OK(run("local path, cost = game:path(hex 'C3', hex 'C3'); assert(#path == 0 and cost == 0)"));
}

TEST(a_step_can_be_barred_one_way) {
    ASSERT_OK(run("game.cells.terrain[hex 'C4'], game.cells.mined[hex 'C5'] = 'water', true\n"
                  "local sail = { never = { from = { mined = false }, to = { terrain = 'water' } } }\n"
                  "assert(names(game:path(hex 'C4', hex 'C3', sail)) == 'C3')\n"
                  "assert(names(game:path(hex 'C3', hex 'C4', sail)) == 'D3 D4 C5 C4')"));
}

TEST(a_road_crosses_what_terrain_bars_but_not_a_barred_hex) {
    ASSERT_OK(run("game.cells.terrain[hex 'C4'] = 'water'\n"
                  "assert(not game:path(hex 'C3', hex 'C4', plain.movement))\n"
                  "game.sides.road[game:side(hex 'C3', hex 'C4')] = true\n"
                  "game.sides.river[game:side(hex 'C3', hex 'C4')] = true\n"
                  "assert(select(2, game:path(hex 'C3', hex 'C4', plain.movement)) == 1)\n"
                  "assert(not game:path(hex 'C3', hex 'C4', { roads = { road = 1 }, barred = { hex 'C4' } }))\n"
                  "assert(#game:path(hex 'C3', hex 'C4', { sides = { river = false } }) == 2)"));
}

TEST(of_several_fields_cells_take_the_dearest_and_sides_add_up) {
    ASSERT_OK(
        run("local from, to, way = hex 'C3', hex 'C4', game:side(hex 'C3', hex 'C4')\n"
            "game.cells.terrain[to], game.cells.mined[to] = 'forest', true\n"
            "game.sides.road[way], game.sides.river[way] = true, true\n"
            "local function cost(movement) movement.cost = false; return select(2, game:path(from, to, movement)) end\n"
            "local cells = { terrain = { forest = 4 }, mined = 7 }\n"
            "assert(cost { cells = cells, sides = { road = 10, river = 20 } } == 37)\n"
            "assert(cost { cells = cells, roads = { road = 10, river = 20 } } == 10)"));
}

TEST(a_zone_of_control_ends_a_move_and_cannot_be_slid_along) {
    ASSERT_OK(run("game:add_unit { kind = 'troop', owner = 2, at = hex 'C3' }\n"
                  "assert(game:in_zone(hex 'C2', { owner = 2 }) and not game:in_zone(hex 'C2', { owner = 1 }))\n"
                  "assert(names(game:path(hex 'C2', hex 'D2', plain.movement)) == 'D1 D2')\n"
                  "assert(select(2, game:reach(hex 'C1', { budget = 2, zones_of = {} }))[hex 'C3'] == nil)\n"
                  "assert(select(2, game:reach(hex 'C1', { budget = 2, stops = { hex 'C2' } }))[hex 'C3'] == nil)\n"
                  "assert(select(2, game:reach(hex 'C1', { budget = 2 }))[hex 'C3'] == 2)"));
}

TEST(a_step_function_has_the_last_word_and_may_search_too) {
    ASSERT_OK(run("local function step(from, to, price)\n"
                  "  return game:direction(from, to) == 4 and price + #game:path(from, to) * 9\n"
                  "end\n"
                  "local hexes, costs = game:reach({ hex 'A1', hex 'C4' }, { budget = 25, step = step })\n"
                  "assert(#hexes == 4 and costs[hex 'A3'] == 20 and costs[hex 'C5'] == 10)"));
}

static const struct {
    const char *movement, *message;
} mistakes[] = {
    {"{ budgit = 2 }", "did you mean 'budget'"},
    {"{ cost = 0 }", "from 1 to 1000"},
    {"{ cells = { terrain = { forst = 2 } } }", "did you mean 'forest'"},
    {"{ cells = { terrain = 2 } }", "as in { clear = 2 }"},
    {"{ cells = { owner = 2 } }", "use `step` for 'owner'"},
    {"{ roads = { road = 0.5 } }", "whole number"},
    {"{ step = function() return true end }", "what `step` returns"},
    {"{ step = function() error 'lost' end }", "lost"},
};

TEST_EACH(a_wrong_movement_is_explained, HM_COUNT(mistakes)) {
    HmText lua = {0};
    hm_text_format(&lua, "game:reach(0, %s)", mistakes[_i].movement);
    ASSERT_FAILS(run(lua.chars), mistakes[_i].message);
    hm_text_free(&lua);
}

TEST(sight_is_blocked_between_the_ends_and_grazes_an_edge) {
    ASSERT_OK(run("local woods = { terrain = 'forest' }\n"
                  "game.cells.terrain[hex 'D2'] = 'forest'\n"
                  "assert(game:line_of_sight(hex 'C3', hex 'D2', woods))\n"
                  "assert(not game:line_of_sight(hex 'C3', hex 'E2', woods))\n"
                  "assert(game:line_of_sight(hex 'C3', hex 'E3', woods))\n"
                  "game.cells.terrain[hex 'D3'] = 'forest'\n"
                  "assert(not game:line_of_sight(hex 'C3', hex 'E3', woods))\n"
                  "assert(#game:seen_from(hex 'C3', 2, woods) == 19 - 3)"));
}

TEST(sight_is_the_same_both_ways) {
    ASSERT_OK(run("plain.scatter(game)\n"
                  "local woods = { terrain = 'forest' }\n"
                  "for a in game:hexes() do for b in game:hexes() do\n"
                  "  assert(game:line_of_sight(a, b, woods) == game:line_of_sight(b, a, woods))\n"
                  "end end"));
}
