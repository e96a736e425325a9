/* Where a step or a hint points: lit hexes, and the arrows of the orders that are wanted. */
#include "window/challenge/parts.h"

#include <string.h>

#include "draw/order_art.h"
#include "draw/place_art.h"
#include "draw/value_hex.h"

typedef struct {
    HmWords orders;
    uint32_t shown; /* a bit for each */
} Pointed;

static Pointed pointed_orders(const Challenge *challenge) {
    const HmStart *start = challenge_start(challenge);
    const HmLessonStep *step = challenge_step(challenge);
    if (!challenge->is_current || challenge->outcome_at) return (Pointed){0};
    if (step) return (Pointed){step->orders, step->lights_orders ? hm_lesson_wanted(challenge->run) : 0};
    bool has_hint = challenge->shows_hint && challenge->turn == 1 && start->solution_turns > 0;
    return has_hint ? (Pointed){start->solution[0], start->solution[0].count > 0} : (Pointed){0};
}

/* Takes the next from those that are shown. One that names what the seat cannot see, or `end`, is passed over. */
static bool next_order(const Challenge *challenge, Pointed *pointed, HmOrder *order) {
    while (pointed->shown) {
        const char *text = pointed->orders.items[__builtin_ctz(pointed->shown)];
        pointed->shown &= pointed->shown - 1;
        HmError ignored;
        if (hm_order_parse(challenge->play->looks.view, challenge_start(challenge)->seat, text, order, &ignored))
            return true;
    }
    return false;
}

static void add_hex(HmInts *hexes, HmHex hex) {
    if (!hm_ints_contain(hexes, hex)) hm_ints_push(hexes, hex);
}

void lit_hexes_list(const Challenge *challenge, HmInts *hexes) {
    const HmState *view = challenge->play->looks.view;
    const HmLessonStep *step = challenge->is_current ? challenge_step(challenge) : NULL;
    for (int i = 0; step && i < step->hexes.count; i++) {
        HmHex hex;
        HmError ignored;
        const char *name = step->hexes.items[i];
        if (hm_place_parse(view->board, name, strlen(name), &hex, &ignored)) add_hex(hexes, hex);
    }
    HmOrder order;
    for (Pointed pointed = pointed_orders(challenge); next_order(challenge, &pointed, &order);) {
        Leg legs[HM_MAX_ORDER_VALUES];
        int count = order_legs(view, &view->rules->orders[order.kind], order.values, order.count, legs);
        for (int i = 0; i < count; i++) {
            add_hex(hexes, legs[i].from);
            add_hex(hexes, legs[i].to);
        }
    }
}

/* A dark line inside it lets it read on pale ground too. */
static void light_hex(const BoardArt *art, HmHex hex) {
    if (hm_is_side_or_corner(hex)) {
        art_outline_place(art, hex, clamp(art->camera->radius * 0.07, 2, 5), HINT_COLOUR);
        return;
    }
    Hexagon tile = art_tile(art, hex);
    double width = clamp(tile.radius * 0.12, 2, 6);
    draw_hexagon(art->canvas, tile, colour_fade(HINT_COLOUR, 0.14));
    draw_hexagon_frame(art->canvas, tile, width + 1.5, colour_fade(THEME_TABLE, 0.7));
    draw_hexagon_frame(art->canvas, tile, width, HINT_COLOUR);
}

void lit_hexes_draw(void *target, const BoardArt *art) {
    const Challenge *challenge = target;
    HmInts hexes = {0};
    lit_hexes_list(challenge, &hexes);
    for (int i = 0; i < hexes.count; i++) light_hex(art, hexes.items[i]);
    hm_ints_free(&hexes);
    const HmRules *rules = challenge->play->looks.view->rules;
    HmOrder order;
    for (Pointed pointed = pointed_orders(challenge); next_order(challenge, &pointed, &order);)
        if (order.count > 1)
            art_draw_order(art, &rules->orders[order.kind], order.values, order.count, colour_fade(HINT_COLOUR, 0.6));
}

/* In a compact window, such an order is to be found only in the drawer. */
static bool wants_order_off_board(const Challenge *challenge) {
    const HmRules *rules = challenge->play->looks.view->rules;
    const HmLessonStep *step = challenge_step(challenge);
    Pointed pointed = step ? (Pointed){step->orders, step->orders.count > 0} : pointed_orders(challenge);
    HmOrder order;
    return next_order(challenge, &pointed, &order) && !arg_is_on_board(hm_order_arg(&rules->orders[order.kind], 0));
}

void lit_hexes_move_drawer(Challenge *challenge) {
    Drawer *drawer = &challenge->play->drawer;
    if (!challenge->play->ui->is_compact) return;
    if (wants_order_off_board(challenge))
        drawer_open(drawer, DRAWER_GAME);
    else
        drawer->stop = DRAWER_CLOSED;
    drawer->moved_at = challenge->play->ui->now;
    ui_redraw(challenge->play->ui);
}

void lit_hexes_bring_into_sight(Challenge *challenge) {
    Play *play = challenge->play;
    const HmBoard *board = play->looks.view->board;
    Box open = box_inset(play->camera.frame, play->camera.radius, play->camera.radius);
    cut_bottom(&open, play->covered);
    HmInts hexes = {0};
    lit_hexes_list(challenge, &hexes);
    Vec middle = {0};
    bool all_show = true;
    for (int i = 0; i < hexes.count; i++) {
        Vec at = camera_hex_centre(&play->camera, board, hexes.items[i]);
        all_show &= box_holds(open, at);
        middle = vec_lerp(middle, at, 1.0 / (i + 1));
    }
    hm_ints_free(&hexes);
    if (all_show || !play->camera_is_free) return;
    camera_pan(&play->camera, board, (Vec){box_centre(open).x - middle.x, box_centre(open).y - middle.y});
    ui_redraw(play->ui);
}
