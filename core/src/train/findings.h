/* The three studies behind the findings. Each watches the same games, and then adds its sentences to a list. Raw
 * weights would mislead, as the inputs go together and the networks are not linear. */
#ifndef HEXMOOT_TRAIN_FINDINGS_H
#define HEXMOOT_TRAIN_FINDINGS_H

#include <jansson.h>

#include "hexmoot/order.h"
#include "hexmoot/random.h"
#include "learn/value.h"

typedef struct {
    const HmRules *rules;
    const HmModel *model;
    const int16_t *weights;
    HmArena memory;
    json_t *sentences;
    bool failed; /* memory ran out */
} HmFindings;

/* findings_words.c */

/* Zeroed memory that lasts as long as the findings; or NULL, and then they have failed. */
void *hm_findings_take(HmFindings *findings, int count, size_t size);

/* Adds a sentence, unless it is empty, and frees the text. */
void hm_findings_say(HmFindings *findings, HmText *sentence);

/* What goes before item `index` of `count` in a sentence: nothing, a comma or "and". */
const char *hm_list_joint(int index, int count);

/* An input's name, taken apart. "near: enemy units' strength" has the block "near", the thing "enemy units' strength",
 * the subject "units' strength" and the side -1. */
typedef struct {
    char block[32]; /* empty unless it is of a plane */
    char thing[HM_INPUT_NAME_SIZE], subject[HM_INPUT_NAME_SIZE];
    int side; /* 1 if it is the seat's own, -1 if the enemy's, and else 0 */
} HmInputWords;

#define HM_CROSSING_SUBJECT "way between opposite edges"

/* False if the row is only padding. */
bool hm_input_words(const HmModel *model, int row, HmInputWords *words);

/* findings_judge.c: what the judgement of a position depends on. */
typedef struct HmJudgeStudy HmJudgeStudy;

HmJudgeStudy *hm_judge_study_new(HmFindings *findings);
void hm_judge_study_add(HmJudgeStudy *study, const HmValuation *position, HmRandom *random);
void hm_judge_study_tell(HmJudgeStudy *study);

/* findings_arguments.c: how the values that are chosen for an argument differ from the rest. */
typedef struct HmArgumentStudy HmArgumentStudy;

HmArgumentStudy *hm_argument_study_new(HmFindings *findings);
void hm_argument_study_add(HmArgumentStudy *study, const HmCandidates *candidates, int chosen);
void hm_argument_study_tell(HmArgumentStudy *study);

/* findings_usage.c: how often each kind of order, and each choice in one, is taken when it can be. */
typedef struct HmUsageStudy HmUsageStudy;

HmUsageStudy *hm_usage_study_new(HmFindings *findings);
void hm_usage_study_add_go(HmUsageStudy *study, uint64_t possible_kinds, uint64_t given_kinds);
void hm_usage_study_add_choice(HmUsageStudy *study, const HmCandidates *candidates, int chosen);
void hm_usage_study_add_order(HmUsageStudy *study, const HmOrder *order);
void hm_usage_study_tell(HmUsageStudy *study);

#endif
