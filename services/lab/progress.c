/* Redraws one line, a few times a second. */
#include "lab/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "hexmoot/buffer.h"
#include "referee/times.h"

enum {
    REDRAW_NANOSECONDS = 200000000,
    NANOSECONDS = 1000000000,
    WIDEST_BAR = 30,
    NARROWEST_BAR = 5,
    USUAL_COLUMNS = 80
};

static void add_time_left(HmText *text, double seconds) {
    if (seconds < 100) {
        hm_text_format(text, ", %.0f s left", ceil(seconds));
    } else if (seconds < 100 * 60) {
        hm_text_format(text, ", %.0f min left", seconds / 60);
    } else {
        hm_text_format(text, ", %.1f h left", seconds / 3600);
    }
}

static void draw(const HmProgress *progress) {
    int64_t played = progress->played, failed = progress->failed;
    double share = progress->games > 0 ? (double)played / (double)progress->games : 1;
    HmText words = {0};
    hm_text_format(&words, "%3.0f%%  %" PRId64 " of %" PRId64 " games", floor(100 * share), played, progress->games);
    if (failed > 0) hm_text_format(&words, ", %" PRId64 " failed", failed);
    if (played > 0) add_time_left(&words, (hm_steady_seconds() - progress->start) * (1 - share) / share);

    struct winsize size;
    int columns = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : USUAL_COLUMNS;
    int width = (int)fmin(WIDEST_BAR, columns - 2 - (double)words.length);
    HmText bar = {0};
    for (int i = 0; i < width && width >= NARROWEST_BAR; i++) hm_text_add(&bar, i + 1 <= share * width ? "█" : "░");
    fprintf(stderr, "\r%s%s%.*s\033[K", hm_text_string(&bar), bar.length ? " " : "", columns - 1,
            hm_text_string(&words));
    hm_text_free(&bar);
    hm_text_free(&words);
}

static bool ends_soon(HmProgress *progress) {
    struct timespec due;
    clock_gettime(CLOCK_MONOTONIC, &due);
    due.tv_nsec += REDRAW_NANOSECONDS;
    due.tv_sec += due.tv_nsec / NANOSECONDS;
    due.tv_nsec %= NANOSECONDS;
    return sem_clockwait(&progress->ended, CLOCK_MONOTONIC, &due) == 0;
}

static void *keep_drawing(void *progress) {
    while (!ends_soon(progress)) draw(progress);
    fputs("\r\033[K", stderr);
    return NULL;
}

void hm_progress_start(HmProgress *progress, int64_t games) {
    *progress = (HmProgress){.games = games, .start = hm_steady_seconds()};
    const char *terminal = getenv("TERM");
    sem_init(&progress->ended, 0, 0);
    progress->is_shown = isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0) &&
                         pthread_create(&progress->thread, NULL, keep_drawing, progress) == 0;
}

double hm_progress_end(HmProgress *progress) {
    double seconds = hm_steady_seconds() - progress->start;
    sem_post(&progress->ended);
    if (progress->is_shown) pthread_join(progress->thread, NULL);
    sem_destroy(&progress->ended);
    return seconds;
}
