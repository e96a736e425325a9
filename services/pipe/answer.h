/* Turns a line of the pipe's input into its reply. NULL means that memory ran out. */
#ifndef HEXMOOT_PIPE_ANSWER_H
#define HEXMOOT_PIPE_ANSWER_H

#include "pipe/requests.h"

/* A request that is refused leaves the game as it was. */
json_t *hm_pipe_answer(HmPipe *pipe, const HmText *line);

json_t *hm_pipe_refusal(const HmError *error);

/* For a line of more than HM_MAX_REQUEST_BYTES. */
json_t *hm_pipe_refuse_length(void);

/* Lets go of the referee's game and console. */
void hm_pipe_close(HmPipe *pipe);

#endif
