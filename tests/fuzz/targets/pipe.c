/* Requests to `hexmoot pipe`, in a game of the sampler. Those that would touch files are read, but not carried out. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "pipe/requests.h"

static bool is_contained(const HmRequest *request) {
    static const char *const names[] = {"order", "end",   "reopen",  "undo",   "legal", "bot",
                                        "dice",  "state", "console", "resign", "draw"};
    for (int i = 0; i < HM_COUNT(names); i++)
        if (strcmp(request->name, names[i]) == 0) return true;
    return false;
}

static bool answer(HmPipe *pipe, const HmText *line) {
    uint64_t before = fuzz_hash(hm_match_game(pipe->match));
    json_t *fields = NULL;
    json_t *reply = json_object();
    const HmRequest *request = NULL;
    bool ok = FUZZ_TRY(request = hm_request_read(pipe, line, &fields, &fuzz_error)) &&
              (!is_contained(request) || FUZZ_TRY(request->answer(pipe, fields, reply, &fuzz_error)));
    FUZZ_CHECK(ok ? json_dumpb(reply, NULL, 0, 0) > 0 : fuzz_hash(hm_match_game(pipe->match)) == before);
    json_decref(reply);
    json_decref(fields);
    return ok;
}

bool fuzz_pipe(const char *bytes, size_t size) {
    HmPipe pipe = {hm_requests, hm_request_count, .match = fuzz_match()};
    HmText line = {0};
    bool accepted = true;
    for (const char *at = bytes, *feed; (feed = memchr(at, '\n', size - (size_t)(at - bytes))); at = feed + 1) {
        hm_text_clear(&line);
        hm_text_append(&line, at, (size_t)(feed - at) + 1);
        accepted &= answer(&pipe, &line);
    }
    fuzz_check_game(hm_match_game(pipe.match));
    hm_text_free(&line);
    hm_console_free(&pipe.console);
    hm_match_free(pipe.match);
    return accepted;
}
