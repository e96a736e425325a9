/* Check, with tests that register themselves. A file is a suite, and each test runs in a process of its own. */
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include <check.h>
#include <string.h>

#include "hexmoot/error.h"

void test_register(const TTest *test, int repeats);

/* Runs `repeats` times, with `_i` counting from 0. */
#define TEST_EACH(name, repeats)                                                                                       \
    static const TTest *test_of_##name(void);                                                                          \
    __attribute__((constructor)) static void register_##name(void) { test_register(test_of_##name(), repeats); }       \
    static void name(int _i);                                                                                          \
    static const TTest *test_of_##name(void) {                                                                         \
        static const TTest test = {#name, name, __FILE__, __LINE__};                                                   \
        return &test;                                                                                                  \
    }                                                                                                                  \
    static void name(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

/* Pass `&test_error` to the call. */
extern HmError test_error;

static inline void test_ok(bool ok, const char *call, const char *file, int line) {
    if (!ok) _ck_assert_failed(file, line, call, "%s: %s\n%s", call, test_error.message, test_error.detail);
}

void test_fails(bool ok, const char *part, const char *call, const char *file, int line);
void test_contains(const char *text, const char *part, const char *file, int line);

/* The call succeeds; or it fails, with a message that contains `part`. */
#define ASSERT_OK(call) test_ok((call) != 0, #call, __FILE__, __LINE__)
#define ASSERT_FAILS(call, part) test_fails((call) != 0, part, #call, __FILE__, __LINE__)
#define ASSERT_CONTAINS(text, part) test_contains(text, part, __FILE__, __LINE__)

/* The program that tests start: the build's own, unless the variable TEST_PROGRAM names another. */
const char *test_program(void);

/* The path of `name` in a temporary folder that is this test's own. It lasts as long as the test. */
const char *test_path(const char *name);

/* Writes a file in that folder, making any folders above it, and returns its path. */
const char *test_write(const char *name, const char *text);

/* A whole file. The text lasts as long as the test. */
const char *test_read(const char *path);

#endif
