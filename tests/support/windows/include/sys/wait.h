/* See posix_calls.h. */
#define waitpid(process, status, options) test_skip("fork")
#define WIFSTOPPED(status) test_skip("signals")
