/* The real program on a display of its own: Xvfb shows it, xdotool works it, and its pixels can be read. Nothing here
 * waits for a fixed time, only for a condition. */
#ifndef TESTS_WINDOW_SCREEN_H
#define TESTS_WINDOW_SCREEN_H

#include <sys/types.h>

#include "draw/camera.h"
#include "hexmoot/rules.h"
#include "window/play/layout.h"

/* Starts the program with these words and no terminal, on a screen that its window fills. Returns its process. */
pid_t screen_open(const char *const *words);

/* A test may have a second screen, with a player of its own. All else here is about the one in use: 0 at first. */
void screen_use(int index);

/* Closes the window as a user would, and checks that the program leaves cleanly. */
void screen_close(void);
void screen_close_expecting(int exit_status);

PlayLayout screen_layout(void);

/* A hex's centre, and a point in it that neither its label nor an arrow covers. */
Vec screen_hex(const HmBoard *board, const char *name);
Vec screen_hex_rim(const HmBoard *board, const char *name);

void screen_move(Vec to);
void screen_press(void);
void screen_release(void);
void screen_click(Vec at);
void screen_click_button(const char *number);
void screen_key(const char *key);
void screen_type(const char *text);

HmColour screen_colour(Vec at);
void screen_await_colour(Vec at, HmColour colour);
void screen_await_text(const char *path, const char *part);

#endif
