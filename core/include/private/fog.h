/* Fog that remembers. What a seat last saw is kept in per-seat cell fields that the script layer declares, so hashes,
 * undo, saves and reloads need to know nothing of it. */
#ifndef HEXMOOT_PRIVATE_FOG_H
#define HEXMOOT_PRIVATE_FOG_H

#include <string.h>

#include "hexmoot/look.h"

/* `copy` holds what was seen of `field`: at a hex, on the unit that stood there, or at one of its sides or corners. */
typedef struct {
    int field, copy;
    int part; /* which of the indexes that the field has for each hex */
} HmFogCopy;

typedef struct {
    bool remembers;
    bool shrouds;  /* a hex that has never been seen is drawn blank */
    int last_seen; /* the field with the turn, or 0 for never */
    int which;     /* the field that tells remembered units apart; HM_NO_FIELD if none are remembered */
    int place;     /* the copy of units' `at`, which says whether one is remembered */
    const HmFogCopy *copies;
    int copy_count;
} HmFog;

/* Copies are the engine's own, so nothing lists them. No script can declare such a name. */
static inline bool hm_field_is_fog_copy(const HmField *field) { return strncmp(field->name, "seen.", 5) == 0; }

/* The next three are for rules whose fog remembers. Every seat notes what it sees now. */
bool hm_fog_observe(HmState *state, HmError *error);

/* As a game starts: a seat knows each hex that has been given a `last_seen`. */
void hm_fog_begin(HmState *state);

/* Fills a view, whose secrets have been taken out, with what its seat remembers of the ground. */
void hm_fog_recall(HmState *view);

/* For any view: the turn in which its seat last saw a hex that is out of sight, or else 0. */
int hm_fog_last_seen(const HmState *view, HmHex hex);
bool hm_fog_is_shrouded(const HmState *view, HmHex hex);
bool hm_fog_has_unit(const HmState *view, HmHex hex);

/* Rules never meet a remembered unit in a view. For looks, this puts it there until hm_fog_dismiss. */
typedef struct {
    HmUnit unit; /* HM_NO_UNIT if there is none */
    int journal_mark;
    bool was_journalled;
} HmApparition;

HmApparition hm_fog_summon(HmState *view, HmHex hex);
void hm_fog_dismiss(HmState *view, HmApparition apparition);

/* The look of the unit that hm_fog_has_unit says is remembered there. */
bool hm_look_remembered_unit(HmState *view, HmHex hex, HmUnitLook *look, HmError *error);

#endif
