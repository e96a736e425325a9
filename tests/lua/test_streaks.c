/* Random games that nobody watches are played in streaks, and have to go just as they do step by step. */
#include <stdio.h>

#include "hexmoot/bot.h"
#include "support/play.h"

typedef struct {
    bool ok;
    uint64_t hash;
    int64_t orders;
    HmError error;
} Outcome;

static HmRules *load(const char *also, const char *declarations) {
    char source[1024];
    snprintf(
        source, sizeof source,
        TEST_BOARD(6, 6) "rules.players { min = 3, max = 3 }; rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
                         "rules.order 'place' { args = { hm.arg.hex { owner = hm.NOBODY } },\n"
                         "  apply = function(game, seat, hex) game.cells.owner[hex] = seat\n"
                         "    %s end }\n%s",
        also, declarations);
    HmRules *rules = test_load(source, NULL);
    ASSERT_OK(rules);
    return rules;
}

static void ignore_step(void *listener, int seat, const HmOrder *order) { (void)listener, (void)seat, (void)order; }

static Outcome play_out(HmRules *rules, uint64_t seed, int last_turn, bool is_watched) {
    HmGame *game = hm_game_start(rules, &(HmSetup){.players = 3, .seed = seed}, NULL, &test_error);
    ASSERT_OK(game);
    hm_game_play_recklessly(game);
    HmPlayOut play = {{HM_BOT_RANDOM, HM_BOT_RANDOM, HM_BOT_RANDOM}, seed, .last_turn = last_turn};
    HmBotWatch watch = {.on_step = is_watched ? ignore_step : NULL};
    Outcome outcome = {0};
    outcome.ok = hm_bot_play_out(game, &play, &watch, &outcome.error);
    outcome.hash = test_hash(game);
    for (int kind = 0; kind < rules->order_count; kind++) outcome.orders += watch.orders[kind];
    hm_game_free(game);
    return outcome;
}

/* Leaves nine hexes, so that the board soon fills, and needs the judge. */
#define CHECKED "rules.order.change 'place' { check = function(_, _, hex) return hex % 4 > 0 and 'no' end }\n"

/* A seat is often idle, and which one changes from turn to turn. */
#define OFTEN_IDLE                                                                                                     \
    "rules.order.change 'place' { check = function(game, seat) return (game.turn + seat) % 3 == 0 and 'no' end }\n"    \
    "rules.on('turn_end', function(game) if game.turn == 15 then game:draw() end end)\n"

static const char *const INTERRUPTIONS[][2] = {
    {"", ""},
    {"if game:roll(9) == 1 then game:win(seat) end", ""},
    {"if game:roll(9) == 1 then game.players.out[game:roll(3)] = true end", ""},
    {"if game:roll(3) == 1 then game:end_phase() end", ""},
    {"if game:roll(3) == 1 then game.cells.owner[game:pick(game:hexes())] = hm.NOBODY end", ""},
    {"", "rules.on('turn_end', function(game) game.cells.owner[game:pick(game:hexes())] = 1 end)"},
    {"", "rules.phase 'again' { mode = 'in_turn', orders = 2 }"},
    {"if game:roll(4) == 1 then game:ask(game:roll(3), 'reply') end", "rules.phase 'reply' { mode = 'decision' }"},
    {"", CHECKED "rules.hook('stalemate', function(game) game:draw() end)"},
    {"", CHECKED "rules.hook('stalemate', function(game) game.cells.owner[game:roll(4) * 4] = hm.NOBODY end)"},
    {"", CHECKED "rules.phase.change 'play' { check_end = function() end }\n"
                 "rules.hook('stalemate', function(game) game:win(game:roll(3)) end)"},
    {"", OFTEN_IDLE "rules.phase.change 'play' { skip_idle = true }"},
    {"", OFTEN_IDLE "rules.phase.change 'play' { skip_idle = true, check_end = function() return 'no' end }"},
    {"", OFTEN_IDLE
     "rules.phase.change 'play' { skip_idle = true, check_end = function(game) return game.turn == 1 and 'no' end }"},
    {"", OFTEN_IDLE "rules.phase 'free' { mode = 'in_turn', skip_idle = true }"},
    {"if game:roll(4) == 1 then game:ask(game:roll(3), 'reply') end",
     OFTEN_IDLE "rules.phase 'free' { mode = 'in_turn', skip_idle = true }; rules.phase 'reply' { mode = 'decision' }"},
    {"", OFTEN_IDLE "rules.phase.change 'play' { skip_idle = true }\n"
                    "rules.hook('stalemate', function(game) game:draw() end)"},
};

TEST_EACH(a_streak_changes_nothing_about_a_game, HM_COUNT(INTERRUPTIONS)) {
    HmRules *rules = load(INTERRUPTIONS[_i][0], INTERRUPTIONS[_i][1]);
    for (int seed = 1; seed <= 20; seed++) {
        Outcome quick = play_out(rules, (uint64_t)seed, seed, false);
        Outcome slow = play_out(rules, (uint64_t)seed, seed, true);
        ck_assert_msg(quick.ok && slow.ok, "%s%s", quick.error.message, slow.error.message);
        ck_assert_int_gt(quick.orders, 0);
        ck_assert_int_eq(quick.orders, slow.orders);
        ck_assert_uint_eq(quick.hash, slow.hash);
    }
}

#define NOW_AND_THEN(moment, action)                                                                                   \
    "rules.on('" moment "', function(game) if game:roll(3) == 1 then " action " end end)\n"

