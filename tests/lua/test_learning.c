/* What bots learn by self-play, and how weights go with rules. */
#include <stdio.h>
#include <stdlib.h>

#include "hexmoot/bot.h"
#include "hexmoot/units.h"
#include "private/training.h"
#include "support/play.h"
#include "support/process.h"

/* Each seat claims three hexes, and is paid for ore only at the end. Nothing that a bot counts unaided tells it so. */
#define MINES(size, mode)                                                                                              \
    TEST_BOARD(size, size)                                                                                             \
    "rules.cell_field 'ground' { choices = { 'rock', 'ore' } }\n"                                                      \
    "rules.on('setup', function(game) for _ = 1, 8 do\n"                                                               \
    "  game.cells.ground[game:hex(game:random(game.cols), game:random(game.rows))] = 'ore' end end)\n"                 \
    "rules.phase 'play' { mode = " mode " }\n"                                                                         \
    "rules.order 'claim' { limit = 1, args = { hm.arg.hex { owner = hm.NOBODY } },\n"                                  \
    "  apply = function(game, seat, hex) game.cells.owner[hex] = seat end }\n"                                         \
    "rules.on('turn_end', function(game) if game.turn < 3 then return end\n"                                           \
    "  game:win_by_score(function(seat) return game:count_hexes { owner = seat, ground = 'ore' } end) end)\n"

static const char *const SOURCES[] = {MINES(5, "'sealed'"), MINES(5, "'in_turn', orders = 1")};

static _Atomic bool never;

static HmRules *load(const char *source) {
    HmRules *rules = test_load(source, NULL);
    ASSERT_OK(rules);
    return rules;
}

/* The weights file. It lasts as long as the test. */
static char *train(const char *source, int64_t games, const char *from) {
    HmRules *rules = load(source);
    HmFile file = {"old/weights.json", (char *)from, from ? strlen(from) : 0};
    HmTrainingPlan plan = {&(HmSetup){.players = 2}, 1, .seed = 7, .games = games, .from = from ? &file : NULL};
    HmTraining *training = hm_training_new(rules, &plan, &test_error);
    ASSERT_OK(training && hm_training_work(training, rules, &never, &test_error));
    ck_assert_int_eq(hm_training_progress(training).games, games);
    json_t *json = hm_training_weights(training);
    char *text = json_dumps(json, 0);
    json_decref(json);
    hm_training_free(training);
    static HmArena texts;
    char *kept = hm_arena_copy_string(&texts, text);
    free(text);
    return kept;
}

static HmRules *load_with(const char *source, const char *weights) {
    HmRules *rules = load(source);
    ASSERT_OK(
        hm_package_add_file(&rules->packages->packages[0], HM_WEIGHTS_FILE, weights, strlen(weights), &test_error));
    return rules;
}

/* In how many of ten games the first claim is on ore. */
static int claims_on_ore(HmRules *rules, HmBotTask task) {
    int found = 0;
    for (task.seed = 1; task.seed <= 10; task.seed++) {
        HmGame *game = hm_game_start(rules, &(HmSetup){.players = 2, .seed = task.seed}, NULL, &test_error);
        HmBotPlan plan;
        char hex[8] = "", path[64];
        ASSERT_OK(game && hm_bot_plan(game, &task, &plan, &test_error));
        sscanf(hm_text_string(&plan.orders), "claim %7s", hex);
        snprintf(path, sizeof path, "cells.%s.ground", *hex ? hex : "A1");
        found += *hex && strcmp(test_state(game, HM_REFEREE, path), "'ore'") == 0;
        hm_text_free(&plan.orders);
        hm_game_free(game);
    }
    return found;
}

#define QUICK "rules.bots { effort = 2 }\n"

TEST_EACH(a_bot_learns_what_matters_and_keeps_it_on_another_board_under_edited_rules, HM_COUNT(SOURCES)) {
    static const char *const EDITED[] = {
        "hm.rules.cell_field 'snow' {}; hm.rules.player_field 'gold' {}\n" MINES(9, "'sealed'") QUICK,
        "hm.rules.cell_field 'snow' {}; hm.rules.player_field 'gold' {}\n" MINES(9, "'in_turn', orders = 1") QUICK};
    HmRules *rules = load_with(EDITED[_i], train(SOURCES[_i], 3000, NULL));
    ck_assert_int_ge(claims_on_ore(rules, (HmBotTask){.level = HM_BOT_NORMAL, .seat = 1}), 9);
    if (_i == 0)
        ck_assert_int_le(claims_on_ore(rules, (HmBotTask){.level = HM_BOT_NORMAL, .seat = 1, .ignores_weights = true}),
                         4);
}

