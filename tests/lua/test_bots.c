/* Bots in small games, each of which has one thing that a bot has to get right. */
#include <stdio.h>

#include "hexmoot/bot.h"
#include "hexmoot/dice.h"
#include "support/play.h"

#define BOARD(size)                                                                                                    \
    "local rules = hm.rules\n"                                                                                         \
    "rules.players { min = 2, max = 4 }\n"                                                                             \
    "rules.on('setup', function(game) game:use_board(hm.board.rectangle(" size ")) end)\n"

enum { LEVELS = 4, THINKING_LEVELS = 3 };

static HmGame *game_of(const char *source, int players) {
    HmRules *rules = test_load(source, NULL);
    ASSERT_OK(rules);
    return test_start(rules, players, NULL, NULL);
}

/* The plan's orders and then "end", if it ends the phase. Planning leaves the game alone. */
static const char *plan_of(HmGame *game, int seat, HmPlayerKind level, uint64_t seed) {
    static char text[4096];
    HmBotPlan plan;
    uint64_t before = test_hash(game);
    ASSERT_OK(hm_bot_plan(game, &(HmBotTask){.level = level, .seat = seat, .seed = seed}, &plan, &test_error));
    ck_assert_uint_eq(test_hash(game), before);
    snprintf(text, sizeof text, "%s%s", hm_text_string(&plan.orders), plan.ends ? "end" : "");
    hm_text_free(&plan.orders);
    return text;
}

static bool play(HmGame *game, int seat, HmPlayerKind level, uint64_t seed) {
    return hm_bot_play(game, &(HmBotTask){.level = level, .seat = seat, .seed = seed}, NULL, &test_error);
}

/* Plays to the end, with one seat at `level` and the others at random. Says whether that seat won. */
static bool beats_random(HmGame *game, int seat, HmPlayerKind level, uint64_t seed) {
    const HmState *state = hm_game_state(game);
    for (HmRandom random = {seed}; !hm_scalar(state, HM_OVER);) {
        int next = __builtin_ctz(hm_to_act(state));
        ASSERT_OK(play(game, next, next == seat ? level : HM_BOT_RANDOM, hm_random_next(&random)));
    }
    return ((HmSeats)hm_scalar(state, HM_WINNERS) & hm_seat_bit(seat)) != 0;
}

TEST(levels_are_read_in_any_letter_case) {
    HmPlayerKind kind;
    ASSERT_OK(hm_player_kind_parse("Hard", &kind, &test_error));
    ck_assert_int_eq(kind, HM_BOT_HARD);
    ASSERT_FAILS(hm_player_kind_parse("esy", &kind, &test_error), "did you mean 'easy'");
}

TEST_EACH(a_bot_wins_surge_before_the_turn_limit, 4) {
    static const int players[] = {2, 2, 3, 4};
    HmGame *game = test_start(test_load_bundled("surge", NULL), players[_i], "{'turn_limit': 40}", NULL);
    ck_assert(beats_random(game, 1 + _i % players[_i], _i < 2 ? HM_BOT_NORMAL : HM_BOT_EASY, (uint64_t)_i));
    ck_assert_int_lt(hm_scalar(hm_game_state(game), HM_TURN), 40);
}

TEST_EACH(a_bot_wins_connect, 2) {
    HmGame *game = test_start(test_load_bundled("connect", NULL), 2, "{'size': 6}", NULL);
    ck_assert(beats_random(game, 1 + _i, HM_BOT_NORMAL, 1));
}

TEST(a_bot_blocks_a_threat_but_would_rather_win) {
    static const char *const moves[] = {"place B1", "place A3", "place B2", "place B3", "place A4"};
    HmGame *game = test_start(test_load_bundled("connect", NULL), 2, "{'size': 4}", NULL);
    for (int i = 0; i < HM_COUNT(moves); i++) ASSERT_OK(test_order(game, 1 + i % 2, moves[i]));
    ASSERT_OK(test_order(game, 2, "place C3"));
    ASSERT_OK(test_order(game, 1, "place D2"));
    ck_assert_str_eq(plan_of(game, 2, HM_BOT_NORMAL, 1), "place D3\n");

    game = test_start(test_load_bundled("connect", NULL), 2, "{'size': 3}", NULL);
    ASSERT_OK(test_order(game, 1, "place A3") && test_order(game, 2, "place A2"));
    ASSERT_OK(test_order(game, 1, "place C1") && test_order(game, 2, "place B2"));
    ck_assert_str_eq(plan_of(game, 1, HM_BOT_NORMAL, 1), "place C2\n");
}

