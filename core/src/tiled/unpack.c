/* A layer's data: CSV, or base64 that is raw, zlib, gzip or zstd. Nothing is unpacked past the room that the layer's
 * size gives it. */
#include <stdlib.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "private/base64.h"
#include "tiled/document.h"
#include "tiled/inflate.h"

typedef struct {
    uint8_t *bytes;
    size_t size;
} Bytes;

static bool refuse_excess(size_t count, HmError *error) {
    return hm_refuse(error, "its data unpacks past the limit of the %zu tiles that its size calls for", count);
}

static bool check_count(size_t found, size_t count, HmError *error) {
    return found == count ||
           hm_refuse(error, "it is damaged: its data has %zu tiles, and its size calls for %zu", found, count);
}

static bool read_csv(const char *text, uint32_t *gids, size_t count, HmError *error) {
    size_t found = 0;
    for (const char *at = text; *(at += strspn(at, ", \t\n"));) {
        uint64_t gid = 0;
        const char *start = at;
        for (; *at >= '0' && *at <= '9' && gid <= UINT32_MAX; at++) gid = gid * 10 + (uint64_t)(*at - '0');
        if (at == start || gid > UINT32_MAX)
            return hm_refuse(error, "it is damaged: its data has '%.12s' where a tile's number should be", start);
        if (found == count) return refuse_excess(count, error);
        gids[found++] = (uint32_t)gid;
    }
    return check_count(found, count, error);
}

/* Each of these shortens `out` to what it has filled. */
static bool unpack_zlib(const HmText *packed, Bytes *out, HmError *error) {
    HmInflated result = hm_inflate(packed->chars, packed->length, out->bytes, out->size);
    if (result.status == HM_INFLATE_NO_MEMORY) return hm_out_of_memory(error);
    if (result.status == HM_INFLATE_TOO_LONG) return refuse_excess(out->size / 4, error);
    if (result.status == HM_INFLATE_DAMAGED)
        return hm_refuse(error, "its compressed data is damaged: %s", result.damage);
    out->size = result.size;
    return true;
}

static bool unpack_zstd(const HmText *packed, Bytes *out, HmError *error) {
    size_t size = ZSTD_decompress(out->bytes, out->size, packed->chars, packed->length);
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return refuse_excess(out->size / 4, error);
    if (ZSTD_isError(size)) return hm_refuse(error, "its compressed data is damaged: %s", ZSTD_getErrorName(size));
    out->size = size;
    return true;
}

static bool decompress(const char *method, const HmText *packed, Bytes *out, HmError *error) {
    if (strcmp(method, "zlib") == 0 || strcmp(method, "gzip") == 0) return unpack_zlib(packed, out, error);
    if (strcmp(method, "zstd") == 0) return unpack_zstd(packed, out, error);
    if (method[0]) return hm_refuse(error, "there is no compression '%.20s' (try zlib, gzip, zstd)", method);
    if (packed->length > out->size) return refuse_excess(out->size / 4, error);
    out->size = packed->length;
    memcpy(out->bytes, hm_text_string(packed), out->size);
    return true;
}

static bool read_base64(const char *text, const char *method, uint32_t *gids, size_t count, HmError *error) {
    HmText packed = {0};
    Bytes out = {(uint8_t *)gids, count * 4};
    bool ok = (hm_base64_read(text, &packed) || hm_refuse(error, "it is damaged: its data is not base64")) &&
              (!packed.failed || hm_out_of_memory(error)) && decompress(method, &packed, &out, error) &&
              check_count(out.size / 4, count, error);
    hm_text_free(&packed);
    for (size_t i = 0; ok && i < count; i++) {
        const uint8_t *bytes = out.bytes + i * 4;
        gids[i] = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return ok;
}

bool hm_tiled_unpack(const json_t *layer, const json_t *holder, uint32_t *gids, size_t count, HmError *error) {
    const char *encoding = hm_tiled_text(layer, "encoding");
    const char *text = hm_tiled_text(holder, "data");
    if (json_is_array(json_object_get(holder, "data")))
        return hm_refuse(error, "it is damaged: its data is not a list of tiles' numbers");
    if (!encoding[0] || strcmp(encoding, "csv") == 0) return read_csv(text, gids, count, error);
    if (strcmp(encoding, "base64") == 0)
        return read_base64(text, hm_tiled_text(layer, "compression"), gids, count, error);
    return hm_refuse(error, "there is no encoding '%.20s' (try csv, base64)", encoding);
}
