/* Hands events to the screen that is showing, draws it, and changes from one screen to another. */
#include "window/window.h"

#include <stdlib.h>
#include <string.h>

#include "packages/zip.h"
#include "platform/clock.h"
#include "starts/campaign.h"
#include "window/menu/installer.h"
#include "window/menu/menu.h"
#include "window/online/online.h"
#include "window/preferences/page.h"
#include "window/session/session.h"
#include "window/shortcuts.h"
#include "window/ui/access.h"
#include "window/ui/text_input.h"

struct Window {
    WindowBackend backend;
    Ui ui;
    Notices notices;
    Stage stage;
    Menu menu;
    Installer installer;
    Session *session; /* at the menu, both of these are NULL */
    Online *online;
    PreferencesPage page;
    Preferences saved_preferences;
    Pointing pointing;
    HmText title;   /* as the back end has it */
    Turn announced; /* its rules may have gone */
    bool is_closing;
    bool key_was_for_screen; /* so its character is not typed into a text input that it has opened */

    /* A change of screen that is yet to be made: to `next_match`, `next_online` or else the menu. */
    bool is_leaving, next_is_replay;
    HmMatch *next_match;
    HmStartRun *next_run; /* whose match that is; or NULL */
    Online *next_online;
    int next_post_seat; /* to plot for, by post; or HM_NOBODY */
};

static void go_to_match(void *target, HmMatch *match, bool is_replay) {
    Window *window = target;
    window->is_leaving = true;
    window->next_match = match;
    window->next_is_replay = is_replay;
    window->next_post_seat = HM_NOBODY;
    window->next_run = NULL;
}

static void go_to_run(void *target, HmStartRun *run) {
    go_to_match(target, run->match, false);
    ((Window *)target)->next_run = run;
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
    if (window->next_match && !window->next_run) window->menu.chosen_start = NULL; /* a lesson has led to a game */

    HmError error;
    window->stage.host->is_played_by_pointing = !window->next_post_seat;
    if (window->next_match) {
        window->session = window->next_run
                              ? session_new_run(&window->stage, window->next_run, &error)
                              : session_new(&window->stage, window->next_match, window->next_is_replay, &error);
        if (!window->session) notices_report(&window->notices, &error);
    }
    if (window->session && window->next_post_seat) session_plot_by_post(window->session, window->next_post_seat);
    window->installer.is_at_menu = !window->session && !window->online;
    if (window->installer.is_at_menu) menu_enter(&window->menu);
}

static void update_title(Window *window, Turn turn) {
    HmText title = {0};
    if (turn.whose == TURN_YOURS) hm_text_add(&title, "Your turn - ");
    if (turn.rules) hm_text_format(&title, "%s - ", turn.rules->name);
    hm_text_add(&title, "Hexmoot");
    if (strcmp(hm_text_string(&title), hm_text_string(&window->title)) != 0)
        window->backend.set_title(window->backend.context, hm_text_string(&title));
    hm_text_free(&window->title);
    window->title = title;
}

static void announce_turn(Window *window, Turn turn) {
    Turn last = window->announced;
    bool has_moved_on = turn.number != last.number || turn.phase != last.phase;
    window->announced = turn;
    if (!window->backend.announce_turn || (turn.whose == last.whose && !(turn.whose == TURN_YOURS && has_moved_on)))
        return;
    HmText where = {0};
    if (turn.rules) hm_text_format(&where, "%s, %s %d", turn.rules->name, turn.rules->looks.turn_label, turn.number);
    window->backend.announce_turn(window->backend.context, turn.whose, hm_text_string(&where));
    hm_text_free(&where);
}

static void follow_turn(Window *window) {
    Turn turn = {0};
    if (window->session) turn = session_turn(window->session);
    if (window->online) turn = online_turn(window->online);
    update_title(window, turn);
    announce_turn(window, turn);
}

