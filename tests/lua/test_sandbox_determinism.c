/* The functions that the sandbox replaces: the same in every process, and otherwise as Lua's own. */
#include <locale.h>
#include <lualib.h>
#include <stdlib.h>

#include "test_sandbox_support.h"

#define KEYS_OF                                                                                                        \
    "function keys(...) local all = {} for k in ... do all[#all + 1] = tostring(k) end "                               \
    "return table.concat(all, ' ') end "

TEST(pairs_and_next_go_in_sorted_order) {
    ASSERT_OK(box_run(KEYS_OF "t = {b = 1, ab = 1, a = 1, B = 1, [true] = 1, [false] = 1, [0.5] = 1, [-1.5] = 1, "
                              "[10] = 1, [2] = 1, [1] = 1, [-3] = 1, [math.maxinteger] = 1}"));
    static const char ORDER[] = "-3 1 2 10 9223372036854775807 -1.5 0.5 B a ab b false true";
    ASSERT_SHOWS("keys(pairs(t))", ORDER);
    ASSERT_SHOWS("keys(next, t)", ORDER);
    ASSERT_SHOWS("keys(pairs({[3] = 1, [1] = 1, [2] = 1})), keys(pairs({1, nil, 3})), next({})", "1 2 3\t1 3\tnil");
    ASSERT_SHOWS("keys(pairs(setmetatable({}, {__pairs = function() return ipairs({5, 6}) end})))", "1 2");
}

TEST(tables_of_every_size_are_gone_through_in_order) {
    ASSERT_OK(box_run("for size = 0, 70 do\n"
                      "  local t, seen = {}, 0\n"
                      "  for i = size, 1, -1 do t[('k%03d'):format(i)] = i end\n"
                      "  for _, i in pairs(t) do seen = seen + 1 assert(i == seen) end\n"
                      "  assert(seen == size)\n"
                      "end"));
}

TEST(tables_and_functions_as_keys_come_last_in_the_order_they_were_made) {
    ASSERT_OK(
        box_run("for size = 1, 70 do\n"
                "  local made, t = {1, 'a', true}, {}\n"
                "  for i = 1, size do made[#made + 1] = i % 3 == 0 and function() return i end or {} end\n"
                "  for i = #made, 1, -1 do t[made[i]] = i end\n"
                "  local seen = 0\n"
                "  for key, i in pairs(t) do seen = seen + 1 assert(i == seen and key == made[i]) end\n"
                "  for key, i in next, t do assert(key == made[#made - seen + 1]) t[key], seen = nil, seen - 1 end\n"
                "  assert(seen == 0 and not next(t))\n"
                "end"));
}

TEST(a_loop_may_change_and_remove_keys) {
    ASSERT_OK(box_run("local t = {a = 1, b = 2, c = 3}\n"
                      "for k, v in pairs(t) do t[k], t.b, t.c, t.d = nil, nil, 30, 4 print(k, v) end\n"
                      "t = {1, 2, 3} for k in pairs(t) do t[2] = nil print(k) end\n"
                      "t = {x = 1, y = 2} for k in next, t do t[k] = nil print(k) end"));
    ck_assert_str_eq(box.printed.chars, "a\t1\nc\t30\n1\n3\nx\ny\n");
}

TEST(sort_is_stable) {
    ASSERT_OK(box_run("for _, size in ipairs {0, 1, 2, 3, 7, 64, 1001} do\n"
                      "  local t = {}\n"
                      "  for i = 1, size do t[i] = {rank = i * i % 7, place = i} end\n"
                      "  table.sort(t, function(a, b) return a.rank < b.rank end)\n"
                      "  assert(#t == size)\n"
                      "  for i = 2, size do\n"
                      "    local a, b = t[i - 1], t[i]\n"
                      "    assert(a.rank < b.rank or a.rank == b.rank and a.place < b.place)\n"
                      "  end\n"
                      "end"));
}

