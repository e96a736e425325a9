/* Playing on a server, by `join --pipe`, beside the referee's commands. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "online/hosting.h"

#define STATE "{'cmd':'state'}"
#define TABLE "{'cmd':'table'}"
#define END "{'cmd':'end'}"
#define BID(amount) "{'cmd':'order','text':'bid " #amount "'}"

static void assert_shows_as_the_file_does(TestProcess *client, const char *seat) {
    const char *online = seen(client, "");
    ck_assert_str_eq(online, test_dump(test_json(RUN_OK("show", GAME, "--player", seat, "--json")), ""));
}

/* Gives the first order that `legal` offers, if there is one. */
static void give_any_order(TestProcess *client) {
    char order[256] = "";
    for (;;) {
        json_t *legal = test_do(client, "{'cmd':'legal','prefix':'%s'}", order);
        if (json_is_true(test_member(legal, "complete"))) break;
        if (!json_array_size(test_member(legal, "next"))) return;
        const char *word = test_string(legal, "next.0");
        size_t length = strlen(order);
        snprintf(order + length, sizeof order - length, " %.*s", (int)strcspn(word, "."), word);
    }
    test_do(client, "{'cmd':'order','text':'%s'}", order);
}

static const char *const rulesets[] = {"surge",     "connect", "hexland",  "hexagistan",
                                       "powerdisk", "wargame", "mistmarch"};

TEST_EACH(a_client_has_just_the_view_that_the_file_gives, HM_COUNT(rulesets)) {
    RUN_OK("new", rulesets[_i], GAME, "--seats", "human,random", "--seed", "3");
    Served served = serve(GAME);
    TestProcess *client = join(link_to(served, 1));
    for (int go = 0; go < 3; go++) {
        test_do(client, "{'cmd':'wait'}");
        give_any_order(client);
        test_ask(client, END);
    }
    test_do(client, "{'cmd':'wait'}");
    while (strcmp(seen(client, "to_act"), "[1]") != 0 && strcmp(seen(client, "result"), "null") == 0) usleep(20000);
    assert_shows_as_the_file_does(client, "1");
    leave(client);
    stop(served);
    RUN_OK("replay", GAME, "--verify");
}

TEST(surge_starts_by_itself_and_a_mod_comes_from_the_server) {
    test_write("mod/mod.lua", "return { id = 'mine', name = 'Mine', version = '1.0.0', api = 1, kind = 'mod' }");
    test_write("mod/init.lua", "hm.rules.order 'wave' { phase = 'move' }");
    RUN_OK("new", "surge", GAME, "--seats", "human,easy,human", "--mod", "./mod");
    ck_assert_int_eq(rename(test_path("mod"), test_path("gone")), 0);
    Served served = serve(GAME);
    ck_assert_str_eq(test_dump(served.facts, "seats"), "[1,3]");
    TestProcess *third = join(link_to(served, 2));
    ck_assert_str_eq(seen(third, "phase"), "'move'");
    ASSERT_CONTAINS(test_dump(test_do(third, "{'cmd':'legal','player':3}"), "next"), "wave");
    leave(third);
    ASSERT_CONTAINS(stop(served), "only this computer can join");
}

TEST(seats_order_at_once_and_revise_until_the_last_ends) {
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1)), *bo = join(link_to(served, 2)), *watcher = join(link_to(served, 0));
    test_do(bo, BID(20));
    test_do(ann, "{'cmd':'order','player':1,'text':'bid 1'}");
    test_do(ann, END);
    ck_assert_str_eq(seen(bo, "to_act"), "[2]");
    ck_assert_str_eq(test_dump(test_do(ann, "{'cmd':'legal'}"), "next"), "['bid']");
    test_do(ann, "{'cmd':'undo'}");
    test_do(ann, BID(5));
    assert_shows_as_the_file_does(ann, "1");
    test_do(ann, "{'cmd':'reopen'}");
    ck_assert_str_eq(seen(watcher, "to_act"), "[1,2]");
    test_do(ann, END);
    ASSERT_CONTAINS(test_dump(test_do(bo, END), "events"), "'kind':'turn'");
    ck_assert_str_eq(seen(ann, "players.0.hoard"), "5");
    ck_assert_str_eq(seen(bo, "players.0.hoard"), "null");
    ck_assert_str_eq(seen(watcher, "turn"), "2");
    ck_assert_str_eq(test_dump(test_do(ann, TABLE), "spectators"), "1");
    leave(bo);
    await_reply(ann, TABLE, "seats.1.connected", "false");
    leave(ann), leave(watcher);
    stop(served);
}

