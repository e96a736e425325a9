/* Reads and compresses the page's files. */
#include "online/server/web/page_files.h"

#include <errno.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "online/link.h"
#include "platform/file.h"
#include "platform/folder.h"

enum { MOST_MIB = 128, MOST_FILES = 4096, MOST_DEPTH = 8, GZIP_WINDOW_BITS = 15 + 16 };

static const char *type_of(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".mjs", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".data", "application/octet-stream"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".ico", "image/x-icon"},
        {".woff2", "font/woff2"},
        {".otf", "font/otf"},
        {".ttf", "font/ttf"},
    };
    const char *suffix = strrchr(name, '.');
    for (int i = 0; suffix && i < HM_COUNT(types); i++)
        if (strcmp(suffix, types[i][0]) == 0) return types[i][1];
    return NULL;
}

typedef struct {
    HmPageFiles *files;
    const char *folder;
    size_t root_length;
    int depth;
} Walk;

static bool read_bytes(HmPageFiles *files, const HmFileHandle *handle, HmText *bytes) {
    char chunk[16384];
    for (size_t got = sizeof chunk; got == sizeof chunk;) {
        if (!hm_fs_read(handle, bytes->length, chunk, sizeof chunk, &got)) return false;
        hm_text_append(bytes, chunk, got);
        files->size += got;
        errno = bytes->failed ? ENOMEM : EFBIG;
        if (bytes->failed || files->size > (size_t)MOST_MIB << 20) return false;
    }
    return true;
}

static bool add_file(HmPageFiles *files, const HmFileHandle *handle, const char *name) {
    errno = EFBIG;
    if (files->count == MOST_FILES || !hm_grow(&files->items, &files->capacity, files->count + 1, sizeof *files->items))
        return false;
    HmPageFile *file = &files->items[files->count++];
    file->name = strdup(name);
    file->type = type_of(name);
    if (!file->name || !read_bytes(files, handle, &file->bytes)) return false;
    unsigned char digest[SHA256_DIGEST_LENGTH];
    SHA256((const unsigned char *)hm_text_string(&file->bytes), file->bytes.length, digest);
    hm_hexadecimal(digest, sizeof file->tag / 2, file->tag);
    return true;
}

static bool visit(void *self, const char *name) {
    const Walk *walk = self;
    char path[PATH_MAX];
    if (name[0] == '.' || snprintf(path, sizeof path, "%s/%s", walk->folder, name) >= (int)sizeof path) return true;
    HmFileHandle handle;
    HmFileFacts facts;
    if (!hm_fs_open(&handle, path, HM_ACCESS_READ_NO_LINK)) return errno == ELOOP || !type_of(name);
    bool ok = hm_fs_handle_facts(&handle, &facts);
    if (ok && facts.kind == HM_FILE_FOLDER && walk->depth < MOST_DEPTH)
        ok = hm_fs_list(path, visit, &(Walk){walk->files, path, walk->root_length, walk->depth + 1});
    else if (ok && facts.kind == HM_FILE_PLAIN && type_of(name))
        ok = add_file(walk->files, &handle, path + walk->root_length + 1);
    int problem = errno;
    hm_fs_close(&handle);
    errno = problem;
    return ok;
}

bool hm_page_files_read(HmPageFiles *files, const char *folder, HmError *error) {
    if (hm_fs_list(folder, visit, &(Walk){files, folder, strlen(folder), 0})) return true;
    int problem = errno;
    hm_page_files_free(files);
    if (problem == EFBIG)
        return hm_refuse(error, "%s is not a page: one has at most %d files and %d MiB", folder, MOST_FILES, MOST_MIB);
    return hm_refuse(error, "cannot read the page in %s: %s", folder, strerror(problem));
}

void hm_page_files_free(HmPageFiles *files) {
    for (int i = 0; i < files->count; i++) {
        free(files->items[i].name);
        hm_text_free(&files->items[i].bytes);
        hm_text_free(&files->items[i].gzipped);
    }
    free(files->items);
    *files = (HmPageFiles){0};
}

HmPageFile *hm_page_files_find(const HmPageFiles *files, const char *name) {
    for (int i = 0; i < files->count; i++)
        if (strcmp(files->items[i].name, name) == 0) return &files->items[i];
    return NULL;
}

static bool gzip(const HmText *bytes, HmText *gzipped) {
    z_stream stream = {.next_in = (Bytef *)bytes->chars, .avail_in = (uInt)bytes->length};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        return false;
    int status = Z_OK;
    while (status == Z_OK) {
        char chunk[16384];
        stream.next_out = (Bytef *)chunk;
        stream.avail_out = sizeof chunk;
        status = deflate(&stream, Z_FINISH);
        hm_text_append(gzipped, chunk, sizeof chunk - stream.avail_out);
    }
    deflateEnd(&stream);
    return status == Z_STREAM_END && !gzipped->failed;
}

const HmText *hm_page_file_gzipped(HmPageFile *file) {
    if (!file->has_tried_gzip && (!gzip(&file->bytes, &file->gzipped) || file->gzipped.length >= file->bytes.length))
        hm_text_free(&file->gzipped);
    file->has_tried_gzip = true;
    return file->gzipped.length ? &file->gzipped : NULL;
}
