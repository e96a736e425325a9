/* `pack`, installing zips sound and unsound, and the names of a package's files. */
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "cli/games.h"
#include "hexmoot/files.h"
#include "hexmoot/limits.h"
#include "packages/zip.h"
#include "platform/file.h"
#include "private/package_copy.h"

#define MANIFEST "return { id = 'calm', version = '1.0.0', api = 1, kind = 'mod', rulesets = { 'connect' } }"
#define INSTALLED "data/hexmoot/mods/calm/"

enum { DEFLATE = 8, BZIP2 = 12, LOCKED = 1, UNIX = 3, LINK = 0120777, BLOCK_DEVICE = 060644 };

typedef struct {
    const char *name, *text;
    size_t padding;               /* spaces after the text */
    unsigned mode, flags, method; /* with no mode, it is from Windows */
    uint32_t stated_size, sum_error;
} Entry;

static void put(HmText *bytes, int count, const uint32_t (*fields)[2]) {
    for (int i = 0; i < count; i++)
        for (uint32_t byte = 0; byte < fields[i][0]; byte++)
            hm_text_append(bytes, &(char){(char)(fields[i][1] >> 8 * byte)}, 1);
}

/* Each field is its size and its value. */
#define PUT(bytes, ...) put(bytes, HM_COUNT(((const uint32_t[][2]){__VA_ARGS__})), (const uint32_t[][2]){__VA_ARGS__})

static void add_entry(HmText *zip, HmText *listing, const Entry *entry) {
    HmText plain = {0}, header = {0};
    hm_text_format(&plain, "%s%*s", entry->text ? entry->text : "", (int)entry->padding, "");
    uLongf size = compressBound(plain.length);
    Bytef *packed = malloc(size);
    ck_assert_int_eq(compress2(packed, &size, (const Bytef *)hm_text_string(&plain), plain.length, 1), Z_OK);
    size -= 6; /* zlib's header and sum */
    uint32_t sum = crc32(0, (const Bytef *)hm_text_string(&plain), plain.length) + entry->sum_error;
    PUT(&header, {2, 20}, {2, entry->flags}, {2, entry->method ? entry->method : DEFLATE}, {4, 0x210000}, {4, sum},
        {4, size}, {4, entry->stated_size ? entry->stated_size : plain.length}, {2, strlen(entry->name)}, {2, 0});
    PUT(listing, {4, 0x02014b50}, {1, 20}, {1, entry->mode ? UNIX : 0});
    hm_text_append(listing, header.chars, header.length);
    PUT(listing, {4, 0}, {2, 0}, {4, entry->mode << 16}, {4, zip->length});
    hm_text_add(listing, entry->name);
    PUT(zip, {4, 0x04034b50});
    hm_text_append(zip, header.chars, header.length);
    hm_text_add(zip, entry->name);
    hm_text_append(zip, (const char *)packed + 2, size);
    free(packed);
    hm_text_free(&plain);
    hm_text_free(&header);
}

static void finish_zip(const char *name, HmText *zip, HmText *listing, int count) {
    uint32_t start = zip->length;
    hm_text_append(zip, hm_text_string(listing), listing->length);
    PUT(zip, {4, 0x06054b50}, {4, 0}, {2, count}, {2, count}, {4, listing->length}, {4, start}, {2, 0});
    ASSERT_OK(hm_write_file(test_path(name), zip->chars, zip->length, &test_error));
    hm_text_free(zip);
    hm_text_free(listing);
}

static void write_zip(const char *name, const Entry *entries) {
    HmText zip = {0}, listing = {0};
    int count = 0;
    for (; entries[count].name; count++) add_entry(&zip, &listing, &entries[count]);
    finish_zip(name, &zip, &listing, count);
}

#define SCRIPTS(folder)                                                                                                \
    {folder "mod.lua", .text = MANIFEST}, { folder "init.lua", .text = "require 'parts.more'" }
#define PACKAGE(folder)                                                                                                \
    SCRIPTS(folder), { folder "parts/more.lua", .text = "-- more" }

