/* Editing a game's files while it is played. */
#include <semaphore.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/farm.h"
#include "hexmoot/reload.h"
#include "reload/watcher.h"

#define LEGEND "legend:\n  w land=wood\ngrid:\n"
#define WAGE(body) "rules.formula.change('wage', function(game) return " body " end)\n"

static void assert_noted(const char *notes, const char *part) {
    ASSERT_OK(notes);
    ASSERT_CONTAINS(notes, part);
}

TEST(a_reload_says_what_changed_and_keeps_waiting_orders) {
    farm_open("rules.order 'moo' {}", NULL);
    farm_order(1, "march A1 B1");
    test_write("farm/cow.svg", "<svg/>");
    const char *notes =
        farm_edit("rules.kind 'pig' { icon = 'cow.svg' } rules.order 'oink' {} rules.setting 'mud' { default = 1 }");
    static const char *const parts[] = {"farm/more.lua has changed", "farm/cow.svg is new", "new kind 'pig'",
                                        "new order 'oink'",          "order 'moo' is gone", "new setting 'mud'"};
    for (int i = 0; i < HM_COUNT(parts); i++) assert_noted(notes, parts[i]);
    ck_assert_str_eq(farm_state("orders"), "[{'player':1,'text':'march A1 B1'}]");
    ck_assert_str_eq(farm_reload(), "");
}

TEST(a_rename_is_explained_and_then_carried_over) {
    farm_open("rules.game_field 'hay' { default = 0 } rules.on('turn_end', function(game) game.vars.hay = 4 end)",
              NULL);
    farm_end_turn();
    assert_noted(farm_edit("rules.game_field 'straw' { default = 0 }"), "add `was = \"hay\"` now");
    ASSERT_OK(farm_edit("rules.game_field 'straw' { default = 0, was = 'hay' }"));
    ck_assert_str_eq(farm_state("game.straw"), "4");

    ASSERT_FAILS(farm_edit("rules.kind.remove 'cow' rules.kind 'ox' {}"), "give that kind `was = \"cow\"`");
    const char *notes = farm_edit("rules.kind.remove 'cow' rules.kind 'ox' { was = 'cow' }");
    assert_noted(notes, "kind 'cow' is now called 'ox'");
    ck_assert_ptr_null(strstr(notes, "new kind"));
    ck_assert_str_eq(farm_state("units.0.kind"), "'ox'");
    farm_verify();
}

TEST(no_handler_runs_twice_and_the_game_opens_once_its_scripts_are_gone) {
    farm_open("", NULL);
    for (int turn = 1; turn <= 3; turn++) {
        ASSERT_OK(farm_edit(turn % 2 ? "-- odd" : "-- even"));
        farm_end_turn();
    }
    ck_assert_str_eq(farm_state("players.0.gold"), "3");
    ck_assert_int_eq(rename(test_path("farm"), test_path("elsewhere")), 0);
    farm_verify();
}

static int count_in_file(const char *part) {
    int count = 0;
    for (const char *at = test_read(hm_match_path(farm)); (at = strstr(at, part)); at++) count++;
    return count;
}

TEST(a_reload_stores_only_the_files_that_differ) {
    test_write("farm/guide.md", "# Farm");
    farm_open("", NULL);
    ASSERT_OK(farm_edit("-- one") && test_write("farm/cow.svg", "<svg/>") && farm_edit("-- two"));
    farm_end_turn();
    ck_assert_int_eq(remove(test_path("farm/guide.md")), 0);
    assert_noted(farm_reload(), "farm/guide.md is gone");
    ck_assert_int_eq(count_in_file("rules.kind 'cow'"), 1);
    farm_verify();
}

TEST(a_mistake_has_its_place_its_source_line_and_a_traceback) {
    farm_open("", NULL);
    ASSERT_FAILS(farm_edit("local function fail() return 1 + {} end\nfail()"), "farm/more.lua:2:");
    ASSERT_CONTAINS(test_error.detail, "2 | local function fail() return 1 + {} end");
    ASSERT_CONTAINS(test_error.detail, "farm/more.lua:3: in the main part");
    farm_end_turn();
    ck_assert_str_eq(farm_state("players.0.gold"), "1");
}

