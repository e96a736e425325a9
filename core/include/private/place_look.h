/* How corners look: as in hexmoot/look.h, whose hm_look_tooltip takes any place. */
#ifndef HEXMOOT_PRIVATE_PLACE_LOOK_H
#define HEXMOOT_PRIVATE_PLACE_LOOK_H

#include "hexmoot/look.h"
#include "private/places.h"

/* A corner shows as a piece, in its owner's colour. */
bool hm_look_corner(HmState *view, HmPlaceId corner, HmUnitLook *look, HmError *error);

static inline bool hm_corner_shows(const HmUnitLook *look) {
    return look->seat != HM_NOBODY || look->fill || look->icons[0] || look->label[0];
}

#endif
