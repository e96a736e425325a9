/* Runs Lua text in a sandbox, as the package "game". */
#ifndef TESTS_SANDBOX_SUPPORT_H
#define TESTS_SANDBOX_SUPPORT_H

#include "hexmoot/buffer.h"
#include "sandbox/sandbox.h"
#include "support/test.h"

typedef struct {
    HmLuaOptions options; /* set before the first run */
    HmPackageSet *packages;
    HmSandbox *sandbox;
    HmText printed; /* a line for each `print` */
} Box;

/* The test's own. It is freed when the test ends. */
extern Box box;

/* Adds a file, and its package if that is new. All packages have to be added before the first run. */
void box_add(const char *id, const char *name, const char *text);

/* Starts the sandbox if need be. */
lua_State *box_lua(void);

bool box_run_file(const char *id, const char *name);

/* Runs `text` as game/init.lua, or as game/2.lua and so on when that is taken, in a step of its own. */
bool box_run(const char *text);

/* What `print(expression)` prints. */
const char *box_show(const char *expression);

#define ASSERT_SHOWS(expression, expected) ck_assert_str_eq(box_show(expression), expected)

#endif
