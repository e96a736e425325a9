/* MinGW gives a path 260 bytes. Here paths are UTF-8, and may be as long as on Linux. */
#include_next <limits.h>

#undef PATH_MAX
#define PATH_MAX 4096

#undef NAME_MAX
#define NAME_MAX (255 * 3)
