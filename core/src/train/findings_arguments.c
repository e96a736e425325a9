/* For each argument and input: by how many standard deviations the chosen value lies from the mean of those on offer.
 */
#include <math.h>
#include <string.h>

#include "train/findings.h"

enum { MOST_TOLD = 5, NO_INPUT = -1 };

/* A preference has to be this large, and this many standard errors from none, as there are hundreds to pick from. */
static const double LEAST_SIZE = 0.25, LEAST_CERTAINTY = 4;

/* Of inputs that go together, the first is the plainest, and stands unless another is so much larger. */
static const double MARGIN = 1.1;

typedef struct {
    double difference, variance;
} Sums;

typedef struct {
    int choices;
    Sums *sums; /* by input */
    bool is_number, is_told;
} Argument;

struct HmArgumentStudy {
    HmFindings *findings;
    Argument *arguments; /* by network */
    int32_t *totals;     /* by input: room for one choice's */
    int64_t *squares;
};

HmArgumentStudy *hm_argument_study_new(HmFindings *findings) {
    const HmModel *model = findings->model;
    HmArgumentStudy *study = hm_findings_take(findings, 1, sizeof *study);
    if (!study) return NULL;
    study->findings = findings;
    study->arguments = hm_findings_take(findings, model->net_count, sizeof *study->arguments);
    study->totals = hm_findings_take(findings, model->candidate_width, sizeof *study->totals);
    study->squares = hm_findings_take(findings, model->candidate_width, sizeof *study->squares);
    for (int net = 0; net < model->net_count && !findings->failed; net++)
        study->arguments[net].sums = hm_findings_take(findings, model->candidate_width, sizeof(Sums));
    for (int kind = 0; kind < findings->rules->order_count && !findings->failed; kind++)
        for (int i = 0; i < findings->rules->orders[kind].arg_count; i++)
            study->arguments[model->first_net[kind] + i].is_number =
                findings->rules->orders[kind].args[i].type == HM_ARG_NUMBER;
    return study;
}

static bool is_value(const HmCandidate *candidate) {
    return candidate->inputs && hm_group_of(candidate) == HM_TAG_VALUE;
}

void hm_argument_study_add(HmArgumentStudy *study, const HmCandidates *candidates, int chosen) {
    int width = study->findings->model->candidate_width, count = 0;
    if (!is_value(&candidates->items[chosen])) return;
    memset(study->totals, 0, (size_t)width * sizeof *study->totals);
    memset(study->squares, 0, (size_t)width * sizeof *study->squares);
    for (const HmCandidate *item = candidates->items; item < candidates->items + candidates->count; item++) {
        if (!is_value(item)) continue;
        count++;
        for (int i = 0; i < width; i++) {
            study->totals[i] += item->inputs[i];
            study->squares[i] += (int64_t)item->inputs[i] * item->inputs[i];
        }
    }
    if (count < 2) return;
    Argument *argument = &study->arguments[candidates->net];
    argument->choices++;
    for (int i = 0; i < width; i++) {
        double mean = (double)study->totals[i] / count;
        argument->sums[i].difference += candidates->items[chosen].inputs[i] - mean;
        argument->sums[i].variance += (double)study->squares[i] / count - mean * mean;
    }
}

static double certainty_of(const Argument *argument, int input) {
    const Sums *sums = &argument->sums[input];
    return sums->variance >= 1 ? fabs(sums->difference) / sqrt(sums->variance) : 0;
}

/* As against a count of hexes or units. */
static bool is_amount(const HmInputWords *words) { return strstr(words->thing, "' ") != NULL; }

/* Whether both are about one side's units, say, or its hexes. */
static bool are_alike(const HmInputWords *a, const HmInputWords *b) {
    size_t length = strcspn(a->subject, "' ");
    return strcmp(a->subject, b->subject) == 0 ||
           (a->side == b->side && a->block[0] && strncmp(a->subject, b->subject, length) == 0);
}

