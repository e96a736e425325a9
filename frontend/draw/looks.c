/* Few hexes look different from all others, so each look is stored once and a hex holds its number. */
#include "draw/looks.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "draw/camera.h"
#include "private/fog.h"
#include "private/place_look.h"
#include "private/place_state.h"
#include "private/wrap.h"

enum { BUCKETS = 1 << 17, MOST_DISTINCT = BUCKETS / 2, PLACE_SLOTS = 16381, MEMORY_SLOTS = 1021 };

struct LookSlot {
    int32_t look;     /* an index into `distinct`, plus 1; or 0 */
    uint16_t edition; /* in which it was asked for */
    uint8_t owner;    /* at that time */
};

struct MemorySlot {
    uint16_t edition;
    HmHex hex;
    HmUnitLook look;
};

struct UnitSlot {
    uint16_t edition;
    HmUnitLook look;
};

struct PlaceSlot {
    HmPlaceId place;
    uint16_t edition;
    union {
        HmUnitLook corner;
        HmSideLook side;
    };
};

static void forget_all(Looks *looks) {
    if (looks->places) memset(looks->places, 0, PLACE_SLOTS * sizeof *looks->places);
    if (looks->slots) memset(looks->slots, 0, looks->slot_count * sizeof *looks->slots);
    if (looks->buckets) memset(looks->buckets, 0, BUCKETS * sizeof *looks->buckets);
    if (looks->units) memset(looks->units, 0, looks->unit_capacity * sizeof *looks->units);
    if (looks->memories) memset(looks->memories, 0, MEMORY_SLOTS * sizeof *looks->memories);
    looks->distinct_count = 0;
}

/* Without the memory, an endless board shows whole. */
static void find_extent(Looks *looks) {
    const HmBoard *board = looks->view->board;
    free(looks->uses);
    looks->uses = hm_board_is_endless(board) ? malloc((size_t)board->size) : NULL;
    looks->extent = board_extent(board);
    if (!looks->uses) return;
    hm_find_uses(looks->view, looks->uses);
    HmArea area = hm_used_area(board, looks->uses);
    Vec low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < area.cols * area.rows; i++) {
        int col = area.col + i % area.cols, row = area.row + i / area.cols;
        if (!looks->uses[row % board->rows * board->cols + col % board->cols]) continue;
        HmPoint centre = hm_wrap_centre(board, col, row);
        low = (Vec){fmin(low.x, centre.x), fmin(low.y, centre.y)};
        high = (Vec){fmax(high.x, centre.x), fmax(high.y, centre.y)};
    }
    looks->extent = box_inset((Box){low.x, low.y, high.x - low.x, high.y - low.y}, -1, -1);
}

void looks_show(Looks *looks, HmState *view) {
    Vision vision = looks->vision;
    if (looks->slot_count != view->board->size) {
        looks_free(looks);
        looks->slots = calloc(view->board->size, sizeof *looks->slots);
        looks->buckets = calloc(BUCKETS, sizeof *looks->buckets);
        if (looks->slots && looks->buckets) looks->slot_count = view->board->size;
    }
    looks->view = view;
    looks->allowance = INT_MAX;
    find_extent(looks);
    if (++looks->edition == 0) {
        forget_all(looks);
        looks->edition = 1;
    }
    looks_suit(looks, vision);
}

void looks_suit(Looks *looks, Vision vision) {
    const HmState *view = looks->view;
    looks->vision = vision;
    if (view) seat_colours_choose(view->rules, view->seats, view->viewer, vision, looks->seat_colours);
}

void looks_free(Looks *looks) {
    free(looks->uses);
    free(looks->slots);
    free(looks->distinct);
    free(looks->buckets);
    free(looks->units);
    free(looks->memories);
    free(looks->places);
    memset(looks, 0, sizeof *looks);
}

bool looks_note(Looks *looks, bool succeeded, const HmError *error) {
    if (!succeeded && !looks->failed) {
        looks->failed = true;
        looks->error = *error;
    }
    return succeeded;
}

