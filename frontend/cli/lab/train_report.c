#include "cli/lab/train_report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/lab/layout.h"
#include "cli/lab/progress_bar.h"
#include "hexmoot/utf8.h"
#include "platform/shell.h"
#include "platform/terminal.h"

enum { CURVE_COLUMNS = 60, CURVE_ROWS = 8, EIGHTHS = 8 };

static const double REDRAW_SECONDS = 0.2, LEAST_LINE_SECONDS = 10;

void hm_show_training(HmTrainingDisplay *display, const HmTrainerStatus *status) {
    const HmTrainingProgress *progress = &status->progress;
    if (status->seconds < display->next) return;
    display->is_live = hm_terminal_takes_escapes(HM_STREAM_ERROR);
    display->next =
        status->seconds + (display->is_live ? REDRAW_SECONDS : fmax(LEAST_LINE_SECONDS, status->seconds / 4));
    HmText words = {0};
    hm_text_format(&words, "%" PRId64 " games, rating %+ld", progress->games, lround(progress->rating));
    if (progress->dropped_games) hm_text_format(&words, ", %" PRId64 " dropped", progress->dropped_games);
    if (display->is_live)
        hm_progress_bar_draw(status->share, status->seconds, hm_text_string(&words));
    else
        fprintf(stderr, "training: %.0f%%, %s\n", floor(100 * status->share), hm_text_string(&words));
    hm_text_free(&words);
}

void hm_hide_training(const HmTrainingDisplay *display) {
    if (display->is_live) hm_progress_bar_erase();
}

static int64_t number_of(const json_t *report, const char *key) {
    return json_integer_value(json_object_get(report, key));
}

static const char *text_of(const json_t *report, const char *key) {
    return json_string_value(json_object_get(report, key));
}

static const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

/* `row` counts from the bottom. */
static void print_curve_row(const HmCurve *curve, int row, int least, int most) {
    static const char *const BLOCKS[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    double first = (double)curve->points->games, last = (double)curve->points[curve->count - 1].games;
    if (row == 0 || row == CURVE_ROWS - 1)
        printf("%+7d ┤", row ? most : least);
    else
        printf("%7s │", "");
    for (int column = 0, spaces = 0; column < CURVE_COLUMNS; column++) {
        double rating = hm_curve_at(curve, first + (last - first) * column / (CURVE_COLUMNS - 1));
        long height = lround(CURVE_ROWS * EIGHTHS * (rating - least) / (most - least)) - (long)row * EIGHTHS;
        if (height > 0) printf("%*s%s", spaces, "", BLOCKS[height < EIGHTHS ? height : EIGHTHS]);
        spaces = height > 0 ? 0 : spaces + 1;
    }
    putchar('\n');
}

static void print_curve(const json_t *report) {
    HmCurve curve = {0};
    int least = 0, most = 0;
    hm_curve_read(&curve, json_object_get(report, "curve"));
    printf("\nRating %+" PRId64 ": Elo over an untrained bot, both without search\n", number_of(report, "rating"));
    if (curve.count < 2) return;
    hm_curve_range(&curve, &least, &most);
    for (int row = CURVE_ROWS - 1; row >= 0; row--) print_curve_row(&curve, row, least, most);
    printf("%9s%-*" PRId64 "%*" PRId64 " games\n", "", CURVE_COLUMNS / 2, curve.points->games,
           CURVE_COLUMNS / 2 - (int)strlen(" games"), curve.points[curve.count - 1].games);
}

static void print_findings(const json_t *report) {
    const json_t *findings = json_object_get(report, "findings");
    if (json_array_size(findings) == 0) return;
    bool is_early = number_of(report, "rating") < HM_LEAST_TELLING_RATING;
    printf("\nWhat it found%s\n", is_early ? " (it has learnt little, so much of this is chance)" : "");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        HmText text = {0};
        hm_text_add(&text, json_string_value(json_array_get(findings, i)));
        hm_print_item(&text);
    }
}

/* As a shell needs it. */
static void print_word(const char *word) {
    char text[HM_PATH_BYTES];
    hm_utf8_copy(text, sizeof text, word);
    putchar(' ');
    hm_shell_print_word(stdout, text);
}

static void print_options(const HmInvocation *call, const char *const *names) {
    for (; *names; names++) {
        int cursor = 0;
        for (const char *value; (value = hm_option_next(call, *names, &cursor));) {
            printf(" --%s", *names);
            print_word(value);
        }
    }
}

static void print_commands(const HmInvocation *call) {
    static const char *const GAME[] = {"mod", "players", "set", "map", "position", NULL}, *const SWEEPS[] = {"sweep",
                                                                                                             NULL};
    const char *folder = hm_option_text(call, "output");
    fputs("\nTo play against it:  hexmoot play", stdout);
    print_word(call->operands[0]);
    print_options(call, GAME);
    fputs(" --mod", stdout);
    print_word(folder);
    fputs("\nTo train it further: hexmoot train", stdout);
    print_word(call->operands[0]);
    print_options(call, GAME);
    print_options(call, SWEEPS);
    fputs(" -o", stdout);
    print_word(folder);
    fputs(" --from", stdout);
    print_word(folder);
    putchar('\n');
}

static void print_summary(const json_t *report) {
    int64_t games = number_of(report, "games"), threads = number_of(report, "threads");
    printf("%" PRId64 " game%s of %s in %.1f s, on %" PRId64 " thread%s", games, plural(games),
           text_of(report, "rules"), json_number_value(json_object_get(report, "seconds")), threads, plural(threads));
    if (number_of(report, "total_games") > games)
        printf("; %" PRId64 " games in all", number_of(report, "total_games"));
    putchar('\n');
    if (json_is_true(json_object_get(report, "interrupted")))
        puts("The training was interrupted. What it had learnt is saved.");
    if (text_of(report, "kept"))
        printf("It did not go on from the folder's earlier weights, which are kept in %s\n", text_of(report, "kept"));
}

bool hm_report_training(const HmInvocation *call, json_t *report, HmError *error) {
    int64_t dropped = number_of(report, "dropped");
    if (dropped)
        fprintf(stderr, "hexmoot: warning: %" PRId64 " game%s failed, and taught nothing more. The first: %s\n",
                dropped, plural(dropped), text_of(report, "first_failure"));
    if (hm_has_option(call, "json")) return hm_print_json(json_incref(report), error);
    print_summary(report);
    print_curve(report);
    print_findings(report);
    print_commands(call);
    return true;
}
