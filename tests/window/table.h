/* A match for tests of the window, with seat 1's controller. */
#ifndef TESTS_WINDOW_TABLE_H
#define TESTS_WINDOW_TABLE_H

#include "host/host.h"
#include "support/test.h"
#include "window/controls/controller.h"

typedef struct {
    HmHost *host;
    HmMatch *match;
    HmPlayer *players[3]; /* by seat */
    Controller controller;
    HmText text;
} Table;

/* The tables below last as long as the test. Every seat is a human's. */

/* Surge on 8 by 6 hexes, in its first move phase. Seat 1 has C3 at strength 3, A1 at 1 and A6 at 0; seat 2 has G5. */
Table *surge_table(void);

/* The ruleset in tests/window/skirmish, which has an argument of every type. */
Table *skirmish_table(void);

/* The ruleset in tests/window/siege, which has every kind of look, dice and a decision. */
Table *siege_table(void);

/* Hexland, whose sealed orders cannot be cancelled by an order. */
Table *hexland_table(void);

/* Powerdisk on 16 by 6 hexes. Seat 1 has its barracks at B2 and an empty car at E2; seat 2 has its barracks at M2. */
Table *powerdisk_table(void);

/* Any ruleset, by id or path, in a position in JSON; or NULL, as it starts. */
Table *open_table(const char *ruleset, const char *position);

/* A ruleset of this one script, as it starts. */
Table *scripted_table(const char *script);

/* A bundled ruleset, as it starts for two. */
Table *bundled_table(const char *ruleset);
Table *set_up_table(const char *ruleset, const char *settings); /* in JSON */

HmHex table_hex(Table *table, const char *name);

/* Seat 1's waiting orders, joined by "; ". The text lasts until the next call. */
const char *table_waiting(Table *table);

#endif
