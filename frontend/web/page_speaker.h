/* Sound in a page, through page/speaker.js. */
#ifndef HEXMOOT_WEB_PAGE_SPEAKER_H
#define HEXMOOT_WEB_PAGE_SPEAKER_H

#include "window/ui/speaker.h"

Speaker page_speaker(void);

#endif
