/* Asking for a hint, and taking it. */
#include "host/advice.h"

#include <string.h>

#include "host/bot_worker.h"
#include "private/canonical.h"
#include "private/strings.h"

bool hm_advice_task(HmSeat seat, HmBotTask *task, HmError *error) {
    HmGame *game = hm_seat_game(seat);
    if (seat.number == HM_PUBLIC) return hm_refuse(error, "a spectator can only watch");
    if (!(hm_can_act(hm_game_state(game)) & hm_seat_bit(seat.number)))
        return hm_refuse(error, "you have nothing to do just now");
    *task = (HmBotTask){.level = HM_BOT_NORMAL, .seat = seat.number};
    return hm_bot_fingerprint(game, seat.number, &task->seed, error);
}

bool hm_advice_follow(HmSeat seat, const HmBotPlan *plan, HmError *error) {
    if (plan->orders.length == 0) return hm_seat_end(seat, error);
    HmText orders = {0};
    hm_text_add(&orders, plan->orders.chars);
    bool ok = !orders.failed || hm_out_of_memory(error);
    for (char *rest = orders.chars; ok && rest;) {
        const char *order = hm_split(&rest, "\n");
        ok = !*order || hm_seat_submit_canonical(seat, order, error);
    }
    hm_text_free(&orders);
    return ok;
}
