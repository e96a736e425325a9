/* From a line of JSON to a request whose fields are all known, present and of the right shape. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "pipe/requests.h"
#include "private/json_read.h"
#include "private/strings.h"

static const char *const shape_names[] = {
    [HM_FIELD_TEXT] = "a string",
    [HM_FIELD_NUMBER] = "a whole number from 0",
    [HM_FIELD_SEAT] = "a seat's number",
    [HM_FIELD_VIEWER] = "a seat's number, or 0 for the public",
    [HM_FIELD_OBJECT] = "an object",
    [HM_FIELD_TEXTS] = "a list of strings",
    [HM_FIELD_NUMBERS] = "a list of whole numbers from 0",
};

static bool is_text(const json_t *value) { return json_is_string(value); }

static bool is_number(const json_t *value) {
    if (json_is_integer(value)) return json_integer_value(value) >= 0;
    double real = json_real_value(value);
    return json_is_real(value) && real >= 0 && real <= 0x1p53 && real == floor(real);
}

int64_t hm_request_number(const json_t *value) {
    return json_is_real(value) ? (int64_t)json_real_value(value) : json_integer_value(value);
}

static bool is_list_of(const json_t *list, bool (*suits)(const json_t *item)) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!suits(json_array_get(list, i))) return false;
    }
    return json_is_array(list);
}

static bool has_shape(const json_t *value, HmFieldShape shape) {
    switch (shape) {
    case HM_FIELD_TEXT: return is_text(value);
    case HM_FIELD_OBJECT: return json_is_object(value);
    case HM_FIELD_TEXTS: return is_list_of(value, is_text);
    case HM_FIELD_NUMBERS: return is_list_of(value, is_number);
    default: return is_number(value);
    }
}

/* Keeps the start of what is dumped, and then stops the dump. */
static int keep_start(const char *bytes, size_t length, void *text) {
    enum { SHOWN = 40 };
    size_t room = SHOWN - ((HmText *)text)->length;
    hm_text_append(text, bytes, length < room ? length : room);
    return length > room ? -1 : 0;
}

static bool refuse_shape(const char *name, HmFieldShape shape, const json_t *value, HmError *error) {
    HmText start = {0};
    bool whole = json_dump_callback(value, keep_start, &start, JSON_ENCODE_ANY) == 0;
    hm_refuse(error, "'%s' has to be %s, not %s%s", name, shape_names[shape], hm_text_string(&start),
              whole ? "" : "...");
    hm_text_free(&start);
    return false;
}

static bool check_field(const HmPipe *pipe, const HmRequestField *field, const json_t *value, HmError *error) {
    if (!has_shape(value, field->shape)) return refuse_shape(field->name, field->shape, value, error);
    if (field->shape != HM_FIELD_SEAT && field->shape != HM_FIELD_VIEWER) return true;
    int64_t seat = hm_request_number(value);
    int seats = hm_game_state(hm_match_game(pipe->match))->seats;
    if (seat <= seats && (seat > 0 || field->shape == HM_FIELD_VIEWER)) return true;
    return hm_refuse(error, "there is no player %" PRId64 ": this game has players 1 to %d", seat, seats);
}

static bool check_name(const HmRequest *request, const char *name, HmError *error) {
    HmHint hint = {.wrong = name};
    for (const HmRequestField *field = request->fields; field->name; field++) {
        if (strcmp(name, field->name) == 0) return true;
        hm_hint_offer(&hint, field->name);
    }
    hm_refuse(error, "'%s' has no field '%.60s'", request->name, name);
    return request->fields[0].name && hm_hint_append(&hint, error);
}

static bool check_fields(const HmPipe *pipe, const HmRequest *request, json_t *fields, HmError *error) {
    for (void *at = json_object_iter(fields); at; at = json_object_iter_next(fields, at)) {
        const char *name = json_object_iter_key(at);
        if (strcmp(name, "cmd") != 0 && !check_name(request, name, error)) return false;
    }
    if (pipe->host && !pipe->match && !request->starts_game)
        return hm_refuse(error, "there is no game yet: send 'new' or 'load'");
    for (const HmRequestField *field = request->fields; field->name; field++) {
        if (json_is_null(json_object_get(fields, field->name))) json_object_del(fields, field->name);
        const json_t *value = json_object_get(fields, field->name);
        if (value && !check_field(pipe, field, value, error)) return false;
        if (!value && field->required) {
            return hm_refuse(error, "'%s' needs '%s': %s", request->name, field->name, shape_names[field->shape]);
        }
    }
    return true;
}

static bool is_referees(const char *name) {
    for (int i = 0; i < hm_request_count; i++)
        if (hm_casecmp(name, hm_requests[i].name) == 0) return true;
    return false;
}

static const HmRequest *find_request(const HmPipe *pipe, const json_t *command, HmError *error) {
    if (command && !is_text(command)) {
        refuse_shape("cmd", HM_FIELD_TEXT, command, error);
        return NULL;
    }
    HmHint hint = {.wrong = command ? json_string_value(command) : ""};
    for (int i = 0; i < pipe->request_count; i++) {
        if (hm_casecmp(hint.wrong, pipe->requests[i].name) == 0) return &pipe->requests[i];
        hm_hint_offer(&hint, pipe->requests[i].name);
    }
    if (is_referees(hint.wrong)) {
        hm_refuse(error, "only the referee may send '%s'", hint.wrong);
    } else if (command) {
        hm_refuse(error, "there is no cmd '%.60s'", hint.wrong);
    } else {
        hm_refuse(error, "the request needs 'cmd'");
    }
    hm_hint_append(&hint, error);
    return NULL;
}

static bool parse_object(const HmText *line, json_t **object, HmError *error) {
    if (memchr(line->chars, '\0', line->length))
        return hm_refuse(error, "the request is not JSON: it has a NUL byte (requests are UTF-8, not UTF-16)");
    json_error_t problem;
    *object = hm_json_parse(line->chars, line->length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &problem);
    if (json_is_object(*object)) return true;
    if (*object) return hm_refuse(error, "a request is a JSON object, such as {\"cmd\": \"state\"}");
    switch (json_error_code(&problem)) {
    case json_error_null_character: return hm_refuse(error, "a string in a request cannot hold \\u0000");
    case json_error_invalid_utf8: return hm_refuse(error, "the request is not UTF-8, at byte %d", problem.position + 1);
    default: return hm_refuse(error, "the request is not valid JSON, at byte %d: %s", problem.position, problem.text);
    }
}

const HmRequest *hm_request_read(const HmPipe *pipe, const HmText *line, json_t **fields, HmError *error) {
    if (!parse_object(line, fields, error)) return NULL;
    const HmRequest *request = find_request(pipe, json_object_get(*fields, "cmd"), error);
    return request && check_fields(pipe, request, *fields, error) ? request : NULL;
}
