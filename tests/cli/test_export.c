/* `hexmoot export`, with a small stand-in for the built page. tests/web/site.test.js plays the real one. */
#include <glob.h>
#include <stdarg.h>
#include <stdlib.h>

#include "cli/games.h"
#include "cli/post_games.h"
#include "platform/path.h"

/* It lasts until a few dozen more have been made. */
static HM_PRINTF(1, 2) const char *formatted(const char *format, ...) {
    static char texts[64][8192];
    static int next;
    char *text = texts[next++ % HM_COUNT(texts)];
    va_list values;
    va_start(values, format);
    ck_assert_int_lt(vsnprintf(text, sizeof texts[0], format, values), sizeof texts[0]);
    va_end(values);
    return text;
}

static void write_page(void) {
    test_write("page/index.html", "<head><title>Hexmoot</title><script src=\"boot.js\"></script></head>");
    test_write("page/service_worker.js", "// the worker");
    test_write("page/parts/boot.js", "// the page");
    setenv("HEXMOOT_PAGE", test_path("page"), 1);
}

static int count_matches(const char *pattern) {
    glob_t found;
    int count = glob(test_path(pattern), 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

/* The path of a file in the folder that the site's index.html leads to. */
static const char *content_path(const char *name) {
    const char *base = strstr(test_read(test_path("site/index.html")), "<base href=\"");
    ck_assert_ptr_nonnull(base);
    base += strlen("<base href=\"");
    return test_path(formatted("site/%.*s%s", (int)strcspn(base, "\""), base, name));
}

static json_t *games(void) { return test_json(test_read(content_path("games.json"))); }

static const char *bundled_file(const char *path) {
    json_t *list = games();
    const char *data = test_read(content_path("games.data"));
    for (size_t i = 0; i < json_array_size(json_object_get(list, "files")); i++) {
        int size = (int)test_integer(list, formatted("sizes.%zu", i));
        if (strcmp(test_string(list, formatted("files.%zu", i)), path) == 0) return formatted("%.*s", size, data);
        data += size;
    }
    return NULL;
}

TEST(one_ruleset_is_opened_on_with_its_mods) {
    write_page();
    DO("init", "mine");
    DO("init", "extra", "--mod-for", "./mine");
    ASSERT_CONTAINS(DO("export", "./mine", "--mod", "./extra", "-o", "site"), "with mine; and the mods extra");
    ck_assert_str_eq(test_dump(games(), "opening"), "['mine','extra']");
    ck_assert_str_eq(bundled_file("rules/mine/init.lua"), test_read(test_path("mine/init.lua")));
    ck_assert_str_eq(bundled_file("mods/extra/mod.lua"), test_read(test_path("extra/mod.lua")));
    ck_assert_str_eq(test_read(content_path("parts/boot.js")), "// the page");
    ASSERT_CONTAINS(test_read(test_path("site/index.html")), "http-equiv=\"Content-Security-Policy\"");
    ASSERT_CONTAINS(test_read(test_path("site/service-worker.js")), "\"games.data\"");
}

TEST(no_ruleset_means_every_package_that_loads) {
    write_page();
    test_write("library/broken/mod.lua",
               "return { id = 'broken', name = 'B', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("library/broken/init.lua", "error('unfinished')");
    setenv("HEXMOOT_PATH", test_path("library"), 1);
    TestExit exit = TEST_RUN("export", "-o", "site");
    ASSERT_EXITS(exit, 0);
    ASSERT_CONTAINS(exit.err, "broken is left out");
    ck_assert_ptr_null(json_object_get(games(), "opening"));
    const char *files = test_dump(games(), "files");
    ck_assert_ptr_null(strstr(files, "broken"));
    ASSERT_CONTAINS(files, "'rules/surge/init.lua'");
    ASSERT_CONTAINS(files, "'rules/wargame/init.lua'");
    ASSERT_CONTAINS(files, "'mods/fog/init.lua'");
}

TEST(a_mod_has_to_suit_one_of_the_rulesets) {
    write_page();
    DO("init", "extra", "--mod-for", "connect");
    DO("export", "surge", "connect", "--mod", "./extra", "-o", "site");
    ck_assert_ptr_null(json_object_get(games(), "opening"));
    ASSERT_CONTAINS(test_dump(games(), "files"), "'mods/extra/init.lua'");
    ASSERT_REFUSED(TEST_RUN("export", "surge", "hexland", "--mod", "./extra", "-o", "other"), "connect");
    ck_assert(!hm_fs_exists(test_path("other")));
}

TEST(only_the_package_goes_in) {
    write_page();
    const char *stones = write_stones("");
    test_write("stones/links.txt", "my secret link");
    DO("new", stones, "stones/saved.hexmoot");
    DO("export", stones, "-o", "site");
    ck_assert_ptr_nonnull(bundled_file("rules/stones/init.lua"));
    const char *all = formatted("%s%s", test_read(content_path("games.json")), test_read(content_path("games.data")));
    ck_assert_ptr_null(strstr(all, "secret"));
    ck_assert_ptr_null(strstr(all, "saved.hexmoot"));
    ck_assert_ptr_null(strstr(all, stones));
}

TEST(a_name_stays_text) {
    write_page();
    write_stones("");
    test_write("stones/mod.lua",
               "return { id = 'stones', name = '</title><b>\"&', version = '1.0.0', api = 1, kind = 'ruleset' }");
    DO("export", "./stones", "-o", "site");
    ASSERT_CONTAINS(test_read(test_path("site/index.html")), "<title>&lt;/title&gt;&lt;b&gt;\"&amp;</title><script");
    ck_assert_str_eq(test_string(test_json(test_read(test_path("site/manifest.webmanifest"))), "name"),
                     "</title><b>\"&");
}

TEST(exporting_again_replaces_the_site_and_nothing_else) {
    write_page();
    test_write("site/CNAME", "mine");
    DO("export", write_stones(""), "-o", "site");
    const char *first = content_path("");
    DO("export", "./stones", "-o", "site/");
    ck_assert_str_eq(content_path(""), first);

    DO("export", write_stones("-- second"), "-o", "site");
    ck_assert(!hm_fs_exists(first));
    ck_assert_int_eq(count_matches("site/*"), 5);

    const char *notes = content_path("notes.txt");
    test_write(notes + strlen(test_path("")), "mine too");
    DO("export", write_stones("-- third"), "-o", "site");
    ck_assert_str_eq(test_read(notes), "mine too");
    ck_assert_str_eq(test_read(test_path("site/CNAME")), "mine");
}

TEST(a_site_inside_its_package_does_not_hold_itself) {
    write_page();
    test_write("page/licences.txt", "free");
    DO("export", write_stones(""), "-o", "stones/site");
    const char *first = test_read(test_path("stones/site/index.html"));
    DO("export", "./stones", "-o", "stones/site");
    ck_assert_str_eq(test_read(test_path("stones/site/index.html")), first);
}

TEST(other_files_are_never_replaced) {
    write_page();
    write_stones("");
    test_write("site/service-worker.js", "my own");
    ASSERT_REFUSED(TEST_RUN("export", "./stones", "-o", "site"), "service-worker.js is not from an earlier export");
    ck_assert_str_eq(test_read(test_path("site/service-worker.js")), "my own");
    ck_assert_int_eq(count_matches("site/*"), 1);

    DO("new", "./stones", GAME);
    ASSERT_REFUSED(TEST_RUN("export", "./stones", "-o", GAME), "a site needs a folder");
    ck_assert_int_eq(rename(test_path(GAME), test_path("site/index.html")), 0);
    ASSERT_REFUSED(TEST_RUN("export", "./stones", "-o", "site"), "is a game file");
}

TEST(a_failure_leaves_the_earlier_site) {
    write_page();
    DO("export", write_stones(""), "-o", "site");
    const char *index = test_read(test_path("site/index.html"));
    ASSERT_REFUSED(TEST_RUN("export", write_stones("error('unfinished')"), "-o", "site"), "unfinished");

    test_write("site/service-worker.js", "{\"kind\":\"hexmoot\"}");
    ASSERT_REFUSED(TEST_RUN("export", write_stones("-- second"), "-o", "site"), "service-worker.js");
    ck_assert_str_eq(test_read(test_path("site/index.html")), index);
    ck_assert(hm_fs_exists(content_path("games.json")));
    ck_assert_int_eq(count_matches("site/hexmoot-*"), 1);
}

TEST(bad_usage_says_what_would_work) {
    write_page();
    ASSERT_EXITS(TEST_RUN("export", "surge"), 2);
    ASSERT_REFUSED(TEST_RUN("export", "surg", "-o", "site"), "did you mean 'surge'");
    setenv("HEXMOOT_PAGE", test_path("nowhere"), 1);
    ASSERT_REFUSED(TEST_RUN("export", "connect", "-o", "site"), "scripts/build-web");
    ck_assert(!hm_fs_exists(test_path("site")));
}

TEST(starts_travel_with_the_mods_that_presets_name) {
    write_page();
    DO("init", "mine");
    DO("init", "library/mist", "--mod-for", "./mine");
    setenv("HEXMOOT_PATH", test_path("library"), 1);
    test_write("mine/starts/presets.lua", "return { { id = 'murk', name = 'Murk', mods = { 'mist' } } }");
    DO("export", "./mine", "-o", "site");
    ck_assert_str_eq(test_dump(games(), "opening"), "['mine']");
    ASSERT_CONTAINS(bundled_file("rules/mine/starts/presets.lua"), "Murk");
    ck_assert_ptr_nonnull(bundled_file("mods/mist/init.lua"));
}
