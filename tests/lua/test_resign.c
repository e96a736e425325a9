/* The engine's step of resigning, with and without the rules' hook. */
#include "private/leaving.h"
#include "support/play.h"

#define PLAYERS TEST_BOARD(4, 1) "rules.players { min = 1, max = 4 }\nrules.player_field 'count' {}\n"

#define IN_TURN                                                                                                        \
    PLAYERS "rules.phase 'go' { mode = 'in_turn' }\n"                                                                  \
            "rules.order 'add' { phase = 'go', apply = function(game, seat) game.players.count[seat] = 1 end }\n"

#define SEALED                                                                                                         \
    PLAYERS "rules.phase 'go' { mode = 'sealed' }\n"                                                                   \
            "rules.order 'take' { args = { hm.arg.hex { owner = hm.NOBODY } }, key = 0,\n"                             \
            "  apply = function(game, seat, hex) game.cells.owner[hex] = seat end }\n"

/* `ask N` makes seat N `pay`, which it cannot pass on. */
#define ASKING                                                                                                         \
    IN_TURN "rules.phase 'owe' { mode = 'decision' }\n"                                                                \
            "rules.order 'pay' { phase = 'owe', apply = function(game, seat)\n"                                        \
            "  game.players.count[seat] = game.players.count[seat] - 1 end }\n"                                        \
            "rules.order 'ask' { phase = 'go', args = { hm.arg.number { min = 1, max = 4 } },\n"                       \
            "  apply = function(game, _, other) game:ask(other, 'owe') end }\n"

#define TEAMS(teams)                                                                                                   \
    "rules.player_field 'team' {}\n"                                                                                   \
    "rules.on('setup', function(game) for seat, team in ipairs " teams " do game.players.team[seat] = team end end)\n"

static HmGame *game_of(const char *source, int players) {
    HmRules *rules = test_load(source, NULL);
    ASSERT_OK(rules);
    return test_start(rules, players, NULL, NULL);
}

static bool resign(HmGame *game, int seat) { return hm_game_resign(game, seat, false, &test_error); }

#define ASSERT_STATE(game, path, wanted) ck_assert_str_eq(test_state(game, HM_REFEREE, path), wanted)

TEST(the_last_seat_left_wins_whoever_s_go_it_is) {
    HmGame *game = game_of(IN_TURN, 3);
    ASSERT_OK(test_order(game, 1, "add") && resign(game, 2));
    ASSERT_STATE(game, "to_act", "[1]");
    ck_assert_str_eq(test_legal(game, 1, ""), "add");
    ASSERT_FAILS(test_undo(game, 1), "a player has resigned since");
    ASSERT_FAILS(resign(game, 2), "player 2 is out of the game");
    ASSERT_OK(test_end(game, 1));
    ASSERT_STATE(game, "to_act", "[3]");
    ASSERT_OK(resign(game, 3));
    ASSERT_STATE(game, "result", "{'detail':'by resignation','winners':[1]}");
    ASSERT_CONTAINS(test_heard(game, HM_PUBLIC), "Player 3 resigns|Player 1 wins");
    ASSERT_FAILS(resign(game, 1), "the game is over");
}

TEST(resigning_ends_the_seat_s_own_go) {
    HmGame *game = game_of(IN_TURN, 3);
    ASSERT_OK(resign(game, 1));
    ASSERT_STATE(game, "to_act", "[2]");
}

TEST(a_lone_player_who_resigns_does_not_win) {
    HmGame *game = game_of(IN_TURN, 1);
    ASSERT_OK(resign(game, 1));
    ASSERT_STATE(game, "result.winners", "[]");
}

TEST(a_seat_that_has_ended_a_sealed_phase_takes_its_orders_along) {
    HmGame *game = game_of(SEALED, 3);
    ASSERT_OK(test_order(game, 1, "take A1") && test_end(game, 1));
    ASSERT_OK(test_order(game, 2, "take B1") && test_order(game, 2, "take C1") && resign(game, 1));
    ASSERT_STATE(game, "orders", "[{'player':2,'text':'take C1'}]");
    ASSERT_FAILS(hm_game_reopen(game, 1, &test_error), "out of the game");
    ASSERT_OK(test_undo(game, 2) && test_end(game, 2) && test_end(game, 3));
    ASSERT_STATE(game, "cells", "{'A1':{'owner':0},'B1':{'owner':2},'C1':{'owner':0},'D1':{'owner':0}}");
}

TEST_EACH(a_sealed_phase_that_waited_only_for_the_seat_resolves_unless_it_is_held, 2) {
    HmGame *game = game_of(SEALED, 3);
    ASSERT_OK(test_end(game, 1) && test_end(game, 2) && hm_game_resign(game, 3, _i, &test_error));
    ASSERT_STATE(game, "turn", _i ? "1" : "2");
    ASSERT_STATE(game, "to_act", _i ? "[]" : "[1,2]");
}

TEST(orders_that_the_hook_makes_impossible_are_dropped_in_private) {
    HmGame *game =
        game_of(SEALED "rules.hook('resign', function(game, seat) game.cells.owner[game:hex 'A1'] = seat end)", 3);
    ASSERT_OK(test_order(game, 1, "take A1") && test_order(game, 2, "take B1") && resign(game, 3));
    ASSERT_STATE(game, "orders", "[{'player':2,'text':'take B1'}]");
    ASSERT_CONTAINS(test_heard(game, 1), "has to do without the order 'take A1'");
    ck_assert_ptr_null(strstr(test_heard(game, 2), "A1"));
}

