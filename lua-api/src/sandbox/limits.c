/* The limits on time and memory. Both end in one hook, which runs between two instructions, where the script's line is
 * known and garbage can be collected. So an allocation that passes the limit by a little is granted and sets the hook;
 * only one that passes it by far is refused. */
#include <stdio.h>
#include <stdlib.h>

#include "sandbox/internal.h"

/* No less than the largest Lua stack: a million slots of 16 bytes. */
enum { OVERDRAFT = 16 << 20, MEBIBYTE = 1 << 20, MESSAGE_SIZE = 128 };

static void write_memory_message(const HmSandbox *sandbox, char message[MESSAGE_SIZE]) {
    snprintf(message, MESSAGE_SIZE, "the scripts need more than their limit of %g MiB of memory",
             (double)sandbox->options.memory_limit / MEBIBYTE);
}

/* Call frames cannot be read while Lua is moving its stack, so no line is named if `block` could be that. */
static void *refuse(HmSandbox *sandbox, const void *block, size_t size) {
    char message[MESSAGE_SIZE];
    write_memory_message(sandbox, message);
    if (block && size <= OVERDRAFT)
        hm_fail(&sandbox->refusal, HM_ERROR_SCRIPT, "%s", message);
    else
        hm_sandbox_describe(sandbox, message, &sandbox->refusal);
    return NULL;
}

/* In front of each of Lua's blocks. */
typedef struct {
    uint64_t serial;
} Header;

uint64_t hm_sandbox_serial(const void *object) { return ((const Header *)object - 1)->serial; }

__attribute__((noinline)) static void *free_block(HmSandbox *sandbox, Header *header, size_t size) {
    hm_watchdog_free_block(&sandbox->watchdog, header, size);
    return NULL;
}

/* While the watchdog may be walking the call frames, none of them can be reused. Returns NULL. */
static inline void *give_back(HmSandbox *sandbox, Header *header, size_t size) {
    sandbox->memory_used -= size;
    size += sizeof *header;
    bool arming = atomic_load_explicit(&sandbox->watchdog.arming, memory_order_relaxed);
    return !arming && hm_spares_keep(&sandbox->spares, header, size) ? NULL : free_block(sandbox, header, size);
}

HM_INLINE void *hand_out(HmSandbox *sandbox, Header *header, size_t memory_used) {
    sandbox->memory_used = memory_used;
    header->serial = ++sandbox->blocks_made;
    return header + 1;
}

__attribute__((noinline)) static void *resize_within_limit(HmSandbox *sandbox, void *block, size_t old_size,
                                                           size_t size) {
    size_t used = sandbox->memory_used - old_size + size;
    if (used > sandbox->memory_limit && size > old_size) {
        if (used - sandbox->memory_limit > OVERDRAFT) return refuse(sandbox, block, size);
        if (!lua_gethookmask(sandbox->lua)) lua_sethook(sandbox->lua, hm_sandbox_limit_hook, LUA_MASKCOUNT, 1);
    }
    Header *header = block ? (Header *)block - 1 : NULL;
    header = hm_spares_resize(&sandbox->spares, header, old_size + sizeof *header, size + sizeof *header);
    if (header) return hand_out(sandbox, header, used);
    hm_out_of_memory(&sandbox->refusal);
    return NULL;
}

/* Without a block, `old_size` is the type of the new object. */
void *hm_sandbox_allocate(void *data, void *block, size_t old_size, size_t size) {
    HmSandbox *sandbox = data;
    if (size == 0) return block ? give_back(sandbox, (Header *)block - 1, old_size) : NULL;
    if (block) return resize_within_limit(sandbox, block, old_size, size);
    size_t used = sandbox->memory_used + size;
    bool is_usual = size <= HM_LARGEST_FINE - sizeof(Header) && used <= sandbox->memory_limit;
    Header *spare = is_usual ? hm_spares_take(&sandbox->spares, size + sizeof *spare) : NULL;
    return spare ? hand_out(sandbox, spare, used) : resize_within_limit(sandbox, NULL, 0, size);
}

static void breach(HmSandbox *sandbox, const char *message) {
    if (!sandbox->breached) hm_sandbox_describe(sandbox, message, &sandbox->report);
    sandbox->breached = true;
}

static void raise_if_breached(HmSandbox *sandbox) {
    if (!sandbox->breached) return;
    lua_sethook(sandbox->lua, hm_sandbox_limit_hook, LUA_MASKCOUNT, 1);
    lua_pushliteral(sandbox->lua, "a limit was passed");
    lua_error(sandbox->lua);
}

void hm_sandbox_out_of_memory(lua_State *lua) {
    HmSandbox *sandbox = hm_sandbox_of(lua);
    if (!sandbox->breached) hm_out_of_memory(&sandbox->report);
    sandbox->breached = true;
    raise_if_breached(sandbox);
    abort();
}

void hm_sandbox_check_time(lua_State *lua) {
    HmSandbox *sandbox = hm_sandbox_of(lua);
    if (hm_watchdog_time_is_up(&sandbox->watchdog)) {
        char message[MESSAGE_SIZE];
        snprintf(message, sizeof message, "the script ran past its time limit of %g s (is this an endless loop?)",
                 sandbox->options.time_limit);
        breach(sandbox, message);
    }
    raise_if_breached(sandbox);
}

static void check_memory(HmSandbox *sandbox) {
    if (sandbox->memory_used <= sandbox->memory_limit) return;
    lua_gc(sandbox->lua, LUA_GCCOLLECT);
    if (sandbox->memory_used <= sandbox->memory_limit) return;
    char message[MESSAGE_SIZE];
    write_memory_message(sandbox, message);
    breach(sandbox, message);
    raise_if_breached(sandbox);
}

bool hm_sandbox_may_hold(HmSandbox *sandbox, size_t bytes) {
    if (sandbox->depth == 0) return true;
    size_t limit = sandbox->options.memory_limit;
    if (bytes > limit) {
        char message[MESSAGE_SIZE];
        write_memory_message(sandbox, message);
        breach(sandbox, message);
    } else {
        sandbox->memory_limit = limit - bytes;
    }
    if (sandbox->breached || sandbox->memory_used > sandbox->memory_limit)
        lua_sethook(sandbox->lua, hm_sandbox_limit_hook, LUA_MASKCOUNT, 1);
    return !sandbox->breached;
}

size_t hm_sandbox_memory_limit(const HmSandbox *sandbox) { return sandbox->options.memory_limit; }

void hm_sandbox_limit_hook(lua_State *lua, lua_Debug *event) {
    (void)event;
    hm_sandbox_check_time(lua);
    check_memory(hm_sandbox_of(lua));
    lua_sethook(lua, NULL, 0, 0);
}

bool hm_sandbox_is_breached(HmSandbox *sandbox, int status) {
    if (status == LUA_ERRMEM && !sandbox->breached) {
        if (sandbox->refusal.kind) sandbox->report = sandbox->refusal;
        if (!sandbox->refusal.kind) hm_sandbox_describe(sandbox, "not enough memory", &sandbox->report);
        sandbox->refusal = (HmError){0};
        sandbox->breached = true;
        lua_sethook(sandbox->lua, hm_sandbox_limit_hook, LUA_MASKCOUNT, 1);
    }
    return sandbox->breached;
}
