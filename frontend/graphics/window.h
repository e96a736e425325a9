/* The window, as commands ask for it. Each way of opening it returns when the player closes it, and fails only if it
 * could not open. */
#ifndef HEXMOOT_GRAPHICS_WINDOW_H
#define HEXMOOT_GRAPHICS_WINDOW_H

#include "graphics/opening.h"
#include "host/host.h"

/* The build takes these two from sdl/, or from none.c. */
bool hm_window_available(void); /* whether there is a display that a window can be opened on */
bool hm_window_run(HmHost *host, HmOpening opening, HmError *error);

bool hm_window_menu(HmHost *host, HmError *error);

/* Opens the menu, and tells there why a game could not be opened. Does nothing without a display. */
void hm_window_show_failure(HmHost *host, const HmError *failure);

/* Plays a match, which should already write to a file. Takes the match over, even if it fails. */
bool hm_window_play(HmHost *host, HmMatch *match, HmError *error);

/* Lets one seat of a match, which should write to no file, put its sealed orders together and copy them. Takes the
 * match over, even if it fails. */
bool hm_window_plot(HmHost *host, HmMatch *match, int seat, HmError *error);

/* Plays the link's seat of a game on a server. `name` may be NULL. */
bool hm_window_join(HmHost *host, const HmLink *link, const char *name, HmError *error);

/* Shows a game file from its start, with play, pause and step. Never writes to the file. */
bool hm_window_replay(HmHost *host, const char *path, HmError *error);

#endif
