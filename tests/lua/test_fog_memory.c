/* Fog that remembers, the moment after an order, and asking for a seat's view. */
#include "hexmoot/view.h"
#include "private/fog.h"
#include "support/play.h"

/* A strip of eight hexes with a scout at each end, each of which sees one hex. */
#define STRIP                                                                                                          \
    TEST_BOARD(8, 1)                                                                                                   \
    "rules.cell_field 'gold' {}; rules.cell_field 'trap' { visible = 'referee' }\n"                                    \
    "rules.side_field 'wall' { default = false }\n"                                                                    \
    "rules.unit_field 'hp' {}; rules.unit_field 'plan' { visible = 'owner' }\n"                                        \
    "rules.on('setup', function(game)\n"                                                                               \
    "  game:add_unit { owner = 1, at = 0, hp = 4 }; game:add_unit { owner = 2, at = 7, hp = 5, plan = 6 }\n"           \
    "  game.cells.gold[4], game.cells.trap[4], game.sides.wall[game:side(4, 5)] = 9, 1, true end)\n"                   \
    "rules.hook('sight', function(game, seat) return game:within(game:occupied { owner = seat }, 1) end)\n"            \
    "rules.phase 'play' { mode = 'in_turn' }\n"                                                                        \
    "rules.order 'jump' { args = { hm.arg.unit { owner = hm.OWN }, hm.arg.hex { name = 'to' } },\n"                    \
    "  apply = function(game, _, unit, hex) game.units.at[unit] = hex end }\n"                                         \
    "rules.order 'take' { args = { hm.arg.hex {} }, apply = function(game, seat, hex)\n"                               \
    "  game.cells.owner[hex], game.cells.gold[hex] = seat, game.cells.gold[hex] - 1 end }\n"                           \
    "rules.order 'claim' { args = { hm.arg.hex { where = { gold = { min = 9 } } } } }\n"                               \
    "rules.look('unit', function(game, unit) return { label = game.units.hp[unit], badge = game.units.plan[unit] } "   \
    "end)\n"

#define REMEMBERS STRIP "rules.fog { remembers = true }\n"

static void give(HmGame *game, int seat, const char *first, const char *second) {
    ASSERT_OK(test_order(game, seat, first) && test_order(game, seat, second) && test_end(game, seat));
}

static HmState *view_of(HmGame *game, int seat) { return hm_game_draft(game, seat, &test_error); }

TEST(a_view_keeps_the_ground_as_it_was_last_seen) {
    HmGame *game = test_play(REMEMBERS);
    ck_assert_str_eq(test_state(game, 1, "cells.E1"), "{'gold':null,'last_seen':[0,null],'owner':null,'trap':null}");
    give(game, 1, "jump A1 D1", "jump D1 A1");
    give(game, 2, "take E1", "take E1");
    ck_assert_str_eq(test_state(game, HM_REFEREE, "cells.E1.gold"), "7");
    ck_assert_str_eq(test_state(game, 1, "cells.E1"), "{'gold':9,'last_seen':[1,null],'owner':0,'trap':null}");
    ck_assert_str_eq(test_state(game, 1, "sides.E1-F1.wall"), "true");
    ck_assert_str_eq(test_state(game, 1, "sides.F1-G1.wall"), "null");
    ck_assert_str_eq(test_state(game, 1, "unseen"), "['C1','D1','E1','F1','G1','H1']");
    ck_assert_str_eq(test_state(game, 2, "cells.E1.gold"), "null");
    ck_assert_str_eq(test_state(game, HM_PUBLIC, "cells.E1.gold"), "null");
    ck_assert_str_eq(test_legal(game, 1, "claim"), "E1");
    ASSERT_OK(test_order(game, 1, "jump A1 D1"));
    ck_assert_str_eq(test_state(game, 1, "cells.E1"), "{'gold':7,'last_seen':[2,null],'owner':2,'trap':null}");
}

