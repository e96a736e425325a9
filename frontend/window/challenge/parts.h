/* How the files of this folder reach each other. */
#ifndef HEXMOOT_CHALLENGE_PARTS_H
#define HEXMOOT_CHALLENGE_PARTS_H

#include "window/challenge/challenge.h"

static inline const HmStart *challenge_start(const Challenge *challenge) { return challenge->run->start; }

/* challenge.c. The step that is on screen, or NULL; and whether it is only to be read. */
const HmLessonStep *challenge_step(const Challenge *challenge);
bool challenge_is_reading(const Challenge *challenge);
bool challenge_has_outcome(const Challenge *challenge);

/* The package's next lesson or challenge, or NULL. */
const HmStart *challenge_next(const Challenge *challenge);

/* Actions, whose target is the Challenge. */
void challenge_continue(void *target, int unused);
void challenge_try_again(void *target, int unused);
void challenge_go_to_next(void *target, int unused);
void challenge_play_real_game(void *target, int unused);

/* task_card.c. The first is for the play screen's owner. */
double task_card_height(void *target, double width);
void task_card_draw(Challenge *challenge);

/* lit_hexes.c. The second is for the play screen's owner. */
void lit_hexes_list(const Challenge *challenge, HmInts *hexes);
void lit_hexes_draw(void *target, const BoardArt *art);
void lit_hexes_move_drawer(Challenge *challenge); /* out of their way, unless the order begins there */
void lit_hexes_bring_into_sight(Challenge *challenge);

/* outcome.c */
void outcome_draw(Challenge *challenge);
bool outcome_key(Challenge *challenge, int key);

#endif
