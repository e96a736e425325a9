/* Asks a seat the many small questions that expanding a batch takes. After a script has failed nothing is legal, so a
 * caller checks once, at the end. */
#ifndef HEXMOOT_BATCH_PROBE_H
#define HEXMOOT_BATCH_PROBE_H

#include "hexmoot/units.h"
#include "player/player.h"

/* Zero it and set `player`. */
typedef struct {
    HmPlayer *player;
    HmState *view; /* as of the last hm_probe_look */
    int seat;
    uint64_t known_kinds, moving_kinds; /* see moves.h */
    bool has_failed;
    HmError error;
} HmProbe;

/* Call after every step. False after a failure. */
bool hm_probe_look(HmProbe *probe);

/* Keeps `error`, unless `succeeded`, which it returns. */
bool hm_probe_check(HmProbe *probe, bool succeeded, const HmError *error);
bool hm_probe_check_memory(HmProbe *probe, bool succeeded);

void hm_probe_next(HmProbe *probe, const HmOrder *start, HmLegal *legal);
bool hm_probe_allows(HmProbe *probe, const HmOrder *start);
bool hm_probe_is_complete(HmProbe *probe, const HmOrder *order);

/* A copy of the game to try things on, in which what the seat cannot see is not there. The caller frees it. */
HmGame *hm_probe_copy_game(HmProbe *probe);

/* Whether the seat can give orders, in a phase that takes more than one. */
bool hm_takes_batches(const HmState *view, int seat);

/* The order's shape, as far as a batch fills it in: positions, or -1. A place is a hex, a unit, a path or directions.
 */
typedef struct {
    int first_place, second_place, number;
    int length;
} HmOrderShape;

/* False if it names no place, needs more than two or a list, resigns, or cancels. */
bool hm_order_shape(const HmOrderKind *kind, HmOrderShape *shape);

/* The hex of the last place that the values name; or HM_NO_HEX. */
HmHex hm_last_place(const HmState *view, int kind, const int32_t *values, int count);

/* The same, were `value` added to the order. */
HmHex hm_place_after(const HmState *view, HmOrder *order, int32_t value);

/* Whose a unit is; and whose a hex is, by its first unit or else by its land. */
int hm_owner_of_unit(const HmState *view, HmUnit unit);
int hm_holder_of_hex(const HmState *view, HmHex hex);

static inline HmUnit hm_unit_on(const HmState *view, HmHex hex) {
    return view->rules->has_units ? hm_first_unit_at(view, hex) : HM_NO_UNIT;
}

static inline bool hm_is_on_side(const HmState *view, int seat, int owner) {
    return owner != HM_NOBODY && hm_allied(view, owner, seat);
}

#endif
