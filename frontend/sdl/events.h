/* SDL's events as the window's. */
#ifndef HEXMOOT_SDL_EVENTS_H
#define HEXMOOT_SDL_EVENTS_H

#include <SDL.h>

#include "window/event.h"

/* One that means nothing to the window is a wake-up. `zoom` is the display's. Texts point into `event`. */
WindowEvent event_translate(const SDL_Event *event, double zoom);

/* Frees the text that some events own. */
void event_release(SDL_Event *event);

/* Whether any key of the keyboard has that character. */
bool layout_types(int character);

#endif
