/* Finding packages, reading their folders, and their load order. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hexmoot/buffer.h"
#include "hexmoot/limits.h"
#include "library/manifest.h"
#include "platform/path.h"
#include "support/test.h"

static HmLibrary library;
static HmPackageSet *set;
static HmText text;

static void clean_up(void) {
    hm_library_close(&library);
    hm_package_set_release(set);
    hm_text_free(&text);
}

static void write_in(const char *folder, const char *name, const char *content) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    test_write(path, content);
}

/* A key in `more` overrides the one before it. */
static void write_package(const char *folder, const char *id, const char *more) {
    char manifest[512];
    snprintf(manifest, sizeof manifest, "return { id = '%s', version = '1.0', api = 1, kind = 'mod', %s }", id, more);
    write_in(folder, "mod.lua", manifest);
    write_in(folder, "init.lua", "");
}

static void write_mod(const char *id, const char *more) {
    char folder[128];
    snprintf(folder, sizeof folder, "bundled/mods/%s", id);
    write_package(folder, id, more);
}

/* With the ruleset "war". */
static void open_library(void) {
    write_package("bundled/rules/war", "war", "kind = 'ruleset'");
    ck_assert_int_eq(chdir(test_path("")), 0);
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    char path[64], between = HM_PATH_LIST_SEPARATOR[0];
    snprintf(path, sizeof path, "missing%c%cpath%csingle/", between, between, between);
    setenv("HEXMOOT_PATH", path, 1);
    ASSERT_OK(hm_library_open(&library, test_path("bundled"), &test_error));
    ck_assert_int_eq(atexit(clean_up), 0);
}

static bool keep(HmPackageSet *gathered) {
    if (!gathered) return false;
    hm_package_set_release(set);
    set = gathered;
    return true;
}

/* The ruleset and the mods, with spaces between them. */
static bool gather(const char *names) {
    char words[256], *rest = NULL;
    const char *mods[16];
    int count = 0;
    snprintf(words, sizeof words, "%s", names);
    const char *ruleset = strtok_r(words, " ", &rest);
    while ((mods[count] = strtok_r(NULL, " ", &rest))) count++;
    return keep(hm_library_gather(&library, ruleset, mods, count, &test_error));
}

static bool reread(void) { return keep(hm_library_reread(&library, set, &test_error)); }

static const char *order(void) {
    hm_text_clear(&text);
    for (int i = 0; i < set->count; i++) hm_text_format(&text, "%s%s", i ? " " : "", set->packages[i].id);
    return hm_text_string(&text);
}

static const char *files(void) {
    hm_text_clear(&text);
    for (int i = 0; i < set->packages[0].file_count; i++)
        hm_text_format(&text, "%s%s", i ? " " : "", set->packages[0].files[i].name);
    return hm_text_string(&text);
}

static void assert_origin(int package, const char *folder) {
    char *expected = realpath(folder, NULL);
    ck_assert_str_eq(set->packages[package].origin, expected);
    free(expected);
}

TEST(an_id_in_any_case_or_a_folder_names_a_package) {
    open_library();
    write_package("bundled/mods/some folder", "Rich", "");
    write_package("mine", "own", "");
    ASSERT_OK(gather("WAR rICH mine ./mine/ rich"));
    ck_assert_str_eq(order(), "war own rich");
    assert_origin(1, "mine");
    ck_assert_str_eq(set->packages[1].version, "1.0");
}

TEST(each_folder_of_the_library_hides_those_after_it) {
    static const char *const FOLDERS[] = {"bundled/mods/a",
                                          "bundled/rules/a",
                                          "data/hexmoot/a",
                                          "data/hexmoot/mods/a",
                                          "data/hexmoot/rules/a",
                                          "single",
                                          "path/0 copy",
                                          "path/a",
                                          "a"};
    open_library();
    for (int i = 0; i < HM_COUNT(FOLDERS); i++) {
        write_package(FOLDERS[i], "a", "");
        ASSERT_OK(gather("war a"));
        assert_origin(1, FOLDERS[i]);
    }
}

TEST(the_list_has_each_sound_package_once) {
    open_library();
    write_mod("b", "name = ' Bee\\n mod ', summary = 'Buzzes', rulesets = 'war'");
    write_mod("a", "");
    write_package("path/other", "a", "version = '2'");
    write_mod("broken", "api = 9");
    HmManifests list;
    ASSERT_OK(hm_library_list(&library, &list, &test_error));
    ck_assert_int_eq(list.count, 3);
    ck_assert_str_eq(list.items[0].version, "2");
    ck_assert_str_eq(list.items[0].name, "a");
    ck_assert_str_eq(list.items[1].name, "Bee mod");
    ck_assert_str_eq(list.items[1].summary, "Buzzes");
    ck_assert_str_eq(list.items[1].rulesets.items[0], "war");
    ck_assert(!list.items[1].is_ruleset && list.items[2].is_ruleset);
    hm_manifests_free(&list);
}

