/* Follows the tutorial, the cookbook and the guides as a reader would. What follows a block's ``` says how:
 *   lua FILE            adds the block to that file; with `anew` it replaces the file, with `instead` the block before
 *   console             runs each "$ hexmoot" line. The lines under it are parts of what it prints, and it has to fail
 *                       just if one of those starts with "hexmoot:" */
#include <stdio.h>
#include <unistd.h>

#include "support/process.h"
#include "support/test.h"

enum { MOST_WORDS = 16, LONGEST_LINE = 400, ALL_SECTIONS = -1, RECIPES = 9 };
enum { WHOLE_GAME = RECIPES + 3 }; /* the cookbook's last section, which stands alone */

typedef struct {
    const char *at;
    char line[LONGEST_LINE];
    size_t before_last_block; /* the length of the file that it went to */
} Reader;

static bool read_line(Reader *reader) {
    size_t length = strcspn(reader->at, "\n");
    if (!*reader->at) return false;
    (void)snprintf(reader->line, sizeof reader->line, "%.*s", (int)length, reader->at);
    reader->at += length + (reader->at[length] == '\n');
    return true;
}

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

static bool read_block_line(Reader *reader) { return read_line(reader) && !starts_with(reader->line, "```"); }

static void write_block(Reader *reader, const char *file, const char *how) {
    HmText text = {0};
    const char *old = strcmp(how, "anew") != 0 && access(test_path(file), F_OK) == 0 ? test_read(test_path(file)) : "";
    if (strcmp(how, "instead") != 0) reader->before_last_block = strlen(old);
    hm_text_format(&text, "%.*s%s", (int)reader->before_last_block, old, *old ? "\n" : "");
    while (read_block_line(reader)) hm_text_format(&text, "%s\n", reader->line);
    test_write(file, hm_text_string(&text));
    hm_text_free(&text);
}

static TestExit run_line(char *line) {
    const char *words[MOST_WORDS + 1] = {0};
    ck_assert_msg(starts_with(line, "$ hexmoot "), "not a command: %s", line);
    char *rest = line + strlen("$ hexmoot ");
    for (int i = 0; i < MOST_WORDS && rest; i++) words[i] = strsep(&rest, " ");
    return test_run("", words);
}

static void run_block(Reader *reader) {
    for (bool more = read_block_line(reader); more;) {
        TestExit run = run_line(reader->line);
        bool fails = false;
        while ((more = read_block_line(reader)) && reader->line[0] != '$') {
            bool is_error = starts_with(reader->line, "hexmoot:");
            ASSERT_CONTAINS(is_error ? run.err : run.out, reader->line);
            fails |= is_error;
        }
        ck_assert_msg(run.status == fails, "exit status %d:\n%.2000s%.1000s", run.status, run.out, run.err);
    }
}

static void follow_block(Reader *reader, bool wanted) {
    char language[16] = "", file[100] = "", how[16] = "";
    (void)sscanf(reader->line, "```%15s %99s %15s", language, file, how);
    ck_assert_msg(strcmp(language, "lua") != 0 || file[0], "a Lua block has to name its file: %.80s", reader->at);
    if (wanted && file[0]) {
        write_block(reader, file, how);
    } else if (wanted && strcmp(language, "console") == 0) {
        run_block(reader);
    } else {
        while (read_block_line(reader)) continue;
    }
}

/* Follows every section; or else the first, one recipe and the one after the recipes. Returns how many there are. */
static int follow(const char *page, int recipe) {
    Reader reader = {.at = test_read(page)};
    int section = 0;
    while (read_line(&reader)) {
        section += starts_with(reader.line, "## ");
        bool wanted = recipe == ALL_SECTIONS || section == 1 || section == recipe + 2 || section == RECIPES + 2;
        if (starts_with(reader.line, "```")) follow_block(&reader, wanted);
    }
    return section;
}

TEST(the_tutorial_arrives_at_the_bundled_connect) {
    follow(TEST_SOURCE_DIR "/docs/tutorial.md", ALL_SECTIONS);
    ck_assert_str_eq(test_read(test_path("mygame/init.lua")), test_read(TEST_SOURCE_DIR "/rules/connect/init.lua"));
}

TEST(the_recipes_work_together) {
    ck_assert_int_eq(follow(TEST_SOURCE_DIR "/docs/cookbook.md", ALL_SECTIONS), WHOLE_GAME);
    ASSERT_CONTAINS(TEST_RUN("test", "raid").out, "10 tests passed");
}

TEST_EACH(each_recipe_works_alone, RECIPES) {
    follow(TEST_SOURCE_DIR "/docs/cookbook.md", _i);
    ASSERT_CONTAINS(TEST_RUN("test", "raid").out, "2 tests passed");
}

TEST(the_guide_to_cards_works) { follow(TEST_SOURCE_DIR "/docs/cards.md", ALL_SECTIONS); }

TEST(the_island_works) {
    follow(TEST_SOURCE_DIR "/docs/places.md", ALL_SECTIONS);
    ASSERT_EXITS(TEST_RUN("sim", "island", "--games", "1", "--seats", "easy,random"), 0);
}

TEST(the_modding_guide_works) {
    follow(TEST_SOURCE_DIR "/docs/modding.md", ALL_SECTIONS);
    test_write("richer/init.lua", "hm.rules.set('income', 6)");
    TestExit run = TEST_RUN("check", "richer", "--games", "1", "--max-turns", "2", "--trace");
    ASSERT_EXITS(run, 0);
}
