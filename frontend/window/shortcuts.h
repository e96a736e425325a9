/* Finds the shortcuts on any keyboard layout. A shortcut is on the key that types its character or, if the layout has
 * no such key, on the one that lies where a US keyboard has it. */
#ifndef HEXMOOT_SHORTCUTS_H
#define HEXMOOT_SHORTCUTS_H

#include <stdbool.h>

/* A key of the main block. Characters are code points, as typed without Shift. */
typedef struct {
    int character;    /* on the player's layout, or 0. A number row that needs Shift may give its digits all the same */
    int place;        /* the character of the same key on a US keyboard */
    bool means_digit; /* Shift is down, or the screen is asking for a number */
    bool (*layout_types)(int character); /* whether any key has that `character` */
} LayoutKey;

/* The key that screens are given. */
int shortcut_for(LayoutKey key);

#endif