TEST(a_hook_that_fails_leaves_the_seat_in_play) {
    HmGame *game = game_of(SEALED "rules.hook('resign', function() error 'no way out' end)", 3);
    ASSERT_OK(test_order(game, 1, "take A1"));
    uint64_t before = test_hash(game);
    ASSERT_FAILS(resign(game, 1), "no way out");
    ck_assert_uint_eq(test_hash(game), before);
    ASSERT_OK(test_end(game, 2) && test_end(game, 3) && test_end(game, 1));
    ASSERT_STATE(game, "to_act", "[1,2,3]");
}

TEST(its_decisions_are_made_for_it_now_and_later) {
    HmGame *game = game_of(ASKING, 3);
    ASSERT_OK(test_order(game, 1, "ask 2") && resign(game, 2));
    ASSERT_STATE(game, "to_act", "[1]");
    ASSERT_OK(test_order(game, 1, "ask 2"));
    ASSERT_STATE(game, "to_act", "[1]");
    ASSERT_STATE(game, "players.1.count", "-2");
}

TEST(a_decision_s_time_out_comes_before_chance) {
    HmGame *game = game_of(
        ASKING "rules.phase.change('owe', { timeout = function(game, seat) game.players.count[seat] = 9 end })", 3);
    ASSERT_OK(test_order(game, 1, "ask 2") && resign(game, 2));
    ASSERT_STATE(game, "players.1.count", "9");
}

TEST(another_seat_s_decision_stands) {
    HmGame *game = game_of(ASKING, 3);
    ASSERT_OK(test_order(game, 1, "ask 3") && resign(game, 1));
    ASSERT_STATE(game, "to_act", "[3]");
    ASSERT_OK(test_order(game, 3, "pay"));
    ASSERT_STATE(game, "to_act", "[2]");
}

TEST(rules_can_neither_wait_for_the_seat_nor_bring_it_back) {
    HmGame *game = game_of(SEALED "rules.phase.change('go', { seats = function(game) return game:all_seats() end })\n"
                                  "rules.on('turn_end', function(game) game.players.out[3] = false end)",
                           3);
    ASSERT_OK(resign(game, 3) && test_end(game, 1) && test_end(game, 2));
    ASSERT_STATE(game, "turn", "2");
    ASSERT_STATE(game, "to_act", "[1,2]");
    ASSERT_STATE(game, "players.2.out", "true");
}

TEST(a_team_plays_on_until_its_last_seat_has_gone) {
    HmGame *game = game_of(IN_TURN TEAMS("{ 1, 2, 1, 2 }"), 4);
    ASSERT_OK(resign(game, 1));
    ASSERT_STATE(game, "result", "null");
    ASSERT_OK(resign(game, 3));
    ASSERT_STATE(game, "result.winners", "[2,4]");
}

TEST(a_team_without_rivals_does_not_win_by_losing_a_member) {
    HmGame *game = game_of(IN_TURN TEAMS("{ 1, 1, 1 }"), 3);
    ASSERT_OK(resign(game, 2));
    ASSERT_STATE(game, "result", "null");
}

TEST_EACH(a_partner_who_has_no_go_of_their_own_leaves_with_the_leader, 2) {
    HmGame *game =
        game_of(IN_TURN TEAMS("{ 1, 1, 2, 2 }") "rules.phase.change('go', { when = function(game, seat) return "
                                                "game:team(seat)[1] == seat end,\n"
                                                "  seats = function(game, seat) return game:team(seat) end })",
                4);
    ASSERT_OK(resign(game, _i ? 4 : 3) && (!_i || test_end(game, 1)));
    ASSERT_STATE(game, _i ? "to_act" : "result.winners", _i ? "[3]" : "[1,2]");
}

TEST(a_bot_accepts_a_draw_only_when_it_is_behind_and_the_opening_is_over) {
    HmGame *game = game_of(IN_TURN "rules.hook('score', function(game, seat) return game.players.count[seat] end)", 2);
    bool accepts = true;
    ASSERT_OK(test_order(game, 1, "add") && hm_bot_accepts_draw(game, 2, 1, &accepts, &test_error));
    ck_assert(!accepts);
    for (int go = 0; go < 4; go++) ASSERT_OK(test_end(game, go % 2 + 1));
    for (int seat = 1; seat <= 2; seat++) {
        ASSERT_OK(hm_bot_accepts_draw(game, seat, 1, &accepts, &test_error));
        ck_assert_int_eq(accepts, seat == 2);
    }
}

TEST_EACH(a_secret_does_not_change_a_bot_s_answer, 2) {
    HmGame *game =
        game_of(IN_TURN "rules.player_field 'hoard' { visible = 'owner' }\n"
                        "rules.order 'save' { apply = function(game, seat) game.players.hoard[seat] = 1000 end }\n"
                        "rules.hook('score', function(game, seat)\n"
                        "  return 10 * game.players.count[seat] + game.players.hoard[seat] end)",
                2);
    bool accepts = true;
    ASSERT_OK((!_i || test_order(game, 1, "save")) && test_end(game, 1) && test_order(game, 2, "add"));
    for (int go = 1; go < 4; go++) ASSERT_OK(test_end(game, go % 2 + 1));
    ASSERT_OK(hm_bot_accepts_draw(game, 2, 1, &accepts, &test_error));
    ck_assert(!accepts);
}
