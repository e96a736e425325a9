/* The user's folders, and writing files. Messages name the path. */
#ifndef HEXMOOT_FILES_H
#define HEXMOOT_FILES_H

#include "hexmoot/buffer.h"

typedef enum { HM_USER_DATA, HM_USER_CONFIG } HmUserFolder;

/* Replaces `path` with Hexmoot's folder in $XDG_DATA_HOME or $XDG_CONFIG_HOME, or else in their usual place under
 * $HOME, or in %APPDATA%. It need not exist. `contents` is for the message if none of those is set: "games". */
bool hm_user_folder(HmUserFolder folder, const char *contents, HmText *path, HmError *error);

/* Makes the folders that `path` is in: all of it, if it ends in '/'. The second makes them for their owner alone. */
bool hm_make_folders_above(const char *path, HmError *error);
bool hm_make_private_folders_above(const char *path, HmError *error);

/* Writing is all or nothing, and waits for the disk. A replaced file keeps its owner, group and permissions.
 * This is for output: it also takes a device or a pipe, and refuses to replace a game file. */
bool hm_write_file(const char *path, const void *bytes, size_t size, HmError *error);

/* For what must not be lost. Only the owner may read the file, unless it replaces a game that others could. The second
 * refuses to replace one. */
bool hm_file_replace(const char *path, const char *bytes, size_t size, HmError *error);
bool hm_file_create(const char *path, const char *bytes, size_t size, HmError *error);

/* Fails with what errno says. */
bool hm_cannot_write(const char *path, HmError *error);

#endif
