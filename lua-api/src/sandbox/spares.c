/* A list of spare blocks for each size. */
#include "sandbox/spares.h"

#include <stdlib.h>
#include <string.h>

static inline void *take(HmSpares *spares, size_t size) {
    hm_spares_list(spares, &size);
    void *spare = hm_spares_take(spares, size);
    return spare ? spare : malloc(size);
}

__attribute__((noinline)) static void *move(HmSpares *spares, void *block, size_t old_size, size_t size) {
    void *moved = take(spares, size);
    if (!moved) return NULL;
    memcpy(moved, block, old_size < size ? old_size : size);
    if (!hm_spares_keep(spares, block, old_size)) free(block);
    return moved;
}

void *hm_spares_resize(HmSpares *spares, void *block, size_t old_size, size_t size) {
    if (size > HM_LARGEST_SPARE) return realloc(block, size);
    return block ? move(spares, block, old_size, size) : take(spares, size);
}

void hm_spares_free(HmSpares *spares) {
    for (size_t size = 1; size <= HM_LARGEST_SPARE; size++)
        for (HmSpare *const *list = hm_spares_list(spares, &size); *list;) free(take(spares, size));
}
