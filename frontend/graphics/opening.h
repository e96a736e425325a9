/* What the window opens on. */
#ifndef HEXMOOT_GRAPHICS_OPENING_H
#define HEXMOOT_GRAPHICS_OPENING_H

#include "hexmoot/match.h"
#include "online/link.h"
#include "private/starts.h"

/* A match, a link, a start, or else the menu. */
typedef struct {
    HmMatch *match; /* the window takes it over, even if it fails */
    bool is_replay;
    int post_seat; /* to plot for, by post; or HM_NOBODY */
    const HmLink *link;
    const char *name;       /* to join under */
    const HmError *failure; /* to show over the menu; or NULL */
    bool has_no_menu;       /* the link's game is all there is, as in a server's page */
    const HmStart *start;   /* of one of `packages` */
    HmPackageSet *packages;
} HmOpening;

#endif
