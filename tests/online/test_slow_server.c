/* The window's client, against a real server that answers late: it is stopped, or killed and started again. */
#include <signal.h>

#include "hexmoot/lua_rules.h"
#include "online/client/waiting.h"
#include "online/hosting.h"

static Served served;
static HmClient *client;
static HmPlayer *player;

static void connect_and_stop_server(void) {
    HmLink link = parsed(link_to(served, 1));
    ASSERT_OK(client = hm_client_new(&link, &(HmClientOptions){.loader = hm_lua_loader(NULL)}, &test_error));
    ASSERT_OK(hm_client_await_game(client, &test_error));
    ASSERT_OK(player = hm_client_player(client, &test_error));
    kill(served.process->id, SIGSTOP);
}

static void finish(void) {
    hm_player_free(player);
    hm_client_free(client);
    stop(served);
    RUN_OK("replay", GAME, "--verify");
}

/* As a click gives it. */
static bool give(int32_t value) {
    HmOrder order;
    hm_order_start(&order, 0, 1);
    order.values[order.count++] = value;
    return hm_player_submit(player, &order, &test_error);
}

static HmState *view(void) {
    HmState *state = hm_player_view(player, &test_error);
    ASSERT_OK(state);
    return state;
}

/* The waiting bids, as the digits of one number. */
static int bids(void) {
    int digits = 0;
    for (HmWaiting waiting = {0}; hm_waiting_next(view(), &waiting);) digits = digits * 10 + waiting.values[0];
    return digits;
}

static void await_answers_showing(int wanted) {
    while (hm_client_unanswered_steps(client)) {
        ASSERT_OK(hm_client_await_news(client, &test_error));
        ck_assert_int_eq(bids(), wanted);
    }
}

static const char *stored_orders(void) {
    return test_dump(test_json(RUN_OK("show", GAME, "--referee", "--json")), "orders");
}

TEST(sealed_steps_show_at_once_and_never_twice) {
    served = serve_vault("human,human");
    connect_and_stop_server();
    ASSERT_OK(give(1) && give(1) && give(2) && hm_player_undo(player, &test_error) && give(3));
    ck_assert(!give(0));
    ASSERT_OK(hm_player_end(player, &test_error));
    ck_assert_int_eq(bids(), 113);
    ck_assert(hm_replica_is_ready(hm_client_replica(client)) && !hm_client_is_sending(client));
    ASSERT_OK(hm_client_reopen(client, &test_error));
    ck_assert_int_eq(hm_client_unanswered_steps(client), 7);

    kill(served.process->id, SIGCONT);
    await_answers_showing(113);
    ck_assert(!hm_client_take_refusal(client, &test_error) && !hm_replica_is_ready(hm_client_replica(client)));
    ck_assert_str_eq(stored_orders(),
                     "[{'player':1,'text':'bid 1'},{'player':1,'text':'bid 1'},{'player':1,'text':'bid 3'}]");
    finish();
}

TEST(orders_plotted_while_the_line_is_down_arrive_once) {
    served = serve_vault("human,human");
    connect_and_stop_server();
    ASSERT_OK(give(4));
    kill(served.process->id, SIGKILL);
    test_finish(served.process);
    while (hm_client_connection(client, NULL) == HM_CONNECTED) ASSERT_OK(hm_client_await_news(client, &test_error));
    ASSERT_OK(give(5));
    ck_assert_int_eq(bids(), 45);

    served = serve(GAME);
    await_answers_showing(45);
    ck_assert_str_eq(stored_orders(), "[{'player':1,'text':'bid 4'},{'player':1,'text':'bid 5'}]");
    finish();
}

TEST(a_late_refusal_is_told_and_taken_back_with_the_end_that_followed_it) {
    served = serve_vault("human,human");
    connect_and_stop_server();
    RUN_OK("advance", GAME, "--force");
    ASSERT_OK(give(7) && hm_player_end(player, &test_error));
    ck_assert_int_eq(bids(), 7);

    kill(served.process->id, SIGCONT);
    while (hm_client_unanswered_steps(client)) ASSERT_OK(hm_client_await_news(client, &test_error));
    ck_assert(hm_client_take_refusal(client, &test_error));
    ASSERT_CONTAINS(test_error.message, "'bid 7' is taken back: the game moved on");
    ASSERT_CONTAINS(test_error.message, "1 later step was not sent");
    ck_assert_int_eq(bids(), 0);
    ck_assert_int_eq(hm_scalar(view(), HM_TURN), 2);
    finish();
}

TEST(a_step_in_turn_is_shown_as_being_sent_and_goes_past_the_parse_hook) {
    test_write("row/mod.lua", "return { id = 'row', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("row/init.lua", "hm.rules.on('setup', function(game) game:use_board(hm.board.rectangle(4, 4)) end)\n"
                               "hm.rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
                               "hm.rules.order 'place' { args = { hm.arg.hex { owner = hm.NOBODY } },\n"
                               "  apply = function(game, seat, hex) game.cells.owner[hex] = seat end }\n"
                               "hm.rules.hook('parse', function(_, _, text) return 'place ' .. text end)\n");
    RUN_OK("new", "./row", GAME, "--players", "2");
    served = serve(GAME);
    connect_and_stop_server();
    ASSERT_OK(give(5));
    ck_assert(hm_client_is_sending(client));
    ck_assert_int_eq(hm_get(view(), view()->rules->cell_owner, 5), HM_NOBODY);
    ASSERT_FAILS(give(6), "still on its way");

    kill(served.process->id, SIGCONT);
    hm_client_flush(client, 60);
    ck_assert(!hm_client_is_sending(client) && !hm_client_take_refusal(client, &test_error));
    ck_assert_int_eq(hm_get(view(), view()->rules->cell_owner, 5), 1);
    finish();
}
