/* What is particular to a WebSocket. test_trust.c holds it to the limits and the secrecy of any client. */
#include "online/wire.h"

#define PING "{\"cmd\":\"ping\"}"

static Browser open_socket(Served served) {
    Browser browser = browser_open(web_link_to(served, 1));
    ck_assert_int_eq(browser_upgrade(&browser, NULL), 101);
    return browser;
}

TEST(a_browser_and_a_program_share_a_game) {
    Served served = serve_vault("human,human");
    Wire *ann = wire_open(web_link_to(served, 1));
    TestProcess *bo = join(link_to(served, 2));
    wire_greet(ann);
    ck_assert_int_eq(test_integer(wire_await(ann, "welcome"), "seat"), 1);
    const char *go = test_string(wire_await(ann, "update"), "go");
    wire_say(ann, "{'cmd':'order','serial':1,'go':'%s','text':'bid 5'}", go);
    wire_say(ann, "{'cmd':'chat','serial':2,'text':'from a phone'}");
    wire_say(ann, "{'cmd':'end','serial':3,'go':'%s'}", go);
    for (int i = 0; i < 3; i++) ck_assert_str_eq(test_dump(wire_await(ann, "reply"), "ok"), "true");
    test_do(bo, "{'cmd':'end'}");
    ck_assert_str_eq(seen(bo, "turn"), "2");
    ck_assert_str_eq(test_string(test_do(bo, "{'cmd':'chat'}"), "chat.0.text"), "from a phone");
    RUN_OK("invite", GAME, "--revoke", "1");
    ASSERT_CONTAINS(wire_dropped(ann), "link");
    leave(bo);
    stop(served);
}

static int status_from(const char *link, const char *host, const char *origin) {
    Browser browser = browser_open(link);
    snprintf(browser.url.address.host, sizeof browser.url.address.host, "%s", host);
    int status = browser_upgrade(&browser, origin);
    browser_close(&browser);
    return status;
}

TEST(only_the_servers_own_page_or_a_program_may_open_the_socket) {
    Served served = serve_vault("human,human");
    const char *link = web_link_to(served, 1);
    ck_assert_int_eq(status_from(link, "127.0.0.1", NULL), 101);
    ck_assert_int_eq(status_from(link, "localhost", NULL), 101);
    ck_assert_int_eq(status_from(link, "127.0.0.1", ""), 101);
    ck_assert_int_eq(status_from(link, "rebound.example", NULL), 403);
    char other_scheme[64];
    snprintf(other_scheme, sizeof other_scheme, "https://127.0.0.1:%d", page_url(link).address.port);
    for (const char *const *origin = TEST_WORDS("null", "http://other.example", "http://127.0.0.1:1", other_scheme);
         *origin; origin++)
        ck_assert_msg(status_from(link, "127.0.0.1", *origin) == 403, "%s is let in", *origin);
    stop(served);
}

static void assert_frame(const Browser *browser, int kind, const char *part) {
    HmText payload = {0};
    ck_assert_int_eq(browser_read_frame(browser, &payload), kind);
    ASSERT_CONTAINS(hm_text_string(&payload), part);
    hm_text_free(&payload);
}

static void assert_closes(Browser *browser, const char *code) {
    assert_frame(browser, FRAME_CLOSE, code);
    ck_assert(browser_is_closed(browser));
    browser_close(browser);
}

TEST(a_message_may_come_in_parts_around_a_ping) {
    Served served = serve_vault("human,human");
    Wire *wire = wire_join(web_link_to(served, 1));
    browser_send_frame(&wire->browser, FRAME_TEXT, "{\"cmd\":\n", 8);
    browser_send_frame(&wire->browser, FRAME_FINAL | FRAME_PING, "there?", 6);
    assert_frame(&wire->browser, FRAME_PONG, "there?");
    browser_send_frame(&wire->browser, FRAME_FINAL | FRAME_MORE, "\"ping\"}\n", 8);
    wire_await(wire, "pong");
    browser_send_frame(&wire->browser, FRAME_FINAL | FRAME_CLOSE, "\x03\xe9", 2);
    assert_frame(&wire->browser, FRAME_CLOSE, "\x03\xe9");
    ck_assert(browser_is_closed(&wire->browser));
    wire_close(wire);
    ASSERT_CONTAINS(stop(served), "seat 1 has left");
}

static void assert_flood_ends(Served served, int first_byte) {
    Browser browser = open_socket(served);
    HmText frames = {0};
    browser_add_frame(&frames, FRAME_TEXT, "", 0);
    for (int i = 0; i < 20000; i++) browser_add_frame(&frames, first_byte, "", 0);
    browser_send(&browser, frames.chars, frames.length);
    hm_text_clear(&frames);
    while (browser_read_frame(&browser, &frames) == FRAME_PONG) continue;
    ASSERT_CONTAINS(hm_text_string(&frames), "too frequent");
    hm_text_free(&frames);
    browser_close(&browser);
}

TEST(bad_frames_end_the_connection) {
    Served served = serve_vault("human,human");
    Browser browser = open_socket(served);
    browser_send_frame(&browser, FRAME_FINAL | FRAME_BINARY, PING, strlen(PING));
    assert_frame(&browser, FRAME_TEXT, "each is text");
    assert_closes(&browser, "\x03\xe8");

    browser = open_socket(served);
    browser_send(&browser, "\x81\x02{}", 4); /* not masked */
    assert_closes(&browser, "\x03\xea");

    browser = open_socket(served);
    browser_send_frame(&browser, FRAME_FINAL | FRAME_TEXT, "\xff", 1);
    assert_closes(&browser, "\x03\xef");

    browser = open_socket(served);
    browser_send(&browser, "\x81\xff\x7f\xff\xff\xff\xff\xff\xff\xffmask{", 15); /* only the start of a vast one */
    assert_frame(&browser, FRAME_TEXT, "64 KiB");
    assert_closes(&browser, "\x03\xe8");

    assert_flood_ends(served, FRAME_FINAL | FRAME_PING);
    assert_flood_ends(served, FRAME_MORE);
    stop(served);
}

TEST(web_links_are_printed_and_have_their_secret_after_the_mark) {
    Served served = serve_vault("human,easy,human");
    const char *text = RUN_OK("invite", GAME);
    json_t *again = test_json(RUN_OK("invite", GAME, "--json"));
    ck_assert_str_eq(test_dump(again, "web_links"), test_dump(served.facts, "web_links"));
    ck_assert_uint_eq(json_array_size(test_member(again, "web_links")), 2);
    for (int human = 0; human <= 2; human++) {
        HmLink link = parsed(link_to(served, human));
        char wanted[128];
        snprintf(wanted, sizeof wanted, "http://127.0.0.1:%d/#%s/%s", link.address.port, link.game, link.secret);
        ck_assert_str_eq(web_link_to(served, human), wanted);
        ASSERT_CONTAINS(text, wanted);
    }
    TestExit run = TEST_RUN("join", web_link_to(served, 1), "--pipe");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "for a web browser");
    ck_assert_ptr_null(strstr(run.err, parsed(link_to(served, 1)).secret));
    test_write("vault/guide.md", web_link_to(served, 1));
    ASSERT_CONTAINS(TEST_RUN("reload", GAME).err, "guide.md holds a link");
    stop(served);
}
