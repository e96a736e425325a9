/* Turns counts into figures. Tests are corrected by Bonferroni's rule, which holds however they depend on each other.
 */
#include "lab/study.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lab/words.h"

const char *const hm_measure_names[HM_MEASURES] = {"seat", "draws", "bot", "length", "ending", "order"};

static HmFigure share_of(const HmArm *arm, HmMeasure measure, const char *name, int64_t games) {
    HmFigure figure = {measure, .games = games,
                       .estimate = hm_estimate_share((double)games, (double)arm->games, HM_ALPHA)};
    hm_copy_line(figure.name, sizeof figure.name, name);
    return figure;
}

static bool add_figure(HmArm *arm, HmFigure figure) {
    if (!hm_grow(&arm->figures, &arm->figure_capacity, arm->figure_count + 1, sizeof figure)) return false;
    arm->figures[arm->figure_count++] = figure;
    return true;
}

static bool add_seats(const HmStudy *study, HmArm *arm) {
    for (int seat = 1; seat <= study->seats; seat++) {
        const char *own = hm_text_of(json_array_get(json_object_get(study->arms->design, "seats"), seat - 1), "name");
        char name[128];
        snprintf(name, sizeof name, "Seat %d%s%.80s%s", seat, own[0] ? " (" : "", own, own[0] ? ")" : "");
        HmFigure figure =
            share_of(arm, HM_SEAT_WINS, name, hm_count_at(json_object_get(arm->counts, "wins"), seat - 1));
        figure.seat = seat;
        if (!add_figure(arm, figure)) return false;
    }
    return add_figure(arm, share_of(arm, HM_DRAWS, "Draws", hm_count(arm->counts, "draws")));
}

/* Where all are of one kind, there is nothing to tell. */
static bool add_bots(const HmStudy *study, HmArm *arm) {
    const json_t *kinds = json_object_get(study->arms->counts, "bot_wins");
    for (int kind = HM_PLAYER_KINDS - 1; kind > HM_HUMAN && json_object_size(kinds) > 1; kind--) {
        const char *name = hm_player_kind_names[kind];
        int64_t wins = hm_count(json_object_get(arm->counts, "bot_wins"), name);
        if (json_object_get(kinds, name) && !add_figure(arm, share_of(arm, HM_BOT_WINS, name, wins))) return false;
    }
    return true;
}

static bool add_length(HmArm *arm) {
    const json_t *lengths = json_object_get(arm->counts, "lengths");
    double squares = 0, shorter = 0;
    for (int turns = 0; turns < (int)json_array_size(lengths); turns++) {
        double games = (double)hm_count_at(lengths, turns);
        if (games <= 0) continue;
        if (shorter == 0) arm->shortest = turns;
        if (2 * shorter < (double)arm->games) arm->median = turns;
        arm->longest = turns;
        shorter += games;
        squares += games * turns * turns;
    }
    HmFigure figure = {HM_LENGTH, .name = "Turns", .games = arm->games, .total = hm_count(arm->counts, "turns")};
    figure.estimate = hm_estimate_mean((double)arm->games, (double)figure.total, squares, HM_ALPHA);
    return add_figure(arm, figure);
}

static int commonest_first(const void *left, const void *right) {
    const HmFigure *a = left, *b = right;
    if (a->total != b->total) return a->total > b->total ? -1 : 1;
    return a->games != b->games ? (a->games > b->games ? -1 : 1) : strcmp(a->name, b->name);
}

static void sort_from(HmArm *arm, int first) {
    qsort(arm->figures + first, arm->figure_count - first, sizeof *arm->figures, commonest_first);
}

static bool add_endings(HmArm *arm) {
    enum { ENDINGS_NAMED = 12 };
    int first = arm->figure_count;
    const char *name;
    json_t *count;
    json_object_foreach(json_object_get(arm->counts, "endings"), name, count) {
        if (!add_figure(arm, share_of(arm, HM_ENDINGS, name, json_integer_value(count)))) return false;
    }
    sort_from(arm, first);
    if (arm->figure_count > first + ENDINGS_NAMED) arm->figure_count = first + ENDINGS_NAMED;
    uint64_t others = (uint64_t)arm->games;
    for (int i = first; i < arm->figure_count; i++) others -= (uint64_t)arm->figures[i].games;
    return others == 0 || add_figure(arm, share_of(arm, HM_ENDINGS, "(in other ways)", (int64_t)others));
}

