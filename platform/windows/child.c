/* An HmChild's `id` points to a Spawned. */
#include <stdlib.h>
#include <string.h>

#include "platform/process.h"
#include "windows/system.h"

/* A program is given one line, which it splits. Backslashes are plain, unless a quote follows: then they are halved. */
static char *add_word(char *end, const char *word) {
    *end++ = '"';
    for (size_t backslashes = 0;; word++) {
        if (*word == '"' || !*word) end = (char *)memset(end, '\\', backslashes) + backslashes;
        if (!*word) break;
        if (*word == '"') *end++ = '\\';
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        *end++ = *word;
    }
    *end++ = '"';
    *end++ = ' ';
    return end;
}

static char *join(char *const *words) {
    size_t size = 1;
    for (char *const *word = words; *word; word++) size += 2 * strlen(*word) + 3;
    char *line = malloc(size), *end = line;
    if (!line) return NULL;
    while (*words) end = add_word(end, *words++);
    end[end > line ? -1 : 0] = '\0';
    return line;
}

static bool start(HmChild *child, Spawned *spawned, const char *line) {
    wchar_t program[PATH_MAX];
    HANDLE ours, theirs;
    DWORD length = GetModuleFileNameW(NULL, program, PATH_MAX);
    if (length == 0 || length >= PATH_MAX || !CreatePipe(&ours, &theirs, NULL, 0)) return hm_win_fail();
    bool ok = hm_win_spawn(spawned, program, line, (HANDLE[]){NULL, theirs, NULL}, 0);
    CloseHandle(theirs);
    if (ok) child->output = (intptr_t)ours;
    if (!ok) CloseHandle(ours);
    return ok;
}

bool hm_child_start(HmChild *child, char *const *words) {
    Spawned *spawned = malloc(sizeof *spawned);
    char *line = join(words);
    bool ok = spawned && line ? start(child, spawned, line) : hm_win_fail_with(ENOMEM);
    free(line);
    if (ok) child->id = (intptr_t)spawned;
    if (!ok) free(spawned);
    return ok;
}

/* Writing nothing to a pipe is read as nothing, which is not its end. */
size_t hm_child_read(HmChild *child, char *bytes, size_t size) {
    DWORD got = 0;
    while (ReadFile((HANDLE)child->output, bytes, (DWORD)size, &got, NULL) && got == 0) continue;
    return got;
}

void hm_child_finish(HmChild *child, bool kills) {
    CloseHandle((HANDLE)child->output);
    hm_win_reap((Spawned *)child->id, kills);
    free((Spawned *)child->id);
}
