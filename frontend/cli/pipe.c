/* `hexmoot pipe`: a line of JSON in, a line of JSON out, until the input ends. */
#include <string.h>
#include <unistd.h>

#include "cli/command.h"
#include "hexmoot/utf8.h"
#include "host/lines.h"
#include "pipe/requests.h"

static json_t *refusal(const HmError *error) {
    json_t *reply = json_pack("{sbss}", "ok", false, "error", error->message);
    if (error->detail[0]) json_object_set_new(reply, "detail", json_string(error->detail));
    return reply;
}

static json_t *answer(HmPipe *pipe, const HmText *line) {
    HmError error = {0};
    json_t *fields = NULL;
    json_t *reply = json_pack("{sb}", "ok", true);
    const HmRequest *request = reply ? hm_request_read(pipe, line, &fields, &error) : NULL;
    if (reply && !(request && request->answer(pipe, fields, reply, &error))) {
        json_decref(reply);
        reply = refusal(&error);
    }
    json_decref(fields);
    if (pipe->match) hm_log_clear(hm_match_log(pipe->match));
    return reply;
}

static json_t *refuse_length(void) {
    HmError error = {0};
    hm_refuse(&error, "the request is past the limit of %d MiB", HM_MAX_REQUEST_BYTES >> 20);
    return refusal(&error);
}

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
    HmLines input = {.source = STDIN_FILENO, .limit = HM_MAX_REQUEST_BYTES};
    for (bool open = true; open;) {
        switch (hm_lines_next(&input)) {
        case HM_LINE_READY: open = is_blank(&input.line) || send_reply(answer(pipe, &input.line)); break;
        case HM_LINE_TOO_LONG: open = send_reply(refuse_length()); break;
        case HM_LINE_UNFINISHED: hm_lines_fill(&input); break;
        case HM_LINE_NO_MORE: open = false; break;
        }
    }
    hm_lines_free(&input);
}

static bool run(HmInvocation *call, HmError *error) {
    (void)error;
    HmPipe pipe = {hm_requests, hm_request_count, .host = call->host};
    hm_pipe_serve(&pipe);
    if (pipe.match) hm_match_free(pipe.match);
    hm_console_free(&pipe.console);
    return true;
}

const HmCommand hm_pipe_command = {
    .name = "pipe",
    .summary = "Let a program play, by lines of JSON",
    .description = "Reads one JSON object per line, and answers each with {\"ok\": true, ...} or, with\n"
                   "the game unchanged, {\"ok\": false, \"error\": \"why\"}. The caller is the referee.\n"
                   "A request's \"cmd\" is one of these; docs/pipe.md has the details.\n\n"
                   "  new     rules, players, [seed], [mods], [settings], [map], [position]\n"
                   "  order   player, text          end     player\n"
                   "  undo    player                reopen  player\n"
                   "  legal   player, [prefix]      bot     player, [level]\n"
                   "  state   [player]              dice    rolls\n"
                   "  save    path                  load    path\n"
                   "  reload                        console code",
    .examples = "hexmoot pipe <<'END'\n"
                "{\"cmd\": \"new\", \"rules\": \"" HEXMOOT_DEFAULT_RULES "\", \"players\": 2, \"seed\": 1}\n"
                "{\"cmd\": \"legal\", \"player\": 1}\n"
                "{\"cmd\": \"bot\", \"player\": 1}\n"
                "END",
    .run = run,
};
