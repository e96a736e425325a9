/* What is at a path, and removing it. */
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "common/stamp.h"
#include "windows/system.h"

__declspec(dllimport) LONG WINAPI RtlGetLastNtStatus(void);

/* A deleted file may keep its name until its last handle is closed. Opening it is then "denied". */
static HANDLE open_once(const WidePath *path, DWORD access, DWORD flags) {
    const LONG delete_pending = (LONG)0xC0000056;
    HANDLE file = CreateFileW(path->text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, flags | FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file != INVALID_HANDLE_VALUE) return file;
    if (GetLastError() == ERROR_ACCESS_DENIED && RtlGetLastNtStatus() == delete_pending)
        SetLastError(ERROR_FILE_NOT_FOUND);
    return NULL;
}

/* A file that is missing is looked for twice, in case it was between the renames of a replacement. */
HANDLE hm_win_open(const WidePath *path, DWORD access, DWORD flags) {
    for (int tries = 0, misses = 0;;) {
        HANDLE file = open_once(path, access, flags);
        if (file) return file;
        hm_win_fail();
        bool is_missing = GetLastError() == ERROR_FILE_NOT_FOUND && !path->is_device;
        if (is_missing ? !hm_win_finish_replacing(path) && misses++ : !hm_win_waits_for_holder(&tries)) return NULL;
    }
}

bool hm_win_handle_path(HANDLE file, WidePath *path) {
    DWORD length = GetFinalPathNameByHandleW(file, path->text, PATH_MAX, FILE_NAME_NORMALIZED | VOLUME_NAME_DOS);
    path->is_device = false;
    return length == 0 ? hm_win_fail() : length < PATH_MAX || hm_win_fail_with(ENAMETOOLONG);
}

/* Some network and cloud drives number every file 0. */
static uint64_t index_of(HANDLE file, const BY_HANDLE_FILE_INFORMATION *about) {
    uint64_t index = (uint64_t)about->nFileIndexHigh << 32 | about->nFileIndexLow;
    WidePath path;
    if (index == 0 && hm_win_handle_path(file, &path))
        for (const wchar_t *at = path.text; *at; at++) index = hm_stamp_mix(index, *at);
    return index;
}

bool hm_win_handle_facts(HANDLE file, HmFileFacts *facts) {
    const int64_t ticks_a_second = 10000000, seconds_before_1970 = 11644473600;
    BY_HANDLE_FILE_INFORMATION about;
    FILE_BASIC_INFO times;
    DWORD type = GetFileType(file);
    *facts = (HmFileFacts){.kind = HM_FILE_DEVICE};
    if (type == FILE_TYPE_CHAR || type == FILE_TYPE_PIPE) return true;
    if (!GetFileInformationByHandle(file, &about) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))
        return hm_win_fail();
    *facts = (HmFileFacts){.kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? HM_FILE_FOLDER : HM_FILE_PLAIN,
                           .size = (int64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                           .modified = times.LastWriteTime.QuadPart / ticks_a_second - seconds_before_1970,
                           .volume = about.dwVolumeSerialNumber,
                           .index = index_of(file, &about)};
    uint64_t stamp = hm_stamp_mix(hm_stamp_mix(1, facts->index), (uint64_t)facts->size);
    stamp = hm_stamp_mix(stamp, (uint64_t)times.LastWriteTime.QuadPart);
    facts->stamp = hm_stamp_mix(stamp, (uint64_t)times.ChangeTime.QuadPart);
    return true;
}

bool hm_win_is_link(HANDLE file) {
    FILE_ATTRIBUTE_TAG_INFO about;
    return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &about, sizeof about) &&
           (about.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(about.ReparseTag);
}

/* A device is not opened, since that would use up a pipe's connection. */
static bool read_facts(const char *path, DWORD flags, HmFileFacts *facts) {
    WidePath wide;
    if (!hm_win_path(&wide, path)) return false;
    *facts = (HmFileFacts){.kind = HM_FILE_DEVICE};
    if (wide.is_device || strcmp(path, STANDARD_OUTPUT_PATH) == 0) return true;
    HANDLE file = hm_win_open(&wide, FILE_READ_ATTRIBUTES, flags);
    bool ok = file && hm_win_handle_facts(file, facts);
    if (file) CloseHandle(file);
    return ok;
}

