/* A command line that the system's shell runs, and talks to this process through its standard input and output. Its
 * standard error is this process's. Ctrl-C does not reach it. */
#ifndef HEXMOOT_PLATFORM_SHELL_H
#define HEXMOOT_PLATFORM_SHELL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    intptr_t id, channel;
} HmShellCommand;

/* Sets errno if it fails. */
bool hm_shell_start(HmShellCommand *command, const char *line);

/* Each waits for no longer than `seconds`, and gives how many bytes it has moved, which may be none; or -1 if the other
 * end is closed. */
ptrdiff_t hm_shell_read(HmShellCommand *command, char *bytes, size_t size, double seconds);
ptrdiff_t hm_shell_write(HmShellCommand *command, const char *bytes, size_t size, double seconds);

/* Kills what is left of it, and of all that it has started. Gives its exit status, or 128 and a signal's number. */
int hm_shell_finish(HmShellCommand *command);

/* For a command that the user is to type: with quotes, if the shell needs them. */
void hm_shell_print_word(FILE *stream, const char *word);

#endif
