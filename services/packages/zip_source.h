/* Opens a zip for libzip through the platform's files, and bounds how much of it is read. A zip's parts may overlap, so
 * a small one could otherwise be read over and over. */
#ifndef HEXMOOT_PACKAGES_ZIP_SOURCE_H
#define HEXMOOT_PACKAGES_ZIP_SOURCE_H

#include <zip.h>

#include "hexmoot/error.h"
#include "platform/file.h"

typedef struct {
    zip_t *zip;
    HmFileHandle file;
    uint64_t size, offset;
    uint64_t allowance; /* how many more bytes may be read */
    bool is_spent;      /* more was asked for */
    zip_error_t failure;
} HmZipSource;

/* `source` must not move. Close it whatever happens. */
bool hm_zip_source_open(HmZipSource *source, const char *path, HmError *error);
void hm_zip_source_close(HmZipSource *source);

/* zip_entry.c. Unpacks an entry into `bytes`, which has room for its stated size and one more. False if it is damaged,
 * or is really of another size. */
bool hm_zip_unpack_entry(zip_t *zip, const zip_stat_t *entry, char *bytes);

#endif