bool hm_fs_facts(const char *path, HmFileFacts *facts) { return read_facts(path, 0, facts); }
bool hm_fs_exists(const char *path) { return read_facts(path, 0, &(HmFileFacts){0}); }
bool hm_fs_name_is_taken(const char *path) { return read_facts(path, FILE_FLAG_OPEN_REPARSE_POINT, &(HmFileFacts){0}); }

/* For a folder, the same right is that of adding a file. */
bool hm_fs_may_write(const char *path) {
    WidePath wide;
    if (!hm_win_path(&wide, path)) return false;
    DWORD attributes = GetFileAttributesW(wide.text);
    bool is_folder = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
    HANDLE file = hm_win_open(&wide, FILE_WRITE_DATA, 0);
    if (file) return CloseHandle(file);
    return is_folder && errno != EACCES && errno != EROFS;
}

bool hm_fs_is_mount_point(const char *path) {
    (void)path;
    return false;
}

/* Some drivers, such as those of RAM disks, cannot name a file. */
bool hm_fs_real_path(const char *path, char real[PATH_MAX]) {
    WidePath wide, final;
    HANDLE file = hm_win_path(&wide, path) ? hm_win_open(&wide, FILE_READ_ATTRIBUTES, 0) : NULL;
    if (!file) return false;
    bool is_named = hm_win_handle_path(file, &final);
    CloseHandle(file);
    return hm_win_narrow_path(is_named ? final.text : wide.text, real, PATH_MAX);
}

/* A link that leads nowhere is refused. */
bool hm_fs_follow_links(const char *path, char target[PATH_MAX], bool *is_open) {
    WidePath wide;
    *is_open = strcmp(path, STANDARD_OUTPUT_PATH) == 0;
    if (!hm_win_path(&wide, path)) return false;
    HANDLE file = wide.is_device ? NULL : hm_win_open(&wide, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    bool is_link = file && hm_win_is_link(file);
    if (file) CloseHandle(file);
    if (is_link && !*is_open) return hm_fs_real_path(path, target);
    if (path[1] == ':' && !hm_fs_root_length(path)) return hm_win_narrow_path(wide.text, target, PATH_MAX); /* D:name */
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX) return hm_win_fail_with(ENAMETOOLONG);
    hm_fs_use_slashes(target);
    return true;
}

/* NTFS can free the name at once, though the file is open. Elsewhere it goes when the last handle does. */
static bool mark_deleted(HANDLE file) {
    enum { DISPOSITION_INFO_EX = 21, DELETES = 1, POSIX_SEMANTICS = 2, IGNORES_READ_ONLY = 16 };
    DWORD flags = DELETES | POSIX_SEMANTICS | IGNORES_READ_ONLY;
    return SetFileInformationByHandle(file, (FILE_INFO_BY_HANDLE_CLASS)DISPOSITION_INFO_EX, &flags, sizeof flags) ||
           SetFileInformationByHandle(file, FileDispositionInfo, &(FILE_DISPOSITION_INFO){TRUE},
                                      sizeof(FILE_DISPOSITION_INFO)) ||
           hm_win_fail();
}

bool hm_win_remove(const WidePath *path) {
    HANDLE file = hm_win_open(path, DELETE, FILE_FLAG_OPEN_REPARSE_POINT);
    bool ok = file && mark_deleted(file);
    if (file) CloseHandle(file);
    return ok;
}

bool hm_fs_remove(const char *path) {
    WidePath wide;
    if (!hm_win_path(&wide, path)) return false;
    DWORD kind = GetFileAttributesW(wide.text) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT);
    if (kind == FILE_ATTRIBUTE_DIRECTORY) return hm_win_fail_with(EISDIR);
    hm_win_drop_replacement(&wide);
    return hm_win_remove(&wide);
}
