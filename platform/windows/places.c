/* The user's folders. */
#include <stdlib.h>
#include <string.h>

#include "platform/folder.h"
#include "windows/system.h"

/* The absolute path in a variable, or NULL. As with getenv, it lasts until the variable changes. */
static const char *read_place(const wchar_t *variable, char kept[PATH_MAX]) {
    static SRWLOCK lock = SRWLOCK_INIT;
    wchar_t wide[PATH_MAX];
    char path[PATH_MAX];
    DWORD length = GetEnvironmentVariableW(variable, wide, PATH_MAX);
    if (length == 0 || length >= PATH_MAX || !hm_win_narrow_path(wide, path, sizeof path) || !hm_fs_root_length(path))
        return NULL;
    AcquireSRWLockExclusive(&lock);
    if (strcmp(kept, path) != 0) memcpy(kept, path, strlen(path) + 1);
    ReleaseSRWLockExclusive(&lock);
    return kept;
}

const char *hm_fs_home(void) {
    static char kept[PATH_MAX];
    return read_place(L"USERPROFILE", kept);
}

/* The XDG variables come first, so that one way of choosing a place works on every system. */
static HmUserPlace user_place(const wchar_t *variable, char kept[PATH_MAX]) {
    const char *chosen = read_place(variable, kept);
    return (HmUserPlace){chosen ? chosen : read_place(L"APPDATA", kept), "", "APPDATA"};
}

HmUserPlace hm_fs_data_place(void) {
    static char kept[PATH_MAX];
    return user_place(L"XDG_DATA_HOME", kept);
}

HmUserPlace hm_fs_config_place(void) {
    static char kept[PATH_MAX];
    return user_place(L"XDG_CONFIG_HOME", kept);
}
