#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/process.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems declare it */

/* Returns an errno, or 0. The child's first word is its path, from which it finds its own file. */
static int spawn(pid_t *id, char *program, char *const *words, int output) {
    size_t count = 1;
    while (words[count]) count++;
    char **own_words = calloc(count + 1, sizeof *own_words);
    if (!own_words) return ENOMEM;
    for (size_t i = 0; i < count; i++) own_words[i] = i ? words[i] : program;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    int problem = posix_spawn(id, program, &actions, NULL, own_words, environ);
    posix_spawn_file_actions_destroy(&actions);
    free(own_words);
    return problem;
}

bool hm_child_start(HmChild *child, char *const *words) {
    char program[PATH_MAX];
    int ends[2];
    if (!hm_program_path(program, sizeof program) || pipe(ends) != 0) return false;
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    pid_t id = 0;
    int problem = spawn(&id, program, words, ends[1]);
    close(ends[1]);
    if (problem) close(ends[0]);
    *child = (HmChild){id, ends[0]};
    errno = problem;
    return !problem;
}

size_t hm_child_read(HmChild *child, char *bytes, size_t size) {
    ssize_t got;
    while ((got = read((int)child->output, bytes, size)) < 0 && errno == EINTR) continue;
    return got > 0 ? (size_t)got : 0;
}

void hm_child_finish(HmChild *child, bool kills) {
    if (kills) kill((pid_t)child->id, SIGKILL);
    close((int)child->output);
    while (waitpid((pid_t)child->id, NULL, 0) < 0 && errno == EINTR) continue;
}
