/* Counts and times each line of the packages, with Lua's debug hook. The engine's own Lua is charged to the line that
 * called it. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "profiler/internal.h"
#include "sandbox/internal.h"

/* Its index, or -1. Comparing addresses keeps the time that this takes even. */
static int find_file(HmProfiler *profiler, const char *chunk_name) {
    const HmProfile *profile = &profiler->profile;
    if (chunk_name[0] != '@') return -1;
    if (profiler->followed[profiler->last_file].chunk_name == chunk_name) return profiler->last_file;
    for (int i = 0; i < profile->file_count; i++)
        if (profiler->followed[i].chunk_name == chunk_name) return profiler->last_file = i;
    for (int i = 0; i < profile->file_count; i++) {
        if (strcmp(profile->files[i].name, chunk_name + 1) != 0) continue;
        profiler->followed[i].chunk_name = chunk_name;
        return i;
    }
    return -1;
}

static void count_repeat(HmProfiler *profiler, int file, int line) {
    HmRepeats *repeats = &profiler->followed[file].repeats[line];
    if (repeats->call != profiler->calls) *repeats = (HmRepeats){.call = profiler->calls};
    HmBusiestLoop *loop = &profiler->account.hook->loop;
    if (++repeats->runs > loop->runs) *loop = (HmBusiestLoop){file, line, repeats->runs};
}

static void begin_line(HmProfiler *profiler, lua_Debug *event) {
    hm_profiler_charge(profiler, profiler->line_overhead);
    lua_getinfo(profiler->vm->lua, "S", event);
    int file = find_file(profiler, event->source), line = event->currentline;
    if (file < 0 || line < 0 || line >= profiler->profile.files[file].line_count) return;
    profiler->account.line = &profiler->profile.files[file].lines[line];
    profiler->account.line->calls++;
    profiler->account.hook->lines++;
    count_repeat(profiler, file, line);
}

/* This takes the place of the limits' hook, and so does its work too. */
static void on_line(lua_State *lua, lua_Debug *event) {
    HmProfiler *profiler = hm_profiler_of(hm_vm(lua));
    HmSandbox *sandbox = profiler->vm->sandbox;
    if (profiler->account.hook != profiler->profile.hooks) begin_line(profiler, event);
    if (sandbox->breached || sandbox->memory_used > sandbox->memory_limit ||
        hm_watchdog_time_is_up(&sandbox->watchdog)) {
        hm_sandbox_limit_hook(lua, event);
        hm_profiler_follow_lines(profiler);
    }
    if (profiler->step_seconds < sandbox->options.time_limit / 2) return;
    profiler->is_step_long = true;
    hm_profiler_leave_lines(profiler);
    hm_watchdog_begin_step(&sandbox->watchdog);
}

void hm_profiler_follow_lines(HmProfiler *profiler) {
    lua_State *lua = profiler->vm->lua;
    if (!profiler->is_step_long && lua_gethook(lua) != on_line) lua_sethook(lua, on_line, LUA_MASKLINE, 0);
}

void hm_profiler_leave_lines(HmProfiler *profiler) {
    if (lua_gethook(profiler->vm->lua) == on_line) lua_sethook(profiler->vm->lua, NULL, 0, 0);
    profiler->account.line = NULL;
}

/* Finds what the hook adds to a line, from lines that do next to nothing. */
static int time_empty_lines(lua_State *lua) {
    enum { ROUNDS = 8, LINES = 256 };
    static const char source[] = "for _ = 1, ... do end";
    HmProfiler *profiler = hm_profiler_of(hm_vm(lua));
    hm_sandbox_load_internal(profiler->vm->sandbox, "profiler", source, sizeof source - 1);
    double least = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        lua_pushvalue(lua, -1);
        lua_pushinteger(lua, LINES);
        hm_stopwatch_start(&profiler->stopwatch);
        profiler->account.hook->cost.seconds = 0;
        lua_call(lua, 1, 0);
        least = fmin(least, profiler->account.hook->cost.seconds / LINES);
    }
    profiler->line_overhead = least;
    return 0;
}

static bool calibrate(HmProfiler *profiler, HmError *error) {
    HmHookProfile unreported = {0};
    profiler->account.hook = &unreported;
    hm_sandbox_begin_step(profiler->vm->sandbox);
    hm_profiler_follow_lines(profiler);
    bool ok = hm_sandbox_protect(profiler->vm->sandbox, time_empty_lines, NULL, error);
    profiler->account.hook = profiler->profile.hooks;
    return ok;
}

static bool copy_file(HmFileProfile *file, HmFollowedFile *followed, const HmSource *source) {
    const char *text = hm_text_string(&source->text);
    int count = 2; /* they count from 1, and the last has no line feed */
    for (const char *at = text; (at = strchr(at, '\n')); at++) count++;
    *file = (HmFileProfile){strdup(source->name), strdup(text), calloc(count, sizeof *file->lines), 0};
    if (file->lines) file->line_count = count;
    followed->repeats = calloc(count, sizeof *followed->repeats);
    return file->name && file->text && file->lines && followed->repeats;
}

bool hm_profiler_open_lines(HmProfiler *profiler, HmError *error) {
    const HmSandbox *sandbox = profiler->vm->sandbox;
    HmProfile *profile = &profiler->profile;
    profile->files = calloc(sandbox->source_count, sizeof *profile->files);
    profiler->followed = calloc(sandbox->source_count, sizeof *profiler->followed);
    if (!profile->files || !profiler->followed) return hm_out_of_memory(error);
    for (int i = 0; i < sandbox->source_count; i++)
        if (!copy_file(&profile->files[profile->file_count++], &profiler->followed[i], &sandbox->sources[i]))
            return hm_out_of_memory(error);
    return calibrate(profiler, error);
}
