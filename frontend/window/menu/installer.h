/* Installs a zip that is dropped on the window. It asks before replacing a package, which may have the user's edits. */
#ifndef HEXMOOT_INSTALLER_H
#define HEXMOOT_INSTALLER_H

#include "window/menu/menu.h"

/* Zero it and set `menu`. */
typedef struct {
    Menu *menu;
    bool is_at_menu; /* keep it up to date: a game that is being played goes on */
    char path[HM_PATH_BYTES];
} Installer;

/* At the menu, it then turns to that game's page, with a mod switched on. */
void installer_take(Installer *installer, const char *path);

#endif
