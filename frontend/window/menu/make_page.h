/* What the menu's page for making a game keeps. */
#ifndef HEXMOOT_MAKE_PAGE_H
#define HEXMOOT_MAKE_PAGE_H

#include "packages/own.h"
#include "window/ui/text_input.h"

/* A zeroed one is ready. */
typedef struct {
    TextInput name;
    bool is_mod;
    HmText ruleset; /* the id of the one to mod; or nothing, for the menu's present one */
    HmText refusal; /* of the name as it stands */
    HmOwnPackages own;
    char latest[HM_PATH_BYTES]; /* the folder that was last made or opened: it is listed first */
    bool is_unopened;           /* the file manager would not show that */
} MakePage;

#endif
