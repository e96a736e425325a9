/* The page over HTTP: what is served, with which headers, and what is refused. */
#include <unistd.h>
#include <zlib.h>

#include "online/server/server.h"
#include "online/wire.h"

static Served serve_page(void) {
    write_page();
    return serve_vault("human,human");
}

TEST(each_file_is_served_with_its_type_and_the_safety_headers) {
    static const char *const files[][3] = {{"", "page/index.html", "text/html; charset=utf-8"},
                                           {"index.html?from=home", "page/index.html", "text/html; charset=utf-8"},
                                           {"scripts/main.js", "page/scripts/main.js", "text/javascript"},
                                           {"style.css", "page/style.css", "text/css"},
                                           {"engine.wasm", "page/engine.wasm", "application/wasm"}};
    Served served = serve_page();
    ck_assert_str_eq(test_string(served.facts, "web"), "loopback");
    for (int i = 0; i < HM_COUNT(files); i++) {
        Response response = browser_get(web_link_to(served, 1), files[i][0], "");
        ck_assert_int_eq(response.status, 200);
        ck_assert(strcmp(response.body, test_read(test_path(files[i][1]))) == 0);
        for (const char *const *part = TEST_WORDS(files[i][2], "default-src 'none';", "frame-ancestors 'none'",
                                                  "script-src 'self' 'wasm-unsafe-eval';", "Options: nosniff\r\n",
                                                  "Referrer-Policy: no-referrer\r\n", "Cache-Control: no-cache\r\n");
             *part; part++)
            ASSERT_CONTAINS(response.head, *part);
    }
    stop(served);
}

TEST(nothing_but_the_built_files_is_served) {
    write_page();
    test_write("outside.txt", "outside");
    test_write("page/.hidden.txt", "hidden");
    test_write("page/notes.hexmoot", "a game");
    ck_assert(symlink("../outside.txt", test_path("page/linked.txt")) == 0 && symlink("..", test_path("page/up")) == 0);
    Served served = serve_vault("human,human");
    test_write("page/later.txt", "later");
    for (const char *const *name =
             TEST_WORDS("../outside.txt", "%2e%2e/outside.txt", "scripts/../../outside.txt", "linked.txt",
                        "up/outside.txt", ".hidden.txt", "notes.hexmoot", "later.txt", GAME, "game.hexmoot.keys",
                        HM_IDENTITY_FILE, "scripts", "scripts/", "/index.html", "index.html%00", "<b>.html");
         *name; name++) {
        Response response = browser_get(web_link_to(served, 1), *name, "");
        ck_assert_msg(response.status == 404, "%s: %d", *name, response.status);
        ck_assert_str_eq(response.body, "There is no such file.\n");
    }
    stop(served);
}

TEST(a_file_is_gzipped_only_for_a_browser_that_takes_it) {
    Served served = serve_page();
    const char *link = web_link_to(served, 1), *script = test_read(test_path("page/scripts/main.js"));
    for (const char *const *header = TEST_WORDS("Accept-Encoding: gzip;q=0.0, br\r\n", "Accept-Encoding: gzipped\r\n");
         *header; header++)
        ck_assert_uint_eq(browser_get(link, "scripts/main.js", *header).size, strlen(script));
    Response response = browser_get(link, "scripts/main.js", "accept-encoding: br, GZIP ; q=0.5\r\n");
    ASSERT_CONTAINS(response.head, "Content-Encoding: gzip\r\n");
    ASSERT_CONTAINS(response.head, "Vary: Accept-Encoding\r\n");
    static char plain[1 << 18];
    z_stream stream = {(Bytef *)response.body, (uInt)response.size, .next_out = (Bytef *)plain, sizeof plain};
    ck_assert(inflateInit2(&stream, 31) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END);
    inflateEnd(&stream);
    ck_assert(strcmp(plain, script) == 0 && response.size < strlen(script) / 3);
    stop(served);
}

TEST(a_file_is_sent_again_only_once_it_has_changed) {
    Served served = serve_page();
    const char *link = web_link_to(served, 1);
    Response first = browser_get(link, "style.css", "");
    const char *tag = strstr(first.head, "ETag: ") + 6;
    char header[128];
    snprintf(header, sizeof header, "If-None-Match: %.*s\r\n", (int)strcspn(tag, "\r"), tag);
    ck_assert_int_eq(browser_get(link, "style.css", header).status, 304);
    stop(served);
    test_write("page/style.css", "b{}");
    served = serve(GAME);
    ck_assert_str_eq(web_link_to(served, 1), link);
    ck_assert_str_eq(browser_get(link, "style.css", header).body, "b{}");
    stop(served);
}

