#include "online/tools.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

pid_t tool_start(const char *const *words) {
    char path[64];
    snprintf(path, sizeof path, "/usr/sbin/%s", words[0]);
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execvp(words[0], (char *const *)words);
        execv(path, (char *const *)words);
        _exit(127);
    }
    ck_assert_int_gt(child, 0);
    return child;
}

bool tool_run(const char *const *words) {
    int status;
    return waitpid(tool_start(words), &status, 0) > 0 && status == 0;
}

void say_skipped(const char *test, const char *why) { fprintf(stderr, "SKIPPED %s: %s\n", test, why); }
