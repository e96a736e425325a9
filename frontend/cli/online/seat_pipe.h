/* The pipe, for one seat of a game on a server. */
#ifndef HEXMOOT_CLI_SEAT_PIPE_H
#define HEXMOOT_CLI_SEAT_PIPE_H

#include "online/client/waiting.h"

/* Answers standard input until it ends. */
void hm_seat_pipe_serve(HmClient *client, HmPlayer *player);

#endif
