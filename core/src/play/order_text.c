/* Orders to and from their canonical text. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/look.h"
#include "hexmoot/people.h"
#include "hexmoot/utf8.h"
#include "play/filters.h"
#include "private/bundles.h"
#include "private/place_state.h"

typedef struct {
    HmState *view;
    int seat;
    const HmArg *arg;
    char word[HM_MAX_NAME_BYTES + sizeof ".1000000@100" + 1];
    const char *whole; /* the word as it was given, however long */
    size_t whole_length;
    HmError *error;
} Reading;

void hm_order_copy(HmOrder *to, const HmOrder *from) {
    memcpy(to, from, offsetof(HmOrder, values) + (size_t)from->count * sizeof *from->values);
}

static bool read_integer(const char *word, int32_t *value) {
    char *end;
    errno = 0;
    long long read = strtoll(word, &end, 10);
    *value = (int32_t)read;
    return end != word && !*end && !errno && read == *value;
}

static bool read_number(const Reading *reading, int32_t *value) {
    return read_integer(reading->word, value) ||
           hm_refuse(reading->error, "%s must be a whole number of at most 9 digits, not '%.40s'", reading->arg->name,
                     reading->word);
}

static bool read_choice(const Reading *reading, int32_t *value) {
    const HmChoices *choices = &reading->arg->choices;
    *value = hm_choice_find(choices, reading->word, strlen(reading->word));
    if (*value >= 0) return true;
    HmHint hint = {.wrong = reading->word};
    for (int i = 0; i < choices->count; i++) hm_hint_offer(&hint, choices->names[i]);
    hm_refuse(reading->error, "there is no %s '%.40s'", reading->arg->name, reading->word);
    return hm_hint_append(&hint, reading->error);
}

/* The seats that go by the word. A side's name counts before a person's. */
static bool find_named_seats(const Reading *reading, HmSeats *found) {
    HmText name = {0};
    HmSeats people = 0;
    size_t length = strlen(reading->word);
    bool ok = true;
    for (int seat = 1; ok && seat <= reading->view->seats; seat++) {
        ok = hm_look_seat_name(reading->view, seat, &name, reading->error);
        if (hm_word_is(reading->word, length, hm_text_string(&name))) *found |= hm_seat_bit(seat);
        if (hm_word_is(reading->word, length, hm_person_name(reading->view, seat))) people |= hm_seat_bit(seat);
    }
    hm_text_free(&name);
    if (!*found) *found = people;
    return ok;
}

static bool read_player(const Reading *reading, int32_t *value) {
    int seats = reading->view->seats;
    HmSeats named = 0;
    if (read_integer(reading->word, value) && *value >= 1 && *value <= seats) return true;
    if (!find_named_seats(reading, &named)) return false;
    if (!named || (named & (named - 1)))
        return hm_refuse(reading->error, "there is %s player '%.40s': give a seat from 1 to %d",
                         named ? "more than one" : "no", reading->word, seats);
    *value = __builtin_ctz(named);
    return true;
}

typedef struct {
    char text[HM_MAX_NAME_BYTES + 1];
} UnitWord;

/* A unit's name as one word, with '_' for each space. */
static UnitWord word_of(const HmState *state, int slot) {
    const char *name = hm_state_name(state, hm_get(state, state->rules->unit_name, slot));
    UnitWord word;
    char *to = word.text;
    for (const char *end = name + strnlen(name, HM_MAX_NAME_BYTES), *next = name; name < end; name = next) {
        if (hm_utf8_is_space(hm_utf8_next(&next, end)))
            *to++ = '_';
        else
            while (name < next) *to++ = *name++;
    }
    *to = '\0';
    return word;
}

static int owner_in(const HmState *state, int slot) { return hm_get(state, state->rules->unit_owner, slot); }

static bool is_called(const HmState *state, int slot, const char *word, size_t length) {
    return hm_unit_in_slot(state, slot) && hm_word_is(word, length, word_of(state, slot).text);
}

/* A word for a named unit, and what it is read for. */
typedef struct {
    const HmState *view;
    int seat;
    const HmArg *arg;
    const char *word;
    int owner; /* the only one whose units count, or ANY_OWNER */
} UnitSearch;

enum { ANY_OWNER = -1 };

/* Of several units with one name, the one that suits the argument best, the seat's own before others; or -1. */
static int find_named_slot(const UnitSearch *search, size_t length) {
    const HmState *view = search->view;
    int best = -1;
    for (int slot = 0, best_fit = 0; slot < hm_scalar(view, HM_UNIT_SLOTS); slot++) {
        if (!is_called(view, slot, search->word, length)) continue;
        int owner = owner_in(view, slot);
        if (search->owner != ANY_OWNER && owner != search->owner) continue;
        int fit = 1 + (owner == search->seat) + 2 * hm_owner_passes(view, search->arg->owner, search->seat, owner);
        if (fit > best_fit) best = slot, best_fit = fit;
    }
    return best;
}