TEST(a_failed_sort_leaves_the_list_alone) {
    ASSERT_FAILS(box_run("t = {2, 1, 3, 'x'} table.sort(t)"), "attempt to compare");
    ASSERT_SHOWS("table.concat(t)", "213x");
}

TEST(no_address_is_shown) {
    ASSERT_SHOWS("{}, print, tostring({}), ('%d%% %5s|%s'):format(1, {}, function() end), 0/0, -(0/0)",
                 "table\tfunction\ttable\t1% table|function\tnan\tnan");
    ASSERT_SHOWS("setmetatable({}, {__name = 'Unit'}), ('%s'):format(setmetatable({}, {__tostring = type}))",
                 "Unit\ttable");
}

static int note_character_size(lua_State *lua) {
    *(size_t *)lua_touserdata(lua, 1) = MB_CUR_MAX;
    return 0;
}

/* C.UTF-8 is the one other locale that every system has, and what tells it from C is the size of a character. */
TEST(scripts_run_in_the_c_locale) {
    ck_assert_ptr_nonnull(setlocale(LC_ALL, "C.UTF-8"));
    size_t inside = 0;
    box_lua();
    ASSERT_OK(hm_sandbox_protect(box.sandbox, note_character_size, &inside, &test_error));
    ck_assert_uint_eq(inside, 1);
    ck_assert_uint_gt(MB_CUR_MAX, 1);
}

/* `try` prints what a call gives. Errors differ only in their wording. */
#define SEEDED                                                                                                         \
    "local seed = 7\n"                                                                                                 \
    "local function roll(n) seed = (seed * 1103515245 + 12345) % 2147483648 return (seed >> 8) % n + 1 end\n"          \
    "local function pick(list) return list[roll(#list)] end\n"                                                         \
    "local function some(list, most) local s = '' for _ = 2, roll(most) do s = s .. pick(list) end return s end\n"     \
    "local function show(ok, ...) if ok then print(...) else print('error') end end\n"                                 \
    "local function try(...) show(pcall(...)) end\n"

