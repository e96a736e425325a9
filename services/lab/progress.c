/* Redraws one line, a few times a second. */
#include "lab/progress.h"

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

static void draw(const HmProgress *progress) {
    int64_t played = progress->played, failed = progress->failed;
    double share = progress->games > 0 ? (double)played / (double)progress->games : 1;
    HmText words = {0};
    hm_text_format(&words, "%3.0f%%  %" PRId64 " of %" PRId64 " games", floor(100 * share), played, progress->games);
    if (failed > 0) hm_text_format(&words, ", %" PRId64 " failed", failed);
    if (played > 0) add_time_left(&words, (hm_clock_steady() - progress->start) * (1 - share) / share);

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

static void keep_drawing(void *self) {
    HmProgress *progress = self;
    while (!hm_wakeup_wait(&progress->ended, REDRAW_SECONDS)) draw(progress);
    fputs("\r\033[K", stderr);
}

void hm_progress_start(HmProgress *progress, int64_t games) {
    *progress = (HmProgress){.games = games, .start = hm_clock_steady()};
    progress->is_shown = hm_terminal_takes_escapes(HM_STREAM_ERROR) && hm_wakeup_open(&progress->ended) &&
                         hm_thread_start(&progress->thread, keep_drawing, progress);
}

double hm_progress_end(HmProgress *progress) {
    double seconds = hm_clock_steady() - progress->start;
    hm_wakeup_signal(&progress->ended);
    if (progress->is_shown) hm_thread_join(&progress->thread);
    hm_wakeup_close(&progress->ended);
    return seconds;
}