/* "ann.2" is the second oldest of that name that one player has. */
static int find_namesake_slot(const UnitSearch *search) {
    const HmState *view = search->view;
    const char *dot = strrchr(search->word, '.');
    int32_t place = 0;
    if (!dot || dot == search->word || !read_integer(dot + 1, &place) || place < 1) return -1;
    size_t length = (size_t)(dot - search->word);
    int first = find_named_slot(search, length);
    for (int slot = first; first >= 0 && slot < hm_scalar(view, HM_UNIT_SLOTS); slot++)
        if (owner_in(view, slot) == owner_in(view, first) && is_called(view, slot, search->word, length) && !--place)
            return slot;
    return -1;
}

static int find_slot(const UnitSearch *search) {
    int found = find_named_slot(search, strlen(search->word));
    return found >= 0 ? found : find_namesake_slot(search);
}

/* "ann@3" and "ann.2@3" are player 3's. */
static int find_slot_by_owner(const Reading *reading) {
    const char *at = strrchr(reading->word, '@');
    int32_t owner = 0;
    if (!at || at == reading->word || !read_integer(at + 1, &owner) || owner < 0) return -1;
    char word[sizeof reading->word] = {0};
    memcpy(word, reading->word, (size_t)(at - reading->word));
    return find_slot(&(UnitSearch){reading->view, reading->seat, reading->arg, word, owner});
}

static bool read_named_unit(const Reading *reading, int32_t *value) {
    const HmState *view = reading->view;
    int found = find_slot(&(UnitSearch){view, reading->seat, reading->arg, reading->word, ANY_OWNER});
    if (found < 0) found = find_slot_by_owner(reading);
    if (found >= 0) *value = hm_unit_in_slot(view, found);
    if (found >= 0) return true;

    HmHint hint = {.wrong = reading->word};
    for (int slot = 0; slot < hm_scalar(view, HM_UNIT_SLOTS); slot++)
        if (hm_unit_in_slot(view, slot) &&
            hm_owner_passes(view, reading->arg->owner, reading->seat, owner_in(view, slot)))
            hm_hint_offer(&hint, word_of(view, slot).text);
    hm_refuse(reading->error, "there is no unit '%.40s'", reading->word);
    return hm_hint_append(&hint, reading->error);
}

/* The unit that a place's name stands for: the newest there that meets the argument's conditions, or else the newest.
 */
static HmUnit unit_meant_by(const HmState *state, const HmArg *arg, HmPlaceId place) {
    HmUnit newest = HM_NO_UNIT;
    HmUnit suitable = HM_NO_UNIT;
    for (HmUnit unit = HM_NO_UNIT; (unit = hm_next_unit_on(state, place, unit));) {
        newest = unit;
        if (!hm_failed_condition(state, arg, hm_unit_slot(state, unit))) suitable = unit;
    }
    return suitable ? suitable : newest;
}

/* "C3", or "C3.2" for the second oldest unit there. */
static bool read_unit_at_hex(const Reading *reading, int32_t *value) {
    const HmState *view = reading->view;
    size_t length = strcspn(reading->word, ".");
    HmPlaceId at;
    if (!(hm_has_places(view->rules) ? hm_place_parse : hm_hex_parse)(view->board, reading->word, length, &at,
                                                                      reading->error))
        return false;
    int32_t place = 0;
    *value = HM_NO_UNIT;
    if (!reading->word[length])
        *value = unit_meant_by(view, reading->arg, at);
    else if (read_integer(reading->word + length + 1, &place) && place > 0)
        for (*value = hm_next_unit_on(view, at, HM_NO_UNIT); *value && --place > 0;)
            *value = hm_next_unit_on(view, at, *value);
    return *value || hm_refuse(reading->error, "there is no unit at %.40s", reading->word);
}

static bool read_value(const Reading *reading, int32_t *value) {
    switch (reading->arg->type) {
    case HM_ARG_NUMBER: return read_number(reading, value);
    case HM_ARG_CHOICE: return read_choice(reading, value);
    case HM_ARG_BUNDLE:
        return hm_bundle_parse(reading->arg, reading->whole, reading->whole_length, value, reading->error);
    case HM_ARG_PLAYER: return read_player(reading, value);
    case HM_ARG_UNIT:
        return reading->view->rules->unit_name != HM_NO_FIELD ? read_named_unit(reading, value)
                                                              : read_unit_at_hex(reading, value);
    default:
        return hm_place_parse_as(reading->view->board, hm_arg_scope(reading->arg), reading->word, strlen(reading->word),
                                 value, reading->error);
    }
}

/* A word too long to be anything is cut to one that is still too long. */
static bool take_word(Reading *reading, const char **text) {
    const char *word;
    size_t length = hm_next_word(text, &word);
    reading->whole = word;
    reading->whole_length = length;
    if (length >= sizeof reading->word) length = sizeof reading->word - 1;
    memcpy(reading->word, word, length);
    reading->word[length] = '\0';
    return length > 0;
}

bool hm_order_refuse_with_syntax(const HmOrderKind *kind, HmError *error) {
    HmText syntax = {0};
    hm_order_format_syntax(kind, &syntax);
    hm_error_append(error, ": write %s", hm_text_string(&syntax));
    hm_text_free(&syntax);
    return false;
}

