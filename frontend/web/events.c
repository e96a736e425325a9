/* Translates keys, buttons, fingers and the rest. */
#include "web/events.h"

#include <string.h>

#include "web/page.h"

void page_wake(void) { page_handle((WindowEvent){.kind = WINDOW_WAKE}); }
void page_redraw(void) { page_handle((WindowEvent){.kind = WINDOW_REDRAW}); }

void page_pointer(PointingAct act, double x, double y, MouseButton button, bool is_finger) {
    page_handle((WindowEvent){WINDOW_POINTER, .pointer = {act, {x, y}, button, is_finger}});
}

void page_pointer_leave(void) { page_handle((WindowEvent){.kind = WINDOW_POINTER_LEAVE}); }
void page_pointer_cancel(void) { page_handle((WindowEvent){.kind = WINDOW_POINTER_CANCEL}); }

void page_touch(PointingAct act, int finger, double x, double y) {
    page_handle((WindowEvent){WINDOW_TOUCH, .touch = {act, finger, {x, y}}});
}

void page_wheel(double notches) { page_handle((WindowEvent){WINDOW_WHEEL, .notches = notches}); }

static int named_key(const char *name) {
    static const struct {
        const char *name;
        int key;
    } keys[] = {{"ArrowLeft", KEY_LEFT}, {"ArrowRight", KEY_RIGHT},
                {"ArrowUp", KEY_UP},     {"ArrowDown", KEY_DOWN},
                {"Home", KEY_HOME},      {"End", KEY_END},
                {"PageUp", KEY_PAGE_UP}, {"PageDown", KEY_PAGE_DOWN},
                {"Enter", KEY_ENTER},    {"Tab", KEY_TAB},
                {"Escape", KEY_ESCAPE},  {"Backspace", KEY_BACKSPACE},
                {"Delete", KEY_DELETE},  {"F1", KEY_HELP},
                {"F2", KEY_F2},          {"F3", KEY_F3},
                {"F4", KEY_F4},          {"F8", KEY_F8},
                {"F10", KEY_F10},        {"F11", KEY_F11}};
    for (int i = 0; i < HM_COUNT(keys); i++)
        if (strcmp(keys[i].name, name) == 0) return keys[i].key;
    return 0;
}

bool page_key_down(const char *name, int character, int place, bool shift, bool ctrl, bool is_repeat) {
    KeyEvent key = {named_key(name), character, place, .shift = shift, .ctrl = ctrl, .is_repeat = is_repeat};
    if (!key.named && !character && !place) return false;
    page_handle((WindowEvent){WINDOW_KEY_DOWN, .key = key});
    return true;
}

void page_key_up(void) { page_handle((WindowEvent){.kind = WINDOW_KEY_UP}); }

void page_edit(const char *text, int caret, int anchor) {
    page_handle((WindowEvent){WINDOW_EDIT, .text = {text, caret, anchor}});
}

void page_open_file(const char *path) { page_handle((WindowEvent){WINDOW_DROPPED_FILE, .path = path}); }
