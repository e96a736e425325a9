/* Descriptors that never block: a pipe, or one eventfd for both ends. When it is full, it holds a signal already. */
#include "platform/wakeup.h"

#include <math.h>
#include <poll.h>
#include <unistd.h>

void hm_wakeup_close(HmWakeup *wakeup) {
    if (!wakeup->is_open) return;
    close((int)wakeup->readable);
    if (wakeup->writable != wakeup->readable) close((int)wakeup->writable);
    *wakeup = (HmWakeup){0};
}

void hm_wakeup_signal(void *self) {
    HmWakeup *wakeup = self;
    if (wakeup->is_open && write((int)wakeup->writable, &(uint64_t){1}, sizeof(uint64_t)) < 0) return;
}

void hm_wakeup_clear(HmWakeup *wakeup) {
    char signals[512];
    while (wakeup->is_open && read((int)wakeup->readable, signals, sizeof signals) == sizeof signals) continue;
}

bool hm_wakeup_wait(HmWakeup *wakeup, double seconds) {
    struct pollfd source = {.fd = (int)wakeup->readable, .events = POLLIN};
    return poll(&source, 1, seconds < 0 ? -1 : (int)fmin(ceil(seconds * 1000), INT32_MAX)) > 0;
}

bool hm_wakeup_wait_for_input(HmWakeup *wakeup) {
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = wakeup->is_open ? (int)wakeup->readable : -1, .events = POLLIN}};
    if (poll(sources, 2, -1) <= 0) return false;
    if (sources[1].revents) hm_wakeup_clear(wakeup);
    return sources[0].revents != 0;
}
