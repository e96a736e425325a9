/* Standing orders are kept in a file of their own, beside the game's. It holds those of every seat at this screen. */
#ifndef HEXMOOT_BATCH_STANDING_FILE_H
#define HEXMOOT_BATCH_STANDING_FILE_H

#include "batch/standing.h"

/* A zeroed one is empty, and is kept nowhere. */
typedef struct {
    HmStandingOrders seats[HM_MAX_SEATS + 1];
    HmText path;
    HmText written; /* what the file holds; empty if there is none */
} HmStandingFile;

void hm_standing_file_free(HmStandingFile *file);

/* For a game file, and for a seat of a game on a server. What cannot be read is left out. */
void hm_standing_file_open(HmStandingFile *file, const char *game_path);
void hm_standing_file_open_online(HmStandingFile *file, const char *game_id, int seat);

/* Writes it if it has changed, and removes it once it is empty. A failure is reported once for each change. */
bool hm_standing_file_save(HmStandingFile *file, HmError *error);

#endif
