/* One descriptor where a pipe takes two: a server has a wake-up for each game. */
#include <sys/eventfd.h>

#include "platform/wakeup.h"

bool hm_wakeup_open(HmWakeup *wakeup) {
    int counter = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    *wakeup = (HmWakeup){counter >= 0, counter, counter};
    return wakeup->is_open;
}
