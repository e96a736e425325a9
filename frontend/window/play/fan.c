/* A stack under the pointer fans out, passengers and all, so that each unit can be seen and clicked. It spreads
 * between the centres of the hexes around it, and so covers none of them. */
#include "window/play/parts.h"

#include "draw/value_hex.h"
#include "private/stacks.h"

#define OPENING_SECONDS 0.6

enum { MOST_FANNED = 12, SMALLEST_HEX = 11, SMALLEST_COUNTER = 28 };

typedef struct {
    HmUnit units[MOST_FANNED];
    int count;
    double size;
    Vec first, pitch;
} Fan;

/* Where orders name only hexes, passengers cannot be picked, and would just be in the way of the next click. */
static bool orders_name_units(const HmRules *rules) {
    for (int kind = 0; kind < rules->order_count; kind++)
        for (int arg = 0; arg < rules->orders[kind].arg_count; arg++)
            if (rules->orders[kind].args[arg].type == HM_ARG_UNIT) return true;
    return false;
}

static void gather(Play *play, HmUnit first, Fan *fan) {
    const HmState *view = play_view(play);
    for (HmUnit unit = first; unit != HM_NO_UNIT && fan->count < MOST_FANNED; unit = hm_next_unit(view, unit)) {
        if (looks_unit(&play->looks, unit)->shape != HM_SHAPE_BUILDING) fan->units[fan->count++] = unit;
        if (orders_name_units(view->rules)) gather(play, hm_first_cargo(view, unit), fan);
    }
}

static Fan fan_at(Play *play, HmHex hex) {
    const HmState *view = play_view(play);
    Fan fan = {.size = fmax(SMALLEST_COUNTER, play->camera.radius * 1.2)};
    if (!view->rules->has_units || !hm_board_has(view->board, hex)) return fan;
    gather(play, hm_first_unit_at(view, hex), &fan);
    fan.pitch = hm_board_is_pointy(view->board) ? (Vec){0, fan.size * 1.14} : (Vec){fan.size * 1.14, 0};
    Vec half = vec_scale(fan.pitch, (fan.count - 1) / 2.0), centre = camera_hex_centre(&play->camera, view->board, hex);
    Box room = box_inset(play->camera.frame, half.x + fan.size * 0.65, half.y + fan.size * 0.65);
    fan.first =
        vec_sub((Vec){clamp(centre.x, room.x, room.x + room.w), clamp(centre.y, room.y, room.y + room.h)}, half);
    return fan;
}

static Vec place(const Fan *fan, double index) { return vec_add(fan->first, vec_scale(fan->pitch, index)); }

static Box tray(const Fan *fan) {
    Vec spread = vec_scale(fan->pitch, fan->count - 1);
    return box_around(place(fan, (fan->count - 1) / 2.0), spread.x + fan->size * 1.3, spread.y + fan->size * 1.3);
}

/* Stacks that have an order are played from the top, so one opens only once the mouse has rested on it. */
static bool stays_shut(const Play *play) {
    Ui *ui = play->ui;
    if (!hm_has_stacks(play_view(play)->rules) || ui->keyboard.is_steering || ui->finger.is_in_use) return false;
    bool is_early = ui->now < play->hovered_at + OPENING_SECONDS;
    if (is_early) ui_redraw_at(ui, play->hovered_at + OPENING_SECONDS);
    return is_early;
}

static bool spreads(const Play *play, const Fan *fan) {
    return fan->count > 1 && play->camera.radius >= SMALLEST_HEX && play->plotter.stage == PLOT_IDLE &&
           !play->is_animating && ui_can_hover(play->ui) && !stays_shut(play);
}

Vec play_fan_place(Play *play, HmHex hex, int depth) {
    Fan fan = fan_at(play, hex);
    if (!spreads(play, &fan)) return camera_hex_centre(&play->camera, play_view(play)->board, hex);
    return place(&fan, fan.count - 1 - depth % fan.count);
}

void play_point(Play *play, Vec at) {
    const HmState *view = play_view(play);
    Fan fan = fan_at(play, play->hovered);
    if (!spreads(play, &fan) || !box_holds(tray(&fan), at)) {
        HmHex hex = camera_hex_at(&play->camera, view->board, at);
        if (hex != play->hovered) play->hovered_at = play->ui->now;
        play->hovered = hex;
        fan = fan_at(play, play->hovered);
    }
    int nearest = fan.count - 1;
    for (int i = 0; i < fan.count && spreads(play, &fan); i++)
        if (vec_distance(at, place(&fan, i)) < vec_distance(at, place(&fan, nearest))) nearest = i;
    play->hovered_unit = fan.count > 0 ? fan.units[nearest] : HM_NO_UNIT;
    play->composer.pointed = spreads(play, &fan) ? play->hovered_unit : HM_NO_UNIT;
    if (fan.count == 0 && view->rules->has_units && play->hovered != HM_NO_HEX)
        play->hovered_unit = hm_first_unit_at(view, play->hovered);
    play->aimed = play->hovered;
    if (!spreads(play, &fan) || !box_holds(tray(&fan), at)) play_aim(play, at);
}

void play_draw_fan(Play *play, const BoardArt *art) {
    Fan fan = fan_at(play, play->hovered);
    if (!spreads(play, &fan)) return;
    draw_round_box(art->canvas, tray(&fan), fan.size * 0.22, colour_fade(THEME_TABLE, 0.92));
    for (int i = 0; i < fan.count; i++) {
        HmUnit unit = fan.units[i];
        const HmUnitLook *look = looks_unit(art->looks, unit);
        bool is_chosen = sorted_has(&play->chosen, unit), rides = hm_unit_carrier(play_view(play), unit) != HM_NO_UNIT;
        double size = fan.size * (rides ? 0.8 : look->shape == HM_SHAPE_COUNTER ? 1 : 0.9);
        if (unit == play->hovered_unit && ui_board_has_focus(play->ui))
            art_draw_halo(art, look, place(&fan, i), size * 1.16, colour_mix(THEME_FOCUS, THEME_WHITE, 0.25));
        if (is_chosen || unit == play->hovered_unit)
            art_draw_halo(art, look, place(&fan, i), size, is_chosen ? THEME_SELECTED : THEME_WHITE);
        art_draw_counter(art, look, place(&fan, i), size);
    }
}
