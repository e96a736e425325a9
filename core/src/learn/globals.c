#include "learn/globals.h"

#include <stdio.h>
#include <stdlib.h>

#include "hexmoot/order.h"
#include "learn/kernels.h"
#include "private/decisions.h"
#include "private/json_read.h"
#include "private/piles.h"

typedef enum { OWN, RIVAL, LEAD, GAME, COUNTDOWN, PHASE, SEAT, TURN, TO_ACT, ORDERS_GIVEN, RIVALS, SUBJECT } Source;

/* As the `choice` of a pile: its size; how many kinds of card it has; and of how many it has two or more. */
enum { ANY = -1, KINDS = -2, PAIRS = -3 };

enum { STANDING = -1, MOST_CHOICES = 8, SEATS_TOLD_APART = 4, NAME_SIZE = 256 };

int16_t hm_number_input(int64_t number) {
    int16_t size = hm_size_input((int16_t)(llabs(number) < INT16_MAX ? llabs(number) : INT16_MAX));
    return (int16_t)(number < 0 ? -size : size);
}

int16_t hm_lead_input(int64_t own, int64_t rival) {
    return (int16_t)(HM_INPUT_ONE * (own - rival) / (llabs(own) + llabs(rival) + 2));
}

typedef struct {
    HmGlobals *globals;
    HmArena *memory;
    bool failed;
} Listing;

static void add(Listing *listing, HmGlobal global, const char *first, const char *second, const char *third) {
    HmGlobals *globals = listing->globals;
    char name[NAME_SIZE];
    if (globals->count == HM_MOST_GLOBALS) return;
    snprintf(name, sizeof name, "%s%s%s%s", first, second, *third ? " " : "", third);
    global.name = hm_arena_copy_string(listing->memory, name);
    listing->failed |= !global.name;
    globals->items[globals->count++] = global;
}

static void add_for_seats(Listing *listing, int field, int choice, const char *name, const char *choice_name) {
    add(listing, (HmGlobal){OWN, field, choice, NULL}, "own ", name, choice_name);
    add(listing, (HmGlobal){RIVAL, field, choice, NULL}, "the best rival's ", name, choice_name);
}

static void add_field(Listing *listing, const HmField *field, int index) {
    if (field->scope == HM_SCOPE_SETTING && field->type == HM_TYPE_INT)
        add(listing, (HmGlobal){COUNTDOWN, index, ANY, NULL}, "nearness of the turn to ", field->name, "");
    if ((field->scope != HM_SCOPE_PLAYER && field->scope != HM_SCOPE_GAME) || field->type == HM_TYPE_NAME) return;
    for (int i = field->type == HM_TYPE_ENUM ? 0 : ANY; i < field->choices.count && i < MOST_CHOICES; i++) {
        const char *choice = i == ANY ? "" : field->choices.names[i];
        if (field->scope == HM_SCOPE_GAME)
            add(listing, (HmGlobal){GAME, index, i, NULL}, "the game's ", field->name, choice);
        else
            add_for_seats(listing, index, i, field->name, choice);
    }
    if (field->scope == HM_SCOPE_PLAYER && field->type == HM_TYPE_PILE && field->choices.count) {
        add_for_seats(listing, index, KINDS, field->name, "(kinds)");
        add_for_seats(listing, index, PAIRS, field->name, "(pairs)");
    }
    if (field->scope == HM_SCOPE_PLAYER && field->type == HM_TYPE_INT)
        add(listing, (HmGlobal){LEAD, index, ANY, NULL}, "lead in ", field->name, "");
}

/* So that the terms of an offer can be weighed. A global's `field` is then the phase, and its `choice` the part. */
static void add_subjects(Listing *listing, const HmRules *rules) {
    for (int index = 0; index < rules->phase_count; index++) {
        const HmPhase *phase = &rules->phases[index];
        for (int part = 0; part < phase->subject_parts.count; part++)
            add(listing, (HmGlobal){SUBJECT, index, part, NULL}, "the subject of ", phase->name,
                phase->subject_parts.names[part]);
    }
}

bool hm_globals_list(HmGlobals *globals, const HmRules *rules, HmArena *memory) {
    Listing listing = {globals, memory, false};
    globals->count = 0;
    add(&listing, (HmGlobal){.source = TURN}, "the turn's number", "", "");
    add(&listing, (HmGlobal){.source = TO_ACT}, "being the one to act", "", "");
    add(&listing, (HmGlobal){.source = ORDERS_GIVEN}, "orders given in this go", "", "");
    add(&listing, (HmGlobal){.source = RIVALS}, "further rivals", "", "");
    add_for_seats(&listing, STANDING, ANY, "(standing)", "");
    add(&listing, (HmGlobal){LEAD, STANDING, ANY, NULL}, "lead in ", "(standing)", "");
    for (int seat = 1; seat <= SEATS_TOLD_APART && seat <= rules->max_players; seat++)
        add(&listing, (HmGlobal){.source = SEAT, .choice = seat}, "being seat ", (char[]){(char)('0' + seat), 0}, "");
    for (int phase = 0; phase < rules->phase_count && rules->phase_count > 1; phase++)
        add(&listing, (HmGlobal){.source = PHASE, .choice = phase}, "the phase ", rules->phases[phase].name, "");
    add_subjects(&listing, rules);
    for (int field = 0; field < rules->field_count; field++)
        if (field != rules->player_out) add_field(&listing, &rules->fields[field], field);
    globals->width = (globals->count + HM_CHUNK - 1) & -HM_CHUNK;
    return !listing.failed;
}

