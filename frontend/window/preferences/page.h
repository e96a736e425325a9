/* The preferences and the list of keys, on a card over any screen. */
#ifndef HEXMOOT_PREFERENCES_PAGE_H
#define HEXMOOT_PREFERENCES_PAGE_H

#include "window/ui/widgets.h"

typedef enum { SHOWS_NOTHING, SHOWS_PREFERENCES, SHOWS_KEYS } PreferencesTab;

/* Zero it and set `ui`, whose preferences it changes. */
typedef struct {
    Ui *ui;
    bool cannot_quit; /* so that key is not listed */
    PreferencesTab tab;
    Scroll scroll;
} PreferencesPage;

/* An Action's function, whose target is the page. */
void preferences_page_show(void *target, int tab);
void preferences_page_draw(PreferencesPage *page);

/* Offer it every key, with KEY_CTRL added. It takes those that open it or size the text, and all while it is open. */
bool preferences_page_key(PreferencesPage *page, int key);

#endif
