/* Asking for a hint, and taking it. */
#include "player/advice.h"

#include "bots/bot_worker.h"
#include "private/strings.h"

static bool make_task(HmGame *game, int seat, HmBotTask *task, HmError *error) {
    *task = (HmBotTask){.level = HM_BOT_NORMAL, .seat = seat};
    if (seat == HM_PUBLIC) return hm_refuse(error, "a spectator can only watch");
    if (!(hm_can_act(hm_game_state(game)) & hm_seat_bit(seat)))
        return hm_refuse(error, "you have nothing to do just now");
    return hm_bot_fingerprint(game, seat, &task->seed, error);
}

bool hm_advice_task(const HmPlayer *player, HmBotTask *task, HmError *error) {
    HmGame *game = hm_player_copy_game(player, error);
    bool ok = game && make_task(game, hm_player_seat(player), task, error);
    hm_game_free(game);
    return ok;
}

bool hm_advice_plan(const HmPlayer *player, HmBotPlan *plan, HmError *error) {
    HmBotTask task;
    HmGame *game = hm_player_copy_game(player, error);
    bool ok = game && make_task(game, hm_player_seat(player), &task, error) && hm_bot_plan(game, &task, plan, error);
    hm_game_free(game);
    return ok;
}

bool hm_advice_follow(HmPlayer *player, const HmBotPlan *plan, HmError *error) {
    if (plan->orders.length == 0) return hm_player_end(player, error);
    HmText orders = {0};
    hm_text_add(&orders, plan->orders.chars);
    bool ok = !orders.failed || hm_out_of_memory(error);
    for (char *rest = orders.chars; ok && rest;) {
        const char *order = hm_split(&rest, "\n");
        ok = !*order || hm_player_submit_canonical(player, order, error);
    }
    hm_text_free(&orders);
    return ok;
}
