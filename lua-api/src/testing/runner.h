/* What the parts of the test runner share. Its natives may raise Lua errors, so all that they hold is the runner's. */
#ifndef HEXMOOT_TESTING_RUNNER_H
#define HEXMOOT_TESTING_RUNNER_H

#include "hexmoot/package_tests.h"
#include "hexmoot/random.h"
#include "sandbox/sandbox.h"

typedef struct HmTestRules {
    struct HmTestRules *next;
    json_t *mods; /* those that it has beyond the plan's; NULL for none */
    HmRules *rules;
} HmTestRules;

typedef struct HmTestGame {
    struct HmTestGame *next;
    lua_Integer number; /* what Lua knows it by */
    HmGame *game;
    HmLog log;
    HmRandom bot_seeds;
} HmTestGame;

typedef struct {
    const HmTestPlan *plan;
    HmSandbox *sandbox;
    HmTestRules *rules; /* kept from test to test */
    HmTestGame *games;  /* of the running test */
    lua_Integer games_ever;

    /* For a native's own use. */
    json_t *json;
    HmText text;
    HmInts ints;
    HmError error;
} HmTestRunner;

static inline HmTestRunner *hm_test_runner(lua_State *lua) { return *hm_sandbox_host(lua); }

/* games.c */
extern const luaL_Reg hm_test_game_natives[];
HmTestRules *hm_test_rules(HmTestRunner *runner, json_t *mods, HmError *error);
void hm_test_drop_games(HmTestRunner *runner);
void hm_test_drop_rules(HmTestRunner *runner);

/* The game whose number is argument 1. */
HmTestGame *hm_test_game(lua_State *lua);

/* A seat of that game, from `lowest`. */
int hm_test_seat(lua_State *lua, int index, int lowest);

/* Raises the runner's `error` unless `ok`. */
void hm_test_insist(lua_State *lua, bool ok);

/* readings.c */
extern const luaL_Reg hm_test_reading_natives[];

/* The value at a stack index as JSON, which lasts until the next call of either. An empty table is null. */
json_t *hm_test_to_json(lua_State *lua, int index);

/* Takes over `json` and pushes it, with a light userdata for null. NULL raises the runner's `error`. Returns 1. */
int hm_test_push_json(lua_State *lua, json_t *json);

#endif
