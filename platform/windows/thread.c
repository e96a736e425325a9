#include "platform/thread.h"

#include <process.h>

#include "platform/clock.h"
#include "windows/system.h"

static unsigned __stdcall run_thread(void *argument) {
    HmThread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

bool hm_thread_start(HmThread *thread, void (*run)(void *argument), void *argument) {
    enum { STACK_BYTES = 8 << 20 }; /* as on Linux: the usual 1 MiB is too little for deeply nested scripts */
    *thread = (HmThread){.run = run, .argument = argument};
    thread->native.words[0] =
        _beginthreadex(NULL, STACK_BYTES, run_thread, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->native.words[0] != 0;
}

void hm_thread_join(HmThread *thread) {
    HANDLE handle = (HANDLE)thread->native.words[0];
    WaitForSingleObject(handle, INFINITE);
    CloseHandle(handle);
}

static SRWLOCK *lock_of(HmMutex *mutex) { return (SRWLOCK *)&mutex->native; }

void hm_mutex_init(HmMutex *mutex) { InitializeSRWLock(lock_of(mutex)); }
void hm_mutex_destroy(HmMutex *mutex) { (void)mutex; }
void hm_mutex_lock(HmMutex *mutex) { AcquireSRWLockExclusive(lock_of(mutex)); }
void hm_mutex_unlock(HmMutex *mutex) { ReleaseSRWLockExclusive(lock_of(mutex)); }

static CONDITION_VARIABLE *condition_of(HmConditionVariable *condition) {
    return (CONDITION_VARIABLE *)&condition->native;
}

void hm_condition_init(HmConditionVariable *condition) { InitializeConditionVariable(condition_of(condition)); }
void hm_condition_destroy(HmConditionVariable *condition) { (void)condition; }
void hm_condition_signal(HmConditionVariable *condition) { WakeConditionVariable(condition_of(condition)); }

void hm_condition_wait(HmConditionVariable *condition, HmMutex *mutex) {
    SleepConditionVariableSRW(condition_of(condition), lock_of(mutex), INFINITE, 0);
}

/* A wait may run out early, by part of the system's tick. */
bool hm_condition_wait_until(HmConditionVariable *condition, HmMutex *mutex, double time) {
    DWORD milliseconds = hm_win_milliseconds(time - hm_clock_steady());
    return SleepConditionVariableSRW(condition_of(condition), lock_of(mutex), milliseconds, 0) ||
           hm_clock_steady() < time;
}

/* A process that spans groups of 64 processors has no mask. */
int hm_processor_count(void) {
    DWORD_PTR allowed = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    int count = allowed ? __builtin_popcountll(allowed) : (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count > 1 ? count : 1;
}
