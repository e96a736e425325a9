/* Small blocks that Lua has freed, kept for its next requests, so that the tables which a turn's scripts make and drop
 * do not call the heap once the game is warm. Every block is the heap's own, and may be given to free(). A zeroed
 * store is ready. */
#ifndef HEXMOOT_SANDBOX_SPARES_H
#define HEXMOOT_SANDBOX_SPARES_H

#include <stdbool.h>
#include <stddef.h>

/* Sizes go up in fine steps, and then in coarse ones. */
enum { HM_FINE_STEP = 8, HM_LARGEST_FINE = 512, HM_COARSE_STEP = 128, HM_LARGEST_SPARE = 8192 + HM_COARSE_STEP };

#ifdef __SANITIZE_ADDRESS__
enum { HM_MOST_SPARE_BYTES = 0 }; /* the sanitizer has to see every block being freed */
#else
enum { HM_MOST_SPARE_BYTES = 2 << 20 };
#endif

typedef struct HmSpare {
    struct HmSpare *next;
} HmSpare;

typedef struct {
    HmSpare *fine[HM_LARGEST_FINE / HM_FINE_STEP + 1], *coarse[HM_LARGEST_SPARE / HM_COARSE_STEP + 1];
    size_t bytes;
} HmSpares;

/* The list for a size up to HM_LARGEST_SPARE, which it rounds up. */
static inline HmSpare **hm_spares_list(HmSpares *spares, size_t *size) {
    if (*size <= HM_LARGEST_FINE) {
        *size = (*size + HM_FINE_STEP - 1) / HM_FINE_STEP * HM_FINE_STEP;
        return &spares->fine[*size / HM_FINE_STEP];
    }
    *size = (*size + HM_COARSE_STEP - 1) / HM_COARSE_STEP * HM_COARSE_STEP;
    return &spares->coarse[*size / HM_COARSE_STEP];
}

/* A kept block for a size up to HM_LARGEST_SPARE; or NULL. */
static inline void *hm_spares_take(HmSpares *spares, size_t size) {
    HmSpare **list = hm_spares_list(spares, &size), *spare = *list;
    if (!spare) return NULL;
    *list = spare->next;
    __builtin_prefetch(spare->next, 1);
    spares->bytes -= size;
    return spare;
}

/* The same as realloc, for a `size` above 0. */
void *hm_spares_resize(HmSpares *spares, void *block, size_t old_size, size_t size);

/* Whether it has kept the block, which hm_spares_resize gave for that size. If not, the caller frees it. */
static inline bool hm_spares_keep(HmSpares *spares, void *block, size_t size) {
    if (size > HM_LARGEST_SPARE || spares->bytes + size > HM_MOST_SPARE_BYTES) return false;
    HmSpare *spare = block, **list = hm_spares_list(spares, &size);
    spare->next = *list;
    *list = spare;
    spares->bytes += size;
    return true;
}

void hm_spares_free(HmSpares *spares);

#endif
