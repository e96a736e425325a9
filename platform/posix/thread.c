#include "platform/thread.h"

#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include "platform/clock.h"

_Static_assert(sizeof(pthread_t) <= sizeof(HmNativeStorage) && sizeof(pthread_mutex_t) <= sizeof(HmNativeStorage) &&
                   sizeof(pthread_cond_t) <= sizeof(HmNativeStorage),
               "the system's objects fit");

#if defined(_POSIX_CLOCK_SELECTION) && _POSIX_CLOCK_SELECTION > 0
#define CONDITION_CLOCK CLOCK_MONOTONIC
#define SET_CONDITION_CLOCK(attributes) pthread_condattr_setclock(attributes, CONDITION_CLOCK)
#else
#define CONDITION_CLOCK CLOCK_REALTIME
#define SET_CONDITION_CLOCK(attributes) (void)0
#endif

static void *run_thread(void *argument) {
    HmThread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

bool hm_thread_start(HmThread *thread, void (*run)(void *argument), void *argument) {
    *thread = (HmThread){.run = run, .argument = argument};
    sigset_t blocked, usual;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    pthread_sigmask(SIG_BLOCK, &blocked, &usual);
    int problem = pthread_create((pthread_t *)&thread->native, NULL, run_thread, thread);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    if (problem) errno = problem;
    return !problem;
}

void hm_thread_join(HmThread *thread) { pthread_join(*(pthread_t *)&thread->native, NULL); }

static pthread_mutex_t *mutex_of(HmMutex *mutex) { return (pthread_mutex_t *)&mutex->native; }

void hm_mutex_init(HmMutex *mutex) { pthread_mutex_init(mutex_of(mutex), NULL); }
void hm_mutex_destroy(HmMutex *mutex) { pthread_mutex_destroy(mutex_of(mutex)); }
void hm_mutex_lock(HmMutex *mutex) { pthread_mutex_lock(mutex_of(mutex)); }
void hm_mutex_unlock(HmMutex *mutex) { pthread_mutex_unlock(mutex_of(mutex)); }

static pthread_cond_t *condition_of(HmConditionVariable *condition) { return (pthread_cond_t *)&condition->native; }

void hm_condition_init(HmConditionVariable *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    SET_CONDITION_CLOCK(&attributes);
    pthread_cond_init(condition_of(condition), &attributes);
    pthread_condattr_destroy(&attributes);
}

void hm_condition_destroy(HmConditionVariable *condition) { pthread_cond_destroy(condition_of(condition)); }
void hm_condition_signal(HmConditionVariable *condition) { pthread_cond_signal(condition_of(condition)); }

void hm_condition_wait(HmConditionVariable *condition, HmMutex *mutex) {
    pthread_cond_wait(condition_of(condition), mutex_of(mutex));
}

bool hm_condition_wait_until(HmConditionVariable *condition, HmMutex *mutex, double time) {
    struct timespec until;
    clock_gettime(CONDITION_CLOCK, &until);
    double seconds = (double)until.tv_nsec / 1e9 + fmax(0, time - hm_clock_steady());
    until.tv_sec += (time_t)seconds;
    until.tv_nsec = (long)((seconds - floor(seconds)) * 1e9);
    return pthread_cond_timedwait(condition_of(condition), mutex_of(mutex), &until) == 0;
}
