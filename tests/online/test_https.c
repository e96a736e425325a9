/* Browsers by HTTPS: with the host's own certificate, and behind a reverse proxy. */
#include <netinet/in.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "online/tools.h"
#include "online/wire.h"

static void new_game(void) {
    write_page();
    write_vault("");
    RUN_OK("new", "./vault", GAME, "--seats", "human,human");
}

static void copy_file(const char *from, const char *to) { test_write(to, test_read(test_path(from))); }

static void assert_plays(const char *link) {
    ASSERT_CONTAINS(browser_get(link, "", "").body, "Stand-in");
    Wire *wire = wire_join(link);
    wire_say(wire, "{'cmd':'chat','serial':1,'text':'hello'}");
    ck_assert_str_eq(test_dump(wire_await(wire, "reply"), "ok"), "true");
    wire_close(wire);
}

TEST(browsers_get_the_hosts_certificate_and_programs_the_pinned_one) {
    new_game();
    Served plain = serve(GAME);
    stop(plain);
    write_certificate("trusted");
    Served served = SERVE(GAME, "--cert", "trusted.crt", "--key", "trusted.key");
    const char *link = web_link_to(served, 1);
    ck_assert_str_eq(test_string(served.facts, "web"), "certificate");
    ASSERT_CONTAINS(link, "https://127.0.0.1:");
    assert_plays(link);
    leave(join(link_to(plain, 2)));

    Response response = browser_get(web_link_to(plain, 1), "", "");
    HmWebUrl url = page_url(link);
    ck_assert_int_eq(response.status, 307);
    ASSERT_CONTAINS(response.head, hm_web_url_text(&url).text);
    Browser browser = browser_open(web_link_to(plain, 1));
    ck_assert_int_eq(browser_upgrade(&browser, NULL), 307);
    browser_close(&browser);
    ASSERT_CONTAINS(stop(served), "HTTPS, with your certificate");
}

TEST(a_renewed_certificate_is_used_once_both_its_files_are_there) {
    new_game();
    write_certificate("site");
    write_certificate("renewed");
    copy_file("site.crt", "trusted.crt");
    Served served = SERVE(GAME, "--cert", "site.crt", "--key", "site.key");
    Wire *playing = wire_join(web_link_to(served, 2));
    copy_file("renewed.crt", "site.crt");
    assert_plays(web_link_to(served, 1));
    copy_file("renewed.key", "site.key");
    copy_file("renewed.crt", "trusted.crt");
    assert_plays(web_link_to(served, 1));
    wire_say(playing, "{'cmd':'ping'}");
    wire_await(playing, "pong");
    wire_close(playing);
    const char *log = stop(served);
    ASSERT_CONTAINS(log, "the old certificate stays in use: site.key is not the key of site.crt");
    ASSERT_CONTAINS(log, "the renewed certificate is in use");
}

TEST(a_certificate_for_another_name_is_reported) {
    new_game();
    write_certificate("site");
    Served served = SERVE(GAME, "--cert", "site.crt", "--key", "site.key", "--address", "games.example:443");
    ASSERT_CONTAINS(web_link_to(served, 1), "https://games.example/#");
    ASSERT_CONTAINS(stop(served), "site.crt is not for games.example");
}

TEST(flags_that_cannot_work_are_refused_with_the_reason) {
    static const struct {
        int status;
        const char *why, *words[5];
    } cases[] = {
        {2, "give both", {"--cert", "a.crt"}},
        {2, "give one", {"--cert", "a.crt", "--key", "a.key", "--plain-http"}},
        {1, "cannot read none.crt", {"--cert", "none.crt", "--key", "a.key"}},
        {1, "a.key is not a certificate", {"--cert", "a.key", "--key", "a.crt"}},
        {1, "b.key is not the key of a.crt", {"--cert", "a.crt", "--key", "b.key"}},
        {2, "starts with https://", {"--public-url", "games.example/play"}},
        {2, "a URL's folder", {"--public-url", "https://games.example/play?x=1"}},
        {2, "unencrypted", {"--public-url", "http://games.example/"}},
    };
    new_game();
    write_certificate("a"), write_certificate("b");
    for (int i = 0; i < HM_COUNT(cases); i++) {
        const char *const *words = cases[i].words;
        TestExit run = TEST_RUN("serve", GAME, words[0], words[1], words[2], words[3], words[4]);
        ASSERT_EXITS(run, cases[i].status);
        ASSERT_CONTAINS(run.err, cases[i].why);
    }
}

