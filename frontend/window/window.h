/* The window: the menu and the games, in plain C. A back end drives it from one thread. It hands over events as they
 * come, and has a frame drawn when one is due. Nothing here waits for either. */
#ifndef HEXMOOT_WINDOW_H
#define HEXMOOT_WINDOW_H

#include "graphics/opening.h"
#include "host/host.h"
#include "window/event.h"
#include "window/play/play.h"
#include "window/stage/stage.h"
#include "window/stage/turn.h"

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 800 }; /* to begin with, if the screen has room */
enum { WINDOW_LEAST_WIDTH = 320, WINDOW_LEAST_HEIGHT = 320 };

/* What the window asks of its back end, besides a canvas and its fonts. The clipboard, the speaker and `announce_turn`
 * may be left out. */
typedef struct {
    void *context;
    void (*set_title)(void *context, const char *title);
    void (*toggle_full_screen)(void *context);

    /* Lets an input method work at the caret. NULL while there is nowhere to type, or it would take the game's keys.
     * A back end without this lays a text field of its own over the Ui's focus, and sends WINDOW_EDIT. */
    void (*take_text)(void *context, const Box *caret);

    Clipboard clipboard;
    bool (*layout_types)(int character); /* whether any key of the keyboard has it */
    void (*wake)(void *unused);          /* any thread may call it, to have WINDOW_WAKE sent soon */

    /* Called when the turn changes hands, and for each new one of the player's, so that a player who is looking
     * elsewhere can be fetched. `where` is as in "Chess, Turn 4". */
    void (*announce_turn)(void *context, WhoseTurn whose, const char *where);

    Restrictions restrictions;
    FileExchange file_exchange;
    Speaker speaker;

    /* Shows it in the file manager. Without this, the user's files are out of their reach, and they make no games. */
    bool (*open_folder)(const char *path);
} WindowBackend;

typedef struct Window Window;

/* Its first frame is due at once. */
Window *window_new(HmHost *host, WindowBackend backend, HmOpening opening, HmError *error);
void window_free(Window *window); /* takes NULL */

/* A click or a key is meant for what the screen should show by now, however fast it came. If this says so, draw a frame
 * before handing the event over. */
bool window_needs_frame_for(const Window *window, const WindowEvent *event);
void window_handle(Window *window, const WindowEvent *event);

/* Seconds until the next frame is due: 0 if it is now, and INFINITY if only an event can call for one. It does not
 * pace an animation, whose frames are always due. Ask again after each event and frame. */
double window_next_frame(const Window *window);

/* Draws a whole frame. The canvas has to last until the next. With NULL, the game moves on and nothing is drawn. */
void window_draw(Window *window, Canvas *canvas);

/* As they were last drawn. There is no play screen at the menu, or until an online game has come. */
const Ui *window_ui(const Window *window);
const Play *window_play(const Window *window);

/* Whether the player has asked to leave. */
bool window_is_closing(const Window *window);

/* What the player prefers: 1 is the usual. */
double window_text_size(const Window *window);

/* The back end's units to one of the canvas's, where `density` is that at the usual text size. Everything grows with
 * the text, for as long as a window of that size has the room of a small phone. A small window shrinks nothing. */
double window_zoom(double density, double text_size, int width, int height);

#endif
