/* Marks a function whose loops become vector instructions. On x86-64 it is built for the baseline and for AVX2, and the
 * loader picks one. */
#ifndef HEXMOOT_VECTOR_H
#define HEXMOOT_VECTOR_H

#include <stdint.h>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define VECTOR_PASS __attribute__((target_clones("avx2", "default")))
#else
#define VECTOR_PASS
#endif

#endif
