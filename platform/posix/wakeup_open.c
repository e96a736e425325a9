#include <fcntl.h>
#include <unistd.h>

#include "platform/wakeup.h"

bool hm_wakeup_open(HmWakeup *wakeup) {
    int ends[2];
    *wakeup = (HmWakeup){0};
    if (pipe(ends) != 0) return false;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
    }
    *wakeup = (HmWakeup){true, ends[0], ends[1]};
    return true;
}
