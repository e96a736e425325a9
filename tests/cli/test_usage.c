/* Help, and the three exit statuses. */
#include <unistd.h>

#include "cli/games.h"
#include "cli/program/commands.h"

TEST(help_lists_every_command_and_each_has_its_own) {
    TestExit overview = TEST_RUN("--help");
    ASSERT_EXITS(overview, 0);
    for (int i = 0; i < hm_command_count; i++) {
        ASSERT_CONTAINS(overview.out, hm_commands[i]->summary);
        TestExit help = TEST_RUN(hm_commands[i]->name, "--help");
        ASSERT_EXITS(help, 0);
        ASSERT_CONTAINS(help.out, "Examples:\n  hexmoot ");
        ck_assert_str_eq(TEST_RUN("help", hm_commands[i]->name).out, help.out);
    }
}

TEST(the_manual_names_every_command_and_option) {
    const char *manual = test_read(TEST_SOURCE_DIR "/docs/commands.md");
    for (int i = 0; i < hm_command_count; i++) {
        char name[64];
        snprintf(name, sizeof name, "## %s\n", hm_commands[i]->name);
        ASSERT_CONTAINS(manual, name);
        HmOptionGroup group;
        for (int index = 0; hm_command_group(hm_commands[i], index, &group); index++) {
            for (const HmOption *option = group.options; option->name; option++) {
                snprintf(name, sizeof name, "--%s", option->name);
                ASSERT_CONTAINS(manual, name);
            }
        }
    }
}

TEST(version) {
    TestExit run = TEST_RUN("--version");
    ASSERT_EXITS(run, 0);
    ck_assert(strncmp(run.out, "hexmoot ", 8) == 0 && run.out[8] >= '0' && run.out[8] <= '9');
}

static const struct {
    int status;
    const char *message;
    const char *words[8];
} mistakes[] = {
    {2, "did you mean 'play'", {"paly"}},
    {2, "no option '--nonsense'", {"--nonsense"}},
    {2, "RULES is missing", {"sim"}},
    {2, "'twice' is one word too many", {"sim", "surge", "twice"}},
    {2, "did you mean '--games'", {"sim", "surge", "--gmes", "2"}},
    {2, "--games needs a value", {"sim", "surge", "--games", "--json"}},
    {2, "not 'many'", {"sim", "surge", "--games", "many"}},
    {2, "not '0'", {"sim", "surge", "--threads=0"}},
    {2, "not '-1'", {"sim", "surge", "--seed", "-1"}},
    {2, "to 9223372036854775807", {"sim", "surge", "--seed", "9223372036854775808"}},
    {2, "--json takes no value", {"sim", "surge", "--json=yes"}},
    {2, "I from 1 to N", {"sim", "surge", "--shard", "0/4"}},
    {2, "I from 1 to N", {"sim", "surge", "--shard", "5/4"}},
    {2, "a human cannot play", {"sim", "surge", "--seats", "human,bot"}},
    {2, "did you mean 'random'", {"sim", "surge", "--seats", "bot,randm"}},
    {2, "names 2 seats, but --players is 3", {"sim", "surge", "--seats", "bot,bot", "--players", "3"}},
    {2, "NAME=VALUE", {"sim", "surge", "--set", "attrition"}},
    {2, "not both", {"show", "game.hexmoot", "--player", "1", "--referee"}},
    {2, "-o FILE.png", {"render", "game.hexmoot"}},
    {2, ".png or .svg", {"render", "game.hexmoot", "-o", "board.gif"}},
    {2, "is for a new game", {"play", "game.hexmoot", "--seed", "1"}},
    {1, "surge", {"sim", "surj"}},
    {1, "no-such-mod", {"sim", "surge", "--mod", "no-such-mod"}},
    {1, "did you mean 'attrition'", {"sim", "surge", "--set", "atrition=true"}},
    {1, "max_strength", {"play", "surge", "--set", "max_strength=0"}},
    {1, "8", {"sim", "surge", "--players", "9"}},
    {1, "1,048,576", {"sim", "surge", "--map", "99999999999999999999x2"}},
    {1, "no hexes", {"sim", "surge", "--map", "0x5"}},
    {1, "cannot open the map 'nowhere.map'", {"sim", "surge", "--map", "nowhere.map"}},
    {1, "not a file", {"sim", "surge", "--map", "."}},
    {1, "missing.hexmoot", {"show", "missing.hexmoot", "--json"}},
    {1, "missing.hexmoot", {"play", "missing.hexmoot"}},
    {1, "missing.hexmoot", {"replay", "missing.hexmoot", "--verify"}},
};

TEST_EACH(a_mistake_is_named_on_standard_error_and_leaves_nothing_behind, HM_COUNT(mistakes)) {
    TestExit run = test_run("", mistakes[_i].words);
    ASSERT_EXITS(run, mistakes[_i].status);
    ASSERT_CONTAINS(run.err, mistakes[_i].message);
    ck_assert_str_eq(run.out, "");
    ck_assert_int_ne(access(test_path("data"), F_OK), 0);
}

TEST(a_map_file_past_the_limit_is_refused) {
    ck_assert_int_eq(truncate(test_write("huge.map", ""), HM_MAX_REQUEST_BYTES + 1), 0);
    TestExit run = TEST_RUN("sim", "surge", "--map", "huge.map");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "64 MiB");
}

TEST(the_memory_limit_of_scripts_is_a_flag) {
    write_stones("local kept = {} for i = 1, 400000 do kept[i] = i end");
    TestExit tight = TEST_RUN("sim", "./stones", "--games", "1", "--script-memory", "2");
    ASSERT_EXITS(tight, 1);
    ASSERT_CONTAINS(tight.err, "2 MiB");
    TestExit roomy = TEST_RUN("sim", "./stones", "--games", "1", "--script-memory", "64");
    ASSERT_EXITS(roomy, 0);
}

TEST(the_time_limit_of_scripts_is_a_flag) {
    write_stones("while true do end");
    TestExit run = TEST_RUN("sim", "./stones", "--script-seconds", "1");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "1 s");
}