bool hm_order_parse(HmState *view, int seat, const char *text, HmOrder *order, HmError *error) {
    Reading reading = {.view = view, .seat = seat, .error = error};
    if (!take_word(&reading, &text)) {
        hm_refuse(error, "the order is empty");
        return hm_order_suggest_kinds(view, error);
    }
    hm_order_start(order, hm_rules_order(view->rules, reading.word, error), seat);
    if (order->kind < 0) return false;

    const HmOrderKind *kind = &view->rules->orders[order->kind];
    for (; take_word(&reading, &text); order->count++) {
        if (order->count == HM_MAX_ORDER_VALUES)
            return hm_refuse(error, "the order is past the limit of %d words after its name", HM_MAX_ORDER_VALUES);
        reading.arg = hm_order_arg(kind, order->count);
        if (!reading.arg) {
            hm_refuse(error, "'%.40s' is one word too many", reading.word);
            return hm_order_refuse_with_syntax(kind, error);
        }
        if (!read_value(&reading, &order->values[order->count])) return false;
    }
    return true;
}

bool hm_order_suggest_kinds(const HmState *state, HmError *error) {
    HmHint hint = {.wrong = ""};
    for (int kind = 0; kind < state->rules->order_count; kind++)
        if (hm_current_phase(state)->order_kinds >> kind & 1) hm_hint_offer(&hint, state->rules->orders[kind].name);
    return hm_hint_append(&hint, error);
}

/* Whether the name alone, in the seat's order, would mean a unit of somebody else's than this one's owner. */
static bool needs_owner(const HmState *state, int seat, const HmArg *arg, int slot, const char *word) {
    int owner = owner_in(state, slot);
    if (seat == HM_NOBODY || (owner == seat && hm_owner_passes(state, arg->owner, seat, owner))) return false;
    int meant = find_named_slot(&(UnitSearch){state, seat, arg, word, ANY_OWNER}, strlen(word));
    return meant >= 0 && owner_in(state, meant) != owner;
}

static void format_named_unit(const HmState *state, int seat, const HmArg *arg, int slot, HmText *text) {
    UnitWord word = word_of(state, slot);
    size_t length = strlen(word.text);
    int place = 1;
    for (int older = 0; older < slot; older++)
        place += owner_in(state, older) == owner_in(state, slot) && is_called(state, older, word.text, length);
    hm_text_add(text, word.text);
    if (place > 1) hm_text_format(text, ".%d", place);
    if (needs_owner(state, seat, arg, slot, word.text)) hm_text_format(text, "@%d", owner_in(state, slot));
}

static void format_unit(const HmState *state, int seat, const HmArg *arg, HmUnit unit, HmText *text) {
    const HmRules *rules = state->rules;
    if (hm_unit_slot(state, unit) >= 0 && rules->unit_name != HM_NO_FIELD) {
        format_named_unit(state, seat, arg, hm_unit_slot(state, unit), text);
        return;
    }
    bool stands = hm_unit_slot(state, unit) >= 0 && !hm_unit_carrier(state, unit);
    HmPlaceId at = stands ? hm_unit_whereabouts(state, unit) : HM_NO_PLACE;
    hm_text_add(text, at == HM_NO_PLACE ? "?" : hm_place_name(state->board, at).text);
    if (at == HM_NO_PLACE || unit_meant_by(state, arg, at) == unit) return;
    int place = 1;
    for (HmUnit other = HM_NO_UNIT; (other = hm_next_unit_on(state, at, other)) != unit;) place++;
    hm_text_format(text, ".%d", place);
}

void hm_order_format_value(const HmState *state, int seat, const HmArg *arg, int32_t value, HmText *text) {
    switch (arg->type) {
    case HM_ARG_HEX:
    case HM_ARG_PATH: hm_text_add(text, hm_hex_name(state->board, value).text); break;
    case HM_ARG_SIDE:
    case HM_ARG_CORNER: hm_text_add(text, hm_place_name(state->board, value).text); break;
    case HM_ARG_UNIT: format_unit(state, seat, arg, value, text); break;
    case HM_ARG_CHOICE: hm_text_add(text, arg->choices.names[value]); break;
    case HM_ARG_BUNDLE: hm_bundle_format(arg, value, text); break;
    default: hm_text_format(text, "%d", value);
    }
}

void hm_order_format(const HmState *state, const HmOrder *order, HmText *text) {
    const HmOrderKind *kind = &state->rules->orders[order->kind];
    hm_text_add(text, kind->name);
    for (int i = 0; i < order->count; i++) {
        hm_text_add(text, " ");
        hm_order_format_value(state, order->seat, hm_order_arg(kind, i), order->values[i], text);
    }
}

void hm_order_format_syntax(const HmOrderKind *kind, HmText *text) {
    hm_text_add(text, kind->name);
    for (const HmArg *arg = kind->args; arg < kind->args + kind->arg_count; arg++) {
        hm_text_add(text, arg->optional ? " [" : " ");
        for (const char *at = arg->name; *at; at++)
            hm_text_format(text, "%c", *at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
        hm_text_format(text, "%s%s", hm_arg_takes_many(arg) ? "..." : "", arg->optional ? "]" : "");
    }
}
