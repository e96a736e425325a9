/* Lines of Lua, typed at a game. */
#include "hexmoot/console.h"

#include "cli/farm.h"
#include "cli/games.h"

static HmConsole console;

static bool run(const char *code) { return hm_console_run(&console, farm, code, &test_error); }

static const char *output(const char *code) {
    ASSERT_OK(run(code));
    return hm_text_string(&console.output);
}

TEST(values_read_well_and_reading_records_nothing) {
    static const char *const cases[][2] = {
        {"1 + 1, 'a\\n', nil", "2, \"a\\n\", nil\n"},
        {"game.turn", "1\n"},
        {"game:neighbours(A1)", "{ B1, A2 }\n"},
        {"game.turn, game:neighbours(A1), 1", "1, { B1, A2 }, 1\n"},
        {"game.units.at[2]", "D2\n"},
        {"unit(1)", "{ at = A1, kind = \"cow\", owner = 1 }\n"},
        {"game.players.gold", "{ 0, 0 }\n"},
        {"{ 5, x = { [true] = print } }", "{ 5, x = { [true] = <function> } }\n"},
        {"for seat in game:seats() do print('seat', { seat }) end", "seat  { 1 }\nseat  { 2 }\n"},
    };
    farm_open("", NULL);
    int64_t version = hm_match_version(farm);
    for (int i = 0; i < HM_COUNT(cases); i++) ck_assert_str_eq(output(cases[i][0]), cases[i][1]);
    ASSERT_CONTAINS(output("local t = {} t.t = t return t"), "{ t = <cycle> }");
    ASSERT_CONTAINS(output("game"), "turn = 1");
    ck_assert_int_eq(hm_match_version(farm), version);
}

TEST(changes_are_recorded_with_the_variables_that_they_used) {
    farm_open("", NULL);
    ASSERT_OK(run("pay = 5 near = game:neighbours(A1) word = 'caf\\xE9\\n'") && !console.changed);
    ASSERT_OK(farm_edit("-- variables outlive this"));
    ASSERT_OK(run("for hex in near do game.cells.land[hex] = 'wood' end") && console.changed);
    ASSERT_OK(run("game.players.gold[1] = pay + #word"));
    ASSERT_OK(run("game:roll(6)") && console.changed);
    farm_end_turn();
    ck_assert_str_eq(farm_state("players.0.gold"), "11");
    ck_assert_str_eq(farm_state("cells.A2.land"), "'wood'");
    ASSERT_CONTAINS(output("function f() end"), "'f' is not kept");
    farm_verify();
}

TEST(a_line_that_fails_changes_nothing) {
    farm_open("", NULL);
    ASSERT_FAILS(run("game.players.gold[1] = 9 game.players.glod[1] = 9"), "did you mean 'gold'");
    ASSERT_FAILS(run("1 +"), "unexpected symbol");
    ck_assert_ptr_null(strstr(test_error.message, "engine"));
    ASSERT_FAILS(run("os.exit()"), "not available");
    ck_assert_str_eq(farm_state("players.0.gold"), "0");
    ck_assert_ptr_null(strstr(test_read(hm_match_path(farm)), "console"));
}

TEST(waiting_orders_are_checked_again_and_can_still_be_undone) {
    farm_open("", NULL);
    farm_order(1, "march A1 B1");
    farm_order(2, "march D2 C2");
    ASSERT_CONTAINS(output("game:remove_unit(1)"), "player 1's order");
    ASSERT_OK(hm_match_undo(farm, 2, &test_error));
    ck_assert_str_eq(farm_state("orders"), "[]");
    farm_verify();
}

TEST(undo_in_turn_stops_at_a_change) {
    farm_open("rules.phase.change('graze', { mode = 'in_turn' })", NULL);
    farm_order(1, "march A1 B1");
    ASSERT_OK(run("game.players.gold[1] = 3"));
    farm_order(1, "march B1 C1");
    ASSERT_OK(run("game.turn") && hm_match_undo(farm, 1, &test_error));
    ASSERT_FAILS(hm_match_undo(farm, 1, &test_error), "edited since");
    farm_verify();
}

TEST(a_line_can_end_the_phase_or_the_game_whose_handlers_run_once) {
    farm_open("rules.on('game_end', function(game) game.players.gold[2] = game.players.gold[2] + 100 end)", NULL);
    ASSERT_OK(run("game:end_phase()") && run("game:win(1)") && run("game.players.gold[1] = 7"));
    ck_assert_str_eq(farm_state("players.1.gold"), "101");
    farm_verify();
}

TEST(names_are_completed) {
    static const char *const cases[][2] = {{"x = ga", "game\n"},
                                           {"game:neigh", "neighbour\nneighbours\n"},
                                           {"game.cells.", "land\nowner\n"},
                                           {"game.tu", "turn\n"},
                                           {"'a'..hm.form", "formulas\n"},
                                           {"nothing.at.all", ""}};
    farm_open("", NULL);
    for (int i = 0; i < HM_COUNT(cases); i++) {
        HmText names = {0};
        ASSERT_OK(hm_console_complete(&console, hm_game_state(hm_match_game(farm)), cases[i][0], &names, &test_error));
        ck_assert_str_eq(hm_text_string(&names), cases[i][1]);
        hm_text_free(&names);
    }
}

TEST(the_pipe_has_a_console) {
    TestProcess *pipe = start_surge();
    json_t *reply = test_do(pipe, "{'cmd':'console','code':'game.cells.strength[B2] = 7 return game.turn'}");
    ck_assert_str_eq(test_dump(reply, ""), "{'ok':true,'output':['1'],'changed':true}");
    ck_assert_int_eq(test_integer(test_do(pipe, "{'cmd':'state'}"), "state.cells.B2.strength"), 7);
}

TEST(at_a_shared_terminal_only_the_referees_console_sees_secrets) {
    farm_open("rules.game_field 'pin' { default = 0, visible = 'referee' }", NULL);
    ASSERT_OK(run("game.vars.pin = 4000 + 321"));
    const char *const *words = TEST_WORDS("play", hm_match_path(farm), "--terminal");
    const char *guarded = test_run("\nlua 'pin' .. game.vars.pin\n", words).out;
    ASSERT_CONTAINS(guarded, "pin0");
    ASSERT_CONTAINS(test_run("\nlua! 'pin' .. game.vars.pin\n", words).out, "pin4321");
}
