/* Sides and corners in a game. Rules that have corners have places: their sides take in the board's rim, and scripts
 * know those by their places' numbers. Other rules have only the sides between two hexes, known by their indexes. */
#ifndef HEXMOOT_PRIVATE_PLACE_STATE_H
#define HEXMOOT_PRIVATE_PLACE_STATE_H

#include "hexmoot/filter.h"
#include "hexmoot/units.h"
#include "private/places.h"
#include "private/rules.h"

static inline const HmPlaceRules *hm_place_rules(const HmRules *rules) {
    return &((const HmPrivateRules *)rules)->places;
}

static inline bool hm_has_places(const HmRules *rules) { return hm_place_rules(rules)->exist; }

static inline bool hm_arg_is_side_or_corner(const HmArg *arg) {
    return arg->type == HM_ARG_SIDE || arg->type == HM_ARG_CORNER;
}

/* Of an argument that takes places. */
static inline HmScope hm_arg_scope(const HmArg *arg) {
    return arg->type == HM_ARG_CORNER ? HM_SCOPE_CORNER : arg->type == HM_ARG_SIDE ? HM_SCOPE_SIDE : HM_SCOPE_CELL;
}

/* What scripts call an index of a column that is not the units'. */
static inline int32_t hm_script_subject(const HmRules *rules, HmScope scope, int index) {
    return hm_has_places(rules) ? hm_place_of(scope, index) : index;
}

/* The `owner` field of a scope of places, or HM_NO_FIELD; and a place's owner. */
int hm_owner_field(const HmRules *rules, HmScope scope);
int hm_place_owner(const HmState *state, HmPlaceId place);

/* Whether a field of type hex can have that value. */
bool hm_field_takes_place(const HmState *state, const HmField *field, int64_t place);

/* A side or corner is in sight with any of its hexes. */
bool hm_sees_place(const HmState *view, HmPlaceId place);

/* The side or corner that a unit itself stands on, or HM_NO_PLACE. */
HmPlaceId hm_unit_side_or_corner(const HmState *state, HmUnit unit);

/* The hex, side or corner where it is, or where what carries it is; or HM_NO_PLACE. */
HmPlaceId hm_unit_whereabouts(const HmState *state, HmUnit unit);

/* Walks the units on a place: start after HM_NO_UNIT, at which the walk also ends. */
HmUnit hm_next_unit_on(const HmState *state, HmPlaceId place, HmUnit after);

/* Sets `at` or `place`, and clears the other. */
void hm_unit_put(HmState *state, HmUnit unit, HmPlaceId place);

/* Appends, ascending, the sides or the corners that are connected to one and have the same value of a field. */
bool hm_place_region(const HmState *state, int field, HmPlaceId start, HmInts *places, HmError *error);

/* Replaces `run` with the longest walk along sides that pass one filter, through corners that pass the other. It takes
 * no side twice, and may end at any corner. Refuses sides with so many loops that the search would not end. */
bool hm_longest_run(const HmState *state, const HmFilter *sides, const HmFilter *through, HmInts *run, HmError *error);

#endif
