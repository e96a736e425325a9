/* A page's files are in memory. With the program said to be here, its games are found in /rules and /mods. */
#include <errno.h>
#include <stdio.h>

#include "platform/process.h"

bool hm_program_path(char *path, size_t size) {
    errno = ENAMETOOLONG;
    return (size_t)snprintf(path, size, "/bin/hexmoot") < size;
}
