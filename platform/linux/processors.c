/* A cluster's scheduler, or a container, may allow fewer processors than the computer has. */
#include <sched.h>

#include "platform/thread.h"

int hm_processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}
