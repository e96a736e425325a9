/* How one thread wakes another that sleeps, or that runs an event loop. Signals that come before a wait are kept. */
#ifndef HEXMOOT_PLATFORM_WAKEUP_H
#define HEXMOOT_PLATFORM_WAKEUP_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool is_open;
    intptr_t readable; /* an event loop can wait on this as on a socket */
    intptr_t writable;
} HmWakeup;

/* Sets errno if it fails. */
bool hm_wakeup_open(HmWakeup *wakeup);

/* Takes a zeroed one too. */
void hm_wakeup_close(HmWakeup *wakeup);

/* From any thread. The argument is an HmWakeup, so that this can be a callback. */
void hm_wakeup_signal(void *self);

/* Forgets the signals so far. */
void hm_wakeup_clear(HmWakeup *wakeup);

/* Whether there is a signal within that time; a negative one is for ever. It does not clear. */
bool hm_wakeup_wait(HmWakeup *wakeup, double seconds);

/* Waits for a signal, which it clears, or for standard input; and says whether that can be read. */
bool hm_wakeup_wait_for_input(HmWakeup *wakeup);

#endif
