/* What a program with a window needs from the system. */
#ifndef HEXMOOT_PLATFORM_SCREEN_H
#define HEXMOOT_PLATFORM_SCREEN_H

#include <limits.h>
#include <stdbool.h>

/* Whether there may be a screen to open a window on. */
bool hm_has_screen(void);

/* If a double click has started the program, and the system has opened a console for it, this closes that. */
void hm_screen_drop_console(void);

/* After such a start nobody sees standard error, so this shows the message in a box. Otherwise it does nothing. */
void hm_screen_alert(const char *message);

/* Where fonts that come with the system would be: one of coloured emoji, and others, the most useful first. Both give
 * false past the last, and at once where fontconfig has the job. */
bool hm_system_emoji_font(char path[PATH_MAX]);
bool hm_system_font(int index, char path[PATH_MAX]);

#endif
