/* Sides and corners as places: in scripts, orders, views, maps and snapshots. */
#include "hexmoot/setup.h"
#include "support/play.h"

#define ISLAND                                                                                                         \
    "local rules = hm.rules; rules.phase 'play' { mode = 'in_turn' }\n"                                                \
    "rules.on('setup', function(game) game:use_board(hm.board.hexagon(3)) end)\n"
#define FIELDS ISLAND "rules.corner_field 'town' { max = 2 }; rules.side_field 'toll' {}; rules.kind 'knight' {}\n"
#define ORDERS                                                                                                         \
    FIELDS                                                                                                             \
    "rules.order 'found' {\n"                                                                                          \
    "  args = { hm.arg.corner { owner = hm.NOBODY }, hm.arg.side { adjacent = true, owner = hm.NOBODY } },\n"          \
    "  apply = function(game, seat, corner, side)\n"                                                                   \
    "    game.corners.owner[corner], game.corners.town[corner], game.sides.owner[side] = seat, 1, seat\n"              \
    "  end }\n"                                                                                                        \
    "rules.order 'tax' { args = { hm.arg.corner { where = { town = 1 } }, hm.arg.number { min = 1, max = 'town' },\n"  \
    "  hm.arg.hex { adjacent = true } } }\n"                                                                           \
    "rules.order 'hire' { args = { hm.arg.corner { empty = true } },\n"                                                \
    "  apply = function(game, seat, corner) game:add_unit { kind = 'knight', owner = seat, place = corner } end }\n"   \
    "rules.order 'ride' { args = { hm.arg.unit { owner = hm.OWN }, hm.arg.corner { adjacent = true } },\n"             \
    "  apply = function(game, _, unit, corner) game.units.place[unit] = corner end }\n"

static bool set_up_with(const char *lua) {
    HmText source = {0};
    hm_text_format(&source,
                   FIELDS
                   "rules.game_field 'goal' { type = 'place' }; rules.game_field 'thief' { type = 'hex' }\n"
                   "rules.on('setup', function(game)\n"
                   "local function at(name) return assert(game:place(name)) end\n"
                   "local function names(list)\n"
                   "  return table.concat(hm.list.map(list, function(p) return game:place_name(p) end), ' ')\n"
                   "end\n"
                   "local function lay(text) for name in text:gmatch '%%S+' do game.sides.owner[at(name)] = 1 end end\n"
                   "%s end)",
                   lua);
    HmRules *rules = test_load(source.chars, NULL);
    hm_text_free(&source);
    ASSERT_OK(rules);
    return test_start(rules, 2, NULL, NULL) != NULL;
}

TEST(the_rim_counts) { ASSERT_OK(set_up_with("assert(#game:corners() == 54 and #game:sides() == 72)")); }

TEST(a_board_that_wraps_both_ways_has_no_rim) {
    ASSERT_OK(set_up_with("game:use_board { cols = 4, rows = 4, wrap = 'both' }\n"
                          "assert(#game:corners() == 32 and #game:sides() == 48)\n"
                          "for corner in game:corners() do\n"
                          "  assert(#game:hexes(corner) == 3 and at(game:place_name(corner)) == corner)\n"
                          "  for other in game:neighbours(corner) do assert(game:side(other, corner)) end\n"
                          "end"));
}

TEST(each_sort_of_place_lists_the_others_around_it) {
    ASSERT_OK(set_up_with("assert(names(game:hexes(at 'C3/SE')) == 'C3 D3 C4')\n"
                          "assert(names(game:sides(at 'C3/SE')) == 'C3-D3 D3-C4 C3-C4')\n"
                          "assert(names(game:neighbours(at 'C3/SE')) == 'D2/SW D3/SW B3/E')\n"
                          "assert(#game:corners(at 'C3') == 6 and #game:neighbours(at 'C3-C4') == 4)\n"
                          "local ends = game:corners(at 'C3-C4')\n"
                          "assert(game:side(ends[1], ends[2]) == at 'C3-C4' and game:touches(ends[1], at 'C4'))\n"
                          "assert(game:side(at 'C3', at 'C4') == at 'C3-C4' and not game:side(at 'C3', ends[1]))\n"
                          "assert(select('#', game:side_hexes(at 'C1-N')) == 1 and not game:place 'C3/N')\n"
                          "game.corners.town[at 'C4/NE'] = 2\n"
                          "assert(names(game:corners { town = 2 }) == 'C3/SE')\n"
                          "assert(names(game:corners(at 'D3', { town = { min = 1 } })) == 'C3/SE')"));
}

