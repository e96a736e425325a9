/* A page has one thread. */
#include "platform/thread.h"

#include <errno.h>

bool hm_thread_start(HmThread *thread, void (*run)(void *argument), void *argument) {
    (void)thread, (void)run, (void)argument;
    errno = ENOSYS;
    return false;
}

void hm_thread_join(HmThread *thread) { (void)thread; }

void hm_mutex_init(HmMutex *mutex) { (void)mutex; }
void hm_mutex_destroy(HmMutex *mutex) { (void)mutex; }
void hm_mutex_lock(HmMutex *mutex) { (void)mutex; }
void hm_mutex_unlock(HmMutex *mutex) { (void)mutex; }

void hm_condition_init(HmConditionVariable *condition) { (void)condition; }
void hm_condition_destroy(HmConditionVariable *condition) { (void)condition; }
void hm_condition_signal(HmConditionVariable *condition) { (void)condition; }
void hm_condition_wait(HmConditionVariable *condition, HmMutex *mutex) { (void)condition, (void)mutex; }

bool hm_condition_wait_until(HmConditionVariable *condition, HmMutex *mutex, double time) {
    (void)condition, (void)mutex, (void)time;
    return false;
}
