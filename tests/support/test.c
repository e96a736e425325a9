/* The test runner, and each test's temporary folder. */
#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hexmoot/arena.h"
#include "hexmoot/buffer.h"

enum { PATIENCE_SECONDS = 180 };

HmError test_error;

static SRunner *runner;
static TCase *current_case;
static const char *current_file;
static HmArena strings;
static char root[] = "/tmp/hexmoot-test-XXXXXX";

static const char *suite_name(const char *file) {
    char *name = hm_arena_copy_string(&strings, strrchr(file, '/') + 1 + strlen("test_"));
    *strrchr(name, '.') = '\0';
    return name;
}

void test_register(const TTest *test, int repeats) {
    if (!runner) runner = srunner_create(NULL);
    if (!current_file || strcmp(current_file, test->file) != 0) {
        const char *name = suite_name(test->file);
        Suite *suite = suite_create(name);
        current_file = test->file;
        current_case = tcase_create(name);
        tcase_set_timeout(current_case, PATIENCE_SECONDS);
        suite_add_tcase(suite, current_case);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(current_case, test, 0, repeats);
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
        (void)mkdir(path, 0700);
        *slash = '/';
    }
}

const char *test_path(const char *name) {
    static char folder[sizeof root + 8]; /* a test's own children share it */
    if (!folder[0]) {
        snprintf(folder, sizeof folder, "%s/XXXXXX", root);
        ck_assert_ptr_nonnull(mkdtemp(folder));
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

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int main(void) {
    if (!runner || !mkdtemp(root)) return EXIT_FAILURE;
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    (void)nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
