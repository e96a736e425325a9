#include "hexmoot/look.h"
#include "hexmoot/view.h"
#include "support/play.h"

/* A strip of six hexes with a scout at each end, each of which sees one hex. */
static const char FOG[] = TEST_BOARD(
    6, 1) "rules.cell_field 'gold' {}; rules.cell_field 'hill' { default = false, visible = 'all' }\n"
          "rules.cell_field 'mark' { per_seat = true, visible = 'owner' }\n"
          "rules.unit_field 'hp' { default = 1, visible = 'owner' }\n"
          "rules.player_field 'plan' { visible = function(_, viewer, seat) return viewer >= seat end }\n"
          "rules.game_field 'secret' { visible = 'referee' }\n"
          "rules.setting 'hidden' { default = 1 }\n"
          "rules.on('setup', function(game)\n"
          "  game:add_unit { owner = 1, at = 0, hp = 4 }; game:add_unit { owner = 2, at = 5, hp = 5 }\n"
          "  game.cells.gold[4], game.cells.hill[4], game.cells.mark[2][0], game.vars.secret = 9, true, 8, 7 end)\n"
          "rules.hook('sight', function(game, seat)\n"
          "  local posts = {}; for unit in game:units { owner = seat } do posts[#posts + 1] = game.units.at[unit] end\n"
          "  return game:within(posts, 1) end)\n"
          "rules.phase 'play' { mode = 'in_turn' }\n"
          "rules.order 'jump' { args = { hm.arg.unit { owner = hm.OWN }, hm.arg.hex { empty = true } },\n"
          "  apply = function(game, seat, unit, hex) game.units.at[unit] = hex\n"
          "    game:emit { seat = seat, at = hex, text = 'thud at ' .. game:hex_name(hex) } end }\n"
          "rules.order 'dig' { args = { hm.arg.hex { where = { gold = { min = 1 } } } } }\n"
          "rules.order 'rest' { apply = function(game, seat) game:log('zzz', seat) end }\n";

TEST(a_view_shows_only_what_its_seat_may_know) {
    HmGame *game = test_play(FOG);
    ck_assert_str_eq(test_state(game, 1, "cells.E1"), "{'gold':null,'hill':true,'mark':[0,null],'owner':null}");
    ck_assert_str_eq(test_state(game, 2, "cells.E1.gold"), "9");
    ck_assert_str_eq(test_state(game, 2, "cells.A1.mark"), "[null,8]");
    ck_assert_str_eq(test_state(game, 1, "units"), "[{'at':'A1','hp':4,'owner':1}]");
    ck_assert_str_eq(test_state(game, HM_PUBLIC, "units"), "[]");
    ck_assert_str_eq(test_state(game, 1, "players.1.plan"), "null");
    ck_assert_str_eq(test_state(game, 2, "players.0.plan"), "0");
    ck_assert_str_eq(test_state(game, 1, "game.secret"), "null");
    ck_assert_str_eq(test_state(game, HM_REFEREE, "game.secret"), "7");
}

TEST(a_visible_function_can_ask_what_its_viewer_sees) {
    const char *mod = "hm.rules.cell_field.change 'gold' { visible = function(game, _, hex)\n"
                      "  return hex == 2 or game:in_sight(hex) end }";
    HmGame *game = test_start(test_load(FOG, mod), 2, NULL, NULL);
    ck_assert_str_eq(test_state(game, 1, "cells.E1.gold"), "null");
    ck_assert_str_eq(test_state(game, 1, "cells.C1.gold"), "0");
    ck_assert_str_eq(test_state(game, 2, "cells.E1.gold"), "9");
    ck_assert_ptr_null(hm_game_state(game)->unseen);
}

TEST(a_look_that_takes_every_viewer_for_a_seat_is_told_who_is_looking) {
    const char *mod = "hm.rules.look('cell', function(game) return { label = game.players.plan[game.viewer] } end)";
    HmState *whole = hm_game_state(test_start(test_load(FOG, mod), 2, NULL, NULL));
    HmState *public = hm_view_new(whole, HM_PUBLIC, &test_error);
    HmCellLook look;
    ASSERT_FAILS(hm_look_cell(public, 0, &look, &test_error), "game.viewer is 0");
    ASSERT_FAILS(hm_look_cell(whole, 0, &look, &test_error), "game.viewer is nil");
    hm_state_free(public);
}

TEST(what_is_legal_gives_nothing_away) {
    HmGame *game = test_play(FOG);
    ck_assert_str_eq(test_legal(game, 1, ""), "jump rest");
    ck_assert_str_eq(test_legal(game, 1, "jump A1"), "B1 C1 D1 E1 F1");
    ASSERT_FAILS(test_order(game, 1, "dig E1"), "has gold 0");
    ASSERT_FAILS(test_order(game, 1, "jump F1 A1"), "no unit at F1");
}

