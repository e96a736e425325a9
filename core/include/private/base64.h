/* Base64. Both functions append. */
#ifndef HEXMOOT_BASE64_H
#define HEXMOOT_BASE64_H

#include "hexmoot/buffer.h"

void hm_base64_write(const unsigned char *bytes, size_t size, HmText *text);

/* Passes over spaces and line ends. False if the text is not base64. */
bool hm_base64_read(const char *text, HmText *bytes);

#endif
