/* The operating system's window, as a canvas that can be shown. */
#ifndef HEXMOOT_DISPLAY_H
#define HEXMOOT_DISPLAY_H

#include <SDL.h>

#include "draw/canvas.h"
#include "window/stage/turn.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Fonts *fonts;
    Canvas *canvas;
    int width, height; /* in pixels */
    double density;    /* what `zoom` is at the usual text size */
    double zoom;       /* the window's coordinates to a logical unit */
    SDL_Rect caret;    /* where the input method was last told to show its candidates */
} Display;

/* Close it even if it fails. */
bool display_open(Display *display, HmError *error);
void display_close(Display *display);

/* A canvas of the window's present size, or NULL. `text_size` is 1 for the usual. */
Canvas *display_canvas(Display *display, double text_size);
void display_show(Display *display);

/* For a WindowBackend, whose context is the display. */
void display_set_title(void *context, const char *title);
void display_announce_turn(void *context, WhoseTurn whose, const char *where);
void display_take_text(void *context, const Box *caret);
void display_toggle_full_screen(void *context);

#endif
