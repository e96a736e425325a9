/* `mods`, and installing and removing. */
#include <unistd.h>

#include "cli/games.h"

static void write_mod(const char *folder, const char *version, const char *script) {
    char name[200], manifest[200];
    snprintf(name, sizeof name, "%s/mod.lua", folder);
    snprintf(manifest, sizeof manifest,
             "return { id = 'calm', name = 'Calm', version = '%s', api = 1, kind = 'mod', rulesets = { 'surge' } }",
             version);
    test_write(name, manifest);
    snprintf(name, sizeof name, "%s/init.lua", folder);
    test_write(name, script);
}

/* The first that is listed with that id, or NULL. */
static json_t *listed(const char *id) {
    json_t *packages = test_member(test_json(TEST_RUN("mods", "--json").out), "packages");
    for (size_t i = 0; i < json_array_size(packages); i++)
        if (strcmp(test_string(json_array_get(packages, i), "id"), id) == 0) return json_array_get(packages, i);
    return NULL;
}

/* A file in the folder that a line of the output ends with. */
static const char *path_after(const char *output, const char *words, const char *file) {
    static char path[4200];
    ASSERT_CONTAINS(output, words);
    const char *folder = strstr(output, words) + strlen(words);
    snprintf(path, sizeof path, "%.*s/%s", (int)strcspn(folder, "\n"), folder, file);
    return path;
}

TEST(a_mod_is_installed_replaced_and_removed_and_nothing_is_lost) {
    write_mod("download", "1.0.0", "-- first");
    test_write("download/.git/config", "private");
    TestExit run = TEST_RUN("mods", "install", "download");
    ASSERT_EXITS(run, 0);
    ck_assert_int_ne(access(path_after(run.out, "1.0.0 in ", ".git"), F_OK), 0);
    ASSERT_CONTAINS(test_string(listed("calm"), "folder"), "/hexmoot/mods/calm");
    run = TEST_RUN("new", "surge", "a.hexmoot", "--mod", "calm");
    ASSERT_EXITS(run, 0);

    write_mod("download", "2.0.0", "-- second");
    ASSERT_CONTAINS(TEST_RUN("mods", "install", "download").err, "installed already");
    ASSERT_CONTAINS(TEST_RUN("mods", "install", test_string(listed("calm"), "folder"), "--force").err, "itself");
    run = TEST_RUN("mods", "install", "download", "--force");
    ck_assert_str_eq(test_read(path_after(run.out, "kept in ", "init.lua")), "-- first");
    ck_assert_str_eq(test_string(listed("calm"), "version"), "2.0.0");

    run = TEST_RUN("mods", "remove", "calm");
    ck_assert_str_eq(test_read(path_after(run.out, "kept in ", "init.lua")), "-- second");
    ck_assert_ptr_null(listed("calm"));
    run = TEST_RUN("show", "a.hexmoot");
    ASSERT_EXITS(run, 0);
}

TEST(installing_leaves_strays_behind_and_names_them) {
    write_mod("download/calm-main", "1.0.0", "");
    for (const char *const *name = TEST_WORDS("README.md", "art/for_others.svg", "one.txt"); *name; name++) {
        char path[200];
        snprintf(path, sizeof path, "download/calm-main/%s", *name);
        test_write(path, "text");
    }
    test_write("download/calm-main/isle.txt", "grid:\n. . . .\n. . . .\n. . . .");
    test_write("download/calm-main/tests/isle.lua", "test('isle', function() new_game { map = 'isle.txt' } end)");
    TestExit run = TEST_RUN("mods", "install", "download");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "Left out, as no part of a package: one.txt\n");
    ck_assert_int_ne(access(path_after(run.out, "1.0.0 in ", "one.txt"), F_OK), 0);
    run = TEST_RUN("test", "calm");
    ASSERT_EXITS(run, 0);
}

TEST(a_mod_that_lies_too_deep_is_listed_and_removed) {
    write_mod("data/hexmoot/mods/calm-main/calm", "1.0.0", "");
    test_write("data/hexmoot/mods/wild.zip", "");
    ASSERT_CONTAINS(test_string(listed("calm"), "folder"), "/calm-main/calm");
    ASSERT_CONTAINS(test_string(listed("wild.zip"), "problem"), "unpack it");
    TestExit run = TEST_RUN("mods", "remove", "calm");
    ASSERT_EXITS(run, 0);
    ck_assert_ptr_null(listed("calm"));
}

TEST(what_is_unsound_is_not_installed) {
    write_mod("torn", "1.0.0", "hm.rules.set('nothing', 1)");
    ASSERT_CONTAINS(TEST_RUN("mods", "install", "torn").err, "init.lua:1:");
    write_mod("nosy", "1.0.0", "");
    ck_assert_int_eq(symlink(test_write("diary", "private"), test_path("nosy/notes.md")), 0);
    ASSERT_CONTAINS(TEST_RUN("mods", "install", "nosy").err, "leads out of the package");
    ASSERT_CONTAINS(TEST_RUN("mods", "install", "diary").err, "is not a folder");
    ck_assert_ptr_null(listed("calm"));
}

TEST(removing_reaches_nothing_outside_the_users_folder) {
    write_mod("work/calm", "1.0.0", "");
    test_write("data/hexmoot/mods/.keep", "");
    ck_assert_int_eq(symlink(test_path("work/calm"), test_path("data/hexmoot/mods/link")), 0);
    for (const char *const *id = TEST_WORDS("..", "../../../work/calm", "work/calm", ""); *id; id++) {
        TestExit run = TEST_RUN("mods", "remove", *id);
        ASSERT_EXITS(run, 1);
    }
    TestExit run = TEST_RUN("mods", "remove", "calm");
    ASSERT_EXITS(run, 0);
    ck_assert_ptr_null(listed("calm"));
    ck_assert_int_eq(access(test_path("work/calm/init.lua"), F_OK), 0);
}

TEST(the_list_shows_what_is_broken_or_hidden) {
    test_write("data/hexmoot/rules/surge/mod.lua", "return {");
    TestExit run = TEST_RUN("mods");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "Broken:\n  surge ");
    ASSERT_CONTAINS(run.out, "(not used: another has its id)\n                   " TEST_SOURCE_DIR "/rules/surge\n");
}
