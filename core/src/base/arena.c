/* A chain of blocks, each at least twice the one before, handed out front to back. */
#include "hexmoot/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "private/script_guard.h"

enum { SMALLEST_BLOCK = 16 << 10, ALIGNMENT = alignof(max_align_t) };

struct HmArenaBlock {
    HmArenaBlock *next;
    size_t size;
    max_align_t bytes[];
};

/* The first block after the top one that has room, made if there is none. */
static HmArenaBlock *block_for(HmArena *arena, size_t bytes) {
    HmArenaBlock **link = arena->top.block ? &arena->top.block->next : &arena->first;
    size_t last_size = arena->top.block ? arena->top.block->size : SMALLEST_BLOCK / 2;
    for (; *link; link = &(*link)->next) {
        if ((*link)->size >= bytes) return *link;
        last_size = (*link)->size;
    }
    size_t size = bytes > 2 * last_size ? bytes : 2 * last_size;
    *link = malloc(sizeof(HmArenaBlock) + size);
    if (*link) **link = (HmArenaBlock){.size = size};
    return *link;
}

void *hm_arena_take(HmArena *arena, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 4) return NULL;
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->top.block || arena->top.block->size - arena->top.used < bytes) {
        HmArenaBlock *block = block_for(arena, bytes);
        if (!block) return NULL;
        arena->top = (HmArenaMark){block, 0};
    }
    void *taken = (char *)arena->top.block->bytes + arena->top.used;
    arena->top.used += bytes;
    return taken;
}

void *hm_arena_take_zeroed(HmArena *arena, size_t count, size_t size) {
    void *taken = hm_arena_take(arena, count, size);
    return taken ? memset(taken, 0, count * size) : NULL;
}

char *hm_arena_copy_string(HmArena *arena, const char *string) {
    size_t size = strlen(string) + 1;
    char *copy = hm_arena_take(arena, size, 1);
    return copy ? memcpy(copy, string, size) : NULL;
}

size_t hm_arena_bytes(const HmArena *arena) {
    size_t bytes = arena->top.used;
    for (const HmArenaBlock *block = arena->first; arena->top.block && block != arena->top.block; block = block->next)
        bytes += block->size;
    return bytes;
}

void hm_arena_free(HmArena *arena) {
    for (HmArenaBlock *block = arena->first, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (HmArena){0};
}
