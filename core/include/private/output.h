/* The one way in which files are written, other than by appending: under another name first, and then renamed. So a
 * file is whole or absent, and a failure leaves the earlier version. A replaced file keeps its owner, group and
 * permissions, and a symbolic link stays a link. Messages name the path. */
#ifndef HEXMOOT_BASE_OUTPUT_H
#define HEXMOOT_BASE_OUTPUT_H

#include "hexmoot/error.h"

/* Zeroed, these suit a command's output. It may go to a device, a pipe or /dev/stdout. A file that cannot be swapped
 * for another, such as one in a read-only folder, is overwritten, and put back if that fails. */
typedef struct {
    bool is_private;      /* for what must not be lost: always swapped whole, and if new, for its owner alone */
    bool is_new;          /* refuses to replace anything */
    bool replaces_game;   /* else a game is refused, whatever its name. Over any other file, this is made private */
    const char *owned_as; /* a new file goes to the owner of this path, if the program may give it away */
} HmOutputOptions;

bool hm_output_write(const char *path, const void *bytes, size_t size, HmOutputOptions options, HmError *error);

/* Whether a write would be tried, to ask before long work. It changes nothing. */
bool hm_output_check(const char *path, HmOutputOptions options, HmError *error);

/* Files that belong together: none takes its place until all have reached the disk. Starts zeroed. */
typedef struct {
    struct HmStagedFile *files;
    int count, capacity;
} HmOutputs;

bool hm_outputs_add(HmOutputs *outputs, const char *path, const void *bytes, size_t size, HmOutputOptions options,
                    HmError *error);

/* Puts the files in place if `ok`, or else discards them. Returns whether all went well. */
bool hm_outputs_finish(HmOutputs *outputs, bool ok, HmError *error);

#endif
