#include "platform/screen.h"

#include <stdlib.h>

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

bool hm_has_screen(void) { return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"); }

void hm_screen_drop_console(void) {}

void hm_screen_alert(const char *message) { (void)message; }

bool hm_system_emoji_font(char path[PATH_MAX]) { return hm_system_font(0, path); }

bool hm_system_font(int index, char path[PATH_MAX]) {
    (void)index;
    path[0] = '\0';
    return false;
}
