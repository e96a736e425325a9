/* `hexmoot serve`: hosts until it is told to stop. */

#include "cli/referee/common.h"
#include "online/keys.h"
#include "online/protocol.h"
#include "online/server/server.h"
#include "platform/process.h"

static void report(void *listener, const char *line, bool is_failure) {
    if (is_failure || !hm_has_option(listener, "quiet")) fprintf(stderr, "%s\n", line);
}

static bool read_address(HmInvocation *call, const char *option, HmAddress *address, HmError *error) {
    const char *text = hm_option_text(call, option);
    return !text || hm_address_parse(text, address, error) || hm_error_prefix(error, "--%s: ", option) ||
           hm_misuse(call);
}

static bool print_json(const HmServerFacts *facts, bool shows_links, HmError *error) {
    json_t *json = json_pack("{ss sb s[]}", "listening", hm_address_text(&facts->listening).text, "loopback",
                             facts->is_loopback, "links");
    for (size_t i = 0; shows_links && i < json_array_size(facts->games); i++)
        json_array_extend(json_object_get(json, "links"), json_object_get(json_array_get(facts->games, i), "links"));
    if (shows_links && facts->is_folder) json_object_set(json, "games", facts->games);
    if (shows_links && !facts->is_folder) json_object_update(json, json_array_get(facts->games, 0));
    return hm_print_json(json, error);
}

static void print_links(const HmServerFacts *facts) {
    HmText text = {0};
    for (size_t i = 0; i < json_array_size(facts->games); i++) {
        const json_t *game = json_array_get(facts->games, i);
        if (facts->is_folder) hm_text_format(&text, "%s\n", hm_message_text(game, "file"));
        hm_invitations_write(game, &text);
        hm_text_add(&text, "\n");
    }
    if (text.length) printf("%sSend each player their own link, privately: it is the key to the seat.\n", text.chars);
    hm_text_free(&text);
}

static void say_where(const HmServerFacts *facts, FILE *stream) {
    if (facts->lost_port)
        fprintf(stderr, "Port %d, which the old links give, is taken: free it, or send out new links.\n",
                facts->lost_port);
    fprintf(stream, "Listening on %s%s\n", hm_address_text(&facts->listening).text,
            facts->is_loopback ? " (loopback), so only this computer can join. To let others: --listen 0.0.0.0:PORT"
                               : ". Whoever can reach that address, and has a link, can join.");
}

static bool announce(const HmInvocation *call, const HmServerFacts *facts, HmError *error) {
    bool is_json = hm_has_option(call, "json");
    bool shows_links = !hm_has_option(call, "no-links");
    if (is_json && !print_json(facts, shows_links, error)) return false;
    if (!is_json && shows_links) print_links(facts);
    if (!is_json) say_where(facts, stdout);
    fflush(stdout);
    if (is_json && (facts->lost_port || !hm_has_option(call, "quiet"))) say_where(facts, stderr);
    return true;
}

static bool run(HmInvocation *call, HmError *error) {
    HmServerOptions options = {.reloads = !hm_has_option(call, "keep-scripts"), .report = report, .listener = call};
    if (!read_address(call, "listen", &options.listen, error) ||
        !read_address(call, "address", &options.announce, error))
        return false;
    HmServer *server = hm_server_start(call->host, call->operands[0], &options, error);
    hm_stop_catch(NULL);
    bool ok = server && announce(call, hm_server_facts(server), error);
    if (ok && !ferror(stdout)) hm_stop_wait(); /* lost links are reported on the way out */
    hm_stop_release();                         /* so a second one does not wait */
    hm_server_stop(server);
    return ok;
}

const HmCommand hm_serve_command = {
    .name = "serve",
    .operands = {"GAME|FOLDER"},
    .summary = "Host a game online, or a folder of them",
    .description = "Prints an invitation link for each human seat, and one for spectators, and then\n"
                   "hosts until it is stopped. The game file is the store, so the links go on working\n"
                   "after a restart, and so do the referee's commands meanwhile. Saving a script\n"
                   "reloads a single game for everybody. See docs/online.md.",
    .examples = "hexmoot new " HEXMOOT_DEFAULT_RULES " friday.hexmoot --seats human,human,bot\n"
                "hexmoot serve friday.hexmoot --listen 0.0.0.0:7755\n"
                "hexmoot serve games --listen 0.0.0.0:7755 --address games.example.org --no-links",
    .options =
        (const HmOption[]){
            {.name = "listen", "HOST:PORT", "Default: 127.0.0.1:0. Port 0 is that of last time, or any free one"},
            {.name = "address", "HOST[:PORT]", "What links give instead, such as a router's public name"},
            {.name = "no-links", .help = "Keep the links out of the output, for a service's log"},
            {.name = "keep-scripts", .help = "Do not reload scripts when they are saved"},
            {.name = "quiet", .help = "Report only failures, not who comes and goes"},
            {0},
        },
    .shared = {&hm_json_option},
    .run = run,
};