TEST(a_wrong_name_is_explained) {
    open_library();
    write_mod("rich", "rulesets = { 'peace', 'war >= 2' }");
    write_package("bundled/rules/peace", "peace", "kind = 'ruleset'");
    write_package("twin", "rich", "");
    ASSERT_FAILS(gather("wra"), "there is no ruleset 'wra' (did you mean 'war'?)");
    ASSERT_FAILS(gather("chess"), "(try peace, war)");
    ASSERT_FAILS(gather("war rick"), "there is no mod 'rick' (did you mean 'rich'?)");
    ASSERT_FAILS(gather("rich"), "rich is a mod, not a ruleset (name peace, and add --mod rich)");
    ASSERT_FAILS(gather("war peace"), "peace is a ruleset, so it cannot be used as a mod of war");
    ASSERT_FAILS(gather("war rich"), "the mod rich is for peace or war >= 2, not for war 1.0");
    ASSERT_FAILS(gather("peace rich twin"), "twin have the id 'rich'");
    ASSERT_FAILS(gather("no/such"), "cannot open the folder 'no/such'");
    ASSERT_FAILS(gather("./bundled"), "'./bundled' is not a package");
    ASSERT_OK(gather("peace rich"));
}

TEST(a_broken_manifest_is_reported_and_not_passed_over) {
    open_library();
    write_in("path/war", "mod.lua", "return {\n id = = }");
    ASSERT_FAILS(gather("war"), "war/mod.lua:2: unexpected symbol");
    ASSERT_FAILS(gather("other"), "path/war has a mistake in its mod.lua");
}

static const struct {
    const char *more, *message;
} MISTAKES[] = {
    {"depend = {}", "a/mod.lua: a manifest has no key 'depend' (did you mean 'depends'?)"},
    {"'stray'", "has no key '1'"},
    {"api = 2, novelty = 1", "written for api 2, but this Hexmoot has api 1 (update Hexmoot)"},
    {"api = nil", "api = 1"},
    {"id = nil", "'id' is missing"},
    {"id = '../a'", "the id '../a' will not do"},
    {"version = 1.10", "'version' has to be text in quotes"},
    {"version = '1..2'", "the version '1..2' is not like"},
    {"kind = 'rules'", "the kind 'rules' is neither"},
    {"name = {}", "'name' has to be text"},
    {"depends = { b = '1.0' }", "'depends' has to be a list"},
    {"after = 3", "'after' has to be a list"},
    {"depends = { 'b => 1' }", "'b => 1' in 'depends' is not like"},
    {"conflicts = { 'b 1.2' }", "'b 1.2' in 'conflicts' is not like"},
    {"after = { 'A' }", "a names itself in 'after'"},
    {"kind = 'ruleset', depends = { 'b' }", "a ruleset loads first"},
    {"[{}] = 1", "a/mod.lua: a manifest has no key 'table'"},
    {"name = os.date()", "a/mod.lua:1: 'os' is not available"},
    {"name = require 'init'", "cannot require 'init'"},
    {"name = (function() while true do end end)()", "a/mod.lua:1: the script ran past its time limit"},
    {"name = (function() local s = 'x' while true do s = s .. s end end)()", "limit of 4 MiB"},
    {"} and nil or 1 --", "it has to return a table"},
};

TEST_EACH(a_mistake_in_a_manifest_is_explained, HM_COUNT(MISTAKES)) {
    open_library();
    write_mod("a", MISTAKES[_i].more);
    ASSERT_FAILS(gather("./bundled/rules/war ./bundled/mods/a"), MISTAKES[_i].message);
}

TEST(a_manifest_reads_from_memory_as_windows_saves_it) {
    open_library();
    write_in("w", "mod.lua",
             "\xEF\xBB\xBFreturn {\r\n id = 'w', name = 'W\xC3\xA4r', version = ' 1.0 ',\r\n"
             " api = 1.0, kind = 'Ruleset', author = 'me' }\r\n");
    write_in("w", "init.lua", "");
    ASSERT_OK(gather("w"));
    HmManifest manifest;
    ASSERT_OK(hm_manifest_read(&set->packages[0], &manifest, &test_error));
    ck_assert_str_eq(manifest.name, "W\xC3\xA4r");
    ck_assert_str_eq(manifest.version, "1.0");
    hm_manifest_free(&manifest);
}

