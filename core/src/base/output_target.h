/* Where an output's path leads, and whether it may be written. */
#ifndef HEXMOOT_BASE_OUTPUT_TARGET_H
#define HEXMOOT_BASE_OUTPUT_TARGET_H

#include "platform/path.h"
#include "private/output.h"

typedef struct {
    char path[PATH_MAX];   /* after symbolic links */
    char folder[PATH_MAX]; /* that holds it */
    bool exists, is_game;
    bool is_stream; /* a device, a pipe, or a name for an open descriptor */
    HmFileFacts facts;
} HmOutputTarget;

bool hm_output_target_find(HmOutputTarget *target, const char *path, HmOutputOptions options, HmError *error);

bool hm_output_refuse_taken(const char *path, HmError *error);

#endif
