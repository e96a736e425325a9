/* Between the program's UTF-8 and Windows' UTF-16, and between their ways of writing a path. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "common/stamp.h"
#include "windows/system.h"

static const wchar_t LONG_MARK[] = L"\\\\?\\", SHARE_MARK[] = L"\\\\?\\UNC\\", DEVICE_MARK[] = L"\\\\.\\";

const char HM_PATH_LIST_SEPARATOR[] = ";";

static bool starts_with(const wchar_t *text, const wchar_t *start) { return wcsncmp(text, start, wcslen(start)) == 0; }

static bool is_separator(char letter) { return letter == '/' || letter == '\\'; }

void hm_fs_use_slashes(char *path) {
    for (char *at = path; (at = strchr(at, '\\'));) *at = '/';
}

static bool is_on_network(const char *path) { return is_separator(path[0]) && is_separator(path[1]); }

size_t hm_fs_root_length(const char *path) {
    bool has_drive = (path[0] | ' ') >= 'a' && (path[0] | ' ') <= 'z' && path[1] == ':';
    if (has_drive) return is_separator(path[2]) ? 3 : 0;
    if (!is_on_network(path)) return is_separator(path[0]);
    size_t length = 2;
    for (int part = 0; part < 2; part++) { /* the server, and its share */
        length += strcspn(path + length, "/\\");
        length += path[length] != '\0';
    }
    return length;
}

/* Whether its share has been used. If it `is_used` now, that is noted. */
static bool look_up_share(const char *path, bool is_used) {
    static _Atomic uint64_t known[32];
    uint64_t hash = 1;
    for (size_t i = 0, length = hm_fs_root_length(path); i < length; i++)
        if (i + 1 < length || !is_separator(path[i]))
            hash = hm_stamp_mix(hash, is_separator(path[i]) ? '/' : (unsigned char)path[i]);
    for (size_t i = 0; i < ARRAYSIZE(known); i++) {
        if (is_used) atomic_compare_exchange_strong(&known[i], &(uint64_t){0}, hash);
        if (known[i] == hash) return true;
    }
    return false;
}

bool hm_fs_is_on_new_server(const char *path) { return is_on_network(path) && !look_up_share(path, false); }

/* The mark turns off Windows' own handling of '/', "." and "..", so the path is made whole before it is added. */
bool hm_win_path(WidePath *wide, const char *path) {
    wchar_t typed[PATH_MAX], full[PATH_MAX];
    if (!path[0]) return hm_win_fail_with(ENOENT);
    if (is_on_network(path)) look_up_share(path, true);
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, typed, PATH_MAX)) return hm_win_fail();
    DWORD length = GetFullPathNameW(typed, PATH_MAX, full, NULL);
    if (length == 0) return hm_win_fail();
    if (length >= PATH_MAX) return hm_win_fail_with(ENAMETOOLONG);

    wide->is_device = starts_with(full, DEVICE_MARK);
    bool is_marked = wide->is_device || starts_with(full, LONG_MARK), is_shared = !is_marked && full[0] == '\\';
    wcscpy(wide->text, is_marked ? L"" : is_shared ? SHARE_MARK : LONG_MARK);
    wcscat(wide->text, full + (is_shared ? 2 : 0));
    size_t end = wcslen(wide->text), after_drive = wcslen(LONG_MARK) + 2;
    if (wide->is_device || end <= after_drive + 1) return true;
    if (wide->text[end - 1] == '\\') wide->text[end - 1] = '\0';
    return !wcschr(wide->text + after_drive, ':') || hm_win_fail_with(EILSEQ); /* it would name a hidden stream */
}

bool hm_win_narrow_path(const wchar_t *wide, char *path, size_t size) {
    bool is_shared = starts_with(wide, SHARE_MARK);
    wide += is_shared ? wcslen(SHARE_MARK) - 2 : starts_with(wide, LONG_MARK) ? wcslen(LONG_MARK) : 0;
    if (size == 0) return hm_win_fail_with(ENAMETOOLONG);
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, (int)size, NULL, NULL)) return hm_win_fail();
    if (is_shared) path[0] = '/';
    hm_fs_use_slashes(path);
    return true;
}

wchar_t *hm_win_widen(const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = malloc((size_t)count * sizeof *wide);
    if (wide) MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *hm_win_narrow(const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = malloc((size_t)size);
    if (narrow) WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}
