#include "packages/zip_source.h"

#include <errno.h>
#include <string.h>

enum { LARGEST_ZIP = 256 << 20, LARGEST_LISTING = 8 << 20 };

static zip_int64_t fail(HmZipSource *source, int code) {
    zip_error_set(&source->failure, code, errno);
    return -1;
}

static zip_int64_t read_bytes(HmZipSource *source, char *bytes, size_t size) {
    size_t got = 0;
    if (!hm_fs_read(&source->file, (size_t)source->offset, bytes, size, &got)) return fail(source, ZIP_ER_READ);
    source->is_spent |= got > source->allowance;
    if (source->is_spent) return fail(source, ZIP_ER_INCONS);
    source->allowance -= got;
    source->offset += got;
    return (zip_int64_t)got;
}

static zip_int64_t seek(HmZipSource *source, void *data, zip_uint64_t size) {
    zip_int64_t offset = zip_source_seek_compute_offset(source->offset, source->size, data, size, &source->failure);
    if (offset < 0) return -1;
    source->offset = (uint64_t)offset;
    return 0;
}

static zip_int64_t describe(const HmZipSource *source, zip_stat_t *facts) {
    zip_stat_init(facts);
    facts->size = source->size;
    facts->valid |= ZIP_STAT_SIZE;
    return sizeof *facts;
}

static zip_int64_t obey(void *self, void *data, zip_uint64_t size, zip_source_cmd_t command) {
    HmZipSource *source = self;
    switch (command) {
    case ZIP_SOURCE_OPEN:
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE: source->offset = 0; return 0;
    case ZIP_SOURCE_READ: return read_bytes(source, data, (size_t)size);
    case ZIP_SOURCE_SEEK: return seek(source, data, size);
    case ZIP_SOURCE_TELL: return (zip_int64_t)source->offset;
    case ZIP_SOURCE_STAT: return describe(source, data);
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&source->failure, data, size);
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    default: return fail(source, ZIP_ER_OPNOTSUPP);
    }
}

static bool explain(const HmZipSource *source, const char *path, const zip_error_t *failure, HmError *error) {
    if (source->is_spent)
        return hm_refuse(error, "%s is past the limit of %d MiB for a zip's list of files: zip only the package", path,
                         LARGEST_LISTING >> 20);
    switch (zip_error_code_zip(failure)) {
    case ZIP_ER_MEMORY: return hm_out_of_memory(error);
    case ZIP_ER_READ: return hm_refuse(error, "cannot read %s: %s", path, strerror(zip_error_code_system(failure)));
    case ZIP_ER_MULTIDISK: return hm_refuse(error, "%s is one part of a split zip: make it again as one file", path);
    default: return hm_refuse(error, "%s is not a zip, or is damaged or cut short: fetch it again", path);
    }
}

bool hm_zip_source_open(HmZipSource *source, const char *path, HmError *error) {
    *source = (HmZipSource){.allowance = LARGEST_LISTING};
    HmFileFacts facts;
    if (!hm_fs_open(&source->file, path, HM_ACCESS_READ) || !hm_fs_handle_facts(&source->file, &facts))
        return hm_refuse(error, "cannot read %s: %s", path, strerror(errno));
    if (facts.kind != HM_FILE_PLAIN) return hm_refuse(error, "%s is not a file: save the zip first", path);
    if (facts.size > LARGEST_ZIP)
        return hm_refuse(error, "%s is past the limit of %d MiB for a zip", path, LARGEST_ZIP >> 20);
    if (facts.size == 0) return hm_refuse(error, "%s is empty: fetch it again", path);
    source->size = (uint64_t)facts.size;

    zip_error_t failure;
    zip_error_init(&failure);
    zip_source_t *bytes = zip_source_function_create(obey, source, &failure);
    source->zip = bytes ? zip_open_from_source(bytes, ZIP_RDONLY, &failure) : NULL;
    if (!source->zip) zip_source_free(bytes);
    bool ok = (source->zip && !source->is_spent) || explain(source, path, &failure, error);
    zip_error_fini(&failure);
    source->allowance = 2 * source->size;
    return ok;
}

void hm_zip_source_close(HmZipSource *source) {
    if (source->zip) zip_discard(source->zip);
    zip_error_fini(&source->failure);
    hm_fs_close(&source->file);
}
