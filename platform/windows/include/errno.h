/* Adds the one code that MinGW lacks. */
#include_next <errno.h>

#ifndef EDQUOT
#define EDQUOT 200
#endif
