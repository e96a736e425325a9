/* An HmStream is its descriptor's number. */
#include "platform/terminal.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool hm_is_terminal(HmStream stream) { return isatty((int)stream); }

bool hm_terminal_takes_escapes(HmStream stream) {
    const char *kind = getenv("TERM");
    return hm_is_terminal(stream) && !(kind && strcmp(kind, "dumb") == 0);
}

int hm_terminal_columns(HmStream stream) {
    struct winsize size;
    return ioctl((int)stream, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool hm_stream_is_writable(HmStream stream) { return write((int)stream, "", 0) >= 0; }

/* Another program may have left the stream non-blocking. */
size_t hm_input_read(char *bytes, size_t size) {
    for (;;) {
        ssize_t got = read(STDIN_FILENO, bytes, size);
        if (got >= 0) return (size_t)got;
        if (errno != EINTR && errno != EAGAIN) return 0;
        poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, -1);
    }
}