static const char *const BETWEEN_TURNS[] = {
    NOW_AND_THEN("turn_end", "game:win(2)"),
    NOW_AND_THEN("turn_start", "game:draw()"),
    NOW_AND_THEN("turn_end", "game.players.out[game:roll(3)] = true"),
    NOW_AND_THEN("turn_start", "game.players.out[1] = not game.players.out[1]"),
    NOW_AND_THEN("turn_end", "game:ask(game:roll(3), 'reply')"),
    NOW_AND_THEN("turn_start", "game:ask(game:roll(3), 'reply')"),
    NOW_AND_THEN("turn_start", "game.cells.owner[game:roll(9)] = game.active or 0; game:end_phase()"),
    NOW_AND_THEN("turn_end", "game.cells.owner[game:roll(9)] = game.active or 0; game:end_phase()"),
};

static HmRules *load_two_phases(const char *handler, const char *when) {
    char declarations[512];
    snprintf(declarations, sizeof declarations,
             "%s rules.phase 'reply' { mode = 'decision' }; rules.phase.change 'play' { when = %s }\n"
             "rules.phase 'again' { mode = 'in_turn', orders = 2, when = %s }",
             handler, when, when);
    return load("", declarations);
}

/* A `when` that is always true changes nothing, but takes the phase through every stage. */
TEST_EACH(skipping_idle_stages_changes_nothing_about_a_game, HM_COUNT(BETWEEN_TURNS)) {
    HmRules *bare = load_two_phases(BETWEEN_TURNS[_i], "nil");
    HmRules *hooked = load_two_phases(BETWEEN_TURNS[_i], "function() return true end");
    ck_assert(bare->phases[bare->phase_count - 1].has_bare_goes && !hooked->phases[0].has_bare_goes);
    for (int seed = 1; seed <= 20; seed++) {
        Outcome quick = play_out(bare, (uint64_t)seed, seed, false);
        Outcome slow = play_out(hooked, (uint64_t)seed, seed, false);
        ck_assert_msg(quick.ok && slow.ok, "%s%s", quick.error.message, slow.error.message);
        ck_assert_int_eq(quick.orders, slow.orders);
        ck_assert_uint_eq(quick.hash, slow.hash);
    }
}

/* Each go gives an order or ends, as likely as not, whatever the go before it did. */
TEST(goes_that_could_be_idle_are_drawn_independently) {
    HmRules *rules = test_load(
        TEST_BOARD(1,
                   1) "rules.players { min = 3, max = 3 }; rules.player_field 'last' {}\n"
                      "rules.phase 'play' { mode = 'in_turn', skip_idle = true }\n"
                      "rules.order 'act' { apply = function(game, seat) game.players.last[seat] = game.turn; "
                      "game:end_phase() end }\n"
                      "for ways = 0, 7 do rules.game_field('n' .. ways, {}) end\n"
                      "rules.on('turn_end', function(game)\n"
                      "  local ways = 0\n"
                      "  for seat = 1, 3 do ways = 2 * ways + (game.players.last[seat] == game.turn and 1 or 0) end\n"
                      "  game.vars['n' .. ways] = game.vars['n' .. ways] + 1\n"
                      "  if game.turn < 4000 then return end\n"
                      "  for each = 0, 7 do assert(math.abs(game.vars['n' .. each] - 500) < 80, 'uneven') end\n"
                      "  game:draw() end)",
        NULL);
    Outcome outcome = play_out(rules, 1, 4000, false);
    ck_assert_msg(outcome.ok, "%s", outcome.error.message);
    ck_assert_int_gt(outcome.orders, 5700);
}

static const char *const WAR_GAMES[][2] = {{"hexagistan", "{'max_manpower':20}"}, {"wargame", NULL}};

/* Each skips work that only its report needs. */
TEST_EACH(a_war_game_goes_the_same_way_untold, HM_COUNT(WAR_GAMES)) {
    HmRules *rules = test_load_bundled(WAR_GAMES[_i][0], NULL);
    HmGame *told = test_start(rules, 2, WAR_GAMES[_i][1], NULL), *untold = test_start(rules, 2, WAR_GAMES[_i][1], NULL);
    hm_game_play_recklessly(untold);
    hm_game_state(untold)->log = NULL;
    HmPlayOut play = {{HM_BOT_RANDOM, HM_BOT_RANDOM}, 1, .last_turn = 40};
    ASSERT_OK(hm_bot_play_out(told, &play, &(HmBotWatch){0}, &test_error));
    ASSERT_OK(hm_bot_play_out(untold, &play, &(HmBotWatch){0}, &test_error));
    ck_assert_int_ge(hm_scalar(hm_game_state(told), HM_TURN), 8);
    ck_assert_uint_eq(test_hash(told), test_hash(untold));
}

static const char *const MISTAKES[] = {"error('unlucky')", "game.cells.owner[hex] = 9", "local _ = ('x'):rep(1 << 30)"};

TEST_EACH(a_mistake_in_a_streak_is_told_in_the_same_words, HM_COUNT(MISTAKES)) {
    char also[256];
    snprintf(also, sizeof also, "if game.turn == 3 then %s end", MISTAKES[_i]);
    HmRules *rules = load(also, "");
    Outcome quick = play_out(rules, 1, 9, false);
    Outcome slow = play_out(rules, 1, 9, true);
    ck_assert(!quick.ok && !slow.ok);
    ck_assert_int_eq(quick.orders, 7);
    ASSERT_CONTAINS(quick.error.message, "test/init.lua:5: ");
    ck_assert_str_eq(quick.error.message, slow.error.message);
    ck_assert_str_eq(quick.error.detail, slow.error.detail);
}
