/* Reloading a game that other people are playing. */
#ifndef HEXMOOT_ONLINE_RELOADING_H
#define HEXMOOT_ONLINE_RELOADING_H

#include "host/host.h"

/* Like hm_host_reload, but leaves the board as it is, and so never restarts the game. */
bool hm_reload_in_place(const HmHost *host, HmMatch *match, HmText *notes, bool *changed, HmError *error);

#endif
