/* How the player has done in lessons and challenges: the file `results` in their data folder, with a line for each,
 * such as `surge/pincer = 3`. Damage costs only the lines that it touches. */
#ifndef HEXMOOT_STARTS_RESULTS_H
#define HEXMOOT_STARTS_RESULTS_H

#include "private/starts.h"

typedef struct {
    bool was_tried; /* begun at some time, even if it was then skipped */
    int best_turns; /* 0: it has not been done */
} HmStartResult;

/* All of them, for hm_start_result; drop it with json_decref. It is empty if the file cannot be read. */
json_t *hm_start_results_read(void);
HmStartResult hm_start_result(const json_t *results, const HmStart *start);

/* Notes that it was done in so many turns, or with 0 only tried. A better result stays. */
bool hm_start_result_note(const HmStart *start, int turns, HmError *error);

/* The lesson that a game opens with: the ruleset's first, unless the player has tried it. Or NULL. */
const HmStart *hm_opening_lesson(const HmStarts *starts, const json_t *results);

#endif
