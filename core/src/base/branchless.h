/* A choice that the processor cannot foresee, such as whether a random hex is free, where a wrong guess would cost more
 * than working out both answers. */
#ifndef HEXMOOT_BASE_BRANCHLESS_H
#define HEXMOOT_BASE_BRANCHLESS_H

#include <stdbool.h>
#include <stddef.h>

/* The empty assembly hides where the values come from and go to, so that the compiler makes a conditional move. */
__attribute__((always_inline)) static inline ptrdiff_t hm_choose(bool condition, ptrdiff_t yes, ptrdiff_t no) {
    __asm__("" : "+r"(yes), "+r"(no));
    ptrdiff_t chosen = condition ? yes : no;
    __asm__("" : "+r"(chosen));
    return chosen;
}

#endif
