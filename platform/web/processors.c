#include "platform/thread.h"

int hm_processor_count(void) { return 1; }
