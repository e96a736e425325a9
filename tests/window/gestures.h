/* Works the screen of player.h by a mouse or by the finger of thumb.h, whichever the test began with, and counts. */
#ifndef TESTS_WINDOW_GESTURES_H
#define TESTS_WINDOW_GESTURES_H

#include "window/thumb.h"

enum { BY_MOUSE, BY_FINGER, HANDS };

extern int gesture_count;

void begin_by(Table *at, int hand);

/* The topmost of the words that begin so, or -1. */
int find_beginning(const char *label);

/* The topmost button whose label begins so. On a phone, opening the drawer for it is a gesture too. */
void hit(const char *label);
void hit_beside(const char *value); /* the button to the right of a stepper's value */
void hit_hex(const char *name);
void sweep(const char *from, const char *to);

/* Presses the button that ends the go, and again if the rules warn of something. */
void end_go(const char *label);

#endif
