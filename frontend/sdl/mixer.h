/* Sound on the desktop, through SDL_mixer. Nothing is loaded or opened until the first sound, and then by a thread of
 * its own. Without the library or a device, it is silent. */
#ifndef HEXMOOT_MIXER_H
#define HEXMOOT_MIXER_H

#include "window/ui/speaker.h"

/* Zeroed if memory has run out. Close it before SDL_Quit. */
Speaker mixer_open(void);
void mixer_close(Speaker speaker);

#endif
