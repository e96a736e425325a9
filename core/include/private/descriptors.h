/* A file that is opened while a standard stream is closed takes its number, and so all that is printed. */
#ifndef HEXMOOT_BASE_DESCRIPTORS_H
#define HEXMOOT_BASE_DESCRIPTORS_H

#include <sys/types.h>

/* Occupies the number of each closed standard stream. Reading or writing there still fails. */
void hm_reserve_standard_streams(void);

/* As open(), but the descriptor is never a standard stream's, and is not inherited. */
int hm_open(const char *path, int flags, mode_t mode);

#endif
