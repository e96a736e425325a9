/* What the ways of writing a file share. */
#include "base/disk.h"

#include <errno.h>
#include <string.h>

#include "platform/path.h"

bool hm_disk_fail(const char *path, const char *action, int code, HmError *error) {
    bool gave_out = code == ENOSPC || code == EDQUOT || code == EFBIG || code == EIO || code == ENOMEM;
    return hm_fail(error, gave_out ? HM_ERROR_SYSTEM : HM_ERROR_INPUT, "cannot %s %s: %s", action, path,
                   strerror(code));
}

bool hm_disk_check_plain(const char *path, const char *wanted, HmError *error) {
    HmFileFacts facts;
    if (!hm_fs_facts(path, &facts) || facts.kind == HM_FILE_PLAIN) return true;
    return hm_refuse(error, "%s is %s, not %s", path, facts.kind == HM_FILE_FOLDER ? "a folder" : "a device or a pipe",
                     wanted);
}
