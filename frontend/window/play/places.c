/* Sides and corners in play: which one the pointer means, and those that a click can take. Reaches are in radii. */
#include "window/play/parts.h"

#include "draw/place_art.h"
#include "draw/value_hex.h"
#include "window/play/batch_parts.h"

#define CLOSE_REACH 0.26
#define WIDE_REACH 0.55

bool play_is_open(Play *play, HmPlaceId place) {
    if (is_selecting(play)) return true;
    if (play->composer.stage != COMPOSE_IDLE) return sorted_has(&play->composer.targets, place);
    if (play->plotter.stage != PLOT_IDLE) return plotter_mark(&play->plotter, place) == MARK_STEP;
    Start starts[MOST_STARTS];
    return controller_starts_at(&play->controller, composer_clickable_kinds(play_view(play)->rules), place, starts) > 0;
}

static bool can_be_meant(Play *play, HmPlaceId place) {
    const Composer *composer = &play->composer;
    return place != HM_NO_PLACE &&
           (play_is_open(play, place) || (composer->stage != COMPOSE_IDLE && place == composer->anchor));
}

/* Of the nearest corner and the nearest side, the nearer that will do; or HM_NO_PLACE. */
static HmPlaceId nearest(Play *play, Vec at, double reach, bool must_be_open) {
    const HmBoard *board = play_view(play)->board;
    HmPlaceId corner = camera_place_near(&play->camera, board, at, HM_SCOPE_CORNER, reach);
    HmPlaceId side = camera_place_near(&play->camera, board, at, HM_SCOPE_SIDE, reach);
    if (must_be_open && !can_be_meant(play, corner)) corner = HM_NO_PLACE;
    if (must_be_open && !can_be_meant(play, side)) side = HM_NO_PLACE;
    if (corner == HM_NO_PLACE || side == HM_NO_PLACE) return corner == HM_NO_PLACE ? side : corner;
    bool is_corner = vec_distance(at, camera_hex_centre(&play->camera, board, corner)) <
                     vec_distance(at, camera_hex_centre(&play->camera, board, side));
    return is_corner ? corner : side;
}

/* What is open draws the pointer from further off. One that is not open can
 * be pointed at too, to hear what is there or why it will not do. */
static HmPlaceId side_or_corner_meant(Play *play, Vec at) {
    bool hex_is_open = can_be_meant(play, play->hovered);
    HmPlaceId open = nearest(play, at, hex_is_open ? CLOSE_REACH : WIDE_REACH, true);
    if (open != HM_NO_PLACE || hex_is_open) return open;
    const HmArg *wanted = play->composer.stage == COMPOSE_ORDER ? play->composer.next.arg : NULL;
    if (wanted && hm_arg_is_side_or_corner(wanted))
        return camera_place_near(&play->camera, play_view(play)->board, at, hm_arg_scope(wanted), WIDE_REACH);
    return wanted && wanted->type == HM_ARG_HEX ? HM_NO_PLACE : nearest(play, at, CLOSE_REACH, false);
}

void play_aim(Play *play, Vec at) {
    const HmState *view = play_view(play);
    if (!hm_has_places(view->rules) || play->plotter.stage != PLOT_IDLE || is_selecting(play)) return;
    HmPlaceId place = side_or_corner_meant(play, at);
    if (place == HM_NO_PLACE) return;
    play->aimed = place;
    play->hovered_unit = hm_next_unit_on(view, place, HM_NO_UNIT);
    play->composer.pointed = HM_NO_UNIT;
}

static bool is_taken(const HmState *view, HmPlaceId place) {
    return hm_place_owner(view, place) != HM_NOBODY || hm_next_unit_on(view, place, HM_NO_UNIT);
}

/* With no order in hand they are only hinted at. */
void play_draw_open_places(Play *play, const BoardArt *art) {
    const HmState *view = play_view(play);
    if (!hm_has_places(view->rules) || art->camera->radius < 8) return;
    bool is_idle = play->composer.stage == COMPOSE_IDLE;
    HmInts open = {0};
    cursor_list_choices(play, &open);
    for (int i = 0; i < open.count; i++) {
        HmPlaceId place = open.items[i];
        if (!hm_is_side_or_corner(place) || !box_holds(art->camera->frame, art_centre(art, place))) continue;
        bool is_faint = is_idle && place != play->aimed;
        if (is_taken(view, place)) {
            art_outline_place(art, place, art->camera->radius * (is_faint ? 0.03 : 0.06),
                              is_faint ? THEME_WHITE : THEME_STEP);
            continue;
        }
        double share = is_faint ? 0.5 : 0.85;
        art_fill_place(art, place, share + 0.18, colour_fade(THEME_TABLE, is_faint ? 0.55 : 0.85));
        art_fill_place(art, place, share, is_faint ? colour_fade(THEME_WHITE, 0.9) : THEME_STEP);
    }
    hm_ints_free(&open);
}
