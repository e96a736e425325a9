/* A bot's guess, scratch game and allowance. */
#include "bot/mind.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/view.h"
#include "play/play.h"
#include "private/canonical.h"
#include "private/rules.h"
#include "private/strings.h"

/* Effort is counted in hexes and units looked at. Smaller games than the ordinary one get no more evaluations. */
enum { ORDINARY_EVALUATION = 512 };

/* Rules that plan a whole go do their own search. */
enum { WHOLE_GO_COST = 12 * ORDINARY_EVALUATION };

bool hm_mind_open(HmMind *mind, HmGame *game, const HmBotTask *task, HmRandom *random, HmError *error) {
    HmState *real = hm_game_state(game);
    *mind = (HmMind){.task = task, .rules = real->rules, .random = random, .seat = task->seat, .error = error};
    if (!task->ignores_hooks) {
        mind->score = real->rules->score;
        mind->suggest = real->rules->suggest;
    }
    mind->guess = hm_view_new(real, task->seat, error);
    if (!mind->guess) return false;
    if (real->rules->has_secrets && !(mind->view = hm_state_clone(mind->guess, error))) return false;
    hm_view_assume(mind->guess, 0);
    mind->world_count = 1;
    mind->phase = hm_current_phase(mind->guess);
    mind->go = hm_go_of(mind->guess);
    mind->evaluation_cost = (int64_t)mind->guess->board->size + hm_scalar(mind->guess, HM_UNIT_COUNT);

    /* Seats that are ready have orders that cannot be seen, and are guessed like the rest. */
    if (mind->phase->mode == HM_MODE_SEALED) {
        hm_set_scalar(mind->guess, HM_ENDED, 0);
        if (mind->view) hm_set_scalar(mind->view, HM_ENDED, 0);
    }

    mind->state = hm_state_clone(mind->guess, error);
    mind->game = mind->state ? hm_game_new(mind->state, error) : NULL;
    if (!mind->game) return false;
    mind->game->is_guess = true;
    hm_game_play_recklessly(mind->game);
    if (!hm_mind_open_learnt(mind)) return false;
    return !mind->view || task->level == HM_BOT_RANDOM ||
           (hm_mind_deal(mind, game) && hm_state_copy(mind->state, mind->guess, error));
}

void hm_mind_close(HmMind *mind) {
    hm_mind_close_learnt(mind);
    hm_game_free(mind->game);
    hm_state_free(mind->guess);
    hm_state_free(mind->view);
    for (int index = 1; index < mind->world_count; index++) hm_state_free(mind->worlds[index]);
    free((void *)mind->worlds);
    free(mind->steps_to_news);
    hm_text_free(&mind->text);
}

static int percent_of_effort(const HmRules *rules, const HmBotTask *task) {
    int own = task->level == HM_BOT_EASY ? rules->easy_effort : task->level == HM_BOT_HARD ? rules->hard_effort : 0;
    int percent = own ? own : rules->bot_effort;
    return percent && !task->ignores_hooks ? percent : 100;
}

void hm_mind_allow(HmMind *mind, int evaluations, int step_cost) {
    mind->step_cost = step_cost;
    mind->effort = (int64_t)evaluations * ORDINARY_EVALUATION * percent_of_effort(mind->rules, mind->task) / 100;
}

void hm_mind_count_evaluation(HmMind *mind) {
    int64_t cost = mind->evaluation_cost + mind->step_cost * mind->steps;
    mind->effort -= cost > ORDINARY_EVALUATION ? cost : ORDINARY_EVALUATION;
    mind->steps = 0;
}

static void warn_author(const HmMind *mind) {
    HmError warning = *mind->error;
    hm_error_append(&warning, " (in a position that a bot only guessed at, not in the real game: the bot has dropped "
                              "that line of play)");
    hm_rules_warn(mind->rules, &warning);
}

void hm_mind_fail(HmMind *mind) {
    if (!mind->failed && mind->error->kind == HM_ERROR_SCRIPT) {
        mind->hit_limit |= hm_error_is_limit(mind->error);
        warn_author(mind);
    }
    mind->aborted |= mind->error->kind == HM_ERROR_SYSTEM;
    mind->failed = mind->has_dropped = true;
}

static bool is_awake(HmMind *mind) {
    if (!mind->aborted && mind->task->stop && *mind->task->stop) {
        hm_refuse(mind->error, "the bot was stopped");
        mind->failed = mind->aborted = true;
    }
    return !mind->failed;
}

bool hm_mind_has_time(HmMind *mind) {
    is_awake(mind);
    return !mind->aborted && !mind->hit_limit && mind->effort >= mind->evaluation_cost;
}

void hm_mind_load(HmMind *mind, const HmState *state, uint64_t dice_seed) {
    mind->failed = mind->aborted || mind->hit_limit;
    if (mind->failed || !hm_mind_check(mind, hm_state_copy(mind->state, state, mind->error))) return;
    hm_dice_seed(mind->state, dice_seed);
    hm_game_forget(mind->game);
}