TEST(a_half_written_file_loses_nothing) {
    static const char whole[] = "rules.game_field 'turns' { default = 0 }\nrules.order 'moo' {}\n"
                                "rules.on('turn_end', function(game) game.vars.turns = game.turn end)";
    farm_open(whole, NULL);
    farm_end_turn();
    farm_order(2, "moo");
    uint64_t before = test_hash(hm_match_game(farm));
    char part[sizeof whole];
    for (int length = 0; length < (int)sizeof whole; length += 20) {
        snprintf(part, sizeof part, "%.*s", length, whole);
        farm_edit(part);
    }
    ASSERT_OK(farm_edit(whole));
    ck_assert_uint_eq(test_hash(hm_match_game(farm)), before);
    farm_verify();
}

TEST(the_migrate_hook_carries_over_a_type_a_kind_and_a_phase) {
    static const char edit[] = "rules.player_field.remove 'gold' rules.player_field 'gold' { default = false }\n"
                               "rules.kind.remove 'cow' rules.kind 'ox' {}\n"
                               "rules.phase.remove 'graze' rules.phase 'roam' { mode = 'sealed' }\n";
    farm_open("", NULL);
    farm_end_turn();
    ASSERT_FAILS(farm_edit(edit), "\"migrate\" hook");
    HmText text = {0};
    hm_text_format(&text,
                   "%srules.hook('migrate', function(field, old)\n"
                   "  if field == 'player.gold' then return old > 0 end\n"
                   "  return ({ cow = 'ox', graze = 'roam' })[old]\nend)",
                   edit);
    assert_noted(farm_edit(text.chars), "kind: cow became ox");
    ck_assert_str_eq(farm_state("players.0.gold"), "true");
    ck_assert_str_eq(farm_state("phase"), "'roam'");
    farm_verify();
    hm_text_free(&text);
}

TEST(a_wrong_answer_from_the_migrate_hook_refuses_the_reload) {
    farm_open("", NULL);
    ASSERT_FAILS(farm_edit("rules.kind.remove 'cow' rules.kind 'ox' {} rules.hook('migrate', function() "
                           "return 'oxx' end)"),
                 "did you mean 'ox'");
    ck_assert_str_eq(farm_state("units.0.kind"), "'cow'");
}

TEST_EACH(an_edited_map_reaches_the_game_in_play, 2) {
    const char *name = _i ? "own.map" : "farm/farm.map";
    farm_open("", _i ? test_write(name, LEGEND ". . . .\n. . . .\n") : NULL);
    farm_order(1, "march A1 B1");
    farm_end_turn();
    farm_order(1, "march B1 C1");
    farm_order(2, "march D2 C2");
    test_write(name, LEGEND ". . w .\n. . . .\nsides:\n  A1-A2 fence\n");
    const char *notes = farm_reload();
    assert_noted(notes, "1 hex and 1 side");
    assert_noted(notes, "order 'march B1 C1' is dropped");
    ck_assert_str_eq(farm_state("cells.C1.land"), "'wood'");
    ck_assert_str_eq(farm_state("sides.A1-A2.fence"), "true");
    ck_assert_str_eq(farm_state("orders"), "[{'player':2,'text':'march D2 C2'}]");
    ck_assert_str_eq(farm_reload(), "");

    test_write(name, LEGEND ". ? w .\n");
    ASSERT_FAILS(farm_reload(), ".map:4");
    test_write(name, LEGEND ". . . .\nw . . .\n");
    assert_noted(farm_reload(), "2 hexes and 1 side");
    ck_assert_str_eq(farm_state("cells.C1.land"), "'grass'");
    ck_assert_str_eq(farm_state("units.0.at"), "'B1'");
    farm_verify();
}

TEST(a_map_restarts_a_game_that_is_unplayed_or_has_another_shape) {
    farm_open("", NULL);
    test_write("farm/farm.map", LEGEND ". w . .\n. . . .\n");
    assert_noted(farm_reload(), "nothing had been played");
    ck_assert_str_eq(hm_match_path(farm), test_path("farm.hexmoot"));
    farm_end_turn();
    const char *played = test_read(test_path("farm.hexmoot"));

    test_write("farm/farm.map", LEGEND ". w . . .\n. . . . .\n");
    assert_noted(farm_reload(), "the board's shape has changed");
    ck_assert_str_eq(farm_state("board.cols"), "5");
    ck_assert_str_eq(farm_state("turn"), "1");
    ck_assert_uint_eq(hm_match_setup(farm)->seed, 7);
    ck_assert(strcmp(test_read(test_path("farm.hexmoot")), played) == 0);
    farm_verify();
}

