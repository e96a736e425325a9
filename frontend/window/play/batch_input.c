/* Selecting and sending, by clicks, drags and keys. */
#include "window/play/batch_parts.h"

enum { DRAG_SLOP = 7 };

static void select_between(Play *play, Vec a, Vec b) {
    const Camera *camera = &play->camera;
    Box box = box_inset(box_between(a, b), -camera->radius * 0.4, -camera->radius * 0.4);
    const HmBoard *board = play_view(play)->board;
    HmInts hexes = {0};
    for (HmHex hex = 0; hex < board->size; hex++)
        if (hm_board_has(board, hex) && box_holds(box, camera_hex_centre(camera, board, hex)))
            hm_ints_push(&hexes, hex);
    selector_add_area(&play->batches.selector, &hexes);
    hm_ints_free(&hexes);
}

static Sweep sweep_for(Play *play, const PointerEvent *event) {
    Selector *selector = &play->batches.selector;
    if (selector->stage > SELECT_HEXES || (selector->stage == SELECT_OFF && !event->secondary) ||
        !batches_make_way(play))
        return SWEEP_NONE;
    const Offers *offers = selector_offers(selector);
    bool can_send = offers->movers + offers->travellers > 0 && hm_selection_has(&selector->selection, play->gripped);
    return can_send && !event->secondary ? SWEEP_SEND : SWEEP_BOX;
}

static void end_sweep(Play *play, Sweep sweep) {
    Batches *batches = &play->batches;
    if (sweep == SWEEP_BOX) {
        select_between(play, batches->box_from, batches->box_to);
    } else if (play->hovered != HM_NO_HEX && play->hovered != play->gripped && is_selecting(play)) {
        selector_choose(&batches->selector, selector_batch(&batches->selector, HM_BATCH_SEND, 0));
        selector_aim(&batches->selector, play->hovered);
    }
}

/* A press is left to the board until it has strayed too far to be a click. */
bool batch_drag(Play *play, const PointerEvent *event) {
    Batches *batches = &play->batches;
    if (event->kind == POINTER_PRESS) batches->sweep = SWEEP_NONE;
    if (event->kind == POINTER_DRAG && play->grip == GRIP_CLICK &&
        vec_distance(event->at, play->gripped_at) > DRAG_SLOP) {
        batches->sweep = sweep_for(play, event);
        batches->box_from = play->gripped_at;
    }
    Sweep sweep = batches->sweep;
    if (sweep == SWEEP_NONE || (event->kind != POINTER_DRAG && event->kind != POINTER_RELEASE)) return false;
    play->grip = GRIP_NONE;
    batches->box_to = event->at;
    if (event->kind == POINTER_RELEASE) batches->sweep = SWEEP_NONE;
    if (event->kind == POINTER_RELEASE && !event->cancelled) end_sweep(play, sweep);
    return true;
}

/* The move that the order in hand is, or that one of its branches is, if it has gone no further than its start. */
static bool find_move_in_hand(Play *play, HmOrder *order) {
    const Composer *composer = &play->composer;
    for (int i = 0; composer->stage == COMPOSE_BRANCHES && i < composer->branch_count; i++) {
        composer_option_order(composer, i, order);
        if (order->count == 1 && selector_can_send(&play->batches.selector, order)) return true;
    }
    if (composer->stage != COMPOSE_ORDER || composer->order.count != 1) return false;
    hm_order_copy(order, &composer->order);
    return selector_can_send(&play->batches.selector, order);
}

static HmHex origin_of(const Play *play, const HmOrder *order) {
    return hm_last_place(play_view(play), order->kind, order->values, 1);
}

void batch_offer_far_hex(Play *play, HmHex hex) {
    Batches *batches = &play->batches;
    HmError *trouble = &play->controller.trouble;
    HmOrder order;
    batches->far_hex = HM_NO_HEX;
    if (hex == HM_NO_HEX || !play->controller.has_trouble || trouble->kind != HM_ERROR_INPUT ||
        !find_move_in_hand(play, &order) || hm_hex_distance(play_view(play)->board, origin_of(play, &order), hex) < 2)
        return;
    batches->far_hex = hex;
    batches->far_origin = origin_of(play, &order);
    hm_error_append(trouble, ". Click it again to head there over several turns");
}

