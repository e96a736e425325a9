/* Threads, locks, wake-ups and clocks. */
#include "hexmoot/buffer.h"
#include "platform/clock.h"
#include "platform/thread.h"
#include "platform/wakeup.h"
#include "support/test.h"

enum { ROUNDS = 100000 };

typedef struct {
    HmMutex lock;
    HmConditionVariable changed;
    int count;
} Counter;

static void count_up(void *self) {
    Counter *counter = self;
    for (int i = 0; i < ROUNDS; i++) {
        hm_mutex_lock(&counter->lock);
        counter->count++;
        hm_mutex_unlock(&counter->lock);
    }
    hm_condition_signal(&counter->changed);
}

TEST(threads_count_under_a_lock_and_say_when_they_are_done) {
    Counter counter = {0};
    HmThread threads[3];
    hm_mutex_init(&counter.lock);
    hm_condition_init(&counter.changed);
    hm_mutex_lock(&counter.lock);
    for (int i = 0; i < HM_COUNT(threads); i++) ck_assert(hm_thread_start(&threads[i], count_up, &counter));
    while (counter.count < ROUNDS * HM_COUNT(threads)) hm_condition_wait(&counter.changed, &counter.lock);

    double until = hm_clock_steady() + 0.02;
    while (hm_condition_wait_until(&counter.changed, &counter.lock, until)) continue;
    ck_assert_double_ge(hm_clock_steady(), until - 0.001);
    hm_mutex_unlock(&counter.lock);

    for (int i = 0; i < HM_COUNT(threads); i++) hm_thread_join(&threads[i]);
    hm_condition_destroy(&counter.changed);
    hm_mutex_destroy(&counter.lock);
}

TEST(a_wakeup_keeps_any_number_of_signals_until_it_is_cleared) {
    HmWakeup wakeup;
    ck_assert(hm_wakeup_open(&wakeup));
    ck_assert(!hm_wakeup_wait(&wakeup, 0.001));
    for (int i = 0; i < ROUNDS / 10; i++) hm_wakeup_signal(&wakeup); /* more than a pipe or a socket holds */
    ck_assert(hm_wakeup_wait(&wakeup, 0) && hm_wakeup_wait(&wakeup, 0));
    hm_wakeup_clear(&wakeup);
    ck_assert(!hm_wakeup_wait(&wakeup, 0));

    HmThread thread;
    ck_assert(hm_thread_start(&thread, hm_wakeup_signal, &wakeup));
    ck_assert(hm_wakeup_wait(&wakeup, -1));
    hm_thread_join(&thread);
    hm_wakeup_close(&wakeup);
    ck_assert(!wakeup.is_open);
}

TEST(a_sleep_lasts_its_time_and_work_moves_the_threads_clock) {
    double start = hm_clock_steady(), before = 0, after = 0;
    hm_clock_sleep(0.01);
    ck_assert_double_ge(hm_clock_steady() - start, 0.01);
    ck_assert(hm_thread_clock_read(hm_thread_clock(), &before));
    while (after <= before) ck_assert(hm_thread_clock_read(hm_thread_clock(), &after));
}

TEST(the_calendar_goes_both_ways_and_carries_over) {
    struct tm parts;
    ck_assert(hm_calendar_utc(1709210096, &parts)); /* 2024-02-29 12:34:56 */
    ck_assert(parts.tm_year == 124 && parts.tm_mon == 1 && parts.tm_mday == 29 && parts.tm_hour == 12);
    parts.tm_mday++;
    ck_assert_int_eq(hm_moment_of_utc(&parts), 1709210096 + 24 * 3600);
    ck_assert(parts.tm_mon == 2 && parts.tm_mday == 1);
}

TEST(the_calendar_reaches_before_1970_and_far_ahead) {
    static const struct {
        int64_t moment;
        int year, day;
    } CASES[] = {{-1, 1969, 31}, {-11644473600, 1601, 1}, {253402300799, 9999, 31}};
    for (int i = 0; i < HM_COUNT(CASES); i++) {
        struct tm parts;
        ck_assert(hm_calendar_utc(CASES[i].moment, &parts));
        ck_assert(parts.tm_year + 1900 == CASES[i].year && parts.tm_mday == CASES[i].day);
        ck_assert_int_eq(hm_moment_of_utc(&parts), CASES[i].moment);
    }
}

static void use_much_stack(void *sum) {
    volatile char bytes[3 << 20];
    for (size_t i = sizeof bytes; i > 0; i -= 1024) *(int *)sum += bytes[i - 1] = 1;
}

TEST(every_thread_has_room_for_deeply_nested_scripts) {
    int sum = 0;
    HmThread thread;
    use_much_stack(&sum);
    ck_assert(hm_thread_start(&thread, use_much_stack, &sum));
    hm_thread_join(&thread);
    ck_assert_int_eq(sum, 6 << 10);
}
