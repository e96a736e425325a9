/* Windows' strerror has no words for the codes that C did not have in 1989. */
#include_next <string.h>

#ifndef strerror
char *hm_win_strerror(int code);
#define strerror hm_win_strerror
#endif
