/* How failures travel. A function that can fail returns false or NULL and fills in the caller's HmError.
 * Engine bugs are not errors: they assert. */
#ifndef HEXMOOT_ERROR_H
#define HEXMOOT_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __clang__
#define HM_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else /* to GCC, `printf` is the system's own, which may be older than C99 */
#define HM_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#endif

typedef enum {
    HM_ERROR_INPUT = 1, /* an order, request, setting or file was refused */
    HM_ERROR_SCRIPT,    /* a script failed or ran past a limit */
    HM_ERROR_SYSTEM,    /* memory or the disk gave out */
} HmErrorKind;

typedef struct {
    HmErrorKind kind;
    char message[512]; /* one line of valid UTF-8: what, where, and what would work */
    char detail[1536]; /* for a script error, the source line and a traceback; else empty */
} HmError;

/* These fill in `error` and return false, so that `return hm_refuse(...)` ends a function. */
bool hm_fail(HmError *error, HmErrorKind kind, const char *format, ...) HM_PRINTF(3, 4);
bool hm_refuse(HmError *error, const char *format, ...) HM_PRINTF(2, 3);
bool hm_out_of_memory(HmError *error);

/* Put text before or after the message. Both return false. */
bool hm_error_prefix(HmError *error, const char *format, ...) HM_PRINTF(2, 3);
bool hm_error_append(HmError *error, const char *format, ...) HM_PRINTF(2, 3);

/* Gathers the names that would have worked in place of a wrong one: set `wrong`, then offer each name. */
typedef struct {
    const char *wrong;
    char closest[64];
    int distance;
    char names[200];
    int count;
    bool cut;
} HmHint;

void hm_hint_offer(HmHint *hint, const char *name);

/* Appends " (did you mean 'x'?)", or " (try a, b, c)" if no name is close. Returns false. */
bool hm_hint_append(const HmHint *hint, HmError *error);

/* The static analyser reads one file at a time, so it has to be shown that these return false. */
#if defined(__clang_analyzer__) && !defined(HM_DEFINES_ERRORS)
static inline bool hm_never(bool result) { return result && false; }
#define hm_fail(...) hm_never(hm_fail(__VA_ARGS__))
#define hm_refuse(...) hm_never(hm_refuse(__VA_ARGS__))
#define hm_out_of_memory(...) hm_never(hm_out_of_memory(__VA_ARGS__))
#define hm_error_prefix(...) hm_never(hm_error_prefix(__VA_ARGS__))
#define hm_error_append(...) hm_never(hm_error_append(__VA_ARGS__))
#define hm_hint_append(...) hm_never(hm_hint_append(__VA_ARGS__))
#endif

#endif
