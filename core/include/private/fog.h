/* Fog that remembers. What a seat last saw is kept in per-seat cell fields that the script layer declares, so hashes,
 * undo, saves and reloads need to know nothing of it. */
#ifndef HEXMOOT_PRIVATE_FOG_H
#define HEXMOOT_PRIVATE_FOG_H

#include <string.h>

#include "hexmoot/look.h"
#include "private/places.h"

/* `copy` holds what was seen of `field`: at a hex, at one of its sides or corners, or on a unit. Each hex keeps one
 * unit: that which stood on it, or else one that stood on a side or corner of it. */
typedef struct {
    int field, copy;
    int part;       /* which of the indexes that the field has for each hex */
    bool is_public; /* spectators know it everywhere */
} HmFogCopy;

typedef struct {
    bool remembers;
    bool shrouds; /* a hex that has never been seen is drawn blank */
    bool has_public_fields;
    int last_seen; /* the field with the turn, or 0 for never */
    int which;     /* the field that tells remembered units apart; HM_NO_FIELD if none are remembered */
    int place;     /* the copy of units' `at` */
    const HmFogCopy *copies;
    int copy_count;
} HmFog;

/* Copies are the engine's own, so nothing lists them. No script can declare such a name. */
static inline bool hm_field_is_fog_copy(const HmField *field) { return strncmp(field->name, "seen.", 5) == 0; }

/* The next three are for rules whose fog remembers. Every seat notes what it sees now. */
bool hm_fog_observe(HmState *state, HmError *error);

/* As a game starts: a seat knows each hex that has been given a `last_seen`. */
void hm_fog_begin(HmState *state);

/* Fills a view, whose secrets have been taken out, with what its seat remembers of the ground; or the public's
 * with what is known to spectators. */
void hm_fog_recall(HmState *view, const HmState *whole);

/* For any view: the turn in which its seat last saw a place that is out of sight, or else 0. */
int hm_fog_last_seen(const HmState *view, HmPlaceId place);
bool hm_fog_is_shrouded(const HmState *view, HmPlaceId place);
bool hm_fog_has_unit(const HmState *view, HmPlaceId place);

/* Where the unit that a hex keeps is remembered, if that is out of sight; or else HM_NO_PLACE. */
HmPlaceId hm_fog_kept_unit(const HmState *view, HmHex hex);

/* Rules never meet a remembered unit in a view. For looks, this puts it there until hm_fog_dismiss. */
typedef struct {
    HmUnit unit; /* HM_NO_UNIT if there is none */
    int journal_mark;
    bool was_journalled;
} HmApparition;

HmApparition hm_fog_summon(HmState *view, HmPlaceId place);
void hm_fog_dismiss(HmState *view, HmApparition apparition);

/* The look of the unit that hm_fog_has_unit says is remembered there. */
bool hm_look_remembered_unit(HmState *view, HmPlaceId place, HmUnitLook *look, HmError *error);

#endif
