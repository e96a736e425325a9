/* Loops, fields and arguments are read in place where they are usual. These are the cases on either side of that. */
#include "support/play.h"

#define FIELDS                                                                                                         \
    TEST_BOARD(5, 4)                                                                                                   \
    "local LONG = ('long'):rep(12); rules.cell_field 'soil' { choices = { 'sand', LONG } }; "                          \
    "rules.cell_field 'seen' { default = false, per_seat = true }; rules.unit_field 'foe' { type = 'unit' }; "         \
    "rules.game_field 'where' { type = 'hex' }; rules.kind 'troop' {}; rules.phase 'p' { mode = 'in_turn' }; "         \
    "local said; local function say(...) for i = 1, select('#', ...) do "                                              \
    "said = said .. tostring((select(i, ...))) end said = said .. ' ' end "

/* What a script does, and what it says. */
static const char *const CASES[][2] = {
    {"for a, b, c in game:ring(0, 1) do say(a, b, c) end", "1nilnil 5nilnil "},
    {"for a, b in game:ring(0, 1) do say(a, b) end", "1nil 5nil "},
    {"for hex in game:hexes { owner = 1 } do say(hex) end say 'none'", "none "},
    {"local l = game:ring(0, 1); for a in l do for b in l do say(a, b) end end", "11 15 51 55 "},
    {"local l = game:ring(0, 1); for a in l do if a < 7 then l[#l + 1] = a + 10 end say(a) end", "1 5 11 15 "},
    {"local l = game:ring(0, 1); l[3] = 'x'; l[4] = 2.5; l[5] = 0; for a in l do say(a) end", "1 5 x 2.5 0 "},
    /* `#` may lower the limit of an array that has room for more. */
    {"local l = game:without({ 0, 1, 2, 3, 4, 5, 6, 7 }); l[7], l[8] = nil, nil; say(#l); l[7] = 9\n"
     "for a in l do say(a) end",
     "6 0 1 2 3 4 5 9 "},
    {"local l = { 1, 2, 3, 4, 5, 6, 7, 8 }; l[7], l[8] = nil, nil; say(#l); l[7] = 9; local last\n"
     "for _, a in ipairs(l) do last = a end say(last); for _, a in pairs(l) do last = a end say(last)\n"
     "say(#game:without(l))",
     "6 9 9 7 "},
    {"local l = { 1 }; l.x = 0; l[2] = false; for i, a, b in ipairs(l) do say(i, a, b) end", "11nil 2falsenil "},
    {"for i, a in ipairs { 1, nil, 3 } do say(i, a) end", "11 "},
    {"for i, a in ipairs(setmetatable({ 1, nil, 3 }, { __index = { 0, 2, 0, 4 } })) do say(i, a) end", "11 22 33 44 "},
    {"for k, v in pairs { 1, nil, 3 } do say(k, v) end", "11 33 "},
    {"local t = { a = 1, b = 2, c = 3, [LONG] = 4, [0] = 5 }\n"
     "for k, v in pairs(t) do t.b, t.c = nil, 6; say(v) end",
     "5 1 6 4 "},
    {"local step = pairs { a = 1 }; for k in step do say(k) end for k in step do say(k) end say(step())", "a nil "},
    {"game.cells.soil[1] = LONG; say(game.cells.soil[0], game.cells.soil[1] == LONG, game.cells.soil[1.0] == LONG)",
     "sandtruetrue "},
    {"game.cells.seen[2][3] = true; say(game.cells.seen[1][3], game.cells.seen[2][3])", "falsetrue "},
    {"say(game.vars.where); game.vars.where = 0; say(game.vars.where, game.decision, game.phase)", "nil 0nilp "},
    {"local a, b = game:add_unit { kind = 'troop' }, game:add_unit { kind = 'troop' }\n"
     "game.units.foe[a] = b; say(game.units.foe[a]); game:remove_unit(b); say(game.units.foe[a])",
     "2 nil "},
    {"say(table.unpack(game:without({ 1, 2.0, 3 }, setmetatable({}, { __index = { 3 } }))))", "12 "},
    {"say(('%s,%d,%%,%s,%s'):format('a', -12, 1.5, nil), ('%d%5s'):format(3.0, 'b'), ('%d'):format(math.mininteger))",
     "a,-12,%,1.5,nil3    b-9223372036854775808 "},
    {"say(('%s:%s:%d:%d'):format('a', 10, 0, -100), #('%s'):rep(9):format(table.unpack(hm.list.map(game:hexes(),\n"
     "function() return LONG:sub(9) end))), pcall(string.format, '%d', 'a') or pcall(string.format, '%s'))",
     "a:10:0:-100360false "},
    /* The filter's nodes are freed while it is being read. */
    {"local filter = { soil = 'sand' }; filter.owner = setmetatable({}, { __index = function()\n"
     "for i = 1, 40 do filter['x' .. i] = 1 end for i = 1, 40 do filter['x' .. i] = nil end return 0 end })\n"
     "say(game:count_hexes(filter))",
     "20 "},
    {"game.cells.owner[0] = 2; say(game:count_hexes { owner = setmetatable({ min = 0 }, { __index = { max = 1 } }) })",
     "19 "},
    /* A metamethod moves the column that is tested, removes the unit, or makes a list of its own. */
    {"local function add() game:add_unit { kind = 'troop', owner = 1 } end add()\n"
     "say(game:count_units { owner = setmetatable({}, { __index = function() for _ = 1, 500 do add() end\n"
     "return 1 end }) })",
     "1001 "},
    {"local unit = game:add_unit { kind = 'troop', at = 0 }\n"
     "say(#game:units_at(0, { owner = setmetatable({ min = 0 }, { __index = function()\n"
     "game:remove_unit(unit) end }) }))",
     "0 "},
    {"local first = setmetatable({}, { __index = function(_, i) return i < 19 and game:hexes()[i] or nil end })\n"
     "say(#game:without(first), table.unpack(game:near({ 19, 0 }, first, 0)))",
     "180 "},
    {"local l = setmetatable({}, { __len = function() return 4 end }); table.insert(l, 'a'); say(l[5])\n"
     "l = { 1 }; table.insert(l, 2); table.insert(l, 1, 0); say(table.unpack(l))",
     "a 012 "},
};

