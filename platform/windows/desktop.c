/* The shell takes neither '/' nor the mark of a long path. Its verb "explore" is only for folders, so nothing is run.
 */
#include "platform/desktop.h"

#include "windows/system.h"

#include <objbase.h>
#include <shellapi.h>
#include <stdlib.h>

bool hm_desktop_open_folder(const char *path) {
    wchar_t *wide = hm_fs_root_length(path) > 0 && hm_fs_is_folder(path) ? hm_win_widen(path) : NULL;
    if (!wide) return false;
    for (wchar_t *at = wide; *at; at++)
        if (*at == L'/') *at = L'\\';
    HRESULT begun = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    SHELLEXECUTEINFOW request = {.cbSize = sizeof request,
                                 .fMask = SEE_MASK_FLAG_NO_UI,
                                 .lpVerb = L"explore",
                                 .lpFile = wide,
                                 .nShow = SW_SHOWNORMAL};
    bool opened = ShellExecuteExW(&request);
    if (SUCCEEDED(begun)) CoUninitialize();
    free(wide);
    return opened;
}
