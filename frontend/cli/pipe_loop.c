#include "cli/pipe_loop.h"

#include <string.h>

#include "cli/command.h"
#include "hexmoot/utf8.h"
#include "input/lines.h"
#include "pipe/answer.h"

static bool send_reply(json_t *reply) {
    HmError ignored;
    if (!hm_print_json(reply, &ignored)) puts("{\"ok\":false,\"error\":\"out of memory\"}");
    return fflush(stdout) == 0;
}

static bool is_blank(const HmText *line) {
    const char *at = hm_text_string(line);
    const char *word = NULL;
    return strlen(at) == line->length && hm_next_word(&at, &word) == 0;
}

void hm_pipe_serve(HmPipe *pipe) {
    HmLines input = {.limit = HM_MAX_REQUEST_BYTES};
    for (bool open = true; open;) {
        switch (hm_lines_next(&input)) {
        case HM_LINE_READY: open = is_blank(&input.line) || send_reply(hm_pipe_answer(pipe, &input.line)); break;
        case HM_LINE_TOO_LONG: open = send_reply(hm_pipe_refuse_length()); break;
        case HM_LINE_UNFINISHED: hm_lines_fill(&input); break;
        case HM_LINE_NO_MORE: open = false; break;
        }
    }
    hm_lines_free(&input);
}
