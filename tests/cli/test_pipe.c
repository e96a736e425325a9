/* The pipe, as another program sees it. */

#include "cli/games.h"
#include "pipe/requests.h"

TEST(a_turn_is_ordered_in_secret_and_resolved_with_events) {
    TestProcess *pipe = start_surge();
    ck_assert_int_eq(test_dump(test_do(pipe, "{'cmd':'order','player':1,'text':'MOVE b2  0203'}"), "events")[0], '[');
    const char *order = "[{'player':1,'text':'move B2 B3'}]";
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'state'}"), "state.orders"), order);
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'state','player':1}"), "state.orders"), order);
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'state','player':2}"), "state.orders"), "[]");
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'state','player':0}"), "state.orders"), "[]");

    test_do(pipe, "{'cmd':'end','player':1}");
    const char *events = test_dump(test_do(pipe, "{'cmd':'end','player':2}"), "events");
    ASSERT_CONTAINS(events, "'kind':'move'");
    ck_assert_msg(!strstr(events, "'kind':'order'"), "earlier events came again: %s", events);
    json_t *reply = test_do(pipe, "{'cmd':'state'}");
    ck_assert_int_eq(test_integer(reply, "state.turn"), 2);
    ck_assert_int_eq(test_integer(reply, "state.cells.B3.owner"), 1);
    TestExit run = test_finish(pipe);
    ASSERT_EXITS(run, 0);
}

TEST(legal_gives_the_next_words) {
    TestProcess *pipe = start_surge();
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'legal','player':1}"), "next"), "['move']");
    json_t *steps = test_do(pipe, "{'cmd':'legal','player':1,'prefix':'move B2'}");
    ck_assert_str_eq(test_dump(steps, ""), "{'ok':true,'next':['B1','A2','C2','A3','B3','C3'],'complete':false}");
    json_t *whole = test_do(pipe, "{'cmd':'legal','player':1,'prefix':'move B2 B3'}");
    ck_assert_str_eq(test_dump(whole, ""), "{'ok':true,'next':[],'complete':true}");
}

TEST(undo_and_reopen_take_steps_back) {
    TestProcess *pipe = start_surge();
    const char *before = hash_of(pipe);
    test_do(pipe, "{'cmd':'order','player':1,'text':'move B2 B3'}");
    test_do(pipe, "{'cmd':'end','player':1}");
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'state'}"), "state.to_act"), "[2]");
    test_do(pipe, "{'cmd':'reopen','player':1}");
    ck_assert_str_ne(hash_of(pipe), before);
    test_do(pipe, "{'cmd':'undo','player':1}");
    ck_assert_str_eq(hash_of(pipe), before);
}

TEST(a_bot_ends_its_phase_and_plays_the_same_every_time) {
    const char *hashes[2];
    for (int i = 0; i < 2; i++) {
        TestProcess *pipe = start_surge();
        test_do(pipe, "{'cmd':'bot','player':2}");
        ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'state'}"), "state.to_act"), "[1]");
        test_do(pipe, "{'cmd':'bot','player':1,'level':'random'}");
        hashes[i] = hash_of(pipe);
    }
    ck_assert_str_eq(hashes[0], hashes[1]);
}

TEST(a_loaded_game_is_the_saved_one_and_leaves_its_file_alone) {
    const char *saved = test_read(save_surge());
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'load','path':'game.hexmoot'}");
    ck_assert_str_eq(test_string(test_do(pipe, "{'cmd':'state'}"), "state.orders.0.text"), "move B3 C3");
    test_do(pipe, "{'cmd':'end','player':1}");
    ck_assert_str_eq(test_read(test_path("game.hexmoot")), saved);
}

TEST(given_dice_are_rolled) {
    write_stones("rules.on('turn_end', function(game) print('rolled', game:roll(6), game:roll(6)) end)");
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'./stones','players':2}");
    test_do(pipe, "{'cmd':'dice','rolls':[6,2.0]}");
    test_do(pipe, "{'cmd':'order','player':1,'text':'place B2'}");
    test_do(pipe, "{'cmd':'order','player':2,'text':'place B3'}");
    TestExit run = test_finish(pipe);
    ASSERT_CONTAINS(run.err, "rolled\t6\t2");
    ck_assert_msg(!strstr(run.out, "rolled\t"), "a script printed among the replies");
}

TEST(a_failed_step_can_be_tried_again_after_a_reload) {
    write_stones("rules.on('turn_end', function() error('broken') end)");
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'./stones','players':2}");
    test_do(pipe, "{'cmd':'order','player':1,'text':'place B2'}");
    const char *before = hash_of(pipe);
    ASSERT_CONTAINS(test_refusal(pipe, "{'cmd':'order','player':2,'text':'place B3'}"), "stones/more.lua:2: broken");
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'reload'}"), "changed"), "false");
    write_stones("half written");
    ASSERT_CONTAINS(test_refusal(pipe, "{'cmd':'reload'}"), "stones/more.lua:2:");
    write_stones("");
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'reload'}"), "changed"), "true");
    ck_assert_str_eq(hash_of(pipe), before);
    test_do(pipe, "{'cmd':'order','player':2,'text':'place B3'}");
}

