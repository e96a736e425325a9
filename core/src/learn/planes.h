/* Planes: amounts that lie on the board, as one seat sees them, such as "enemy units' strength". They are derived from
 * the declared fields. Rules can give rise to any number, of which a bot uses up to HM_MOST_PLANES, chosen by name. */
#ifndef HEXMOOT_LEARN_PLANES_H
#define HEXMOOT_LEARN_PLANES_H

#include "hexmoot/units.h"

enum {
    HM_MOST_PLANES = 64,
    HM_MOST_ON_A_HEX = 1500,    /* so that the sum over 19 hexes fits 16 bits */
    HM_MOST_PLANE_CHOICES = 32, /* of a field: the later ones have no planes */
    HM_NO_PLANE = -1,
};

typedef enum { HM_OF_OWN, HM_OF_ENEMY, HM_OF_NOBODY, HM_RELATIONS } HmRelation;

/* How each seat, and nobody, stands to the one that looks. */
typedef struct {
    int seat;
    uint8_t of[HM_MAX_SEATS + 1];
} HmRelations;

HmRelations hm_relations(const HmState *state, int seat);

/* The possible planes are numbered. These come first, and each field's follow. */
enum {
    HM_PLANE_HEXES = 0, /* and one for each other relation */
    HM_PLANE_UNITS = HM_RELATIONS,
    HM_PLANE_ORDER_STARTS = 2 * HM_RELATIONS,
    HM_PLANE_ORDER_PATHS,
    HM_PLANE_ORDER_ENDS,
    HM_PLANE_EDGE,
    HM_PLANE_UNSEEN,
    HM_FIXED_PLANES,
};

typedef struct {
    int possible_count;
    const char **names;  /* of the possible planes */
    int *first_of_field; /* its first possible plane, or HM_NO_PLANE */
    int *place;          /* of each possible plane among those in use, or HM_NO_PLANE */
    bool *is_used;       /* for each field: whether any of its planes is */
    int facing;          /* the units' field of that name, or -1 */

    int count, width;         /* in use; and that, rounded up to whole chunks */
    int used[HM_MOST_PLANES]; /* which possible plane each is */
    int twin[HM_MOST_PLANES]; /* for one of the seat's own, the enemy's like it; or HM_NO_PLANE */
} HmPlanes;

/* Lists the possible planes, with none in use. False if memory has run out. */
bool hm_planes_list(HmPlanes *planes, const HmRules *rules, HmArena *memory);

/* Puts a possible plane to use, if there is room. */
void hm_planes_use(HmPlanes *planes, const HmRules *rules, int possible);

/* Adds to `amounts`, which has a row of `width` for each hex, and to `totals`, which also count what is on no hex. */
void hm_planes_fill(const HmPlanes *planes, const HmState *state, const HmRelations *relations, int16_t *amounts,
                    int32_t *totals);

/* Adds one unit to a row. */
void hm_planes_add_unit(const HmPlanes *planes, const HmState *state, const HmRelations *relations, HmUnit unit,
                        int16_t *row);

/* Sets `found` for each possible plane that has any amount in the state. */
void hm_planes_find(const HmPlanes *planes, const HmState *state, int seat, bool *found);

#endif
