/* Single values as people write them, in JSON or as text. */
#include "store/values.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/places.h"

const char *hm_json_text(const json_t *json) {
    const char *text = json_string_value(json);
    return text && strlen(text) == json_string_length(json) ? text : NULL;
}

/* "a list", "a number" and so on, for messages. */
static const char *sort_of(const json_t *json) {
    if (json_is_object(json)) return "an object";
    if (json_is_array(json)) return "a list";
    if (json_is_string(json)) return hm_json_text(json) ? "text" : "text with a NUL in it";
    if (json_is_number(json)) return "a number";
    if (json_is_boolean(json)) return json_is_true(json) ? "true" : "false";
    return "nothing";
}

bool hm_json_unexpected(const json_t *json, const char *wanted, HmError *error) {
    if (hm_json_text(json)) return hm_refuse(error, "expected %s, not '%.60s'", wanted, hm_json_text(json));
    if (json_is_number(json)) return hm_refuse(error, "expected %s, not %.15g", wanted, json_number_value(json));
    return hm_refuse(error, "expected %s, not %s", wanted, sort_of(json));
}

json_t *hm_json_member(const json_t *object, const char *name) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        if (hm_word_is(key, strlen(key), name)) return json_is_null(value) ? NULL : value;
    }
    return NULL;
}

static bool check_key(const char *key, const char *const *keys, HmError *error) {
    for (int i = 0; keys[i]; i++)
        if (hm_word_is(key, strlen(key), keys[i])) return true;
    HmHint hint = {.wrong = key};
    for (int i = 0; keys[i]; i++) hm_hint_offer(&hint, keys[i]);
    hm_refuse(error, "there is no such part");
    hm_hint_append(&hint, error);
    return hm_error_at(error, key);
}

bool hm_json_check_keys(const json_t *object, const char *const *keys, HmError *error) {
    if (!json_is_object(object)) return hm_json_unexpected(object, "an object", error);
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        if (!check_key(key, keys, error)) return false;
    }
    return true;
}

/* What to put between an outer step and the message: nothing more if that starts with a path already. */
static const char *joint(const HmError *error) {
    const char *message = error->message;
    size_t word = strcspn(message, " ");
    if (error->kind != HM_ERROR_INPUT || word == 0 || message[word - 1] != ':') return ": ";
    return message[0] == '[' ? "" : ".";
}

bool hm_error_at(HmError *error, const char *key) { return hm_error_prefix(error, "%.60s%s", key, joint(error)); }

bool hm_error_at_index(HmError *error, size_t index) { return hm_error_prefix(error, "[%zu]%s", index, joint(error)); }

/* The text of a string less the spaces around it, or of a whole number or a boolean. */
typedef struct {
    const char *chars;
    size_t length;
    char digits[24];
} Word;

static bool read_word(const json_t *json, Word *word) {
    const char *at = hm_json_text(json);
    if (json_is_boolean(json)) at = sort_of(json);
    if (json_is_integer(json)) {
        (void)snprintf(word->digits, sizeof word->digits, "%lld", (long long)json_integer_value(json));
        at = word->digits;
    }
    if (!at) return false;
    word->length = hm_next_word(&at, &word->chars);
    if (!word->length) return false;
    for (const char *later; hm_next_word(&at, &later);) word->length = (size_t)(at - word->chars);
    return true;
}

static bool read_whole(const json_t *json, int64_t *number, HmError *error) {
    double real = json_real_value(json);
    if (json_is_integer(json) || (json_is_real(json) && real == floor(real) && fabs(real) < 1e18)) {
        *number = json_is_integer(json) ? json_integer_value(json) : (int64_t)real;
        return true;
    }
    Word word;
    if (read_word(json, &word)) {
        char *end;
        *number = strtoll(word.chars, &end, 10);
        if (end == word.chars + word.length) return true;
    }
    return hm_json_unexpected(json, "a whole number", error);
}

bool hm_json_read_int(const json_t *json, int64_t min, int64_t max, int32_t *value, HmError *error) {
    int64_t number = 0;
    if (!read_whole(json, &number, error)) return false;
    if (number < min || number > max)
        return hm_refuse(error, "expected a number from %" PRId64 " to %" PRId64 ", not %" PRId64, min, max, number);
    *value = (int32_t)number;
    return true;
}

bool hm_json_read_choice(const json_t *json, const HmChoices *choices, const char *what, int32_t *index,
                         HmError *error) {
    Word word;
    if (read_word(json, &word)) {
        *index = hm_choice_find(choices, word.chars, word.length);
        if (*index >= 0) return true;
        hm_refuse(error, "no %s '%.60s'", what, word.chars);
    } else {
        word.chars = "";
        hm_json_unexpected(json, "a name", error);
    }
    HmHint hint = {.wrong = word.chars};
    for (int i = 0; i < choices->count; i++) hm_hint_offer(&hint, choices->names[i]);
    return hm_hint_append(&hint, error);
}