TEST(one_thread_learns_the_same_each_time_and_goes_on_from_where_it_was) {
    const char *first = train(SOURCES[0], 30, NULL);
    ck_assert_str_eq(train(SOURCES[0], 30, NULL), first);
    ck_assert_int_eq(test_integer(test_json(train(SOURCES[0], 10, first)), "training.games"), 40);
}

TEST(a_score_judges_in_place_of_the_weights) {
    HmRules *rules =
        load_with(MINES(5, "'sealed'") "rules.hook('score', function(game, seat)\n"
                                       "  return game:count_hexes { owner = seat, ground = 'rock' } end)" QUICK,
                  train(SOURCES[0], 300, NULL));
    ck_assert_int_eq(claims_on_ore(rules, (HmBotTask){.level = HM_BOT_HARD, .seat = 1}), 0);
}

#define FRAME(nets) "{\"format\": 1, \"rules\": \"chess\", \"planes\": [], \"inputs\": [], \"networks\": {" nets "}}"

static const char *const BAD_FILES[][2] = {
    {"{\"format\": 1,\n\"planes\": [", "test/weights.json:2: the file is damaged"},
    {"[]", "damaged (it needs 'format'"},
    {"{\"format\": 2}", "is of format 2"},
    {FRAME("\"claim hex\": {\"rows\": \"short\"}"), "damaged (claim hex)"},
    {FRAME("\"claim hex\": {\"rows\": \" \"}"), "damaged (claim hex)"},
    {FRAME("\"claim hex\": {\"rows\": \"0123456789ABCDE!G\"}"), "damaged (claim hex)"},
    {FRAME("\"castle\": {\"rows\": \"\"}"), "was learnt for 'chess', and knows none of these rules' orders"},
};

TEST_EACH(a_damaged_or_outdated_file_is_refused_with_what_to_do, HM_COUNT(BAD_FILES)) {
    HmGame *game = test_start(load_with(SOURCES[0], BAD_FILES[_i][0]), 2, NULL, NULL);
    ASSERT_FAILS(hm_bot_play(game, &(HmBotTask){.level = HM_BOT_EASY, .seat = 1}, NULL, &test_error), BAD_FILES[_i][1]);
    ASSERT_CONTAINS(test_error.message, "train");
    ASSERT_OK(hm_bot_play(game, &(HmBotTask){.level = HM_BOT_RANDOM, .seat = 1}, NULL, &test_error));
}

/* Two units stand apart in that direction, each turned so far from the other. Only planes that occur are in the file.
 */
static bool sees_units_turned_away(int way, int distance, int turn) {
    char source[1024];
    snprintf(source, sizeof source,
             TEST_BOARD(17, 17) "local way, distance, turn = %d, %d, %d\n"
                                "rules.unit_field 'facing' { default = 1, min = 1, max = 6 }\n"
                                "rules.on('setup', function(game)\n"
                                "  local hex = game:hex(9, 9)\n"
                                "  game:add_unit { owner = 1, at = hex, facing = (way + turn) %% 6 + 1 }\n"
                                "  for _ = 1, distance do hex = game:neighbour(hex, way + 1) end\n"
                                "  game:add_unit { owner = 2, at = hex, facing = (way + turn + 3) %% 6 + 1 }\n"
                                "end)\n"
                                "rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
                                "rules.order 'wait' { apply = function() end }\n"
                                "rules.on('turn_end', function(game) game:draw() end)\n",
             way, distance, turn);
    return strstr(train(source, 1, NULL), "own units' facing away from the foe") != NULL;
}

TEST_EACH(facing_is_seen_as_a_turn_from_the_nearest_foe, 6) {
    ck_assert(!sees_units_turned_away(_i, 2, 0));
    ck_assert(sees_units_turned_away(_i, 6, _i % 5 + 1));
    ck_assert(!sees_units_turned_away(_i, 7, 3));
}

/* A soldier and a fort each, at the ends of a lane. A go is one order. */
#define FORTS(orders)                                                                                                  \
    TEST_BOARD(12, 1)                                                                                                  \
    "rules.kind 'soldier' {}; rules.kind 'fort' {}; rules.kind 'ghost' {}\n"                                           \
    "rules.on('setup', function(game) for seat, cols in ipairs { { 1, 4 }, { 12, 11 } } do\n"                          \
    "  game:add_unit { kind = 'fort', owner = seat, at = game:hex(cols[1], 1) }\n"                                     \
    "  game:add_unit { kind = 'soldier', owner = seat, at = game:hex(cols[2], 1) } end end)\n"                         \
    "rules.phase 'play' { mode = 'in_turn' }\n"                                                                        \
    "rules.player_field 'acted' { default = 0 }\n"                                                                     \
    "local function order(name, args, apply) rules.order(name) { args = args,\n"                                       \
    "  check = function(game, seat) return game.players.acted[seat] == game.turn and 'once a go' or nil end,\n"        \
    "  apply = function(game, seat, ...) game.players.acted[seat] = game.turn; apply(game, seat, ...) end } end\n"     \
    "rules.on('turn_end', function(game) if game.turn == 20 then game:draw() end end)\n" orders