TEST_EACH(sealed_orders_and_dice_do_not_change_a_plan, THINKING_LEVELS) {
    HmPlayerKind level = (HmPlayerKind)(HM_BOT_RANDOM + _i);
    HmGame *game = test_start(test_load_bundled("surge", NULL), 2, NULL,
                              "{'phase': 'move', 'board': {'cols': 6, 'rows': 5}, 'cells': {"
                              "'B2': {'owner': 1, 'strength': 3}, 'D3': {'owner': 2, 'strength': 4}}}");
    char before[4096];
    snprintf(before, sizeof before, "%s", plan_of(game, 1, level, 5));
    ASSERT_OK(test_order(game, 2, "move D3 C3 B2") && test_end(game, 2));
    hm_dice_seed(hm_game_state(game), 99);
    ck_assert_str_eq(plan_of(game, 1, level, 5), before);
}

/* With the secret in view a bot always finds it, in a tree or a plan, so it would show if it could see it hidden. */
TEST_EACH(a_hidden_field_does_not_change_a_plan, 4) {
    bool hidden = _i % 2;
    for (int secret = 3; secret <= 4; secret++) {
        char source[1024], wanted[32];
        snprintf(source, sizeof source,
                 BOARD("2, 2") "rules.game_field 'secret' { min = 0, visible = '%s' }\n"
                               "rules.on('setup', function(game) game.vars.secret = %d end)\n"
                               "rules.phase 'play' { mode = 'in_turn', orders = %d }\n"
                               "rules.order 'guess' { args = { hm.arg.number { max = 5 } },\n"
                               "  apply = function(game, seat, n) game:win(n == game.vars.secret and seat or 2) end }",
                 hidden ? "referee" : "all", secret, _i < 2 ? 1 : 9);
        snprintf(wanted, sizeof wanted, "guess %d\n", hidden ? 0 : secret);
        ck_assert_str_eq(plan_of(game_of(source, 2), 1, HM_BOT_NORMAL, 1), wanted);
    }
}

static const char CLAIMS[] = BOARD("4, 4") //
    "rules.phase 'play' { mode = 'sealed', orders = 3 }\n"
    "rules.order 'claim' { key = 1, args = { hm.arg.hex { owner = hm.NOBODY } },\n"
    "  apply = function(game, seat, hex) game.cells.owner[hex] = seat end }\n"
    "rules.order 'resign' { resigns = true, apply = function(game, seat) game:win(3 - seat) end }\n"
    "rules.on('turn_end', function(game)\n"
    "  if game.turn < 3 then return end\n"
    "  game:win_by_score(function(seat) return game:count_hexes { owner = seat } end)\n"
    "end)";

TEST(with_no_hooks_a_bot_takes_land) {
    int wins = 0; /* seat 2 takes any hex that both claim, so it wins or draws one game in twenty by luck */
    for (uint64_t seed = 0; seed < 20; seed++) wins += beats_random(game_of(CLAIMS, 2), 1, HM_BOT_NORMAL, seed);
    ck_assert_int_ge(wins, 16);
}

TEST_EACH(no_bot_resigns, LEVELS) {
    HmGame *game = game_of(CLAIMS, 2);
    for (uint64_t seed = 0; seed < 10; seed++)
        ck_assert_ptr_null(strstr(plan_of(game, 1, (HmPlayerKind)(HM_BOT_RANDOM + _i), seed), "resign"));
}

