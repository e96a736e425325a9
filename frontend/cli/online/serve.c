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

static bool read_web_options(HmInvocation *call, HmWebOptions *web, HmError *error) {
    const char *url = hm_option_text(call, "public-url");
    *web = (HmWebOptions){.allows_plain_http = hm_has_option(call, "plain-http"),
                          .certificate = hm_option_text(call, "cert"),
                          .key = hm_option_text(call, "key")};
    if (!web->certificate != !web->key) return hm_refuse(error, "--cert and --key go together: give both");
    if (web->certificate && web->allows_plain_http)
        return hm_refuse(error, "--plain-http and --cert are two ways to let browsers in: give one");
    if (!url) return true;
    if (!hm_web_url_parse(url, &web->public_url, error)) return hm_error_prefix(error, "--public-url: ");
    if (web->public_url.is_secure) return true;
    if (web->certificate) return hm_refuse(error, "with --cert, --public-url has to start with https://");
    return web->allows_plain_http || hm_address_is_loopback(&web->public_url.address) ||
           hm_refuse(error, "--public-url: http:// is unencrypted. Use https://, or ask for it with --plain-http");
}

static void gather(json_t *json, const json_t *game, const char *list) {
    json_array_extend(json_object_get(json, list), json_object_get(game, list));
}

static bool print_json(const HmServerFacts *facts, bool shows_links, HmError *error) {
    json_t *json = json_pack("{ss sb ss sb s[] s[]}", "listening", hm_address_text(&facts->listening).text, "loopback",
                             facts->is_loopback, "web", hm_web_way_name(facts->web_way), "page", facts->has_page,
                             "links", "web_links");
    for (size_t i = 0; shows_links && i < json_array_size(facts->games); i++) {
        gather(json, json_array_get(facts->games, i), "links");
        gather(json, json_array_get(facts->games, i), "web_links");
    }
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

static void say_how_browsers_join(const HmServerFacts *facts, FILE *stream) {
    if (facts->web_way == HM_WEB_OFF)
        fputs("Browsers are not let in. To let them: --plain-http (unencrypted, for a home network), --cert and --key, "
              "or --public-url.\n",
              stream);
    else
        fprintf(stream, "Browsers: %s (%s).\n", hm_web_url_text(&facts->web_url).text, hm_web_way_text(facts));
    if (!facts->has_page) fprintf(stream, "Browsers cannot play yet: %s\n", facts->page_failure.message);
}

static void say_where(const HmServerFacts *facts, FILE *stream) {
    if (facts->lost_port)
        fprintf(stderr, "Port %d, which the old links give, is taken: free it, or send out new links.\n",
                facts->lost_port);
    say_how_browsers_join(facts, stream);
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
    if (!read_web_options(call, &options.web, error)) return hm_misuse(call);
    call->host->is_played_by_pointing = true;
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
    .description = "Prints invitation links for each human seat and for spectators: one for this\n"
                   "program, and one for a browser. It then hosts until it is stopped. The game file\n"
                   "is the store, so the links go on working after a restart, and so do the referee's\n"
                   "commands meanwhile. Saving a script reloads a single game for everybody.\n"
                   "Browsers on other computers need --plain-http, --cert or --public-url.\n"
                   "See docs/online.md.",
    .examples = "hexmoot new " HEXMOOT_DEFAULT_RULES " friday.hexmoot --seats human,human,bot\n"
                "hexmoot serve friday.hexmoot --listen 0.0.0.0:7755 --plain-http\n"
                "hexmoot serve games --listen 0.0.0.0:7755 --address games.example.org --no-links\n"
                "hexmoot serve games --listen 127.0.0.1:7755 --public-url https://example.org/play/",
    .options =
        (const HmOption[]){
            {.name = "listen", "HOST:PORT", "Default: 127.0.0.1:0. Port 0 is that of last time, or any free one"},
            {.name = "address", "HOST[:PORT]", "What links give instead, such as a router's public name"},
            {.name = "plain-http", .help = "Let other computers' browsers in, unencrypted: for a home network"},
            {.name = "cert", "FILE", "Let browsers in by HTTPS, with this certificate and its chain (PEM)"},
            {.name = "key", "FILE", "The certificate's key (PEM). Both are read again when they change"},
            {.name = "public-url", "URL", "Where a reverse proxy offers this server to browsers"},
            {.name = "no-links", .help = "Keep the links out of the output, for a service's log"},
            {.name = "keep-scripts", .help = "Do not reload scripts when they are saved"},
            {.name = "quiet", .help = "Report only failures, not who comes and goes"},
            {0},
        },
    .shared = {&hm_json_option},
    .run = run,
};
