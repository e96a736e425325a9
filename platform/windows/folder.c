#include "platform/folder.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "platform/process.h"
#include "windows/system.h"

static bool is_dots(const char *name) { return strcmp(name, ".") == 0 || strcmp(name, "..") == 0; }

static bool visit_all(HANDLE search, WIN32_FIND_DATAW *entry, bool (*visit)(void *self, const char *name), void *self) {
    do {
        char name[NAME_MAX + 1];
        if (!hm_win_narrow_path(entry->cFileName, name, sizeof name)) return false;
        if (!is_dots(name) && !visit(self, name)) return false;
    } while (FindNextFileW(search, entry));
    return GetLastError() == ERROR_NO_MORE_FILES || hm_win_fail();
}

bool hm_fs_list(const char *folder, bool (*visit)(void *self, const char *name), void *self) {
    WidePath pattern;
    WIN32_FIND_DATAW entry;
    if (!hm_win_path(&pattern, folder)) return false;
    DWORD attributes = GetFileAttributesW(pattern.text);
    if (attributes == INVALID_FILE_ATTRIBUTES) return hm_win_fail();
    if (!(attributes & FILE_ATTRIBUTE_DIRECTORY)) return hm_win_fail_with(ENOTDIR);
    wcscat(pattern.text, pattern.text[wcslen(pattern.text) - 1] == '\\' ? L"*" : L"\\*");
    HANDLE search = FindFirstFileExW(pattern.text, FindExInfoBasic, &entry, FindExSearchNameMatch, NULL, 0);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND || hm_win_fail(); /* a bare drive */
    bool ok = visit_all(search, &entry, visit, self);
    FindClose(search);
    return ok;
}

bool hm_fs_may_list(const char *folder) {
    WidePath wide;
    HANDLE handle =
        hm_fs_is_folder(folder) && hm_win_path(&wide, folder) ? hm_win_open(&wide, FILE_LIST_DIRECTORY, 0) : NULL;
    return handle && CloseHandle(handle);
}

static bool make_new_folder(const char *path, bool is_private) {
    WidePath wide;
    return hm_win_path(&wide, path) &&
           (CreateDirectoryW(wide.text, is_private ? hm_win_private() : NULL) || hm_win_fail());
}

/* A folder that exists, in one that may not be written, is told as a denial. */
bool hm_fs_make_folder(const char *path, bool is_private) {
    if (make_new_folder(path, is_private) || errno == EEXIST) return true;
    int code = errno;
    return hm_fs_is_folder(path) || hm_win_fail_with(code);
}

bool hm_fs_make_fresh_folder(char *path) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz012345";
    unsigned char random[6];
    char *ending = path + strlen(path) - sizeof random;
    do {
        if (!hm_system_random(random, sizeof random)) return false;
        for (size_t i = 0; i < sizeof random; i++) ending[i] = LETTERS[random[i] % (sizeof LETTERS - 1)];
        if (make_new_folder(path, true)) return true;
    } while (errno == EEXIST);
    return false;
}

static bool remove_entry(void *folder, const char *name) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", (char *)folder, name) >= PATH_MAX) return hm_win_fail_with(ENAMETOOLONG);
    return hm_fs_remove_tree(path) || errno == ENOENT;
}

/* A folder is not empty until a virus scanner has let go of the files that were deleted from it. */
bool hm_fs_remove_tree(const char *path) {
    WidePath wide;
    HANDLE entry =
        hm_win_path(&wide, path) ? hm_win_open(&wide, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT) : NULL;
    if (!entry) return false;
    bool is_link = hm_win_is_link(entry);
    CloseHandle(entry);
    if (!is_link && hm_fs_is_folder(path) && !hm_fs_list(path, remove_entry, (char *)path)) return false;
    for (int tries = 0; !hm_win_remove(&wide);) {
        SetLastError(ERROR_SHARING_VIOLATION);
        if (errno != ENOTEMPTY || !hm_win_waits_for_holder(&tries)) return false;
    }
    return true;
}

/* Windows documents no way. Most renames are written through as they are made, and NTFS takes this for the rest. */
void hm_fs_flush_folder(const char *folder) {
    WidePath wide;
    HANDLE handle = hm_win_path(&wide, folder) ? hm_win_open(&wide, FILE_WRITE_DATA, 0) : NULL;
    if (!handle) return;
    FlushFileBuffers(handle);
    CloseHandle(handle);
}

static int fold(char letter) { return letter >= 'A' && letter <= 'Z' ? letter | ' ' : (unsigned char)letter; }

/* Gives what follows the pattern's first item, if that fits the letter. */
static const char *match_letter(const char *pattern, char letter) {
    const char *end = *pattern == '[' ? strchr(pattern, ']') : NULL;
    if (!end) return *pattern == '?' || fold(*pattern) == fold(letter) ? pattern + 1 : NULL;
    for (const char *first = pattern + 1, *last; first < end; first = last + 1) {
        last = first[1] == '-' && first + 2 < end ? first + 2 : first;
        if (fold(letter) >= fold(*first) && fold(letter) <= fold(*last)) return end + 1;
    }
    return NULL;
}

/* After a mismatch, the latest star takes one more letter. */
bool hm_fs_name_matches(const char *pattern, const char *name) {
    for (const char *after_star = NULL, *taken = NULL; *name;) {
        if (*pattern == '*') {
            after_star = ++pattern;
            taken = name;
        } else if (!(pattern = match_letter(pattern, *name++))) {
            if (!after_star) return false;
            pattern = after_star;
            name = ++taken;
        }
    }
    return !pattern[strspn(pattern, "*")];
}