TEST_EACH(what_is_unusual_gives_the_same_answers, HM_COUNT(CASES)) {
    HmText source = {0};
    hm_text_format(&source, "%s rules.order 'go' { apply = function(game) said = ''\n%s\ngame:log(said, 2) end }",
                   FIELDS, CASES[_i][0]);
    HmGame *game = test_play(hm_text_string(&source));
    hm_text_free(&source);
    ASSERT_OK(test_order(game, 1, "go"));
    ck_assert_str_eq(strrchr(test_heard(game, 2), '|') + 1, CASES[_i][1]);
}

static const char *const BOARD_SWAPS[] = {
    "game:reach(0, { step = swap })",
    "game:within(setmetatable({}, { __index = swap }), 1)",
    "game:neighbours(0, { owner = setmetatable({}, { __index = swap }) })",
};

TEST_EACH(the_board_cannot_change_under_a_method, HM_COUNT(BOARD_SWAPS)) {
    HmText source = {0};
    hm_text_format(&source,
                   "%s rules.on('setup', 'swap', function(game)\n"
                   "local function swap() game:use_board(hm.board.rectangle(90, 90)) end\n"
                   "assert(pcall(swap)); %s end)",
                   FIELDS, BOARD_SWAPS[_i]);
    HmRules *rules = test_load(hm_text_string(&source), NULL);
    hm_text_free(&source);
    ASSERT_OK(rules);
    ASSERT_FAILS(test_start(rules, 2, NULL, NULL), "the board cannot change while");
}
