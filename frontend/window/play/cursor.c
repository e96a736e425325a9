/* The hex cursor, which stands in for the pointer while the board has the keyboard's focus. */
#include "window/play/batch_parts.h"
#include "window/play/parts.h"

#include "draw/place_art.h"
#include "draw/value_hex.h"
#include "private/wrap.h"

enum { LEAP = 5, SMALLEST_HEX = 9, COMFORTABLE_HEX = 20 };

/* Where the viewer's oldest unit is, or else a hex that it owns; or HM_NO_HEX. */
HmHex play_home_hex(const HmState *view) {
    if (view->viewer == HM_PUBLIC) return HM_NO_HEX;
    for (int slot = 0; view->rules->has_units && slot < hm_scalar(view, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(view, slot);
        bool is_own = unit != HM_NO_UNIT && hm_unit_get(view, unit, view->rules->unit_owner) == view->viewer;
        if (is_own && hm_unit_hex(view, unit) != HM_NO_HEX) return hm_unit_hex(view, unit);
    }
    const int32_t *owners = hm_values(view, view->rules->cell_owner);
    for (HmHex hex = 0; hex < view->board->size; hex++)
        if (owners[hex] == view->viewer) return hex;
    return HM_NO_HEX;
}

/* The board stays put until the cursor nears the edge of the frame. */
static void keep_in_sight(Play *play) {
    const HmBoard *board = play_view(play)->board;
    Camera *camera = &play->camera;
    if (camera->radius < SMALLEST_HEX) {
        HmPoint centre = hm_hex_centre(board, play->cursor);
        *camera = (Camera){camera->frame, {centre.x, centre.y}, COMFORTABLE_HEX};
        play->camera_is_free = true;
    }
    if (!play->camera_is_free) return;
    Box room = box_inset(camera->frame, fmin(3 * camera->radius, camera->frame.w / 3),
                         fmin(3 * camera->radius, camera->frame.h / 3));
    Vec at = camera_hex_centre(camera, board, play->cursor);
    camera_pan(camera, board,
               vec_sub((Vec){clamp(at.x, room.x, room.x + room.w), clamp(at.y, room.y, room.y + room.h)}, at));
}

static void put_on(Play *play, HmPlaceId place) {
    HmHex hex = hm_place_hex(play_view(play)->board, place);
    play->cursor_place = place;
    if (hex != play->cursor) play->cursor_depth = 0;
    play->cursor = hex;
    play->ui->rested_at = play->ui->now;
    keep_in_sight(play);
}

static HmHex first_place(const Play *play) {
    const HmState *view = play_view(play);
    HmHex hex = play_home_hex(view);
    if (hex == HM_NO_HEX) hex = view->board->rows / 2 * view->board->cols + view->board->cols / 2;
    while (!hm_board_has(view->board, hex)) hex = (hex + 1) % view->board->size;
    return hex;
}

static void cursor_point(Play *play) {
    if (!hm_board_has(play_view(play)->board, play->cursor)) put_on(play, first_place(play));
    play->hovered = play->cursor;
    play->ui->pointer = play_fan_place(play, play->cursor, play->cursor_depth);
    if (!box_holds(play->camera.frame, play->ui->pointer)) {
        play->camera_is_free = true;
        keep_in_sight(play);
        play->ui->pointer = play_fan_place(play, play->cursor, play->cursor_depth);
    }
    const HmBoard *board = play_view(play)->board;
    if (!hm_board_has_place(board, play->cursor_place) || hm_place_hex(board, play->cursor_place) != play->cursor)
        play->cursor_place = play->cursor;
    if (hm_is_side_or_corner(play->cursor_place))
        play->ui->pointer = camera_hex_centre(&play->camera, board, play->cursor_place);
    play_point(play, play->ui->pointer);
    play->aimed = play->cursor_place;
}

/* The next hex that way, over any holes. Where a board with a shape has none, the nearest that lies further on. */
static HmHex hex_towards(const HmBoard *board, HmHex from, int across, int down) {
    int col = from % board->cols, row = from / board->cols;
    int breadth = !board->holes ? 1 : across ? board->rows : board->cols, length = across ? board->cols : board->rows;
    for (int lane = 0; lane < 2 * breadth - 1; lane++) {
        int aside = lane % 2 ? (lane + 1) / 2 : -lane / 2;
        for (int step = 1; step < length; step++) {
            HmHex hex = hm_wrap_at(board, col + (across ? across * step : aside), row + (down ? down * step : aside));
            if (hex != HM_NO_HEX) return hex;
        }
    }
    return from;
}

static void move(Play *play, int arrow, int steps) {
    HmHex hex = play->cursor;
    for (int step = 0; step < steps; step++)
        hex = hex_towards(play_view(play)->board, hex, (arrow == KEY_RIGHT) - (arrow == KEY_LEFT),
                          (arrow == KEY_DOWN) - (arrow == KEY_UP));
    put_on(play, hex);
}

/* Where orders can start. Hexes that are the player's own, or hold one of their units, count before all others. */
static void list_starts(Play *play, HmInts *hexes) {
    const HmState *view = play_view(play);
    uint64_t kinds = play->controller.kinds & composer_clickable_kinds(view->rules);
    HmInts others = {0};
    for (int kind = 0; kind < view->rules->order_count; kind++) {
        const HmLegal *first = &play->controller.firsts[kind];
        for (int i = 0; (kinds & kind_bit(kind)) && i < first->values.count; i++) {
            HmPlaceId hex = value_place(view, first->arg, first->values.items[i]);
            if (hex == HM_NO_HEX) continue;
            bool is_own =
                hm_is_side_or_corner(hex) || hm_place_owner(view, hex) == view->viewer || hm_first_unit_at(view, hex);
            hm_ints_push(is_own ? hexes : &others, hex);
        }
    }
    if (hexes->count == 0) hm_ints_append(hexes, others.items, others.count);
    hm_ints_free(&others);
}

void cursor_list_choices(Play *play, HmInts *hexes) {
    if (play->composer.stage != COMPOSE_IDLE)
        hm_ints_append(hexes, play->composer.targets.items, play->composer.targets.count);
    else if (play->plotter.stage != PLOT_IDLE)
        hm_ints_append(hexes, play->plotter.next.values.items, play->plotter.next.values.count);
    else
        list_starts(play, hexes);
    hm_ints_sort_unique(hexes);
}

bool cursor_move_to(Play *play, HmPlaceId place) {
    if (!play_view(play) || !hm_board_has_place(play_view(play)->board, place)) return false;
    put_on(play, place);
    cursor_point(play);
    return true;
}

/* To the next or the last hex on which a click does something, in reading order. */
static void jump(Play *play, int direction) {
    HmInts hexes = {0};
    animations_skip(play->animations);
    play_update(play);
    if (!play_view(play)) return;
    cursor_list_choices(play, &hexes);
    int before = 0;
    while (before < hexes.count && hexes.items[before] < play->cursor_place + (direction > 0)) before++;
    if (hexes.count > 0) put_on(play, hexes.items[(before + (direction > 0 ? 0 : hexes.count - 1)) % hexes.count]);
    hm_ints_free(&hexes);
}

static bool is_arrow(int key) { return key >= KEY_LEFT && key <= KEY_DOWN; }

bool cursor_key(Play *play, int key) {
    int plain = key & ~KEY_SHIFT;
    if (!is_arrow(plain) && key != 'n' && key != 'p' && key != 's' && key != ' ' && key != KEY_DELETE) return false;
    bool is_covered = play->ui->keyboard.home == 0;
    if (is_covered) return is_arrow(plain) && ui_key(play->ui, KEY_TAB);
    bool was_shown = ui_board_has_focus(play->ui);
    if (!play->ui->keyboard.is_steering && hm_board_has(play_view(play)->board, play->hovered))
        play->cursor = play->hovered;
    ui_focus_board(play->ui);
    play->description.list_has_focus = play->description.was_activated = false;
    cursor_point(play);
    if (key == 'n' || key == 'p')
        jump(play, key == 'n' ? 1 : -1);
    else if (!was_shown)
        put_on(play, play->cursor);
    else if (is_arrow(plain))
        move(play, plain, key & KEY_SHIFT ? LEAP : 1);
    else if (key == 's')
        play->cursor_depth++;
    else
        play_press_cursor(play, key == KEY_DELETE);
    return true;
}

uint32_t cursor_occasion(const Play *play) {
    const Composer *composer = &play->composer;
    const Selector *selector = &play->batches.selector;
    if (selector->stage > SELECT_HEXES) return (uint32_t)((selector->asked + 1) * 4 + selector->stage) << 2 | 3;
    if (composer->stage != COMPOSE_ORDER) return composer->stage;
    return ((uint32_t)composer->order.count * HM_MAX_ORDER_KINDS + (uint32_t)composer->order.kind) << 2 | COMPOSE_ORDER;
}

bool play_list_board(Play *play, Box frame) {
    ui_home_is_next(play->ui, cursor_occasion(play));
    ui_board_stop(play->ui, frame);
    if (!play_view(play) || !ui_board_has_focus(play->ui)) return false;
    cursor_point(play);
    return true;
}

void play_draw_cursor(const Play *play, const BoardArt *art) {
    Hexagon ring = art_whole_hex(art, play->cursor);
    double width = clamp(ring.radius * 0.09, 2, 4);
    if (hm_is_side_or_corner(play->cursor_place)) {
        art_outline_place(art, play->cursor_place, width + 2, THEME_WHITE);
        art_outline_place(art, play->cursor_place, width - 1, THEME_FOCUS);
        return;
    }
    ring.radius += 1.6 * width;
    draw_hexagon_frame(art->canvas, ring, width + 3, THEME_WHITE);
    ring.radius -= 1.7;
    draw_hexagon_frame(art->canvas, ring, width, THEME_FOCUS);
}

static void draw_tips(Play *play, const KeyTip *tips, int count) {
    Box board = box_inset(play->layout.board, 6, 4);
    cut_right(&board, 34);
    ui_key_tips(play->ui, cut_bottom(&board, KEY_TIPS_HEIGHT), tips, count);
}

static void draw_selecting_keys(Play *play) {
    static const KeyTip selecting[] = {{"K", "all keys"},        {"Arrows", "move"}, {"Space", "select"},
                                       {"X", "corner of a box"}, {"A", "all alike"}, {"G", "go there"},
                                       {"Tab", "orders"},        {"Esc", "done"}};
    static const KeyTip asking[] = {
        {"K", "all keys"}, {"Arrows", "move"}, {"Space", "choose"}, {"Enter", "confirm"}, {"Esc", "back"}};
    if (play->batches.selector.stage == SELECT_HEXES)
        draw_tips(play, selecting, HM_COUNT(selecting));
    else
        draw_tips(play, asking, HM_COUNT(asking));
}

/* Along the foot of the board, the keys that matter just now. */
void cursor_draw_keys(Play *play) {
    KeyTip tips[8];
    int count = 0;
    bool is_on_board = ui_board_has_focus(play->ui);
    bool has_order_in_hand = play->plotter.stage != PLOT_IDLE || play->composer.stage != COMPOSE_IDLE;
    if (is_selecting(play)) {
        draw_selecting_keys(play);
        return;
    }
    tips[count++] = (KeyTip){"K", "all keys"};
    if (is_on_board && composer_wants_number(&play->composer)) {
        tips[count++] = (KeyTip){"0-9", "number"};
    } else {
        tips[count++] = (KeyTip){"Arrows", "move"};
        tips[count++] = (KeyTip){"Space", "choose"};
    }
    if (is_on_board) tips[count++] = (KeyTip){"N", has_order_in_hand ? "next lit hex" : "next to order"};
    if (is_on_board && play->composer.pointed != HM_NO_UNIT) tips[count++] = (KeyTip){"S", "next in stack"};
    tips[count++] = (KeyTip){"Tab", "buttons"};
    if (is_on_board && (has_order_in_hand || play_can_end(play)))
        tips[count++] = (KeyTip){"Enter", has_order_in_hand ? "confirm" : "end your go"};
    if (has_order_in_hand || !is_on_board) tips[count++] = (KeyTip){"Esc", has_order_in_hand ? "drop it" : "board"};
    draw_tips(play, tips, count);
}
