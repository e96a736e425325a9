/* A step: the one way in which a match changes. It locks the file, reads what other programs have added, and runs and
 * writes its lines; then they reach the disk together, or are taken back. */
#ifndef HEXMOOT_MATCH_STEP_H
#define HEXMOOT_MATCH_STEP_H

#include "match/file.h"
#include "match/match.h"

typedef struct {
    HmMatch *match;
    HmMatchState *current; /* the match's */
    HmLockedFile file;
    size_t start; /* of its lines in the record */
    size_t noted; /* the length of the notes as it began */
    bool ended_turn, wants_snapshot;
    bool holds_sealed; /* bots become ready instead of ending a sealed phase */
} HmMatchStep;

/* Finish follows every begin, and is told whether all went well. */
bool hm_match_step_begin(HmMatchStep *step, HmMatch *match, HmError *error);
bool hm_match_step_finish(HmMatchStep *step, bool ok, HmError *error);

/* Begins a step, but refuses if what other programs have added changes the position. */
bool hm_match_step_begin_unmoved(HmMatchStep *step, HmMatch *match, HmError *error);

/* Begin and finish a step that has `notes`, which may be NULL. A step that fails adds none. */
bool hm_match_step_begin_noting(HmMatchStep *step, HmMatch *match, HmText *notes, HmError *error);
bool hm_match_step_finish_noting(HmMatchStep *step, bool ok, HmError *error);

/* Each takes over `line`, which is NULL if memory ran out. Doing runs it, and then writes it. Taking a step is a whole
 * step of that one line. */
bool hm_match_step_do(HmMatchStep *step, json_t *line, HmError *error);
bool hm_match_step_write(HmMatchStep *step, json_t *line, HmLine *place, HmError *error);
bool hm_match_take_step(HmMatch *match, json_t *line, HmError *error);

/* As doing an order's line, but it runs the values that the line was written from. */
bool hm_match_step_do_order(HmMatchStep *step, json_t *line, const HmOrder *order, HmError *error);

/* Adds a line for each that the record does not have. */
bool hm_match_step_write_packages(HmMatchStep *step, const HmPackageSet *packages, HmError *error);

/* Common shapes of line. */
json_t *hm_seat_line(const char *kind, int seat);
json_t *hm_time_line(const char *kind, const char *key, int64_t time);
json_t *hm_numbers_line(const char *kind, const char *key, const int32_t *numbers, int count);

#endif
