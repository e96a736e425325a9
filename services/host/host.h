/* What every part of the program needs in order to load rules: where packages are, the scripts' limits, and a place
 * for what scripts print. Threads may share one. */
#ifndef HEXMOOT_HOST_H
#define HEXMOOT_HOST_H

#include "hexmoot/library.h"
#include "hexmoot/lua_rules.h"
#include "host/look_errors.h"
#include "host/script_log.h"

typedef struct {
    HmLibrary library;
    HmText bundled;                     /* the folder of what comes with the program */
    HmLuaOptions lua;                   /* set the limits before loading anything */
    HmLoader loader;                    /* loads with `lua` */
    HmLoader unchecked_loader;          /* the same, but quicker and with fewer checks: for simulations */
    HmLoader bot_loader;                /* as that, for rules on which bots only think or learn: they print nothing */
    HmScriptLog *printed;               /* what scripts have printed, on any thread */
    HmLookErrors *look_errors;          /* of the rules that the two loaders have loaded */
    const _Atomic bool *stop;           /* or NULL; once it is set, scripts loaded since it was given fail soon */
    _Atomic bool is_played_by_pointing; /* while it is set, rules that are loaded read `game.by_post` as false */
} HmHost;

/* Finds the bundled packages beside the executable: in a checkout, or under an install prefix's share/hexmoot.
 * The host has to outlive every match and rules made with it. */
HmHost *hm_host_new(HmError *error);
void hm_host_free(HmHost *host);

/* Whether several people play, and the rules keep things from them: then the referee's state is not for their screen.
 */
bool hm_host_guards_secrets(const HmMatch *match);

#endif
