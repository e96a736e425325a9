/* The wrappers that tests/CMakeLists.txt names to the linker. */
#include "memory/failing.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "sandbox/spares.h"

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void real_free(void *block) __asm__("__real_free");
void *real_resize(HmSpares *spares, void *block, size_t old_size, size_t size) __asm__("__real_hm_spares_resize");

void *wrap_malloc(size_t size) __asm__("__wrap_malloc");
void *wrap_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void *wrap_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
char *wrap_strdup(const char *text) __asm__("__wrap_strdup");
char *wrap_strndup(const char *text, size_t most) __asm__("__wrap_strndup");
void wrap_free(void *block) __asm__("__wrap_free");
void *wrap_resize(HmSpares *spares, void *block, size_t old_size, size_t size) __asm__("__wrap_hm_spares_resize");

static struct {
    bool is_on, is_in_lua;
    FailKind kind;
    long granted, asked;
} plan;

static _Atomic long live;

/* First, so that the engine's own allocator for Jansson comes in front of it. */
__attribute__((constructor(101))) static void include_jansson(void) { json_set_alloc_funcs(wrap_malloc, wrap_free); }

void failing_start(FailKind kind, long granted) {
    plan.kind = kind;
    plan.granted = granted;
    plan.asked = 0;
    plan.is_on = true;
}

long failing_stop(void) {
    plan.is_on = false;
    return plan.asked;
}

long live_blocks(void) { return live; }

static bool refuses(bool is_lua) {
    if (!plan.is_on || plan.is_in_lua) return false;
    if (is_lua != (plan.kind == FAIL_LUA)) return plan.kind == FAIL_ONWARDS && plan.asked > plan.granted;
    long past = plan.asked++ - plan.granted;
    return past == 0 || (past == 1 && is_lua) || (past > 0 && plan.kind == FAIL_ONWARDS);
}

static void *count_new(void *block) {
    live += block != NULL;
    return block;
}

void *wrap_malloc(size_t size) { return refuses(false) ? NULL : count_new(real_malloc(size)); }
void *wrap_calloc(size_t count, size_t size) { return refuses(false) ? NULL : count_new(real_calloc(count, size)); }

void *wrap_realloc(void *block, size_t size) {
    if (!block) return wrap_malloc(size);
    return refuses(false) ? NULL : real_realloc(block, size);
}

char *wrap_strndup(const char *text, size_t most) {
    size_t length = strnlen(text, most);
    char *copy = wrap_calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

char *wrap_strdup(const char *text) { return wrap_strndup(text, strlen(text)); }

void wrap_free(void *block) {
    live -= block != NULL;
    real_free(block);
}

void *wrap_resize(HmSpares *spares, void *block, size_t old_size, size_t size) {
    spares->bytes = HM_MOST_SPARE_BYTES; /* so that none is kept, and every request comes here */
    if (refuses(true)) return NULL;
    plan.is_in_lua = true;
    void *moved = real_resize(spares, block, old_size, size);
    plan.is_in_lua = false;
    return moved;
}
