/* A subject, such as "units' strength", has many inputs: each side's, in total and near each place. It matters as much
 * as the values of some positions change when all those inputs are set to their means. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "train/findings.h"

enum { MOST_POSITIONS = 64, FEWEST_POSITIONS = 8, MOST_PLACES = 24, MOST_TOLD = 4, NO_SUBJECT = -1 };

/* Shares of the weight of the foremost subject; and the least correlation that counts as a direction. */
static const double MUCH = 0.5, SOME = 0.15, HARDLY = 0.05, PLAIN = 0.3;

#define POSITION_SUBJECT "position on the board"

typedef struct {
    const char *name;
    bool has_sides, is_placed;
    bool varies;
    double weight;    /* the standard deviation of its part in a value */
    double direction; /* that part's correlation with having more of it than the enemy, or with being nearer to it */
} Subject;

struct HmJudgeStudy {
    HmFindings *findings;
    HmValuation positions[MOST_POSITIONS], spare;
    int seen, count;

    Subject *subjects;
    int subject_count;
    int *subject_of, *side_of;   /* by row */
    double *means[HM_TAG_WHOLE]; /* by row, at own places and at the enemy's */
};

static void make_room(HmFindings *findings, HmCandidates *places) {
    const HmModel *model = findings->model;
    places->context =
        hm_findings_take(findings, model->context_width + (1 + MOST_PLACES) * model->candidate_width, sizeof(int16_t));
    places->items = hm_findings_take(findings, 1 + MOST_PLACES, sizeof *places->items);
}

/* The turn, the phase and the like are no player's doing, so they are no subject. */
static int find_subject(HmJudgeStudy *study, int row) {
    HmInputWords words;
    if (!hm_input_words(study->findings->model, row, &words)) return NO_SUBJECT;
    if (!words.block[0] && !words.side) {
        if (row < study->findings->model->context_width) return NO_SUBJECT;
        memcpy(words.subject, POSITION_SUBJECT, sizeof POSITION_SUBJECT);
    }
    int index = 0;
    while (index < study->subject_count && strcmp(study->subjects[index].name, words.subject) != 0) index++;
    Subject *subject = &study->subjects[index];
    if (!subject->name) subject->name = hm_arena_copy_string(&study->findings->memory, words.subject);
    study->findings->failed |= !subject->name;
    study->subject_count += index == study->subject_count && subject->name;
    subject->has_sides |= words.side != 0;
    subject->is_placed |= words.block[0] != '\0';
    study->side_of[row] = words.side;
    return index;
}

HmJudgeStudy *hm_judge_study_new(HmFindings *findings) {
    int rows = hm_dense_rows(findings->model);
    HmJudgeStudy *study = hm_findings_take(findings, 1, sizeof *study);
    if (!study) return NULL;
    study->findings = findings;
    study->subjects = hm_findings_take(findings, rows, sizeof *study->subjects);
    study->subject_of = hm_findings_take(findings, rows, sizeof(int));
    study->side_of = hm_findings_take(findings, rows, sizeof(int));
    for (int tag = 0; tag < HM_TAG_WHOLE; tag++) study->means[tag] = hm_findings_take(findings, rows, sizeof(double));
    for (int i = 0; i < MOST_POSITIONS; i++) make_room(findings, &study->positions[i].places);
    make_room(findings, &study->spare.places);
    for (int row = 0; row < rows && !findings->failed; row++) study->subject_of[row] = find_subject(study, row);
    return study;
}

/* The whole game, and an even sample of the places. */
static void copy_position(const HmModel *model, HmValuation *copy, const HmValuation *position) {
    const HmCandidates *from = &position->places;
    HmCandidates *to = &copy->places;
    memcpy(copy->leads, position->leads, sizeof copy->leads);
    to->net = from->net;
    to->count = from->count < 1 + MOST_PLACES ? from->count : 1 + MOST_PLACES;
    memcpy(to->context, from->context, (size_t)model->context_width * sizeof(int16_t));
    for (int i = 0; i < to->count; i++) {
        const HmCandidate *place = &from->items[i * from->count / to->count];
        to->items[i] = *place;
        if (!place->inputs) continue;
        to->items[i].inputs = to->context + model->context_width + (ptrdiff_t)i * model->candidate_width;
        memcpy(to->items[i].inputs, place->inputs, (size_t)model->candidate_width * sizeof(int16_t));
    }
}