TEST(one_sort_of_place_is_not_taken_for_another) {
    ASSERT_FAILS(set_up_with("print(game.corners.town[at 'C3'])"), "C3 is a hex, not a corner: game:corners(place)");
    ASSERT_FAILS(set_up_with("print(game.cells.owner[at 'C3-C4'])"), "C3-C4 is a side, not a hex");
    ASSERT_FAILS(set_up_with("game.sides.toll[at 'C3/SE'] = 1"), "C3/SE is a corner, not a side");
    ASSERT_FAILS(set_up_with("game.vars.thief = at 'C3/SE'"), "is a corner, not a hex");
    ASSERT_FAILS(set_up_with("game:corners(nil, {})"), "nil is not a hex, side or corner");
    ASSERT_FAILS(set_up_with("game:neighbours(1 << 40)"), "is not a hex, side or corner");
    ASSERT_OK(set_up_with("game.vars.goal = at 'C3/SE'; assert(game.vars.goal == at 'D3/W')"));
}

#define RING "lay 'C3-N C3-NE C3-SE C3-S C3-SW C3-NW'\n"

TEST(the_longest_run_takes_no_side_twice) {
    ASSERT_OK(set_up_with("assert(#game:longest_run { owner = 1 } == 0)"));
    ASSERT_OK(set_up_with(RING "assert(#game:longest_run { owner = 1 } == 6)"));
    ASSERT_OK(set_up_with(RING "lay 'C4-NE C4-SE C1-N C2-SW'\n"
                               "local run = game:longest_run { owner = 1 }\n"
                               "assert(#run == 8 and #game:region(at 'C3-N') == 9)\n"
                               "for i = 2, #run do assert(game:touches(run[i - 1], run[i])) end"));
    ASSERT_OK(set_up_with(RING "lay 'C4-NE C4-SE C4-S C4-SW C4-NW'; assert(#game:longest_run { owner = 1 } == 11)"));
}

TEST(a_run_ends_at_a_corner_that_it_may_not_pass) {
    ASSERT_OK(set_up_with(RING
                          "local function longest() return #game:longest_run({ owner = 1 }, { owner = { 0, 1 } }) end\n"
                          "game.corners.owner[at 'C3/E'] = 2; assert(longest() == 6)\n"
                          "game.corners.owner[at 'C3/SW'] = 2; assert(longest() == 4)"));
}

TEST(a_search_that_would_not_end_is_refused) { ASSERT_FAILS(set_up_with("game:longest_run()"), "too many loops"); }

TEST(axial_coordinates_step_evenly) {
    ASSERT_OK(set_up_with(
        "for hex in game:hexes() do\n"
        "  local q, r = game:axial(hex)\n"
        "  assert(game:from_axial(q, r) == hex and game:from_axial(q + 1, r - 1) == game:neighbour(hex, 2))\n"
        "end\n"
        "assert(not game:from_axial(0, 0) and not game:from_axial(2147483647, 2147483647))"));
}

TEST(a_unit_stands_on_a_hex_or_on_a_place_between) {
    ASSERT_OK(
        set_up_with("local unit = game:add_unit { kind = 'knight', at = at 'C3' }\n"
                    "game.units.place[unit] = at 'C3/SE'\n"
                    "assert(not game.units.at[unit] and not game:unit_at(at 'C3'))\n"
                    "assert(game:unit_at(at 'C3/SE') == unit and #game:units_at(at 'C3/SE', { owner = 1 }) == 0)\n"
                    "game.units.at[unit] = at 'C4'\n"
                    "assert(not game.units.place[unit] and not game:unit_at(at 'C3/SE'))"));
}

