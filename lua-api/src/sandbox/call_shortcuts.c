/* Lua's ways into a function, for the usual call: no hook is set, and the stack and the list of frames have room. The
 * linker sends the calls here, as for bind/shortcuts.c, and any other goes on to the library. A short hook or method
 * costs less than the library's layers around it. This follows ldo.c and lapi.c of Lua 5.4.4 to 5.4.8. */
#include <setjmp.h>

#include "sandbox/layout.h"

enum { RUNS_C = 1 << 1, ENTERED_FROM_C = 1 << 2 }; /* a frame's status */
enum { ONE_C_CALL = 0x10001, SAFE_C_CALLS = 100 }; /* the low half counts all, the high those that cannot yield */
enum { TAG_LUA_FUNCTION = LUA_TFUNCTION | HM_TAG_COLLECTED };

/* Where an error lands. */
typedef struct {
    void *outer;
    jmp_buf place;
    volatile int status;
} ErrorJump;

typedef struct {
    HmLuaThread start;
    HmLuaValue *stack_end, *stack;
    void *open_upvalues, *to_close, *grey, *with_upvalues;
    ErrorJump *error_jump;
    HmLuaFrame first_frame;
    lua_Hook hook;
    ptrdiff_t handler; /* in bytes from `stack` */
    uint32_t c_calls;
    int old_instruction, hook_interval, hook_count;
    volatile int hook_mask;
} Thread;

typedef struct {
    void *next;
    uint8_t type, marks, parameters, is_variadic, registers;
    int sizes[7], lines[2];
    HmLuaValue *constants;
    const void *code;
} Prototype;

typedef struct {
    void *next;
    uint8_t type, marks, upvalue_count;
    void *grey;
    const Prototype *prototype;
} LuaFunction;

typedef HmLuaFrame *Prepare(lua_State *lua, HmLuaValue *function, int results);
typedef void Call(lua_State *lua, int arguments, int results, lua_KContext context, lua_KFunction continuation);
typedef int Protect(lua_State *lua, int arguments, int results, int handler, lua_KContext context,
                    lua_KFunction continuation);

Prepare real_prepare __asm__("__real_luaD_precall"), hm_shortcut_prepare __asm__("__wrap_luaD_precall");
Call real_enter __asm__("__real_lua_callk"), hm_shortcut_enter __asm__("__wrap_lua_callk");
Protect real_protect __asm__("__real_lua_pcallk"), hm_shortcut_protect __asm__("__wrap_lua_pcallk");

void interpret(lua_State *lua, void *frame) __asm__("luaV_execute");
void give_results(lua_State *lua, HmLuaFrame *frame, int count) __asm__("luaD_poscall");
int close_variables(lua_State *lua, ptrdiff_t level, int status) __asm__("luaD_closeprotected");
void place_error(lua_State *lua, int status, HmLuaValue *at) __asm__("luaD_seterrorobj");
void shrink_stack(lua_State *lua) __asm__("luaD_shrinkstack");

HM_INLINE Thread *thread_of(lua_State *lua) { return (Thread *)lua; }

HM_INLINE ptrdiff_t level_of(const Thread *thread, const HmLuaValue *value) {
    return (const char *)value - (const char *)thread->stack;
}

/* Opens the frame of a Lua function. NULL, having done nothing, if that would take memory. */
HM_INLINE HmLuaFrame *open_lua_frame(Thread *thread, HmLuaValue *function, int results, int status) {
    const Prototype *prototype = ((const LuaFunction *)function->as.object)->prototype;
    HmLuaFrame *frame = thread->start.frame->next;
    HmLuaValue *top = thread->start.top;
    if (!frame || thread->stack_end - top <= prototype->registers) return NULL;
    frame->function = function;
    frame->top = function + 1 + prototype->registers;
    frame->instruction = prototype->code;
    frame->results = (short)results;
    frame->status = (unsigned short)status;
    thread->start.frame = frame;
    while (__builtin_expect(top <= function + prototype->parameters, false)) {
        top->tag = HM_TAG_NIL;
        thread->start.top = ++top;
    }
    return frame;
}

