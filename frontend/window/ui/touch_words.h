/* Instructions are written for a mouse. These reword them for whoever has only a finger. */
#ifndef HEXMOOT_TOUCH_WORDS_H
#define HEXMOOT_TOUCH_WORDS_H

#include "hexmoot/panels.h"
#include "window/ui/ui.h"

/* A compact window is taken for a phone's until a mouse or the keyboard shows otherwise. */
bool ui_speaks_of_touch(const Ui *ui);

/* "Click" becomes "Tap", and "point at" becomes "hold". It never grows. Returns its length. */
size_t touch_words_reword(char *text);

/* Each does nothing unless the window speaks of touch. */
void touch_words_text(const Ui *ui, HmText *text);
void touch_words_rows(const Ui *ui, HmPanels *rows);

#endif
