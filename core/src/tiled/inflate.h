/* Unpacks zlib's format or gzip's, whichever it is given. */
#ifndef HEXMOOT_TILED_INFLATE_H
#define HEXMOOT_TILED_INFLATE_H

#include <stddef.h>

typedef enum { HM_INFLATE_DONE, HM_INFLATE_TOO_LONG, HM_INFLATE_DAMAGED, HM_INFLATE_NO_MEMORY } HmInflateStatus;

typedef struct {
    HmInflateStatus status;
    size_t size;        /* how much was filled, if it is done */
    const char *damage; /* what is wrong, if it is damaged */
} HmInflated;

HmInflated hm_inflate(const void *packed, size_t packed_size, void *out, size_t room);

#endif