static const struct {
    const char *version, *comparison;
    bool fits;
} VERSIONS[] = {
    {"1.2.0", ">= 1.2", true},  {"1.10", ">=1.2", true},     {"1.1.9", ">= 1.2", false},  {"1.2", "> 1.2.0", false},
    {"1.2.1", "> 1.2", true},   {"2", "< 2.0", false},       {"2", "<= 2.0", true},       {"1.2", "== 1.2.0", true},
    {"1.3", "= 1.2", false},    {"1.2", "~= 1.2", false},    {"1.3", "!= 1.2", true},     {"1.5", ">= 1, < 2", true},
    {"2.0", ">= 1 < 2", false}, {"2.0-beta", ">= 2", false}, {"2.0-beta", "> 1.9", true}, {"2-rc10", "> 2-rc9", true},
    {"2", "> 2-rc9", true},     {"0.1", "", true},
};

TEST(versions_compare_number_by_number) {
    open_library();
    for (int i = 0; i < HM_COUNT(VERSIONS); i++) {
        char more[64];
        snprintf(more, sizeof more, "version = '%s'", VERSIONS[i].version);
        write_mod("b", more);
        snprintf(more, sizeof more, "depends = { ' B %s' }", VERSIONS[i].comparison);
        write_mod("a", more);
        if (VERSIONS[i].fits)
            ASSERT_OK(gather("war a"));
        else
            ASSERT_FAILS(gather("war a"), "a depends on B ");
    }
}

TEST(the_order_is_by_dependencies_and_then_by_id) {
    static const char *const WAYS[] = {"war a b c", "war c b a", "war b c a", "war z c a b y"};
    open_library();
    write_mod("a", "depends = { 'z', 'war >= 1' }");
    write_mod("b", "after = { 'c', 'absent', 'unused' }, conflicts = { 'c < 1', 'unused' }");
    write_mod("c", "after = { 'a >= 2' }");
    write_mod("z", "depends = { 'y' }");
    write_mod("y", "");
    write_mod("unused", "");
    for (int i = 0; i < HM_COUNT(WAYS); i++) {
        ASSERT_OK(gather(WAYS[i]));
        ck_assert_str_eq(order(), "war c b y z a");
    }
}

TEST(packages_that_do_not_go_together_are_both_named) {
    open_library();
    write_package("bundled/rules/peace", "peace", "kind = 'ruleset'");
    write_mod("base", "");
    write_mod("lost", "depends = { 'bose >= 1' }");
    write_mod("new", "depends = { 'base >= 1.2' }");
    write_mod("foe", "conflicts = { 'base' }");
    write_mod("dove", "depends = { 'peace' }");
    ASSERT_FAILS(gather("war lost"), "lost depends on bose >= 1: there is no mod 'bose' (did you mean 'base'?)");
    ASSERT_FAILS(gather("war new"), "new depends on base >= 1.2, but the base in ");
    ASSERT_CONTAINS(test_error.message, "/bundled/mods/base is version 1.0");
    ASSERT_CONTAINS(test_error.message, "is version 1.0");
    ASSERT_FAILS(gather("war base foe"), "foe conflicts with base");
    ASSERT_FAILS(gather("war dove"), "dove depends on peace: peace is a ruleset");
    write_package("newer", "base", "version = '1.2'");
    ASSERT_OK(gather("war new newer"));
}

TEST(mods_with_different_pictures_of_one_name_clash_unless_one_follows_the_other) {
    static const char *const PICTURES[][2] = {{"a", "red"}, {"b", "blue"}, {"copy", "red"}, {"last", "green"}};
    open_library();
    write_in("bundled/rules/war", "art/tank.svg", "grey");
    write_in("bundled/rules/war", "init.lua", "return 'art/tank.svg'");
    write_mod("between", "after = { 'a' }");
    for (int i = 0; i < HM_COUNT(PICTURES); i++) {
        write_package(PICTURES[i][0], PICTURES[i][0], i == 3 ? "depends = { 'between' }" : "");
        write_in(PICTURES[i][0], "art/tank.svg", PICTURES[i][1]);
        write_in(PICTURES[i][0], "guide.md", PICTURES[i][0]);
    }
    ASSERT_FAILS(gather("war a b"), "the mods 'b' and 'a' both have a file 'art/tank.svg'");
    ASSERT_FAILS(gather("war b last"), "the mods 'last' and 'b' both");
    ASSERT_OK(gather("war a copy") && gather("war a last"));
    ck_assert_str_eq(hm_package_set_file(set, "art/tank.svg")->bytes, "green");
}