TEST(a_random_plan_is_what_random_plays) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        HmGame *planned = game_of(CLAIMS, 2), *played = game_of(CLAIMS, 2);
        char plan[4096], *rest = plan;
        snprintf(plan, sizeof plan, "%s", plan_of(planned, 1, HM_BOT_RANDOM, seed));
        for (const char *line; (line = strsep(&rest, "\n"));)
            ASSERT_OK(strcmp(line, "end") == 0 ? test_end(planned, 1) : test_order(planned, 1, line));
        ASSERT_OK(play(played, 1, HM_BOT_RANDOM, seed));
        ck_assert_uint_eq(test_hash(planned), test_hash(played));
    }
}

TEST(where_counting_says_nothing_a_bot_plays_games_out) {
    HmGame *game =
        game_of(BOARD("2, 2") //
                "rules.player_field 'points' {}\n"
                "rules.phase 'play' { mode = 'sealed', orders = 1, when = function(game) return game.turn == 1 end }\n"
                "rules.phase 'wait' { mode = 'sealed' }\n"
                "rules.order 'pick' { phase = 'play', args = { hm.arg.number { max = 9 } },\n"
                "  apply = function(game, seat, n) game.players.points[seat] = n end }\n"
                "rules.on('turn_end', function(game) game:win(game.players.points[1] == 7 and 1 or 2) end)",
                2);
    ck_assert_str_eq(plan_of(game, 1, HM_BOT_NORMAL, 1), "pick 7\nend");
}

TEST_EACH(a_bot_tries_suggestions_and_skips_illegal_ones, 3) {
    static const char *const modes[] = {"'sealed'", "'in_turn'", "'in_turn', orders = 1"};
    char source[1024];
    snprintf(
        source, sizeof source,
        BOARD("2, 2") "rules.player_field 'points' {}\n"
                      "rules.phase 'play' { mode = %s }\n"
                      "rules.order 'say' { args = { hm.arg.number { max = 99999999 } },\n"
                      "  apply = function(game, seat, n) if n == 4242 then game.players.points[seat] = 1 end end }\n"
                      "rules.hook('score', function(game, seat) return game.players.points[seat] end)\n"
                      "rules.hook('suggest', function() return { 'sing', 'say -1', 'say', 'say 7', 'say 4242' } end)",
        modes[_i]);
    ck_assert_str_eq(plan_of(game_of(source, 2), 1, HM_BOT_NORMAL, 1), _i < 2 ? "say 4242\nend" : "say 4242\n");
}

/* The score would have it say anything else, and go on for ever. */
TEST_EACH(suggestions_that_close_with_end_are_played_as_they_stand, 3) {
    static const HmPlayerKind levels[] = {HM_BOT_EASY, HM_BOT_NORMAL, HM_BOT_HARD};
    static const char *const plans[] = {"say 1\nsay 2\nsay 3\nend", "say 1\nsay 2\nsay 4\nend",
                                        "say 1\nsay 2\nsay 5\nend"};
    HmGame *game =
        game_of(BOARD("2, 2") "rules.player_field 'points' {}\n"
                              "rules.phase 'play' { mode = 'in_turn' }\n"
                              "rules.order 'say' { args = { hm.arg.number { max = 9 } },\n"
                              "  apply = function(game, seat, n) game.players.points[seat] = n end }\n"
                              "rules.hook('score', function(game, seat) return game.players.points[seat] end)\n"
                              "local LAST = { easy = 'say 3', bot = 'say 4', hard = 'say 5' }\n"
                              "rules.hook('suggest', function(_, _, level)\n"
                              "  return { 'say 1', 'say 99', 'say 2', LAST[level], 'end' } end)",
                2);
    ck_assert_str_eq(plan_of(game, 1, levels[_i], 1), plans[_i]);
}