TEST(corners_and_the_rim_are_remembered_too) {
    HmGame *game = test_play(REMEMBERS "rules.corner_field 'well' {}\n"
                                       "rules.on('turn_start', function(game)\n"
                                       "  for corner in game:corners() do game.corners.well[corner] = game.turn end\n"
                                       "  for side in game:sides() do game.sides.wall[side] = game.turn == 1 end end)");
    give(game, 1, "jump A1 D1", "jump D1 A1");
    ASSERT_OK(test_end(game, 2));
    ck_assert_str_eq(test_state(game, 1, "corners.A1/NW.well"), "2");
    ck_assert_str_eq(test_state(game, 1, "corners.E1/NW.well"), "1");
    ck_assert_str_eq(test_state(game, 1, "corners.G1/NW.well"), "null");
    ck_assert_str_eq(test_state(game, 1, "sides.E1-N.wall"), "true");
}

TEST(fog_forgets_unless_it_is_declared_to_remember) {
    HmGame *game = test_play(STRIP);
    give(game, 1, "jump A1 D1", "jump D1 A1");
    ck_assert_str_eq(test_state(game, 1, "cells.E1"), "{'gold':null,'owner':null,'trap':null}");
}

TEST(a_seat_knows_when_it_has_lost_a_hex_but_not_to_whom) {
    HmGame *game = test_play(REMEMBERS);
    give(game, 1, "take B1", "jump A1 E1");
    ck_assert_str_eq(test_state(game, 1, "cells.B1.owner"), "1");
    give(game, 2, "take B1", "take B1");
    ck_assert_str_eq(test_state(game, 1, "cells.B1.owner"), "0");
}

TEST(a_unit_is_drawn_where_it_was_last_seen_until_it_is_seen_again) {
    HmGame *game = test_play(REMEMBERS);
    give(game, 1, "jump A1 G1", "jump G1 A1");
    give(game, 2, "jump H1 G1", "jump G1 E1");
    HmState *view = view_of(game, 1);
    uint64_t hash = hm_state_hash(view);
    HmUnitLook look;
    HmText tooltip = {0};
    ASSERT_OK(hm_fog_has_unit(view, 7) && hm_look_remembered_unit(view, 7, &look, &test_error) &&
              hm_look_tooltip(view, 7, &tooltip, &test_error));
    ck_assert(look.seat == 2 && look.spent);
    ck_assert_str_eq(look.label, "5");
    ck_assert_str_eq(look.badge, "0");
    ck_assert_str_eq(hm_text_string(&tooltip), "Owner: Player 2\nHp: 5\nLast seen: Turn 1");
    hm_text_free(&tooltip);
    ck_assert_uint_eq(hm_state_hash(view), hash);
    ck_assert_int_eq(hm_scalar(view, HM_UNIT_COUNT), 1);
    ASSERT_OK(test_order(game, 1, "jump A1 D1"));
    ck_assert(!hm_fog_has_unit(view_of(game, 1), 7));
}

TEST(hexes_that_were_never_seen_are_blank) {
    const char *const sources[] = {REMEMBERS "rules.look('cell', function() return { label = 'x' } end)",
                                   REMEMBERS "rules.look('cell', function() return { label = 'x' } end)\n"
                                             "rules.fog { shroud = false }"};
    for (int i = 0; i < HM_COUNT(sources); i++) {
        HmGame *game = test_play(sources[i]);
        give(game, 1, "jump A1 D1", "jump D1 A1");
        HmCellLook known, unknown;
        ASSERT_OK(hm_look_cell(view_of(game, 1), 4, &known, &test_error) &&
                  hm_look_cell(view_of(game, 1), 5, &unknown, &test_error));
        ck_assert(known.unseen && unknown.unseen);
        ck_assert_str_eq(known.label, "x");
        ck_assert_str_eq(unknown.label, i ? "x" : "");
    }
}

