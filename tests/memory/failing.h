/* Makes allocations fail. The linker sends the engine's calls here, so it works under the sanitizers too. */
#ifndef TESTS_FAILING_H
#define TESTS_FAILING_H

#include <stdbool.h>

typedef enum {
    FAIL_ONE,     /* one allocation of the engine's or Jansson's */
    FAIL_ONWARDS, /* that one, and all after it */
    FAIL_LUA,     /* one of Lua's, and its second try after collecting garbage */
    FAIL_KINDS,
} FailKind;

/* Grants `granted` allocations of that kind first. */
void failing_start(FailKind kind, long granted);

/* Returns how many of that kind were asked for. */
long failing_stop(void);

/* Blocks allocated, less blocks freed. */
long live_blocks(void);

#endif
