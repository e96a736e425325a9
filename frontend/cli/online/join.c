/* `hexmoot join`: plays a seat of a game on a server. */
#include <string.h>

#include "cli/desktop.h"
#include "cli/online/seat_pipe.h"
#include "graphics/window.h"
#include "hexmoot/utf8.h"
#include "platform/file.h"
#include "terminal/terminal.h"

enum { USUAL_WAIT_SECONDS = 30 };

/* A link on the command line can be seen by the computer's other users, so a file may hold it instead. */
static bool read_link(const char *operand, HmLink *link, HmError *error) {
    FILE *file = strstr(operand, "://") ? NULL : hm_fs_open_stream(operand);
    if (!file) return hm_link_parse(operand, link, error);
    char bytes[4 * HM_LONGEST_LINK];
    HmText text = {0};
    hm_utf8_from_file(&text, bytes, fread(bytes, 1, sizeof bytes, file));
    fclose(file);
    bool ok = hm_link_parse(hm_text_string(&text), link, error) || hm_error_prefix(error, "%s: ", operand);
    hm_text_free(&text);
    return ok;
}

static bool play_by_pipe(const HmInvocation *call, const HmLink *link, HmError *error) {
    const char *name = hm_option_text(call, "name");
    HmClient *client = hm_client_new(link, &(HmClientOptions){.loader = call->host->loader}, error);
    if (!client) return false;
    hm_client_set_patience(client, (double)hm_option_number(call, "wait", USUAL_WAIT_SECONDS));
    bool ok = hm_client_await_game(client, error) && (!name || hm_client_set_name_and_wait(client, name, error));
    HmPlayer *player = ok ? hm_client_waiting_player(client, error) : NULL;
    ok = player;
    if (ok) hm_seat_pipe_serve(client, player);
    hm_player_free(player);
    hm_client_free(client);
    return ok;
}

static bool run(HmInvocation *call, HmError *error) {
    HmLink link;
    if (!read_link(call->operands[0], &link, error))
        return !hm_has_option(call, "pipe") && hm_show_failure(call, error);
    if (hm_has_option(call, "pipe")) return play_by_pipe(call, &link, error);
    bool in_window = !hm_has_option(call, "terminal") && hm_window_available();
    return (in_window ? hm_window_join : hm_terminal_join)(call->host, &link, hm_option_text(call, "name"), error);
}

const HmCommand hm_join_command = {
    .name = "join",
    .operands = {"LINK"},
    .summary = "Play a seat of a game that somebody hosts",
    .description = "Plays in the window or, without a display, in the terminal. LINK is an invitation,\n"
                   "or a file that holds one. The rules come from the server, and run in the sandbox.\n"
                   "With --pipe, a program plays by lines of JSON, as in 'hexmoot pipe':\n\n"
                   "  state   legal [prefix]   order text   end   undo   reopen\n"
                   "  wait    events           table        chat [text] [to]",
    .examples = "hexmoot join hexmoot://games.example.org:7755/... --name Ann\n"
                "hexmoot join invitation.txt --pipe",
    .options =
        (const HmOption[]){
            {.name = "name", "NAME", "What the others call you"},
            {.name = "terminal", .help = "Play in the terminal, even if there is a display"},
            {.name = "pipe", .help = "Take requests on standard input"},
            {.name = "wait",
             "SECONDS",
             "How long a request of the pipe waits for a lost connection (default: 30)",
             .min = 0,
             .max = 1000000},
            {0},
        },
    .run = run,
};
