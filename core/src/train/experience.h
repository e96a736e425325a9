/* What one thread has gathered in play, to learn from: the choices of this round, and positions from many. */
#ifndef HEXMOOT_TRAIN_EXPERIENCE_H
#define HEXMOOT_TRAIN_EXPERIENCE_H

#include "learn/value.h"
#include "train/gradient.h"

typedef struct {
    HmCandidates candidates;
    int chosen, seat;
    float chance; /* that it had */
    int moment;   /* of its game, at which its go began */

    /* How much better things went than expected; and, in a long go, than without the order. */
    float surprise, difference;
    bool has_difference;
    bool is_imitated; /* it was a challenger's, and is to be made likelier whatever came of it */
} HmChoice;

typedef struct {
    HmState *state;
    int seat;
    float target;
    bool has_target;
} HmPosition;

/* A zeroed one is empty. */
typedef struct {
    HmChoice *choices;
    int choice_count, choice_capacity;
    HmArena memory; /* of their candidates */

    HmPosition *positions; /* a ring */
    int position_count, position_capacity, next_position;
    int new_positions; /* in this round */
} HmExperience;

void hm_experience_free(HmExperience *experience);
void hm_experience_next_round(HmExperience *experience);

/* Each gives its index, or -1 if memory has run out. */
int hm_experience_add_choice(HmExperience *experience, const HmModel *model, const HmCandidates *candidates,
                             int chosen);
int hm_experience_add_position(HmExperience *experience, const HmState *state, int seat, HmError *error);

/* Fills in each candidate's chance, from its score. */
void hm_chances_of(const HmCandidates *candidates, float *chances);

#endif
