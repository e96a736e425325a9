/* Asks for a hint, reads it, and keeps it for as long as it holds. */
#include <stdlib.h>
#include <string.h>

#include "player/advice.h"
#include "player/reasons.h"
#include "player/rehearsal.h"
#include "private/canonical.h"
#include "private/strings.h"
#include "window/play/parts.h"

void hint_dismiss(void *target, int unused) {
    (void)unused;
    Hint *hint = &((Play *)target)->hint;
    if (hint->worker) hm_bot_worker_cancel(hint->worker);
    hm_text_free(&hint->plan.orders);
    hm_text_clear(&hint->words);
    hm_text_clear(&hint->why);
    hint->stage = HINT_NONE;
    hint->line_count = hint->leg_count = hint->pointed_at = 0;
    hint->scroll.offset = 0;
}

void hint_free(Hint *hint) {
    hm_bot_worker_free(hint->worker);
    hm_text_free(&hint->plan.orders);
    hm_text_free(&hint->words);
    hm_text_free(&hint->why);
    free(hint->lines);
    free(hint->legs);
}

bool hint_is_possible(const Play *play) {
    return play->hint.wake && !animations_are_playing(play->animations) &&
           (hm_can_act(play_view(play)) & hm_seat_bit(play->controller.seat));
}

static bool start_thinking(Hint *hint, const HmPlayer *player, HmError *error) {
    HmBotTask task;
    if (!hint->worker) hint->worker = hm_bot_worker_new(hint->loader, hint->wake, NULL, error);
    if (!hint->worker || !hm_advice_task(player, &task, error)) return false;
    hint->fingerprint = task.seed;
    hint->version = hm_player_version(player);
    if (task.seed == hint->followed) {
        hint->plan.ends = true;
        hint->stage = HINT_SHOWN;
        return true;
    }
    HmGame *game = hm_player_copy_game(player, error);
    bool started = game && hm_bot_worker_start(hint->worker, game, &task, error);
    hm_game_free(game);
    if (started) hint->stage = HINT_THINKING;
    return started;
}

void hint_toggle(void *target, int unused) {
    Play *play = target;
    if (play->hint.stage != HINT_NONE) {
        hint_dismiss(play, unused);
    } else if (hint_is_possible(play) && plotter_finish(&play->plotter)) {
        HmError error;
        composer_abandon(&play->composer);
        controller_check(&play->controller, start_thinking(&play->hint, play->controller.player, &error), &error);
    }
}

static bool add_line(Play *play, const HmState *view, const HmOrder *order) {
    Hint *hint = &play->hint;
    if (!hm_grow(&hint->lines, &hint->line_capacity, hint->line_count + 1, sizeof *hint->lines) ||
        !hm_grow(&hint->legs, &hint->leg_capacity, hint->leg_count + HM_MAX_ORDER_VALUES, sizeof *hint->legs))
        return false;
    int legs =
        order_legs(view, &view->rules->orders[order->kind], order->values, order->count, hint->legs + hint->leg_count);
    hint->lines[hint->line_count++] =
        (HintLine){.words = hint->words.length, .first_leg = hint->leg_count, .leg_count = legs};
    hint->leg_count += legs;
    describe_order_in(play, view, order, &hint->words);
    hm_text_append(&hint->words, "", 1);
    return !hint->words.failed;
}

/* An order may name a unit that an earlier one has made or moved, so each is read once those have been given. */
static bool rehearse(Play *play, HmGame *scratch, char *orders, HmError *error) {
    int seat = play->controller.seat;
    HmOrder order;
    while (orders && *orders) {
        if (!hm_game_parse_canonical(scratch, seat, hm_split(&orders, "\n"), &order, error)) return false;
        const HmState *view = hm_game_draft(scratch, seat, error);
        if (!view) return false;
        if (!add_line(play, view, &order)) return hm_out_of_memory(error);
        if (orders && *orders && !hm_game_submit(scratch, &order, error)) return false;
    }
    return true;
}

