/* Campaigns: how they are declared, what carries over, and how progress is kept. */
#include <stdio.h>
#include <stdlib.h>

#include "games.h"
#include "hexmoot/json.h"
#include "new_game/from_start.h"
#include "private/canonical.h"
#include "starts/campaign.h"
#include "starts/results.h"

/* Each stone pays a coin, and is a kill for each of the seat's units. Seat 1 is given two feet and a horse. */
static const char ARMIES[] =
    "rules.kind 'foot' {}; rules.kind 'horse' {}; rules.kind 'ship' {}\n"
    "rules.unit_field 'kills' {}; rules.unit_field 'wounds' {}; rules.unit_field 'home' { type = 'hex' }\n"
    "rules.player_field 'gold' {}; rules.game_field 'year' {}; rules.setting 'late' { default = false }\n"
    "rules.player_field 'deck' { type = 'pile' }\n"
    "rules.on('setup', function(game)\n"
    "  game.players.deck[1] = game.settings.late and { 9 } or { 3, 4 }\n"
    "  for i, kind in ipairs(game.settings.late and { 'ship', 'foot' } or { 'foot', 'foot', 'horse' }) do\n"
    "    game:add_unit { kind = kind, owner = 1, at = i } end\n"
    "  game:add_unit { kind = 'foot', owner = 2, at = 8 }; game.players.gold[1] = 10 end)\n"
    "rules.on('after_order', function(game, seat)\n"
    "  game.players.gold[seat], game.vars.year = game.players.gold[seat] + 1, 7\n"
    "  for unit in game:units { owner = seat } do game.units.kills[unit], game.units.wounds[unit] = unit, 1 end end)\n";

static const char *write_campaign(const char *keys, const char *second) {
    char text[1024];
    (void)snprintf(text, sizeof text,
                   "return {\n{ name = 'C', %s, scenarios = {\n{ id = 'one', name = 'One', seats = { 'human', {} } },\n"
                   "{ id = 'two', name = 'Two', settings = 'late', %s } } } }",
                   keys, second);
    const char *folder = write_stones(ARMIES);
    test_write("stones/starts/campaigns.lua", text);
    return folder;
}

#define CARRY "carry = { units = { 'kills' }, player = { 'gold', 'deck' }, game = { 'year' } }"

/* The campaign's keys, its second scenario's, and a part of the message. */
static const char *const MISTAKES[][3] = {
    {"cary = {}", "", "campaigns.lua:2: a campaign: it takes no 'cary' (did you mean 'carry'?)"},
    {"carry = { units = { 'kils' } }", "", "carry: no unit field 'kils' in stones (did you mean 'kills'?)"},
    {"carry = { units = { 'home' } }", "", "carry: 'home' would mean nothing in another game"},
    {"carry = { player = { gold = true } }", "", "'carry.player' has to be a list"},
    {CARRY, "arrive = 'Z9'", "campaigns.lua:4: the scenario 'two': what is carried over: arrive: "},
    {CARRY, "briefing = { 'Go', { hexes = 'A1' } }", "the scenario 'two': step 2 needs a 'text'"},
    {CARRY, "goal = 'G', done = function(game) return game:count_units() == 3 end", "over as soon as it begins"},
};

TEST_EACH(a_mistake_fails_the_tests_and_says_where, HM_COUNT(MISTAKES)) {
    write_campaign(MISTAKES[_i][0], MISTAKES[_i][1]);
    TestExit done = TEST_RUN("test", "stones");
    ASSERT_EXITS(done, 1);
    ASSERT_CONTAINS(done.out, MISTAKES[_i][2]);
}

static HmHost *host;
static HmStarts *starts;
static HmStartRun *run;

static void load(const char *folder) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    ASSERT_OK(host = hm_host_new(&test_error));
    HmPackageSet *packages = hm_library_gather(&host->library, folder, NULL, 0, &test_error);
    ASSERT_OK(starts = hm_starts_of_package(host, packages, "stones", &test_error));
    hm_package_set_release(packages);
}