TEST(an_undo_in_turn_takes_back_its_events_for_everybody) {
    write_vault("rules.phase.change('bid', { mode = 'in_turn' })\n"
                "rules.order 'shout' { apply = function(game) game:log('Hey') end }");
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1)), *bo = join(link_to(served, 2));
    ASSERT_CONTAINS(test_dump(test_do(ann, "{'cmd':'order','text':'shout'}"), "events"), "Hey");
    test_do(bo, STATE);
    test_do(ann, "{'cmd':'undo'}");
    const char *events = test_dump(test_do(bo, "{'cmd':'events'}"), "events");
    ck_assert_msg(strstr(events, "'undo'") && !strstr(events, "Hey"), "%s", events);
    leave(ann), leave(bo);
    stop(served);
}

TEST(an_events_rows_reach_its_audience_and_nobody_else) {
    write_vault("rules.phase.change('bid', { mode = 'in_turn' })\n"
                "rules.order 'count' { apply = function(game, seat) game:emit { text = 'Sums', audience = seat,\n"
                "  rows = { { text = 'Loot', value = 7, seat = 2, at = 0, bold = true }, 'So be it' } } end }");
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1)), *bo = join(link_to(served, 2));
    const char *events = test_dump(test_do(ann, "{'cmd':'order','text':'count'}"), "events");
    ASSERT_CONTAINS(events, "'rows':[{'text':'Loot','value':'7','player':2,'at':'A1','bold':true},{'text':'So be it'");
    test_do(bo, STATE);
    ck_assert_ptr_null(strstr(test_dump(test_do(bo, "{'cmd':'events'}"), "events"), "Loot"));
    leave(ann), leave(bo);
    stop(served);
}

TEST(the_referees_commands_work_and_clients_follow) {
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1));
    test_do(ann, BID(7));
    test_do(ann, END);
    RUN_OK("orders", GAME, "--player", "2", test_write("bo.txt", "bid 9\n"));
    ck_assert_str_eq(seen(ann, "to_act"), "[]");
    ck_assert_str_eq(seen(ann, "turn"), "1");
    RUN_OK("advance", GAME);
    ck_assert_str_eq(seen(ann, "players.0.hoard"), "7");
    RUN_OK("rewind", GAME);
    ck_assert_str_eq(seen(ann, "orders"), "[{'player':1,'text':'bid 7'}]");
    ck_assert_str_eq(seen(ann, "turn"), "1");
    RUN_OK("seat", GAME, "2", "--name", "Bo");
    ck_assert_str_eq(test_string(test_do(ann, TABLE), "seats.1.name"), "Bo");
    leave(ann);
    stop(served);
}

TEST(a_seat_that_is_away_is_not_waited_for_and_its_player_reads_what_happened) {
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1));
    RUN_OK("seat", GAME, "2", "--away");
    test_do(ann, END);
    test_do(ann, "{'cmd':'wait'}");
    ck_assert_str_eq(seen(ann, "players.1.fine"), "0");
    RUN_OK("seat", GAME, "1", "--away");
    ck_assert_str_eq(seen(ann, "turn"), "2");
    TestProcess *bo = join(link_to(served, 2));
    ASSERT_CONTAINS(test_dump(test_do(bo, "{'cmd':'events'}"), "events"), "was away");
    ck_assert_str_eq(seen(bo, "turn"), "2");
    leave(ann), leave(bo);
    stop(served);
}

TEST(a_deadline_survives_a_restart_and_times_out_only_the_late) {
    setenv("HEXMOOT_NOW", "2030-01-01 12:00 UTC", 1);
    Served served = serve_vault("human,human");
    RUN_OK("deadline", GAME, "--every", "48h");
    TestProcess *ann = join(link_to(served, 1));
    test_do(ann, END);
    ck_assert_int_eq(test_integer(test_do(ann, TABLE), "deadline"), 1893499200 + 48 * 3600);
    stop(served);
    setenv("HEXMOOT_NOW", "2030-01-09 12:00 UTC", 1);
    served = serve(GAME);
    test_do(ann, "{'cmd':'wait'}");
    ck_assert_str_eq(seen(ann, "turn"), "2");
    ck_assert_str_eq(seen(ann, "players.0.fine"), "0");
    ck_assert_str_eq(seen(ann, "players.1.fine"), "1");
    leave(ann);
    stop(served);
}