/* The two words pay only together, and one whim in two thinks of them. */
TEST_EACH(a_bot_asks_the_rules_with_several_whims, 3) {
    static const char *const modes[] = {"sealed", "in_turn", "in_turn"}, *const endings[] = {"", "", ", 'end'"};
    char source[1024];
    snprintf(
        source, sizeof source,
        BOARD(
            "2, 2") "rules.player_field 'said' {}\n"
                    "rules.phase 'play' { mode = '%s', orders = 4 }\n"
                    "rules.order 'say' { args = { hm.arg.number { max = 99999999 } },\n"
                    "  apply = function(game, seat, n) game.players.said[seat] = game.players.said[seat] ~ n end }\n"
                    "rules.hook('score', function(game, seat) return game.players.said[seat] == 4243 and 1 or 0 end)\n"
                    "rules.hook('suggest', function(game, seat, _, whim)\n"
                    "  if game.turn > 1 or game.players.said[seat] > 0 then return { 'end' } end\n"
                    "  return whim %% 2 == 0 and { 'say 4242', 'say 1'%s } or { 'say ' .. whim %% 1000%s } end)",
        modes[_i], endings[_i], endings[_i]);
    HmGame *game = game_of(source, 2);
    for (uint64_t seed = 1; seed <= 4; seed++)
        ck_assert_str_eq(plan_of(game, 1, HM_BOT_HARD, seed), "say 4242\nsay 1\nend");
}

/* A ruleset may give up its score for weights, and a mod that wraps that score has to go on working. */
TEST(a_wrapper_of_no_score_gets_the_lead_in_hexes) {
    HmGame *game =
        game_of(BOARD("4, 4") "rules.phase 'play' { mode = 'sealed' }\n"
                              "rules.order 'take' { args = { hm.arg.number { min = 1, max = 9 } }, key = 0,\n"
                              "  check = function(_, seat) return seat > 1 and 'not you' or nil end,\n"
                              "  apply = function(game, seat, n)\n"
                              "    for i = 1, n do game.cells.owner[game:hexes()[i]] = seat end end }\n"
                              "rules.hook.wrap('score', function(original, game, seat)\n"
                              "  return -math.abs(original(game, seat) - 6) end)",
                2);
    ck_assert_str_eq(plan_of(game, 1, HM_BOT_NORMAL, 1), "take 6\nend");
}

static const char ENDLESS_DICE[] = BOARD("2, 2") //
    "rules.player_field 'points' {}\n"
    "rules.phase 'play' { mode = 'in_turn' }\n"
    "rules.order 'roll' { apply = function(game, seat)\n"
    "  game.players.points[seat] = game.players.points[seat] + game:roll(6)\n"
    "end }\n"
    "rules.hook('score', function(game, seat) return game.players.points[seat] end)";

TEST(a_plan_stops_at_the_dice) { ck_assert_str_eq(plan_of(game_of(ENDLESS_DICE, 2), 1, HM_BOT_NORMAL, 1), "roll\n"); }

TEST(a_bot_ends_a_go_in_which_it_could_gain_for_ever) {
    HmGame *game = game_of(ENDLESS_DICE, 2);
    ASSERT_OK(play(game, 1, HM_BOT_NORMAL, 1));
    ck_assert_str_eq(test_state(game, HM_REFEREE, "to_act"), "[2]");
}

TEST_EACH(a_bot_gives_the_orders_that_a_phase_demands, LEVELS) {
    HmGame *game = game_of(BOARD("4, 4") //
                           "rules.phase 'play' { mode = 'in_turn', check_end = function(game, seat)\n"
                           "  return game:count_hexes { owner = seat } < 3 and 'place three' end }\n"
                           "rules.order 'place' { args = { hm.arg.hex { owner = hm.NOBODY } },\n"
                           "  apply = function(game, seat, hex) game.cells.owner[hex] = seat end }\n"
                           "rules.hook('score', function(game, seat) return -game:count_hexes { owner = seat } end)",
                           2);
    ASSERT_OK(play(game, 1, (HmPlayerKind)(HM_BOT_RANDOM + _i), 1));
    ck_assert_str_eq(test_state(game, HM_REFEREE, "to_act"), "[2]");
}

TEST_EACH(a_phase_with_no_way_out_is_the_rules_fault, LEVELS) {
    HmGame *game =
        game_of(BOARD("2, 2") "rules.phase 'trap' { mode = 'in_turn', check_end = function() return 'no' end }", 2);
    ASSERT_FAILS(play(game, 1, (HmPlayerKind)(HM_BOT_RANDOM + _i), 1), "no way to finish phase 'trap'");
}