/* A hint is still worth having if the rules fail to play it out. */
static bool add_reasons(Hint *hint, const HmPlayer *player, HmError *error) {
    HmReasons reasons = {0};
    hm_reasons_find(player, &hint->plan, &reasons, error);
    hm_text_add(&hint->why, hm_text_string(&reasons.summary));
    char *rest = reasons.orders.chars;
    for (int i = 0; i < hint->line_count; i++) {
        const char *why = rest ? hm_split(&rest, "\n") : "";
        hint->lines[i].why = hint->words.length;
        hm_text_append(&hint->words, why, strlen(why) + 1);
    }
    hm_reasons_free(&reasons);
    return !hint->words.failed || hm_out_of_memory(error);
}

static bool read_plan(Play *play, HmError *error) {
    HmGame *scratch = hm_rehearsal_new(play->controller.player, error);
    if (!scratch) return false;
    HmText orders = {0};
    hm_text_add(&orders, hm_text_string(&play->hint.plan.orders));
    bool ok = orders.failed ? hm_out_of_memory(error) : rehearse(play, scratch, orders.chars, error);
    hm_text_free(&orders);
    hm_game_free(scratch);
    return ok && add_reasons(&play->hint, play->controller.player, error);
}

static void collect(Play *play) {
    Hint *hint = &play->hint;
    HmError error;
    HmGame *game = hm_player_copy_game(play->controller.player, &error);
    HmThought thought = game ? hm_bot_worker_collect(hint->worker, game, &hint->plan, &error) : HM_THOUGHT_FAILED;
    hm_game_free(game);
    if (thought == HM_THOUGHT_PENDING) return;
    ui_redraw(play->ui);
    if (thought == HM_THOUGHT_READY && read_plan(play, &error)) {
        hint->stage = HINT_SHOWN;
        return;
    }
    if (thought != HM_THOUGHT_STALE) notices_error(play->notices, "There is no hint", &error);
    hint_dismiss(play, 0);
}

/* Another seat's sealed orders change the version, and nothing that the hint rests on. */
static bool still_holds(Hint *hint, const HmPlayer *player) {
    if (hint->version == hm_player_version(player)) return true;
    hint->version = hm_player_version(player);
    HmBotTask task;
    HmError ignored;
    return hm_advice_task(player, &task, &ignored) && task.seed == hint->fingerprint;
}

void hint_update(Play *play) {
    if (play->hint.stage != HINT_NONE && !still_holds(&play->hint, play->controller.player)) hint_dismiss(play, 0);
    if (play->hint.stage == HINT_THINKING) collect(play);
}

bool hint_can_be_taken(const Play *play) {
    return play->hint.stage == HINT_SHOWN && (play->hint.line_count > 0 || play_can_end(play));
}

/* The bot would stop here. Asked afresh, it would search with another seed, and revise its own orders for ever. */
static void note_followed(Hint *hint, const HmPlayer *player) {
    HmBotTask task;
    HmError ignored;
    if (hint->plan.ends && hint->line_count > 0 && hm_advice_task(player, &task, &ignored) &&
        task.seed != hint->fingerprint)
        hint->followed = task.seed;
}

static bool follow_plan(Play *play, bool joins_last) {
    HmError error;
    const HmBotPlan *plan = &play->hint.plan;
    if (plan->orders.length == 0)
        return controller_check(&play->controller, hm_advice_follow(play->controller.player, plan, &error), &error);
    return selector_give(&play->batches.selector,
                         (HmBatch){.kind = HM_BATCH_LIST, .orders = plan->orders.chars, .joins_last = joins_last});
}

void hint_take(void *target, int joins_last) {
    Play *play = target;
    if (!hint_can_be_taken(play)) return;
    plotter_abandon(&play->plotter);
    composer_abandon(&play->composer);
    if (still_holds(&play->hint, play->controller.player) && follow_plan(play, joins_last))
        note_followed(&play->hint, play->controller.player);
    hint_dismiss(play, 0);
}

bool hint_key(Play *play, int key) {
    bool is_open = play->hint.stage != HINT_NONE && play->plotter.stage == PLOT_IDLE;
    if (key == 'h' || (is_open && key == KEY_ESCAPE))
        hint_toggle(play, 0);
    else if (is_open && key == KEY_ENTER)
        hint_take(play, 0);
    else
        return false;
    return true;
}