static const struct {
    const char *name;
    Entry entries[9];
} usual[] = {
    {"bare.zip", {PACKAGE("")}},
    {"CALM.ZIP", {{"Calm\\", .text = ""}, SCRIPTS("Calm\\"), {"Calm\\parts\\more.lua", .text = "-- more"}}},
    {"mac.zip",
     {PACKAGE("calm/"),
      {"calm/.DS_Store", .mode = 0100644},
      {"calm/Icon\r", .mode = 0100644},
      {"calm/.hexmoot/ruleset", "/games/connect", .mode = LINK},
      {"__MACOSX/calm/._mod.lua", .mode = 0100644},
      {"__MACOSX/calm/mod.lua", .mode = 0100644}}},
    {"calm-main.zip",
     {{"calm-main/", .mode = 040755},
      PACKAGE("calm-main/mods/calm/"),
      {"calm-main/film.mp4", .stated_size = 1 << 30},
      {"calm-main/mods/calm/why?.txt", .text = "a stray"},
      {"calm-main/mods/calm/tests/helper/mod.lua", .text = ""}}},
    {"tar.zip", {{"./", .mode = 040755}, PACKAGE("./")}},
    {"download", {{"/", .text = ""}, PACKAGE("")}},
};

TEST_EACH(a_zip_is_installed_however_it_was_made, HM_COUNT(usual)) {
    write_zip(usual[_i].name, usual[_i].entries);
    TestExit run = TEST_RUN("mods", "install", usual[_i].name);
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(test_read(test_path(INSTALLED "parts/more.lua")), "-- more");
    ck_assert(!hm_fs_exists(test_path(INSTALLED ".DS_Store")) && !hm_fs_exists(test_path(INSTALLED ".hexmoot")));
    run = TEST_RUN("new", "connect", "a.hexmoot", "--mod", "calm");
    ASSERT_EXITS(run, 0);
}

TEST(a_name_may_be_in_the_old_code_page_or_in_unmarked_utf8) {
    write_zip("calm.zip", (Entry[]){PACKAGE("Mod\x8ale/"), {"Mod\x8ale/caf\x82.lua", .text = "-- old"}, {0}});
    TestExit run = TEST_RUN("mods", "install", "calm.zip");
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(test_read(test_path(INSTALLED "café.lua")), "-- old");
    write_zip("calm.zip", (Entry[]){PACKAGE(""), {"чай.lua", .text = "-- new"}, {0}});
    run = TEST_RUN("mods", "install", "calm.zip", "--force");
    ASSERT_EXITS(run, 0);
    ck_assert_str_eq(test_read(test_path(INSTALLED "чай.lua")), "-- new");
}

static const struct {
    const char *reason;
    Entry entries[7];
} unsound[] = {
    {"leads out of it: '../out.lua'", {PACKAGE(""), {"../out.lua", .text = ""}}},
    {"leads out of it", {PACKAGE("calm/"), {"calm\\..\\..\\out.lua", .text = ""}}},
    {"leads out of it", {PACKAGE("calm/"), {"calm/.git/../../../out.lua", .text = ""}}},
    {"leads out of it", {PACKAGE(""), {"/out.lua", .text = ""}}},
    {"leads out of it", {PACKAGE(""), {"C:\\out.lua", .text = ""}}},
    {"has a symbolic link, 'art'", {PACKAGE(""), {"art", "..", .mode = LINK}, {"art/out.lua", .text = ""}}},
    {"has a device", {PACKAGE(""), {"disk.lua", .mode = BLOCK_DEVICE}}},
    {"past the limit of 64 MiB", {PACKAGE(""), {"a.lua", .stated_size = 40 << 20}, {"b.lua", .stated_size = 40 << 20}}},
    {"is damaged, at 'a.lua'", {PACKAGE(""), {"a.lua", .padding = 1 << 20, .stated_size = 10}}},
    {"is damaged, at 'a.lua'", {PACKAGE(""), {"a.lua", "--", .stated_size = 10}}},
    {"is damaged, at 'a.lua'", {PACKAGE(""), {"a.lua", "--", .sum_error = 1}}},
    {"past the limit of 16 deep", {PACKAGE(""), {"a/b/c/d/e/f/g/h/i/j/k/l/m/n/o/p/q/r.lua", .text = ""}}},
    {"has a password", {PACKAGE(""), {"a.lua", .flags = LOCKED}}},
    {"not compressed by Deflate", {PACKAGE(""), {"a.lua", .method = BZIP2}}},
    {"two files 'init.lua'", {PACKAGE(""), {"./init.lua", .text = ""}}},
    {"rename 'Init.lua' or 'init.lua'", {PACKAGE(""), {"Init.lua", .text = ""}}},
    {"rename 'a.lua' or 'a.lua/'", {PACKAGE(""), {"a.lua", .text = ""}, {"a.lua/b.lua", .text = ""}}},
    {"rename 'nul.lua'", {PACKAGE(""), {"nul.lua", .text = ""}}},
    {"rename 'init.lua:a.lua'", {PACKAGE(""), {"init.lua:a.lua", .text = ""}}},
    {"several packages, such as a and b", {PACKAGE("a/"), PACKAGE("b/")}},
    {"holds no package: that is a folder", {{0}}},
    {"rename its 'calm/mod.lua.txt'", {{"calm/mod.lua.txt", .text = MANIFEST}}},
    {"try the 'calm.zip' inside", {{"calm.zip", .text = ""}}},
    {"more than 3 folders down", {PACKAGE("a/b/c/d/")}},
    {"bad.zip has no init.lua", {{"mod.lua", .text = MANIFEST}}},
    {"bad.zip/mod.lua:1:", {{"mod.lua", .text = "return {"}}},
    {"calm/init.lua:1: cannot require 'parts.more'", {SCRIPTS(""), {"parts/More.lua", .text = ""}}},
};

