#include "posix_calls.h"

#include <string.h>
#include <zstd.h>

#include "platform/path.h"

int setenv(const char *name, const char *value, int replaces) {
    return replaces || !getenv(name) ? -(_putenv_s(name, value) != 0) : 0;
}

int unsetenv(const char *name) { return setenv(name, "", 1); }

char *strsep(char **rest, const char *separators) {
    char *piece = *rest, *end = piece ? strpbrk(piece, separators) : NULL;
    if (end) *end = '\0';
    *rest = end ? end + 1 : NULL;
    return piece;
}

char *realpath(const char *path, char *real) {
    char found[PATH_MAX];
    if (!hm_fs_real_path(path, found)) return NULL;
    return real ? memcpy(real, found, strlen(found) + 1) : strdup(found);
}

/* Not POSIX, but also missing: only the half of zstd that unpacks is built. */
size_t ZSTD_compress(void *dst, size_t dstCapacity, const void *src, size_t srcSize, int compressionLevel) {
    (void)dst, (void)dstCapacity, (void)src, (void)srcSize, (void)compressionLevel;
    return (size_t)test_skip("zstd's compressor");
}

ssize_t pwrite(int file, const void *bytes, size_t size, off_t offset) {
    return lseek(file, offset, SEEK_SET) == offset ? write(file, bytes, (unsigned)size) : -1;
}
