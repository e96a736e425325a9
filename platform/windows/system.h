/* What the files of this folder share. It needs Windows 10. What fails sets errno. */
#ifndef HEXMOOT_WINDOWS_SYSTEM_H
#define HEXMOOT_WINDOWS_SYSTEM_H

#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0A00

#include <winsock2.h>

#include <errno.h>
#include <windows.h>

#include "platform/path.h"

/* errors.c */

/* GetLastError, which it leaves as it is, as a value of errno. */
int hm_win_error(void);

static inline bool hm_win_fail_with(int code) {
    errno = code;
    return false;
}

static inline bool hm_win_fail(void) { return hm_win_fail_with(hm_win_error()); }

/* Virus scanners, indexers and editors hold files for a moment. If GetLastError says so, this sleeps a little and gives
 * true, for about two seconds in all. `*tries` starts at 0. */
bool hm_win_waits_for_holder(int *tries);

/* clock.c */

/* For a wait: rounded up, and less than INFINITE. */
DWORD hm_win_milliseconds(double seconds);

/* wide.c */

/* Absolute, and marked with \\?\ so that it may pass 260 characters. There is room to add a short name. */
typedef struct {
    wchar_t text[PATH_MAX + 64];
    bool is_device; /* such as NUL, CON or a pipe */
} WidePath;

bool hm_win_path(WidePath *wide, const char *path);

/* The other way: without the mark, and with '/'. */
bool hm_win_narrow_path(const wchar_t *wide, char *path, size_t size);

/* To free(), or NULL. */
wchar_t *hm_win_widen(const char *text);
char *hm_win_narrow(const wchar_t *text);

/* path.c */

/* The name by which commands write a file to standard output, on every system. */
#define STANDARD_OUTPUT_PATH "/dev/stdout"

/* Opens a file or a folder that exists, or gives NULL. Others may still read, write, rename and delete it. */
HANDLE hm_win_open(const WidePath *path, DWORD access, DWORD flags);

bool hm_win_handle_facts(HANDLE file, HmFileFacts *facts);
bool hm_win_handle_path(HANDLE file, WidePath *path);

/* A symbolic link or a junction, and not, say, a file that OneDrive keeps. */
bool hm_win_is_link(HANDLE file);

/* A file, a link or an empty folder. */
bool hm_win_remove(const WidePath *path);

/* rename.c */

/* For a file that seems to be missing: puts its replacement in place, if one is waiting. */
bool hm_win_finish_replacing(const WidePath *path);

/* For a file that is to be removed: so that a replacement which a kill has left does not take its place. */
void hm_win_drop_replacement(const WidePath *path);

/* permissions.c */

/* For making what only the user may open. NULL, which gives the folder's permissions, if the user is not known. */
SECURITY_ATTRIBUTES *hm_win_private(void);

/* network.c */

void hm_win_start_sockets(void);

/* terminal.c */

void hm_win_console_begin(void);
void hm_win_console_end(void);

/* buffering.c */

void hm_win_buffer_streams(void);

/* spawn.c */

typedef struct {
    HANDLE process;
    HANDLE job; /* holds it and all that it starts, which end when this program does; or NULL */
} Spawned;

/* `streams` are its input, output and errors, and all that it inherits. NULL stands for the null device. */
bool hm_win_spawn(Spawned *child, const wchar_t *program, const char *line, const HANDLE streams[3], DWORD flags);

/* Waits for it, and gives its exit status. */
int hm_win_reap(Spawned *child, bool kills);

#endif
