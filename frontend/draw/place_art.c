/* Each side and corner is drawn by the hex that it belongs to. Sizes are in hexes' radii. */
#include "draw/place_art.h"

#include "draw/text.h"
#include "draw/theme.h"
#include "draw/value_hex.h"
#include "private/fog.h"
#include "private/place_look.h"

#define BAND_WIDTH 0.15
#define BAND_INSET 0.17
#define PIECE_SIZE 0.5
#define SIGN_SIZE 0.7
#define SIGN_OFFSHORE 0.62
#define SIGN_INLAND 0.3
#define TIMBER 0x8A6238FFU

enum { SMALLEST_PIXELS = 5, SMALLEST_SHARED_SIGN = 24 /* below that, a label has it to itself */ };

HmSideLook art_side_look(const BoardArt *art, HmHex hex, int direction) {
    if (hex == HM_NO_HEX) return (HmSideLook){0};
    direction %= HM_DIRECTIONS;
    HmHex other = art_board(art)->neighbours[hex][direction];
    HmSideLook look = {0};
    if (other != HM_NO_HEX)
        look = looks_hex(art->looks, direction < HM_SIDES_PER_HEX ? hex : other)->sides[direction % HM_SIDES_PER_HEX];
    else if (hm_has_places(art->looks->view->rules))
        look = *looks_rim_side(art->looks, hm_side_of(art_board(art), hex, direction));
    hm_side_look_wear(&look, looks_seat_colour(art->looks, look.seat));
    return look;
}

void art_draw_band(Canvas *canvas, Vec from, Vec to, HmColour colour) {
    double length = vec_distance(from, to), width = length * BAND_WIDTH, edge = fmax(0.8, length * 0.022);
    Vec start = vec_lerp(from, to, BAND_INSET), end = vec_lerp(to, from, BAND_INSET), drop = {edge * 0.6, edge * 1.6};
    draw_line(canvas, vec_add(start, drop), vec_add(end, drop), width + 2 * edge, colour_fade(THEME_BLACK, 0.3));
    draw_line(canvas, start, end, width + 2 * edge, colour_mix(colour | 0xFF, THEME_BLACK, 0.7));
    draw_line(canvas, start, end, width, colour);
    draw_line(canvas, start, end, width * 0.3, colour_mix(colour, THEME_WHITE, 0.25));
}

static bool is_given(const HmSign *sign) { return sign->icon || sign->label[0] || sign->fill; }

void art_draw_sign(const BoardArt *art, const HmSign *sign, Vec centre, double size) {
    if (!is_given(sign)) return;
    HmColour fill = sign->fill ? sign->fill : THEME_CARD, ink = colour_ink(fill);
    bool shares = sign->icon && sign->label[0] && size * art->canvas->scale >= SMALLEST_SHARED_SIGN;
    draw_disc(art->canvas, centre, size / 2 + fmax(1, size * 0.05), colour_mix(TIMBER, THEME_BLACK, 0.45));
    draw_disc(art->canvas, centre, size / 2, fill);
    double side = size * (shares ? 0.5 : 0.72);
    canvas_icon(art->canvas, shares || !sign->label[0] ? sign->icon : NULL,
                box_around((Vec){centre.x, centre.y - (shares ? size * 0.17 : 0)}, side, side), ink, 1);
    draw_text_shrunk(art->canvas, (Pen){FACE_BOLD, size * (shares ? 0.3 : 0.42), ink, ALIGN_CENTRE},
                     (Vec){centre.x, centre.y + (shares ? size * 0.24 : 0)}, size * (shares ? 0.7 : 0.86), sign->label);
}

/* How far out from the hex's side a sign stands: off a coast, and clear of the board's rim. */
static double sign_offset(const BoardArt *art, HmHex hex, int direction) {
    HmHex other = art_board(art)->neighbours[hex][direction];
    bool is_water = looks_hex(art->looks, hex)->cell.water;
    if (other == HM_NO_HEX) return -SIGN_INLAND;
    return SIGN_OFFSHORE * (looks_hex(art->looks, other)->cell.water - is_water);
}

static void draw_sign_by(const BoardArt *art, const HexWalk *walk, int direction, const HmSideLook *look) {
    if (!is_given(&look->sign)) return;
    Hexagon hex = art_whole_hex(art, walk->hex);
    double offset = sign_offset(art, walk->hex, direction);
    Vec middle = hexagon_side_middle(hex, direction);
    Vec centre = vec_add(middle, vec_towards(hex.centre, middle, offset * hex.radius));
    for (int end = 0; offset != 0 && end < 2; end++) {
        Vec corner = hexagon_side_start(hex, direction + end);
        draw_line(art->canvas, corner, centre, hex.radius * 0.12, colour_mix(TIMBER, THEME_BLACK, 0.45));
        draw_line(art->canvas, corner, centre, hex.radius * 0.07, colour_mix(TIMBER, THEME_WHITE, 0.3));
    }
    art_draw_sign(art, &look->sign, centre, hex.radius * SIGN_SIZE * (offset == -SIGN_INLAND ? 0.7 : 1));
}

static void draw_band_by(const BoardArt *art, const HexWalk *walk, int direction, const HmSideLook *look) {
    if (!look->band) return;
    Hexagon hex = art_whole_hex(art, walk->hex);
    art_draw_band(art->canvas, hexagon_side_start(hex, direction), hexagon_side_start(hex, direction + 1), look->band);
    if (art->looks->vision.symbols && look->seat != HM_NOBODY)
        draw_seat_plate(art->canvas, look->seat, hexagon_side_middle(hex, direction), fmin(hex.radius * 0.16, 8),
                        look->band);
}

