/* Opens the window, and copies finished frames to it. */
#include "sdl/display.h"

#include <stdlib.h>
#include <string.h>

#include "draw/shapes.h"
#include "draw/theme.h"
#include "graphics/window.h"
#include "platform/screen.h"
#include "sdl/pixel_canvas.h"
#include "window/window.h"

enum { ICON_PIXELS = 64 };

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

static bool driver_is(const char *name) { return strcmp(SDL_GetCurrentVideoDriver(), name) == 0; }

/* Without a display, SDL settles for a driver that shows nothing. */
static bool start_video(void) {
    if (!hm_has_screen() && !is_set("SDL_VIDEODRIVER")) return false;
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
    return is_set("SDL_VIDEODRIVER") || !(driver_is("offscreen") || driver_is("dummy"));
}

bool hm_window_available(void) {
    bool available = start_video();
    SDL_Quit();
    return available;
}

/* These drivers count in pixels, so the scale comes from the monitor's density: under X11 a measure, and under the
 * other the user's own choice. Elsewhere SDL has seen to it. */
static double choose_zoom(int monitor) {
    const char *wanted = getenv("HEXMOOT_SCALE");
    if (wanted && strtod(wanted, NULL) > 0) return clamp(strtod(wanted, NULL), 0.5, 4);
    float density = 0;
    if (!(driver_is("x11") || driver_is("windows")) || SDL_GetDisplayDPI(monitor, NULL, &density, NULL) != 0) return 1;
    if (driver_is("windows")) return clamp(density / 96.0, 1, 5);
    SDL_Rect screen = {0, 0, WINDOW_WIDTH, WINDOW_HEIGHT};
    SDL_GetDisplayUsableBounds(monitor, &screen);
    return clamp(floor(fmin(density / 96.0, screen.h / 720.0) * 2 + 0.25) / 2, 1, 3);
}

static void set_icon(Display *display) {
    Canvas *canvas = pixel_canvas_new(display->fonts, ICON_PIXELS, ICON_PIXELS, 1);
    if (!canvas) return;
    canvas_block(canvas, canvas->bounds, THEME_TABLE);
    draw_hexagon(canvas, (Hexagon){.centre = box_centre(canvas->bounds), .radius = 27}, THEME_ACCENT);
    draw_arrow(canvas, (Vec){21, 38}, (Vec){46, 24}, 6, 0, THEME_WHITE);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(pixel_canvas_pixels(canvas), ICON_PIXELS, ICON_PIXELS, 32,
                                                           ICON_PIXELS * 4, SDL_PIXELFORMAT_ARGB8888);
    if (icon) SDL_SetWindowIcon(display->window, icon);
    SDL_FreeSurface(icon);
    canvas_free(canvas);
}

/* Its title bar could be left off the screen. On a screen of just its own size, it is left to fill that. */
static void maximise_if_cramped(SDL_Window *window, int screen_height, int height) {
    int top = 0, bottom = 0;
    SDL_GetWindowBordersSize(window, &top, NULL, &bottom, NULL);
    if (top > 0 && height != screen_height && top + height + bottom > screen_height) SDL_MaximizeWindow(window);
}

bool display_open(Display *display, HmError *error) {
    *display = (Display){0};
    if (!start_video()) return hm_fail(error, HM_ERROR_SYSTEM, "there is no display to open a window on");
    display->fonts = fonts_new(error);
    if (!display->fonts) return false;

    /* Frames are already pixels, and X11 takes those as they are: starting OpenGL would only cost time. */
    if (driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    }
    SDL_Rect screen = {0, 0, WINDOW_WIDTH, WINDOW_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &screen);
    double zoom = display->zoom = display->density = choose_zoom(0);
    display->window = SDL_CreateWindow(
        "Hexmoot", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, SDL_min((int)(WINDOW_WIDTH * zoom), screen.w),
        SDL_min((int)(WINDOW_HEIGHT * zoom), screen.h), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window) display->renderer = SDL_CreateRenderer(display->window, -1, 0);
    if (!display->renderer) return hm_fail(error, HM_ERROR_SYSTEM, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(display->window, (int)(WINDOW_LEAST_WIDTH * zoom), (int)(WINDOW_LEAST_HEIGHT * zoom));
    maximise_if_cramped(display->window, screen.h, (int)(WINDOW_HEIGHT * zoom));
    SDL_StopTextInput();
    set_icon(display);
    return true;
}

static void drop_canvas(Display *display) {
    canvas_free(display->canvas);
    if (display->texture) SDL_DestroyTexture(display->texture);
    display->canvas = NULL;
    display->texture = NULL;
}

void display_close(Display *display) {
    drop_canvas(display);
    fonts_free(display->fonts);
    if (display->renderer) SDL_DestroyRenderer(display->renderer);
    if (display->window) SDL_DestroyWindow(display->window);
    SDL_Quit();
}

Canvas *display_canvas(Display *display, double text_size) {
    int width = 0, height = 0, points = 0, points_down = 0;
    SDL_GetRendererOutputSize(display->renderer, &width, &height);
    SDL_GetWindowSize(display->window, &points, &points_down);
    if (driver_is("windows")) display->density = choose_zoom(SDL_GetWindowDisplayIndex(display->window));
    double zoom = window_zoom(display->density, text_size, points, points_down);
    if (display->canvas && width == display->width && height == display->height && zoom == display->zoom)
        return display->canvas;
    display->zoom = zoom;
    drop_canvas(display);
    display->width = width;
    display->height = height;
    display->texture =
        SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
    if (display->texture)
        display->canvas = pixel_canvas_new(display->fonts, width, height, display->zoom * width / points);
    return display->canvas;
}

void display_show(Display *display) {
    SDL_UpdateTexture(display->texture, NULL, pixel_canvas_pixels(display->canvas), display->width * 4);
    SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
}

void display_set_title(void *context, const char *title) { SDL_SetWindowTitle(((Display *)context)->window, title); }

void display_announce_turn(void *context, WhoseTurn whose, const char *where) {
    (void)where;
    const Display *display = context;
    bool is_watched = SDL_GetWindowFlags(display->window) & SDL_WINDOW_INPUT_FOCUS;
    SDL_FlashWindow(display->window, whose == TURN_YOURS && !is_watched ? SDL_FLASH_UNTIL_FOCUSED : SDL_FLASH_CANCEL);
}

void display_take_text(void *context, const Box *caret) {
    Display *display = context;
    if (caret && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!caret && SDL_IsTextInputActive()) SDL_StopTextInput();
    if (!caret) return;
    double zoom = display->zoom;
    SDL_Rect place = {(int)(caret->x * zoom), (int)(caret->y * zoom), 1, (int)(caret->h * zoom)};
    if (!SDL_RectEquals(&place, &display->caret)) SDL_SetTextInputRect(&place);
    display->caret = place;
}

void display_toggle_full_screen(void *context) {
    const Display *display = context;
    bool is_full = SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(display->window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}
