/* `hexmoot init`. */
#include <stdio.h>
#include <unistd.h>

#include "games.h"

static const char *succeeds(const char *const *words) {
    TestExit run = test_run("", words);
    ASSERT_EXITS(run, 0);
    return run.out;
}

TEST(a_new_ruleset_is_sound_and_playable) {
    ASSERT_CONTAINS(succeeds(TEST_WORDS("init", "games/Tide Pools")), "hexmoot play \"games/Tide Pools\"");
    ASSERT_CONTAINS(succeeds(TEST_WORDS("test", "games/Tide Pools")), "tide-pools: 3 tests passed");
    ASSERT_CONTAINS(succeeds(TEST_WORDS("check", "games/Tide Pools/")), "tide-pools: no problems");
    json_t *sim = test_json(succeeds(TEST_WORDS("sim", "games/Tide Pools", "--games", "20", "--seed", "1", "--json")));
    ck_assert(test_integer(sim, "wins.0") > 0 && test_integer(sim, "wins.1") > 0);
    ASSERT_CONTAINS(succeeds(TEST_WORDS("init", "low", "--mod-for", "games/Tide Pools")),
                    "hexmoot play \"games/Tide Pools\" --mod low\n");
}

TEST_EACH(a_bot_beats_random_in_a_new_ruleset, 2) {
    succeeds(TEST_WORDS("init", "game"));
    json_t *sim = test_json(succeeds(TEST_WORDS("sim", "./game", "--set", "size=3", "--games", "1", "--seed", "1",
                                                "--seats", _i ? "random,bot" : "bot,random", "--json")));
    ck_assert_int_eq(test_integer(sim, _i ? "wins.1" : "wins.0"), 1);
}

TEST(a_new_mod_finds_a_ruleset_that_is_only_a_folder) {
    write_stones("");
    succeeds(TEST_WORDS("init", "elsewhere/mod", "--mod-for", "stones"));
    succeeds(TEST_WORDS("test", "elsewhere/mod"));
    succeeds(TEST_WORDS("check", "elsewhere/mod"));
}

TEST(editors_are_pointed_at_the_stubs) {
    succeeds(TEST_WORDS("init", "game"));
    json_t *config = test_json(test_read(test_path("game/.luarc.json")));
    ck_assert_str_eq(json_string_value(json_array_get(json_object_get(config, "workspace.library"), 0)),
                     ".hexmoot/stubs");
    ck_assert(!strcmp(test_read(test_path("game/.hexmoot/stubs/rules.lua")),
                      test_read(TEST_SOURCE_DIR "/lua-api/stubs/rules.lua")));
}

#define HP "rules.unit_field 'hp' { default = 3, help = 'Wounds left\\nerror()' }"

static const char *fields_of(const char *folder) {
    char name[256];
    snprintf(name, sizeof name, "%s/.hexmoot/stubs/fields.lua", folder);
    return test_read(test_path(name));
}

TEST(a_new_package_knows_its_fields_and_a_mod_its_rulesets) {
    succeeds(TEST_WORDS("init", "game"));
    ASSERT_CONTAINS(fields_of("game"), "---@field size integer # Hexes along each side of the board\n");
    ck_assert_ptr_null(strstr(test_read(test_path("game/.hexmoot/stubs/game.lua")), "---@field units "));
    succeeds(TEST_WORDS("init", "extra", "--mod-for", "game"));
    test_write("extra/init.lua", "local rules = hm.rules " HP);
    succeeds(TEST_WORDS("check", "extra", "--games", "1"));
    ASSERT_CONTAINS(fields_of("extra"), "@field hp table<hm.Unit, integer> # Wounds left\n---");
    ASSERT_CONTAINS(fields_of("extra"), "@field size ");
    ck_assert_ptr_null(strstr(fields_of("game"), "@field hp "));
}

TEST(a_reload_keeps_the_fields_current_and_they_are_no_part_of_the_game) {
    write_stones("");
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'./stones','players':2}");
    write_stones("-- no editor");
    test_do(pipe, "{'cmd':'reload'}");
    ck_assert_int_ne(access(test_path("stones/.hexmoot"), F_OK), 0);

    succeeds(TEST_WORDS("init", "stones", "--editor-only"));
    ASSERT_CONTAINS(test_dump(test_do(pipe, "{'cmd':'reload'}"), "changed"), "false");
    write_stones(HP);
    test_do(pipe, "{'cmd':'reload'}");
    ASSERT_CONTAINS(fields_of("stones"), "@field hp ");
    ASSERT_CONTAINS(test_dump(test_do(pipe, "{'cmd':'reload'}"), "changed"), "false");
    test_do(pipe, "{'cmd':'save','path':'g.hexmoot'}");
    test_finish(pipe);
    ck_assert_ptr_null(strstr(test_read(test_path("g.hexmoot")), "fields.lua"));

    succeeds(TEST_WORDS("init", "extra", "--mod-for", "stones"));
    pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'./stones','players':2,'mods':['./extra']}");
    test_write("extra/init.lua", "hm.rules.game_field 'rain' { default = 0 }");
    test_do(pipe, "{'cmd':'reload'}");
    test_finish(pipe);
    ASSERT_CONTAINS(fields_of("extra"), "@field rain ");
    ck_assert_ptr_null(strstr(fields_of("stones"), "@field rain "));

    write_stones("error 'half written'");
    ASSERT_EXITS(TEST_RUN("check", "stones"), 1);
    ASSERT_CONTAINS(fields_of("stones"), "@field hp ");
}

TEST_EACH(checking_a_package_writes_through_no_link, 2) {
    write_stones("");
    test_write("outside/fields.lua", "-- mine");
    test_write(_i ? "stones/.hexmoot/stubs/hm.lua" : "stones/.hexmoot/other", "");
    ck_assert_int_eq(_i ? symlink(test_path("outside/fields.lua"), test_path("stones/.hexmoot/stubs/fields.lua"))
                        : symlink(test_path("outside"), test_path("stones/.hexmoot/stubs")),
                     0);
    succeeds(TEST_WORDS("check", "stones", "--games", "1"));
    ck_assert_str_eq(test_read(test_path("outside/fields.lua")), "-- mine");
}

TEST(the_users_files_are_never_replaced) {
    test_write("game/init.lua", "-- mine");
    test_write("game/.luarc.json", "{}");
    test_write("game/.hexmoot/stubs/hm.lua", "-- outdated");
    TestExit run = TEST_RUN("init", "game");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "game/init.lua is there already");
    ck_assert_int_ne(access(test_path("game/mod.lua"), F_OK), 0);

    succeeds(TEST_WORDS("init", "game", "--editor-only"));
    ck_assert_str_eq(test_read(test_path("game/init.lua")), "-- mine");
    ck_assert_str_eq(test_read(test_path("game/.luarc.json")), "{}");
    ASSERT_CONTAINS(test_read(test_path("game/.hexmoot/stubs/hm.lua")), "---@meta");
}

TEST(a_misspelt_ruleset_leaves_nothing_behind) {
    TestExit run = TEST_RUN("init", "mod", "--mod-for", "surg");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "did you mean 'surge'");
    ck_assert_int_ne(access(test_path("mod"), F_OK), 0);
}