void hm_judge_study_add(HmJudgeStudy *study, const HmValuation *position, HmRandom *random) {
    study->seen++;
    int slot = study->count < MOST_POSITIONS ? study->count++ : hm_random_below(random, study->seen);
    if (slot < MOST_POSITIONS) copy_position(study->findings->model, &study->positions[slot], position);
}

static void find_means(HmJudgeStudy *study, int tag) {
    const HmModel *model = study->findings->model;
    double *means = study->means[tag];
    int places = 0;
    for (int index = 0; index < study->count; index++) {
        const HmCandidates *position = &study->positions[index].places;
        for (int row = 0; row < model->context_width; row++) means[row] += position->context[row];
        for (const HmCandidate *place = position->items; place < position->items + position->count; place++) {
            if (place->tag != tag || !place->inputs) continue;
            places++;
            for (int i = 0; i < model->candidate_width; i++) means[model->context_width + i] += place->inputs[i];
        }
    }
    for (int row = 0; row < hm_dense_rows(model); row++)
        means[row] /= row < model->context_width ? study->count : places + !places;
}

/* Sets the subject's inputs to their means. Gives how far the seat was ahead in it, or nearer to it. */
static double level_out(const HmJudgeStudy *study, int subject, HmValuation *position) {
    static const char *const LEADS[HM_PLAIN_LEADS] = {
        [HM_LEAD_HEXES] = "hexes", [HM_LEAD_UNITS] = "units", [HM_LEAD_STANDING] = "standing"};
    HmCandidates *places = &position->places;
    const HmModel *model = study->findings->model;
    double lead = 0, nearness = 0;
    for (int i = 0; i < HM_PLAIN_LEADS; i++) /* these are linear, so any constant will do */
        if (strcmp(study->subjects[subject].name, LEADS[i]) == 0) position->leads[i] = 0;
    for (int row = 0; row < hm_dense_rows(model); row++) {
        if (study->subject_of[row] != subject) continue;
        if (row < model->context_width) {
            lead += study->side_of[row] * places->context[row];
            places->context[row] = (int16_t)lround(study->means[HM_OF_OWN][row]);
            continue;
        }
        for (HmCandidate *place = places->items; place < places->items + places->count; place++) {
            if (place->tag >= HM_TAG_WHOLE || !place->inputs) continue;
            int16_t *input = &place->inputs[row - model->context_width];
            nearness += (place->tag == HM_OF_OWN ? 1 : -1) * (*input - study->means[place->tag][row]) / places->count;
            *input = (int16_t)lround(study->means[place->tag][row]);
        }
    }
    return study->subjects[subject].has_sides ? lead : nearness;
}

static double value_of(const HmFindings *findings, HmValuation *position) {
    hm_net_score(findings->model, findings->weights, &position->places);
    return hm_value_of(findings->model, findings->weights, position);
}

static double covariance(const double *a, const double *b, int count) {
    double sum_a = 0, sum_b = 0, products = 0;
    for (int i = 0; i < count; i++) {
        sum_a += a[i];
        sum_b += b[i];
        products += a[i] * b[i];
    }
    return (products - sum_a * sum_b / count) / count;
}

