/* The recap on the board: trails under the units, and small marks above them. None is white or as heavy as an order's
 * arrow, and all fade while an order is in hand. */
#include "draw/value_hex.h"
#include "window/play/events.h"
#include "window/play/parts.h"

enum { SMALLEST_MARKED_HEX = 5, MOST_DASHES = 60, MANY_BATTLES = 8, MOST_BATTLES_TOLD = 3 };

/* A seat that is out keeps its last summary, but the board has moved on. */
static bool is_on_board(const Play *play) {
    const Recap *recap = &play->recap;
    return recap->exists && !(recap->went_out && hm_scalar(play_view(play), HM_TURN) > recap->turn);
}

static double opacity_of(const Play *play) {
    if (!is_on_board(play) || play->camera.radius < SMALLEST_MARKED_HEX) return 0;
    return play->plotter.stage != PLOT_IDLE || play->composer.stage != COMPOSE_IDLE ? 0.35 : 1;
}

static bool is_in_sight(const BoardArt *art, Vec a, Vec b) {
    Box span = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
    Box seen = box_intersect(box_inset(span, -art->camera->radius, -art->camera->radius), art->camera->frame);
    return seen.w > 0 && seen.h > 0;
}

static void draw_dashes(Canvas *canvas, Vec from, Vec to, double width, HmColour colour) {
    int dashes = (int)clamp(vec_distance(from, to) / (width * 4.5), 1, MOST_DASHES);
    for (int i = 0; i < dashes; i++)
        draw_line(canvas, vec_lerp(from, to, (double)i / dashes), vec_lerp(from, to, (i + 0.5) / dashes), width,
                  colour);
}

/* A thin line with an open head, dashed for a strike. It keeps clear of both hexes' labels. */
static void draw_trail(const BoardArt *art, const Trail *trail, double opacity) {
    Vec to = art_centre(art, trail->to), from = art_centre_near(art, trail->from, to);
    if (!is_in_sight(art, from, to)) return;
    double radius = art->camera->radius, width = clamp(radius * 0.07, 1.4, 3);
    Vec along = vec_towards(from, to, radius), across = vec_perpendicular(along), aside = vec_scale(across, 0.16);
    bool meets_counter = art->looks->view->rules->has_units && hm_first_unit_at(art->looks->view, trail->to);
    Vec tail = vec_add(vec_add(from, aside), vec_scale(along, 0.55));
    Vec tip = vec_sub(vec_add(to, aside), vec_scale(along, meets_counter ? 0.84 : 0.62)),
        neck = vec_sub(tip, vec_scale(along, 0.16));
    HmColour own = trail->seat == HM_NOBODY ? THEME_DONE : looks_seat_colour(art->looks, trail->seat);
    bool is_on_map = art->looks->view->rules->looks.grid; /* which is pale, where tiles are strong or dark */
    HmColour colour =
        colour_fade(colour_mix(own, is_on_map ? THEME_BLACK : THEME_WHITE, is_on_map ? 0.4 : 0.6), 0.7 * opacity);
    (trail->is_strike ? draw_dashes : draw_line)(art->canvas, tail, tip, width, colour);
    draw_line(art->canvas, vec_add(neck, vec_scale(across, 0.13)), tip, width, colour);
    draw_line(art->canvas, vec_sub(neck, vec_scale(across, 0.13)), tip, width, colour);
}

/* A lost hex keeps a thin edge of the seat's colour. */
void recap_draw_trails(Play *play, const BoardArt *art) {
    const Recap *recap = &play->recap;
    double opacity = opacity_of(play);
    if (opacity == 0) return;
    const HmInts *lost = &recap->changes[CHANGE_HEXES_LOST].hexes;
    HmColour own = colour_fade(looks_seat_colour(art->looks, play->controller.seat), 0.9 * opacity);
    for (int i = 0; i < lost->count; i++) {
        Hexagon tile = art_tile(art, lost->items[i]);
        tile.radius *= 0.88;
        if (is_in_sight(art, tile.centre, tile.centre))
            draw_hexagon_frame(art->canvas, tile, fmax(1.5, tile.radius * 0.09), own);
    }
    for (int i = 0; i < recap->trail_count; i++) draw_trail(art, &recap->trails[i], opacity);
}