/* The input with the strongest preference, among those unlike `told`, which may be NULL. */
static int strongest_input(const HmModel *model, const Argument *argument, const HmInputWords *told,
                           HmInputWords *words) {
    int best = NO_INPUT;
    double least = fmax(LEAST_CERTAINTY, LEAST_SIZE * sqrt(argument->choices));
    for (int input = 0; input < model->candidate_width; input++) {
        HmInputWords found;
        if (certainty_of(argument, input) < least || !hm_input_words(model, model->context_width + input, &found) ||
            (told && are_alike(told, &found)))
            continue;
        if (argument->is_number && found.block[0] && !is_amount(&found)) continue;
        best = input;
        least = MARGIN * certainty_of(argument, input);
        *words = found;
    }
    return best;
}

static void name_preference(const HmInputWords *words, const HmArg *arg, HmText *text) {
    static const char *const PHRASES[][2] = {{"adjacent", "places next to"},
                                             {"two away", "places two steps from"},
                                             {"near", "places near"},
                                             {"towards", "steps towards"}};
    const char *phrase = NULL;
    for (int i = 0; i < HM_COUNT(PHRASES); i++)
        if (strcmp(words->block, PHRASES[i][0]) == 0) phrase = PHRASES[i][1];
    if (arg->type == HM_ARG_NUMBER && words->block[0])
        hm_text_format(text, "a number that exceeds the %s there", words->thing);
    else if (strcmp(words->block, "balance") == 0)
        hm_text_format(text, "places where it is ahead in %s", words->subject);
    else if (phrase)
        hm_text_format(text, "%s %s", phrase, words->thing);
    else if (is_amount(words))
        hm_text_format(text, "more of %s", words->thing);
    else if (strcmp(words->subject, HM_CROSSING_SUBJECT) == 0)
        hm_text_format(text, "places on %s shortest " HM_CROSSING_SUBJECT, words->side > 0 ? "its own" : "the enemy's");
    else
        hm_text_format(text, "%s%s", strncmp(words->thing, "far ", strlen("far ")) == 0 ? "places " : "", words->thing);
}

static void tell_of_argument(HmArgumentStudy *study, int kind_index, int position) {
    const HmModel *model = study->findings->model;
    const HmOrderKind *kind = &study->findings->rules->orders[kind_index];
    Argument *argument = &study->arguments[model->first_net[kind_index] + position];
    HmInputWords first = {0}, second = {0};
    int inputs[2] = {strongest_input(model, argument, NULL, &first)};
    inputs[1] = strongest_input(model, argument, &first, &second);
    HmText text = {0};
    if (kind->arg_count > 1) hm_text_format(&text, "For its `%s`, ", kind->args[position].name);
    hm_text_format(&text, "`%s`", kind->name);
    for (int i = 0; i < 2 && inputs[i] != NO_INPUT; i++) {
        bool favours = argument->sums[inputs[i]].difference > 0;
        if (i > 0) hm_text_add(&text, ", and");
        if (i == 0 || favours != (argument->sums[inputs[0]].difference > 0))
            hm_text_add(&text, favours ? " favours" : " avoids");
        hm_text_add(&text, " ");
        name_preference(i ? &second : &first, &kind->args[position], &text);
    }
    hm_text_add(&text, ".");
    hm_findings_say(study->findings, &text);
}

/* Marks the argument whose preference is the surest of those left. */
static void pick_argument(HmArgumentStudy *study) {
    const HmModel *model = study->findings->model;
    Argument *best = NULL;
    double most = 0;
    for (Argument *argument = study->arguments; argument < study->arguments + model->net_count; argument++) {
        HmInputWords words;
        int input = argument->is_told ? NO_INPUT : strongest_input(model, argument, NULL, &words);
        if (input == NO_INPUT || certainty_of(argument, input) <= most) continue;
        most = certainty_of(argument, input);
        best = argument;
    }
    if (best) best->is_told = true;
}

void hm_argument_study_tell(HmArgumentStudy *study) {
    const HmRules *rules = study->findings->rules;
    for (int i = 0; i < MOST_TOLD; i++) pick_argument(study);
    for (int kind = 0; kind < rules->order_count; kind++)
        for (int position = 0; position < rules->orders[kind].arg_count; position++)
            if (study->arguments[study->findings->model->first_net[kind] + position].is_told)
                tell_of_argument(study, kind, position);
}
