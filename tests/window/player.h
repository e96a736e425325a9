/* The play screen without a display, on a canvas that only notes what is written where. Tests read it and work it as a
 * player does. */
#ifndef TESTS_WINDOW_PLAYER_H
#define TESTS_WINDOW_PLAYER_H

#include "window/play/play.h"
#include "window/table.h"

enum { MOST_WORDS = 1000 };

typedef struct {
    char text[160];
    Vec at;
} Word;

extern Word words[MOST_WORDS];
extern int word_count;

extern Table *table;
extern Canvas canvas;
extern Ui ui;
extern Notices notices;
extern AnimationQueue animations;
extern Play play;
extern char clipboard[256];
extern void (*other_screen)(void); /* drawn instead of `play`; or NULL */

/* As seat 1. The siege's briefing is put away. */
void begin(Table *at);
void begin_siege(void);
void sit(int seat);

/* Lets time pass, and draws. No script may have failed. */
void pass(double seconds);

/* The topmost of the words that read so, or -1. */
int find(const char *text);

#define ASSERT_SHOWN(text) ck_assert_msg(find(text) >= 0, "'%s' is not on screen", text)
#define ASSERT_HIDDEN(text) ck_assert_msg(find(text) < 0, "'%s' is on screen", text)

void point(Vec at);
void point_at(const char *text);
void point_at_hex(const char *name);
void press(bool secondary);
void click(const char *text);
void click_hex(const char *name);

/* The latest that the seat has heard of, or "". */
const char *last_order(void);

#endif
