/* Redraws one line, a few times a second. */
#include "cli/lab/progress_bar.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "hexmoot/buffer.h"
#include "platform/clock.h"
#include "platform/terminal.h"

enum { WIDEST_BAR = 30, NARROWEST_BAR = 5, USUAL_COLUMNS = 80 };
static const double REDRAW_SECONDS = 0.2;

static void add_time_left(HmText *text, double seconds) {
    if (seconds < 100) {
        hm_text_format(text, ", %.0f s left", ceil(seconds));
    } else if (seconds < 100 * 60) {
        hm_text_format(text, ", %.0f min left", seconds / 60);
    } else {
        hm_text_format(text, ", %.1f h left", seconds / 3600);
    }
}

void hm_progress_bar_draw(double share, double seconds, const char *counts) {
    HmText words = {0};
    hm_text_format(&words, "%3.0f%%  %s", floor(100 * share), counts);
    if (share > 0) add_time_left(&words, seconds * (1 - share) / share);

    int columns = hm_terminal_columns(HM_STREAM_ERROR);
    if (!columns) columns = USUAL_COLUMNS;
    int width = (int)fmin(WIDEST_BAR, columns - 2 - (double)words.length);
    HmText bar = {0};
    for (int i = 0; i < width && width >= NARROWEST_BAR; i++) hm_text_add(&bar, i + 1 <= share * width ? "█" : "░");
    fprintf(stderr, "\r%s%s%.*s\033[K", hm_text_string(&bar), bar.length ? " " : "", columns - 1,
            hm_text_string(&words));
    hm_text_free(&bar);
    hm_text_free(&words);
}

void hm_progress_bar_erase(void) { fputs("\r\033[K", stderr); }

static void draw(const HmProgress *progress, double start) {
    int64_t played = progress->played, failed = progress->failed;
    double share = progress->games > 0 ? (double)played / (double)progress->games : 1;
    HmText counts = {0};
    hm_text_format(&counts, "%" PRId64 " of %" PRId64 " games", played, progress->games);
    if (failed > 0) hm_text_format(&counts, ", %" PRId64 " failed", failed);
    hm_progress_bar_draw(share, hm_clock_steady() - start, hm_text_string(&counts));
    hm_text_free(&counts);
}

static void keep_drawing(void *self) {
    HmProgressBar *bar = self;
    while (!hm_wakeup_wait(&bar->ended, REDRAW_SECONDS)) draw(bar->progress, bar->start);
    hm_progress_bar_erase();
}

static void begin(void *self, const HmProgress *progress) {
    HmProgressBar *bar = self;
    bar->progress = progress;
    bar->start = hm_clock_steady();
    bar->is_shown = hm_wakeup_open(&bar->ended) && hm_thread_start(&bar->thread, keep_drawing, bar);
}

static void end(void *self) {
    HmProgressBar *bar = self;
    if (bar->is_shown) {
        hm_wakeup_signal(&bar->ended);
        hm_thread_join(&bar->thread);
    }
    hm_wakeup_close(&bar->ended);
}

const HmProgressListener *hm_progress_bar_listener(HmProgressBar *bar) {
    *bar = (HmProgressBar){.listener = {begin, end, bar}};
    return hm_terminal_takes_escapes(HM_STREAM_ERROR) ? &bar->listener : NULL;
}
