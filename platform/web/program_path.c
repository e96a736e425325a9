/* A page's program is no file. */
#include <errno.h>

#include "platform/process.h"

bool hm_program_path(char *path, size_t size) {
    if (size) path[0] = '\0';
    errno = ENOENT;
    return false;
}