/* Fills in every byte, so that equal looks compare equal. */
static void ask(Looks *looks, HmHex hex, HexLook *look) {
    HmState *view = looks->view;
    HmError error;
    HmCellLook cell;
    if (!looks_note(looks, hm_look_cell(view, hex, &cell, &error), &error)) looks->allowance = 0;
    memset(look, 0, sizeof *look);
    look->cell.art = cell.art;
    for (int i = 0; i < HM_LAYERS; i++) look->cell.icons[i] = cell.icons[i];
    look->cell.art_pose = cell.art_pose;
    memcpy(look->cell.icon_poses, cell.icon_poses, sizeof cell.icon_poses);
    look->cell.fill = cell.fill;
    look->cell.seat = cell.seat;
    look->cell.tint = cell.tint;
    look->cell.rim = cell.rim;
    look->cell.links = cell.links;
    look->cell.link_colour = cell.link_colour;
    look->cell.water = cell.water;
    look->cell.unseen = cell.unseen;
    memcpy(look->cell.label, cell.label, strnlen(cell.label, HM_LABEL_BYTES - 1));
    memcpy(look->cell.badge, cell.badge, strnlen(cell.badge, HM_LABEL_BYTES - 1));
    memcpy(look->cell.name, cell.name, strnlen(cell.name, HM_LABEL_BYTES - 1));
    for (int side = 0; (view->rules->looks.side || hm_has_places(view->rules)) && side < HM_SIDES_PER_HEX; side++)
        if (view->board->neighbours[hex][side] != HM_NO_HEX)
            looks_note(looks, hm_look_side(view, hex * HM_SIDES_PER_HEX + side, &look->sides[side], &error), &error);
}

static int32_t intern(Looks *looks, const HexLook *look) {
    if (looks->distinct_count == MOST_DISTINCT) forget_all(looks);
    size_t bucket = XXH3_64bits(look, sizeof *look) % BUCKETS;
    for (; looks->buckets[bucket]; bucket = (bucket + 1) % BUCKETS) {
        const void *known = &looks->distinct[looks->buckets[bucket] - 1];
        if (memcmp(known, (const void *)look, sizeof *look) == 0) return looks->buckets[bucket];
    }
    if (!hm_grow(&looks->distinct, &looks->distinct_capacity, looks->distinct_count + 1, sizeof *look)) return 0;
    memcpy(&looks->distinct[looks->distinct_count++], look, sizeof *look);
    return looks->buckets[bucket] = looks->distinct_count;
}

const HexLook *looks_hex(Looks *looks, HmHex hex) {
    static const HexLook bare;
    if (hex >= looks->slot_count) return &bare;
    LookSlot *slot = &looks->slots[hex];
    if (slot->edition != looks->edition) {
        uint8_t owner = (uint8_t)hm_get(looks->view, looks->view->rules->cell_owner, hex);
        if (looks->allowance > 0 || owner != slot->owner) {
            looks->allowance--;
            HexLook look;
            ask(looks, hex, &look);
            int32_t number = intern(looks, &look);
            *slot = (LookSlot){number, looks->edition, owner};
        } else {
            looks->behind = !looks->failed;
        }
    }
    return slot->look ? &looks->distinct[slot->look - 1] : &bare;
}

const HmUnitLook *looks_unit(Looks *looks, HmUnit unit) {
    static const HmUnitLook bare;
    int index = hm_unit_slot(looks->view, unit);
    if (index < 0 || !hm_grow(&looks->units, &looks->unit_capacity, index + 1, sizeof *looks->units)) return &bare;
    UnitSlot *slot = &looks->units[index];
    if (slot->edition != looks->edition) {
        HmError error;
        looks_note(looks, hm_look_unit(looks->view, unit, &slot->look, &error), &error);
        slot->edition = looks->edition;
    }
    return &slot->look;
}

static const PlaceSlot *place_slot(Looks *looks, HmPlaceId place) {
    static const PlaceSlot bare;
    if (!looks->places) looks->places = calloc(PLACE_SLOTS, sizeof *looks->places);
    if (!looks->places) return &bare;
    PlaceSlot *slot = &looks->places[place % PLACE_SLOTS];
    if (slot->place == place && slot->edition == looks->edition) return slot;
    HmError error;
    slot->place = place;
    slot->edition = looks->edition;
    if (hm_place_scope(place) == HM_SCOPE_CORNER)
        looks_note(looks, hm_look_corner(looks->view, place, &slot->corner, &error), &error);
    else
        looks_note(looks, hm_look_side(looks->view, hm_place_index(place), &slot->side, &error), &error);
    return slot;
}

const HmUnitLook *looks_corner(Looks *looks, HmPlaceId corner) { return &place_slot(looks, corner)->corner; }
const HmSideLook *looks_rim_side(Looks *looks, HmPlaceId side) { return &place_slot(looks, side)->side; }

const HmUnitLook *looks_remembered_unit(Looks *looks, HmHex hex) {
    if (!looks->memories) looks->memories = calloc(MEMORY_SLOTS, sizeof *looks->memories);
    if (!looks->memories) return NULL;
    MemorySlot *slot = &looks->memories[hex % MEMORY_SLOTS];
    if (slot->edition != looks->edition || slot->hex != hex) {
        HmError error;
        looks_note(looks, hm_look_remembered_unit(looks->view, hex, &slot->look, &error), &error);
        slot->edition = looks->edition;
        slot->hex = hex;
    }
    return &slot->look;
}