static const char *const COMPARED[] = {
    SEEDED
    "local letters = {'a', 'a', 'b', 'B', '1', ' ', '(', ')', '-', ']', '^', '%'}\n"
    "local singles = {'a', 'b', '.', '%a', '%A', '%d', '%s', '%S', '%w', '%p', '%u', '%l', '%x', '%g', '%C',\n"
    "  '%(', '%%', '[ab]', '[^a]', '[a-c1]', '[]a]', '[^]]', '[%d-]', '[a-]', '[%]-a]', '[b^]', ']'}\n"
    "local items = {'%b()', '%baa', '%f[%w]', '%f[^a]', '()', '$', '^', '*', '(a*)%1', '(.)%1', '((a)b?)'}\n"
    "for _ = 1, 60 do\n"
    "  local item = pick(singles) .. pick {'', '*', '+', '-', '?'}\n"
    "  items[#items + 1] = roll(4) == 1 and '(' .. item .. ')' or item\n"
    "end\n"
    "local function all(...) local found = {} for a, b in string.gmatch(...) do\n"
    "  found[#found + 1] = a .. '/' .. tostring(b) end return table.concat(found, ',') end\n"
    "local with = {'<%0>', '%1%%', '%2', '', 7, {a = 'A', b = false}, function(a, b) return b or #(a .. '') end}\n"
    "for _ = 1, 5000 do\n"
    "  local s, p, from = some(letters, 10), pick {'', '', '^'} .. some(items, 5), roll(16) - 6\n"
    "  print(s, p, from)\n"
    "  try(string.find, s, p) try(string.find, s, p, from) try(string.find, s, some(letters, 3), from, true)\n"
    "  try(string.match, s, p, from) try(all, s, p) try(all, s, p, from)\n"
    "  try(string.gsub, s, p, pick(with)) try(string.gsub, s, p, '.', roll(4) - 2)\n"
    "end\n"
    "for _, p in ipairs {'(a', 'a)', '[a', '[', '[^', '[a%', '%', '%b', '%ba', '%f', '%fa', '%1', '(a%1)', '%0'} do\n"
    "  try(string.match, 'aa', p)\n"
    "end\n"
    "try(string.gsub, 'a', 'a', '%') try(string.gsub, 'a', 'a', {a = {}}) try(string.gsub, 'a', 'a')\n"
    "try(string.find, 'a\\0b', '\\0.') try(string.find, 123, 2) try(string.match, 'a', ('()'):rep(33))",
    SEEDED
    "for _ = 1, 2000 do\n"
    "  local t, other = {}, {}\n"
    "  for i = 1, roll(6) - 1 do t[i] = roll(9) end\n"
    "  local a, b, c = roll(8) - 2, roll(8) - 2, roll(8) - 2\n"
    "  try(table.concat, t, ',') try(table.concat, t, '', a, b) try(table.unpack, t) try(table.unpack, t, a, b)\n"
    "  try(pick {\n"
    "    function() table.insert(t, 0) end, function() table.insert(t, a, 0) end,\n"
    "    function() return table.remove(t) end, function() return table.remove(t, a) end,\n"
    "    function() return table.move(t, a, b, c) == t end,\n"
    "    function() return table.move(t, a, b, c, other) == other end,\n"
    "    function() table.sort(t) end, function() table.sort(t, function(x, y) return x > y end) end,\n"
    "  })\n"
    "  print(table.unpack(t, -2, 12)) print(table.unpack(other, -2, 12))\n"
    "end\n"
    "try(table.insert, {}) try(table.insert, nil, 1) try(table.move, {}, 1, 2, math.maxinteger)",
    SEEDED "try(pcall, error, 7) try(pcall, select, 1, 'a', nil) try(pcall) try(xpcall, math.max, print, 1, 2)\n"
           "try(xpcall, error, function(e) return e + 1, 9 end, 7) try(xpcall, print)\n"
           "try(string.rep, 'ab', 3, '-') try(string.rep, 'a', -1) try(string.rep, '', 3, ',')\n"
           "try(string.format, '%5.2f %q %-3s|%%s %s %x', 1.5, 'a', 1, nil, 255) try(string.format, '%s')\n"
           "try(string.format, '%') try(tostring, 1e100) try(tostring, 2.0) try(tostring)",
};

static int print_stock(lua_State *lua) {
    HmText *printed = lua_touserdata(lua, lua_upvalueindex(1));
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        hm_text_format(printed, "%s%s", i > 1 ? "\t" : "", luaL_tolstring(lua, i, NULL));
        lua_pop(lua, 1);
    }
    hm_text_add(printed, "\n");
    return 0;
}

TEST_EACH(replaced_functions_agree_with_stock_lua, HM_COUNT(COMPARED)) {
    HmText expected = {0};
    lua_State *stock = luaL_newstate();
    luaL_openlibs(stock);
    lua_pushlightuserdata(stock, &expected);
    lua_pushcclosure(stock, print_stock, 1);
    lua_setglobal(stock, "print");
    ck_assert_msg(!luaL_dostring(stock, COMPARED[_i]), "%s", lua_tostring(stock, -1));
    lua_close(stock);

    box.options.time_limit = 60;
    ASSERT_OK(box_run(COMPARED[_i]));
    const char *ours = hm_text_string(&box.printed), *theirs = hm_text_string(&expected);
    size_t at = 0;
    while (ours[at] && ours[at] == theirs[at]) at++;
    size_t from = at > 150 ? at - 150 : 0;
    ck_assert_msg(ours[at] == theirs[at], "the sandbox:\n%.200s\nstock Lua:\n%.200s", ours + from, theirs + from);
    hm_text_free(&expected);
}