TEST(a_views_hash_does_not_depend_on_what_is_hidden) {
    static const char *const positions[] = {
        "{'board':{'cols':6,'rows':1},'units':[{'owner':1,'at':'A1'}]}",
        ("{'board':{'cols':6,'rows':1},'units':[{'owner':2,'at':'E1'},{'owner':1,'at':'A1'}],'game':{'secret':3},"
         "'cells':{'D1':{'gold':2,'owner':2}}}"),
        "{'board':{'cols':6,'rows':1},'units':[{'owner':1,'at':'A1'}],'cells':{'B1':{'gold':2}}}",
    };
    HmRules *rules = test_load(FOG, NULL);
    const char *hashes[HM_COUNT(positions)];
    for (int i = 0; i < HM_COUNT(positions); i++)
        hashes[i] = test_state(test_start(rules, 2, NULL, positions[i]), 1, "hash");
    ck_assert_str_eq(hashes[0], hashes[1]);
    ck_assert_str_ne(hashes[0], hashes[2]);
}

TEST(a_view_has_no_dice) {
    HmGame *game = test_play(FOG);
    HmState *view = hm_view_new(hm_game_state(game), 1, &test_error);
    ck_assert_int_eq(hm_scalar(hm_game_state(game), HM_SEED_LOW), 1);
    ck_assert_int_eq(hm_scalar(view, HM_SEED_LOW), 0);
    hm_state_free(view);
}

TEST(an_order_that_reveals_something_is_final) {
    HmGame *game = test_play(FOG);
    ASSERT_OK(test_order(game, 1, "rest") && test_undo(game, 1) && test_order(game, 1, "jump A1 B1"));
    ASSERT_FAILS(test_undo(game, 1), "reveals something");
    ASSERT_OK(test_order(game, 1, "jump B1 A1") && test_undo(game, 1));
}

TEST(events_reach_only_their_audience_and_witnesses) {
    HmGame *game = test_play(FOG);
    ASSERT_OK(test_order(game, 1, "rest") && test_order(game, 1, "jump A1 C1") && test_order(game, 1, "jump C1 E1"));
    ck_assert_str_eq(test_heard(game, 2), "Turn 1|thud at E1");
    ck_assert_str_eq(test_heard(game, HM_PUBLIC), "Turn 1");
    ASSERT_CONTAINS(test_heard(game, 1), "zzz|Player 1: jump A1 C1|thud at C1");
    ck_assert_str_eq(test_state(game, 2, "units.0"), "{'at':'E1','hp':null,'owner':1}");
}

/* No fog, but a unit in the wood, E1 and F1, is hidden from all but its owner. */
static const char WOOD[] = TEST_BOARD(
    6,
    1) "rules.kind 'scout' {}; rules.unit_field.change 'at' { visible = function(game, viewer, unit)\n"
       "  return game.units.owner[unit] == viewer or game.units.at[unit] < 4 end }\n"
       "rules.on('setup', function(game) game:add_unit { kind = 'scout', owner = 1, at = 0 } end)\n"
       "rules.phase 'play' { mode = 'in_turn' }\n"
       "rules.order 'walk' { args = { hm.arg.unit { owner = hm.OWN }, hm.arg.path() },\n"
       "  apply = function(game, seat, unit, path) for _, hex in ipairs(path) do\n"
       "    game:emit { kind = 'move', seat = seat, from = game.units.at[unit], at = hex, text = game:hex_name(hex) }\n"
       "    game.units.at[unit] = hex end end }\n"
       "rules.order 'shout' { apply = function(game, seat)\n"
       "  game:emit { seat = seat, at = 5, text = 'murmur' }; game:emit { at = 5, text = 'rain' }\n"
       "  game:emit { seat = seat, at = 5, text = 'shout', audience = 2 } end }\n";

TEST(events_do_not_betray_a_hidden_unit) {
    HmGame *game = test_play(WOOD);
    ASSERT_OK(test_order(game, 1, "walk A1 B1 C1") && test_order(game, 1, "walk C1 D1 E1 F1") &&
              test_order(game, 1, "shout"));
    ck_assert_str_eq(test_heard(game, 2), "Turn 1|B1|C1|rain|shout");
    ck_assert_str_eq(test_heard(game, HM_PUBLIC), "Turn 1|B1|C1|rain");
    ASSERT_CONTAINS(test_heard(game, 1), "|D1|E1|F1|Player 1: shout|murmur|rain");
}

TEST(only_a_seats_view_has_an_own_seat) {
    const char *mod = "hm.rules.look('cell', function(game) return { label = tostring(game.own_seat) } end)";
    HmState *whole = hm_game_state(test_start(test_load(FOG, mod), 2, NULL, NULL));
    for (int viewer = HM_PUBLIC; viewer <= 1; viewer++) {
        HmState *view = hm_view_new(whole, viewer, &test_error);
        HmCellLook look;
        ASSERT_OK(hm_look_cell(view, 0, &look, &test_error));
        ck_assert_str_eq(look.label, viewer ? "1" : "nil");
        hm_state_free(view);
    }
}

