/* The board in play: its highlights, the order that is being made, and its tooltip. */
#include "window/play/batch_parts.h"
#include "window/play/parts.h"

#include <string.h>

#include "draw/place_art.h"
#include "draw/symbol_art.h"
#include "draw/text.h"
#include "draw/value_hex.h"
#include "private/place_look.h"
#include "private/stacks.h"

/* The hexes that take a highlight as their whole colour. Any other keeps its own in the middle. */
static bool is_bare(const HmCellLook *look) { return look->seat == HM_NOBODY && !look->fill && !look->icons[0]; }

static HmColour mark_colour(Mark mark) { return mark == MARK_STEP ? THEME_STEP : THEME_BEYOND; }

static void touch_up(void *context, HmHex hex, HmCellLook *look, HmColour *colour) {
    const Play *play = context;
    Mark mark = plotter_mark(&play->plotter, hex);
    if (mark == MARK_SELECTED)
        *colour = THEME_SELECTED;
    else if (mark != MARK_NONE && is_bare(look))
        *colour = mark_colour(mark);
    else if (sorted_has(&play->done, hex))
        *colour = THEME_DONE;
}

/* A dark line inside it lets it read on pale ground too. */
static void draw_outline(const BoardArt *art, HmHex hex, double weight, HmColour colour) {
    if (hm_is_side_or_corner(hex)) {
        art_outline_place(art, hex, fmax(1.2, art->camera->radius * weight * 0.45), colour);
        return;
    }
    Hexagon tile = art_tile(art, hex);
    double width = fmax(1.2, tile.radius * weight), opacity = colour_channel(colour, 0) / 255.0;
    draw_hexagon_frame(art->canvas, tile, width + fmax(1, tile.radius * 0.03),
                       colour_fade(THEME_TABLE, 0.55 * opacity));
    draw_hexagon_frame(art->canvas, tile, width, colour);
}

static void draw_plotter_marks(Play *play, const BoardArt *art) {
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) {
        Mark mark = plotter_mark(&play->plotter, walk.hex);
        if (mark == MARK_SELECTED) art_draw_highlight_shape(art, walk.hex, HIGHLIGHT_HEAVY);
        if (mark != MARK_STEP && mark != MARK_BEYOND) continue;
        const HmCellLook *look = &looks_hex(art->looks, walk.hex)->cell;
        if (!is_bare(look)) draw_outline(art, walk.hex, look->fill || look->icons[0] ? 0.2 : 0.34, mark_colour(mark));
        art_draw_highlight_shape(art, walk.hex, mark == MARK_STEP ? HIGHLIGHT_SOLID : HIGHLIGHT_DASHED);
    }
    if (play->plotter.stage == PLOT_STEPPING && play->plotter.order.count > 1)
        draw_outline(art, plotter_end(&play->plotter), 0.11, THEME_SELECTED);
}

static bool holds_enemy(const HmState *view, HmHex hex) {
    HmUnit unit = view->rules->has_units ? hm_foremost_unit(view, hex) : HM_NO_UNIT;
    int owner = unit == HM_NO_UNIT ? HM_NOBODY : hm_unit_get(view, unit, view->rules->unit_owner);
    return owner != HM_NOBODY && !hm_allied(view, owner, view->viewer);
}

/* On a map they are lit as one region, and as tiles each is edged. */
static void draw_targets(Play *play, const BoardArt *art) {
    HmInts hexes = play->composer.targets, *targets = &hexes;
    while (hexes.count > 0 && hm_is_side_or_corner(hexes.items[hexes.count - 1])) hexes.count--;
    if (hexes.count == 0) return;
    bool is_map = play_view(play)->rules->looks.grid;
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); hex_walk_next(&walk);) {
        bool is_target = sorted_has(targets, walk.hex);
        if (is_map && !is_target && walk.hex != play->composer.anchor)
            draw_hexagon(art->canvas, art_whole_hex(art, walk.hex), colour_fade(THEME_TABLE, 0.18));
        if (!is_target) continue;
        bool is_hostile = holds_enemy(play_view(play), walk.hex);
        HmColour colour = is_hostile ? THEME_HOSTILE : THEME_STEP;
        draw_hexagon(art->canvas, art_tile(art, walk.hex), colour_fade(colour, is_hostile ? 0.45 : 0.2));
        if (!is_map || is_hostile) draw_outline(art, walk.hex, 0.09, colour);
        art_draw_highlight_shape(art, walk.hex, is_hostile ? HIGHLIGHT_SIGHTS : HIGHLIGHT_SOLID);
    }
    if (is_map) art_outline_region(art, targets, fmax(1.5, art->camera->radius * 0.08), THEME_STEP);
}

