#include "online/hosting.h"

#include <signal.h>
#include <unistd.h>

static const char vault[] =
    "local rules = hm.rules\n"
    "rules.players { min = 2, max = 4, default = 2 }\n"
    "rules.player_field 'hoard' { visible = 'owner' }\n"
    "rules.player_field 'fine' {}\n"
    "rules.game_field 'pin' { visible = 'referee' }\n"
    "rules.on('setup', function(game)\n"
    "  game:use_board(hm.board.rectangle(2, 2))\n"
    "  game.vars.pin = 7000 * 1234 + 567\n"
    "end)\n"
    "rules.phase 'bid' { mode = 'sealed',\n"
    "  timeout = function(game, seat) game.players.fine[seat] = game.players.fine[seat] + 1 end }\n"
    "rules.order 'bid' { args = { hm.arg.number { min = 1, max = 9999999 } },\n"
    "  apply = function(game, seat, amount) game.players.hoard[seat] = game.players.hoard[seat] + amount end }\n"
    "require 'more'\n";

void write_vault(const char *more) {
    if (access(test_path("vault"), F_OK) != 0) {
        test_write("vault/mod.lua",
                   "return { id = 'vault', name = 'Vault', version = '1.0.0', api = 1, kind = 'ruleset' }");
        test_write("vault/init.lua", vault);
    }
    HmText text = {0};
    hm_text_format(&text, "local rules = hm.rules\n%s\n", more);
    test_write("vault/more.lua", hm_text_string(&text));
    hm_text_free(&text);
}

const char *run_ok(const char *const *words) {
    TestExit run = test_run("", words);
    ASSERT_EXITS(run, 0);
    return run.out;
}

Served serve_with(const char *const *words) {
    TestProcess *process = test_spawn(words);
    return (Served){process, test_reply(process)};
}

Served serve(const char *path) { return SERVE(path, "--listen", "127.0.0.1:0"); }

Served serve_vault(const char *seats) {
    if (access(test_path("vault"), F_OK) != 0) write_vault("");
    RUN_OK("new", "./vault", GAME, "--seats", seats, "--seed", "424242424242");
    return serve(GAME);
}

const char *link_to(Served served, int human) {
    if (!human) return test_string(served.facts, "spectators");
    return test_string(json_array_get(test_member(served.facts, "links"), (size_t)human - 1), "");
}

const char *web_link_to(Served served, int human) {
    if (!human) return test_string(served.facts, "web_spectators");
    return test_string(json_array_get(test_member(served.facts, "web_links"), (size_t)human - 1), "");
}

HmLink parsed(const char *link) {
    HmLink result;
    ASSERT_OK(hm_link_parse(link, &result, &test_error));
    return result;
}

const char *written(HmLink link) {
    HmText text = {0};
    hm_text_add(&text, "{\"link\":\"");
    hm_link_format(&link, &text);
    hm_text_add(&text, "\"}");
    json_t *kept = test_json(hm_text_string(&text));
    hm_text_free(&text);
    return test_string(kept, "link");
}

const char *stop(Served served) {
    kill(served.process->id, getenv("TEST_PROGRAM") ? SIGINT : SIGTERM); /* Wine passes on only the first */
    TestExit exit = test_finish(served.process);
    ASSERT_EXITS(exit, 0);
    return exit.err;
}

TestProcess *join(const char *link) {
    TestProcess *client = test_spawn(TEST_WORDS("join", link, "--pipe", "--wait", "150"));
    test_do(client, "{'cmd':'state'}");
    return client;
}

void leave(TestProcess *client) {
    TestExit exit = test_finish(client);
    ASSERT_EXITS(exit, 0);
}

const char *seen(TestProcess *client, const char *path) {
    return test_dump(test_member(test_do(client, "{'cmd':'state'}"), "state"), path);
}

void await_reply(TestProcess *client, const char *request, const char *path, const char *wanted) {
    while (strcmp(test_dump(test_do(client, "%s", request), path), wanted) != 0) usleep(20000);
}