TEST(a_proxy_may_keep_its_sub_folder_in_the_path) {
    new_game();
    Served served = SERVE(GAME, "--public-url", "HTTPS://Games.Example:443/play/hex");
    ASSERT_CONTAINS(web_link_to(served, 1), "https://games.example/play/hex/#");
    char behind[64];
    snprintf(behind, sizeof behind, "http://%s/play/hex/", test_string(served.facts, "listening"));
    ck_assert_str_eq(browser_get(behind, "style.css", "").body, "p{}");
    Browser browser = browser_open(behind);
    ck_assert_int_eq(browser_upgrade(&browser, "https://games.example"), 101);
    browser_close(&browser);
    *strstr(behind, "hex/") = '\0';
    ASSERT_CONTAINS(browser_get(behind, "hex", "").head, "Location: https://games.example/play/hex/\r\n");
    stop(served);
}

/* Around the manual's own lines, so that those are what is tested. */
static void write_nginx_configuration(int port, const char *server) {
    static const char example[] = "127.0.0.1:7755";
    const char *lines = strstr(test_read(TEST_SOURCE_DIR "/docs/online.md"), "```nginx\n");
    ck_assert_ptr_nonnull(lines);
    lines = strchr(lines, '\n');
    const char *address = strstr(lines, example), *rest = address + strlen(example);
    HmText text = {0};
    hm_text_add(&text, "daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log;\n");
    for (const char *const *kind = TEST_WORDS("client_body", "proxy", "fastcgi", "uwsgi", "scgi"); *kind; kind++)
        hm_text_format(&text, "%s_temp_path temporary;\n", *kind);
    hm_text_format(&text,
                   "server { listen 127.0.0.1:%d ssl; ssl_certificate trusted.crt; ssl_certificate_key trusted.key;\n"
                   "%.*s%s%.*s } }\n",
                   port, (int)(address - lines), lines, server, (int)strcspn(rest, "`"), rest);
    test_write("nginx.conf", text.chars);
    hm_text_free(&text);
}

TEST(a_browser_plays_through_nginx_in_a_sub_folder) {
    if (!tool_run(TEST_WORDS("nginx", "-v"))) {
        say_skipped(__func__, "there is no nginx, which scripts/test fetches");
        return;
    }
    new_game();
    write_certificate("trusted");
    int port;
    int reserved = loopback_listen(&port);
    char url[64];
    snprintf(url, sizeof url, "https://127.0.0.1:%d/hexmoot", port);
    Served served = SERVE(GAME, "--public-url", url);
    write_nginx_configuration(port, test_string(served.facts, "listening"));
    close(reserved);
    pid_t nginx = tool_start(TEST_WORDS("nginx", "-p", test_path(""), "-c", "nginx.conf", "-e", "stderr"));
    while (access(test_path("nginx.pid"), F_OK) != 0) {
        ck_assert_msg(waitpid(nginx, NULL, WNOHANG) == 0, "nginx did not start");
        usleep(5000);
    }
    const char *link = web_link_to(served, 1);
    ck_assert_str_eq(test_string(served.facts, "web"), "proxy");
    assert_plays(link);
    ASSERT_CONTAINS(browser_get(link, "scripts/main.js", "").head, "Content-Security-Policy: default-src 'none'");
    Browser stranger = browser_open(link);
    ck_assert_int_eq(browser_upgrade(&stranger, "https://other.example"), 403);
    browser_close(&stranger);
    kill(nginx, SIGTERM);
    waitpid(nginx, NULL, 0);
    const char *log = test_read(test_path("access.log"));
    ASSERT_CONTAINS(log, "GET /hexmoot/socket");
    ck_assert_ptr_null(strstr(log, parsed(link_to(served, 1)).secret));
    ASSERT_CONTAINS(stop(served), "HTTPS, through your reverse proxy");
}
