/* For functions that pass a format on. */
#ifndef HEXMOOT_PRIVATE_FORMAT_H
#define HEXMOOT_PRIVATE_FORMAT_H

#include <stdarg.h>

#include "hexmoot/buffer.h"

void hm_text_vformat(HmText *text, const char *format, va_list values) HM_PRINTF(2, 0);

#endif
