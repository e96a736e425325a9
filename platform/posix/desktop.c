/* The opener may return at once, or last as long as the file manager. So a shell leaves it running, and writes to a
 * pipe if it fails; nothing is left for this process to reap. */
#include "platform/desktop.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/path.h"

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

enum { PATIENCE_MS = 500 };

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems declare it */

/* In a process group of its own, which Ctrl-C does not reach. */
static bool run_shell(const char *path, int output) {
    char line[] = "(" OPENER " \"$1\" </dev/null >/dev/null 2>&1 || echo) 2>/dev/null &";
    char *words[] = {"sh", "-c", line, "sh", (char *)path, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    bool started = posix_spawn(&id, "/bin/sh", &actions, &attributes, words, environ) == 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    while (started && waitpid(id, NULL, 0) < 0 && errno == EINTR) continue;
    return started;
}

static bool tells_of_failure(int input) {
    char byte = 0;
    return poll(&(struct pollfd){.fd = input, .events = POLLIN}, 1, PATIENCE_MS) > 0 && read(input, &byte, 1) > 0;
}

bool hm_desktop_open_folder(const char *path) {
    int ends[2];
    if (path[0] != '/' || !hm_fs_is_folder(path) || pipe(ends) != 0) return false;
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    bool started = run_shell(path, ends[1]);
    close(ends[1]);
    bool opened = started && !tells_of_failure(ends[0]);
    close(ends[0]);
    return opened;
}