static Vec mark_place(const BoardArt *art, HmHex hex) {
    return vec_add(art_centre(art, hex), vec_scale((Vec){-0.42, -0.52}, art->camera->radius));
}

static double mark_size(const BoardArt *art) { return clamp(art->camera->radius * 0.25, 4, 11); }

static void draw_spark(const BoardArt *art, HmHex hex, bool is_faint, double opacity) {
    Vec at = mark_place(art, hex);
    if (!is_in_sight(art, at, at)) return;
    if (!is_faint) draw_disc(art->canvas, at, mark_size(art), colour_fade(THEME_TABLE, 0.8 * opacity));
    HmColour colour = is_faint ? colour_fade(colour_mix(THEME_BEYOND, THEME_WHITE, 0.5), 0.7) : THEME_BEYOND;
    draw_burst(art->canvas, at, mark_size(art) * (is_faint ? 0.62 : 0.85), colour_fade(colour, opacity));
}

static void draw_cross(const BoardArt *art, HmHex hex, double opacity) {
    Vec at = mark_place(art, hex);
    double size = mark_size(art) * 1.15;
    if (!is_in_sight(art, at, at)) return;
    draw_disc(art->canvas, at, size + 1, colour_fade(THEME_WHITE, opacity));
    draw_disc(art->canvas, at, size, colour_fade(THEME_ALERT, opacity));
    for (int side = -1; side <= 1; side += 2) {
        Vec arm = {size * 0.38, side * size * 0.38};
        draw_line(art->canvas, vec_sub(at, arm), vec_add(at, arm), size * 0.26, colour_fade(THEME_WHITE, opacity));
    }
}

/* A spark for a battle, or a cross where the seat lost a unit. Of many battles, only those that cost a hex stand out.
 */
void recap_draw_marks(Play *play, const BoardArt *art) {
    const HmInts *battles = &play->recap.battles, *losses = &play->recap.changes[CHANGE_UNITS_LOST].hexes;
    double opacity = opacity_of(play);
    if (opacity == 0) return;
    for (int i = 0; i < battles->count; i++) {
        HmHex hex = battles->items[i];
        bool is_faint =
            battles->count > MANY_BATTLES && !sorted_has(&play->recap.changes[CHANGE_HEXES_LOST].hexes, hex);
        if (!sorted_has(losses, hex)) draw_spark(art, hex, is_faint, opacity);
    }
    for (int i = 0; i < losses->count; i++) draw_cross(art, losses->items[i], opacity);
}

static void add_line(HmText *text, const char *line) {
    bool ends_line = text->length == 0 || text->chars[text->length - 1] == '\n';
    hm_text_format(text, "%s%s", ends_line ? "" : "\n", line);
}

void recap_describe_hex(Play *play, HmHex hex, HmText *text) {
    const Recap *recap = &play->recap;
    if (!is_on_board(play)) return;
    int cursor = recap->first_event, left = sorted_has(&recap->battles, hex) ? MOST_BATTLES_TOLD : 0;
    for (const HmEvent *event; left > 0 && (event = recap_next_event(recap, play->controller.player, &cursor));) {
        if (event->at != hex || !event_is(event, "battle") || !event->text[0]) continue;
        add_line(text, event->text);
        left--;
    }
    if (sorted_has(&recap->changes[CHANGE_UNITS_LOST].hexes, hex))
        add_line(text, "You have just lost a unit here");
    else if (sorted_has(&recap->changes[CHANGE_HEXES_LOST].hexes, hex))
        add_line(text, "You have just lost this hex");
}
