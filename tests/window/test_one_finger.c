/* Whole games on a phone. Seat 1 gives orders at random, by one finger alone, against a bot. */
#include "draw/value_hex.h"
#include "hexmoot/random.h"
#include "window/thumb.h"

enum { MOST_TAPS = 3000, ORDERS_IN_A_GO = 2 };

static int sealed_orders;
static HmRandom chance = {7};

static int pick(int count) { return (int)hm_random_below(&chance, (uint32_t)count); }

static const Hotspot *hotspot_at(Vec at) {
    for (int i = ui.hotspot_count - 1; i >= 0; i--)
        if (box_holds(ui.hotspots[i].box, at)) return &ui.hotspots[i];
    return NULL;
}

static bool is_board_at(Vec at) {
    return hotspot_at(at) && hotspot_at(at)->action.target == &play && hotspot_at(at)->glides &&
           !hotspot_at(at)->list.handler;
}

/* Somewhere on the board where a drag plots nothing. */
static Vec find_grip(Box open) {
    Start starts[MOST_STARTS];
    for (int tries = 0; tries < 200; tries++) {
        Vec at = {open.x + pick((int)open.w), open.y + pick((int)open.h)};
        HmHex hex = camera_hex_at(&play.camera, play.looks.view->board, at);
        uint64_t plotted = plotted_kinds(play.looks.view->rules);
        if (is_board_at(at) && (hex == HM_NO_HEX || !controller_starts_at(&play.controller, plotted, hex, starts)))
            return at;
    }
    ck_abort_msg("there is nowhere to drag the board by");
    return (Vec){0, 0};
}

/* Taps to zoom in, and drags, until the hex is in sight and large enough. */
static Vec bring_into_reach(HmHex hex) {
    for (int tries = 0; tries < 60; tries++) {
        Box open = play.layout.board;
        open.h -= play.covered;
        bool is_small = play.camera.radius < 18;
        if (is_board_at(hex_place(hex)) && !is_small) return hex_place(hex);
        Vec grip = find_grip(open), way = vec_sub(box_centre(open), hex_place(hex));
        if (is_small)
            tap_at(is_board_at(hex_place(hex)) ? hex_place(hex) : grip);
        else
            drag(grip, vec_add(grip, vec_towards((Vec){0, 0}, way, fmax(20, hypot(way.x, way.y)))));
    }
    ck_abort_msg("%s cannot be reached", hm_hex_name(play.looks.view->board, hex).text);
    return (Vec){0, 0};
}

static void tap_one_of(const HmInts *hexes) { tap_at(bring_into_reach(hexes->items[pick(hexes->count)])); }

/* The buttons that act on the order in hand: its options come after the cross and the arrow back. */
static void tap_an_option(void) {
    int count = composer_option_count(&play.composer), option = pick(count < 20 ? count : 20);
    for (int i = ui.keyboard.count - 1; i >= 0; i--) {
        Stop stop = ui.keyboard.stops[i];
        if (stop.scroll != &play.card_scroll || stop.action.target != &play.composer || stop.action.value != option)
            continue;
        tap_stop(stop);
        return;
    }
    ck_abort_msg("option %d has no button", option);
}

static void go_on_with_order(void) {
    Composer *composer = &play.composer;
    if (composer_can_confirm(composer))
        tap("Confirm");
    else if (composer_option_count(composer) > 0 && (composer->targets.count == 0 || composer->options.count > 0))
        tap_an_option();
    else if (composer->targets.count > 0)
        tap_one_of(&composer->targets);
    else
        tap("Undo");
}

static void list_origins(HmInts *hexes) {
    const HmState *view = play.looks.view;
    for (int kind = 0; kind < view->rules->order_count; kind++) {
        const HmLegal *first = &play.controller.firsts[kind];
        if (!(play.controller.kinds & composer_clickable_kinds(view->rules) & kind_bit(kind)) || !first->arg) continue;
        for (int i = 0; i < first->values.count; i++)
            if (value_hex(view, first->arg, first->values.items[i]) != HM_NO_HEX)
                hm_ints_push(hexes, value_hex(view, first->arg, first->values.items[i]));
    }
}

static bool begin_order(void) {
    HmInts hexes = {0};
    list_origins(&hexes);
    bool has_any = hexes.count > 0;
    if (has_any) tap_one_of(&hexes);
    hm_ints_free(&hexes);
    return has_any;
}

static void take_a_step(int *orders_begun) {
    const HmState *state = hm_game_state(hm_match_game(table->match));
    if (play.is_animating) {
        tap("Skip");
    } else if (!(hm_to_act(state) & hm_seat_bit(1))) {
        int seat = __builtin_ctz(hm_to_act(state) / hm_seat_bit(1)) + 1;
        ASSERT_OK(hm_match_play_bot(table->match, seat, HM_BOT_RANDOM, &test_error));
        pass(0);
    } else if (play.sheets.is_open) {
        tap("Close");
    } else if (play.composer.stage != COMPOSE_IDLE) {
        go_on_with_order();
    } else if (play.plotter.stage != PLOT_IDLE && play.plotter.next.values.count > 0) {
        tap_one_of(&play.plotter.next.values);
    } else if (!((++*orders_begun <= ORDERS_IN_A_GO || !play.facts.can_end) && begin_order())) {
        for (HmWaiting waiting = {0}; hm_waiting_next(play.looks.view, &waiting);) sealed_orders++;
        tap(find("End anyway") >= 0 ? "End anyway" : hm_current_phase(state)->end_label);
        *orders_begun = 0;
    }
}

static int count_own_orders(void) {
    int count = 0, cursor = 0;
    for (const HmEvent *event; (event = hm_player_next_event(play.controller.player, &cursor));)
        count += event->seat == 1 && strcmp(event->kind, "order") == 0;
    return count;
}

static const struct {
    const char *ruleset, *settings;
} games[] = {{"connect", "{\"size\": 5}"},         {"surge", "{\"turn_limit\": 3}"},
             {"hexland", "{\"turn_limit\": 3}"},   {"hexagistan", "{\"turn_limit\": 3}"},
             {"powerdisk", "{\"turn_limit\": 3}"}, {"wargame", "{\"turn_limit\": 2}"}};

TEST_EACH(a_whole_game_is_played_by_one_finger, 6 * PHONES) {
    begin_on_phone(set_up_table(games[_i / PHONES].ruleset, games[_i / PHONES].settings), _i % PHONES);
    for (int taps = 0, orders_begun = 0; !hm_scalar(play.looks.view, HM_OVER); taps++) {
        ck_assert_msg(taps < MOST_TAPS, "the game does not end");
        ASSERT_FITS_FINGERS();
        take_a_step(&orders_begun);
    }
    ck_assert_int_ge(count_own_orders() + sealed_orders, 3);
}
