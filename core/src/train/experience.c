#include "train/experience.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_POSITIONS = 8192, FEWEST_POSITIONS = 1024, POSITION_BYTES = 64 << 20 };

void hm_experience_free(HmExperience *experience) {
    for (int i = 0; i < experience->position_count; i++) hm_state_free(experience->positions[i].state);
    free(experience->positions);
    free(experience->choices);
    hm_arena_free(&experience->memory);
}

void hm_experience_next_round(HmExperience *experience) {
    experience->choice_count = experience->new_positions = 0;
    hm_arena_release(&experience->memory, (HmArenaMark){0});
}

void hm_chances_of(const HmCandidates *candidates, float *chances) {
    int32_t best = INT32_MIN;
    float total = 0;
    for (int i = 0; i < candidates->count; i++)
        if (candidates->items[i].score > best) best = candidates->items[i].score;
    for (int i = 0; i < candidates->count; i++) total += chances[i] = (float)hm_odds(best - candidates->items[i].score);
    for (int i = 0; i < candidates->count; i++) chances[i] /= total;
}

static void *copy_of(HmArena *memory, const void *items, int count, size_t size) {
    void *copy = hm_arena_take(memory, (size_t)count, size);
    return copy ? memcpy(copy, items, (size_t)count * size) : NULL;
}

int hm_experience_add_choice(HmExperience *experience, const HmModel *model, const HmCandidates *candidates,
                             int chosen) {
    HmArena *memory = &experience->memory;
    HmCandidates copy = {candidates->net, copy_of(memory, candidates->context, model->context_width, sizeof(int16_t)),
                         copy_of(memory, candidates->items, candidates->count, sizeof(HmCandidate)), candidates->count};
    if (!copy.context || !copy.items ||
        !hm_grow(&experience->choices, &experience->choice_capacity, experience->choice_count + 1, sizeof(HmChoice)))
        return -1;
    for (HmCandidate *item = copy.items; item < copy.items + copy.count; item++) {
        if (!item->inputs) continue;
        item->inputs = copy_of(memory, item->inputs, model->candidate_width, sizeof(int16_t));
        if (!item->inputs) return -1;
    }
    float chances[HM_MOST_CANDIDATES];
    hm_chances_of(candidates, chances);
    experience->choices[experience->choice_count] = (HmChoice){copy, chosen, .chance = chances[chosen]};
    return experience->choice_count++;
}

int hm_experience_add_position(HmExperience *experience, const HmState *state, int seat, HmError *error) {
    int index = experience->next_position;
    if (index >= MOST_POSITIONS ||
        (index >= FEWEST_POSITIONS && (size_t)index * hm_state_bytes(state) > POSITION_BYTES))
        index = 0;
    if (!hm_grow(&experience->positions, &experience->position_capacity, index + 1, sizeof(HmPosition))) {
        hm_out_of_memory(error);
        return -1;
    }
    HmPosition *position = &experience->positions[index];
    if (index == experience->position_count) experience->position_count++;
    if (!position->state || position->state->seats != state->seats) {
        hm_state_free(position->state);
        position->state = hm_state_new(state->rules, state->seats, error);
    }
    position->seat = seat;
    position->has_target = false;
    experience->next_position = index + 1;
    experience->new_positions++;
    return position->state && hm_state_copy(position->state, state, error) ? index : -1;
}
