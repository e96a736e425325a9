#include "platform/file.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

#include "platform/process.h"
#include "windows/system.h"

enum { LARGEST_TRANSFER = 1 << 24, SHARED = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Windows' locks also stop reading and writing. So the lock is on one byte, far past the end of any file. */
static const uint64_t LOCKED_BYTE = UINT64_C(1) << 62;

/* Handles do not take the place of a missing stream here. */
void hm_reserve_standard_streams(void) {}

static HANDLE handle_of(const HmFileHandle *file) { return file->is_open ? (HANDLE)file->native : NULL; }

static OVERLAPPED at_offset(uint64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

static DWORD transfer_size(size_t size) { return size < LARGEST_TRANSFER ? (DWORD)size : LARGEST_TRANSFER; }

static bool keep(HmFileHandle *file, HANDLE handle) {
    if (handle == INVALID_HANDLE_VALUE) return hm_win_fail();
    *file = (HmFileHandle){.is_open = handle != NULL, .native = (intptr_t)handle};
    return file->is_open;
}

/* A folder cannot be locked, so a hidden file in it stands for it. */
static HANDLE open_folders_lock(WidePath *folder) {
    bool is_drive = folder->text[wcslen(folder->text) - 1] == '\\';
    wcscat(folder->text, is_drive ? L".hexmoot-lock" : L"\\.hexmoot-lock");
    return CreateFileW(folder->text, GENERIC_READ, SHARED, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN, NULL);
}

/* Only a link is refused: a file that a cloud drive keeps is a reparse point too, and has to be opened as usual. */
static bool check_no_link(const WidePath *path) {
    HANDLE file = hm_win_open(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    if (!file) return false;
    bool is_link = hm_win_is_link(file);
    CloseHandle(file);
    return !is_link || hm_win_fail_with(ELOOP);
}

bool hm_fs_open(HmFileHandle *file, const char *path, HmFileAccess mode) {
    WidePath wide;
    *file = (HmFileHandle){0};
    if (!hm_win_path(&wide, path) || (mode == HM_ACCESS_READ_NO_LINK && !check_no_link(&wide))) return false;
    if (mode == HM_ACCESS_FOLDER) return keep(file, open_folders_lock(&wide));
    return keep(file, hm_win_open(&wide, mode == HM_ACCESS_UPDATE ? GENERIC_READ | GENERIC_WRITE : GENERIC_READ, 0));
}

bool hm_fs_open_temporary(HmFileHandle *file, const char *folder, bool is_private, char path[PATH_MAX]) {
    *file = (HmFileHandle){0};
    do {
        WidePath wide;
        unsigned long long number;
        if (!hm_system_random(&number, sizeof number)) return false;
        if (snprintf(path, PATH_MAX, "%s.hexmoot-%llx", folder, number) >= PATH_MAX)
            return hm_win_fail_with(ENAMETOOLONG);
        if (!hm_win_path(&wide, path)) return false;
        if (keep(file, CreateFileW(wide.text, GENERIC_READ | GENERIC_WRITE, SHARED,
                                   is_private ? hm_win_private() : NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL)))
            return true;
    } while (errno == EEXIST);
    return false;
}

/* Closing alone gives up a lock only when the system gets round to it. */
bool hm_fs_close(HmFileHandle *file) {
    HANDLE handle = handle_of(file);
    OVERLAPPED place = at_offset(LOCKED_BYTE);
    if (!handle) return true;
    if (file->is_locked) UnlockFileEx(handle, 0, 1, 0, &place);
    *file = (HmFileHandle){0};
    return CloseHandle(handle) || hm_win_fail();
}

bool hm_fs_handle_facts(const HmFileHandle *file, HmFileFacts *facts) {
    return hm_win_handle_facts(handle_of(file), facts);
}

bool hm_fs_read(const HmFileHandle *file, size_t offset, char *bytes, size_t size, size_t *got) {
    int tries = 0;
    for (*got = 0; *got < size;) {
        OVERLAPPED place = at_offset(offset + *got);
        DWORD length = 0;
        bool ok = ReadFile(handle_of(file), bytes + *got, transfer_size(size - *got), &length, &place);
        if (ok ? length == 0 : GetLastError() == ERROR_HANDLE_EOF) break;
        if (!ok && !hm_win_waits_for_holder(&tries)) return hm_win_fail();
        *got += length;
    }
    return true;
}

bool hm_fs_write(const HmFileHandle *file, size_t offset, const char *bytes, size_t size) {
    int tries = 0;
    for (size_t done = 0; done < size;) {
        OVERLAPPED place = at_offset(offset + done);
        DWORD written = 0;
        if (!WriteFile(handle_of(file), bytes + done, transfer_size(size - done), &written, &place) &&
            !hm_win_waits_for_holder(&tries))
            return hm_win_fail();
        done += written;
    }
    return FlushFileBuffers(handle_of(file)) || hm_win_fail();
}

/* It is refused while a virus scanner has the file mapped. */
bool hm_fs_truncate(const HmFileHandle *file, size_t size) {
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    for (int tries = 0; !SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof end);)
        if (!hm_win_waits_for_holder(&tries)) return hm_win_fail();
    return true;
}

bool hm_fs_lock(HmFileHandle *file, HmLockMode mode) {
    static const DWORD FLAGS[] = {[HM_LOCK_SHARED] = 0,
                                  [HM_LOCK_EXCLUSIVE] = LOCKFILE_EXCLUSIVE_LOCK,
                                  [HM_LOCK_EXCLUSIVE_NOW] = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY};
    OVERLAPPED place = at_offset(LOCKED_BYTE);
    if (!LockFileEx(handle_of(file), FLAGS[mode], 0, 1, 0, &place))
        return GetLastError() == ERROR_LOCK_VIOLATION ? hm_win_fail_with(EWOULDBLOCK) : hm_win_fail();
    file->is_locked = true;
    return true;
}

/* fopen would keep others from replacing the file. */
FILE *hm_fs_open_stream(const char *path) {
    HmFileHandle file;
    if (!hm_fs_open(&file, path, HM_ACCESS_READ)) return NULL;
    int descriptor = _open_osfhandle(file.native, _O_RDONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) hm_fs_close(&file);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, "rb");
    if (!stream && descriptor >= 0) _close(descriptor);
    return stream;
}

static bool write_all(HANDLE device, const char *bytes, size_t size) {
    for (DWORD written; size > 0; bytes += written, size -= written)
        if (!WriteFile(device, bytes, transfer_size(size), &written, NULL)) return hm_win_fail();
    return true;
}

bool hm_fs_write_device(const char *path, const char *bytes, size_t size) {
    if (strcmp(path, STANDARD_OUTPUT_PATH) == 0) return write_all(GetStdHandle(STD_OUTPUT_HANDLE), bytes, size);
    WidePath wide;
    HANDLE device = hm_win_path(&wide, path) ? hm_win_open(&wide, GENERIC_WRITE, 0) : NULL;
    bool ok = device && write_all(device, bytes, size);
    if (device) CloseHandle(device);
    return ok;
}