TEST(a_circle_is_spelt_out) {
    open_library();
    write_mod("a", "depends = { 'b' }");
    write_mod("b", "depends = { 'c' }");
    write_mod("c", "depends = { 'd' }");
    write_mod("d", "after = { 'b' }");
    ASSERT_FAILS(gather("war a"), "circle: b depends on c, which depends on d, which loads after b");
}

TEST(a_folder_is_read_without_its_litter) {
    static const char *const NAMES[] = {"art/tests/a.svg", "art/.DS_Store", ".git/HEAD",   "init.lua~",   "#init.lua#",
                                        "init.lua.swp",    "init.lua.BAK",  "tests/a.lua", "old.hexmoot", "map.txt"};
    open_library();
    for (int i = 0; i < HM_COUNT(NAMES); i++) write_in("bundled/rules/war", NAMES[i], "text");
    write_in("bundled/rules/war", "init.lua",
             "return { 'map.txt', 'same.txt', 'art/tests/a.svg', 'old.hexmoot', 'pipe' }");
    ck_assert_int_eq(mkfifo("bundled/rules/war/pipe", 0600), 0);
    ck_assert_int_eq(symlink("gone", "bundled/rules/war/dangling"), 0);
    ck_assert_int_eq(symlink("map.txt", "bundled/rules/war/same.txt"), 0);
    ASSERT_OK(gather("war"));
    ck_assert_str_eq(files(), "art/tests/a.svg init.lua map.txt mod.lua same.txt");
    ck_assert_str_eq(hm_package_file(&set->packages[0], "same.txt")->bytes, "text");
}

#define MAP "# An isle\r\n  Grid:\r\n . .\r\n"
#define STATE "{\"to_act\":[1],\"board\":{},\"cells\":{}}"

static const struct {
    const char *script, *name, *content;
    bool belongs;
} CONTENTS[] = {
    {"", "lib/unused.lua", "", true},
    {"", "guide.md", "Rules", true},
    {"", "LICENSE.txt", "Terms", true},
    {"", "tiles/ground.xml", "<?xml version='1.0'?><tileset/>", true},
    {"", "tiles/tank", "{\"type\":\"template\"}", true},
    {"use 'isle.txt'", "isle.txt", "a map with a mistake", true},
    {"use [==[isle.txt]==]", "isle.txt", MAP, true},
    {"use 'isle'", "isle", MAP, true},
    {"use 'start.json'", "start.json", STATE, true},
    {"use('maps/' .. id .. '.txt')", "maps/isle.txt", "\xEF\xBB\xBF" MAP, true},
    {"use('maps/' .. id)", "maps/isle", MAP, true},
    {"use('isle.' .. size)", "isle.small", MAP, true},
    {"use(id .. '.json')", "start.json", STATE, true},
    {"use(('%s.%s'):format(id, 'PNG'))", "tank.PNG", "\x89PNG", true},
    {"use(id .. '.icon')", "tank.icon", "<svg/>", true},
    {"say \"it's\" use(id .. \".svg\")", "tank.svg", "<svg/>", true},
    {"use(('art/red.png'):gsub('red', side))", "art/blue.png", "\x89PNG", true},
    {"", "one.txt", "pact 2", false},
    {"-- see 'one.txt'\n--[[\n'one.txt' ]]", "one.txt", "pact 2", false},
    {"say 'orders'", "orders", "pact 2", false},
    {"use(id .. '.txt')", "one.txt", "pact 2", false},
    {"use(id .. '.json')", "report.json", "{\"turn\":1,\"events\":[]}", false},
    {"", "README.md", "About", false},
    {"", "secret.map", MAP, false},
    {"", "state.json", STATE, false},
    {"", "state", STATE, false},
    {"use 'art/red.png'", "peek.png", "\x89PNG", false},
    {"use(id .. '.png')", "war-turn-2/private/player-1.png", "\x89PNG", false},
    {"use(id .. '.png')", "public/map.png", "\x89PNG", false},
};