static void update(Window *window) {
    HmError error;
    window->ui.now = hm_clock_steady();
    if (!preferences_save(&window->ui.preferences, &window->saved_preferences, &error))
        notices_toast(&window->notices, error.message);
    if (window->is_leaving) change_screen(window);
    if (window->session) session_update(window->session);
    if (window->online) online_update(window->online);
    if (!window->session && !window->online) menu_update(&window->menu);
    follow_turn(window);
    if (window->backend.take_text)
        window->backend.take_text(window->backend.context, window->ui.focus ? &window->ui.caret : NULL);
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

void window_draw(Window *window, Canvas *canvas) {
    window->ui.canvas = canvas;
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
    window->ui.now = hm_clock_steady();
    ui_end_frame(&window->ui);
}

static int translate_key(const Window *window, KeyEvent event) {
    if (event.named) return event.named;
    bool means_digit = event.shift || (window->ui.wants_digits && !event.ctrl);
    return shortcut_for((LayoutKey){event.character, event.place, means_digit, window->backend.layout_types});
}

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

static void toggle_mute(Window *window) {
    bool *is_muted = &window->ui.preferences.is_muted;
    *is_muted = !*is_muted;
    notices_toast(&window->notices, *is_muted ? "Sound is off. M turns it on" : "Sound is on");
    ui_play_sound(&window->ui, (HmSoundChoice){HM_SOUND_CAPTURE, NULL});
}

static void handle_key(Window *window, KeyEvent event) {
    int key = translate_key(window, event), shift = event.shift ? KEY_SHIFT : 0;
    int ctrl = event.ctrl && !event.alt ? KEY_CTRL : 0; /* AltGr can arrive as Ctrl and Alt */
    int command = event.command && !event.alt ? KEY_CTRL : 0;
    bool is_accepted = ui_accepts_key(&window->ui, key, event.is_repeat);
    window->key_was_for_screen = !is_accepted || !give_key_to_focus(window, key | shift | ctrl | command);
    if (!is_accepted || !window->key_was_for_screen) return;
    if (key == KEY_F11)
        window->backend.toggle_full_screen(window->backend.context);
    else if (key == 'q' && ctrl && !window->backend.restrictions.cannot_quit)
        window->is_closing = true;
    else if (key == 'm' && !ctrl && !window->ui.focus)
        toggle_mute(window);
    else if (!ui_key(&window->ui, key | shift) && !preferences_page_key(&window->page, key | ctrl))
        give_key_to_screen(window, key >= KEY_LEFT && key <= KEY_DOWN ? key | shift : key);
    ui_redraw(&window->ui);
}

/* Typing need not wait. */
bool window_needs_frame_for(const Window *window, const WindowEvent *event) {
    bool acts = (event->kind == WINDOW_POINTER && event->pointer.act != POINTING_MOVE) ||
                (event->kind == WINDOW_KEY_DOWN && !window->ui.focus);
    return acts && window_next_frame(window) == 0;
}

void window_handle(Window *window, const WindowEvent *event) {
    Ui *ui = &window->ui;
    ui->now = hm_clock_steady();
    switch (event->kind) {
    case WINDOW_WAKE: break;
    case WINDOW_REDRAW: ui_redraw(ui); break;
    case WINDOW_CLOSE: window->is_closing = true; break;
    case WINDOW_POINTER: pointing_mouse(&window->pointing, ui, event->pointer); break;
    case WINDOW_POINTER_LEAVE:
        pointing_leave(ui);
        ui_redraw(ui);
        break;
    case WINDOW_POINTER_CANCEL: (ui->finger.is_in_use ? ui_finger_cancel : ui_pointer_cancel)(ui); break;
    case WINDOW_TOUCH:
        pointing_finger(&window->pointing, ui, event->touch.act, event->touch.finger, event->touch.share);
        break;
    case WINDOW_WHEEL: ui_pointer_wheel(ui, event->notches); break;
    case WINDOW_KEY_DOWN: handle_key(window, event->key); break;
    case WINDOW_KEY_UP: window->key_was_for_screen = false; break;
    case WINDOW_TEXT: handle_text(window, event->text.chars); break;
    case WINDOW_COMPOSITION: handle_composition(ui, event->text.chars, event->text.caret); break;
    case WINDOW_EDIT:
        if (ui->focus) text_input_replace(ui->focus, event->text.chars, event->text.caret, event->text.anchor);
        ui_redraw(ui);
        break;
    case WINDOW_NODE: ui_use_node(ui, event->node.id, event->node.activates); break;
    case WINDOW_DROPPED_FILE:
        if (hm_is_zip(event->path))
            installer_take(&window->installer, event->path);
        else
            stage_open(&window->stage, event->path, false);
        ui_redraw(ui);
        break;
    }
    update(window);
}

double window_next_frame(const Window *window) { return fmax(0, window->ui.frame_at - hm_clock_steady()); }
bool window_is_closing(const Window *window) { return window->is_closing; }
double window_text_size(const Window *window) { return 1 + window->ui.preferences.text_growth / 100.0; }

const Ui *window_ui(const Window *window) { return &window->ui; }

const Play *window_play(const Window *window) {
    return window->session ? &window->session->play : window->online ? online_play(window->online) : NULL;
}

double window_zoom(double density, double text_size, int width, int height) {
    const Vec small_phone = {320, 568};
    double room = fmin(fmin(width, height) / small_phone.x, fmax(width, height) / small_phone.y);
    return fmin(density * text_size, fmax(density, room));
}

Window *window_new(HmHost *host, WindowBackend backend, HmOpening opening, HmError *error) {
    Window *window = calloc(1, sizeof *window);
    if (!window) {
        hm_match_free(opening.match);
        hm_out_of_memory(error);
        return NULL;
    }
    window->backend = backend;
    window->ui.pointer = (Vec){-1, -1};
    window->ui.clipboard = backend.clipboard;
    window->ui.speaker = backend.speaker;
    window->ui.keyboard.has_own_field = !backend.take_text;
    window->ui.preferences = window->saved_preferences = preferences_load();
    window->ui.show_preferences = (Action){preferences_page_show, &window->page, SHOWS_PREFERENCES};
    window->stage = (Stage){host,
                            &window->ui,
                            &window->notices,
                            backend.wake,
                            go_to_menu,
                            go_to_match,
                            window,
                            go_online,
                            online_host_again,
                            backend.restrictions,
                            backend.file_exchange,
                            go_to_run,
                            backend.open_folder};
    window->menu.stage = &window->stage;
    window->installer.menu = &window->menu;
    window->page.ui = &window->ui;
    window->page.cannot_quit = backend.restrictions.cannot_quit;

    go_to_match(window, opening.match, opening.is_replay);
    if (opening.match && !opening.is_replay && !opening.post_seat)
        window->next_run = hm_scenario_resume(host, opening.match);
    window->next_post_seat = opening.post_seat;
    host->is_played_by_pointing = !opening.post_seat;
    if (opening.start) stage_play_start(&window->stage, opening.packages, opening.start->package, opening.start->id);
    if (opening.link && opening.has_no_menu)
        online_join_without_menu(&window->stage, opening.link);
    else if (opening.link)
        online_join(&window->stage, opening.link, opening.name);
    if (opening.failure) notices_error(&window->notices, "That game cannot be opened", opening.failure);
    return window;
}

void window_free(Window *window) {
    if (!window) return;
    session_free(window->session);
    online_free(window->online);
    online_free(window->next_online);
    if (window->is_leaving) hm_match_free(window->next_match);
    if (window->is_leaving) hm_start_run_free(window->next_run);
    menu_free(&window->menu);
    ui_free(&window->ui);
    hm_text_free(&window->title);
    free(window);
}
