/* Keeps files off the standard streams' numbers. */
#include "private/descriptors.h"

#include <fcntl.h>
#include <unistd.h>

void hm_reserve_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) >= 0) continue;
        int filler = open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        if (filler < 0) filler = open("/", O_RDONLY);
        if (filler > STDERR_FILENO) close(filler); /* another thread was first */
    }
}

int hm_open(const char *path, int flags, mode_t mode) {
    hm_reserve_standard_streams();
    return open(path, flags | O_CLOEXEC | O_NOCTTY, mode);
}
