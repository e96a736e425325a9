/* The console is set to UTF-8 and to obey escape sequences. It outlives the program, so it is put back afterwards. */
#include "platform/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

#include "windows/system.h"

static UINT usual_input_page, usual_output_page; /* 0 without a console */
static struct {
    bool is_changed;
    DWORD mode;
} usual[HM_STREAM_ERROR + 1];

static HANDLE handle_of(HmStream stream) {
    static const DWORD NAMES[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(NAMES[stream]);
}

/* Backwards, as both streams usually lead to one screen. */
void hm_win_console_end(void) {
    for (HmStream stream = HM_STREAM_ERROR; stream >= HM_STREAM_OUTPUT; stream--)
        if (usual[stream].is_changed) SetConsoleMode(handle_of(stream), usual[stream].mode);
    if (usual_input_page) SetConsoleCP(usual_input_page);
    if (usual_output_page) SetConsoleOutputCP(usual_output_page);
}

static void end_at_exit(void) {
    fflush(NULL);
    hm_win_console_end();
}

static BOOL WINAPI end_at_stop(DWORD kind) {
    (void)kind;
    hm_win_console_end();
    return FALSE;
}

/* The streams carry bytes as they are, with no CR added, so output is the same as on other systems. */
void hm_win_console_begin(void) {
    FILE *const streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < ARRAYSIZE(streams); i++)
        if (_fileno(streams[i]) >= 0) _setmode(_fileno(streams[i]), _O_BINARY);
    if (usual_output_page || !(usual_output_page = GetConsoleOutputCP())) return;
    usual_input_page = GetConsoleCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    for (HmStream stream = HM_STREAM_OUTPUT; stream <= HM_STREAM_ERROR; stream++)
        usual[stream].is_changed = GetConsoleMode(handle_of(stream), &usual[stream].mode) &&
                                   SetConsoleMode(handle_of(stream), usual[stream].mode | ENABLE_PROCESSED_OUTPUT |
                                                                         ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    atexit(end_at_exit);
    SetConsoleCtrlHandler(end_at_stop, TRUE);
}

/* _isatty would take NUL for one. */
bool hm_is_terminal(HmStream stream) { return GetConsoleMode(handle_of(stream), &(DWORD){0}); }

bool hm_terminal_takes_escapes(HmStream stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int hm_terminal_columns(HmStream stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(stream), &screen)) return 0;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool hm_stream_is_writable(HmStream stream) {
    return WriteFile(handle_of(stream), "", 0, &(DWORD){0}, NULL) || hm_win_fail();
}
