/* With libdeflate, which unpacks a whole buffer at once. */
#include "tiled/inflate.h"

#include <libdeflate.h>
#include <stdbool.h>
#include <string.h>

HmInflated hm_inflate(const void *packed, size_t packed_size, void *out, size_t room) {
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!decompressor) return (HmInflated){.status = HM_INFLATE_NO_MEMORY};
    bool is_gzip = packed_size >= 2 && memcmp(packed, "\x1f\x8b", 2) == 0;
    HmInflated result = {HM_INFLATE_DAMAGED, 0, "it is cut short or altered"};
    enum libdeflate_result status =
        is_gzip ? libdeflate_gzip_decompress(decompressor, packed, packed_size, out, room, &result.size)
                : libdeflate_zlib_decompress(decompressor, packed, packed_size, out, room, &result.size);
    libdeflate_free_decompressor(decompressor);
    if (status == LIBDEFLATE_SUCCESS) result.status = HM_INFLATE_DONE;
    if (status == LIBDEFLATE_INSUFFICIENT_SPACE) result.status = HM_INFLATE_TOO_LONG;
    return result;
}
