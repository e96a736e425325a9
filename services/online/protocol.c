/* Frames, parses and checks messages. */
#include "online/protocol.h"

#include <math.h>
#include <string.h>

#include "hexmoot/json.h"
#include "hexmoot/limits.h"
#include "online/link.h"
#include "platform/clock.h"

#define LARGEST_NUMBER (INT64_C(1) << 53)

const char *const hm_ask_names[HM_ASK_KINDS] = {"hello", "ping",   "sync", "order", "end",
                                                "undo",  "reopen", "chat", "name"};

bool hm_framer_feed(HmFramer *framer, const char *bytes, size_t size, HmMessageTaker *take, void *self,
                    HmError *error) {
    HmText *partial = &framer->partial;
    while (size) {
        const char *feed = memchr(bytes, '\n', size);
        size_t length = feed ? (size_t)(feed - bytes) : size;
        if (partial->length + length > framer->limit)
            return hm_refuse(error, "a message is past the limit of %zu KiB", framer->limit >> 10);
        bool is_whole = feed && !partial->length;
        if (!is_whole) hm_text_append(partial, bytes, length);
        if (partial->failed) return hm_out_of_memory(error);
        if (!feed) break;
        bool taken = is_whole ? take(self, bytes, length, error) : take(self, partial->chars, partial->length, error);
        hm_text_free(partial);
        if (!taken) return false;
        bytes += length + 1;
        size -= length + 1;
    }
    return true;
}

json_t *hm_message_parse(const char *bytes, size_t size, HmError *error) {
    json_t *message = json_loadb(bytes, size, JSON_REJECT_DUPLICATES, NULL);
    if (json_is_object(message)) return message;
    json_decref(message);
    hm_refuse(error, "a message is malformed: each is a JSON object in UTF-8, on one line");
    return NULL;
}

void hm_message_write(const json_t *message, HmText *text) {
    hm_text_add_json(text, message, JSON_COMPACT);
    hm_text_add(text, "\n");
}

const char *hm_message_text(const json_t *message, const char *key) {
    const char *text = json_string_value(json_object_get(message, key));
    return text ? text : "";
}

json_t *hm_goodbye(const char *why, bool is_final) {
    return json_pack("{ss ss sb}", "kind", "goodbye", "error", why, "final", is_final);
}

static bool is_within(json_int_t number, json_int_t min, json_int_t max) { return number >= min && number <= max; }

static bool unpack_hello(json_t *message, HmAsk *ask) {
    json_t *read_already;
    return json_unpack(message, "{so so ss ss sI s?s s?I s?b!}", "cmd", &read_already, "protocol", &read_already,
                       "game", &ask->game, "secret", &ask->secret, "sender", &ask->sender, "rules", &ask->rules,
                       "heard", &ask->heard, "frames", &ask->wants_frames) == 0 &&
           hm_is_hexadecimal(ask->game, HM_GAME_ID_DIGITS) && hm_is_hexadecimal(ask->secret, HM_SECRET_DIGITS) &&
           is_within(ask->sender, 1, LARGEST_NUMBER) && is_within(ask->heard, 0, INT32_MAX);
}

static int unpack_request(json_t *message, HmAsk *ask) {
    json_t *cmd;
    switch (ask->kind) {
    case HM_ASK_SYNC: return json_unpack(message, "{so sI!}", "cmd", &cmd, "serial", &ask->serial);
    case HM_ASK_ORDER:
        return json_unpack(message, "{so sI ss ss!}", "cmd", &cmd, "serial", &ask->serial, "go", &ask->go, "text",
                           &ask->text);
    case HM_ASK_CHAT:
        return json_unpack(message, "{so sI ss s?I!}", "cmd", &cmd, "serial", &ask->serial, "text", &ask->text, "to",
                           &ask->to);
    case HM_ASK_NAME:
        return json_unpack(message, "{so sI ss!}", "cmd", &cmd, "serial", &ask->serial, "text", &ask->text);
    default: return json_unpack(message, "{so sI ss!}", "cmd", &cmd, "serial", &ask->serial, "go", &ask->go);
    }
}

static bool unpack(json_t *message, HmAsk *ask) {
    if (ask->kind == HM_ASK_HELLO) return unpack_hello(message, ask);
    if (ask->kind == HM_ASK_PING) return json_object_size(message) == 1;
    return unpack_request(message, ask) == 0 && is_within(ask->serial, 1, LARGEST_NUMBER) &&
           is_within(ask->to, 0, HM_MAX_SEATS);
}

/* The version is read before anything else, since another may have other members. */
bool hm_ask_read(json_t *message, HmAsk *ask, HmError *error) {
    *ask = (HmAsk){.text = "", .go = "", .game = "", .secret = "", .rules = ""};
    const char *name = hm_message_text(message, "cmd");
    while (ask->kind < HM_ASK_KINDS && strcmp(name, hm_ask_names[ask->kind]) != 0) ask->kind++;
    if (ask->kind == HM_ASK_KINDS) return hm_refuse(error, "a message has no 'cmd' that a client may send");
    json_int_t protocol = json_integer_value(json_object_get(message, "protocol"));
    if (ask->kind == HM_ASK_HELLO && protocol != HM_PROTOCOL)
        return hm_refuse(error, "the server speaks protocol version %d, and this client version %lld: %s newer Hexmoot",
                         HM_PROTOCOL, (long long)protocol, protocol < HM_PROTOCOL ? "you need a" : "the host needs a");
    return unpack(message, ask) ||
           hm_refuse(error, "a '%s' is malformed: a member is missing, unknown or of the wrong type", name);
}

double hm_pace_take(HmPace *pace, double burst, double rate) {
    double now = hm_clock_steady();
    pace->used = fmax(0, pace->used - (now - pace->at) * rate);
    pace->at = now;
    if (pace->used + 1 > burst) return (pace->used + 1 - burst) / rate;
    pace->used++;
    return 0;
}
