/* A client's connection over a transport that is only a string: no socket, thread or event loop. */
#include "online/client/connection.h"
#include "support/test.h"

static HmText sent;
static int connects;
static double timer;
static HmConnectionState last_state;

static void count_connect(void *self) { (void)self, connects++; }
static void keep_line(void *self, const char *line, size_t size) { (void)self, hm_text_append(&sent, line, size); }
static void ignore_close(void *self) { (void)self; }
static void keep_timer(void *self, double seconds) { (void)self, timer = seconds; }
static void ignore_message(void *self, json_t *message) { (void)self, (void)message; }
static void keep_state(void *self, HmConnectionState state, const char *why) {
    (void)self, (void)why, last_state = state;
}

static HmConnection *new_connection(void) {
    HmConnection *connection =
        hm_connection_new(&(HmLink){0}, 1, (HmTransport){count_connect, keep_line, ignore_close, keep_timer, NULL},
                          (HmConnectionListener){.on_message = ignore_message, .on_state = keep_state}, &test_error);
    ASSERT_OK(connection);
    return connection;
}

/* Connects, and gives what is sent in answer to that welcome. */
static const char *welcome(HmConnection *connection, const char *line) {
    int before = connects;
    hm_connection_on_timer(connection);
    ck_assert_int_eq(connects, before + 1);
    hm_connection_on_open(connection);
    hm_text_clear(&sent);
    hm_connection_on_bytes(connection, line, strlen(line));
    return hm_text_string(&sent);
}

TEST(a_request_is_repeated_until_its_reply_with_only_what_the_server_takes) {
    const char *old = "{\"kind\":\"welcome\",\"protocol\":1}\n";
    const char *newer = "{\"kind\":\"welcome\",\"protocol\":1,\"takes\":{\"parsed\":true}}\n";
    const char *reply = "{\"kind\":\"reply\",\"serial\":1,\"ok\":true}\n";
    HmConnection *connection = new_connection();
    hm_connection_send(connection, json_pack("{si sb}", "serial", 1, "parsed", true));
    ck_assert_str_eq(welcome(connection, old), "{\"serial\":1}\n");
    hm_connection_on_close(connection, "it dropped", false);
    ck_assert_str_eq(welcome(connection, newer), "{\"serial\":1,\"parsed\":true}\n");
    hm_connection_on_bytes(connection, reply, strlen(reply));
    hm_connection_on_close(connection, "it dropped", false);
    ck_assert_str_eq(welcome(connection, newer), "");
    hm_connection_free(connection);
}

TEST(a_device_that_wakes_tests_its_line_and_connects_at_once) {
    const char *pong = "{\"kind\":\"pong\"}\n";
    HmConnection *connection = new_connection();
    welcome(connection, "{\"kind\":\"welcome\",\"protocol\":1}\n");
    hm_connection_on_resume(connection);
    ck_assert_str_eq(hm_text_string(&sent), "{\"cmd\":\"ping\"}\n");
    ck_assert_double_le(timer, 2);
    hm_connection_on_bytes(connection, pong, strlen(pong));
    hm_connection_on_timer(connection);
    ck_assert_int_eq(last_state, HM_CONNECTED);

    hm_connection_on_resume(connection);
    hm_connection_on_timer(connection);
    ck_assert_int_eq(last_state, HM_RECONNECTING);
    for (int i = 0; i < 20; i++) hm_connection_on_close(connection, "there is no network", false);
    ck_assert_double_gt(timer, 2);
    hm_connection_on_resume(connection);
    ck_assert_double_eq(timer, 0);
    hm_connection_free(connection);
}
