/* Threads and locks. Where the system has no threads, starting one fails and the locks do nothing. */
#ifndef HEXMOOT_PLATFORM_THREAD_H
#define HEXMOOT_PLATFORM_THREAD_H

#include <stdbool.h>
#include <stdint.h>

/* Room for the system's own object, so that callers need neither its headers nor an allocation. */
typedef struct {
    uint64_t words[8];
} HmNativeStorage;

typedef struct {
    HmNativeStorage native;
    void (*run)(void *argument);
    void *argument;
} HmThread;

/* `thread` stays where it is until it has been joined. It gets no signals, so writing to a closed socket is only an
 * error there. Sets errno if it fails. */
bool hm_thread_start(HmThread *thread, void (*run)(void *argument), void *argument);
void hm_thread_join(HmThread *thread);

typedef struct {
    HmNativeStorage native;
} HmMutex;

void hm_mutex_init(HmMutex *mutex);
void hm_mutex_destroy(HmMutex *mutex);
void hm_mutex_lock(HmMutex *mutex);
void hm_mutex_unlock(HmMutex *mutex);

typedef struct {
    HmNativeStorage native;
} HmConditionVariable;

void hm_condition_init(HmConditionVariable *condition);
void hm_condition_destroy(HmConditionVariable *condition);
void hm_condition_signal(HmConditionVariable *condition);

/* Either may return for no reason. The second takes a time of hm_clock_steady, and gives false once it has passed. */
void hm_condition_wait(HmConditionVariable *condition, HmMutex *mutex);
bool hm_condition_wait_until(HmConditionVariable *condition, HmMutex *mutex, double time);

/* How many processors this program may use: at least 1. */
int hm_processor_count(void);

#endif