TEST_EACH(a_file_belongs_only_if_a_game_could_read_it, HM_COUNT(CONTENTS)) {
    open_library();
    write_package("mine", "a", "");
    write_in("bundled/rules/war", "init.lua", CONTENTS[_i].script);
    write_in("bundled/rules/war", "art/red.png", "\x89PNG");
    write_in("mine", CONTENTS[_i].name, CONTENTS[_i].content);
    ASSERT_OK(gather("war mine"));
    ck_assert_int_eq(hm_package_file(&set->packages[1], CONTENTS[_i].name) != NULL, CONTENTS[_i].belongs);
}

TEST(a_package_that_lies_too_deep_is_found_after_all_others) {
    open_library();
    write_package("data/hexmoot/mods/a-main/a", "a", "");
    write_package("path/download/project/b", "b", "");
    write_package("data/hexmoot/rules/backup/war", "war", "kind = 'ruleset'");
    write_package("data/hexmoot/removed/old-123456/gone", "gone", "");
    write_package("single", "spilt", "");
    write_package("single/c", "c", "");
    write_package("wrapper/d", "d", "");
    ASSERT_OK(gather("war a b c wrapper"));
    ck_assert_str_eq(order(), "war a b c d");
    assert_origin(0, "bundled/rules/war");
    ASSERT_OK(reread() && gather("war ./wrapper/"));
    ASSERT_FAILS(gather("war gone"), "there is no mod 'gone'");
    write_package("wrapper/e", "e", "");
    ASSERT_FAILS(gather("war wrapper"), "holds several: name one, such as wrapper/d or wrapper/e");
}

TEST(what_was_meant_as_a_package_is_explained) {
    open_library();
    test_write("path/shouted/MOD.LUA", "");
    test_write("path/notepad/mod.lua.txt", "");
    test_write("path/bare/init.lua", "");
    test_write("path/war/init.lua", "");
    test_write("path/packed.zip", "");
    test_write("here/inner/init.lua", "");
    ck_assert_int_eq(symlink("nowhere", "path/moved"), 0);
    ASSERT_FAILS(gather("war shouted"), "rename its MOD.LUA to mod.lua");
    ASSERT_FAILS(gather("war notepad"), "rename its mod.lua.txt to mod.lua");
    ASSERT_FAILS(gather("war bare"), "it has an init.lua, but no mod.lua");
    ASSERT_FAILS(gather("war here"), "'here/inner' is not a package: it has an init.lua");
    ASSERT_FAILS(gather("war packed.zip"), "is an archive: unpack it");
    ASSERT_FAILS(gather("war moved"), "leads nowhere");
}

TEST(a_symbolic_link_stays_inside_the_package) {
    open_library();
    test_write("bundled/rules/war-notes/private.lua", "");
    ck_assert_int_eq(symlink("bundled/rules/war", "shortcut"), 0);
    ASSERT_OK(gather("shortcut"));
    ck_assert_int_eq(symlink("../war-notes/private.lua", "bundled/rules/war/link"), 0);
    ASSERT_FAILS(gather("war"), "war/link is a symbolic link that leads out of the package");
    ck_assert_int_eq(unlink("bundled/rules/war/link"), 0);
    ck_assert_int_eq(symlink(".", "bundled/rules/war/link"), 0);
    ASSERT_FAILS(gather("war"), "is a symbolic link a loop?");
}

TEST(a_package_is_complete_and_of_limited_size) {
    open_library();
    ck_assert_int_eq(truncate(test_write("bundled/rules/war/vast.png", ""), HM_MAX_PACKAGE_BYTES), 0);
    ASSERT_FAILS(gather("war"), "past the limit of 64 MiB");
    ck_assert_int_eq(unlink("bundled/rules/war/vast.png"), 0);
    ck_assert_int_eq(unlink("bundled/rules/war/init.lua"), 0);
    ASSERT_FAILS(gather("war"), "has no init.lua");
}

TEST(rereading_follows_edits_and_moves) {
    open_library();
    write_package("mine", "a", "");
    write_mod("b", "");
    ASSERT_OK(gather("war mine"));
    write_package("mine", "a", "version = '1.1', depends = { 'b' }");
    ASSERT_OK(reread());
    ck_assert_str_eq(order(), "war b a");
    ck_assert_str_eq(set->packages[2].version, "1.1");

    write_package("mine", "a", "oops");
    ASSERT_FAILS(reread(), "mine/mod.lua:1: 'oops' is not defined");
    write_package("mine", "renamed", "");
    ASSERT_FAILS(reread(), "a is no longer in ");
    ASSERT_CONTAINS(test_error.message, "/mine: ");
    write_mod("a", "");
    ASSERT_OK(reread());
    assert_origin(1, "bundled/mods/a");
}
