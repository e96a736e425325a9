#include <errno.h>
#include <unistd.h>

#include "platform/process.h"

bool hm_program_path(char *path, size_t size) {
    errno = ENAMETOOLONG;
    ssize_t length = readlink("/proc/self/exe", path, size);
    if (length < 0 || (size_t)length >= size) return false;
    path[length] = '\0';
    return true;
}