TEST_EACH(an_unsound_zip_is_refused_and_changes_nothing, HM_COUNT(unsound)) {
    test_write(INSTALLED "mod.lua", MANIFEST);
    test_write(INSTALLED "init.lua", "-- mine");
    write_zip("bad.zip", unsound[_i].entries);
    TestExit run = TEST_RUN("mods", "install", "bad.zip", "--force");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, unsound[_i].reason);
    ck_assert_str_eq(test_read(test_path(INSTALLED "init.lua")), "-- mine");
    ck_assert(!hm_fs_exists(test_path("data/hexmoot/removed")) && !hm_fs_exists(test_path("data/hexmoot/out.lua")));
}

TEST(what_is_no_zip_is_refused) {
    test_write("page.zip", "<html>Sign in to download</html>");
    ASSERT_CONTAINS(TEST_RUN("mods", "install", "page.zip").err, "page.zip is not a zip, or is damaged");
    test_write("empty.zip", "");
    ASSERT_CONTAINS(TEST_RUN("mods", "install", "empty.zip").err, "empty.zip is empty");
    ASSERT_CONTAINS(TEST_RUN("mods", "install", "absent.zip").err, "cannot read absent.zip");
}

/* Lists one packed file under `count` names, after a package. */
static void write_overlapping(const Entry *entry, int count) {
    HmText zip = {0}, listing = {0}, line = {0};
    const Entry package[] = {PACKAGE("")};
    for (int i = 0; i < HM_COUNT(package); i++) add_entry(&zip, &listing, &package[i]);
    add_entry(&zip, &line, entry);
    for (int i = 0; i < count; i++) {
        char digits[12];
        snprintf(digits, sizeof digits, "%05d", i);
        memcpy(line.chars + line.length - 5, digits, 5);
        hm_text_append(&listing, line.chars, line.length);
    }
    hm_text_free(&line);
    finish_zip("many.zip", &zip, &listing, count + HM_COUNT(package));
}

TEST(a_zip_of_very_many_or_overlapping_files_is_refused) {
    char long_name[300];
    snprintf(long_name, sizeof long_name, "%0250d", 0);
    write_overlapping(&(Entry){"00000", .text = ""}, HM_MOST_PACKAGE_FILES);
    ASSERT_FAILS(hm_zip_read(test_path("many.zip"), &test_error), "limit of 20000 files");
    write_overlapping(&(Entry){long_name, .text = ""}, 30000);
    ASSERT_FAILS(hm_zip_read(test_path("many.zip"), &test_error), "for a zip's list of files");
    write_overlapping(&(Entry){"00000", .padding = 1 << 20}, 10);
    ASSERT_FAILS(hm_zip_read(test_path("many.zip"), &test_error), "is damaged");
}

static void write_calm(void) {
    test_write("calm/mod.lua", MANIFEST);
    test_write("calm/init.lua", "-- calm");
}

