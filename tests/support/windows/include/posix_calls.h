/* The calls of POSIX that tests use and MinGW lacks. The build includes this in each test's file. A test that reaches
 * one which Windows has nothing like ends there, and is reported as skipped. */
#ifndef TESTS_POSIX_CALLS_H
#define TESTS_POSIX_CALLS_H

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int setenv(const char *name, const char *value, int replaces);
int unsetenv(const char *name);
char *strsep(char **rest, const char *separators);
char *realpath(const char *path, char *real);
ssize_t pwrite(int file, const void *bytes, size_t size, off_t offset);

int test_skip(const char *missing);

#define fork() test_skip("fork")
#define kill(process, signal) ((void)(process), test_skip("signals"))
#define setlocale(category, name) (test_skip("a C.UTF-8 locale") ? "" : NULL)
#define mkfifo(path, mode) test_skip("named pipes among files")
#define symlink(target, path) ((void)(target), (void)(path), test_skip("symbolic links"))

#define SIGSTOP test_skip("signals")
#define SIGXFSZ test_skip("signals")

#endif
