/* Windows has no fork, so the program starts itself for each test: `PROGRAM --test ROOT INDEX REPEAT`. All that such a
 * process prints is one of the verdicts, unless the test fails. CK_RUN_SUITE chooses a suite, as elsewhere. */
#include "support/runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "hexmoot/buffer.h"
#include "platform/folder.h"
#include "platform/path.h"
#include "platform/process.h"
#include "posix_calls.h"

#define PASSED "passed\n"
#define SKIPPED "skipped, for want of "

typedef struct {
    int passed, failed, skipped;
} Tally;

static char root[PATH_MAX];

const char *test_root(void) { return root; }

static _Noreturn void end_with(const char *verdict, const char *detail) {
    printf("%s%s\n", verdict, detail);
    (void)fflush(stdout);
    _Exit(EXIT_FAILURE);
}

int test_skip(const char *missing) { end_with(SKIPPED, missing); }

static DWORD WINAPI lose_patience(void *unused) {
    (void)unused;
    Sleep(TEST_PATIENCE_SECONDS * 1000);
    end_with("it ran out of time", "");
}

static LONG WINAPI report_crash(EXCEPTION_POINTERS *crash) {
    char code[16];
    snprintf(code, sizeof code, "%lX", crash->ExceptionRecord->ExceptionCode);
    end_with("it crashed with the code ", code);
}

static bool run_here(const TestEntry *entry, int repeat) {
    SetUnhandledExceptionFilter(report_crash);
    CloseHandle(CreateThread(NULL, 0, lose_patience, NULL, 0, NULL));
    Suite *suite = suite_create(entry->suite);
    TCase *tests = tcase_create(entry->suite);
    tcase_add_loop_test(tests, entry->test, repeat, repeat + 1);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    if (srunner_ntests_run(runner) != 1) end_with("it was not run", "");
    if (srunner_ntests_failed(runner) == 0) return fputs(PASSED, stdout) >= 0;
    TestResult *failure = srunner_failures(runner)[0];
    printf("%s:%d: %s\n", tr_lfile(failure), tr_lno(failure), tr_msg(failure));
    return false;
}

static void run_apart(const TestEntry *entries, int index, int repeat, Tally *tally) {
    char numbers[2][16], bytes[4096];
    snprintf(numbers[0], sizeof numbers[0], "%d", index);
    snprintf(numbers[1], sizeof numbers[1], "%d", repeat);
    HmChild child;
    HmText said = {0};
    if (hm_child_start(&child, (char *[]){"test", "--test", root, numbers[0], numbers[1], NULL})) {
        for (size_t size; (size = hm_child_read(&child, bytes, sizeof bytes)) > 0;) hm_text_append(&said, bytes, size);
        hm_child_finish(&child, false);
    }
    const char *verdict = said.length ? said.chars : "it ended without a word\n";
    bool has_passed = strcmp(verdict, PASSED) == 0;
    ++*(has_passed                                        ? &tally->passed
        : strncmp(verdict, SKIPPED, strlen(SKIPPED)) == 0 ? &tally->skipped
                                                          : &tally->failed);
    if (!has_passed) printf("%s:%s:%d: %s", entries[index].suite, entries[index].test->name, repeat, verdict);
    (void)fflush(stdout);
    hm_text_free(&said);
}

static bool make_root(void) {
    char temporary[MAX_PATH + 1], path[PATH_MAX];
    if (!GetTempPathA(sizeof temporary, temporary)) return false;
    snprintf(path, sizeof path, "%shexmoot-test-XXXXXX", temporary);
    return hm_fs_make_fresh_folder(path) && hm_fs_real_path(path, root);
}

bool test_run_all(const TestEntry *entries, int count, int word_count, char **words) {
    words = hm_process_words(&word_count, words);
    hm_process_begin(words[0]);
    if (word_count == 5 && strcmp(words[1], "--test") == 0) {
        snprintf(root, sizeof root, "%s", words[2]);
        return run_here(&entries[strtol(words[3], NULL, 10)], (int)strtol(words[4], NULL, 10));
    }
    if (!make_root()) return false;
    const char *chosen = getenv("CK_RUN_SUITE");
    Tally tally = {0};
    for (int i = 0; i < count; i++)
        for (int repeat = 0; repeat < entries[i].repeats && (!chosen || strcmp(chosen, entries[i].suite) == 0);
             repeat++)
            run_apart(entries, i, repeat, &tally);
    (void)hm_fs_remove_tree(root);
    printf("%d passed, %d failed, %d skipped\n", tally.passed, tally.failed, tally.skipped);
    return tally.passed > 0 && tally.failed == 0;
}