static void draw_composer_marks(Play *play, const BoardArt *art) {
    const Composer *composer = &play->composer;
    if (composer->targets.count > 0 && art->camera->radius > 5) draw_targets(play, art);
    const HmOrder *order = &composer->order;
    for (int i = 0; i < order->count && (composer->stage == COMPOSE_ORDER || i == 0); i++) {
        HmHex hex = value_place(play_view(play), hm_order_arg(&play_view(play)->rules->orders[order->kind], i),
                                order->values[i]);
        if (hex != HM_NO_HEX) draw_outline(art, hex, 0.15, THEME_SELECTED);
    }
    if (composer->anchor == HM_NO_HEX) return;
    draw_outline(art, composer->anchor, 0.15, THEME_SELECTED);
    if (!hm_is_side_or_corner(composer->anchor)) art_draw_highlight_shape(art, composer->anchor, HIGHLIGHT_HEAVY);
}

/* On each hex that the next click can reach, the directions that it would order. Single steps stand out. */
static void draw_direction_numbers(Play *play, const BoardArt *art) {
    Composer *composer = &play->composer;
    const HmArg *arg = composer->next.arg;
    double radius = art->camera->radius;
    if (composer->stage != COMPOSE_ORDER || !arg || !arg->directions || radius < 9) return;
    for (int i = 0; i < composer->targets.count; i++) {
        HmHex hex = composer->targets.items[i];
        HmOrder order;
        if (!composer_click_order(composer, hex, &order)) continue;
        const char *word = arg->choices.names[order.values[order.count - 1]];
        HmColour colour = word[1] ? colour_fade(THEME_TABLE, 0.8) : THEME_SELECTED;
        bool is_covered = hm_first_unit_at(play_view(play), hex) || looks_hex(art->looks, hex)->cell.icons[0];
        double height = radius * (is_covered ? 0.54 : 0.7);
        Vec at = vec_add(art_centre(art, hex), (Vec){0, is_covered ? -radius * 0.62 : 0});
        draw_round_box(art->canvas, box_around(at, height * (word[1] ? 1.3 : 1), height), height / 2, colour);
        draw_text_shrunk(art->canvas, (Pen){FACE_BOLD, height * 0.72, colour_ink(colour), ALIGN_CENTRE}, at,
                         height * 1.2, word);
    }
}

static void draw_order_in_hand(Play *play, const BoardArt *art, const HmOrder *order) {
    if (order->count > 1)
        art_draw_order(art, &play_view(play)->rules->orders[order->kind], order->values, order->count, THEME_WHITE);
}

static void draw_orders(Play *play, const BoardArt *art) {
    const Plotter *plotter = &play->plotter;
    art_draw_waiting(art, plotter->stage == PLOT_IDLE ? 0 : plotter->reopened);
    if (play->composer.stage == COMPOSE_ORDER) draw_order_in_hand(play, art, &play->composer.order);
    if (plotter->stage == PLOT_IDLE) return;
    draw_order_in_hand(play, art, &plotter->order);
    if (plotter->tentative == HM_NO_HEX) return;
    draw_outline(art, plotter->tentative, 0.08, THEME_WHITE);
    art_draw_step(art, plotter_end(plotter), plotter->tentative, colour_fade(THEME_SELECTED, 0.85));
}

/* Headed by its name, unless the rules have seen to that. */
void play_describe_hex(Play *play, HmHex hex, HmText *text) {
    HmPlaceName name = hm_place_name(play_view(play)->board, hex);
    HmText facts = {0};
    HmError error;
    looks_note(&play->looks, hm_look_tooltip(play_view(play), hex, &facts, &error), &error);
    if (strncmp(hm_text_string(&facts), name.text, strlen(name.text)) != 0) hm_text_format(text, "%s\n", name.text);
    hm_text_add(text, hm_text_string(&facts));
    hm_text_free(&facts);
    if (text->length > 0 && text->chars[text->length - 1] == '\n') text->chars[--text->length] = '\0';
    if (hm_is_side_or_corner(hex)) return;
    forecast_describe_hex(play, hex, text);
    warnings_describe_hex(play, hex, text);
    recap_describe_hex(play, hex, text);
    batch_describe_hex(play, hex, text);
}

/* With an order in hand, why it cannot go there. */
void play_describe_refusal(Play *play, HmHex hex, HmText *text) {
    Composer *composer = &play->composer;
    HmError why_not;
    if (composer->stage != COMPOSE_ORDER || composer->targets.count == 0 || hex == composer->anchor ||
        sorted_has(&composer->targets, hex) ||
        !controller_objects(&play->controller, &composer->order, hex, play->hovered_unit, &why_not))
        return;
    bool ends_line = text->length > 0 && text->chars[text->length - 1] == '\n';
    hm_text_format(text, "%sNot here: %s", ends_line ? "" : "\n", why_not.message);
}

