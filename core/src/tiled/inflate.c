#include "tiled/inflate.h"

#define ZLIB_CONST
#include <zlib.h>

HmInflated hm_inflate(const void *packed, size_t packed_size, void *out, size_t room) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed, .avail_in = (uInt)packed_size, .next_out = out, .avail_out = (uInt)room};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) return (HmInflated){.status = HM_INFLATE_NO_MEMORY};
    int status = inflate(&stream, Z_FINISH);
    HmInflated result = {HM_INFLATE_DAMAGED, stream.total_out, stream.msg ? stream.msg : "it is cut short"};
    if (status == Z_STREAM_END) result.status = HM_INFLATE_DONE;
    if (status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) result.status = HM_INFLATE_TOO_LONG;
    inflateEnd(&stream);
    return result;
}
