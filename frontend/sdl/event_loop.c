/* Drives the window. It sleeps until there is input, another thread wakes it, or a frame is due. */
#include "graphics/window.h"
#include "platform/clock.h"
#include "platform/desktop.h"
#include "sdl/display.h"
#include "sdl/events.h"
#include "sdl/mixer.h"
#include "window/window.h"

#define FRAME_SECONDS (1.0 / 60)

typedef struct {
    Display display;
    Window *window;
    double drawn_at;
} EventLoop;

static void wake(void *unused) {
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void read_clipboard(HmText *text) {
    char *chars = SDL_GetClipboardText();
    hm_text_add(text, chars ? chars : "");
    SDL_free(chars);
}

static void write_clipboard(const char *text) { SDL_SetClipboardText(text); }

static void draw(EventLoop *loop) {
    Canvas *canvas = display_canvas(&loop->display, window_text_size(loop->window));
    loop->drawn_at = hm_clock_steady();
    window_draw(loop->window, canvas);
    if (canvas) display_show(&loop->display);
}

static void handle(EventLoop *loop, SDL_Event *event) {
    WindowEvent translated = event_translate(event, loop->display.zoom);
    if (window_needs_frame_for(loop->window, &translated)) {
        draw(loop);
        translated = event_translate(event, loop->display.zoom); /* the frame may be at another zoom */
    }
    window_handle(loop->window, &translated);
    event_release(event);
}

static double seconds_to_frame(const EventLoop *loop) {
    return fmax(window_next_frame(loop->window), loop->drawn_at + FRAME_SECONDS - hm_clock_steady());
}

static bool wait_for_event(const EventLoop *loop, SDL_Event *event) {
    double seconds = seconds_to_frame(loop);
    return isinf(seconds) ? SDL_WaitEvent(event) : SDL_WaitEventTimeout(event, (int)ceil(seconds * 1000));
}

static void run(EventLoop *loop) {
    draw(loop);
    while (!window_is_closing(loop->window)) {
        SDL_Event event;
        for (bool has_event = wait_for_event(loop, &event); has_event; has_event = SDL_PollEvent(&event))
            handle(loop, &event);
        if (seconds_to_frame(loop) <= 0) draw(loop);
    }
}

bool hm_window_run(HmHost *host, HmOpening opening, HmError *error) {
    EventLoop loop = {0};
    WindowBackend backend = {.context = &loop.display,
                             .set_title = display_set_title,
                             .toggle_full_screen = display_toggle_full_screen,
                             .take_text = display_take_text,
                             .clipboard = {read_clipboard, write_clipboard},
                             .layout_types = layout_types,
                             .wake = wake,
                             .announce_turn = display_announce_turn,
                             .speaker = mixer_open(),
                             .open_folder = hm_desktop_open_folder};
    if (display_open(&loop.display, error))
        loop.window = window_new(host, backend, opening, error);
    else
        hm_match_free(opening.match);
    bool opened = loop.window != NULL;
    if (opened) run(&loop);
    window_free(loop.window);
    mixer_close(backend.speaker);
    display_close(&loop.display);
    return opened;
}
