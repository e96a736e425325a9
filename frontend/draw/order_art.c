/* The arrows of orders. */
#include "draw/order_art.h"

#include "draw/directions.h"
#include "draw/place_art.h"
#include "draw/theme.h"
#include "draw/value_hex.h"

/* In hexes' radii: how far an arrow keeps to its own side, and from a hex's centre to where it starts to bend there. */
#define KEEP_ASIDE 0.07
#define BEND 0.7

/* A leg's line from centre to centre. `along` is one radius long. */
typedef struct {
    Vec from, to, along;
} Stretch;

/* A leg over an edge that wraps comes in from the echo of where it starts. */
static Stretch stretch_of(const BoardArt *art, Leg leg) {
    Vec to = art_centre(art, leg.to), from = art_centre_near(art, leg.from, to);
    Vec along = vec_towards(from, to, art->camera->radius), aside = vec_scale(vec_perpendicular(along), KEEP_ASIDE);
    return (Stretch){vec_add(from, aside), vec_add(to, aside), along};
}

static bool is_in_sight(const BoardArt *art, Stretch stretch) {
    Vec a = stretch.from, b = stretch.to;
    Box span = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
    Box seen = box_intersect(box_inset(span, -art->camera->radius, -art->camera->radius), art->camera->frame);
    return seen.w > 0 && seen.h > 0;
}

/* Where a leg's straight part starts and ends. Counters' labels stay clear, and a short arrow makes up for that in the
 * empty hex. */
static Stretch straight_part(const BoardArt *art, Leg leg, bool is_first, bool is_last) {
    Stretch part = stretch_of(art, leg);
    if (hm_is_side_or_corner(leg.from) || hm_is_side_or_corner(leg.to))
        return (Stretch){vec_lerp(part.from, part.to, 0.22), vec_lerp(part.from, part.to, 0.85), part.along};
    bool meets_counter = is_last && hm_first_unit_at(art->looks->view, leg.to);
    bool leaves_counter = is_first && hm_first_unit_at(art->looks->view, leg.from);
    bool is_short = vec_distance(part.from, part.to) < 2 * art->camera->radius;
    double tail = !is_first ? BEND : !leaves_counter ? 0.5 : is_short && meets_counter ? 0.58 : 0.68;
    double tip = !is_last ? BEND : meets_counter ? (is_short ? 0.58 : 0.62) : leaves_counter ? 0.1 : 0.4;
    part.from = vec_add(part.from, vec_scale(part.along, tail));
    part.to = vec_sub(part.to, vec_scale(part.along, tip));
    return part;
}

/* `grow` fattens it, for the edge that goes underneath. */
static void draw_joined(const BoardArt *art, const Leg *legs, int count, double grow, HmColour colour) {
    double width = fmax(art->camera->radius * 0.15, 1);
    for (int i = 0; i < count; i++) {
        if (!is_in_sight(art, stretch_of(art, legs[i]))) continue;
        Stretch part = straight_part(art, legs[i], i == 0, i == count - 1);
        if (i == count - 1) {
            draw_arrow(art->canvas, part.from, part.to, width, grow, colour);
            continue;
        }
        Vec corner = vec_lerp(stretch_of(art, legs[i]).to, stretch_of(art, legs[i + 1]).from, 0.5);
        Vec onward = straight_part(art, legs[i + 1], false, false).from;
        draw_line(art->canvas, part.from, part.to, width + 2 * grow, colour);
        if (legs[i + 1].to != legs[i].from) {
            draw_curve(art->canvas, part.to, corner, onward, width + 2 * grow, colour);
            continue;
        }
        draw_line(art->canvas, part.to, corner, width + 2 * grow, colour); /* it turns right round */
        draw_line(art->canvas, corner, onward, width + 2 * grow, colour);
    }
}

static void draw_unbroken(const BoardArt *art, const Leg *legs, int count, HmColour colour) {
    double opacity = colour_channel(colour, 0) / 255.0;
    draw_joined(art, legs, count, fmax(0.8, art->camera->radius * 0.04), colour_fade(THEME_TABLE, 0.9 * opacity));
    draw_joined(art, legs, count, 0, colour);
    for (int i = 1; i < count; i++)
        if (is_in_sight(art, stretch_of(art, legs[i])) && !hm_next_unit_on(art->looks->view, legs[i].from, HM_NO_UNIT))
            art_draw_cell_label(art, legs[i].from, colour);
}

static bool goes_over_edge(const BoardArt *art, Leg leg) {
    return art_board(art)->wrap &&
           vec_distance(stretch_of(art, leg).from, art_centre(art, leg.from)) > art->camera->radius;
}