bool hm_mind_save(HmMind *mind, HmState **copy) {
    if (mind->failed) return false;
    if (*copy) return hm_mind_check(mind, hm_state_copy(*copy, mind->state, mind->error));
    *copy = hm_state_clone(mind->state, mind->error);
    return hm_mind_check(mind, *copy != NULL);
}

static bool was_taken(HmMind *mind, bool taken) {
    mind->steps++;
    return hm_mind_check(mind, taken || mind->error->kind == HM_ERROR_INPUT) && taken;
}

bool hm_mind_submit(HmMind *mind, const HmOrder *order) {
    return is_awake(mind) && was_taken(mind, hm_game_submit(mind->game, order, mind->error));
}

bool hm_mind_can_end(HmMind *mind, int seat) {
    return !mind->failed && was_taken(mind, hm_game_can_finish(mind->game, seat, mind->error));
}

bool hm_mind_end(HmMind *mind, int seat) {
    return !mind->failed && was_taken(mind, hm_game_finish(mind->game, seat, mind->error));
}

HmPick hm_mind_sample(HmMind *mind, int seat, HmOrder *order) {
    HmPick pick = HM_PICK_NOTHING;
    mind->steps++;
    bool ok = is_awake(mind) &&
              hm_mind_check(mind, hm_sample_step(mind->game, mind->random, seat, order, &pick, mind->error));
    return ok ? pick : HM_PICK_NOTHING;
}

bool hm_mind_sample_order(HmMind *mind, int seat, HmOrder *order) {
    for (int tries = 0; tries < 8; tries++)
        if (hm_mind_sample(mind, seat, order) == HM_PICK_ORDER) return true;
    return false;
}

bool hm_mind_take(HmMind *mind, int seat, HmPick pick, const HmOrder *order) {
    if (pick == HM_PICK_ORDER) return hm_mind_check(mind, hm_game_submit_sampled(mind->game, order, mind->error));
    return pick == HM_PICK_END && hm_mind_end(mind, seat);
}

/* The answer is as HmScript's `orders` gives it, with the texts in the mind's. */
static bool ask_for_suggestions(HmMind *mind, int seat, int variety, HmInts *words) {
    const HmRules *rules = mind->rules;
    HmCall call = {.hook = mind->suggest, .state = hm_game_draft(mind->game, seat, mind->error), .seat = seat};
    if (!call.state) return false;
    call.text = hm_player_kind_names[mind->task->level];
    call.has_subject = true;
    call.subject = hm_random_below(&(HmRandom){mind->task->seed + (uint64_t)variety}, INT32_MAX);
    hm_text_clear(&mind->text);
    rules->script->begin_step(rules->script_self);
    if (rules->script->orders) return rules->script->orders(rules->script_self, &call, words, &mind->text, mind->error);
    if (!rules->script->lines(rules->script_self, &call, &mind->text, mind->error)) return false;
    if (mind->text.length) hm_ints_append(words, (int32_t[]){-1, (int32_t)mind->text.length}, 2);
    return !words->failed || hm_out_of_memory(mind->error);
}

static void read_lines(HmMind *mind, int seat, char *text, int length, HmOrders *orders, bool *is_whole) {
    HmOrder order;
    if (text[length - 1] == '\n') text[length - 1] = '\0';
    for (char *line; !mind->failed && (line = hm_next_token(&text, "\n"));) {
        *is_whole = strcmp(line, "end") == 0;
        if (!*is_whole && was_taken(mind, hm_game_parse_either(mind->game, seat, line, &order, mind->error)))
            hm_orders_add(orders, &order);
    }
}

/* Says whether they close with "end". */
static bool read_suggestions(HmMind *mind, int seat, const HmInts *words, HmOrders *orders) {
    HmOrder order;
    bool is_whole = false;
    char *text = mind->text.chars;
    for (int at = 0; at < words->count && !mind->failed;) {
        int kind = words->items[at++], count = words->items[at++];
        if (kind < 0) {
            read_lines(mind, seat, text, count, orders, &is_whole);
            text += count;
            continue;
        }
        hm_order_start(&order, kind, seat);
        while (order.count < count) order.values[order.count++] = words->items[at++];
        hm_orders_add(orders, &order);
        is_whole = false;
    }
    return is_whole;
}

bool hm_mind_suggestions(HmMind *mind, int seat, int variety, HmOrders *orders) {
    if (!mind->suggest || mind->failed) return false;
    HmInts words = {0};
    bool is_whole = false;
    if (hm_mind_check(mind, ask_for_suggestions(mind, seat, variety, &words))) {
        is_whole = read_suggestions(mind, seat, &words, orders);
        if (hm_orders_failed(orders)) hm_mind_check(mind, hm_out_of_memory(mind->error));
        hm_mind_count_evaluation(mind);
        if (is_whole) mind->effort -= WHOLE_GO_COST;
    } else {
        mind->failed = mind->aborted || mind->hit_limit; /* the hook only reads, so the line can go on without it */
    }
    hm_ints_free(&words);
    return is_whole && !mind->failed;
}
