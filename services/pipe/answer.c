#include "pipe/answer.h"

json_t *hm_pipe_refusal(const HmError *error) {
    json_t *reply = json_pack("{sbss}", "ok", false, "error", error->message);
    if (error->detail[0]) json_object_set_new(reply, "detail", json_string(error->detail));
    return reply;
}

json_t *hm_pipe_answer(HmPipe *pipe, const HmText *line) {
    HmError error = {0};
    json_t *fields = NULL;
    json_t *reply = json_pack("{sb}", "ok", true);
    const HmRequest *request = reply ? hm_request_read(pipe, line, &fields, &error) : NULL;
    if (reply && !(request && request->answer(pipe, fields, reply, &error))) {
        json_decref(reply);
        reply = hm_pipe_refusal(&error);
    }
    json_decref(fields);
    if (pipe->match) hm_log_clear(hm_match_log(pipe->match));
    return reply;
}

json_t *hm_pipe_refuse_length(void) {
    HmError error = {0};
    hm_refuse(&error, "the request is past the limit of %d MiB", HM_MAX_REQUEST_BYTES >> 20);
    return hm_pipe_refusal(&error);
}

void hm_pipe_close(HmPipe *pipe) {
    if (pipe->match) hm_match_free(pipe->match);
    hm_console_free(&pipe->console);
}
