/* From saving a script to a frame that shows it: the watcher, the reload, the game file's write and the drawing, as the
 * window does them. The promise is in milliseconds, so this one goes by the clock on the wall. */
#include <assert.h>
#include <ftw.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "bench/bench.h"
#include "sdl/pixel_canvas.h"
#include "window/session/session.h"

enum { SAVES = 9, TURNS_PLAYED = 3, WIDTH = 1280, HEIGHT = 800 };

static sem_t wakes;

static void wake(void *unused) {
    (void)unused;
    sem_post(&wakes);
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void write_file(const char *folder, const HmFile *file, const char *more) {
    HmText path = {0};
    hm_text_format(&path, "%s/%s", folder, file->name);
    for (char *slash = path.chars; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path.chars, 0700);
    }
    FILE *stream = fopen(path.chars, "wb");
    bench_need(stream || hm_refuse(&bench_error, "cannot write %s", path.chars));
    fwrite(file->bytes, 1, file->size, stream);
    fputs(more, stream);
    fclose(stream);
    hm_text_free(&path);
}

/* Of a copy of the package in `folder`, a few turns in, and with its file there too. */
static HmMatch *start_match(HmHost *host, const HmPackage *package, const char *folder) {
    for (int i = 0; i < package->file_count; i++) write_file(folder, &package->files[i], "");
    HmPackageSet *copy = hm_library_gather(&host->library, folder, NULL, 0, &bench_error);
    HmMatch *match = copy ? hm_match_new(host->loader, copy, &(HmSetup){.seed = 1}, NULL, 0, &bench_error) : NULL;
    bench_need(match);
    hm_package_set_release(copy);
    const HmState *state = hm_game_state(hm_match_game(match));
    for (; hm_scalar(state, HM_TURN) <= TURNS_PLAYED && hm_to_act(state); state = hm_game_state(hm_match_game(match)))
        bench_need(hm_match_play_bot(match, __builtin_ctz(hm_to_act(state)), HM_BOT_RANDOM, &bench_error));
    HmText path = {0};
    hm_text_format(&path, "%s/bench.hexmoot", folder);
    bench_need(hm_match_save(match, path.chars, true, &bench_error));
    hm_text_free(&path);
    return match;
}

static void draw_frame(Session *session, Canvas *canvas) {
    session_update(session);
    session->curtain_is_down = false;
    session_update(session);
    ui_begin_frame(session->stage->ui, canvas);
    session_draw(session);
    ui_end_frame(session->stage->ui);
}

static double time_save(Session *session, Canvas *canvas, const char *folder, const HmFile *script, int number) {
    char comment[32];
    snprintf(comment, sizeof comment, "-- %d\n", number);
    int64_t version = hm_match_version(session->match);
    double start = milliseconds();
    write_file(folder, script, comment);
    while (hm_match_version(session->match) == version) {
        sem_wait(&wakes);
        draw_frame(session, canvas);
        const Notices *notices = session->stage->notices;
        bench_need(!notices->has_error || hm_refuse(&bench_error, "%s", notices->error.message));
    }
    return milliseconds() - start;
}

static int ascending(const void *a, const void *b) {
    return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b);
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place) {
    (void)facts, (void)type, (void)place;
    return remove(path);
}

static void measure(HmHost *host, Canvas *canvas, const char *id) {
    char folder[] = P_tmpdir "/hexmoot-bench-XXXXXX";
    HmPackageSet *packages = hm_library_gather(&host->library, id, NULL, 0, &bench_error);
    bench_need(packages && (mkdtemp(folder) || hm_refuse(&bench_error, "cannot make %s", folder)));
    assert(packages);
    Ui ui = {.pointer = {-1, -1}};
    Notices notices = {0};
    Stage stage = {.host = host, .ui = &ui, .notices = &notices, .wake = wake};
    Session *session = session_new(&stage, start_match(host, packages->packages, folder), false, &bench_error);
    bench_need(session);
    draw_frame(session, canvas);

    double times[SAVES];
    for (int i = 0; i < SAVES; i++)
        times[i] = time_save(session, canvas, folder, hm_package_file(packages->packages, "init.lua"), i);
    qsort(times, SAVES, sizeof *times, ascending);
    bench_at_most(times[SAVES / 2], 100, "ms in %s: the median of %d, from %.0f to %.0f", id, SAVES, times[0],
                  times[SAVES - 1]);
    session_free(session);
    ui_free(&ui);
    hm_package_set_release(packages);
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

BENCH(reload, "hot reload: from saving a script to a 1280x800 frame under the new rules") {
    static const char *const ids[] = {"surge", "hexagistan", "hexland", "powerdisk", "wargame", "mistmarch"};
    HmHost *host = hm_host_new(&bench_error);
    Fonts *fonts = host ? fonts_new(&bench_error) : NULL;
    Canvas *canvas = fonts ? pixel_canvas_new(fonts, WIDTH, HEIGHT, 1) : NULL;
    bench_need(canvas);
    assert(host);
    sem_init(&wakes, 0, 0);
    for (int i = 0; i < HM_COUNT(ids); i++) measure(host, canvas, ids[i]);
    canvas_free(canvas);
    fonts_free(fonts);
    hm_host_free(host);
}
