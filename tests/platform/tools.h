/* What the tests of this folder share. */
#ifndef TESTS_PLATFORM_TOOLS_H
#define TESTS_PLATFORM_TOOLS_H

#include <errno.h>

#include "platform/file.h"
#include "platform/process.h"
#include "support/test.h"

#define ASSERT_ERRNO(call, code) ck_assert(!(call) && errno == (code))

static inline HmFileHandle open_file(const char *path, HmFileAccess mode) {
    HmFileHandle file;
    ck_assert(hm_fs_open(&file, path, mode));
    return file;
}

static inline HmFileFacts facts_of(const char *path) {
    HmFileFacts facts;
    ck_assert(hm_fs_facts(path, &facts));
    return facts;
}

/* Starts this program again, to play one of the parts in child.c. */
#define START_CHILD(...) start_child((char *[]){"test_platform", "--part", __VA_ARGS__, NULL})
HmChild start_child(char *const *words);

/* All that it prints. The text lasts until the next call. */
const char *finish_child(HmChild *child);

#endif
