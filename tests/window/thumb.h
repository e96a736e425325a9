/* The screens of player.h on a phone, worked by one finger. */
#ifndef TESTS_WINDOW_THUMB_H
#define TESTS_WINDOW_THUMB_H

#include "window/player.h"

enum { PHONE_UPRIGHT, PHONE_SIDEWAYS, SMALL_PHONE_UPRIGHT, SMALL_PHONE_SIDEWAYS, PHONES };

/* Turns the canvas into one of those, and draws. */
void use_phone(int phone);

/* As `begin`, but on the phone from the first frame. */
void begin_on_phone(Table *at, int phone);

void thumb_down(Vec at);
void thumb_slide(Vec to, double seconds);
void thumb_up(void);

/* These leave time for whatever moves to come to rest. A drag pauses before it lets go. */
void tap_at(Vec at);
void drag(Vec from, Vec to);

/* Taps those words, after dragging through the topmost list if they are not in sight. */
void tap(const char *text);

/* Drags the stop's list until it shows, and taps it. */
void tap_stop(Stop stop);

Vec hex_place(HmHex hex);

/* Every button, field and surface is large enough for a finger, and on screen or within a list that is. */
#define ASSERT_FITS_FINGERS() assert_fits_fingers(__FILE__, __LINE__)
void assert_fits_fingers(const char *file, int line);

#endif