TEST(a_deadline_passes_while_nobody_asks) {
    write_vault("rules.phase.change('bid', { deadline = function(game) return game.turn == 1 and 2 / 3600 or 9 end })");
    Served served = serve_vault("human,human");
    while (!strstr(test_read(test_path(GAME)), "\"late\":[1,2]")) usleep(100000);
    ASSERT_CONTAINS(stop(served), "the deadline has passed");
}

TEST(a_hand_over_or_a_revocation_ends_the_old_link) {
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1)), *bo = join(link_to(served, 2));
    test_do(bo, BID(3));
    test_do(ann, "{'cmd':'chat','to':2,'text':'our pact'}");
    const char *said = RUN_OK("seat", GAME, "2", "--hand-over", "--name", "Cy");
    ASSERT_CONTAINS(test_refusal(bo, BID(4)), "handed this seat to somebody else");
    TestProcess *cy = join(strstr(said, "hexmoot://"));
    ck_assert_str_eq(seen(cy, "orders"), "[]");
    ck_assert_str_eq(test_dump(test_do(cy, "{'cmd':'chat'}"), "chat"), "[]");

    test_do(ann, BID(6));
    json_t *invitations = test_json(RUN_OK("invite", GAME, "--revoke", "1", "--json"));
    ASSERT_CONTAINS(test_refusal(ann, STATE), "revoked");
    ck_assert_str_eq(test_string(invitations, "spectators"), link_to(served, 0));
    for (int seat = 1; seat <= 2; seat++)
        ASSERT_CONTAINS(TEST_RUN("join", link_to(served, seat), "--pipe").err, "revoked");
    leave(ann);
    ann = join(test_string(invitations, "links.0"));
    ck_assert_str_eq(seen(ann, "orders.0.text"), "'bid 6'");

    RUN_OK("seat", GAME, "2", "--kind", "random");
    ASSERT_CONTAINS(test_refusal(cy, STATE), "bot");
    await_reply(ann, STATE, "state.to_act", "[1]");
    leave(ann), leave(bo), leave(cy);
    stop(served);
}

TEST(a_newcomer_takes_over_a_liberated_province_of_hexagistan) {
    RUN_OK("new", "hexagistan", "whole.hexmoot", "--players", "3", "--seed", "1");
    json_t *position = test_json(RUN_OK("show", "whole.hexmoot", "--referee", "--json"));
    json_object_update_new(test_member(position, "players.2"), json_pack("{sb sb}", "out", true, "liberated", true));
    json_array_clear(test_member(position, "units"));
    json_t *cells = test_member(position, "cells");
    for (void *at = json_object_iter(cells); at; at = json_object_iter_next(cells, at)) {
        json_t *owner = json_object_get(json_object_iter_value(at), "owner");
        if (json_integer_value(owner) == 3) json_integer_set(owner, 0);
    }
    ck_assert_int_eq(json_dump_file(position, test_path("position.json"), 0), 0);
    RUN_OK("new", "hexagistan", GAME, "--position", "position.json");
    Served served = serve(GAME);
    TestProcess *di = join(test_string(test_json(RUN_OK("seat", GAME, "3", "--hand-over", "--json")), "link"));
    test_do(di, "{'cmd':'order','text':'join'}");
    for (int seat = 1; seat <= 2; seat++) {
        TestProcess *other = join(link_to(served, seat));
        test_do(other, END);
        leave(other);
    }
    ck_assert_str_eq(seen(di, "players.2.out"), "false");
    leave(di);
    stop(served);
}

TEST(old_chat_keeps_its_speaker_after_a_hand_over) {
    Served served = serve_vault("human,human");
    RUN_OK("seat", GAME, "2", "--name", "Bo");
    TestProcess *ann = join(link_to(served, 1)), *bo = join(link_to(served, 2));
    test_do(ann, "{'cmd':'chat','to':2,'text':'a pact?'}");
    ck_assert_ptr_null(
        json_object_get(test_member(test_do(bo, "{'cmd':'chat','text':'never'}"), "chat.1"), "from_former"));
    leave(bo);
    RUN_OK("seat", GAME, "2", "--hand-over", "--name", "Cy");
    json_t *reply = test_do(ann, "{'cmd':'chat'}");
    ck_assert_uint_eq(json_array_size(test_member(reply, "chat")), 2);
    ck_assert_str_eq(test_string(reply, "chat.0.to_former"), "Bo");
    ck_assert_str_eq(test_string(reply, "chat.1.from_former"), "Bo");
    leave(ann);
    stop(served);

    served = serve(GAME);
    TestProcess *cy = test_spawn(TEST_WORDS("join", link_to(served, 2), "--terminal"));
    test_await(cy, "Bo (former player): never");
    test_send(cy, "say hello\n");
    ASSERT_CONTAINS(test_await(cy, ": hello"), "Cy");
    leave(cy);
    stop(served);
}

