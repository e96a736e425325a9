/* Dealing worlds: filling in what a seat's view hides. For worlds.c and the files that it uses. */
#ifndef HEXMOOT_BOT_DEAL_H
#define HEXMOOT_BOT_DEAL_H

#include "hexmoot/random.h"
#include "state/memory.h"

/* All that a deal goes by. None of it is the real game. */
typedef struct {
    const HmState *view;
    const HmMemory *memory;
    const HmState *start;   /* how such a game might have begun, by the bot's own dice; or NULL */
    HmState *const *starts; /* all that have been drawn, `start` among them */
    int start_count;
    HmRandom *random;
    bool is_likeliest; /* a unit stays where it was last known to be, until the seat has looked there */
    HmError *error;
} HmDeal;

/* What a set-up always does is known to whoever has read the rules, and fog does not make it a secret. But a field with
 * a `visible` of its own is one, so of that the starts tell only what they leave to chance. */
static inline bool hm_is_declared_secret(const HmRules *rules, int field) {
    return field != HM_NO_FIELD && rules->fields[field].visibility > HM_VISIBLE_SIGHT;
}

/* deal_values.c */

/* Whether the starts differ in that value. */
bool hm_deal_varies(const HmDeal *deal, int field, int index);

/* Gives each hidden value, but for those of units, what was last seen, or else what it was at the start. */
void hm_deal_values(const HmDeal *deal, HmState *world);

/* Whether a remembered or a start's value of that field can stand in the world. */
bool hm_deal_suits(const HmState *world, int field, int32_t value);

/* Marks the hexes whose terrain, meaning their enum and bool fields, is all such as a unit has been seen on. */
void hm_mark_open_ground(const HmDeal *deal, const HmState *world, uint8_t *open);

/* deal_cards.c */

/* Fills in each card that the view does not show. */
bool hm_deal_cards(const HmDeal *deal, HmState *world);

/* Puts back those of a field's piles that the view shows. */
void hm_mend_piles(const HmState *view, HmState *world, int field);

/* deal_units.c */

/* Whether any field of units can be hidden. */
bool hm_rules_hide_units(const HmRules *rules);

/* Fills in the hidden fields of the units in view, and adds those that are out of it. `open` is as above. `leads` gets
 * the hexes where rivals' units were last known to be, and that the seat has not seen since. */
bool hm_deal_units(const HmDeal *deal, HmState *world, const uint8_t *open, HmInts *leads);

#endif
