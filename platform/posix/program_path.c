/* POSIX cannot be asked for a program's file, so this looks for it as the shell did. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/process.h"
#include "posix/program.h"

static bool find_on_path(const char *name, char found[PATH_MAX]) {
    for (const char *folders = getenv("PATH"); folders;) {
        int length = (int)strcspn(folders, ":");
        char candidate[PATH_MAX];
        bool fits = snprintf(candidate, sizeof candidate, "%.*s/%s", length ? length : 1, length ? folders : ".",
                             name) < PATH_MAX;
        if (fits && access(candidate, X_OK) == 0 && realpath(candidate, found)) return true;
        folders = folders[length] ? folders + length + 1 : NULL;
    }
    return false;
}

bool hm_program_path(char *path, size_t size) {
    const char *name = hm_process_called_as();
    char found[PATH_MAX];
    bool ok = name && (strchr(name, '/') ? realpath(name, found) != NULL : find_on_path(name, found));
    errno = ok ? ENAMETOOLONG : ENOENT;
    return ok && (size_t)snprintf(path, size, "%s", found) < size;
}
