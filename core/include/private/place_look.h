/* How corners look, and what any place has to tell: as in hexmoot/look.h. */
#ifndef HEXMOOT_PRIVATE_PLACE_LOOK_H
#define HEXMOOT_PRIVATE_PLACE_LOOK_H

#include "hexmoot/look.h"
#include "private/places.h"

/* A corner shows as a piece, in its owner's colour. */
bool hm_look_corner(HmState *view, HmPlaceId corner, HmUnitLook *look, HmError *error);

static inline bool hm_corner_shows(const HmUnitLook *look) {
    return look->seat != HM_NOBODY || look->fill || look->icons[0] || look->label[0];
}

/* Appends a line for each field, of the place and of the units on it, that is known and says something. */
bool hm_look_place_facts(HmState *view, HmPlaceId place, HmText *text, HmError *error);

#endif
