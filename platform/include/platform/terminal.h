/* The standard streams, and the terminal that they may lead to. */
#ifndef HEXMOOT_PLATFORM_TERMINAL_H
#define HEXMOOT_PLATFORM_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { HM_STREAM_INPUT, HM_STREAM_OUTPUT, HM_STREAM_ERROR } HmStream;

bool hm_is_terminal(HmStream stream);

/* Whether it is a terminal that obeys escape sequences, for colour and the cursor. */
bool hm_terminal_takes_escapes(HmStream stream);

/* 0 if it is not known. */
int hm_terminal_columns(HmStream stream);

/* Writes nothing to it, which often fails as an earlier write did. Sets errno if so. */
bool hm_stream_is_writable(HmStream stream);

/* Waits for some of standard input, past the C library's buffer. Gives 0 at the end, or after an error. */
size_t hm_input_read(char *bytes, size_t size);

#endif