TEST(orders_take_sides_and_corners) {
    HmGame *game = test_play(ORDERS);
    ASSERT_CONTAINS(test_legal(game, 1, "found c4/ne"), "C3-C4");
    ASSERT_FAILS(test_order(game, 1, "found C3/SE C3-C2"), "C2-C3 is not next to C3/SE");
    ASSERT_FAILS(test_order(game, 1, "found C3 C3-C2"), "'C3' is not a corner: write a hex and a bearing");
    uint64_t before = test_hash(game);
    ASSERT_OK(test_order(game, 1, "found C3/SE C4-C3"));
    ck_assert_str_eq(test_state(game, 2, "corners.C3/SE"), "{'owner':1,'town':1}");
    ck_assert_str_eq(test_state(game, 2, "sides.C3-C4"), "{'owner':1,'toll':0}");
    ASSERT_FAILS(test_order(game, 1, "found C3/SE C3-D3"), "C3/SE is taken");
    ck_assert_str_eq(test_legal(game, 1, "tax"), "C3/SE");
    ck_assert_str_eq(test_legal(game, 1, "tax C3/SE"), "1");
    ck_assert_str_eq(test_legal(game, 1, "tax C3/SE 1"), "C3 D3 C4");
    ASSERT_OK(test_undo(game, 1));
    ck_assert(test_hash(game) == before);
}

TEST(sealed_orders_on_places_wait_and_are_cancelled) {
    HmGame *game = test_play(TEST_BOARD(3, 3) "rules.phase 'plan' { mode = 'sealed' }\n"
                                              "rules.order 'wall' { key = 1, args = { hm.arg.side {} } }\n"
                                              "rules.order 'raze' { cancels = 'wall' }");
    ASSERT_OK(test_order(game, 1, "wall B2-N") && test_order(game, 1, "wall a1-nw"));
    ck_assert_str_eq(test_legal(game, 1, "raze"), "B1-B2 A1-NW");
    ASSERT_OK(test_order(game, 1, "raze B1-S"));
    ck_assert_str_eq(test_state(game, 1, "orders"), "[{'player':1,'text':'wall A1-NW'}]");
    ck_assert_str_eq(test_state(game, 2, "orders"), "[]");
}

TEST(a_unit_is_named_by_its_corner) {
    HmGame *game = test_play(ORDERS);
    ASSERT_OK(test_order(game, 1, "hire C3/SE"));
    ASSERT_FAILS(test_order(game, 1, "hire C3/SE"), "C3/SE is not empty");
    ck_assert_str_eq(test_legal(game, 1, "ride"), "C3/SE");
    ASSERT_FAILS(test_order(game, 1, "ride C3/SE C3/NW"), "is not next to C3/SE");
    ASSERT_OK(test_order(game, 1, "ride D3/W C3/E"));
    ck_assert_str_eq(test_state(game, 2, "units.0.place"), "'D2/SW'");
}

TEST(distances_are_only_between_hexes) {
    ASSERT_FAILS(test_load(ISLAND "rules.order 'go' { args = { hm.arg.corner {}, hm.arg.hex { max = 2 } } }", NULL),
                 "'hex' can only be `adjacent` to 'corner'");
}

TEST(other_rules_keep_their_sides_as_they_were) {
    HmGame *game = test_play(ISLAND "rules.side_field 'toll' {}\n"
                                    "rules.on('setup', function(game) assert(game:side(12, 7) == 36) end)\n"
                                    "rules.order 'list' { apply = function(game) game:corners() end }");
    ck_assert_str_eq(test_state(game, 1, "sides.C3-C4"), "{'toll':0}");
    ASSERT_FAILS(test_order(game, 1, "list"), "declare a rules.corner_field");
    ASSERT_FAILS(test_start(hm_game_state(game)->rules, 2, NULL, "{'board':{'cols':2,'rows':2},'sides':{'A1-N':{}}}"),
                 "A1-N is on the board's rim");
}

