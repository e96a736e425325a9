/* The event loop. It sleeps until there is input, another thread wakes it, or a frame that was asked for is due. */
#include "window/window.h"

#include "window/display.h"
#include "window/menu/menu.h"
#include "window/online/online.h"
#include "window/pointing.h"
#include "window/preferences/page.h"
#include "window/session/session.h"
#include "window/shortcuts.h"
#include "window/ui/text_input.h"

#define FRAME_SECONDS (1.0 / 60)

typedef struct {
    Display display;
    Ui ui;
    Notices notices;
    Stage stage;
    Menu menu;
    Session *session; /* at the menu, both of these are NULL */
    Online *online;
    PreferencesPage page;
    Preferences saved_preferences;
    Pointing pointing;
    double drawn_at;
    bool is_closing;
    bool key_was_for_screen; /* so its character is not typed into a text input that it has opened */

    /* A change of screen that is yet to be made: to `next_match`, `next_online` or else the menu. */
    bool is_leaving, next_is_replay;
    HmMatch *next_match;
    Online *next_online;
    int next_post_seat; /* to plot for, by post; or HM_NOBODY */
} Window;

static double seconds(void) { return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency(); }

static void wake(void *listener) {
    (void)listener;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void go_to_match(void *target, HmMatch *match, bool is_replay) {
    Window *window = target;
    window->is_leaving = true;
    window->next_match = match;
    window->next_is_replay = is_replay;
    window->next_post_seat = HM_NOBODY;
}

static void go_online(void *target, Online *online) {
    go_to_match(target, NULL, false);
    ((Window *)target)->next_online = online;
}

static void go_to_menu(void *target, int unused) {
    (void)unused;
    notices_dismiss(&((Window *)target)->notices);
    go_to_match(target, NULL, false);
}

static void change_screen(Window *window) {
    session_free(window->session);
    online_free(window->online);
    window->session = NULL;
    window->online = window->next_online;
    window->next_online = NULL;
    window->is_leaving = false;
    window->notices.toast[0] = '\0';
    ui_forget_hotspots(&window->ui);
    menu_leave(&window->menu);

    HmError error;
    HmText title = {0};
    if (window->next_match) {
        window->session = session_new(&window->stage, window->next_match, window->next_is_replay, &error);
        if (!window->session) notices_report(&window->notices, &error);
    }
    if (window->session) {
        if (window->next_post_seat) session_plot_by_post(window->session, window->next_post_seat);
        hm_text_format(&title, "%s - ", hm_match_rules(window->session->match)->name);
    } else if (!window->online) {
        menu_enter(&window->menu);
    }
    hm_text_add(&title, "Hexmoot");
    SDL_SetWindowTitle(window->display.window, hm_text_string(&title));
    hm_text_free(&title);
}

static void update_online(Window *window) {
    online_update(window->online);
    SDL_SetWindowTitle(window->display.window, online_title(window->online));
}

static void update(Window *window) {
    HmError error;
    window->ui.now = seconds();
    if (!preferences_save(&window->ui.preferences, &window->saved_preferences, &error))
        notices_toast(&window->notices, error.message);
    if (window->is_leaving) change_screen(window);
    if (window->session) session_update(window->session);
    if (window->online) update_online(window);
    display_take_text(&window->display, window->ui.focus ? &window->ui.caret : NULL);
}

/* Of several at once, the rest come up when the first is mended. The menu's thumbnails of games interrupt nobody. */
static void show_look_errors(Window *window) {
    HmError error;
    bool shows = window->session || window->online;
    for (; hm_look_errors_take(window->stage.host->look_errors, &error); shows = false) {
        if (!shows) continue;
        notices_error(&window->notices, "A script failed", &error);
        ui_redraw(&window->ui);
    }
}

static void draw(Window *window) {
    Canvas *canvas = display_canvas(&window->display, 1 + window->ui.preferences.text_growth / 100.0);
    window->ui.canvas = canvas;
    window->drawn_at = seconds();
    window->ui.frame_at = INFINITY;
    update(window);
    if (!canvas) return;
    ui_begin_frame(&window->ui, canvas);
    if (window->session)
        session_draw(window->session);
    else if (window->online)
        online_draw(window->online);
    else
        menu_draw(&window->menu);
    preferences_page_draw(&window->page);
    show_look_errors(window);
    window->ui.now = seconds();
    ui_end_frame(&window->ui);
    display_show(&window->display);
}

static bool layout_types(int character) {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; code++)
        if (SDL_GetKeyFromScancode(code) == character) return true;
    return SDL_GetKeyFromScancode(SDL_SCANCODE_NONUSBACKSLASH) == character;
}

