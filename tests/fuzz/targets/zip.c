/* A zip. What comes out of it is within a package's limits, and comes back the same from being packed again. */
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "hexmoot/limits.h"
#include "packages/zip.h"
#include "private/package_copy.h"

static HmPackageSet *read_zip(const char *bytes, size_t size) {
    int file = memfd_create("zip", MFD_CLOEXEC);
    FUZZ_CHECK(file >= 0 && write(file, bytes, size) == (ssize_t)size);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    HmPackageSet *set = NULL;
    FUZZ_TRY(set = hm_zip_read(path, &fuzz_error));
    close(file);
    return set;
}

static void pack_again(const HmPackage *package) {
    HmText bytes = {0};
    FUZZ_CHECK(hm_zip_write(package, &bytes, &fuzz_error));
    HmPackageSet *again = read_zip(bytes.chars, bytes.length);
    FUZZ_CHECK(again && again->packages[0].file_count == package->file_count);
    for (const HmFile *file = package->files; file < package->files + package->file_count; file++) {
        const HmFile *twin = hm_package_file(&again->packages[0], file->name);
        FUZZ_CHECK(twin && twin->size == file->size && memcmp(twin->bytes, file->bytes, file->size) == 0);
    }
    hm_package_set_release(again);
    hm_text_free(&bytes);
}

bool fuzz_zip(const char *bytes, size_t size) {
    HmPackageSet *set = read_zip(bytes, size);
    if (!set) return false;
    const HmPackage *package = &set->packages[0];
    size_t total = 0;
    for (int i = 0; i < package->file_count; i++) total += package->files[i].size;
    FUZZ_CHECK(total <= HM_MAX_PACKAGE_BYTES);
    bool accepted = FUZZ_TRY(hm_check_file_names(package, &fuzz_error));
    if (accepted) pack_again(package);
    hm_package_set_release(set);
    return accepted;
}
