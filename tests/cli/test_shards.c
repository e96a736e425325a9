/* Shards, their merge, and the recipe for GNU parallel. */
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/games.h"

/* Failures, and more ways to end than a tally keeps. */
static const char EVENTFUL[] = "rules.on('turn_end', function(game)\n"
                               "  if game:roll(60) == 1 then error('unlucky') end\n"
                               "  if game:roll(2) == 1 then game:draw('omen ' .. game:roll(2000)) end\n"
                               "end)";

#define RUN(...) TEST_RUN("sim", "./stones", "--games", "900", "--seed", "2", "--json", __VA_ARGS__)
#define SHARD(file, ...) test_write(file, RUN("--shard", __VA_ARGS__).out)

static json_t *timeless(const char *text) {
    json_t *report = test_json(text);
    json_object_del(report, "seconds");
    json_object_del(report, "threads");
    return report;
}

TEST(a_merge_equals_the_whole_run) {
    write_stones(EVENTFUL);
    SHARD("1.json", "1/3", "--compare", "size=4", "--heat-map");
    SHARD("2.json", "2/3", "--compare", "size=4", "--heat-map", "--threads", "3");
    SHARD("3.json", "3/3", "--compare", "size=4", "--heat-map");
    TestExit whole = RUN("--compare", "size=4", "--threads", "1", "--html", "whole.html");
    TestExit merged = TEST_RUN("merge", "3.json", "1.json", "--json", "2.json", "--html", "merged.html");
    ck_assert_int_gt(test_integer(timeless(whole.out), "failed"), 10);
    ck_assert_int_eq(json_object_size(test_member(timeless(whole.out), "variants.0.counts.endings")), 200);
    ck_assert(json_equal(timeless(merged.out), timeless(whole.out)));
    ck_assert(strcmp(test_read(test_path("merged.html")), test_read(test_path("whole.html"))) == 0);
    ck_assert(strcmp(merged.err, whole.err) == 0);
    ck_assert_int_eq(merged.status, whole.status);
    ck_assert(json_equal(timeless(TEST_RUN("merge", "./*.json", "--json").out), timeless(whole.out)));
}

TEST(shards_may_be_empty_reformatted_and_piped) {
    write_stones("");
    HmText all = {0};
    hm_text_add(&all, "\xEF\xBB\xBF");
    static const char *const shards[] = {"1/3", "2/3", "3/3"};
    for (int i = 0; i < HM_COUNT(shards); i++) {
        TestExit shard = RUN("--games", "2", "--seats", "easy,random", "--rotate", "--shard", shards[i]);
        char *text = json_dumps(test_json(shard.out), JSON_INDENT(1) | JSON_SORT_KEYS);
        hm_text_format(&all, "%s\r\n\r\n", text);
        free(text);
    }
    TestExit merged = test_run(all.chars, TEST_WORDS("merge", "-", "--json"));
    hm_text_free(&all);
    ASSERT_EXITS(merged, 0);
    ck_assert(
        json_equal(timeless(merged.out), timeless(RUN("--games", "2", "--seats", "easy,random", "--rotate").out)));
}

static void refuses(const char *message, const char *const *words) {
    TestExit run = test_run("", words);
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, message);
    ck_assert_str_eq(run.out, "");
}

static void refuses_second(const char *message) { refuses(message, TEST_WORDS("merge", "1.json", "2.json")); }

TEST(missing_and_doubled_shards_are_refused) {
    write_stones("");
    SHARD("1.json", "1/4");
    SHARD("2.json", "3/4");
    refuses_second("2 of the 4 shards are missing: 2/4, 4/4");
    SHARD("2.json", "1/4");
    refuses_second("shard 1/4 is there twice: in 1.json and in 2.json");
    SHARD("2.json", "2/2");
    refuses_second("2.json is one of 2 shards, but 1.json is one of 4");
    refuses("no file matches 9*.json", TEST_WORDS("merge", "9*.json"));
    refuses("cannot open 9.json", TEST_WORDS("merge", "9.json"));
    ASSERT_EXITS(TEST_RUN("merge"), 2);
}

TEST(shards_of_another_run_are_refused) {
    static const char *const others[][3] = {
        {"--seed", "3", "another --seed"},
        {"--games", "901", "another number of --games"},
        {"--set", "size=4", "other settings"},
        {"--map", "4x4", "another map"},
        {"--compare", "size=4", "another --compare"},
        {"--rotate", "--json", "--rotate"},
    };
    write_stones("");
    SHARD("1.json", "1/2");
    for (int i = 0; i < HM_COUNT(others); i++) {
        SHARD("2.json", "2/2", others[i][0], others[i][1]);
        refuses_second(others[i][2]);
    }
    write_stones("-- edited");
    SHARD("2.json", "2/2");
    refuses_second("2.json is not of the same run as 1.json: it has other rules");
}

TEST(damaged_and_interrupted_shards_are_refused) {
    write_stones("rules.on('setup', function() print('begun') end)");
    SHARD("1.json", "1/2");
    char *text = strdup(RUN("--shard", "2/2").out);
    strstr(strstr(text, "\"counts\""), "\"draws\":0")[strlen("\"draws\":")] = '1';
    test_write("2.json", text);
    refuses_second("2.json has been altered or damaged");
    text[strlen(text) / 2] = '\0';
    test_write("2.json", text);
    free(text);
    refuses_second("2.json is not a whole report");
    test_write("2.json", "[]");
    refuses_second("2.json is not a report");
    test_write("2.json", "");
    refuses_second("2.json is empty");

    TestProcess *sim = test_spawn(
        TEST_WORDS("sim", "./stones", "--games", "1000000000000", "--seed", "2", "--shard", "2/2", "--json"));
    while (access(sim->errors_path, F_OK) != 0 || !strstr(test_read(sim->errors_path), "begun")) usleep(10000);
    kill(sim->id, SIGTERM);
    kill(sim->id, SIGINT); /* as hard on its heels as the second signal of `timeout` */
    test_write("2.json", test_finish(sim).out);
    refuses_second("2.json was interrupted: run shard 2/2 again");
}

TEST(the_recipe_for_gnu_parallel_gives_the_whole_run) {
    const char *rules = write_stones("");
    pid_t child = fork();
    if (child == 0) {
        setenv("HEXMOOT", TEST_PROGRAM, 1);
        setenv("HOME", test_path("."), 1);
        unsetenv("PARALLEL");
        if (freopen(test_path("table.txt"), "w", stdout))
            execlp("sh", "sh", TEST_SOURCE_DIR "/examples/cluster/parallel.sh", test_path("my run"), "3", rules,
                   "--games", "900", "--seed", "2", "--sweep", "size=3, 4", (char *)NULL);
        _exit(1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    ck_assert_msg(status == 0, "the recipe failed: is GNU parallel installed?");
    json_t *whole = test_json(RUN("--sweep", "size=3,4", "--html", "whole.html").out);
    ASSERT_CONTAINS(test_read(test_path("table.txt")), test_string(whole, "signature"));
    ck_assert(strcmp(test_read(test_path("my run/report.html")), test_read(test_path("whole.html"))) == 0);
}