TEST(a_bot_hands_over_a_decision_and_answers_one_well) {
    HmGame *game = game_of(
        BOARD("3, 3") //
        "rules.phase 'play' { mode = 'in_turn' }\n"
        "rules.phase 'tribute' { mode = 'decision' }\n"
        "rules.order 'demand' { phase = 'play', apply = function(game, seat) game:ask(3 - seat, 'tribute') end,\n"
        "  precheck = function(game) return game.cells.owner[0] ~= 0 and 'once only' end }\n"
        "rules.order 'give' { phase = 'tribute', args = { hm.arg.number { min = 1, max = 6 } },\n"
        "  apply = function(game, seat, n) for hex = 0, n - 1 do game.cells.owner[hex] = 3 - seat end end }",
        2);
    ck_assert_str_eq(plan_of(game, 1, HM_BOT_NORMAL, 1), "demand\n");
    ASSERT_OK(play(game, 1, HM_BOT_NORMAL, 1));
    ck_assert_str_eq(plan_of(game, 2, HM_BOT_NORMAL, 1), "give 1\n");
    ASSERT_OK(play(game, 2, HM_BOT_NORMAL, 1));
    ck_assert_str_eq(plan_of(game, 1, HM_BOT_NORMAL, 1), "end");
}

TEST(a_bot_helps_its_partner) {
    HmGame *game = game_of(BOARD("2, 2") //
                           "rules.player_field 'team' {}\n"
                           "rules.on('setup', function(game)\n"
                           "  for seat in game:seats() do game.players.team[seat] = seat % 2 + 1 end\n"
                           "end)\n"
                           "rules.phase 'play' { mode = 'in_turn' }\n"
                           "rules.order 'grant' { args = { hm.arg.player {} },\n"
                           "  check = function(game, seat, to) return to == seat and 'not to yourself' end,\n"
                           "  apply = function(game, seat, to) game.cells.owner[0] = to end }",
                           4);
    ck_assert_str_eq(plan_of(game, 1, HM_BOT_NORMAL, 1), "grant 3\nend");
}

TEST(a_bot_plays_on_a_million_hexes) {
    HmRules *rules = test_load_bundled("surge", NULL);
    HmGame *game = hm_game_start(rules, &(HmSetup){.players = 2, .cols = 1000, .rows = 1000}, NULL, &test_error);
    ASSERT_OK(game && play(game, 1, HM_BOT_NORMAL, 1) && play(game, 2, HM_BOT_NORMAL, 2));
    ASSERT_CONTAINS(plan_of(game, 1, HM_BOT_NORMAL, 1), "move ");
    hm_game_free(game);
}

TEST(a_bot_says_why_it_cannot_play) {
    static const _Atomic bool stop = true;
    HmGame *game = game_of(BOARD("2, 2") //
                           "rules.phase 'play' { mode = 'in_turn', check_end = function() error('no idea') end }",
                           2);
    HmBotPlan plan;
    HmBotTask stopped = {.level = HM_BOT_HARD, .seat = 1, .stop = &stop};
    ASSERT_FAILS(hm_bot_plan(game, &stopped, &plan, &test_error), "stopped");
    ASSERT_FAILS(play(game, 1, HM_BOT_EASY, 1), "init.lua:4: no idea");
    ASSERT_FAILS(play(game, 2, HM_BOT_EASY, 1), "seat 2 has nothing to do");
    ASSERT_FAILS(play(game, 3, HM_BOT_EASY, 1), "no seat 3");
    ASSERT_FAILS(play(game, 1, HM_HUMAN, 1), "random, easy, bot or hard");
}

/* Every order raises the score, so a plan is as long as the search that made it. */
static size_t length_of_plan(const char *effort, HmPlayerKind level) {
    char source[1024];
    snprintf(source, sizeof source,
             BOARD("2, 2") "rules.bots { effort = %s }\n"
                           "rules.game_field 'pile' {}\n"
                           "rules.phase 'play' { mode = 'in_turn' }\n"
                           "rules.order 'add' { apply = function(game) game.vars.pile = game.vars.pile + 1 end }\n"
                           "rules.hook('score', function(game) return game.vars.pile end)\n",
             effort);
    return strlen(plan_of(game_of(source, 2), 1, level, 1));
}

