/* A pipe on the standard streams. */
#ifndef HEXMOOT_CLI_PIPE_LOOP_H
#define HEXMOOT_CLI_PIPE_LOOP_H

#include "pipe/requests.h"

/* Answers standard input until it ends. */
void hm_pipe_serve(HmPipe *pipe);

#endif
