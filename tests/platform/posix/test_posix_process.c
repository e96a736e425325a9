/* The program's path, signals, the standard streams, locales and sockets. */
#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/network.h"
#include "platform/process.h"
#include "platform/terminal.h"
#include "platform/text.h"
#include "platform/thread.h"
#include "platform/wakeup.h"
#include "support/test.h"

TEST_EACH(the_program_is_found_by_its_path_or_its_name, 2) {
    char wanted[PATH_MAX], found[PATH_MAX];
    ck_assert(chdir(dirname((char[]){TEST_PROGRAM})) == 0 && realpath("tests/test_platform", wanted));
    setenv("PATH", "nowhere:tests", 1);
    hm_process_begin(_i ? "test_platform" : "tests/./test_platform");
    ck_assert(hm_program_path(found, sizeof found));
    ck_assert_str_eq(found, wanted);
    ck_assert(!hm_program_path(found, strlen(wanted)));
}

TEST(a_stop_request_is_noted_and_ends_the_process_when_obeyed) {
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
        static _Atomic bool flag;
        hm_stop_catch(&flag);
        hm_stop_obey();
        raise(SIGINT);
        raise(SIGTERM);
        hm_stop_wait();
        if (flag) hm_stop_obey();
        _exit(0);
    }
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
}

TEST(a_wait_for_input_ends_with_a_signal_or_with_input) {
    int ends[2];
    char bytes[8] = "";
    HmWakeup wakeup;
    ck_assert(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) >= 0 && hm_wakeup_open(&wakeup));
    ck_assert(!hm_is_terminal(HM_STREAM_INPUT) && hm_terminal_columns(HM_STREAM_INPUT) == 0);
    hm_wakeup_signal(&wakeup);
    ck_assert(!hm_wakeup_wait_for_input(&wakeup) && !hm_wakeup_wait(&wakeup, 0));
    ck_assert(write(ends[1], "go", 2) == 2 && close(ends[1]) == 0);
    ck_assert(hm_wakeup_wait_for_input(&wakeup));
    ck_assert_uint_eq(hm_input_read(bytes, sizeof bytes), 2);
    ck_assert_str_eq(bytes, "go");
    ck_assert_uint_eq(hm_input_read(bytes, sizeof bytes), 0);
    hm_wakeup_close(&wakeup);
}

TEST(a_thread_enters_the_plain_locale_and_goes_back) {
    ck_assert_ptr_nonnull(setlocale(LC_ALL, "C.UTF-8"));
    HmLocale *before = hm_locale_use(hm_locale_plain());
    ck_assert_uint_eq(MB_CUR_MAX, 1);
    hm_locale_use(before);
    ck_assert_uint_gt(MB_CUR_MAX, 1);
}

TEST(a_socket_tells_the_address_that_it_was_bound_to) {
    HmSocketAddresses found;
    char host[64];
    ck_assert_ptr_null(hm_network_look_up("127.0.0.1", 0, &found));
    ck_assert_int_eq(found.count, 1);
    int bound = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bound >= 0 && bind(bound, (struct sockaddr *)found.items->native, (socklen_t)found.items->length) == 0);
    ck_assert_int_gt(hm_socket_address(bound, host, sizeof host), 0);
    ck_assert_str_eq(host, "127.0.0.1");
    close(bound);
}

static void read_mask(void *mask) { pthread_sigmask(SIG_BLOCK, NULL, mask); }

TEST(signals_are_left_to_the_thread_that_starts_another) {
    sigset_t own, others;
    HmThread thread;
    ck_assert(hm_thread_start(&thread, read_mask, &others));
    hm_thread_join(&thread);
    read_mask(&own);
    ck_assert(sigismember(&others, SIGPIPE) && sigismember(&others, SIGINT));
    ck_assert(!sigismember(&own, SIGINT));
}
