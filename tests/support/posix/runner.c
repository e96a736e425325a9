/* Check forks for each test. */
#include "support/runner.h"

#include "platform/folder.h"

static char root[] = "/tmp/hexmoot-test-XXXXXX";
static SRunner *runner; /* which a test's process still holds when it ends */

const char *test_root(void) { return root; }

static TCase *add_suite(const char *name) {
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TEST_PATIENCE_SECONDS);
    suite_add_tcase(suite, tests);
    srunner_add_suite(runner, suite);
    return tests;
}

bool test_run_all(const TestEntry *entries, int count, int word_count, char **words) {
    (void)word_count, (void)words;
    if (count == 0 || !hm_fs_make_fresh_folder(root)) return false;
    runner = srunner_create(NULL);
    TCase *tests = NULL;
    for (int i = 0; i < count; i++) {
        if (i == 0 || strcmp(entries[i].suite, entries[i - 1].suite) != 0) tests = add_suite(entries[i].suite);
        tcase_add_loop_test(tests, entries[i].test, 0, entries[i].repeats);
    }
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    (void)hm_fs_remove_tree(root);
    return failed == 0;
}