/* The arrow that leaves by an edge that wraps. */
static void draw_leaving(const BoardArt *art, Leg leg, HmColour colour) {
    Vec from = art_centre(art, leg.from), to = art_centre_near(art, leg.to, from);
    Vec along = vec_towards(from, to, art->camera->radius);
    double width = fmax(art->camera->radius * 0.15, 1), edge = fmax(0.8, art->camera->radius * 0.04);
    from = vec_add(from, vec_scale(along, 0.6));
    to = vec_sub(to, vec_scale(along, 0.3));
    draw_arrow(art->canvas, from, to, width, edge, colour_fade(THEME_TABLE, 0.9 * colour_channel(colour, 0) / 255.0));
    draw_arrow(art->canvas, from, to, width, 0, colour);
}

static void draw_path(const BoardArt *art, const Leg *legs, int count, HmColour colour) {
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && !goes_over_edge(art, legs[end])) end++;
        if (goes_over_edge(art, legs[first])) draw_leaving(art, legs[first], colour);
        draw_unbroken(art, legs + first, end - first, colour);
    }
}

void art_draw_step(const BoardArt *art, HmHex from, HmHex to, HmColour colour) {
    if (from != to) draw_path(art, &(Leg){from, to}, 1, colour);
}

int order_legs(const HmState *view, const HmOrderKind *kind, const int32_t *values, int count,
               Leg legs[HM_MAX_ORDER_VALUES]) {
    HmHex first = HM_NO_HEX, last = HM_NO_HEX;
    int hexes = 0, found = 0;
    for (int i = 0; i < count; i++) {
        const HmArg *arg = hm_order_arg(kind, i);
        if (arg->directions && hm_is_side_or_corner(last)) continue;
        HmPlaceId hex = arg->directions ? hm_directions_end(view->board, last, arg->choices.names[values[i]])
                                        : value_place(view, arg, values[i]);
        if (hex == HM_NO_HEX) continue;
        /* A side or a corner is ringed, unless a unit goes there. */
        if (hm_is_side_or_corner(hex) && (i == 0 || hm_order_arg(kind, i - 1)->type != HM_ARG_UNIT) &&
            arg->type != HM_ARG_UNIT) {
            legs[found++] = (Leg){hex, hex};
            continue;
        }
        if (hexes++ == 0) first = last = hex;
        /* Units that are named after a hex act on it. */
        bool acts_on_first = arg->type == HM_ARG_UNIT && hm_order_arg(kind, 0)->type == HM_ARG_HEX;
        Leg leg = acts_on_first ? (Leg){hex, first} : (Leg){last, hex};
        if (leg.from != leg.to) legs[found++] = leg;
        last = hex;
    }
    if (hexes == 1) legs[found++] = (Leg){first, first};
    return found;
}

static void draw_ring_on(const BoardArt *art, HmHex hex, HmColour colour) {
    Hexagon ring = art_tile(art, hex);
    double width = fmax(2, ring.radius * 0.08), edge = fmax(0.8, ring.radius * 0.03);
    ring.radius *= 0.92;
    draw_hexagon_frame(art->canvas, ring, width + 2 * edge,
                       colour_fade(THEME_TABLE, 0.9 * colour_channel(colour, 0) / 255.0));
    ring.radius -= edge;
    draw_hexagon_frame(art->canvas, ring, width, colour);
    art_draw_cell_badge(art, hex);
}

void art_draw_legs(const BoardArt *art, const Leg *legs, int count, HmColour colour) {
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && legs[end].from == legs[end - 1].to) end++;
        if (legs[first].from == legs[first].to && hm_is_side_or_corner(legs[first].to))
            art_outline_place(art, legs[first].to, fmax(2, art->camera->radius * 0.05), colour);
        else if (legs[first].from == legs[first].to)
            draw_ring_on(art, legs[first].to, colour);
        else
            draw_path(art, legs + first, end - first, colour);
    }
}

void art_draw_order(const BoardArt *art, const HmOrderKind *kind, const int32_t *values, int count, HmColour colour) {
    Leg legs[HM_MAX_ORDER_VALUES];
    int leg_count = order_legs(art->looks->view, kind, values, count, legs);
    art_draw_legs(art, legs, leg_count, colour);
}

void art_draw_waiting(const BoardArt *art, int except) {
    const HmState *view = art->looks->view;
    for (HmWaiting waiting = {0}; hm_waiting_next(view, &waiting);) {
        HmColour colour = THEME_WHITE;
        if (waiting.seat != view->viewer) colour = colour_mix(colour, looks_seat_colour(art->looks, waiting.seat), 0.6);
        if (waiting.id != except)
            art_draw_order(art, &view->rules->orders[waiting.kind], waiting.values, waiting.count, colour);
    }
}