TEST(chat_reaches_all_or_one_and_is_kept) {
    Served served = serve_vault("human,human,human");
    TestProcess *ann = join(link_to(served, 1)), *cy = join(link_to(served, 3));
    test_do(ann, "{'cmd':'chat','text':' Good \\u001b[2J\\n luck '}");
    test_do(ann, "{'cmd':'chat','to':2,'text':'against Cy?'}");
    ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'chat','text':'%1001s'}", "x"), "1000 bytes");
    ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'chat','to':4,'text':'x'}"), "no player 4");
    stop(served);
    served = serve(GAME);
    TestProcess *bo = join(link_to(served, 2));
    ck_assert_str_eq(test_string(test_do(bo, "{'cmd':'chat'}"), "chat.1.text"), "against Cy?");
    json_t *chat = test_member(test_do(cy, "{'cmd':'chat'}"), "chat");
    ck_assert_uint_eq(json_array_size(chat), 1);
    ck_assert_str_eq(test_string(chat, "0.text"), "Good ?[2J luck");
    leave(ann), leave(bo), leave(cy);
    stop(served);
}

TEST(clients_follow_a_saved_script_and_a_broken_one_changes_nothing) {
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1));
    test_do(ann, BID(2));
    write_vault("rules.order 'wave' {}");
    await_reply(ann, "{'cmd':'legal'}", "next", "['bid','wave']");
    write_vault("rules.order 'wave' {");
    while (!strstr(test_read(served.process->errors_path), "old rules go on")) usleep(20000);
    test_do(ann, "{'cmd':'order','text':'wave'}");
    ck_assert_str_eq(seen(ann, "orders"), "[{'player':1,'text':'bid 2'},{'player':1,'text':'wave'}]");
    leave(ann);
    stop(served);
}

TEST(a_folder_is_served_with_the_games_that_come_later) {
    write_vault("");
    test_write("games/broken.hexmoot", "not a game\n");
    RUN_OK("new", "./vault", "games/first.hexmoot");
    Served served = serve("games");
    ck_assert_str_eq(test_string(served.facts, "games.0.file"), "first.hexmoot");
    ck_assert_uint_eq(json_array_size(test_member(served.facts, "games")), 1);
    ASSERT_CONTAINS(TEST_RUN("serve", "games/first.hexmoot").err, "being served already");

    RUN_OK("new", "./vault", "games/second.hexmoot", "--players", "3");
    while (!strstr(test_read(served.process->errors_path), "second.hexmoot is being served")) usleep(20000);
    json_t *invitations = test_json(RUN_OK("invite", "games/second.hexmoot", "--json"));
    TestProcess *first = join(link_to(served, 1)), *second = join(test_string(invitations, "links.2"));
    ck_assert_str_eq(seen(second, "to_act"), "[1,2,3]");

    write_vault("rules.order 'wave' {}");
    ASSERT_CONTAINS(RUN_OK("reload", "games/second.hexmoot"), "Reloaded");
    test_do(second, "{'cmd':'order','text':'wave'}");
    ASSERT_CONTAINS(test_refusal(first, "{'cmd':'order','text':'wave'}"), "wave");
    leave(first), leave(second);
    ASSERT_CONTAINS(stop(served), "broken.hexmoot is not being served");
}

TEST(a_player_joins_in_the_terminal) {
    Served served = serve_vault("human,human");
    TestProcess *bo = join(link_to(served, 2));
    TestProcess *ann = test_spawn(TEST_WORDS("join", test_write("link.txt", link_to(served, 1)), "--name", "Ann"));
    test_await(ann, "Vault, turn 1");
    test_send(ann, "bid 4\nsay Hello\nend\n");
    test_await(ann, "Waiting for");
    ck_assert_str_eq(test_string(test_do(bo, "{'cmd':'chat','to':1,'text':'Psst'}"), "chat.0.text"), "Hello");
    test_await(ann, "to you: Psst");
    test_do(bo, END);
    test_await(ann, "Vault, turn 2");
    ck_assert_str_eq(test_string(test_do(bo, TABLE), "seats.0.name"), "Ann");
    leave(ann), leave(bo);
    stop(served);
}
