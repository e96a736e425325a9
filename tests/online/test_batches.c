/* A batch on a server, where each order has to wait for the one before. */
#include "batch/runner.h"
#include "hexmoot/lua_rules.h"
#include "online/client/waiting.h"
#include "online/hosting.h"

static HmClient *client;
static HmRunner runner;

static void run_to_end(void) {
    while (runner.is_running || hm_client_unanswered_steps(client) > 0)
        ASSERT_OK(hm_client_await_news(client, &test_error) && hm_runner_update(&runner, &test_error));
}

static uint64_t hash_of_view(void) {
    ASSERT_OK(hm_probe_look(&runner.probe));
    return hm_state_hash(runner.probe.view);
}

static const struct {
    const char *ruleset, *position, *order;
} games[] = {
    {"powerdisk",
     "{\"board\": {\"cols\": 16, \"rows\": 6}, \"units\": [{\"kind\": \"barracks\", \"owner\": 1, \"at\": \"A6\"},"
     "{\"kind\": \"troop\", \"owner\": 1, \"at\": \"B1\"}, {\"kind\": \"troop\", \"owner\": 1, \"at\": \"C1\"},"
     "{\"kind\": \"troop\", \"owner\": 1, \"at\": \"D1\"}, {\"kind\": \"barracks\", \"owner\": 2, \"at\": \"M5\"}]}",
     "move B1 D1"},
    {"surge",
     "{\"phase\": \"move\", \"board\": {\"cols\": 16, \"rows\": 6}, \"cells\": {\"B1\": {\"owner\": 1, \"strength\": "
     "2},"
     "\"C1\": {\"owner\": 1, \"strength\": 1}, \"D1\": {\"owner\": 1, \"strength\": 1}, \"M5\": {\"owner\": 2}}}",
     "move B1 C1 D1"},
};

TEST_EACH(a_batch_is_given_and_undone_as_ordinary_orders, HM_COUNT(games)) {
    RUN_OK("new", games[_i].ruleset, GAME, "--players", "2", "--position", test_write("at.json", games[_i].position));
    Served served = serve(GAME);
    HmLink link = parsed(link_to(served, 1));
    ASSERT_OK(client = hm_client_new(&link, &(HmClientOptions){.loader = hm_lua_loader(NULL)}, &test_error));
    ASSERT_OK(hm_client_await_game(client, &test_error));
    HmPlayer *player = hm_client_player(client, &test_error);
    HmStandingOrders standing = {0};
    HmSelection all = {0};
    hm_runner_sit(&runner, player, &standing);
    uint64_t before = hash_of_view();
    hm_selection_add_alike(&all, runner.probe.view, 1);

    ASSERT_OK(hm_runner_start(&runner, &(HmBatch){.kind = HM_BATCH_SEND, .selection = &all, .goal = 15}, &test_error));
    ck_assert_int_eq(runner.is_running, !standing.is_sealed);
    run_to_end();
    ck_assert_int_eq(runner.current.given, 3);
    ck_assert_int_eq(standing.count, 3);
    ASSERT_CONTAINS(test_read(test_path(GAME)), games[_i].order);

    ASSERT_OK(hm_runner_undo(&runner, &test_error));
    run_to_end();
    ck_assert_int_eq(runner.current.undoable, 3);
    ck_assert_int_eq(standing.count, 0);
    ck_assert_uint_eq(hash_of_view(), before);

    hm_selection_free(&all);
    hm_runner_free(&runner);
    hm_standing_free(&standing);
    hm_player_free(player);
    hm_client_free(client);
    stop(served);
}