/* What a key that types a character has on a US keyboard; or 0 for any other. */
static int place_of(SDL_Scancode code) {
    static const char places[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0\0-=[]\\#;'`,./";
    return code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_SLASH ? places[code - SDL_SCANCODE_A] : 0;
}

static int translate_key(const Ui *ui, SDL_Keysym pressed) {
    SDL_Keycode key = pressed.sym;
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
    case SDLK_F10: return KEY_F10;
    case SDLK_F11: return KEY_F11;
    case SDLK_KP_ENTER: return KEY_ENTER;
    case SDLK_KP_PLUS: return '+';
    case SDLK_KP_MINUS: return '-';
    case SDLK_KP_0: return '0';
    default: break;
    }
    if (key >= SDLK_KP_1 && key <= SDLK_KP_9) return '1' + key - SDLK_KP_1;
    bool means_digit = (pressed.mod & KMOD_SHIFT) || (ui->wants_digits && !(pressed.mod & KMOD_CTRL));
    return shortcut_for(
        (LayoutKey){key & SDLK_SCANCODE_MASK ? 0 : key, place_of(pressed.scancode), means_digit, layout_types});
}

static void read_clipboard(HmText *text) {
    char *chars = SDL_GetClipboardText();
    hm_text_add(text, chars ? chars : "");
    SDL_free(chars);
}

static void write_clipboard(const char *text) { SDL_SetClipboardText(text); }

static bool give_key_to_focus(Window *window, int key) {
    if (!window->ui.focus) return false;
    ui_redraw(&window->ui);
    return text_input_key(&window->ui, key);
}

static void handle_composition(Ui *ui, const char *text, int caret) {
    if (ui->focus) text_input_compose(ui->focus, text, caret);
    ui_redraw(ui);
}

static void handle_text(Window *window, const char *text) {
    TextInput *focus = window->ui.focus;
    if (!focus || window->key_was_for_screen) return;
    text_input_type(focus, text);
    action_run(focus->changed);
    ui_redraw(&window->ui);
}

static void give_key_to_screen(Window *window, int key) {
    if (window->session)
        session_key(window->session, key);
    else if (window->online)
        online_key(window->online, key);
    else
        menu_key(&window->menu, key);
}

static void handle_key(Window *window, const SDL_KeyboardEvent *event) {
    int key = translate_key(&window->ui, event->keysym), shift = event->keysym.mod & KMOD_SHIFT ? KEY_SHIFT : 0;
    int modifiers = event->keysym.mod & KMOD_ALT ? 0 : event->keysym.mod; /* AltGr can arrive as Ctrl and Alt */
    int ctrl = modifiers & KMOD_CTRL ? KEY_CTRL : 0, command = modifiers & KMOD_GUI ? KEY_CTRL : 0;
    bool is_accepted = ui_accepts_key(&window->ui, key, event->repeat);
    window->key_was_for_screen = !is_accepted || !give_key_to_focus(window, key | shift | ctrl | command);
    if (!is_accepted || !window->key_was_for_screen) return;
    if (key == KEY_F11)
        display_toggle_full_screen(&window->display);
    else if (key == 'q' && ctrl)
        window->is_closing = true;
    else if (!ui_key(&window->ui, key | shift) && !preferences_page_key(&window->page, key | ctrl))
        give_key_to_screen(window, key >= KEY_LEFT && key <= KEY_DOWN ? key | shift : key);
    ui_redraw(&window->ui);
}

static Vec to_logical(const Window *window, int x, int y) {
    return vec_scale((Vec){x + 0.5, y + 0.5}, 1 / window->display.zoom);
}

static void handle_motion(Window *window, const SDL_MouseMotionEvent *event) {
    pointing_mouse(&window->pointing, &window->ui,
                   (MouseEvent){POINTING_MOVE, to_logical(window, event->x, event->y),
                                .is_finger = event->which == SDL_TOUCH_MOUSEID});
}

static void handle_button(Window *window, const SDL_MouseButtonEvent *event) {
    MouseButton button = event->button == SDL_BUTTON_LEFT    ? MOUSE_LEFT
                         : event->button == SDL_BUTTON_RIGHT ? MOUSE_RIGHT
                                                             : MOUSE_OTHER;
    pointing_mouse(&window->pointing, &window->ui,
                   (MouseEvent){event->state == SDL_PRESSED ? POINTING_DOWN : POINTING_UP,
                                to_logical(window, event->x, event->y), button, event->which == SDL_TOUCH_MOUSEID});
}

/* A touchpad's fingers are not on the screen. */
static void handle_finger(Window *window, PointingAct act, const SDL_TouchFingerEvent *event) {
    if (SDL_GetNumTouchDevices() > 0 && SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT) return;
    pointing_finger(&window->pointing, &window->ui, act, event->fingerId, (Vec){event->x, event->y});
}

