/* Real servers and clients, on loopback. Whatever these return lasts as long as the test. */
#ifndef TESTS_HOSTING_H
#define TESTS_HOSTING_H

#include "online/link.h"
#include "support/process.h"
#include "support/test.h"

#define GAME "game.hexmoot"

/* Writes a tiny ruleset to ./vault. In its sealed phase, each `bid N` waits and then adds to the seat's `hoard`, which
 * only its owner sees. Nobody sees the game's `pin`. A seat that is timed out gains a `fine`. `more` is a second file,
 * which can use `rules`. */
void write_vault(const char *more);

/* Runs a command that has to succeed, and gives its output. */
const char *run_ok(const char *const *words);
#define RUN_OK(...) run_ok(TEST_WORDS(__VA_ARGS__))

typedef struct {
    TestProcess *process;
    json_t *facts; /* what it printed */
} Served;

Served serve(const char *path);

/* With all the words of the command, which have to include --json. */
Served serve_with(const char *const *words);
#define SERVE(...) serve_with(TEST_WORDS("serve", __VA_ARGS__, "--json"))

/* Starts GAME under the vault's rules, with those seats, and serves it. */
Served serve_vault(const char *seats);

/* The link of the Nth human, from 1, or for 0 the spectators'. */
const char *link_to(Served served, int human);
const char *web_link_to(Served served, int human);
HmLink parsed(const char *link);
const char *written(HmLink link);

/* Has to end cleanly. Gives its standard error. */
const char *stop(Served served);

/* A `join --pipe` that has been let in. */
TestProcess *join(const char *link);
void leave(TestProcess *client);

/* A part of the client's state, as test_dump gives it. */
const char *seen(TestProcess *client, const char *path);

/* Asks until that part of the reply to `request` is as wanted. */
void await_reply(TestProcess *client, const char *request, const char *path, const char *wanted);

#endif
