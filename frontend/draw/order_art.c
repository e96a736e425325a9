/* The arrows of orders. */
#include "draw/order_art.h"

#include "draw/directions.h"
#include "draw/theme.h"
#include "draw/value_hex.h"

void art_draw_step(const BoardArt *art, HmHex from, HmHex to, HmColour colour) {
    double radius = art->camera->radius, width = fmax(radius * 0.15, 1);
    Vec tail = art_centre(art, from), tip = art_centre(art, to);
    Box span = {fmin(tail.x, tip.x), fmin(tail.y, tip.y), fabs(tail.x - tip.x), fabs(tail.y - tip.y)};
    Box seen = box_intersect(box_inset(span, -radius, -radius), art->camera->frame);
    if (from == to || seen.w <= 0 || seen.h <= 0) return;

    Vec along = vec_towards(tail, tip, radius), aside = vec_scale(vec_perpendicular(along), 0.07);
    /* Counters' labels stay clear. A short arrow makes up for that in the empty hex. */
    bool meets_counter = hm_first_unit_at(art->looks->view, to);
    bool leaves_counter = hm_first_unit_at(art->looks->view, from), is_short = hypot(span.w, span.h) < 2 * radius;
    tail = vec_add(vec_add(tail, aside), vec_scale(along, !leaves_counter             ? 0.5
                                                          : is_short && meets_counter ? 0.58
                                                                                      : 0.68));
    tip = vec_sub(vec_add(tip, aside), vec_scale(along, meets_counter    ? is_short ? 0.58 : 0.62
                                                        : leaves_counter ? 0.1
                                                                         : 0.4));
    double opacity = colour_channel(colour, 0) / 255.0;
    draw_arrow(art->canvas, tail, tip, width, fmax(0.8, radius * 0.04), colour_fade(THEME_TABLE, 0.9 * opacity));
    draw_arrow(art->canvas, tail, tip, width, 0, colour);
}

int order_legs(const HmState *view, const HmOrderKind *kind, const int32_t *values, int count,
               Leg legs[HM_MAX_ORDER_VALUES]) {
    HmHex first = HM_NO_HEX, last = HM_NO_HEX;
    int hexes = 0, found = 0;
    for (int i = 0; i < count; i++) {
        const HmArg *arg = hm_order_arg(kind, i);
        HmHex hex = arg->directions ? hm_directions_end(view->board, last, arg->choices.names[values[i]])
                                    : value_hex(view, arg, values[i]);
        if (hex == HM_NO_HEX) continue;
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

void art_draw_leg(const BoardArt *art, Leg leg, HmColour colour) {
    if (leg.from != leg.to) {
        art_draw_step(art, leg.from, leg.to, colour);
        return;
    }
    Hexagon ring = art_tile(art, leg.to);
    double width = fmax(2, ring.radius * 0.08), edge = fmax(0.8, ring.radius * 0.03);
    ring.radius *= 0.92;
    draw_hexagon_frame(art->canvas, ring, width + 2 * edge,
                       colour_fade(THEME_TABLE, 0.9 * colour_channel(colour, 0) / 255.0));
    ring.radius -= edge;
    draw_hexagon_frame(art->canvas, ring, width, colour);
    art_draw_cell_badge(art, leg.to);
}

void art_draw_order(const BoardArt *art, const HmOrderKind *kind, const int32_t *values, int count, HmColour colour) {
    Leg legs[HM_MAX_ORDER_VALUES];
    int leg_count = order_legs(art->looks->view, kind, values, count, legs);
    for (int i = 0; i < leg_count; i++) art_draw_leg(art, legs[i], colour);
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