static void handle(Window *window, const SDL_Event *event) {
    Ui *ui = &window->ui;

    /* A click or a key is meant for what the screen should show by now, however fast it came. Typing need not wait. */
    bool acts = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP ||
                (event->type == SDL_KEYDOWN && !ui->focus);
    if (acts && ui->frame_at <= ui->now) draw(window);

    switch (event->type) {
    case SDL_QUIT: window->is_closing = true; break;
    case SDL_MOUSEMOTION: handle_motion(window, &event->motion); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: handle_button(window, &event->button); break;
    case SDL_MOUSEWHEEL: ui_pointer_wheel(ui, event->wheel.preciseY); break;
    case SDL_FINGERDOWN: handle_finger(window, POINTING_DOWN, &event->tfinger); break;
    case SDL_FINGERMOTION: handle_finger(window, POINTING_MOVE, &event->tfinger); break;
    case SDL_FINGERUP: handle_finger(window, POINTING_UP, &event->tfinger); break;
    case SDL_KEYDOWN: handle_key(window, &event->key); break;
    case SDL_KEYUP: window->key_was_for_screen = false; break;
    case SDL_TEXTINPUT: handle_text(window, event->text.text); break;
    case SDL_TEXTEDITING: handle_composition(ui, event->edit.text, event->edit.start); break;
    case SDL_TEXTEDITING_EXT:
        handle_composition(ui, event->editExt.text, event->editExt.start);
        SDL_free(event->editExt.text);
        break;
    case SDL_DROPFILE:
        stage_open(&window->stage, event->drop.file, false);
        SDL_free(event->drop.file);
        ui_redraw(ui);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE) pointing_leave(ui);
        ui_redraw(ui);
        break;
    default: break;
    }
    update(window);
}

static bool wait_for_event(const Window *window, SDL_Event *event) {
    if (isinf(window->ui.frame_at)) return SDL_WaitEvent(event);
    double due = fmax(window->ui.frame_at, window->drawn_at + FRAME_SECONDS);
    return SDL_WaitEventTimeout(event, (int)ceil(fmax(0, due - seconds()) * 1000));
}

static void loop(Window *window) {
    draw(window);
    while (!window->is_closing) {
        SDL_Event event;
        for (bool has_event = wait_for_event(window, &event); has_event; has_event = SDL_PollEvent(&event)) {
            window->ui.now = seconds();
            handle(window, &event);
        }
        if (seconds() >= fmax(window->ui.frame_at, window->drawn_at + FRAME_SECONDS)) draw(window);
    }
}

/* What the window opens on: a match, which it takes over, a link, or else the menu. */
typedef struct {
    HmMatch *match;
    bool is_replay;
    int post_seat;
    const HmLink *link;
    const char *name;
    const HmError *failure; /* to show over the menu; or NULL */
} Opening;

static bool run(HmHost *host, Opening opening, HmError *error) {
    Window window = {.ui = {.pointer = {-1, -1}, .clipboard = {read_clipboard, write_clipboard}}};
    window.stage = (Stage){host,    &window.ui, &window.notices,  wake, go_to_menu, go_to_match,
                           &window, go_online,  online_host_again};
    window.menu.stage = &window.stage;
    window.page.ui = &window.ui;
    window.ui.preferences = window.saved_preferences = preferences_load();
    window.ui.show_preferences = (Action){preferences_page_show, &window.page, SHOWS_PREFERENCES};
    bool opened = display_open(&window.display, error);
    if (opened) {
        go_to_match(&window, opening.match, opening.is_replay);
        window.next_post_seat = opening.post_seat;
        if (opening.link) online_join(&window.stage, opening.link, opening.name);
        if (opening.failure) notices_error(&window.notices, "That game cannot be opened", opening.failure);
        loop(&window);
    } else {
        hm_match_free(opening.match);
    }
    session_free(window.session);
    online_free(window.online);
    online_free(window.next_online);
    menu_free(&window.menu);
    ui_free(&window.ui);
    display_close(&window.display);
    return opened;
}

bool hm_window_menu(HmHost *host, HmError *error) { return run(host, (Opening){0}, error); }

void hm_window_show_failure(HmHost *host, const HmError *failure) {
    HmError ignored;
    run(host, (Opening){.failure = failure}, &ignored);
}

bool hm_window_play(HmHost *host, HmMatch *match, HmError *error) {
    return run(host, (Opening){.match = match}, error);
}

bool hm_window_plot(HmHost *host, HmMatch *match, int seat, HmError *error) {
    return run(host, (Opening){match, .post_seat = seat}, error);
}

bool hm_window_join(HmHost *host, const HmLink *link, const char *name, HmError *error) {
    return run(host, (Opening){.link = link, .name = name ? name : ""}, error);
}

bool hm_window_replay(HmHost *host, const char *path, HmError *error) {
    HmMatch *match = hm_match_open(host->loader, path, HM_OPEN_START, error);
    return match && run(host, (Opening){match, .is_replay = true}, error);
}
