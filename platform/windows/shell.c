/* The shell is cmd.exe. Only named pipes can be waited for with a limit, and a transfer that is cancelled may have been
 * partly made. So each direction has a buffer, whose transfer goes on between calls. `channel` points to a Shell. */
#include "platform/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "platform/process.h"
#include "windows/system.h"

enum { BUFFER_BYTES = 1 << 16 };

typedef struct {
    HANDLE ours, theirs;
    OVERLAPPED transfer;
    bool is_busy, is_closed;
    DWORD taken, size; /* of the last transfer's bytes */
    char bytes[BUFFER_BYTES];
} Pipe;

typedef struct {
    Spawned child;
    Pipe input, output; /* the child's */
} Shell;

static bool open_pipe(Pipe *pipe, bool we_write) {
    unsigned long long number;
    char name[64];
    if (!hm_system_random(&number, sizeof number)) return false;
    snprintf(name, sizeof name, "\\\\.\\pipe\\hexmoot-%llx", number);
    DWORD mode = (we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_OVERLAPPED;
    HANDLE ours = CreateNamedPipeA(name, mode | FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_REJECT_REMOTE_CLIENTS, 1,
                                   BUFFER_BYTES, BUFFER_BYTES, 0, NULL);
    if (ours == INVALID_HANDLE_VALUE) return hm_win_fail();
    pipe->ours = ours;
    DWORD access = we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    HANDLE theirs = CreateFileA(name, access, 0, NULL, OPEN_EXISTING, 0, NULL);
    if (theirs == INVALID_HANDLE_VALUE) return hm_win_fail();
    pipe->theirs = theirs;
    pipe->transfer.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);
    return pipe->transfer.hEvent || hm_win_fail();
}

static void close_pipe(Pipe *pipe) {
    if (pipe->is_busy) {
        CancelIoEx(pipe->ours, &pipe->transfer);
        GetOverlappedResult(pipe->ours, &pipe->transfer, &pipe->size, TRUE);
    }
    if (pipe->ours) CloseHandle(pipe->ours);
    if (pipe->transfer.hEvent) CloseHandle(pipe->transfer.hEvent);
}

static void free_shell(Shell *shell) {
    close_pipe(&shell->input);
    close_pipe(&shell->output);
    free(shell);
}

/* With /s, cmd takes off the outer quotes and leaves the rest. A new group of processes ignores Ctrl-C. */
static bool spawn(Shell *shell, const char *line) {
    static const char FORM[] = "cmd.exe /d /s /c \"%s\"";
    wchar_t program[MAX_PATH + 16];
    UINT length = GetSystemDirectoryW(program, MAX_PATH);
    if (length == 0 || length >= MAX_PATH) return hm_win_fail_with(ENOENT);
    size_t size = sizeof FORM + strlen(line);
    char *whole = malloc(size);
    if (!whole) return hm_win_fail_with(ENOMEM);
    snprintf(whole, size, FORM, line);
    HANDLE streams[] = {shell->input.theirs, shell->output.theirs, GetStdHandle(STD_ERROR_HANDLE)};
    bool ok = hm_win_spawn(&shell->child, wcscat(program, L"\\cmd.exe"), whole, streams, CREATE_NEW_PROCESS_GROUP);
    free(whole);
    return ok;
}

bool hm_shell_start(HmShellCommand *command, const char *line) {
    Shell *shell = calloc(1, sizeof *shell);
    if (!shell) return hm_win_fail_with(ENOMEM);
    bool ok = open_pipe(&shell->input, true) && open_pipe(&shell->output, false) && spawn(shell, line);
    if (shell->input.theirs) CloseHandle(shell->input.theirs);
    if (shell->output.theirs) CloseHandle(shell->output.theirs);
    if (!ok) free_shell(shell);
    *command = (HmShellCommand){.channel = ok ? (intptr_t)shell : 0};
    return ok;
}

static void note_start(Pipe *pipe, bool is_done) {
    pipe->is_busy = is_done || GetLastError() == ERROR_IO_PENDING;
    pipe->is_closed = !pipe->is_busy;
    pipe->taken = pipe->size = 0;
}

static void await(Pipe *pipe, double seconds) {
    if (!pipe->is_busy || WaitForSingleObject(pipe->transfer.hEvent, hm_win_milliseconds(seconds)) != WAIT_OBJECT_0)
        return;
    pipe->is_busy = false;
    pipe->is_closed = !GetOverlappedResult(pipe->ours, &pipe->transfer, &pipe->size, FALSE);
}

ptrdiff_t hm_shell_read(HmShellCommand *command, char *bytes, size_t size, double seconds) {
    Pipe *pipe = &((Shell *)command->channel)->output;
    if (!pipe->is_busy && !pipe->is_closed && pipe->taken == pipe->size)
        note_start(pipe, ReadFile(pipe->ours, pipe->bytes, BUFFER_BYTES, NULL, &pipe->transfer));
    await(pipe, seconds);
    if (pipe->is_closed) return -1;
    if (size > pipe->size - pipe->taken) size = pipe->size - pipe->taken;
    memcpy(bytes, pipe->bytes + pipe->taken, size);
    pipe->taken += (DWORD)size;
    return (ptrdiff_t)size;
}

ptrdiff_t hm_shell_write(HmShellCommand *command, const char *bytes, size_t size, double seconds) {
    Pipe *pipe = &((Shell *)command->channel)->input;
    await(pipe, seconds);
    if (pipe->is_busy || pipe->is_closed) return pipe->is_closed ? -1 : 0;
    if (size > BUFFER_BYTES) size = BUFFER_BYTES;
    memcpy(pipe->bytes, bytes, size);
    note_start(pipe, WriteFile(pipe->ours, pipe->bytes, (DWORD)size, NULL, &pipe->transfer));
    return pipe->is_closed ? -1 : (ptrdiff_t)size;
}

/* One that has closed its output is about to end by itself, and its own status is wanted. */
int hm_shell_finish(HmShellCommand *command) {
    enum { ENDING_MS = 200 };
    Shell *shell = (Shell *)command->channel;
    if (shell->output.is_closed) WaitForSingleObject(shell->child.process, ENDING_MS);
    int status = hm_win_reap(&shell->child, true);
    free_shell(shell);
    return status;
}

/* A backslash before the closing quote would hide it. */
void hm_shell_print_word(FILE *stream, const char *word) {
    size_t length = strlen(word);
    if (length && !strpbrk(word, " \t&|<>^()%!;,'\"$`{}@#")) {
        fputs(word, stream);
        return;
    }
    fputc('"', stream);
    for (const char *at = word; *at; at++) {
        char after = at[strspn(at, "\\")];
        if (*at == '"' || (*at == '\\' && (after == '"' || !after))) fputc(*at, stream);
        fputc(*at, stream);
    }
    fputc('"', stream);
}
