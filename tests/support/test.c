/* The list of tests, and each test's temporary folder. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#include "hexmoot/arena.h"
#include "hexmoot/buffer.h"
#include "platform/folder.h"
#include "support/runner.h"

HmError test_error;

static TestEntry *entries;
static int entry_count, entry_capacity;
static HmArena strings;

static const char *suite_name(const char *file) {
    char *name = hm_arena_copy_string(&strings, strrchr(file, '/') + 1 + strlen("test_"));
    *strrchr(name, '.') = '\0';
    return name;
}

/* TEST_EXCEPT names tests that are not to be run, with spaces between. */
static bool is_excepted(const char *name) {
    const char *names = getenv("TEST_EXCEPT");
    for (const char *at = names; at && (at = strstr(at, name)); at++)
        if ((at == names || at[-1] == ' ') && strchr(" ", at[strlen(name)])) return true;
    return false;
}

void test_register(const TTest *test, int repeats) {
    if (is_excepted(test->name)) return;
    if (!hm_grow(&entries, &entry_capacity, entry_count + 1, sizeof *entries)) abort();
    entries[entry_count++] = (TestEntry){suite_name(test->file), test, repeats};
}

const char *test_program(void) {
    const char *chosen = getenv("TEST_PROGRAM");
    return chosen ? chosen : TEST_PROGRAM;
}

void test_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part))
        _ck_assert_failed(file, line, part, "\"%s\" is not in \"%.3000s\"", part, text ? text : "(null)");
}

void test_fails(bool ok, const char *part, const char *call, const char *file, int line) {
    if (ok) _ck_assert_failed(file, line, call, "%s succeeded, but should fail with \"%s\"", call, part);
    test_contains(test_error.message, part, file, line);
}

static char *keep(HmText *text) {
    char *kept = hm_arena_copy_string(&strings, hm_text_string(text));
    hm_text_free(text);
    return kept;
}

static void make_folders_above(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)hm_fs_make_folder(path, true);
        *slash = '/';
    }
}

const char *test_path(const char *name) {
    static char folder[PATH_MAX]; /* a test's own children share it */
    if (!folder[0]) {
        snprintf(folder, sizeof folder, "%s/XXXXXX", test_root());
        ck_assert(hm_fs_make_fresh_folder(folder));
    }
    HmText path = {0};
    hm_text_format(&path, "%s/%s", folder, name);
    return keep(&path);
}

const char *test_write(const char *name, const char *text) {
    char *path = hm_arena_copy_string(&strings, test_path(name));
    make_folders_above(path);
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
    return path;
}

const char *test_read(const char *path) {
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot read %s", path);
    HmText text = {0};
    char block[4096];
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;) hm_text_append(&text, block, length);
    (void)fclose(file);
    return keep(&text);
}

int main(int count, char **words) {
    return test_run_all(entries, entry_count, count, words) ? EXIT_SUCCESS : EXIT_FAILURE;
}