/* The call may move the stack, set a hook, or mark a variable to be closed, which shows in the frame's `results`. */
__attribute__((noinline)) static HmLuaFrame *call_c(lua_State *lua, HmLuaValue *function, int results) {
    Thread *thread = thread_of(lua);
    HmLuaFrame *frame = thread->start.frame->next;
    if (!frame || thread->hook_mask || thread->stack_end - thread->start.top <= LUA_MINSTACK)
        return real_prepare(lua, function, results);
    frame->function = function;
    frame->top = thread->start.top + LUA_MINSTACK;
    frame->results = (short)results;
    frame->status = RUNS_C;
    thread->start.frame = frame;
    int count = function->as.function(lua);
    frame = thread->start.frame;
    if (count == 1 && frame->results == 1 && !thread->hook_mask) {
        hm_value_copy(frame->function, thread->start.top - 1);
        thread->start.top = frame->function + 1;
        thread->start.frame = frame->previous;
    } else {
        give_results(lua, frame, count);
    }
    return NULL;
}

HmLuaFrame *hm_shortcut_prepare(lua_State *lua, HmLuaValue *function, int results) {
    if (function->tag == HM_TAG_C_FUNCTION) return call_c(lua, function, results);
    HmLuaFrame *frame = function->tag == TAG_LUA_FUNCTION ? open_lua_frame(thread_of(lua), function, results, 0) : NULL;
    return frame ? frame : real_prepare(lua, function, results);
}

HM_INLINE HmLuaFrame *open_frame_from_c(Thread *thread, int arguments, int results, lua_KFunction continuation) {
    HmLuaValue *function = thread->start.top - 1 - arguments;
    bool is_usual =
        !continuation && results >= 0 && function->tag == TAG_LUA_FUNCTION && (uint16_t)thread->c_calls < SAFE_C_CALLS;
    return is_usual ? open_lua_frame(thread, function, results, ENTERED_FROM_C) : NULL;
}

void hm_shortcut_enter(lua_State *lua, int arguments, int results, lua_KContext context, lua_KFunction continuation) {
    Thread *thread = thread_of(lua);
    HmLuaFrame *frame = open_frame_from_c(thread, arguments, results, continuation);
    if (!frame) {
        real_enter(lua, arguments, results, context, continuation);
        return;
    }
    thread->c_calls += ONE_C_CALL;
    interpret(lua, frame);
    thread->c_calls -= ONE_C_CALL;
}

/* Leaves the error in the place of the function that was called, which was at that level. */
__attribute__((noinline)) static int unwind(lua_State *lua, ptrdiff_t level, int status) {
    Thread *thread = thread_of(lua);
    thread->start.frame = &thread->first_frame;
    thread->start.allows_hook = true;
    status = close_variables(lua, level, status);
    place_error(lua, status, (HmLuaValue *)((char *)thread->stack + level));
    shrink_stack(lua);
    return status;
}

__attribute__((noinline)) static int interpret_and_catch(lua_State *lua, HmLuaFrame *frame) {
    Thread *thread = thread_of(lua);
    const ptrdiff_t level = level_of(thread, frame->function);
    const uint32_t c_calls = thread->c_calls;
    ErrorJump jump;
    jump.status = LUA_OK;
    thread->error_jump = &jump;
    thread->c_calls = c_calls + ONE_C_CALL;
    if (setjmp(jump.place) == 0) interpret(lua, frame);
    thread->error_jump = NULL;
    thread->c_calls = c_calls;
    int status = jump.status == LUA_OK ? LUA_OK : unwind(lua, level, jump.status);
    thread->handler = 0;
    return status;
}

/* Only for an outermost call with a message handler, so that there is little to put back. */
int hm_shortcut_protect(lua_State *lua, int arguments, int results, int handler, lua_KContext context,
                        lua_KFunction continuation) {
    Thread *thread = thread_of(lua);
    bool is_outermost = thread->start.frame == &thread->first_frame && !thread->error_jump && handler > 0;
    HmLuaFrame *frame = is_outermost ? open_frame_from_c(thread, arguments, results, continuation) : NULL;
    if (!frame) return real_protect(lua, arguments, results, handler, context, continuation);
    thread->handler = level_of(thread, thread->first_frame.function + handler);
    return interpret_and_catch(lua, frame);
}
