#include "platform/process.h"

#include <signal.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <unistd.h>

#include "posix/program.h"

static const char *first_word;

void hm_process_begin(const char *called_as) {
    first_word = called_as;
    signal(SIGXFSZ, SIG_IGN);
}

char **hm_process_words(int *count, char **words) { /* NOLINT(readability-non-const-parameter) */
    (void)count;
    return words;
}

const char *hm_process_called_as(void) { return first_word; }

void hm_process_raise_file_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

bool hm_system_random(void *bytes, size_t size) { return getentropy(bytes, size) == 0; }
