/* A watch that looks at its files a few times a second. The functions are those of HmTreeWatch. */
#ifndef HEXMOOT_COMMON_POLLING_H
#define HEXMOOT_COMMON_POLLING_H

#include "platform/watch.h"

typedef struct HmPolling HmPolling;

HmPolling *hm_polling_new(HmWatchOptions options);
void hm_polling_free(HmPolling *polling);
void hm_polling_add(HmPolling *polling, const char *path);

#endif