static bool add_orders(HmArm *arm) {
    int first = arm->figure_count;
    const char *name;
    json_t *use;
    json_object_foreach(json_object_get(arm->counts, "order_use"), name, use) {
        HmFigure figure = share_of(arm, HM_ORDER_USE, name, hm_count(use, "games"));
        figure.total = hm_count(use, "given");
        if (!add_figure(arm, figure)) return false;
    }
    sort_from(arm, first);
    return true;
}

static double count_in(const json_t *results, const HmFigure *figure) {
    if (figure->measure == HM_SEAT_WINS) return (double)hm_count_at(json_object_get(results, "wins"), figure->seat - 1);
    if (figure->measure == HM_DRAWS) return (double)hm_count(results, "draws");
    return (double)hm_count(json_object_get(results, "bot_wins"), figure->name);
}

static void test_figure(const HmStudy *study, const HmArm *arm, HmFigure *figure) {
    const json_t *paired = json_object_get(arm->counts, "paired");
    double alpha = HM_ALPHA / study->tests;
    if (figure->measure == HM_LENGTH) {
        figure->test = hm_test_means((double)arm->pairs, (double)hm_count(paired, "turns"),
                                     (double)hm_count(paired, "turns_squared"), alpha);
    } else {
        figure->test = hm_test_shares((double)arm->pairs, count_in(json_object_get(paired, "gained"), figure),
                                      count_in(json_object_get(paired, "lost"), figure), alpha);
    }
    figure->test.p = fmin(1, figure->test.p * study->tests);
    figure->is_tested = true;
    figure->is_real = figure->test.p < HM_ALPHA;
}

static bool open_arm(HmStudy *study, int index) {
    HmArm *arm = &study->arms[index];
    const json_t *variant = json_array_get(json_object_get(study->results, "variants"), index);
    arm->design = json_array_get(json_object_get(study->design, "variants"), index);
    arm->counts = json_object_get(variant, "counts");
    arm->failures = json_object_get(variant, "failures");
    arm->signature = hm_text_of(variant, "signature");
    arm->games = hm_count(arm->counts, "games");
    arm->failed = hm_count(arm->counts, "failed");
    arm->pairs = hm_count(json_object_get(arm->counts, "paired"), "games");
    hm_copy_line(arm->label, sizeof arm->label, hm_text_of(arm->design, "label"));
    if (!add_seats(study, arm) || !add_bots(study, arm) || !add_length(arm)) return false;
    study->compared = arm->figure_count;
    study->tests = study->compared * (study->arm_count - 1);
    for (int i = 0; index > 0 && i < study->compared; i++) test_figure(study, arm, &arm->figures[i]);
    return add_endings(arm) && add_orders(arm);
}

bool hm_study_open(HmStudy *study, json_t *results, HmError *error) {
    *study = (HmStudy){.results = results, .design = json_object_get(results, "design")};
    hm_copy_line(study->rules, sizeof study->rules, hm_text_of(study->design, "rules"));
    study->seats = (int)fmin(HM_MAX_SEATS, (double)json_array_size(json_object_get(study->design, "seats")));
    study->arm_count = (int)json_array_size(json_object_get(results, "variants"));
    for (int i = 0; i < study->arm_count; i++) {
        if (!open_arm(study, i)) return hm_out_of_memory(error);
    }
    study->seats_are_alike = json_is_true(json_object_get(study->design, "rotate")) ||
                             json_object_size(json_object_get(study->arms->counts, "bot_wins")) == 1;
    return true;
}

void hm_study_close(HmStudy *study) {
    for (int i = 0; i < study->arm_count; i++) free(study->arms[i].figures);
}

const HmFigure *hm_arm_figure(const HmArm *arm, const HmFigure *like) {
    for (const HmFigure *figure = arm->figures; figure < arm->figures + arm->figure_count; figure++) {
        if (figure->measure == like->measure && strcmp(figure->name, like->name) == 0) return figure;
    }
    return NULL;
}

static bool is_in_earlier_arm(const HmStudy *study, const HmArm *arm, const HmFigure *figure) {
    for (const HmArm *earlier = study->arms; earlier < arm; earlier++) {
        if (hm_arm_figure(earlier, figure)) return true;
    }
    return false;
}

/* The cursor counts the figures of all arms, one arm after another. */
const HmFigure *hm_study_next_name(const HmStudy *study, HmMeasure measure, int *cursor) {
    int before = 0;
    for (const HmArm *arm = study->arms; arm < study->arms + study->arm_count; before += arm++->figure_count) {
        while (*cursor - before < arm->figure_count) {
            const HmFigure *figure = &arm->figures[(*cursor)++ - before];
            if (figure->measure == measure && !is_in_earlier_arm(study, arm, figure)) return figure;
        }
    }
    return NULL;
}
