/* The page has no zlib for libzip to inflate with, so libdeflate is given the packed bytes. */
#include <libdeflate.h>
#include <stdlib.h>

#include "packages/zip_source.h"

static bool read_packed(zip_t *zip, const zip_stat_t *entry, char *bytes) {
    zip_file_t *file = zip_fopen_index(zip, entry->index, ZIP_FL_COMPRESSED);
    if (!file) return false;
    bool ok = zip_fread(file, bytes, entry->comp_size) == (zip_int64_t)entry->comp_size;
    return zip_fclose(file) == 0 && ok;
}

static bool inflate_entry(zip_t *zip, const zip_stat_t *entry, char *bytes) {
    char *packed = malloc((size_t)entry->comp_size + 1);
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    bool ok = packed && decompressor && read_packed(zip, entry, packed) &&
              libdeflate_deflate_decompress(decompressor, packed, (size_t)entry->comp_size, bytes, (size_t)entry->size,
                                            NULL) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(decompressor);
    free(packed);
    return ok;
}

bool hm_zip_unpack_entry(zip_t *zip, const zip_stat_t *entry, char *bytes) {
    bool ok = entry->comp_method == ZIP_CM_STORE ? entry->comp_size == entry->size && read_packed(zip, entry, bytes)
                                                 : inflate_entry(zip, entry, bytes);
    return ok && libdeflate_crc32(0, bytes, (size_t)entry->size) == entry->crc;
}
