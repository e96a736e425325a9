/* What the files of this folder share. Those from hm_posix_flush on are in file_extras.c, which a system with better
 * calls than POSIX has replaces. What fails sets errno. */
#ifndef HEXMOOT_POSIX_FILE_SYSTEM_H
#define HEXMOOT_POSIX_FILE_SYSTEM_H

#include <sys/stat.h>

#include "platform/path.h"

HmFileFacts hm_posix_facts(const struct stat *status);

bool hm_posix_flush(int file);

/* Fails with EEXIST if `to` is taken, or with ENOSYS if the file system cannot refuse by itself. */
bool hm_posix_rename_exclusive(const char *from, const char *to);

bool hm_posix_copy_access_list(const char *from, int to);

#endif