static bool begin(int index) {
    if (run) hm_match_free(run->match);
    hm_start_run_free(run);
    run = hm_scenario_begin(host, starts, &starts->items[index], &test_error);
    return run != NULL;
}

static void win_the_first(void) {
    ASSERT_OK(begin(0) && hm_match_submit_canonical(run->match, 1, "place C1", &test_error) &&
              hm_match_submit_canonical(run->match, 2, "place C2", &test_error) &&
              hm_match_submit_canonical(run->match, 1, "place A1", &test_error) &&
              hm_start_run_judge(run, &test_error) && run->goal == HM_GOAL_MET &&
              hm_scenario_note_win(run, &test_error) && hm_start_result_note(run->start, 2, &test_error));
}

static void assert_state(const char *path, const char *wanted) {
    json_t *state = hm_state_to_json(hm_start_run_state(run), &test_error);
    ck_assert_str_eq(test_dump(state, path), wanted);
    json_decref(state);
}

TEST(survivors_replace_their_kind_or_arrive_or_stay_behind) {
    load(write_campaign(CARRY, "arrive = 'B1 B3'"));
    win_the_first();
    ASSERT_OK(begin(1));
    assert_state("units", "[{'owner':1,'at':'B1','kind':'ship','kills':0,'wounds':0,'home':null},"
                          "{'owner':1,'at':'C1','kind':'foot','kills':1,'wounds':0,'home':null},"
                          "{'owner':2,'at':'C3','kind':'foot','kills':0,'wounds':0,'home':null},"
                          "{'owner':1,'at':'B3','kind':'foot','kills':2,'wounds':0,'home':null}]");
    assert_state("players.0.gold", "11");
    assert_state("players.0.deck", "[3,4]");
    assert_state("game.year", "7");
}

TEST(only_what_is_listed_carries_over) {
    load(write_campaign("carry = { game = { 'year' } }", "arrive = 'B3'"));
    win_the_first();
    ASSERT_OK(begin(1));
    ck_assert_int_eq(hm_scalar(hm_start_run_state(run), HM_UNIT_COUNT), 3);
    assert_state("units.1.kills", "0");
    assert_state("players.0.gold", "10");
}

static bool is_locked(int index) {
    json_t *results = hm_start_results_read();
    bool locked = hm_scenario_is_locked(results, &starts->items[index]);
    json_decref(results);
    return locked;
}

TEST(a_win_unlocks_the_next_and_damaged_progress_is_named) {
    load(write_campaign(CARRY, ""));
    ck_assert(!is_locked(0) && is_locked(1));
    win_the_first();
    ck_assert(!is_locked(1));
    test_write("data/hexmoot/campaigns/stones/one.json", "{\"units\": [");
    ASSERT_FAILS(begin(1), "one.json is damaged: win 'One' again");
}

TEST(a_saved_scenario_replays_and_goes_on_in_its_campaign) {
    load(write_campaign(CARRY, "briefing = 'Go'"));
    win_the_first();
    ASSERT_OK(begin(1) && hm_match_submit_canonical(run->match, 1, "place B2", &test_error) &&
              hm_match_save(run->match, test_path("two.hexmoot"), false, &test_error));
    ASSERT_EXITS(TEST_RUN("replay", "two.hexmoot", "--verify"), 0);
    HmMatch *match = hm_match_open(host->loader, test_path("two.hexmoot"), HM_OPEN_HISTORY, &test_error);
    HmStartRun *resumed = hm_scenario_resume(host, match);
    ck_assert_str_eq(resumed->start->id, "two");
    ck_assert_ptr_null(hm_lesson_step(resumed));
    hm_start_run_free(resumed);
    test_write("stones/starts/campaigns.lua", "return {}");
    ck_assert_ptr_null(hm_scenario_resume(host, match));
    hm_match_free(match);
}
