/* The channel is a socket, since writing to a pipe that is closed would raise SIGPIPE. */
#include "platform/shell.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef SOCK_CLOEXEC
#define SOCK_CLOEXEC 0
#endif

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems declare it */

/* Returns an errno, or 0. The shell leads a process group of its own. */
static int spawn(pid_t *id, const char *line, int channel) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int problem =
        posix_spawn(id, "/bin/sh", &actions, &attributes, (char *[]){"sh", "-c", (char *)line, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return problem;
}

bool hm_shell_start(HmShellCommand *command, const char *line) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return false;
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    pid_t id = 0;
    int problem = spawn(&id, line, ends[1]);
    close(ends[1]);
    if (problem) close(ends[0]);
    *command = (HmShellCommand){id, ends[0]};
    errno = problem;
    return !problem;
}

static int await(const HmShellCommand *command, short event, double seconds) {
    poll(&(struct pollfd){.fd = (int)command->channel, .events = event}, 1, (int)(1000 * seconds));
    return (int)command->channel;
}

static ptrdiff_t moved(ssize_t count) {
    if (count > 0) return count;
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

ptrdiff_t hm_shell_read(HmShellCommand *command, char *bytes, size_t size, double seconds) {
    return moved(recv(await(command, POLLIN, seconds), bytes, size, 0));
}

ptrdiff_t hm_shell_write(HmShellCommand *command, const char *bytes, size_t size, double seconds) {
    return moved(send(await(command, POLLOUT, seconds), bytes, size, MSG_NOSIGNAL));
}

int hm_shell_finish(HmShellCommand *command) {
    int status = 0;
    kill(-(pid_t)command->id, SIGKILL);
    close((int)command->channel);
    while (waitpid((pid_t)command->id, &status, 0) < 0 && errno == EINTR) continue;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void hm_shell_print_word(FILE *stream, const char *word) {
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/";
    const char *quote = word[0] && !word[strspn(word, PLAIN)] ? "" : "'";
    fputs(quote, stream);
    for (const char *at = word; *at; at++) {
        if (*at == '\'') fputs("'\\'", stream);
        fputc(*at, stream);
    }
    fputs(quote, stream);
}
