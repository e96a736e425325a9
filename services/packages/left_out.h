/* Tells the user which files stay behind when a package is copied. */
#ifndef HEXMOOT_PACKAGES_LEFT_OUT_H
#define HEXMOOT_PACKAGES_LEFT_OUT_H

#include "hexmoot/buffer.h"
#include "hexmoot/package.h"

/* Appends a line, if any do. */
bool hm_note_left_out(const HmPackage *whole, HmText *notes, HmError *error);

#endif
