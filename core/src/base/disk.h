/* What the ways of writing a file share. */
#ifndef HEXMOOT_BASE_DISK_H
#define HEXMOOT_BASE_DISK_H

#include "hexmoot/error.h"

/* "cannot ACTION PATH", with the reason for the errno `code`. It is a refusal unless the disk or memory gave out. */
bool hm_disk_fail(const char *path, const char *action, int code, HmError *error);

/* Refuses a path at which there is anything but a plain file. `wanted` is for the message: "a game file". */
bool hm_disk_check_plain(const char *path, const char *wanted, HmError *error);

#endif
