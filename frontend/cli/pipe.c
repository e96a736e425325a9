/* `hexmoot pipe`: a line of JSON in, a line of JSON out, until the input ends. */
#include "cli/command.h"
#include "cli/pipe_loop.h"
#include "pipe/answer.h"

static bool run(HmInvocation *call, HmError *error) {
    (void)error;
    HmPipe pipe = {hm_requests, hm_request_count, .host = call->host};
    hm_pipe_serve(&pipe);
    hm_pipe_close(&pipe);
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
                   "  resign  player                draw    player, [action]\n"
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
