/* From a layout's keys to shortcuts. */
#include "window/shortcuts.h"

#include <string.h>

static bool is_shortcut(int character) {
    return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9') ||
           (character > 0 && character < 128 && strchr("+-=,.`[]", character));
}

/* A French keyboard has its only minus under the 6. */
static bool hides_minus(LayoutKey key) { return key.character == '6' && !key.means_digit && !key.layout_types('-'); }

int shortcut_for(LayoutKey key) {
    if (hides_minus(key)) return '-';
    bool stands_in = !is_shortcut(key.character) && is_shortcut(key.place) && !key.layout_types(key.place);
    return stands_in ? key.place : key.character;
}
