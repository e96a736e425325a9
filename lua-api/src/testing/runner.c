/* Loads each file of a package's tests, and runs the tests that it declares. */
#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "platform/folder.h"
#include "prelude/prelude.h"
#include "private/strings.h"
#include "testing/runner.h"

#define DECLARED "hexmoot.tests" /* in Lua's registry: a list of { name, where, run } */

/* A test may take as long as this many steps of the rules. */
enum { STEPS_A_TEST = 30 };

typedef struct {
    int number; /* from 1 */
    bool exists;
    char name[256], where[256];
} Test;

typedef struct {
    const HmPackage *package;
    const char *name;
} TestFile;

static int where(lua_State *lua) {
    hm_sandbox_push_where(lua);
    return 1;
}

static int open_prelude(lua_State *lua) {
    static const luaL_Reg helpers[] = {{"where", where}, {"hint", hm_prelude_hint}, {0}};
    luaL_newlib(lua, helpers);
    luaL_setfuncs(lua, hm_test_game_natives, 0);
    luaL_setfuncs(lua, hm_test_reading_natives, 0);
    hm_prelude_run(lua, "test_main");
    lua_getfield(lua, -1, "declared");
    lua_setfield(lua, LUA_REGISTRYINDEX, DECLARED);
    lua_getfield(lua, -1, "format");
    hm_sandbox_set_printing(hm_sandbox_of(lua), NULL);
    lua_getfield(lua, -1, "globals");
    for (lua_pushnil(lua); lua_next(lua, -2);) hm_sandbox_share(hm_sandbox_of(lua), lua_tostring(lua, -2));
    return 0;
}

static int load_file(lua_State *lua) {
    const TestFile *file = lua_touserdata(lua, 1);
    hm_sandbox_run_file(hm_sandbox_of(lua), file->package, file->name);
    return 0;
}

static bool push_test(lua_State *lua, const Test *test) {
    lua_getfield(lua, LUA_REGISTRYINDEX, DECLARED);
    return lua_rawgeti(lua, -1, test->number) == LUA_TTABLE;
}

static int describe_test(lua_State *lua) {
    Test *test = lua_touserdata(lua, 1);
    test->exists = push_test(lua, test);
    if (!test->exists) return 0;
    lua_getfield(lua, -1, "name");
    lua_getfield(lua, -2, "where");
    hm_utf8_copy(test->name, sizeof test->name, lua_tostring(lua, -2));
    hm_utf8_copy(test->where, sizeof test->where, lua_tostring(lua, -1));
    return 0;
}

static int run_test(lua_State *lua) {
    push_test(lua, lua_touserdata(lua, 1));
    lua_getfield(lua, -1, "run");
    lua_call(lua, 0, 0);
    return 0;
}

/* If the rules were at fault, their source line and traceback say more than the test's. */
static bool attempt(HmTestRunner *runner, lua_CFunction body, void *data, HmError *error) {
    runner->error = (HmError){0};
    hm_sandbox_begin_step(runner->sandbox);
    bool ok = hm_sandbox_protect(runner->sandbox, body, data, error);
    hm_test_drop_games(runner);
    if (!ok && runner->error.detail[0] && strstr(error->message, runner->error.message))
        memcpy(error->detail, runner->error.detail, sizeof error->detail);
    return ok;
}

static void report(const HmTestRunner *runner, const char *place, const char *name, const HmError *failure) {
    runner->plan->report(runner->plan->listener, &(HmTestResult){place, name, failure});
}

static void load_files(HmTestRunner *runner, const HmPackage *package) {
    for (int i = 0; i < package->file_count; i++) {
        TestFile file = {package, package->files[i].name};
        HmError failure;
        if (!hm_fs_name_matches("tests/*.lua", file.name) || attempt(runner, load_file, &file, &failure)) continue;
        char place[256];
        (void)snprintf(place, sizeof place, "%s/%s:1", package->id, file.name);
        hm_utf8_copy(place, sizeof place, place);
        report(runner, place, "the file loads", &failure);
    }
}

/* Rules that have remembered something are dropped, so that the next test is not blamed for it. */
static bool passes(HmTestRunner *runner, Test *test, HmError *failure) {
    bool passed = attempt(runner, run_test, test, failure);
    HmError change;
    for (const HmTestRules *kept = runner->rules; kept; kept = kept->next) {
        if (hm_lua_check_hidden_state(kept->rules, &change)) continue;
        if (passed) *failure = change;
        hm_test_drop_rules(runner);
        return false;
    }
    return passed;
}

static bool run_tests(HmTestRunner *runner, HmError *error) {
    const char *filter = runner->plan->filter;
    for (Test test = {.number = 1}; attempt(runner, describe_test, &test, error); test.number++) {
        if (!test.exists) return true;
        if (filter && !hm_casestr(test.name, filter) && !hm_casestr(test.where, filter)) continue;
        HmError failure;
        report(runner, test.where, test.name, passes(runner, &test, &failure) ? NULL : &failure);
    }
    return false;
}

static bool run_package(HmTestRunner *runner, const HmPackageSet *files, HmError *error) {
    HmLuaOptions options = *runner->plan->lua;
    options.time_limit = STEPS_A_TEST * (options.time_limit > 0 ? options.time_limit : HM_LUA_DEFAULT_SECONDS);
    runner->sandbox = hm_sandbox_new(&options, files, error);
    if (!runner->sandbox) return false;
    *hm_sandbox_host(hm_sandbox_lua(runner->sandbox)) = runner;
    if (!attempt(runner, open_prelude, NULL, error)) return false;
    load_files(runner, &files->packages[0]);
    hm_sandbox_freeze(runner->sandbox);
    return run_tests(runner, error);
}

bool hm_run_package_tests(const HmTestPlan *plan, HmError *error) {
    HmTestRunner runner = {.plan = plan};
    HmPackageSet *files = hm_library_read_with_tests(&plan->packages->packages[plan->subject], error);
    bool ran = files && hm_test_rules(&runner, NULL, error) && run_package(&runner, files, error);
    hm_sandbox_free(runner.sandbox);
    hm_test_drop_rules(&runner);
    json_decref(runner.json);
    hm_text_free(&runner.text);
    hm_ints_free(&runner.ints);
    hm_package_set_release(files);
    return ran;
}