/* What a click would do is shown at once; what a hex is, once the pointer rests. */
static void draw_hover(Play *play, const BoardArt *art) {
    HmPlaceId hex = play->aimed;
    if (!hm_board_has_place(art_board(art), hex)) return;
    bool actionable = play_is_open(play, hex);
    if (actionable && !hm_is_side_or_corner(hex))
        draw_hexagon(art->canvas, art_tile(art, hex), colour_fade(THEME_WHITE, 0.13));
    draw_outline(art, hex, 0.06, colour_fade(THEME_WHITE, actionable ? 0.95 : 0.3));

    HmText text = {0};
    HmOrder order;
    if (play->composer.stage != COMPOSE_IDLE && play->composer.anchor != HM_NO_HEX)
        play->ui->shunned = art_centre(art, play->composer.anchor);
    if (play->composer.stage != COMPOSE_IDLE && composer_click_order(&play->composer, hex, &order))
        play_preview(play, &order, &play->tip);
    if (play->tip.count == 0 && play->plotter.stage == PLOT_IDLE && ui_has_rested(play->ui)) {
        play_describe_hex(play, hex, &text);
        play_describe_refusal(play, hex, &text);
    }
    ui_tooltip(play->ui, hm_text_string(&text));
    hm_text_free(&text);
}

static void draw_live(Play *play, BoardArt art, bool hovered) {
    art.touch_up = touch_up;
    art.context = play;
    art.chosen = &play->chosen;
    if (hovered) play_point(play, play->ui->pointer);
    composer_units(&play->composer, &play->chosen);
    play_read_marks(play, hovered);
    forecast_update(play, hovered);
    art_draw_ground(&art);
    recap_draw_trails(play, &art);
    for (int i = 0; i < play->animations->fresh.count; i++)
        draw_outline(&art, play->animations->fresh.items[i], 0.07, colour_fade(THEME_WHITE, 0.75));
    if (play->plotter.stage != PLOT_IDLE) draw_plotter_marks(play, &art);
    play_draw_open_places(play, &art);
    if (play->composer.stage != COMPOSE_IDLE) draw_composer_marks(play, &art);
    batch_draw_selection(play, &art);
    art_draw_marks(&art, &play->marks);
    if (play->owner.task_card.mark_board) play->owner.task_card.mark_board(play->owner.task_card.target, &art);
    if (hovered) draw_hover(play, &art);
    art_draw_units(&art);
    recap_draw_marks(play, &art);
    draw_orders(play, &art);
    batch_draw_orders(play, &art, hovered);
    hint_draw_arrows(&play->hint, &art);
    art_draw_mark_labels(&art, &play->marks);
    warnings_draw_hexes(play, &art);
    forecast_draw(play, &art);
    if (play->owner.is_by_post) draw_direction_numbers(play, &art);
    spotlight_draw(play, &art);
    if (hovered) play_draw_fan(play, &art);
}

static void draw_zoom_buttons(Play *play) {
    static const struct {
        Sign sign;
        int direction;
        const char *hint;
    } buttons[] = {
        {SIGN_FIT, 0, "Show the whole board (Home)"}, {SIGN_MINUS, -1, "Zoom out (-)"}, {SIGN_PLUS, 1, "Zoom in (+)"}};
    Box column = box_inset(play->layout.board, 6, 10);
    column = cut_right(&column, 26);
    for (int i = 0; i < HM_COUNT(buttons); i++) {
        ui_sign_button(play->ui, cut_bottom(&column, 26), buttons[i].sign, BUTTON_DARK,
                       (Action){play_zoom, play, buttons[i].direction});
        ui_hint(play->ui, buttons[i].hint);
        cut_bottom(&column, 4);
    }
}

/* A tap or a pinch zooms in, so the only button goes back out. */
static void draw_zoom_out_button(Play *play) {
    Box corner = box_inset(play->layout.board, GAP, GAP);
    cut_bottom(&corner, play->covered);
    if (corner.h < FINGER_TARGET || !framing_is_zoomed(play)) return;
    corner = cut_right(&corner, FINGER_TARGET);
    ui_sign_button(play->ui, cut_bottom(&corner, FINGER_TARGET), SIGN_MINUS, BUTTON_DARK, (Action){play_zoom, play, 0});
    ui_hint(play->ui, "Show the whole board");
}

void play_draw_board(Play *play) {
    Canvas *canvas = play->ui->canvas;
    Box frame = play->layout.board, clip = canvas_clip(canvas, frame);
    Touch touch = ui_surface(play->ui, frame, play_handle_board, play);
    ui_allow_glide(play->ui);
    bool has_cursor = play_list_board(play, frame);
    BoardArt art = {.canvas = canvas, .camera = &play->camera, .looks = &play->looks};
    canvas_block(canvas, frame, THEME_TABLE);
    if (play->is_animating)
        playback_draw(play, art);
    else
        draw_live(play, art, has_cursor || touch == TOUCH_HOVER || (touch == TOUCH_PRESS && play->grip == GRIP_CLICK));
    if (has_cursor && play->composer.pointed == HM_NO_UNIT) play_draw_cursor(play, &art);
    art_draw_coordinates(&art);
    if (play->ui->keyboard.is_steering) cursor_draw_keys(play);
    if (!play->ui->is_compact) draw_corner_masks(canvas, frame, CARD_CORNER, THEME_PAPER);
    play_describe_board(play, frame);
    minimap_draw(play);
    signposts_draw(play);
    (play->ui->is_compact ? draw_zoom_out_button : draw_zoom_buttons)(play);
    canvas->clip = clip;
}
