/* The part of hosting_links.c that takes the match, and so is for the host's files alone. */
#ifndef HEXMOOT_HOSTING_LINKS_H
#define HEXMOOT_HOSTING_LINKS_H

#include "hexmoot/match.h"
#include "window/online/parts.h"

bool hosting_show_links(Online *online, const HmMatch *match, int seat, HmError *error);

#endif