typedef void SideDrawer(const BoardArt *art, const HexWalk *walk, int direction, const HmSideLook *look);

static void draw_each_side(const BoardArt *art, SideDrawer *draw) {
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) {
        for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
            if (direction >= HM_SIDES_PER_HEX && art_board(art)->neighbours[walk.hex][direction] != HM_NO_HEX) continue;
            HmSideLook look = art_side_look(art, walk.hex, direction);
            draw(art, &walk, direction, &look);
        }
    }
}

void art_draw_bands_and_signs(const BoardArt *art) {
    const HmRules *rules = art->looks->view->rules;
    if (!rules->looks.side && !hm_has_places(rules)) return;
    draw_each_side(art, draw_sign_by);
    draw_each_side(art, draw_band_by);
}

static void draw_corners(const BoardArt *art, double size) {
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) {
        for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
            HmPlaceId corner = hm_corner_of(art_board(art), walk.hex, direction);
            if (hm_place_hex(art_board(art), corner) != walk.hex) continue;
            const HmUnitLook *look = looks_corner(art->looks, corner);
            if (hm_corner_shows(look)) art_draw_counter(art, look, art_centre(art, corner), size);
        }
    }
}

/* A unit stands a little aside from what is built there, and from each unit before it. */
static void draw_unit(const BoardArt *art, HmUnit unit, HmPlaceId place, double size) {
    Vec at = art_centre(art, place);
    if (!box_holds(box_inset(art->camera->frame, -2 * size, -2 * size), at)) return;
    int under = hm_place_scope(place) == HM_SCOPE_CORNER && hm_corner_shows(looks_corner(art->looks, place));
    for (HmUnit other = HM_NO_UNIT; under < 3 && (other = hm_next_unit_on(art->looks->view, place, other)) != unit;)
        under++;
    at = vec_add(at, (Vec){size * 0.4 * under, size * 0.25 * under});
    const HmUnitLook *look = looks_unit(art->looks, unit);
    if (art->chosen && sorted_has(art->chosen, unit)) art_draw_halo(art, look, at, size, THEME_SELECTED);
    art_draw_counter(art, look, at, size);
}

static void draw_remembered_units(const BoardArt *art, double size) {
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) {
        HmPlaceId place = hm_fog_kept_unit(art->looks->view, walk.hex);
        const HmUnitLook *look = hm_is_side_or_corner(place) ? looks_remembered_unit(art->looks, place) : NULL;
        if (look) art_draw_counter(art, look, art_centre(art, place), size * 0.85);
    }
}

void art_draw_place_pieces(const BoardArt *art) {
    const HmState *view = art->looks->view;
    double size = art->camera->radius * PIECE_SIZE;
    if (!hm_has_places(view->rules) || art->camera->radius * art->canvas->scale < SMALLEST_PIXELS) return;
    draw_corners(art, size);
    if (view->unseen) draw_remembered_units(art, size);
    for (int slot = 0; slot < hm_scalar(view, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(view, slot);
        HmPlaceId place = unit ? hm_unit_side_or_corner(view, unit) : HM_NO_PLACE;
        if (place != HM_NO_PLACE) draw_unit(art, unit, place, size);
    }
}

/* From a side's middle to where its shape ends; or nothing, for a corner. */
static Vec half_length(const BoardArt *art, HmPlaceId place, double length) {
    if (hm_place_scope(place) == HM_SCOPE_CORNER) return (Vec){0, 0};
    Vec at = art_centre(art, place), from = art_centre_near(art, hm_place_hex(art_board(art), place), at);
    return vec_perpendicular(vec_towards(from, at, art->camera->radius * length / 2));
}

void art_fill_place(const BoardArt *art, HmPlaceId place, double share, HmColour colour) {
    Vec at = art_centre(art, place), half = half_length(art, place, 0.4);
    if (hm_place_scope(place) == HM_SCOPE_CORNER)
        draw_disc(art->canvas, at, art->camera->radius * 0.17 * share, colour);
    else
        draw_line(art->canvas, vec_sub(at, half), vec_add(at, half), art->camera->radius * 0.19 * share, colour);
}

static void add_capsule(Outline *outline, Vec at, Vec half, double radius, ContourKind kind) {
    enum { STEPS = 12 };
    double start = atan2(half.y, half.x) - M_PI / 2;
    for (int end = 0; end < 2; end++) {
        for (int step = 0; step <= STEPS; step++) {
            double angle = start + M_PI * (end + (double)step / STEPS);
            outline_add(outline, vec_add(end ? vec_sub(at, half) : vec_add(at, half),
                                         (Vec){cos(angle) * radius, sin(angle) * radius}));
        }
    }
    outline_close(outline, kind);
}

static void draw_loop(const BoardArt *art, HmPlaceId place, double inset, double width, HmColour colour) {
    double radius = art->camera->radius * (hm_place_scope(place) == HM_SCOPE_CORNER ? 0.32 : 0.13) - inset;
    Vec at = art_centre(art, place), half = half_length(art, place, 0.56);
    Outline outline;
    outline_start(&outline);
    add_capsule(&outline, at, half, radius + width, CONTOUR_SOLID);
    add_capsule(&outline, at, half, radius, CONTOUR_HOLE);
    canvas_fill(art->canvas, &outline, colour);
}

void art_outline_place(const BoardArt *art, HmPlaceId place, double width, HmColour colour) {
    draw_loop(art, place, 1, width + 2, colour_fade(THEME_TABLE, 0.7 * colour_channel(colour, 0) / 255.0));
    draw_loop(art, place, 0, width, colour);
}
