/* The profiler: what it counts and advises, and that it leaves games and limits alone. Nothing here is timed. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/farm.h"
#include "cli/games.h"
#include "cli/program/program.h"
#include "hexmoot/look.h"
#include "lab/profile/findings.h"
#include "platform/clock.h"
#include "private/profiler.h"

#define PROFILE(more, ...) TEST_RUN("profile", write_stones(more), "--seed", "1", "--json", __VA_ARGS__)

/* Makes a function the costliest by far, with too few lines to be advised on them. */
#define WORK "local PAGE = ('x'):rep(2000) local function work() return #PAGE:sub(2) end\n"

/* A varied board of 144 hexes, and one order, which ends the game when it is given for the 40th time. */
#define MOVE(to, rest)                                                                                                 \
    WORK "rules.set('size', 12) rules.order.remove 'place' rules.game_field 'n' { default = 0 }\n"                     \
         "rules.cell_field 'land' { choices = { 'sea', 'grass', 'wood' } }\n"                                          \
         "rules.cell_field 'height' { default = 0 }\n"                                                                 \
         "rules.on('setup', function(game) for hex in game:hexes() do\n"                                               \
         "  game.cells.land[hex] = hex % 11 == 0 and 'wood' or 'sea'\n"                                                \
         "  game.cells.height[hex] = hex % 13\n"                                                                       \
         "  game.cells.owner[hex] = hex % 17 < 3 and hex % 17 or 0 end end)\n"                                         \
         "rules.order 'move' { args = { " to " }, " rest "\n"                                                          \
         "  apply = function(game) game.vars.n = game.vars.n + 1 if game.vars.n == 40 then game:draw() end end }\n"
#define FROM "hm.arg.hex { name = 'from' }, "
#define TO(test)                                                                                                       \
    "hm.arg.hex { name = 'to', check = function(game, _, from, to) work() return not (" test ") and 'no' end }"

static json_t *report_of(TestExit run) {
    ASSERT_EXITS(run, 0);
    return test_json(run.out);
}

json_t *real_report(const HmFindings *findings) __asm__("__real_hm_findings_report");
json_t *wrap_report(const HmFindings *findings) __asm__("__wrap_hm_findings_report");

static double nominal_seconds(int64_t steps, int64_t bytes) { return 1e-7 * (double)steps + 2e-8 * (double)bytes; }

/* Advice goes by shares of the time, so in this process times are worked out from the counts. */
json_t *wrap_report(const HmFindings *findings) {
    const HmProfile *counts = findings->counts;
    counts->hooks[0].cost.seconds = 0;
    for (HmHookProfile *hook = counts->hooks + 1; hook < counts->hooks + counts->hook_count; hook++) {
        hook->cost.seconds = nominal_seconds(hook->cost.calls + hook->lines, hook->cost.bytes);
        counts->hooks[0].cost.seconds += nominal_seconds(hook->cost.calls, 0);
    }
    for (HmFileProfile *file = counts->files; file < counts->files + counts->file_count; file++)
        for (HmCost *line = file->lines; line < file->lines + file->line_count; line++)
            line->seconds = nominal_seconds(line->calls, line->bytes);
    HmFindings untimed = *findings;
    untimed.times = counts;
    return real_report(&untimed);
}

/* Runs the command in this process, and so with those times. */
static json_t *untimed_report(const char *more) {
    char *words[] = {TEST_PROGRAM, "profile", (char *)write_stones(more), "--seed", "1", "--games", "4",
                     "--json",     NULL};
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    ck_assert(freopen(test_path("report.json"), "w", stdout));
    ck_assert_int_eq(hm_program_run(HM_COUNT(words) - 1, words), 0);
    return test_json(test_read(test_path("report.json")));
}

static json_t *row_of(json_t *report, const char *list, const char *key, const char *value) {
    json_t *rows = test_member(report, list);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const char *text = json_string_value(json_object_get(json_array_get(rows, i), key));
        if (text && strcmp(text, value) == 0) return json_array_get(rows, i);
    }
    ck_abort_msg("no %s in %s", value, test_dump(report, list));
    return NULL;
}

TEST(calls_lines_and_allocations_are_counted) {
    json_t *report = report_of(PROFILE("rules.order.change('place', { check = function(game)\n"
                                       "  for _ = 1, 3 do\n"
                                       "    local _ = {}\n"
                                       "  end\n"
                                       "end })",
                                       "--games", "20"));
    int64_t orders = test_integer(report, "orders");
    ck_assert_int_eq(test_integer(report, "games"), 20);
    ck_assert_int_eq(test_integer(row_of(report, "by_hook", "name", "on.setup"), "calls"), 20);
    ck_assert_int_eq(test_integer(row_of(report, "by_hook", "name", "place.apply"), "calls"), orders);
    json_t *check = row_of(report, "by_hook", "name", "place.check");
    ck_assert_str_eq(test_string(check, "where"), "stones/more.lua:2");
    int64_t checks = test_integer(check, "calls");
    ck_assert_int_ge(checks, orders);
    json_t *line = row_of(report, "by_line", "where", "stones/more.lua:4");
    ck_assert_str_eq(test_string(line, "text"), "local _ = {}");
    ck_assert_int_eq(test_integer(line, "calls"), 3 * checks);
    ck_assert_int_eq(test_integer(line, "allocations"), 3 * checks);
    json_t *order = row_of(report, "by_order", "name", "place");
    ck_assert_int_eq(test_integer(order, "given"), orders);
    ck_assert_int_eq(test_integer(order, "calls"), orders + checks);
}

