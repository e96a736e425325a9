#include "window/play/parts.h"

#include <xxhash.h>

enum { MOST_STEPS_TAGGED = 3 };

/* The path so far, with its tentative step; or the order that a click on the hex under the pointer would give. */
static bool find_order_in_hand(Play *play, bool is_hovered, HmOrder *order) {
    const Plotter *plotter = &play->plotter;
    if (plotter->stage != PLOT_IDLE) {
        hm_order_copy(order, &plotter->order);
        if (plotter->tentative != HM_NO_HEX) order->values[order->count++] = plotter->tentative;
        return true;
    }
    return is_hovered && play->composer.stage != COMPOSE_IDLE &&
           hm_board_has_place(play_view(play)->board, play->aimed) &&
           composer_click_order(&play->composer, play->aimed, order);
}

void forecast_update(Play *play, bool is_hovered) {
    Forecast *forecast = &play->forecast;
    HmOrder order;
    bool has_order = find_order_in_hand(play, is_hovered, &order);
    if (has_order && play->plotter.stage != PLOT_IDLE) play_preview(play, &order, &play->tip);

    uint64_t in_hand =
        has_order ? XXH3_64bits_withSeed(order.values, order.count * sizeof *order.values, (uint64_t)order.kind) : 0;
    int turn = hm_scalar(play_view(play), HM_TURN);
    if ((forecast->is_current && forecast->in_hand == in_hand) || forecast->failed_turn == turn) return;
    forecast->is_current = true;
    forecast->in_hand = in_hand;
    HmError ignored; /* if the fault is real, the turn itself will show it */
    if (!hm_arrivals_forecast(play->controller.player, has_order ? &order : NULL, &forecast->arrivals, &ignored))
        forecast->failed_turn = turn;
    board_description_forget(&play->description);
}

static bool is_beaten(const Play *play, const HmArrival *arrival) {
    return arrival->fights && arrival->winner != play->controller.seat;
}

/* "5"; "3, 2" for those that come in different steps, and so do not fight together; or "3<4" for one that loses. */
static void draw_tag(const Play *play, const BoardArt *art, const HmArrival *first, int count) {
    HmText tag = {0};
    bool matters = count > 1, loses = false;
    for (const HmArrival *arrival = first; arrival < first + count; arrival++) {
        matters |= !arrival->goes_on || arrival->fights || arrival->marches > 1;
        loses |= is_beaten(play, arrival);
        if (arrival - first == MOST_STEPS_TAGGED) hm_text_add(&tag, "…");
        if (arrival - first >= MOST_STEPS_TAGGED) continue;
        hm_text_format(&tag, "%s%lld", arrival > first ? ", " : "", (long long)arrival->strength);
        if (is_beaten(play, arrival) && arrival->winner_total >= arrival->strength)
            hm_text_format(&tag, "%s%d", arrival->winner_total == arrival->strength ? "=" : "<", arrival->winner_total);
    }
    if (matters) art_draw_hex_tag(art, first->hex, hm_text_string(&tag), loses ? THEME_ALERT : THEME_WHITE);
    hm_text_free(&tag);
}

void forecast_draw(const Play *play, const BoardArt *art) {
    const HmArrivals *arrivals = &play->forecast.arrivals;
    for (int first = 0, end = 0; first < arrivals->count; first = end) {
        while (end < arrivals->count && arrivals->items[end].hex == arrivals->items[first].hex) end++;
        draw_tag(play, art, &arrivals->items[first], end - first);
    }
}

static const char *outcome(const Play *play, const HmArrival *arrival) {
    if (!arrival->fights) return "";
    return !is_beaten(play, arrival) ? ", and wins" : arrival->winner == HM_NOBODY ? ", and ties" : ", and loses";
}

void forecast_describe_hex(const Play *play, HmHex hex, HmText *text) {
    const HmArrivals *arrivals = &play->forecast.arrivals;
    const char *heading = "\nIf nobody else moves:";
    for (int i = 0; i < arrivals->count && !play->is_animating; i++) {
        const HmArrival *arrival = &arrivals->items[i];
        if (arrival->hex != hex) continue;
        hm_text_format(text, "%s\n%lld of yours arrives in step %d", heading, (long long)arrival->strength,
                       arrival->step);
        if (arrival->marches > 1) hm_text_format(text, ", by %d marches", arrival->marches);
        hm_text_add(text, outcome(play, arrival));
        heading = "";
    }
}