#define MARCH                                                                                                          \
    "order('march', { hm.arg.unit { owner = hm.OWN, where = { kind = 'soldier' } },\n"                                 \
    "  hm.arg.hex { adjacent = true, empty = true } }, function(game, _, unit, to) game.units.at[unit] = to end)\n"
#define BUILD                                                                                                          \
    "order('build', {}, function(game, seat)\n"                                                                        \
    "  game:add_unit { kind = 'fort', owner = seat, at = game:hex(seat == 1 and 1 or 12, 1) } end)\n"
#define RAZE                                                                                                           \
    "order('raze', { hm.arg.unit { owner = hm.OWN, where = { kind = 'soldier' } }, hm.arg.hex { adjacent = true } "    \
    "},\n"                                                                                                             \
    "  function(game, seat, _, hex) local fort = game:unit_at(hex, { kind = 'fort', owner = 3 - seat })\n"             \
    "    if fort then game:remove_unit(fort) end end)\n"

TEST(kinds_that_never_move_are_noted_where_they_are_built_and_razed) {
    ck_assert_str_eq(test_dump(test_json(train(FORTS(MARCH BUILD RAZE), 1, NULL)), "fixed"), "['fort']");
}

TEST_EACH(but_nowhere_else, 3) {
    static const char *const OTHERS[] = {FORTS(MARCH BUILD), FORTS(MARCH RAZE), FORTS(BUILD RAZE)};
    ck_assert_ptr_null(json_object_get(test_json(train(OTHERS[_i], 1, NULL)), "fixed"));
}

/* Weights that know nothing but these. */
#define JUDGE(members)                                                                                                 \
    "{\"format\": 1, \"planes\": [\"own units\", \"enemy units\"], \"inputs\": [], " members                           \
    ", \"networks\": {\"march unit\": {\"rows\": \"\"}}}"

static const char *first_order(const char *source, const char *weights) {
    static char text[64];
    HmGame *game = test_start(load_with(source, weights), 2, NULL, NULL);
    HmBotPlan plan;
    ASSERT_OK(hm_bot_plan(game, &(HmBotTask){.level = HM_BOT_NORMAL, .seat = 1}, &plan, &test_error));
    snprintf(text, sizeof text, "%s", hm_text_string(&plan.orders));
    hm_text_free(&plan.orders);
    return text;
}

TEST(buildings_are_no_army_and_an_army_counts_for_more_as_it_advances) {
    ck_assert_str_eq(first_order(FORTS(MARCH BUILD), JUDGE("\"leads\": [0, 2048, 0]")), "build\n");
    const char *order =
        first_order(FORTS(MARCH BUILD), JUDGE("\"leads\": [0, 2048, 0], \"fixed\": [\"fort\", \"gone\", 3]"));
    ASSERT_CONTAINS(order, "march");
    ASSERT_CONTAINS(order, "E1");
}

TEST(a_bot_that_has_learnt_to_hide_comes_out_when_nothing_happens) {
    static const char *const source = FORTS(
        MARCH "rules.hook('sight', function(game, seat) return game:within(game:occupied { owner = seat }, 1) end)\n"
              "rules.look('standing', function(game, seat) for unit in game:units { owner = 1, kind = 'soldier' } do\n"
              "  if seat == 1 then return 100 - 2 * math.abs(4 - game:coords(game.units.at[unit])) end end\n"
              "  return 100 end)\n");
    HmGame *game = test_start(load_with(source, JUDGE("\"leads\": [0, 0, 1024]")), 2, NULL, NULL);
    int turn = 0;
    for (; turn < 19 && hm_first_unit_at(hm_game_state(game), 3); turn++) {
        HmBotTask task = {.level = HM_BOT_NORMAL, .seat = 1, .seed = (uint64_t)turn};
        ASSERT_OK(hm_bot_play(game, &task, NULL, &test_error) && hm_game_finish(game, 2, &test_error));
    }
    ck_assert_int_gt(turn, 5);
    ck_assert_int_lt(turn, 14);
}

TEST(rules_that_always_fail_end_the_training) {
    HmRules *rules = load(MINES(5, "'sealed'") "rules.on('turn_end', function() error('broken') end)");
    HmTraining *training = hm_training_new(rules, &(HmTrainingPlan){&(HmSetup){0}, 1, .seed = 1}, &test_error);
    ASSERT_OK(training);
    ASSERT_FAILS(hm_training_work(training, rules, &never, &test_error), "broken");
    hm_training_free(training);
}
