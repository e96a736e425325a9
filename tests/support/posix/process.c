/* Child processes for tests. Check's time limit ends a test that waits too long, and its children with it. */
#include "support/process.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

static void become_program(const char *const *words, int input, int output, const char *errors_path) {
    static const char *const unset[] = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "COLUMNS", "COLORTERM"};
    const char *arguments[64] = {test_program()};
    for (int i = 0; words[i] && i + 2 < HM_COUNT(arguments); i++) arguments[i + 1] = words[i];
    for (int i = 0; i < HM_COUNT(unset); i++) unsetenv(unset[i]);
    setenv("TERM", "xterm-256color", 1);
    setenv("HOME", test_path("home"), 1);
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    int errors = open(errors_path, O_WRONLY | O_CLOEXEC);
    if (errors >= 0 && dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(errors, STDERR_FILENO) >= 0 && chdir(test_path(".")) == 0) {
        execv(arguments[0], (char *const *)arguments);
    }
    _exit(127);
}

/* Each pair is the child's end and then ours. */
static TestProcess *spawn(const char *const *words, const int input[2], const int output[2]) {
    static int spawned;
    char name[32];
    snprintf(name, sizeof name, "stderr/%d", ++spawned);
    TestProcess *process = test_keep(calloc(1, sizeof *process));
    *process = (TestProcess){.input = input[1], .output = output[1], .errors_path = test_write(name, "")};
    process->id = fork();
    ck_assert_int_ge(process->id, 0);
    if (process->id == 0) become_program(words, input[0], output[0], process->errors_path);
    close(input[0]);
    if (output[0] != input[0]) close(output[0]);
    return process;
}

TestProcess *test_spawn(const char *const *words) {
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    ck_assert(pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0);
    return spawn(words, input, (int[]){output[1], output[0]});
}

TestProcess *test_spawn_on_terminal(const char *const *words, int columns) {
    int ours = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert(ours >= 0 && grantpt(ours) == 0 && unlockpt(ours) == 0);
    ck_assert_int_eq(ioctl(ours, TIOCSWINSZ, &(struct winsize){.ws_row = 50, .ws_col = columns}), 0);
    int ends[2] = {open(ptsname(ours), O_RDWR | O_NOCTTY | O_CLOEXEC), ours};
    ck_assert_int_ge(ends[0], 0);
    return spawn(words, ends, ends);
}

void test_send_bytes(TestProcess *process, const char *bytes, size_t length) {
    while (length > 0) {
        ssize_t written = write(process->input, bytes, length);
        ck_assert_msg(written > 0, "the program takes no more input");
        bytes += written;
        length -= (size_t)written;
    }
}

void test_send(TestProcess *process, const char *text) { test_send_bytes(process, text, strlen(text)); }

static bool receive(TestProcess *process) {
    char bytes[65536];
    ssize_t length = read(process->output, bytes, sizeof bytes);
    if (length > 0) hm_text_append(&process->received, bytes, (size_t)length);
    return length > 0;
}

const char *test_await(TestProcess *process, const char *part) {
    for (;;) {
        const char *unseen = hm_text_string(&process->received) + process->seen;
        const char *found = strstr(unseen, part);
        if (found) {
            size_t length = (size_t)(found - unseen) + strlen(part);
            process->seen += length;
            return test_keep(strndup(unseen, length));
        }
        if (!receive(process)) {
            ck_abort_msg("the program ended before '%s': %.1500s\n%.1500s", part, unseen,
                         test_read(process->errors_path));
        }
    }
}

TestExit test_finish(TestProcess *process) {
    if (process->input == process->output) {
        (void)!write(process->input, "\004", 1); /* Ctrl-D; it fails if the program has already gone */
    } else {
        close(process->input);
    }
    while (receive(process)) continue;
    close(process->output);
    int status = 0;
    ck_assert_int_eq(waitpid(process->id, &status, 0), process->id);
    return (TestExit){
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = hm_text_string(&process->received),
        .err = test_read(process->errors_path),
    };
}

TestExit test_run(const char *input, const char *const *words) {
    TestProcess *process = test_spawn(words);
    test_send(process, input);
    return test_finish(process);
}

json_t *test_reply(TestProcess *pipe) { return test_json(test_await(pipe, "\n")); }

static HM_PRINTF(2, 0) json_t *ask(TestProcess *pipe, const char *format, va_list values) {
    char *request = NULL;
    ck_assert_int_ge(vasprintf(&request, format, values), 0);
    test_send(pipe, test_replace_all(request, '\'', '"'));
    test_send(pipe, "\n");
    free(request);
    return test_reply(pipe);
}

json_t *test_ask(TestProcess *pipe, const char *format, ...) {
    va_list values;
    va_start(values, format);
    json_t *reply = ask(pipe, format, values);
    va_end(values);
    return reply;
}

json_t *test_do(TestProcess *pipe, const char *format, ...) {
    va_list values;
    va_start(values, format);
    json_t *reply = ask(pipe, format, values);
    va_end(values);
    if (!json_is_true(test_member(reply, "ok")))
        ck_abort_msg("%s was refused: %s", format, test_string(reply, "error"));
    return reply;
}

const char *test_refusal(TestProcess *pipe, const char *format, ...) {
    va_list values;
    va_start(values, format);
    json_t *reply = ask(pipe, format, values);
    va_end(values);
    ck_assert_msg(json_is_false(test_member(reply, "ok")), "%s was not refused", format);
    return test_string(reply, "error");
}