TEST(undo_and_snapshots_take_the_memory_with_them) {
    HmGame *game = test_play(REMEMBERS);
    give(game, 1, "jump A1 G1", "jump G1 A1");
    uint64_t hash = test_hash(game);
    ASSERT_OK(test_order(game, 2, "take G1") && test_undo(game, 2));
    ck_assert_uint_eq(test_hash(game), hash);
    json_t *snapshot = hm_snapshot_take(hm_game_state(game), &test_error);
    HmGame *copy = hm_snapshot_restore(hm_game_state(game)->rules, snapshot, NULL, &test_error);
    json_decref(snapshot);
    ASSERT_OK(copy);
    ck_assert_uint_eq(test_hash(copy), hash);
    ck_assert(hm_fog_has_unit(view_of(copy, 1), 7));
    hm_game_free(copy);
}

TEST(a_position_can_say_what_has_been_explored) {
    HmGame *game = test_start(test_load(REMEMBERS, NULL), 2, NULL, "{'cells': {'C1': {'gold': 3, 'last_seen': [1]}}}");
    ck_assert_str_eq(test_state(game, 1, "cells.C1.gold"), "3");
    ck_assert_str_eq(test_state(game, 2, "cells.C1.gold"), "null");
}

TEST(remembering_needs_sight_and_the_name_of_its_field) {
    ASSERT_FAILS(test_load(TEST_BOARD(2, 2) "rules.fog { remembers = true }", NULL), "needs rules.hook(\"sight\"");
    ASSERT_FAILS(test_load(REMEMBERS "rules.cell_field 'last_seen' {}", NULL), "rename yours");
}

TEST(handlers_run_after_each_order) {
    HmGame *game = test_play(STRIP "rules.order 'quit' { apply = function(game) game:draw() end }\n"
                                   "rules.on('after_order', function(game, seat, order)\n"
                                   "  game:log(('%d %s %s %d'):format(seat, order.name, order.to, game.units.at[1]), 2)"
                                   " end)\n"
                                   "rules.on('after_order', function(game, seat) game:log('then ' .. seat, 2) end)");
    ASSERT_OK(test_order(game, 1, "jump A1 D1") && test_order(game, 1, "claim E1") && test_order(game, 1, "quit"));
    ck_assert_str_eq(test_heard(game, 2), "Turn 1|1 jump 3 3|then 1|1 claim nil 3|then 1|A draw");
}

TEST(an_effect_can_read_the_game_as_a_seat_sees_it) {
    HmGame *game = test_play(REMEMBERS "local function count(game) return game:count_units(), game.viewer end\n"
                                       "rules.order 'peek' { apply = function(game, seat)\n"
                                       "  local units, viewer = game:as_seen_by(seat, count, game)\n"
                                       "  game:log(units .. ' of ' .. count(game) .. ' for ' .. viewer, 2) end }\n"
                                       "rules.order 'poke' { apply = function(game, seat)\n"
                                       "  game:as_seen_by(seat, function() game.cells.gold[0] = 1 end) end }");
    ASSERT_FAILS(test_order(game, 1, "poke"), "init.lua:");
    ASSERT_OK(test_order(game, 1, "peek"));
    ck_assert_str_eq(test_heard(game, 2), "Turn 1|1 of 2 for 1");
}

TEST(sight_cannot_ask_for_a_view) {
    HmRules *rules = test_load(REMEMBERS "rules.hook.wrap('sight', function(original, game, seat)\n"
                                         "  return game:as_seen_by(seat, original, game, seat) end)",
                               NULL);
    ASSERT_FAILS(hm_game_start(rules, &(HmSetup){0}, NULL, &test_error), "cannot use game:as_seen_by");
}

