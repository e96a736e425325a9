/* Other programs, for the tests that need a proxy or a network. */
#ifndef TESTS_TOOLS_H
#define TESTS_TOOLS_H

#include <stdbool.h>
#include <sys/types.h>

/* Starts one from PATH, or else from /usr/sbin. It is ended if the test is. */
pid_t tool_start(const char *const *words);

/* Runs one to its end, and says whether it succeeded. */
bool tool_run(const char *const *words);

/* Prints that the test is skipped, and why. The test should then return. */
void say_skipped(const char *test, const char *why);

#endif
