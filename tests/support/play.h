/* Playing Lua rules from a test. What these make lasts as long as the test. */
#ifndef TESTS_PLAY_H
#define TESTS_PLAY_H

#include "hexmoot/json.h"
#include "hexmoot/legal.h"
#include "hexmoot/lua_rules.h"
#include "support/test.h"

void test_add_package(HmPackageSet *set, const char *id, const char *manifest, const char *source);

/* A ruleset "test" whose init.lua is `source`, and, unless NULL, a mod "extra". NULL, with `test_error`, on failure. */
HmRules *test_load(const char *source, const char *mod_source);

/* A bundled ruleset, with a bundled mod unless that is NULL. */
HmRules *test_load_bundled(const char *ruleset, const char *mod);

/* A bundled ruleset, with a mod "extra" whose init.lua is that. */
HmRules *test_load_modded(const char *ruleset, const char *mod_source);

/* A game with seed 1 and a log. `settings` and `position` are JSON, in which ' stands for ", or NULL. */
HmGame *test_start(HmRules *rules, int players, const char *settings, const char *position);

/* A game of two from the source of a ruleset, which has to load and start. */
HmGame *test_play(const char *source);

/* One line that starts such a source: it defines `rules`, and chooses a board. */
#define TEST_BOARD(cols, rows)                                                                                         \
    "local rules = hm.rules; "                                                                                         \
    "rules.on('setup', function(game) game:use_board(hm.board.rectangle(" #cols ", " #rows ")) end)\n"

/* These put their reasons in `test_error`. */
bool test_order(HmGame *game, int seat, const char *text);
bool test_end(HmGame *game, int seat);
bool test_undo(HmGame *game, int seat);

/* The possible next words, with spaces between them, and then "." if the order is complete. */
const char *test_legal(HmGame *game, int seat, const char *prefix);

/* A part of the viewer's state, such as "cells.C3.owner" or "players.0", as compact JSON with ' for ". */
const char *test_state(HmGame *game, int viewer, const char *path);

/* The texts of the events that have reached the viewer, with "|" between them. */
const char *test_heard(HmGame *game, int viewer);

uint64_t test_hash(const HmGame *game);

#endif
