/* What a release's declarations.c asserts with. `was_NAME` is the release's own definition of NAME. */
#ifndef TESTS_RELEASED_SAME_H
#define TESTS_RELEASED_SAME_H

#include <stddef.h>

/* A function or variable is declared, and links. Its released declaration follows, and conflicts with any other. */
#define LINKS(name) __attribute__((used)) static __typeof__(name) *const link_##name = &(name)

#define DECLARED(name) typedef __typeof__(name) *declared_##name

#define SAME_VALUE(name) _Static_assert((long long)(name) == (long long)was_##name, #name " has another value")
#define NO_LESS(name) _Static_assert((long long)(name) >= (long long)was_##name, #name " is less than it was")

/* Members may be added only at the end, since an initialiser may list them in order. */
#define SAME_MEMBER(type, member)                                                                                      \
    _Static_assert(                                                                                                    \
        __builtin_types_compatible_p(__typeof__(&((type *)0)->member), __typeof__(&((was_##type *)0)->member)) &&      \
            offsetof(type, member) == offsetof(was_##type, member),                                                    \
        #type "." #member " has another type or place")

#endif