TEST_EACH(the_games_are_those_of_sim, 2) {
    const char *seats = _i ? "easy,random" : "random";
    json_t *profile = report_of(PROFILE("", "--games", "12", "--seats", seats));
    json_t *sim = report_of(TEST_RUN("sim", "./stones", "--seed", "1", "--json", "--games", "12", "--seats", seats));
    ck_assert_int_eq(test_integer(profile, "orders"), test_integer(sim, "orders"));
    if (!_i)
        ck_assert_int_eq(test_integer(row_of(profile, "by_hook", "name", "place.apply"), "calls"),
                         test_integer(sim, "orders"));
}

static const struct {
    const char *rules, *name, *advice;
} wasteful[] = {
    {MOVE(FROM TO("game:distance(from, to) <= 2 and from ~= to"), ""), "move.to.check", "`to` the filter `max = 2`"},
    {MOVE(FROM TO("game:distance(from, to) <= 1"), ""), "move.to.check", "`min = 0, max = 1`"},
    {MOVE(FROM TO("game.cells.land[to] == 'wood'"), ""), "move.to.check", "`where = { land = { \"wood\" } }`"},
    {MOVE(FROM TO("game.cells.height[to] > 10"), ""), "move.to.check", "`where = { height = { min = 11 } }`"},
    {MOVE(FROM "hm.arg.number { max = 3 }",
          "check = function(game, seat, from) work() return game.cells.owner[from] ~= seat and 'no' end,"),
     "move.check", "`from` the filter `owner = \"own\"`"},
    {MOVE("hm.arg.hex { check = function(game, _, hex) work() return (hex + game.vars.n) % 19 > 0 and 'no' end }", ""),
     "move.hex.check", "list them in a `values`"},
    {MOVE(FROM, "") "rules.order 'fly' { args = { hm.arg.hex { "
                    "check = function() work() return 'no' end } } }",
     "fly.hex.check", "`precheck`"},
    {MOVE("hm.arg.hex { values = function() return { 1, 2 } end, check = function() work() end }", ""),
     "move.hex.check", "`exact = true`"},
    {MOVE("hm.arg.hex { values = function(game) work() return game:hexes() end }", ""), "move.hex.values",
     "lists 144 of the 144 hexes"},
    {MOVE(FROM, "") "rules.on('turn_end', function(game) local n = 0\n"
                    "for hex in game:hexes() do\n n = n + game.cells.height[hex]\n end end)",
     "on.turn_end", "stones/more.lua:13 up to 145 times"},
    {MOVE(FROM, "") "rules.cell_field 'ore' { default = 1, visible = function(_, _, hex) return hex > 9 end }\n"
                    "rules.on('setup', function(game) for hex in game:hexes() do game.cells.ore[hex] = 2 end end)",
     "cell.ore.visible", "every cell"},
    {MOVE(FROM, "") "rules.on('turn_end', function(game)\n"
                    "game:emit { kind = 'news', text = PAGE:sub(2) } end)",
     "game:emit", "`if game.logging then`"},
};

TEST_EACH(waste_gets_the_advice_that_cures_it, HM_COUNT(wasteful)) {
    json_t *report = untimed_report(wasteful[_i].rules);
    ASSERT_CONTAINS(test_string(row_of(report, "advice", "name", wasteful[_i].name), "message"), wasteful[_i].advice);
}

#define SLIGHT MOVE(FROM, "") "rules.order 'fly' { args = { hm.arg.hex { check = function() return 'no' end } } }\n"

TEST_EACH(waste_gets_advice_only_if_it_is_a_good_part_of_the_time, 2) {
    json_t *report =
        untimed_report(_i ? SLIGHT "rules.on('turn_end', function() for _ = 1, 30 do work() end end)" : SLIGHT);
    ck_assert_int_eq(strstr(test_dump(report, "advice"), "fly.hex.check") != NULL, !_i);
}

TEST(rules_that_have_taken_the_advice_get_none) {
    json_t *report =
        untimed_report(MOVE(FROM "hm.arg.hex { name = 'to', max = 2, check = function() work() end }", ""));
    ck_assert_int_eq(test_integer(row_of(report, "by_hook", "name", "move.to.check"), "refusals"), 0);
    ck_assert_str_eq(test_dump(report, "advice"), "[]");
}

