/* SIGINT and SIGTERM. */
#include <signal.h>
#include <time.h>

#include "platform/process.h"

static _Atomic bool *_Atomic stop_flag;
static _Atomic int stop_signal;
static _Atomic time_t stop_time;

static void die_by(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

/* A signal that follows closely is the same request: `timeout` sends two. */
static void note_stop(int number) {
    if (stop_signal && time(NULL) - stop_time > 1) die_by(number);
    if (!stop_signal) stop_time = time(NULL);
    stop_signal = number;
    if (stop_flag) *stop_flag = true;
}

void hm_stop_catch(_Atomic bool *flag) {
    stop_flag = flag;
    struct sigaction action = {.sa_handler = note_stop, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

void hm_stop_release(void) {
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
}

void hm_stop_wait(void) {
    sigset_t stops, usual;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, &usual);
    while (!stop_signal) sigsuspend(&usual);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

void hm_stop_obey(void) {
    if (stop_signal) die_by(stop_signal);
}
