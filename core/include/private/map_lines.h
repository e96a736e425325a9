/* Where things are written in a text map. */
#ifndef HEXMOOT_MAP_LINES_H
#define HEXMOOT_MAP_LINES_H

#include "hexmoot/error.h"

/* Finds the line of the map file that makes its `unit`th unit, from 1. It is 0 if no line does, as in other kinds of
 * map. Fails only for want of memory. */
bool hm_text_map_unit_line(const char *bytes, size_t size, int unit, int *line, HmError *error);

#endif