TEST(the_last_turn_is_redone_under_the_new_rules_as_often_as_wanted) {
    farm_open("", NULL);
    ASSERT_FAILS(hm_match_redo_turn(farm, NULL, &test_error), "no turn has been finished");
    farm_end_turn();
    farm_order(1, "march A1 B1");
    farm_order(2, "march D2 C2");
    farm_end_turn();
    ASSERT_OK(farm_edit(WAGE("10")) && hm_match_redo_turn(farm, NULL, &test_error));
    ck_assert_str_eq(farm_state("players.0.gold"), "11");
    ck_assert_str_eq(farm_state("units.0.at"), "'B1'");

    HmText notes = {0};
    test_write("farm/farm.map", LEGEND ". w . .\n. . . .\n");
    ASSERT_OK(farm_edit(WAGE("20")) && hm_match_redo_turn(farm, &notes, &test_error));
    ASSERT_CONTAINS(notes.chars, "player 1's order 'march A1 B1' is left out");
    ck_assert_str_eq(farm_state("players.0.gold"), "21");
    ck_assert_str_eq(farm_state("units.1.at"), "'C2'");

    ASSERT_OK(farm_edit(WAGE("error 'no pay'")));
    ASSERT_FAILS(hm_match_redo_turn(farm, NULL, &test_error), "no pay");
    ck_assert_str_eq(farm_state("players.0.gold"), "21");
    farm_verify();
    hm_text_free(&notes);
}

static bool comes_out_the_same(const char *more) {
    farm_write(more);
    HmPackageSet *packages = hm_library_reread(&farm_host->library, hm_match_rules(farm)->packages, &test_error);
    ASSERT_OK(packages);
    bool same = hm_match_verify_under(farm_host->loader, hm_match_path(farm), packages, &test_error);
    hm_package_set_release(packages);
    return same;
}

TEST(current_rules_are_compared_by_what_both_versions_share) {
    farm_open("rules.setting 'mud' { default = 1 } rules.game_field 'idle' { default = 1 }", NULL);
    for (int turn = 1; turn <= 4; turn++) farm_end_turn();
    ASSERT_OK(comes_out_the_same("rules.setting 'mud' { default = 2 } rules.game_field 'idle' { default = 2 }\n"
                                 "rules.cell_field 'depth' { default = 3 }"));
    ASSERT_FAILS(comes_out_the_same("rules.cell_field 'depth' {}\n" WAGE("game.turn < 3 and 1 or 2")),
                 "turn 3 differs from the record: 'gold' of player 1 is 4, not 3");
}

static sem_t wakes;

static void wake(void *semaphore) { sem_post(semaphore); }

static HmWatcher *watch(void) {
    sem_init(&wakes, 0, 0);
    HmWatcher *watcher = hm_watcher_new(hm_match_rules(farm)->packages, wake, &wakes, &test_error);
    ASSERT_OK(watcher);
    return watcher;
}

TEST(the_players_own_map_is_watched_through_a_rename) {
    farm_open("", test_write("own.map", LEGEND ". . . .\n. . . .\n"));
    HmWatcher *watcher = watch();
    hm_watcher_add_map(watcher, farm);
    ck_assert_int_eq(rename(test_write("own.tmp", LEGEND ". w . .\n. . . .\n"), test_path("own.map")), 0);
    sem_wait(&wakes);
    ASSERT_OK(hm_watcher_take(watcher) && farm_reload());
    ck_assert_str_eq(farm_state("cells.B1.land"), "'wood'");
    hm_watcher_free(watcher);
}

TEST(a_burst_waits_for_a_script_that_is_still_being_written) {
    farm_open("", NULL);
    HmWatcher *watcher = watch();
    FILE *slow = fopen(test_path("farm/more.lua"), "w");
    fputs("hm.rules.", slow);
    fflush(slow);
    test_write("farm/notes.md", "Saved meanwhile");
    usleep(50000);
    ck_assert(!hm_watcher_take(watcher));
    fputs("order 'moo' {}", slow);
    fclose(slow);
    sem_wait(&wakes);
    assert_noted(farm_reload(), "new order 'moo'");
    hm_watcher_free(watcher);
}
