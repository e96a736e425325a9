/* What this process knows of how it was started. */
#ifndef HEXMOOT_POSIX_PROGRAM_H
#define HEXMOOT_POSIX_PROGRAM_H

/* Its argv[0], or NULL before hm_process_begin. */
const char *hm_process_called_as(void);

#endif
