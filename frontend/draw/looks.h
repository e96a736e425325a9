/* A view's looks, remembered, so that scripts are asked once for each hex that is drawn and not once a frame. */
#ifndef HEXMOOT_LOOKS_H
#define HEXMOOT_LOOKS_H

#include "draw/seat_art.h"
#include "hexmoot/look.h"
#include "private/places.h"
#include "private/used_area.h"

typedef struct {
    HmCellLook cell;
    HmSideLook sides[HM_SIDES_PER_HEX];
} HexLook;

typedef struct LookSlot LookSlot;
typedef struct UnitSlot UnitSlot;
typedef struct PlaceSlot PlaceSlot;
typedef struct MemorySlot MemorySlot;

/* A zeroed one is ready for looks_show. */
typedef struct {
    HmState *view;
    Vision vision;
    HmColour seat_colours[HM_MAX_SEATS + 1];

    /* How many more hexes may be asked about just now. Past that, a hex keeps its last look unless it has changed
     * hands, and `behind` is set: draw again with a new allowance. */
    int allowance;
    bool behind;

    bool failed; /* a script has; the first failure is in `error` */
    HmError error;

    Box extent;    /* what there is to show, in the board's units: on an endless board, the part in use */
    uint8_t *uses; /* there, an HmUse for each hex; or NULL */

    uint16_t edition;
    LookSlot *slots; /* by hex */
    int slot_count;
    HexLook *distinct;
    int distinct_count, distinct_capacity;
    int32_t *buckets; /* a hash table of indexes into `distinct`, each plus 1 */
    UnitSlot *units;
    int unit_capacity;
    PlaceSlot *places;    /* the latest of those corners and sides on the rim that share a slot; or NULL */
    MemorySlot *memories; /* of units that were last seen in what is now fog */
} Looks;

/* Borrows `view`, and has all of it looked at afresh. The allowance is unlimited. */
void looks_show(Looks *looks, HmState *view);

/* Changes how seats are told apart. Without a view it does nothing. */
void looks_suit(Looks *looks, Vision vision);
void looks_free(Looks *looks);

/* Each lasts until the next call of the same function. */
const HexLook *looks_hex(Looks *looks, HmHex hex);
const HmUnitLook *looks_unit(Looks *looks, HmUnit unit);
const HmUnitLook *looks_remembered_unit(Looks *looks, HmHex hex); /* NULL if memory has run out */

/* For rules with places. These last until the next call of either. */
const HmUnitLook *looks_corner(Looks *looks, HmPlaceId corner);
const HmSideLook *looks_rim_side(Looks *looks, HmPlaceId side);

static inline HmUse looks_use(const Looks *looks, HmHex hex) { return looks->uses ? looks->uses[hex] : HM_USE_TAKEN; }

static inline HmColour looks_seat_colour(const Looks *looks, int seat) {
    return looks->seat_colours[seat >= 0 && seat <= HM_MAX_SEATS ? seat : HM_NOBODY];
}

/* Keeps the first failure of a look. Returns `succeeded`. */
bool looks_note(Looks *looks, bool succeeded, const HmError *error);

#endif
