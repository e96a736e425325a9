#include "platform/process.h"

#include <stdlib.h>

#include "windows/system.h"

#include <bcrypt.h>
#include <shellapi.h>

void hm_process_begin(const char *called_as) {
    (void)called_as;
    SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty drive is an error, and not a dialogue */
    hm_win_console_begin();
    hm_win_buffer_streams();
}

/* main() is given them in the code page of the system, which may lack their letters. */
char **hm_process_words(int *count, char **words) {
    int found = 0, made = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &found);
    char **narrow = wide ? calloc((size_t)found + 1, sizeof *narrow) : NULL;
    while (narrow && made < found && (narrow[made] = hm_win_narrow(wide[made]))) made++;
    LocalFree(wide);
    if (narrow && made == found) {
        *count = found;
        return narrow;
    }
    while (made > 0) free(narrow[--made]);
    free(narrow);
    return words;
}

bool hm_program_path(char *path, size_t size) {
    wchar_t wide[PATH_MAX];
    DWORD length = GetModuleFileNameW(NULL, wide, PATH_MAX);
    if (length == 0 || length >= PATH_MAX) return hm_win_fail();
    return hm_win_narrow_path(wide, path, size);
}

/* Handles and sockets have no limit to raise. */
void hm_process_raise_file_limit(void) {}

bool hm_system_random(void *bytes, size_t size) {
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0 || hm_win_fail_with(EIO);
}
