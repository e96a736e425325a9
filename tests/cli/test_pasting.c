/* What goes into and comes out of a forum or a chat. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/post_games.h"
#include "referee/markup.h"
#include "referee/messages.h"
#include "text/times.h"

static void check_stored(const char *pasted, const char *wanted) {
    TestExit exit = test_run(pasted, TEST_WORDS("orders", GAME, "--player", "1", "-", "--json"));
    ASSERT_EXITS(exit, 0);
    ck_assert_str_eq(test_dump(test_json(exit.out), "orders"), wanted);
}

static const char *repeated(HmText *text, const char *part, int times) {
    hm_text_clear(text);
    while (times--) hm_text_add(text, part);
    return hm_text_string(text);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part)) count++;
    return count;
}

TEST(every_style_of_numbering_is_read) {
    start_auction();
    check_stored("#1 bid A1 3\n#2: bid B1 → 2\n3 bid C1, 1\niv) pact 2", "['bid A1 3','bid B1 2','bid C1 1','pact 2']");
    check_stored("Order 1: bid A1 3\n2️⃣ bid B1 2\n(c) bid C1 1\n- [x] pact 3",
                 "['bid A1 3','bid B1 2','bid C1 1','pact 3']");
    check_stored("1. bid A1 3\n#2. bid B1 2\n#1 priority is the north", "['bid A1 3']");
    ASSERT_REFUSED(try_hand_in("1", "#1 bid A1 3\n#2 bdi B1 2"), "stdin:2: no order 'bdi'");
    ASSERT_REFUSED(try_hand_in("1", "bid A1 - 3"), "not '-'");
}

TEST(a_shorthand_is_not_taken_for_numbering) {
    DO("new", "hexagistan", GAME, "--players", "4", "--seed", "1");
    for (const char *const *line = TEST_WORDS("A10 – 45", "A10→45", "a. A: 45", "**A10**: 45", "1 A 45"); *line; line++)
        check_stored(*line, "['move A 45']");
}

TEST(a_name_that_looks_like_markup_stays_a_name) {
    start_auction();
    DO("seat", GAME, "2", "--name", "_Bo_");
    DO("seat", GAME, "3", "--name", "Bo");
    check_stored("[*]pact _Bo_", "['pact 2']");
    check_stored("pact \\_Bo\\_", "['pact 2']");
    check_stored("_pact Bo_", "['pact 3']");
}

TEST(only_an_empty_file_takes_orders_away) {
    start_auction();
    hand_in("1", "bid A1 3");
    for (const char *const *paste = TEST_WORDS("# bid A1 4", "~~bid A1 3~~", "```\n```", "-# bid A1 4"); *paste;
         paste++)
        ASSERT_REFUSED(try_hand_in("1", *paste), "hand in an empty file");
    ck_assert_str_eq(test_dump(SHOW(), "orders"), "[{'player':1,'text':'bid A1 3'}]");
    check_stored("\uFEFF \r\n", "[]");
}

TEST(the_pipe_reads_pasted_orders) {
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'connect','players':2}");
    test_refusal(pipe, "{'cmd':'order','player':1,'text':'~~place A1~~'}");
    json_t *reply = test_do(pipe, "{'cmd':'order','player':1,'text':'||**place** B2||'}");
    ck_assert_int_eq(test_integer(test_do(pipe, "{'cmd':'state'}"), "state.cells.B2.owner"), 1);
    ck_assert_ptr_nonnull(test_member(reply, "events"));
    test_finish(pipe);
}

TEST(refusals_and_notes_stop_at_a_hundred) {
    HmText text = {0};
    start_auction();
    test_write("bad.txt", repeated(&text, "hello there\n", 5000));
    TestExit bad = TEST_RUN("orders", GAME, "--player", "1", "bad.txt", "--json");
    ASSERT_REFUSED(bad, "more than 100 lines were refused");
    ck_assert_int_eq(count_of(bad.err, "\n"), 101);
    ck_assert_uint_eq(json_array_size(test_member(test_json(bad.out), "remarks")), 100);
    TestExit noted = hand_in("1", repeated(&text, "bid A1 1\n", 151));
    ASSERT_CONTAINS(noted.err, "stdin: 50 more notes are left out");
    ck_assert_int_eq(count_of(noted.err, "\n"), 101);
    hm_text_free(&text);
}

TEST(a_time_is_read_as_people_and_programs_write_it) {
    static const char *const times[] = {
        "2030-01-04 19:00 UTC+1",       "2030-01-04 12:30 GMT-05:30", "2030-01-04T18:00:00.000Z",  "2030-01-04t18:00z",
        "2030-01-04T19:00:00,5+0100",   "2030-01-04 13:00 (utc − 5)", "2030-01-04 23:30 UTC+5:30", "2030-01-04 6pm UTC",
        "2030-01-05 12:00\u202FAM +06", "Fri 2030-01-04 18:00 UTC"};
    int64_t moment = 0;
    for (int i = 0; i < HM_COUNT(times); i++) {
        ASSERT_OK(hm_read_moment(times[i], &moment, &test_error));
        ck_assert_str_eq(hm_moment_iso(moment).text, "2030-01-04T18:00:00Z");
    }
    for (const char *const *bad = TEST_WORDS("2030-01-04 18:00 UTC+5.5", "2030-01-04 18:00 CST",
                                             "2030-01-04 18:00 UTC+", "2030-01-04 18:00 +25", "2030-01-04 18",
                                             "2030-01-04 18:00 pm", "Sat 2030-01-04 18:00", "2030-01-04 18:00 ()");
         *bad; bad++)
        ck_assert_msg(!hm_read_moment(*bad, &moment, &test_error), "'%s' was read", *bad);
}

TEST(nobody_misses_a_deadline_that_is_not_there) {
    start_auction();
    DO("deadline", GAME, "--none");
    ASSERT_CONTAINS(DO("advance", GAME, "--force"), "Player 1 was timed out by the referee");
    ck_assert_ptr_null(strstr(DO("report", GAME), "missed"));
}

TEST(a_report_has_no_heading_twice) {
    DO("new", "wargame", GAME, "--name", "Ann");
    ck_assert_int_eq(count_of(DO("report", GAME), "Victory points"), 1);
    ck_assert_int_eq(count_of(DO("show", GAME), "Victory points"), 1);
}

TEST(a_table_is_lined_up_in_a_code_block_where_there_are_no_tables) {
    start_auction();
    DO("seat", GAME, "1", "--name", "```[/code]");
    DO("seat", GAME, "2", "--name", "@here <@1> :) a.gg");
    ASSERT_CONTAINS(DO("status", GAME, "--format", "bbcode"),
                    "[code]\nSeat  Played by           Orders\n1     ```[\u2060/code]          missing\n");
    const char *status = DO("status", GAME, "--format", "discord");
    ASSERT_CONTAINS(status,
                    "```\nSeat  Played by           Orders\n1     `\u2060`\u2060`\u2060[/code]          missing\n");
    ASSERT_CONTAINS(status, ", @\u2060here \\<@\u20601\\> :) a\\.gg, ");
    ASSERT_CONTAINS(DO("report", GAME, "--format", "bbcode"), "@\u2060here <@\u20601> :\u2060) a.gg");
}

static void write_at_random(HmMarkup *markup, unsigned *chance) {
    enum { MOST_CELLS = 300 };
    HmText text = {0};
    for (int block = 0; block < 12; block++) {
        const char *part = TEST_WORDS("x", "x ", "x*", "x😀", "x`")[rand_r(chance) % 5];
        HmItem cells[MOST_CELLS];
        int count = 2 + rand_r(chance) % (MOST_CELLS - 2);
        repeated(&text, part, 1 + rand_r(chance) % (count < 20 ? 3000 : 9));
        for (int i = 0; i < count; i++) cells[i] = hm_item_of(text.chars);
        hm_markup_heading(markup, 2, "Title");
        if (rand_r(chance) % 2) hm_markup_table(markup, cells, count, 2);
        for (int i = 0; i < count / 8; i++) hm_markup_entry(markup, &cells[i]);
        hm_markup_paragraph(markup, text.chars);
    }
    hm_text_free(&text);
}

TEST(messages_fit_discord_and_lose_nothing) {
    for (unsigned seed = 1; seed <= 10; seed++) {
        HmMarkup markup = {.format = HM_FORMAT_DISCORD};
        unsigned chance = seed;
        write_at_random(&markup, &chance);
        HmMessages messages = {.rest = markup.text.chars};
        int letters = 0;
        while (hm_messages_next(&messages)) {
            const char *text = messages.text.chars;
            int units = 0;
            for (const unsigned char *at = (const unsigned char *)text; *at; at++)
                units += ((*at & 0xC0) != 0x80) + (*at >= 0xF0);
            ck_assert_int_le(units, 2000);
            ck_assert_int_eq(count_of(text, "```") % 2, 0);
            ck_assert_int_eq(count_of(text, "\\\n"), 0);
            letters += count_of(text, "x");
        }
        ck_assert_int_eq(letters, count_of(markup.text.chars, "x"));
        hm_text_free(&messages.text);
        hm_text_free(&markup.text);
    }
}

TEST(a_long_report_is_posted_as_several_messages) {
    test_write("wordy/mod.lua", "return { id = 'wordy', version = '1.0.0', api = 1, kind = 'mod' }");
    test_write("wordy/init.lua",
               "hm.rules.on('setup', function(game) for i = 1, 30 do game:log(('word '):rep(16) .. i) end end)");
    DO("new", "connect", GAME, "--mod", "./wordy");
    const char *stale = test_write("game-turn-0/public/report.discord.3.md", "old");
    ASSERT_CONTAINS(DO("post", GAME, "--format", "discord", "--svg"),
                    "report.discord.md\ngame-turn-0/public/report.discord.2.md\n");
    ck_assert_int_ne(access(stale, F_OK), 0);
    const char *second = test_read(test_path("game-turn-0/public/report.discord.2.md"));
    ASSERT_CONTAINS(second, "word 30\n");
    ck_assert_str_eq(test_string(test_json(DO("report", GAME, "--format", "discord", "--json")), "messages.1"), second);
    ASSERT_CONTAINS(DO("report", GAME, "--format", "discord"), "-------- message 2 --------");
}
