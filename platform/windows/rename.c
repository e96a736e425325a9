/* Renaming. A game file is replaced while it is open and locked, which MoveFileEx refuses. NTFS can do it in one step,
 * with POSIX semantics. FAT and network drives take three:
 *
 *   1. The new file, which is whole, becomes .NAME.hexmoot-next.
 *   2. The old one moves aside. An open file may be renamed, as every handle of ours shares deletion.
 *   3. The new one becomes NAME.
 *
 * Whoever finds NAME missing takes the third step for themselves, so neither a race nor a kill shows the gap. */
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#include "platform/process.h"
#include "windows/system.h"

/* A hidden name in the same folder. */
static bool name_beside(WidePath *beside, const WidePath *path, const wchar_t *ending) {
    const wchar_t *slash = wcsrchr(path->text, '\\');
    if (!slash || wcslen(path->text) + wcslen(ending) + 2 > ARRAYSIZE(beside->text)) return false;
    *beside = *path;
    wcscpy(beside->text + (slash + 1 - path->text), L".");
    wcscat(wcscat(beside->text, slash + 1), ending);
    return true;
}

static bool name_next(WidePath *next, const WidePath *path) { return name_beside(next, path, L".hexmoot-next"); }

static bool name_aside(WidePath *aside, const WidePath *path) {
    wchar_t ending[32] = L".hexmoot-";
    uint32_t number = 0;
    hm_system_random(&number, sizeof number);
    _ultow(number, ending + wcslen(ending), 16);
    return name_beside(aside, path, ending);
}

static bool move(const WidePath *from, const WidePath *to, DWORD flags) {
    for (int tries = 0; !MoveFileExW(from->text, to->text, flags | MOVEFILE_WRITE_THROUGH);)
        if (!hm_win_waits_for_holder(&tries)) return hm_win_fail();
    return true;
}

static bool is_there(const WidePath *path) { return GetFileAttributesW(path->text) != INVALID_FILE_ATTRIBUTES; }

bool hm_win_finish_replacing(const WidePath *path) {
    WidePath next;
    int code = errno;
    bool moved = name_next(&next, path) && is_there(&next) && move(&next, path, 0);
    errno = code;
    return moved;
}

void hm_win_drop_replacement(const WidePath *path) {
    WidePath next;
    if (name_next(&next, path) && is_there(path)) DeleteFileW(next.text);
}

static bool replace_at_once(const WidePath *from, const WidePath *to) {
    enum { RENAME_INFO_EX = 22, REPLACES = 1, POSIX_SEMANTICS = 2 };
    struct {
        DWORD flags;
        HANDLE root;
        DWORD name_bytes;
        wchar_t name[ARRAYSIZE(to->text)];
    } request = {.flags = REPLACES | POSIX_SEMANTICS, .name_bytes = (DWORD)(wcslen(to->text) * sizeof(wchar_t))};
    wcscpy(request.name, to->text);
    HANDLE file = hm_win_open(from, DELETE, FILE_FLAG_OPEN_REPARSE_POINT);
    bool ok =
        file && SetFileInformationByHandle(file, (FILE_INFO_BY_HANDLE_CLASS)RENAME_INFO_EX, &request, sizeof request);
    if (file) CloseHandle(file);
    return ok;
}

static bool replace_in_steps(const WidePath *from, const WidePath *to) {
    WidePath next, aside;
    if (!name_next(&next, to) || !name_aside(&aside, to)) return hm_win_fail_with(ENAMETOOLONG);
    if (!move(from, &next, MOVEFILE_REPLACE_EXISTING)) return false;
    bool is_aside = move(to, &aside, 0);
    if (is_aside && (move(&next, to, 0) || (!is_there(&next) && is_there(to)))) {
        hm_win_remove(&aside);
        return true;
    }
    int code = errno;
    move(&next, from, 0);
    if (is_aside) move(&aside, to, 0);
    return hm_win_fail_with(code);
}

/* A folder cannot be renamed while any file in it is open, which is told as a denial. */
static bool rename_folder(const WidePath *from, const WidePath *to) {
    for (int tries = 0; !MoveFileExW(from->text, to->text, MOVEFILE_WRITE_THROUGH);) {
        hm_win_fail();
        if (GetLastError() == ERROR_ACCESS_DENIED) SetLastError(ERROR_SHARING_VIOLATION);
        if (!hm_win_waits_for_holder(&tries)) return false;
    }
    return true;
}

static bool has_any_of(const WidePath *path, DWORD wanted) {
    DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & wanted);
}

bool hm_fs_rename(const char *from, const char *to) {
    WidePath source, target;
    if (!hm_win_path(&source, from) || !hm_win_path(&target, to)) return false;
    if (has_any_of(&source, FILE_ATTRIBUTE_DIRECTORY)) return rename_folder(&source, &target);
    if (MoveFileExW(source.text, target.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
    hm_win_fail();
    if (errno != EACCES && errno != EBUSY) return false;
    if (has_any_of(&target, FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) return false;
    if (!is_there(&target)) return move(&source, &target, MOVEFILE_REPLACE_EXISTING);
    return replace_at_once(&source, &target) || replace_in_steps(&source, &target);
}

bool hm_fs_rename_to_new(const char *from, const char *to) {
    WidePath source, target;
    if (!hm_win_path(&source, from) || !hm_win_path(&target, to)) return false;
    hm_win_finish_replacing(&target);
    return move(&source, &target, 0);
}