static bool is_between(int value, int a, int b) { return a < b ? a <= value && value <= b : b <= value && value <= a; }

/* The keyboard's box goes by rows and columns, as its cursor does. */
static void mark_corner(Play *play, HmHex hex) {
    Batches *batches = &play->batches;
    const HmBoard *board = play_view(play)->board;
    HmHex corner = batches->corner;
    batches->corner = corner == HM_NO_HEX ? hex : HM_NO_HEX;
    if (corner == HM_NO_HEX || hex == HM_NO_HEX) return;
    HmInts hexes = {0};
    for (HmHex other = 0; other < board->size; other++)
        if (hm_board_has(board, other) && is_between(other % board->cols, corner % board->cols, hex % board->cols) &&
            is_between(other / board->cols, corner / board->cols, hex / board->cols))
            hm_ints_push(&hexes, other);
    selector_add_area(&batches->selector, &hexes);
    hm_ints_free(&hexes);
}

bool batch_click(Play *play, HmHex hex) {
    Batches *batches = &play->batches;
    Selector *selector = &batches->selector;
    HmOrder order;
    if (selector->stage == SELECT_GOAL) {
        selector_aim(selector, hex);
    } else if (batches->corner != HM_NO_HEX) {
        mark_corner(play, hex);
    } else if (selector->stage != SELECT_OFF) {
        selector_toggle(selector, hex);
    } else if (hex != HM_NO_HEX && hex == batches->far_hex && find_move_in_hand(play, &order) &&
               origin_of(play, &order) == batches->far_origin) {
        composer_abandon(&play->composer);
        selector_send_one(selector, &order, hex);
    } else {
        return false;
    }
    return true;
}

static bool selecting_key(Play *play, int key) {
    Batches *batches = &play->batches;
    Selector *selector = &batches->selector;
    bool wants_number = selector_wants_number(selector);
    if (key == KEY_ESCAPE && batches->corner != HM_NO_HEX)
        batches->corner = HM_NO_HEX;
    else if (key == KEY_ENTER && selector_can_confirm(selector))
        selector_confirm(selector);
    else if (key == KEY_ENTER && selector->stage == SELECT_GOAL && ui_board_has_focus(play->ui))
        selector_aim(selector, play->cursor);
    else if (key == KEY_ESCAPE || key == KEY_BACKSPACE || key == KEY_ENTER)
        selector_back(selector);
    else if (wants_number && (key == KEY_UP || key == KEY_DOWN))
        selector_set_number(selector, (int64_t)selector->number + (key == KEY_UP ? 1 : -1));
    else if (wants_number && key >= '0' && key <= '9')
        selector_type_digit(selector, key - '0');
    else if (key == 'x' && selector->stage == SELECT_HEXES && ui_board_has_focus(play->ui))
        mark_corner(play, play->cursor);
    else
        return false;
    return true;
}

/* With nothing selected, G is for the order in hand. */
static void go_there(Play *play) {
    Selector *selector = &play->batches.selector;
    if (!is_selecting(play)) batches_toggle_selecting(play, 0);
    const Offers *offers = selector_offers(selector);
    if (offers->movers + offers->travellers > 0) selector_choose(selector, selector_batch(selector, HM_BATCH_SEND, 0));
}

bool batch_key(Play *play, int key) {
    if (is_selecting(play) && selecting_key(play, key)) return true;
    if (!selector_is_possible(&play->batches.selector)) return false;
    switch (key) {
    case 'x': batches_toggle_selecting(play, 0); break;
    case 'a':
        if (!is_selecting(play)) batches_toggle_selecting(play, 0);
        selector_add_alike(&play->batches.selector);
        break;
    case 'g': go_there(play); break;
    case 'i': batches_next_idle(play, 0); break;
    case 'b': batches_toggle_bot(play, 0); break;
    default: return false;
    }
    return true;
}
