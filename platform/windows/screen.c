#include "platform/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#include "platform/terminal.h"
#include "windows/system.h"

static bool is_from_desktop;

/* A service, or a session over SSH, has a window station that nobody sees. */
bool hm_has_screen(void) {
    USEROBJECTFLAGS station;
    return !GetUserObjectInformationW(GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station, NULL) ||
           (station.dwFlags & WSF_VISIBLE);
}

/* From Windows 11 24H2 the manifest sees to it that there is no console. Before that, there is one with no shell in it.
 */
static bool has_no_reader(void) {
    if (hm_is_terminal(HM_STREAM_ERROR)) return GetConsoleProcessList((DWORD[2]){0}, 2) == 1;
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
}

/* The streams are reopened, or they would write to whichever file is next given their handles. */
void hm_screen_drop_console(void) {
    is_from_desktop = hm_has_screen() && has_no_reader();
    if (!is_from_desktop) return;
    (void)freopen("NUL", "rb", stdin);
    (void)freopen("NUL", "wb", stdout);
    (void)freopen("NUL", "wb", stderr);
    FreeConsole();
}

void hm_screen_alert(const char *message) {
    wchar_t *wide = is_from_desktop ? hm_win_widen(message) : NULL;
    if (wide) MessageBoxW(NULL, wide, L"Hexmoot", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    free(wide);
}

static bool font_path(const wchar_t *name, char path[PATH_MAX]) {
    wchar_t folder[MAX_PATH], wide[2 * MAX_PATH];
    UINT length = GetSystemWindowsDirectoryW(folder, MAX_PATH);
    return length > 0 && length < MAX_PATH && swprintf(wide, ARRAYSIZE(wide), L"%ls\\Fonts\\%ls", folder, name) > 0 &&
           hm_win_narrow_path(wide, path, PATH_MAX);
}

bool hm_system_emoji_font(char path[PATH_MAX]) { return font_path(L"seguiemj.ttf", path); }

/* Every edition of Windows 10 and 11 has these, for its own interface in each script. */
bool hm_system_font(int index, char path[PATH_MAX]) {
    static const wchar_t *const NAMES[] = {
        L"segoeui.ttf",  L"msyh.ttc",     L"YuGothR.ttc",  L"malgun.ttf",   L"msjh.ttc",   L"Nirmala.ttf",
        L"Nirmala.ttc",  L"LeelawUI.ttf", L"seguisym.ttf", L"ebrima.ttf",   L"gadugi.ttf", L"mmrtext.ttf",
        L"himalaya.ttf", L"monbaiti.ttf", L"mvboli.ttf",   L"javatext.ttf", L"msyi.ttf",   L"ntailu.ttf",
        L"taile.ttf",    L"phagspa.ttf",  L"seguihis.ttf", L"simsun.ttc",   L"simsunb.ttf"};
    return index >= 0 && index < (int)ARRAYSIZE(NAMES) && font_path(NAMES[index], path);
}