/* A bet wins the game one time in three, and otherwise costs all that has been saved. */
static int bets_placed(const char *declaration) {
    char source[1024];
    snprintf(source, sizeof source,
             BOARD("2, 2") "%s\n"
                           "rules.player_field 'savings' { default = 90 }\n"
                           "rules.phase 'play' { mode = 'sealed', resolve = function(game)\n"
                           "  if game:count_orders('bet', 1) == 0 then return end\n"
                           "  if game:random(3) == 1 then game:win(1) else game.players.savings[1] = 0 end\n"
                           "end }\n"
                           "rules.order 'bet' {}\n"
                           "rules.hook('score', function(game, seat) return game.players.savings[seat] end)\n",
             declaration);
    int bets = 0;
    for (int seed = 1; seed <= 8; seed++) bets += !!strstr(plan_of(game_of(source, 2), 1, HM_BOT_HARD, seed), "bet");
    return bets;
}

TEST(rules_say_what_a_win_is_worth) {
    ck_assert_int_ge(bets_placed(""), 6);
    ck_assert_int_eq(bets_placed("rules.bots { win = 100 }"), 0);
    ASSERT_FAILS(test_load(BOARD("2, 2") "rules.bots { win = 0 }", NULL), "the score of a won game");
}

/* The rules advise seat 2 to do nothing, but a little thought shows it that raiding pays. Guarding is worth its price
 * only if that is likely. */
TEST_EACH(hard_expects_its_rival_to_think, 4) {
    const char *source = BOARD("2, 2") "rules.player_field 'gain' {}\n"
                                       "rules.phase 'play' { mode = 'sealed', resolve = function(game)\n"
                                       "  local raids = game:count_orders('raid', 2) > 0\n"
                                       "  local guards = game:count_orders('guard', 1) > 0\n"
                                       "  game.players.gain[1] = guards and (raids and 9 or 4) or (raids and 0 or 12)\n"
                                       "  game.players.gain[2] = raids and 1 or 0\n"
                                       "end }\n"
                                       "local function only(own) return function(_, seat)\n"
                                       "  return seat ~= own and 'not yours' or nil\n"
                                       "end end\n"
                                       "rules.order 'guard' { precheck = only(1) }\n"
                                       "rules.order 'raid' { precheck = only(2) }\n"
                                       "rules.order 'rest' { precheck = only(2) }\n"
                                       "rules.hook('suggest', function() return { 'rest' } end)\n"
                                       "rules.hook('score', function(game, seat) return game.players.gain[seat] end)\n";
    ck_assert_ptr_nonnull(strstr(plan_of(game_of(source, 2), 1, HM_BOT_HARD, _i + 1), "guard"));
    ck_assert_ptr_null(strstr(plan_of(game_of(source, 2), 1, HM_BOT_NORMAL, _i + 1), "guard"));
}

TEST(rules_say_how_much_bots_search) {
    ck_assert_uint_gt(length_of_plan("100", HM_BOT_NORMAL), 4 * length_of_plan("1", HM_BOT_NORMAL));
    ASSERT_FAILS(test_load(BOARD("2, 2") "rules.bots { effort = 0 }", NULL), "from 1 to 1000");
}

TEST(each_level_can_have_an_effort_of_its_own) {
    const char *effort = "{ bot = 2, hard = 3 }";
    ck_assert_uint_eq(length_of_plan(effort, HM_BOT_EASY), length_of_plan("100", HM_BOT_EASY));
    ck_assert_uint_eq(length_of_plan(effort, HM_BOT_NORMAL), length_of_plan("2", HM_BOT_NORMAL));
    ck_assert_uint_eq(length_of_plan(effort, HM_BOT_HARD), length_of_plan("3", HM_BOT_HARD));
    ck_assert_uint_gt(length_of_plan(effort, HM_BOT_HARD), length_of_plan("2", HM_BOT_HARD));
    ASSERT_FAILS(test_load(BOARD("2, 2") "rules.bots { effort = { herd = 5 } }", NULL), "did you mean 'hard'");
    ASSERT_FAILS(test_load(BOARD("2, 2") "rules.bots { effort = { hard = 'much' } }", NULL), "from 1 to 1000");
}
