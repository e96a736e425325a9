/* Makes a zip in memory. Every file has the same date and permissions, and they come in the order of their names. */
#include <zip.h>

#include "packages/zip.h"

enum {
    NOON = 12 << 11,                       /* which every time zone has */
    DAY = (2000 - 1980) << 9 | 1 << 5 | 1, /* 1 January 2000 */
    PLAIN_FILE = 0100644,
    LEVEL = 9,
};

static bool add_file(zip_t *zip, const char *id, const HmFile *file) {
    HmText name = {0};
    hm_text_format(&name, "%s/%s", id, file->name);
    zip_source_t *source = name.failed ? NULL : zip_source_buffer(zip, file->bytes, file->size, 0);
    zip_int64_t added = source ? zip_file_add(zip, name.chars, source, ZIP_FL_ENC_UTF_8) : -1;
    hm_text_free(&name);
    if (added < 0) zip_source_free(source);
    zip_uint64_t index = (zip_uint64_t)added;
    return added >= 0 && zip_set_file_compression(zip, index, file->size ? ZIP_CM_DEFLATE : ZIP_CM_STORE, LEVEL) == 0 &&
           zip_file_set_dostime(zip, index, NOON, DAY, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, (zip_uint32_t)PLAIN_FILE << 16) == 0;
}

static bool fill(zip_source_t *memory, const HmPackage *package) {
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip) return false;
    zip_source_keep(memory);
    bool ok = true;
    for (int i = 0; ok && i < package->file_count; i++) ok = add_file(zip, package->id, &package->files[i]);
    if (ok && zip_close(zip) == 0) return true;
    zip_discard(zip);
    return false;
}

static bool copy_out(zip_source_t *memory, HmText *bytes) {
    if (zip_source_open(memory) != 0) return false;
    char chunk[16384];
    zip_int64_t size;
    while ((size = zip_source_read(memory, chunk, sizeof chunk)) > 0) hm_text_append(bytes, chunk, (size_t)size);
    zip_source_close(memory);
    return size == 0 && !bytes->failed;
}

bool hm_zip_write(const HmPackage *package, HmText *bytes, HmError *error) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    bool ok = memory && fill(memory, package) && copy_out(memory, bytes);
    zip_source_free(memory);
    return ok || hm_out_of_memory(error);
}
