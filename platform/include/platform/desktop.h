/* The user's desktop. */
#ifndef HEXMOOT_PLATFORM_DESKTOP_H
#define HEXMOOT_PLATFORM_DESKTOP_H

#include <stdbool.h>

/* Shows a folder, by its absolute path, in the file manager, which outlives this program. It waits for a moment at
 * most. False if the path is no folder, or nothing would show it. */
bool hm_desktop_open_folder(const char *path);

#endif
