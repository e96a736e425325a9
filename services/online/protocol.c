/* Frames, parses and checks messages. */
#include "online/protocol.h"

#include <math.h>
#include <string.h>

#include "hexmoot/json.h"
#include "hexmoot/limits.h"
#include "online/link.h"
#include "platform/clock.h"
#include "private/json_read.h"

#define LARGEST_NUMBER (INT64_C(1) << 53)

const char *const hm_wire_request_names[HM_WIRE_KINDS] = {"hello",  "ping", "sync", "order",  "end", "undo",
                                                          "reopen", "chat", "name", "resign", "draw"};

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
    json_t *message = hm_json_parse(bytes, size, JSON_REJECT_DUPLICATES, NULL);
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

static bool unpack_hello(json_t *message, HmWireRequest *request) {
    json_t *read_already;
    return json_unpack(message, "{so so ss ss sI s?s s?I s?b!}", "cmd", &read_already, "protocol", &read_already,
                       "game", &request->game, "secret", &request->secret, "sender", &request->sender, "rules",
                       &request->rules, "heard", &request->heard, "frames", &request->wants_frames) == 0 &&
           hm_is_hexadecimal(request->game, HM_GAME_ID_DIGITS) &&
           hm_is_hexadecimal(request->secret, HM_SECRET_DIGITS) && is_within(request->sender, 1, LARGEST_NUMBER) &&
           is_within(request->heard, 0, INT32_MAX);
}

static int unpack_request(json_t *message, HmWireRequest *request) {
    json_t *cmd;
    switch (request->kind) {
    case HM_WIRE_RESIGN:
    case HM_WIRE_SYNC: return json_unpack(message, "{so sI!}", "cmd", &cmd, "serial", &request->serial);
    case HM_WIRE_ORDER:
        return json_unpack(message, "{so sI ss ss s?b!}", "cmd", &cmd, "serial", &request->serial, "go", &request->go,
                           "text", &request->text, "parsed", &request->is_parsed);
    case HM_WIRE_CHAT:
        return json_unpack(message, "{so sI ss s?I!}", "cmd", &cmd, "serial", &request->serial, "text", &request->text,
                           "to", &request->to);
    case HM_WIRE_NAME:
        return json_unpack(message, "{so sI ss!}", "cmd", &cmd, "serial", &request->serial, "text", &request->text);
    case HM_WIRE_DRAW:
        return json_unpack(message, "{so sI ss!}", "cmd", &cmd, "serial", &request->serial, "action", &request->text);
    default: return json_unpack(message, "{so sI ss!}", "cmd", &cmd, "serial", &request->serial, "go", &request->go);
    }
}

static bool unpack(json_t *message, HmWireRequest *request) {
    if (request->kind == HM_WIRE_HELLO) return unpack_hello(message, request);
    if (request->kind == HM_WIRE_PING) return json_object_size(message) == 1;
    return unpack_request(message, request) == 0 && is_within(request->serial, 1, LARGEST_NUMBER) &&
           is_within(request->to, 0, HM_MAX_SEATS);
}

/* The version is read before anything else, since another may have other members. */
bool hm_wire_request_read(json_t *message, HmWireRequest *request, HmError *error) {
    *request = (HmWireRequest){.text = "", .go = "", .game = "", .secret = "", .rules = ""};
    const char *name = hm_message_text(message, "cmd");
    while (request->kind < HM_WIRE_KINDS && strcmp(name, hm_wire_request_names[request->kind]) != 0) request->kind++;
    if (request->kind == HM_WIRE_KINDS) return hm_refuse(error, "a message has no 'cmd' that a client may send");
    json_int_t protocol = json_integer_value(json_object_get(message, "protocol"));
    if (request->kind == HM_WIRE_HELLO && protocol != HM_PROTOCOL)
        return hm_refuse(error, "the server speaks protocol version %d, and this client version %lld: %s newer Hexmoot",
                         HM_PROTOCOL, (long long)protocol, protocol < HM_PROTOCOL ? "you need a" : "the host needs a");
    return unpack(message, request) ||
           hm_refuse(error, "a '%s' is malformed: a member is missing, unknown or of the wrong type", name);
}

double hm_rate_limit_take(HmRateLimit *rate_limit, double burst, double rate) {
    double now = hm_clock_steady();
    rate_limit->used = fmax(0, rate_limit->used - (now - rate_limit->at) * rate);
    rate_limit->at = now;
    if (rate_limit->used + 1 > burst) return (rate_limit->used + 1 - burst) / rate;
    rate_limit->used++;
    return 0;
}