TEST(a_packed_package_has_its_own_files_and_installs) {
    write_calm();
    for (const char *const *name = TEST_WORDS("calm/.git/config", "calm/init.lua~", "calm/a.hexmoot", "calm/notes.txt",
                                              "calm/README.md", "calm/art/é.svg", "calm/tests/a.lua");
         *name; name++)
        test_write(*name, "");
    TestExit run = TEST_RUN("pack", "calm", "-o", "calm.zip");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "Packed calm 1.0.0 in calm.zip: 5 files");
    ASSERT_CONTAINS(run.out, "Left out, as no part of a package: notes.txt\n");
    run = TEST_RUN("mods", "install", "calm.zip");
    ASSERT_EXITS(run, 0);
    ck_assert_ptr_null(strstr(run.out, "Left out"));
    ck_assert_str_eq(test_read(test_path(INSTALLED "init.lua")), "-- calm");
    ck_assert(hm_fs_exists(test_path(INSTALLED "art/é.svg")) && hm_fs_exists(test_path(INSTALLED "tests/a.lua")));
    ASSERT_CONTAINS(TEST_RUN("mods", "install", "calm.zip").err, "installed already");
}

static size_t read_bytes(const char *name, char *bytes, size_t room) {
    HmFileHandle file;
    size_t size = room;
    ck_assert(hm_fs_open(&file, test_path(name), HM_ACCESS_READ) && hm_fs_read(&file, 0, bytes, room, &size));
    ck_assert(hm_fs_close(&file) && size < room);
    return size;
}

TEST(packing_gives_the_same_bytes_anywhere) {
    write_calm();
    setenv("TZ", "EAST-13", 1);
    TEST_RUN("pack", "calm", "-o", "calm/first.zip");
    write_calm();
    setenv("TZ", "WEST+11", 1);
    TEST_RUN("pack", "./calm/", "-o", "second.zip");
    char first[1000], second[1000];
    size_t size = read_bytes("calm/first.zip", first, sizeof first);
    ck_assert_uint_eq(read_bytes("second.zip", second, sizeof second), size);
    ck_assert_mem_eq(first, second, size);
    ck_assert_mem_eq(first + 10, "\x00\x60\x21\x28", 4); /* noon, 1 January 2000 */
}

TEST(what_does_not_load_is_not_packed) {
    write_calm();
    test_write("calm/init.lua", "oops(");
    test_write("calm.zip", "earlier");
    ASSERT_CONTAINS(TEST_RUN("pack", "calm", "-o", "calm.zip").err, "calm/init.lua:1:");
    ck_assert_str_eq(test_read(test_path("calm.zip")), "earlier");
    TestExit run = TEST_RUN("pack", "calm");
    ASSERT_EXITS(run, 2);
}

TEST(check_and_pack_catch_names_that_windows_cannot_have) {
    write_calm();
    test_write("calm/tests/com1.txt", "");
    test_write("calm/Init.lua", "");
    TestExit run = TEST_RUN("check", "calm", "--games", "1");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.out, "file name: calm: rename 'Init.lua' or 'init.lua', since");
    ASSERT_CONTAINS(run.out, "file name: calm: rename 'tests/com1.txt', since");
    ASSERT_CONTAINS(TEST_RUN("pack", "calm", "-o", "calm.zip").err, "rename 'Init.lua' or 'init.lua'");
    ck_assert(!hm_fs_exists(test_path("calm.zip")));
}

static bool are_portable(const char *const *names) {
    HmPackageSet *set = hm_package_set_new();
    HmPackage *package = hm_package_set_add(set, "calm", "1", "");
    for (; *names; names++) ASSERT_OK(hm_package_add_file(package, *names, "", 0, &test_error));
    bool ok = hm_check_file_names(package, &test_error);
    hm_package_set_release(set);
    return ok;
}

TEST(each_kind_of_unportable_name_is_known) {
    for (const char *const *name =
             TEST_WORDS("CON", "nul.lua", "Com1.txt", "lpt9.a.b", "aux/a.svg", "a/prn .lua", "COM².svg", "conin$", "a.",
                        "a ", "art./a", "a<", "a>", "a:b", "\"a\"", "a|b", "a?", "a*", "a\tb");
         *name; name++)
        ASSERT_FAILS(are_portable(TEST_WORDS(*name)), "since Windows");
    static const char *const twins[][2] = {
        {"Art/a", "art/b"}, {"É", "é"}, {"ŁÓDŹ", "łódź"}, {"ЁЖ", "ёж"}, {"ΣΆ", "σά"}};
    for (int i = 0; i < HM_COUNT(twins); i++)
        ASSERT_FAILS(are_portable(TEST_WORDS(twins[i][0], twins[i][1])), "ignore letter case");
    ASSERT_OK(are_portable(TEST_WORDS("console.lua", "com.lua", "com10.lua", "a.con", "null", "a b", " a", "é", "e",
                                      "×", "÷", "art/A", "art/b", "art.svg", "maps/a")));
}