static void weigh(HmJudgeStudy *study, int index, const double *values) {
    Subject *subject = &study->subjects[index];
    double parts[MOST_POSITIONS], leads[MOST_POSITIONS];
    for (int i = 0; i < study->count; i++) {
        copy_position(study->findings->model, &study->spare, &study->positions[i]);
        leads[i] = level_out(study, index, &study->spare);
        parts[i] = values[i] - value_of(study->findings, &study->spare);
    }
    double spread = sqrt(fmax(0, covariance(leads, leads, study->count)));
    subject->varies = spread >= 1;
    subject->weight = sqrt(fmax(0, covariance(parts, parts, study->count)));
    if (subject->varies && subject->weight > 0)
        subject->direction = covariance(parts, leads, study->count) / (spread * subject->weight);

    /* In a game that is not about joining edges, these inputs serve to tell the seats apart. */
    if (strcmp(subject->name, HM_CROSSING_SUBJECT) == 0 && subject->direction < PLAIN)
        *subject = (Subject){.name = subject->name};
}

static int compare_weights(const void *first, const void *second) {
    const Subject *a = first, *b = second;
    return a->weight != b->weight ? (a->weight < b->weight) - (a->weight > b->weight) : strcmp(a->name, b->name);
}

static void name_what_matters(const Subject *subject, HmText *text) {
    const char *name = subject->name;
    bool is_plain = fabs(subject->direction) >= PLAIN, is_good = subject->direction > 0;
    bool is_counted = subject->is_placed && !strstr(name, "' ");
    const char *more = is_good ? "more" : is_counted ? "fewer" : "less";
    if (strcmp(name, HM_CROSSING_SUBJECT) == 0)
        hm_text_format(text, "Having a shorter %s than the enemy", name);
    else if (strcmp(name, POSITION_SUBJECT) == 0)
        hm_text_add(text, "Where on the board each side stands");
    else if (is_plain && subject->has_sides)
        hm_text_format(text, "%s %s %s%s than the enemy", is_good ? "Having" : "Other things being equal, having", more,
                       subject->is_placed && !is_counted ? "of " : "", name);
    else if (is_plain)
        hm_text_format(text, "Being %s %s than the enemy", is_good ? "nearer to" : "further from", name);
    else if (!subject->has_sides)
        hm_text_format(text, "Where the sides stand in relation to %s", name);
    else if (subject->is_placed)
        hm_text_format(text, "The placing of %s, more than any lead,", name);
    else
        hm_text_format(text, "The players' %s, more than any lead in it,", name);
}

static void tell_of_idle_subjects(const HmJudgeStudy *study) {
    const char *names[MOST_TOLD];
    int count = 0;
    for (const Subject *subject = study->subjects; subject < study->subjects + study->subject_count; subject++)
        if (count < MOST_TOLD && subject->has_sides && subject->varies &&
            subject->weight < HARDLY * study->subjects->weight)
            names[count++] = subject->name;
    HmText text = {0};
    for (int i = 0; i < count; i++)
        hm_text_format(&text, "%s%s%s", i ? hm_list_joint(i, count) : "Beside that, it pays hardly any heed to ",
                       names[i], i == count - 1 ? "." : "");
    hm_findings_say(study->findings, &text);
}

void hm_judge_study_tell(HmJudgeStudy *study) {
    if (study->count < FEWEST_POSITIONS) return;
    double values[MOST_POSITIONS] = {0};
    for (int tag = 0; tag < HM_TAG_WHOLE; tag++) find_means(study, tag);
    for (int i = 0; i < study->count; i++) values[i] = value_of(study->findings, &study->positions[i]);
    for (int i = 0; i < study->subject_count; i++) weigh(study, i, values);
    qsort(study->subjects, (size_t)study->subject_count, sizeof *study->subjects, compare_weights);
    double most = study->subjects->weight;
    for (int i = 0; i < study->subject_count && i < MOST_TOLD && study->subjects[i].weight > SOME * most; i++) {
        HmText text = {0};
        name_what_matters(&study->subjects[i], &text);
        hm_text_format(&text, " matters %s.",
                       i == 0                                     ? "most"
                       : study->subjects[i].weight >= MUCH * most ? "too"
                                                                  : "a little");
        hm_findings_say(study->findings, &text);
    }
    tell_of_idle_subjects(study);
}
