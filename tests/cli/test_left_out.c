/* A file that is in a package's folder is found, or the error says why not. */
#include <stdio.h>

#include "cli/games.h"

/* The file, how a script names it, and the reason or NULL. */
static const char *const MAPS[][3] = {
    {"maps/m2.txt", "'maps/m' .. 2 .. '.txt'", NULL},
    {"public/map.txt", "'public/' .. 'map.txt'", NULL},
    {"maps/m.map", "'maps/m.m' .. 'ap'", "no script seems to use it"},
    {"maps/m.bak", "'maps/m.bak'", "hidden files, backups"},
    {"tests/m.map", "'tests/m.map'", "the folder tests"},
    {"private/player-1.map", "'private/player-' .. 1 .. '.map'", "'hexmoot post' writes"},
};

TEST_EACH(a_map_is_found_or_the_reason_is_given, HM_COUNT(MAPS)) {
    char text[512];
    (void)snprintf(text, sizeof text, "own/%s", MAPS[_i][0]);
    test_write(text, "grid:\n. . .\n. . .\n");
    (void)snprintf(text, sizeof text,
                   "hm.rules.on('setup', function(game) game:use_map(%s) end)\n"
                   "hm.rules.phase 'play' { mode = 'in_turn' }\n"
                   "hm.rules.order 'wait' { args = {}, apply = function() end }\n",
                   MAPS[_i][1]);
    test_write("own/init.lua", text);
    test_write("own/mod.lua", "return { id = 'own', version = '1.0.0', api = 1, kind = 'ruleset' }");
    TestExit run = TEST_RUN("new", "./own", "g.hexmoot", "--players", "2");
    ASSERT_EXITS(run, MAPS[_i][2] ? 1 : 0);
    if (MAPS[_i][2]) ASSERT_CONTAINS(run.err, MAPS[_i][2]);
}
