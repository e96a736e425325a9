/* Standard input. Windows cannot wait for a pipe or for a whole line together with a socket. So for such a wait, a
 * thread makes the read, and signals once it has. Only one thread of the program may call these. */
#include <string.h>

#include "platform/terminal.h"
#include "platform/thread.h"
#include "platform/wakeup.h"
#include "windows/system.h"

enum { UNITS = 4096, END_OF_FILE = 'Z' - '@' };

static struct {
    char bytes[3 * (UNITS + 1)];
    size_t taken, size;
    bool is_filled; /* and not yet all taken; with no bytes, it says that the input has ended */
    bool is_reading;
    HmThread reader;
    HmWakeup done;
} input;

/* ReadFile would lose all letters but ASCII's. Ctrl-C ends a read with nothing, and Ctrl-Z ends the input. */
static size_t read_console(HANDLE console) {
    wchar_t units[UNITS + 1];
    DWORD count = 0, more = 0;
    while (count == 0)
        if (!ReadConsoleW(console, units, UNITS, &count, NULL) && GetLastError() != ERROR_OPERATION_ABORTED) return 0;
    if (units[0] == END_OF_FILE) return 0;
    if (IS_HIGH_SURROGATE(units[count - 1])) ReadConsoleW(console, units + count, 1, &more, NULL);
    return (size_t)WideCharToMultiByte(CP_UTF8, 0, units, (int)(count + more), input.bytes, sizeof input.bytes, NULL,
                                       NULL);
}

/* Reading nothing is the end, unless it comes from a pipe that is still connected. */
static size_t read_stream(HANDLE stream) {
    DWORD got = 0;
    while (ReadFile(stream, input.bytes, sizeof input.bytes, &got, NULL) && !got &&
           PeekNamedPipe(stream, NULL, 0, NULL, NULL, NULL))
        continue;
    return got;
}

static void fill(void) {
    HANDLE stream = GetStdHandle(STD_INPUT_HANDLE);
    input.size = hm_is_terminal(HM_STREAM_INPUT) ? read_console(stream) : read_stream(stream);
    input.taken = 0;
    input.is_filled = true;
}

static void fill_and_tell(void *done) {
    fill();
    hm_wakeup_signal(done);
}

static void finish_reading(void) {
    if (!input.is_reading) return;
    hm_wakeup_wait(&input.done, -1);
    hm_thread_join(&input.reader);
    hm_wakeup_clear(&input.done);
    input.is_reading = false;
}

size_t hm_input_read(char *bytes, size_t size) {
    finish_reading();
    if (!input.is_filled) fill();
    if (size > input.size - input.taken) size = input.size - input.taken;
    memcpy(bytes, input.bytes + input.taken, size);
    input.taken += size;
    input.is_filled = input.taken < input.size;
    return size;
}

bool hm_wakeup_wait_for_input(HmWakeup *wakeup) {
    if (!input.is_reading && !input.is_filled && wakeup->is_open)
        input.is_reading = (input.done.is_open || hm_wakeup_open(&input.done)) &&
                           hm_thread_start(&input.reader, fill_and_tell, &input.done);
    if (!input.is_reading || !wakeup->is_open) return true;
    fd_set ready = {2, {(SOCKET)input.done.readable, (SOCKET)wakeup->readable}};
    if (select(0, &ready, NULL, NULL, NULL) < 0) return true;
    if (FD_ISSET((SOCKET)wakeup->readable, &ready)) hm_wakeup_clear(wakeup);
    return FD_ISSET((SOCKET)input.done.readable, &ready);
}