static const char *const refused[][2] = {
    {"nonsense", "not valid JSON"},
    {"{'cmd':'state'} {'cmd':'state'}", "not valid JSON"},
    {"{'cmd':'end','player':1,'player':2}", "duplicate"},
    {"[1]", "a JSON object"},
    {"{}", "needs 'cmd'"},
    {"{'cmd':7}", "'cmd' has to be a string, not 7"},
    {"{'cmd':'stat'}", "did you mean 'state'"},
    {"{'cmd':'state','plyer':1}", "did you mean 'player'"},
    {"{'cmd':'end'}", "needs 'player'"},
    {"{'cmd':'end','player':'1'}", "'player' has to be a seat's number"},
    {"{'cmd':'end','player':1.5}", "not 1.5"},
    {"{'cmd':'end','player':0}", "players 1 to 2"},
    {"{'cmd':'end','player':4294967297}", "no player 4294967297"},
    {"{'cmd':'state','player':-1}", "not -1"},
    {"{'cmd':'order','player':1,'text':'move E4 E3'}", "E4"},
    {"{'cmd':'order','player':1,'text':'move B2 B3\\u0000'}", "\\u0000"},
    {"{'cmd':'order','player':1,'text':'move \xFF'}", "not UTF-8"},
    {"{'cmd':'bot','player':1,'level':'human'}", "not human"},
    {"{'cmd':'dice','rolls':[1,0]}", "no die shows 0"},
    {"{'cmd':'dice','rolls':[1,'2']}", "a list of whole numbers"},
    {"{'cmd':'new','rules':'surge','players':17}", "16 seats"},
    {"{'cmd':'new','rules':'surge','players':0}", "'players' is 0"},
    {"{'cmd':'new','rules':'surge','players':2,'mods':'fog'}", "a list of strings"},
    {"{'cmd':'new','rules':'surge','players':2,'settings':{'max_strength':0}}", "max_strength"},
    {"{'cmd':'new','rules':'surge','players':2,'map':'2000x2000'}", "1,048,576"},
    {"{'cmd':'new','rules':'nothing','players':2}", "nothing"},
    {"{'cmd':'load','path':'missing.hexmoot'}", "missing.hexmoot"},
    {"{'cmd':'save','path':'no/such/folder.hexmoot'}", "no/such/folder.hexmoot"},
};

TEST(a_refusal_names_its_cause_and_changes_nothing) {
    TestProcess *pipe = start_surge();
    const char *before = hash_of(pipe);
    for (int i = 0; i < HM_COUNT(refused); i++) {
        ASSERT_CONTAINS(test_refusal(pipe, "%s", refused[i][0]), refused[i][1]);
        ck_assert_str_eq(hash_of(pipe), before);
    }
    test_send_bytes(pipe, "\0{}\n", 4);
    ASSERT_CONTAINS(test_string(test_reply(pipe), "error"), "NUL");
    ck_assert_str_eq(hash_of(pipe), before);
}

TEST(every_request_is_documented_and_most_need_a_game) {
    const char *manual = test_read(TEST_SOURCE_DIR "/docs/pipe.md");
    const char *help = TEST_RUN("pipe", "--help").out;
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    for (const HmRequest *request = hm_requests; request < hm_requests + hm_request_count; request++) {
        char row[32];
        snprintf(row, sizeof row, "| `%s` |", request->name);
        ASSERT_CONTAINS(manual, row);
        ASSERT_CONTAINS(help, request->name);
        ASSERT_CONTAINS(test_refusal(pipe, "{'cmd':'%s'}", request->name), request->starts_game ? "needs" : "no game");
    }
}

TEST(requests_read_the_same_as_windows_saves_them) {
    TestExit clean =
        test_run("{\"cmd\":\"new\",\"rules\":\"surge\",\"seed\":1}\n{\"cmd\":\"state\"}\n", TEST_WORDS("pipe"));
    TestExit messy = test_run("\xEF\xBB\xBF{\"cmd\":\"new\",\"rules\":\"surge\",\"seed\":1,\"map\":null}\r\n\r\n \t\n"
                              " {\"cmd\":\"STATE\"}",
                              TEST_WORDS("pipe"));
    ASSERT_CONTAINS(clean.out, "\"hash\"");
    ck_assert_str_eq(messy.out, clean.out);
}

static void send_padded_request(TestProcess *pipe, size_t length) {
    static char spaces[1 << 16];
    const char *request = "{\"cmd\":\"state\"}";
    memset(spaces, ' ', sizeof spaces);
    test_send(pipe, request);
    for (size_t left = length - strlen(request), part; left > 0; left -= part) {
        part = left < sizeof spaces ? left : sizeof spaces;
        test_send_bytes(pipe, spaces, part);
    }
    test_send(pipe, "\n");
}

TEST(a_request_past_the_limit_gets_one_refusal) {
    TestProcess *pipe = start_surge();
    const char *before = hash_of(pipe);
    send_padded_request(pipe, HM_MAX_REQUEST_BYTES + 1);
    ASSERT_CONTAINS(test_string(test_reply(pipe), "error"), "64 MiB");
    ck_assert_str_eq(hash_of(pipe), before);
}