TEST(fog_and_owners_hide_what_is_on_places) {
    HmRules *rules = test_load(FIELDS "rules.corner_field 'hoard' { visible = 'owner' }\n"
                                      "rules.hook('sight', function(game, seat) return { game:hex(seat, 1) } end)",
                               NULL);
    HmGame *game = test_start(rules, 2, NULL,
                              "{'board':{'cols':4,'rows':2},'corners':{'A1/E':{'owner':2,'town':1,'hoard':5},"
                              "'B1/E':{'town':2}},'sides':{'B1-N':{'toll':3}},"
                              "'units':[{'kind':'knight','place':'A1/E'},{'kind':'knight','place':'B1/E'}]}");
    ASSERT_OK(game);
    ck_assert_str_eq(test_state(game, 1, "corners.A1/E"), "{'hoard':null,'owner':2,'town':1}");
    ck_assert_str_eq(test_state(game, 2, "corners.A1/E.hoard"), "5");
    ck_assert_str_eq(test_state(game, 1, "corners.B1/E.town"), "null");
    ck_assert_str_eq(test_state(game, 2, "corners.B1/E.town"), "2");
    ck_assert_str_eq(test_state(game, 1, "sides.B1-N.toll"), "null");
    ck_assert_str_eq(test_state(game, 1, "units"), "[{'at':null,'kind':'knight','owner':0,'place':'A1/E'}]");
}

TEST(a_text_map_sets_out_places) {
    HmSetup setup = {.players = 2,
                     .map_name = "isle.txt",
                     .map = "grid:\n. .\n. .\nsides:\nA1-N, B2-S toll=2\ncorners:\na1/e, B2/SE owner=1\n"
                            "units:\nA1-A2 kind=knight\n"};
    HmGame *game = hm_game_start(test_load(FIELDS, NULL), &setup, NULL, &test_error);
    ASSERT_OK(game);
    ck_assert_str_eq(test_state(game, 1, "sides.B2-S.toll"), "2");
    ck_assert_str_eq(test_state(game, 1, "corners.B2/SE.owner"), "1");
    ck_assert_str_eq(test_state(game, 1, "units.0.place"), "'A1-A2'");
    hm_game_free(game);
    ASSERT_FAILS(hm_game_start(test_load(ISLAND "rules.side_field 'toll' {}", NULL),
                               &(HmSetup){.map = "grid:\n..\ncorners:\nA1/E owner=1", .map_name = "isle.txt"}, NULL,
                               &test_error),
                 "isle.txt:4: the rules have no corners");
}

static HmGame *carry_over(const HmGame *game, const char *source) {
    json_t *snapshot = hm_snapshot_take(hm_game_state(game), &test_error);
    HmGame *restored = hm_snapshot_restore(test_load(source, NULL), snapshot, NULL, &test_error);
    json_decref(snapshot);
    ASSERT_OK(restored);
    return restored;
}

TEST(a_snapshot_keeps_places) {
    HmGame *game = test_play(ORDERS);
    ASSERT_OK(test_order(game, 1, "found C5/SW C5-S") && test_order(game, 1, "hire C3/SE"));
    HmGame *restored = carry_over(game, ORDERS);
    ck_assert(test_hash(restored) == test_hash(game));
    hm_game_free(restored);
}

TEST(sides_keep_their_values_as_rules_gain_and_lose_corners) {
    static const char plain[] = ISLAND "rules.side_field 'toll' {}";
    HmGame *game =
        test_start(test_load(plain, NULL), 2, NULL, "{'board':{'cols':2,'rows':2},'sides':{'A1-A2':{'toll':4}}}");
    HmGame *gained = carry_over(game, FIELDS), *lost = carry_over(gained, plain);
    ck_assert_str_eq(test_state(gained, 1, "sides.A1-A2"), "{'owner':0,'toll':4}");
    ck_assert(test_hash(lost) == test_hash(game));
    hm_game_free(gained);
    hm_game_free(lost);
}