TEST(a_check_of_two_choices_is_not_worth_a_precheck) {
    json_t *report =
        untimed_report(MOVE(FROM, "") "rules.order 'fly' { args = { hm.arg.choice { choices = { 'a', 'b' }, "
                                      "check = function() work() return 'no' end } } }");
    ck_assert_int_ge(test_integer(row_of(report, "by_hook", "name", "fly.choice.check"), "refusals"), 100);
    ck_assert_str_eq(test_dump(report, "advice"), "[]");
}

#define FILL                                                                                                           \
    "rules.order.change('place', { apply = function(game, seat, hex) game.cells.owner[hex] = seat\n"                   \
    "  if game:count_hexes { owner = 0 } == 0 then game:win(game.cells.owner[5]) end end })\n"

TEST_EACH(bots_without_a_score_are_advised_one, 2) {
    const char *more = _i ? FILL "rules.hook('score', function() return 0 end)" : FILL;
    json_t *report = report_of(PROFILE(more, "--games", "1", "--seats", "bot,random", "--set", "size=4"));
    ck_assert_int_eq(strstr(test_dump(report, "advice"), "With a `score` hook") != NULL, !_i);
}

TEST(the_table_shows_scripts_text_safely) {
    TestExit run =
        TEST_RUN("profile", write_stones("rules.on('turn_end', function()\nend) -- \033[2J\tx"), "--games", "9");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "9 games of stones");
    ASSERT_CONTAINS(run.out, "place.apply");
    ASSERT_CONTAINS(run.out, "end) -- ?[2J x");
}

static const struct {
    const char *body, *error;
} runaways[] = {
    {"while true do end", "time limit"},
    {"while true do pcall(function() while true do end end) end", "time limit"},
    {"local all = {} while true do all[#all + 1] = ('x'):rep(1000) end", "limit of 8 MiB"},
    {"error 'boom'", "boom"},
};

TEST_EACH(a_failure_is_reported_with_what_led_to_it, HM_COUNT(runaways)) {
    HmText more = {0};
    hm_text_format(&more, "rules.order.change('place', { apply = function() %s end })", runaways[_i].body);
    TestExit run = PROFILE(hm_text_string(&more), "--script-seconds", "1", "--script-memory", "8");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, runaways[_i].error);
    json_t *report = test_json(run.out);
    ASSERT_CONTAINS(test_string(report, "error"), "stones/more.lua:2");
    ck_assert_int_ge(test_integer(row_of(report, "by_line", "where", "stones/more.lua:2"), "calls"), 1);
    hm_text_free(&more);
}

TEST(garbage_does_not_count_against_the_memory_limit) {
    report_of(PROFILE("rules.on('turn_start', function() local kept = ('k'):rep(3000000)\n"
                      "for _ = 1, 20 do local _ = kept:sub(2000000) end end)",
                      "--games", "1", "--script-memory", "8"));
}

TEST(ctrl_c_gives_the_profile_so_far) {
    const char *rules = write_stones("rules.on('game_end', function() print 'over' end)");
    TestProcess *process = test_spawn(TEST_WORDS("profile", rules, "--games", "1000000000000", "--json"));
    while (!strstr(test_read(process->errors_path), "over")) hm_clock_sleep(0.01);
    kill(process->id, SIGINT);
    TestExit run = test_finish(process);
    ASSERT_EXITS(run, 128 + SIGINT);
    ck_assert_int_ge(test_integer(test_json(run.out), "orders"), 1);
}

static int64_t calls_of(const HmProfile *profile, const char *name) {
    for (int i = 0; i < profile->hook_count; i++)
        if (strcmp(profile->hooks[i].name, name) == 0) return profile->hooks[i].cost.calls;
    return -1;
}

TEST(a_live_match_can_be_profiled_across_a_reload) {
    farm_open("rules.look('cell', function() return {} end)", NULL);
    HmProfiler *profiler =
        hm_profiler_start(hm_match_rules(farm), &(HmProfilerOptions){.counts_lines = true}, &test_error);
    ASSERT_OK(profiler);
    farm_order(1, "march A1 B1");
    farm_end_turn();
    HmCellLook look;
    ASSERT_OK(hm_look_cell(hm_game_state(hm_match_game(farm)), 0, &look, &test_error));
    ASSERT_OK(farm_edit("-- changed"));
    farm_end_turn();
    const HmProfile *profile = hm_profiler_stop(profiler);
    ck_assert_int_eq(calls_of(profile, "march.apply"), 1);
    ck_assert_int_eq(calls_of(profile, "on.turn_end"), 1);
    ck_assert_int_eq(calls_of(profile, "look.cell"), 1);
    hm_profiler_free(profiler);
    farm_verify();
}