TEST(requests_on_one_connection_are_answered_in_order) {
    Served served = serve_page();
    Browser browser = browser_open(web_link_to(served, 1));
    browser_say(&browser,
                "HEAD / HTTP/1.1\r\n\r\nGET /scripts/main.js HTTP/1.1\r\n\r\nGET /style.css HTTP/1.1\r\nConn");
    ASSERT_CONTAINS(browser_response(&browser, false).head, "Content-Length: 38\r\n");
    ASSERT_CONTAINS(browser_response(&browser, true).body, "line3999");
    browser_say(&browser, "ection: close\r\n\r\n");
    ck_assert_str_eq(browser_response(&browser, true).body, "p{}");
    ck_assert(browser_is_closed(&browser));
    browser_close(&browser);
    stop(served);
}

static void assert_refused(const char *link, const char *request, int status) {
    Browser browser = browser_open(link);
    browser_send(&browser, request, strlen(request));
    int given = browser_response(&browser, true).status;
    ck_assert_msg(given == status && browser_is_closed(&browser), "%d for %.60s", given, request);
    browser_close(&browser);
}

TEST(a_bad_or_huge_request_is_refused_without_waiting_for_its_end) {
    Served served = serve_page();
    const char *link = web_link_to(served, 1);
    assert_refused(link, "{\"cmd\":\"ping\"}\n", 400);
    assert_refused(link, "GET index.html HTTP/1.1\r\n\r\n", 400);
    assert_refused(link, "DELETE / HTTP/1.1\r\n\r\n", 405);
    assert_refused(link, "POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n", 413);
    assert_refused(link, "GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", 413);
    assert_refused(link, "GET /socket HTTP/1.1\r\n\r\n", 426);
    assert_refused(link,
                   "GET /socket HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                   "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: short\r\n\r\n",
                   400);
    HmText endless = {0};
    hm_text_format(&endless, "GET / HTTP/1.1\r\nCookie: %040000d", 0);
    assert_refused(link, endless.chars, 431);
    hm_text_clear(&endless);
    hm_text_format(&endless, "GET /%01000d HTTP/1.1\r\n\r\n", 0);
    assert_refused(link, endless.chars, 414);
    hm_text_free(&endless);
    stop(served);
}

TEST(a_slow_request_is_refused_and_an_idle_connection_closed) {
    write_page();
    write_vault("");
    RUN_OK("new", "./vault", GAME);
    HmHost *host = hm_host_new(&test_error);
    HmServer *server = hm_server_start(host, test_path(GAME), &(HmServerOptions){.stall_seconds = 1}, &test_error);
    ASSERT_OK(server);
    const char *link = test_string(hm_server_facts(server)->games, "0.web_links.0");
    Browser idle = browser_open(link);
    browser_say(&idle, "GET / HTTP/1.1\r\n\r\n");
    ck_assert_int_eq(browser_response(&idle, true).status, 200);
    Browser slow = browser_open(link);
    browser_say(&slow, "GET / HTTP/1.1\r\nCookie: ");
    while (recv(slow.socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) < 0) {
        browser_say(&slow, "a");
        usleep(50000);
    }
    ck_assert_int_eq(browser_response(&slow, true).status, 408);
    ck_assert(browser_is_closed(&slow) && browser_is_closed(&idle));
    browser_close(&slow), browser_close(&idle);
    hm_server_stop(server);
    hm_host_free(host);
}

TEST(without_a_page_programs_still_play_and_the_command_is_named) {
    setenv("HEXMOOT_PAGE", test_path("nowhere"), 1);
    Served served = serve_vault("human,human");
    ck_assert_str_eq(test_dump(served.facts, "page"), "false");
    leave(join(link_to(served, 1)));
    Response response = browser_get(web_link_to(served, 1), "", "");
    ck_assert_int_eq(response.status, 503);
    ASSERT_CONTAINS(response.body, "scripts/build-web");
    ASSERT_CONTAINS(stop(served), "scripts/build-web");
}