typedef struct {
    const HmState *state;
    const HmRelations *relations;
    const int64_t *standings;
    HmSeats rivals;
    json_t *subject; /* of the decision that is being asked, if it is a table */
} Reading;

static int count_in_pile(const HmState *state, const HmGlobal *global, int index) {
    HmPile pile = hm_pile(state, global->field, index);
    if (global->choice >= 0) return hm_pile_count(pile, global->choice);
    int count = 0;
    for (int card = 0; card < state->rules->fields[global->field].choices.count; card++)
        count += hm_pile_count(pile, card) >= (global->choice == KINDS ? 1 : 2);
    return count;
}

static int64_t number_of(const Reading *reading, const HmGlobal *global, int index) {
    if (global->field == STANDING) return reading->standings ? reading->standings[index] : 0;
    int32_t value = hm_get(reading->state, global->field, index);
    switch (reading->state->rules->fields[global->field].type) {
    case HM_TYPE_ENUM: return value == global->choice;
    case HM_TYPE_PILE: return global->choice == ANY ? value : count_in_pile(reading->state, global, index);
    case HM_TYPE_SEAT: return value == HM_NOBODY ? 0 : reading->relations->of[value] == HM_OF_OWN ? 1 : -1;
    case HM_TYPE_HEX: return value != HM_NO_HEX;
    case HM_TYPE_UNIT: return value != HM_NO_UNIT;
    default: return value;
    }
}

static int64_t best_of_rivals(const Reading *reading, const HmGlobal *global) {
    int64_t best = 0;
    for (HmSeats left = reading->rivals; left; left &= left - 1) {
        int64_t number = number_of(reading, global, __builtin_ctz(left));
        if (left == reading->rivals || number > best) best = number;
    }
    return best;
}

static int16_t countdown(const HmState *state, int setting) {
    int64_t turns = (int64_t)hm_get(state, setting, 0) - hm_scalar(state, HM_TURN);
    return turns < 0 || turns > HM_FAR ? 0 : hm_nearness_input((int16_t)turns);
}

/* A number as it is, and a list or a bundle by its size. */
static int64_t size_of_part(const Reading *reading, const HmGlobal *global) {
    const HmPhase *phase = &reading->state->rules->phases[global->field];
    if (!reading->subject || hm_current_phase(reading->state) != phase) return 0;
    json_t *part = json_object_get(reading->subject, phase->subject_parts.names[global->choice]);
    int64_t size = (int64_t)json_array_size(part) + (int32_t)json_integer_value(part) + json_is_true(part);
    for (void *at = json_object_iter(part); at; at = json_object_iter_next(part, at))
        size += (int32_t)json_integer_value(json_object_iter_value(at));
    return size;
}

static json_t *read_subject(const HmState *state) {
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    const char *details = decisions ? hm_decision_details(state, hm_decision_at(state, decisions - 1)) : "";
    return *details ? hm_json_parse_string(details, JSON_ALLOW_NUL, &(json_error_t){0}) : NULL;
}

/* Each further kind of card may count for more than the last, so kinds are not flattened as other numbers are. */
static int16_t seat_input(const HmRules *rules, const HmGlobal *global, int64_t number) {
    if (global->choice >= ANY) return hm_number_input(number);
    return (int16_t)(4 * HM_INPUT_ONE * number / rules->fields[global->field].choices.count - 2 * HM_INPUT_ONE);
}

static int16_t read_global(const Reading *reading, const HmGlobal *global) {
    enum { YES = HM_INPUT_ONE * 3 / 4 };
    const HmState *state = reading->state;
    int seat = reading->relations->seat;
    switch ((Source)global->source) {
    case OWN: return seat_input(state->rules, global, number_of(reading, global, seat));
    case RIVAL: return seat_input(state->rules, global, best_of_rivals(reading, global));
    case LEAD: return (int16_t)(2 * hm_lead_input(number_of(reading, global, seat), best_of_rivals(reading, global)));
    case GAME: return hm_number_input(number_of(reading, global, 0));
    case COUNTDOWN: return countdown(state, global->field);
    case PHASE: return hm_current_phase(state) == &state->rules->phases[global->choice] ? YES : 0;
    case SUBJECT: return hm_number_input(size_of_part(reading, global));
    case SEAT: return seat == global->choice ? YES : 0;
    case TURN: return hm_number_input(hm_scalar(state, HM_TURN));
    case TO_ACT: return hm_to_act(state) & hm_seat_bit(seat) ? YES : 0;
    case ORDERS_GIVEN: return hm_number_input(hm_scalar(state, HM_ORDERS_GIVEN));
    default: return hm_number_input(__builtin_popcount(reading->rivals & (reading->rivals - 1)));
    }
}

void hm_globals_read(const HmGlobals *globals, const HmState *state, const HmRelations *relations,
                     const int64_t *standings, int16_t *inputs) {
    Reading reading = {state, relations, standings, 0, read_subject(state)};
    for (int seat = 1; seat <= state->seats; seat++)
        if (relations->of[seat] == HM_OF_ENEMY && !hm_is_out(state, seat)) reading.rivals |= hm_seat_bit(seat);
    for (int i = 0; i < globals->width; i++)
        inputs[i] = i < globals->count ? read_global(&reading, &globals->items[i]) : 0;
    json_decref(reading.subject);
}
