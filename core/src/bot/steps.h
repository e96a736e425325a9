/* The steps that bots take in a real game, told to a watch. Inline, since a simulation does little else. */
#ifndef HEXMOOT_BOT_STEPS_H
#define HEXMOOT_BOT_STEPS_H

#include "hexmoot/bot.h"
#include "hexmoot/legal.h"
#include "play/play.h"
#include "private/stuck.h"

static inline bool hm_bot_may_go_on(const _Atomic bool *stop, HmError *error) {
    return !stop || !*stop || hm_refuse(error, "the bot was stopped");
}

static inline void hm_watch_order(HmBotWatch *watch, const HmOrder *order) {
    watch->orders[order->kind]++;
    if (watch->on_step) watch->on_step(watch->listener, order->seat, order);
}

static inline bool hm_bot_finish(HmGame *game, int seat, HmBotWatch *watch, HmError *error) {
    if (watch->on_step) watch->on_step(watch->listener, seat, NULL);
    return hm_game_finish(game, seat, error);
}

/* Picks a step at random, and takes it. If a check is owed and the pick is no order, it makes the check
 * instead, and leaves `random` as it was. */
__attribute__((always_inline)) static inline bool hm_bot_step(HmGame *game, HmRandom *random, int seat, HmPick *pick,
                                                              HmBotWatch *watch, HmError *error) {
    HmOrder order;
    HmRandom before = *random;
    if (!hm_sample_step(game, random, seat, &order, pick, error)) return false;
    if (*pick != HM_PICK_ORDER && game->owes_check) {
        *random = before;
        return hm_flow_make_owed_check(game, error);
    }
    game->owes_check = false;
    if (*pick != HM_PICK_ORDER)
        return *pick == HM_PICK_END ? hm_bot_finish(game, seat, watch, error) : hm_fail_stuck(game, seat, error);
    hm_watch_order(watch, &order);
    return hm_game_submit_sampled(game, &order, error);
}

#endif
