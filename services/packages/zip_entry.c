#include "packages/zip_source.h"

/* libzip checks the sum on reaching the end. */
bool hm_zip_unpack_entry(zip_t *zip, const zip_stat_t *entry, char *bytes) {
    zip_file_t *file = zip_fopen_index(zip, entry->index, 0);
    if (!file) return false;
    bool ok =
        zip_fread(file, bytes, entry->size) == (zip_int64_t)entry->size && zip_fread(file, bytes + entry->size, 1) == 0;
    return zip_fclose(file) == 0 && ok;
}