TEST(the_hash_goes_by_names_not_by_the_order_of_declaration) {
    HmGame *first = test_play(TEST_BOARD(
        2, 2) "rules.phase 'a' { mode = 'sealed' }; rules.phase 'b' { mode = 'decision' }\n"
              "rules.cell_field 'x' { default = 1 }; rules.cell_field 'y' { choices = { 'p', 'q' }, default = 'q' }");
    HmGame *second = test_play(
        TEST_BOARD(2, 2) "rules.phase 'b' { mode = 'decision' }; rules.phase 'a' { mode = 'sealed' }\n"
                         "rules.cell_field 'y' { choices = { 'q', 'p' } }; rules.cell_field 'x' { default = 1 }");
    ck_assert_uint_eq(test_hash(first), test_hash(second));
}

TEST(only_those_who_heard_of_an_order_hear_that_it_is_undone) {
    HmGame *game = test_play(FOG);
    const HmLog *log = hm_game_state(game)->log;
    ASSERT_OK(test_order(game, 1, "rest") && test_undo(game, 1));
    ck_assert_str_eq(log->events[log->count - 1].kind, "undo");
    ck_assert_uint_eq(log->events[log->count - 1].audience & 0x7, hm_seat_bit(1));
}

/* A field of each scope under each visibility, on a board with holes. `tell` is refused with all that it can read. */
static const char EVERY_SECRET[] =
    "local rules, fields = hm.rules, {}\n"
    "rules.players { min = 3, max = 3 }\n"
    "local function odd(_, viewer, subject) return (viewer + (subject or 0)) % 2 == 1 end\n"
    "for i, visible in ipairs { 'all', 'sight', 'owner', 'referee', odd } do\n"
    "  fields[i] = 'f' .. i\n"
    "  for _, declare in ipairs { rules.cell_field, rules.side_field, rules.unit_field, rules.player_field,\n"
    "    rules.game_field } do declare(fields[i], { default = 1, visible = visible }) end\n"
    "end\n"
    "rules.kind 'a' { f3 = 0, f5 = 2 }; rules.kind 'b' {}\n"
    "rules.unit_field.change('kind', { visible = odd })\n"
    "local function each(game, visit)\n"
    "  for _, name in ipairs(fields) do\n"
    "    visit(game.vars, name)\n"
    "    for seat in game:seats() do visit(game.players[name], seat) end\n"
    "    for unit in game:units() do visit(game.units[name], unit) end\n"
    "    for hex in game:hexes() do\n"
    "      visit(game.cells[name], hex)\n"
    "      for near in game:neighbours(hex) do visit(game.sides[name], game:side(hex, near)) end\n"
    "    end\n"
    "  end\n"
    "end\n"
    "rules.on('setup', function(game)\n"
    "  game:use_board(hm.board.hexagon(3))\n"
    "  for hex in game:hexes() do\n"
    "    game.cells.owner[hex] = game:random(4) - 1\n"
    "    game:add_unit { kind = game:pick { 'a', 'b' }, owner = game:random(3), at = hex }\n"
    "  end\n"
    "  game:remove_unit(2)\n"
    "  each(game, function(column, key) column[key] = game:random(3) - 1 end) end)\n"
    "rules.hook('sight', function(game, seat) return game:hexes { owner = seat } end)\n"
    "rules.phase 'play' { mode = 'sealed' }\n"
    "rules.order 'tell' { precheck = function(game)\n"
    "  local sum = 0\n"
    "  each(game, function(column, key) sum = sum * 31 + column[key] end)\n"
    "  return 'it reads ' .. sum end }\n";

TEST(checks_read_the_same_view_in_a_game_that_nobody_watches) {
    HmRules *rules = test_load(EVERY_SECRET, NULL);
    HmGame *watched = test_start(rules, 3, NULL, NULL), *unwatched = test_start(rules, 3, NULL, NULL);
    hm_game_play_recklessly(unwatched);
    hm_game_state(unwatched)->log = NULL;
    HmError last = {0};
    for (int seat = 1; seat <= 3; seat++) {
        ASSERT_FAILS(test_order(watched, seat, "tell"), "it reads");
        ck_assert_str_ne(test_error.message, last.message);
        last = test_error;
        ASSERT_FAILS(test_order(unwatched, seat, "tell"), last.message);
        ck_assert_uint_eq(hm_state_hash(hm_game_draft(unwatched, seat, &test_error)),
                          hm_state_hash(hm_game_draft(watched, seat, &test_error)));
    }
}