TEST(a_unit_on_a_corner_or_a_side_is_remembered_too) {
    HmGame *game = test_play(REMEMBERS "rules.corner_field 'well' {}\n"
                                       "rules.on('setup', function(game)\n"
                                       "  game:add_unit { owner = 2, place = game:place 'E1/E', hp = 8 }\n"
                                       "  game:add_unit { owner = 2, place = game:place 'E1-F1', hp = 9 } end)\n"
                                       "rules.order 'leave' { apply = function(game) game:remove_unit(3) end }");
    HmPlaceId corner = HM_NO_PLACE, side = hm_side_joining(hm_game_state(game)->board, 4, 5);
    ASSERT_OK(hm_place_parse(hm_game_state(game)->board, "E1/E", 4, &corner, &test_error));
    ck_assert(!hm_fog_has_unit(view_of(game, 1), corner));
    ASSERT_OK(test_order(game, 1, "jump A1 D1"));
    ck_assert(!hm_fog_has_unit(view_of(game, 1), corner)); /* it is in sight */
    ASSERT_OK(test_order(game, 1, "jump D1 A1") && test_end(game, 1) && test_order(game, 2, "leave") &&
              test_end(game, 2));
    HmState *view = view_of(game, 1);
    HmUnitLook on_corner, on_side;
    ASSERT_OK(hm_look_remembered_unit(view, corner, &on_corner, &test_error) &&
              hm_look_remembered_unit(view, side, &on_side, &test_error));
    ck_assert_str_eq(on_corner.label, "8");
    ck_assert_str_eq(on_side.label, "9");
    ck_assert(!hm_fog_has_unit(view, 4) && !hm_fog_has_unit(view, 5));
    give(game, 1, "jump A1 D1", "jump D1 A1");
    ck_assert(!hm_fog_has_unit(view_of(game, 1), corner) && hm_fog_has_unit(view_of(game, 1), side));
}

TEST(spectators_know_the_fields_that_are_declared_for_them_and_seats_do_not) {
    HmGame *game = test_play(REMEMBERS "rules.fog { spectators = { 'gold' } }");
    ck_assert_str_eq(test_state(game, HM_PUBLIC, "cells.E1"),
                     "{'gold':9,'last_seen':[null,null],'owner':null,'trap':null}");
    ck_assert_str_eq(test_state(game, HM_PUBLIC, "units"), "[]");
    ck_assert_str_eq(test_state(game, 1, "cells.E1.gold"), "null");
    ck_assert(!hm_fog_is_shrouded(view_of(game, HM_PUBLIC), 4) && hm_fog_is_shrouded(view_of(game, 1), 4));
    ASSERT_FAILS(test_load(REMEMBERS "rules.fog { spectators = { 'trap' } }", NULL), "`spectators` has 'trap'");
    ASSERT_FAILS(test_load(REMEMBERS "rules.fog { spectators = { 'hp' } }", NULL), "`spectators` has 'hp'");
}

TEST(corners_and_sides_have_tooltips_of_their_own_under_the_same_fog) {
    HmGame *game =
        test_play(REMEMBERS "rules.corner_field 'well' {}\n"
                            "rules.look('tooltip', function(game, hex) return game:hex_name(hex) end)\n"
                            "rules.look('corner_tooltip', function(game, at) return game:place_name(at) end)");
    give(game, 1, "jump A1 D1", "jump D1 A1");
    const char *const wanted[][2] = {
        {"A1/W", "A1/W"}, {"E1-F1", "Wall: yes\nLast seen: Turn 1"}, {"H1/E", "Unexplored"}, {"B1", "B1"}};
    HmText text = {0};
    for (int i = 0; i < HM_COUNT(wanted); i++) {
        HmPlaceId place = HM_NO_PLACE;
        ASSERT_OK(hm_place_parse(hm_game_state(game)->board, wanted[i][0], strlen(wanted[i][0]), &place, &test_error) &&
                  hm_look_tooltip(view_of(game, 1), place, &text, &test_error));
        ck_assert_str_eq(hm_text_string(&text), wanted[i][1]);
    }
    hm_text_free(&text);
}
