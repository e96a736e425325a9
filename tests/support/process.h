/* Runs the built program, as a user would. It gets no display, and a home of its own in the test's folder, where it
 * also starts. Whatever these return lasts as long as the test. */
#ifndef TESTS_PROCESS_H
#define TESTS_PROCESS_H

#include <sys/types.h>

#include "hexmoot/buffer.h"
#include "support/json_values.h"

#define TEST_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    pid_t id;
    int input, output;
    const char *errors_path;
    HmText received;
    size_t seen; /* how much of that has been waited for */
} TestProcess;

typedef struct {
    int status; /* or 128 plus the signal that ended it */
    const char *out, *err;
} TestExit;

TestProcess *test_spawn(const char *const *words);

/* The same, with a pseudo-terminal of that width as its input and output. */
TestProcess *test_spawn_on_terminal(const char *const *words, int columns);

void test_send(TestProcess *process, const char *text);
void test_send_bytes(TestProcess *process, const char *bytes, size_t length);

/* Reads until `part` comes, and returns all from the end of the last wait to the end of `part`. */
const char *test_await(TestProcess *process, const char *part);

/* Ends the input, and waits for the program to exit. */
TestExit test_finish(TestProcess *process);

/* Runs the program to its end, on a short input. */
TestExit test_run(const char *input, const char *const *words);
#define TEST_RUN(...) test_run("", TEST_WORDS(__VA_ARGS__))

#define ASSERT_EXITS(result, wanted)                                                                                   \
    ck_assert_msg((result).status == (wanted), "exit status %d, not %d: %.2000s", (result).status, wanted, (result).err)

/* These talk to `hexmoot pipe`. A request is JSON with ' for ", after printf formatting. `ask` returns any reply, `do`
 * one that has to be ok, and `refusal` the error of one that must not be. */
json_t *test_reply(TestProcess *pipe);
json_t *test_ask(TestProcess *pipe, const char *format, ...) HM_PRINTF(2, 3);
json_t *test_do(TestProcess *pipe, const char *format, ...) HM_PRINTF(2, 3);
const char *test_refusal(TestProcess *pipe, const char *format, ...) HM_PRINTF(2, 3);

#endif
