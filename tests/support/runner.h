/* Running each test in a process of its own. There is a runner for each system. */
#ifndef TESTS_RUNNER_H
#define TESTS_RUNNER_H

#include "support/test.h"

enum { TEST_PATIENCE_SECONDS = 180 };

typedef struct {
    const char *suite;
    const TTest *test;
    int repeats;
} TestEntry;

/* Whether they pass. A suite's tests follow one another in `entries`. The rest are main()'s arguments. */
bool test_run_all(const TestEntry *entries, int count, int word_count, char **words);

/* The folder that holds each test's own, and is removed afterwards. */
const char *test_root(void);

#endif
