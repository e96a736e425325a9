/* Windows' C library has no line buffering, and without a buffer it writes a byte at a time: that is slow on a console,
 * splits UTF-8 letters, and mixes the lines of threads. So such a stream gets a full buffer, and the linker puts these
 * round the calls that print, to flush it after each line and each string. */
#include <stdarg.h>
#include <stdio.h>

#include "platform/terminal.h"
#include "windows/system.h"

static bool flushes_output, flushes_errors;

void hm_win_buffer_streams(void) {
    enum { BUFFER_BYTES = 1 << 14 };
    if (flushes_errors) return;
    flushes_errors = setvbuf(stderr, NULL, _IOFBF, BUFFER_BYTES) == 0;
    flushes_output = hm_is_terminal(HM_STREAM_OUTPUT) && setvbuf(stdout, NULL, _IOFBF, BUFFER_BYTES) == 0;
}

static bool settle(FILE *stream) {
    return !((flushes_output && stream == stdout) || (flushes_errors && stream == stderr)) || fflush(stream) == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming): the linker's */
int __real_fputc(int byte, FILE *stream), __wrap_fputc(int byte, FILE *stream), __wrap_putchar(int byte);
int __real_fputs(const char *text, FILE *stream), __wrap_fputs(const char *text, FILE *stream);
int __wrap_puts(const char *text);
size_t __real_fwrite(const void *items, size_t size, size_t count, FILE *stream);
size_t __wrap_fwrite(const void *items, size_t size, size_t count, FILE *stream);
int __real___mingw_vfprintf(FILE *stream, const char *format, va_list values);
int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list values);

/* MinGW's printf makes this call for each byte. */
int __wrap_fputc(int byte, FILE *stream) {
    int result = __real_fputc(byte, stream);
    return byte != '\n' || settle(stream) ? result : EOF;
}

int __wrap_putchar(int byte) { return __wrap_fputc(byte, stdout); }

int __wrap_fputs(const char *text, FILE *stream) {
    int result = __real_fputs(text, stream);
    return settle(stream) ? result : EOF;
}

int __wrap_puts(const char *text) { return __real_fputs(text, stdout) < 0 ? EOF : __wrap_putchar('\n'); }

size_t __wrap_fwrite(const void *items, size_t size, size_t count, FILE *stream) {
    size_t result = __real_fwrite(items, size, count, stream);
    return settle(stream) ? result : 0;
}

int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list values) {
    int result = __real___mingw_vfprintf(stream, format, values);
    return settle(stream) ? result : -1;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */
