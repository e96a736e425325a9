/* Rules written in Lua: runs a set of packages in a fresh sandbox, and gives the core what they declare. */
#ifndef HEXMOOT_LUA_RULES_H
#define HEXMOOT_LUA_RULES_H

#include "hexmoot/match.h"

enum { HM_LUA_API_VERSION = 1, HM_LUA_DEFAULT_MEBIBYTES = 256, HM_LUA_DEFAULT_SECONDS = 2 };

/* A zeroed one has the default limits, and drops what scripts print. */
typedef struct {
    size_t memory_limit;                             /* bytes */
    double time_limit;                               /* seconds a step */
    void (*print)(void *listener, const char *line); /* called on the thread that runs the script */
    void *listener;
    bool warns_of_hidden_state; /* looks for it now and then, and prints the first that it finds */

    /* Asked at a `print` in a run that only tries something out, such as a bot's thought. NULL: those are dropped. */
    bool (*hears_trials)(void *listener);
} HmLuaOptions;

/* `options` may be NULL. Each call makes a Lua state of its own, so each thread can have its own rules. */
HmRules *hm_lua_load(const HmLuaOptions *options, HmPackageSet *packages, HmError *error);

/* Hidden state is what scripts remember outside the game's fields. The first notes how their locals and tables stand,
 * and the second fails, naming one, if any has changed since. */
bool hm_lua_watch_hidden_state(HmRules *rules, HmError *error);
bool hm_lua_check_hidden_state(HmRules *rules, HmError *error);

HmLoader hm_lua_loader(const HmLuaOptions *options);

/* For rules that only bots and simulations run. Scripts reach `game`'s methods and fields faster, because nothing stops
 * them from assigning to one, as in `game.cells.owner = 1`: a mistake that the other loader's rules report. */
HmLoader hm_lua_hasty_loader(const HmLuaOptions *options);

#endif
