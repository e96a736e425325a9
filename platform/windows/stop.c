/* Ctrl-C, Ctrl-Break and the closing of the console. Windows tells of each on a new thread. */
#include <stdatomic.h>

#include "platform/clock.h"
#include "platform/process.h"
#include "windows/system.h"

static SRWLOCK lock = SRWLOCK_INIT; /* for the rest */
static CONDITION_VARIABLE asked = CONDITION_VARIABLE_INIT;
static _Atomic bool *stop_flag;
static bool is_caught, was_asked;
static double asked_at;

static void die(void) {
    hm_win_console_end();
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

/* When the console closes, the process ends as soon as this returns, or else after five seconds. */
static BOOL WINAPI note_stop(DWORD kind) {
    AcquireSRWLockExclusive(&lock);
    if (!is_caught || (was_asked && hm_clock_steady() - asked_at > 1)) die();
    if (!was_asked) asked_at = hm_clock_steady();
    was_asked = true;
    if (stop_flag) *stop_flag = true;
    ReleaseSRWLockExclusive(&lock);
    WakeAllConditionVariable(&asked);
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

/* The handler stays: removing it would wait for one that is running. */
void hm_stop_catch(_Atomic bool *flag) {
    static atomic_flag has_handler = ATOMIC_FLAG_INIT;
    AcquireSRWLockExclusive(&lock);
    stop_flag = flag;
    is_caught = true;
    ReleaseSRWLockExclusive(&lock);
    if (!atomic_flag_test_and_set(&has_handler)) SetConsoleCtrlHandler(note_stop, TRUE);
}

void hm_stop_release(void) {
    AcquireSRWLockExclusive(&lock);
    is_caught = false;
    ReleaseSRWLockExclusive(&lock);
}

void hm_stop_wait(void) {
    AcquireSRWLockExclusive(&lock);
    while (!was_asked) SleepConditionVariableSRW(&asked, &lock, INFINITE, 0);
    ReleaseSRWLockExclusive(&lock);
}

void hm_stop_obey(void) {
    AcquireSRWLockExclusive(&lock);
    if (was_asked) die();
    ReleaseSRWLockExclusive(&lock);
}
