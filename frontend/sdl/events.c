/* Translates keys, buttons, fingers and the rest. */
#include "sdl/events.h"
#include "platform/path.h"

bool layout_types(int character) {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; code++)
        if (SDL_GetKeyFromScancode(code) == character) return true;
    return SDL_GetKeyFromScancode(SDL_SCANCODE_NONUSBACKSLASH) == character;
}

/* What a key that types a character has on a US keyboard; or 0 for any other. */
static int place_of(SDL_Scancode code) {
    static const char places[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0\0-=[]\\#;'`,./";
    return code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_SLASH ? places[code - SDL_SCANCODE_A] : 0;
}

static int named_key(SDL_Keycode key) {
    switch (key) {
    case SDLK_LEFT: return KEY_LEFT;
    case SDLK_RIGHT: return KEY_RIGHT;
    case SDLK_UP: return KEY_UP;
    case SDLK_DOWN: return KEY_DOWN;
    case SDLK_HOME: return KEY_HOME;
    case SDLK_PAGEUP: return KEY_PAGE_UP;
    case SDLK_PAGEDOWN: return KEY_PAGE_DOWN;
    case SDLK_END: return KEY_END;
    case SDLK_F1: return KEY_HELP;
    case SDLK_F2: return KEY_F2;
    case SDLK_F3: return KEY_F3;
    case SDLK_F4: return KEY_F4;
    case SDLK_F8: return KEY_F8;
    case SDLK_F9: return KEY_F9;
    case SDLK_F10: return KEY_F10;
    case SDLK_F11: return KEY_F11;
    case SDLK_KP_ENTER: return KEY_ENTER;
    case SDLK_KP_PLUS: return '+';
    case SDLK_KP_MINUS: return '-';
    case SDLK_KP_0: return '0';
    default: return key >= SDLK_KP_1 && key <= SDLK_KP_9 ? '1' + key - SDLK_KP_1 : 0;
    }
}

static WindowEvent from_key(const SDL_KeyboardEvent *event) {
    SDL_Keysym key = event->keysym;
    return (WindowEvent){WINDOW_KEY_DOWN, .key = {.named = named_key(key.sym),
                                                  .character = key.sym & SDLK_SCANCODE_MASK ? 0 : key.sym,
                                                  .place = place_of(key.scancode),
                                                  .shift = key.mod & KMOD_SHIFT,
                                                  .ctrl = key.mod & KMOD_CTRL,
                                                  .alt = key.mod & KMOD_ALT,
                                                  .command = key.mod & KMOD_GUI,
                                                  .is_repeat = event->repeat}};
}

static Vec to_logical(int x, int y, double zoom) { return vec_scale((Vec){x + 0.5, y + 0.5}, 1 / zoom); }

static WindowEvent from_motion(const SDL_MouseMotionEvent *event, double zoom) {
    return (WindowEvent){WINDOW_POINTER, .pointer = {POINTING_MOVE, to_logical(event->x, event->y, zoom),
                                                     .is_finger = event->which == SDL_TOUCH_MOUSEID}};
}

static MouseButton button_of(int number) {
    switch (number) {
    case SDL_BUTTON_LEFT: return MOUSE_LEFT;
    case SDL_BUTTON_MIDDLE: return MOUSE_MIDDLE;
    case SDL_BUTTON_RIGHT: return MOUSE_RIGHT;
    default: return MOUSE_OTHER;
    }
}

static WindowEvent from_button(const SDL_MouseButtonEvent *event, double zoom) {
    PointingAct act = event->state == SDL_PRESSED ? POINTING_DOWN : POINTING_UP;
    return (WindowEvent){WINDOW_POINTER, .pointer = {act, to_logical(event->x, event->y, zoom),
                                                     button_of(event->button), event->which == SDL_TOUCH_MOUSEID}};
}

/* A touchpad's fingers are not on the screen. */
static WindowEvent from_finger(PointingAct act, const SDL_TouchFingerEvent *event) {
    if (SDL_GetNumTouchDevices() > 0 && SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return (WindowEvent){.kind = WINDOW_WAKE};
    return (WindowEvent){WINDOW_TOUCH, .touch = {act, event->fingerId, {event->x, event->y}}};
}

WindowEvent event_translate(const SDL_Event *event, double zoom) {
    switch (event->type) {
    case SDL_QUIT: return (WindowEvent){.kind = WINDOW_CLOSE};
    case SDL_MOUSEMOTION: return from_motion(&event->motion, zoom);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return from_button(&event->button, zoom);
    case SDL_MOUSEWHEEL: return (WindowEvent){WINDOW_WHEEL, .notches = event->wheel.preciseY};
    case SDL_FINGERDOWN: return from_finger(POINTING_DOWN, &event->tfinger);
    case SDL_FINGERMOTION: return from_finger(POINTING_MOVE, &event->tfinger);
    case SDL_FINGERUP: return from_finger(POINTING_UP, &event->tfinger);
    case SDL_KEYDOWN: return from_key(&event->key);
    case SDL_KEYUP: return (WindowEvent){.kind = WINDOW_KEY_UP};
    case SDL_TEXTINPUT: return (WindowEvent){WINDOW_TEXT, .text = {.chars = event->text.text}};
    case SDL_TEXTEDITING:
        return (WindowEvent){WINDOW_COMPOSITION, .text = {event->edit.text, .caret = event->edit.start}};
    case SDL_TEXTEDITING_EXT:
        return (WindowEvent){WINDOW_COMPOSITION, .text = {event->editExt.text, .caret = event->editExt.start}};
    case SDL_DROPFILE:
        hm_fs_use_slashes(event->drop.file);
        return (WindowEvent){WINDOW_DROPPED_FILE, .path = event->drop.file};
    case SDL_WINDOWEVENT:
        return (WindowEvent){.kind =
                                 event->window.event == SDL_WINDOWEVENT_LEAVE ? WINDOW_POINTER_LEAVE : WINDOW_REDRAW};
    default: return (WindowEvent){.kind = WINDOW_WAKE};
    }
}

void event_release(SDL_Event *event) {
    if (event->type == SDL_TEXTEDITING_EXT) SDL_free(event->editExt.text);
    if (event->type == SDL_DROPFILE) SDL_free(event->drop.file);
}
