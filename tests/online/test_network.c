/* Two computers: network namespaces that each test makes, joined by a cable that it can pull out. They have no other
 * connection, and go with the test's process. */
#include <fcntl.h>
#include <linux/sockios.h>
#include <sched.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "online/tools.h"
#include "online/wire.h"

#define HOST "192.168.77.1"
#define IP(...) ck_assert_msg(tool_run(TEST_WORDS("ip", __VA_ARGS__)), "ip failed: %s", #__VA_ARGS__)

static int host, guest;

static int make_namespace(void) {
    return unshare(CLONE_NEWNET) == 0 ? open("/proc/self/ns/net", O_RDONLY | O_CLOEXEC) : -1;
}

static void move_to(int namespace) { ck_assert_int_eq(setns(namespace, CLONE_NEWNET), 0); }

static void set_up_computer(int namespace, const char *address) {
    move_to(namespace);
    IP("address", "add", address, "dev", "cable");
    IP("link", "set", "cable", "up");
    IP("link", "set", "lo", "up");
}

/* Leaves the test on the host, with a game to serve. */
static bool make_network(const char *test) {
    if ((guest = make_namespace()) < 0) {
        say_skipped(test, "only root can make network namespaces");
        return false;
    }
    host = make_namespace();
    ck_assert_int_ge(host, 0);
    char other[64];
    snprintf(other, sizeof other, "/proc/%d/fd/%d", (int)getpid(), guest);
    IP("link", "add", "name", "cable", "type", "veth", "peer", "name", "cable", "netns", other);
    set_up_computer(guest, "192.168.77.2/24");
    set_up_computer(host, HOST "/24");
    /* The kernel takes up to a second to say that a link is running. */
    while (!tool_run(TEST_WORDS("sh", "-c", "ip link show cable | grep -q 'state UP'"))) usleep(20000);
    write_page();
    write_vault("");
    RUN_OK("new", "./vault", GAME, "--seats", "human,human");
    return true;
}

TEST(plain_http_reaches_another_computer_only_if_it_is_asked_for) {
    if (!make_network(__func__)) return;
    Served served = SERVE(GAME, "--listen", "0.0.0.0:7755", "--address", HOST);
    ck_assert_str_eq(test_dump(served.facts, "web_links"), "[]");
    move_to(guest);
    leave(join(link_to(served, 1)));
    ASSERT_CONTAINS(browser_get("http://" HOST ":7755", "", "").body, "does not let browsers in");
    Browser browser = browser_open("http://" HOST ":7755");
    ck_assert_int_eq(browser_upgrade(&browser, NULL), 403);
    browser_close(&browser);
    ASSERT_CONTAINS(stop(served), "Browsers are not let in");

    move_to(host);
    served = SERVE(GAME, "--listen", "0.0.0.0:7755", "--public-url", "https://games.example/");
    ck_assert_int_eq(browser_get("http://127.0.0.1:7755", "", "").status, 200);
    move_to(guest);
    ASSERT_CONTAINS(browser_get("http://" HOST ":7755", "", "").body, "only from its own computer");
    stop(served);

    move_to(host);
    served = SERVE(GAME, "--listen", "0.0.0.0:7755", "--plain-http");
    move_to(guest);
    ASSERT_CONTAINS(web_link_to(served, 1), "http://" HOST ":7755/#");
    ASSERT_CONTAINS(browser_get(web_link_to(served, 1), "", "").body, "Stand-in");
    wire_close(wire_join(web_link_to(served, 1)));
    ASSERT_CONTAINS(stop(served), "unencrypted");
}

static void await_in_game_file(const char *part) {
    while (!strstr(test_read(test_path(GAME)), part)) usleep(5000);
}

static void freeze(Served served) {
    kill(served.process->id, SIGSTOP);
    ck_assert_int_eq(waitpid(served.process->id, NULL, WUNTRACED), served.process->id);
}

static void await_delivery(const Wire *wire) {
    for (int unsent = 1; unsent; usleep(1000)) ck_assert_int_eq(ioctl(wire->socket, SIOCOUTQ, &unsent), 0);
}

static void bid(Wire *wire, const char *go, int amount) {
    wire_say(wire, "{'cmd':'order','serial':%d,'go':'%s','text':'bid %d'}", amount, go, amount);
}

static Wire *connect_as(const char *link, json_int_t sender, const char **go) {
    Wire *wire = wire_open(link);
    wire->sender = sender;
    wire_greet(wire);
    *go = test_string(wire_await(wire, "update"), "go");
    return wire;
}

/* The old connection goes while the cable is out, so the server is never told, and what it had not sent is lost. */
static Wire *reconnect_and_repeat(Wire *old, const char *link, int amount) {
    const char *go;
    json_int_t sender = old->sender;
    setsockopt(old->socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    wire_close(old);
    IP("link", "set", "cable", "up");
    Wire *wire = connect_as(link, sender, &go);
    bid(wire, go, amount);
    ck_assert_str_eq(test_dump(wire_await(wire, "reply"), "ok"), "true");
    return wire;
}

TEST_EACH(a_step_is_taken_once_wherever_the_link_drops, 2) {
    if (!make_network(__func__)) return;
    Served served = SERVE(GAME, "--listen", "192.168.77.1:7755", "--plain-http");
    const char *link = _i ? web_link_to(served, 1) : link_to(served, 1), *go;
    move_to(guest);
    TestProcess *program = join(link_to(served, 1));
    Wire *wire = connect_as(link, 77, &go);

    IP("link", "set", "cable", "down"); /* the request is lost */
    bid(wire, go, 1);
    wire = reconnect_and_repeat(wire, link, 1);

    freeze(served); /* the request arrives, and its answer is lost */
    bid(wire, go, 2);
    await_delivery(wire);
    IP("link", "set", "cable", "down");
    kill(served.process->id, SIGCONT);
    await_in_game_file("\"bid 2\"");
    ck_assert_int_lt(recv(wire->socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT), 0);
    test_send(program, "{\"cmd\":\"order\",\"text\":\"bid 3\"}\n"); /* and the real client's waits for the cable */
    wire = reconnect_and_repeat(wire, link, 2);

    ck_assert_str_eq(test_dump(test_reply(program), "ok"), "true");
    ck_assert_str_eq(seen(program, "orders"),
                     "[{'player':1,'text':'bid 1'},{'player':1,'text':'bid 2'},{'player':1,'text':'bid 3'}]");
    wire_close(wire);
    leave(program);
    stop(served);
    RUN_OK("replay", GAME, "--verify");
}