static bool read_bool(const json_t *json, int32_t *value, HmError *error) {
    static const char *const words[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};
    Word word;
    if (read_word(json, &word)) {
        for (int i = 0; i < HM_COUNT(words); i++) {
            *value = i % 2;
            if (hm_word_is(word.chars, word.length, words[i])) return true;
        }
    }
    return hm_json_unexpected(json, "true or false", error);
}

static bool read_field_int(const HmField *field, const json_t *json, int32_t *value, HmError *error) {
    int64_t number = 0;
    if (!read_whole(json, &number, error) || !hm_field_accepts(field, number, error)) return false;
    *value = (int32_t)number;
    return true;
}

static bool read_name(HmState *state, const json_t *json, int32_t *value, HmError *error) {
    Word word;
    const char *text = hm_json_text(json);
    if (!text && read_word(json, &word)) text = word.chars;
    return text ? hm_state_add_name(state, text, value, error) : hm_json_unexpected(json, "text", error);
}

static bool read_seat(const HmState *state, const json_t *json, int32_t *value, HmError *error) {
    if (hm_json_read_int(json, 0, state->seats, value, error)) return true;
    return hm_error_append(error, ": the game has %d player%s, and 0 is nobody", state->seats,
                           state->seats == 1 ? "" : "s");
}

static bool read_hex(const HmState *state, const HmField *field, const json_t *json, int32_t *value, HmError *error) {
    Word word;
    if (!state->board) return hm_refuse(error, "a hex cannot be named before there is a board");
    if (!read_word(json, &word)) return hm_json_unexpected(json, "a hex such as \"C3\"", error);
    return (field->any_place ? hm_place_parse : hm_hex_parse)(state->board, word.chars, word.length, value, error);
}

bool hm_value_read(HmState *state, const HmField *field, const json_t *json, int units, int32_t *value,
                   HmError *error) {
    switch (field->type) {
    case HM_TYPE_BOOL: return read_bool(json, value, error);
    case HM_TYPE_ENUM: return hm_json_read_choice(json, &field->choices, field->name, value, error);
    case HM_TYPE_NAME: return read_name(state, json, value, error);
    case HM_TYPE_SEAT: return read_seat(state, json, value, error);
    case HM_TYPE_PILE: return hm_refuse(error, "%s is a pile, which no single value can become", field->name);
    case HM_TYPE_HEX: return read_hex(state, field, json, value, error);
    case HM_TYPE_UNIT:
        return hm_json_read_int(json, 0, units, value, error) ||
               hm_error_append(error, ": a unit is its place in the list of units, and 0 is none");
    default: return read_field_int(field, json, value, error);
    }
}

json_t *hm_value_write(const HmState *state, const HmField *field, int32_t value) {
    switch (field->type) {
    case HM_TYPE_BOOL: return json_boolean(value);
    case HM_TYPE_ENUM: return json_string(field->choices.names[value]);
    case HM_TYPE_NAME: return json_string(hm_state_name(state, value));
    case HM_TYPE_HEX: return value == HM_NO_HEX ? json_null() : json_string(hm_place_name(state->board, value).text);
    case HM_TYPE_PILE: return json_array(); /* its default: see pile_values.h */
    default: return json_integer(value);
    }
}

json_t *hm_seats_write(HmSeats seats) {
    json_t *list = json_array();
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++)
        if (seats & hm_seat_bit(seat)) hm_json_push(&list, json_integer(seat));
    return list;
}

bool hm_seats_read(const json_t *list, int seat_count, HmSeats *seats, HmError *error) {
    if (list && !json_is_array(list)) return hm_json_unexpected(list, "a list of seats", error);
    *seats = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        int32_t seat = 0;
        if (!hm_json_read_int(json_array_get(list, i), 1, seat_count, &seat, error)) return hm_error_at_index(error, i);
        *seats |= hm_seat_bit(seat);
    }
    return true;
}

HmHashText hm_hash_text(uint64_t hash) {
    HmHashText text;
    (void)snprintf(text.text, sizeof text.text, "%016" PRIx64, hash);
    return text;
}

void hm_json_put(json_t **object, const char *key, json_t *value) {
    if (json_object_set_new(*object, key, value) == 0) return;
    json_decref(*object);
    *object = NULL;
}

void hm_json_push(json_t **list, json_t *value) {
    if (json_array_append_new(*list, value) == 0) return;
    json_decref(*list);
    *list = NULL;
}
