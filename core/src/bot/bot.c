/* Bots from outside: the levels, the choice of search, and turning what it finds into text or steps. */
#include "hexmoot/bot.h"

#include <string.h>

#include "bot/mind.h"
#include "bot/steps.h"
#include "learn/model.h"
#include "play/judge.h"
#include "private/script_guard.h"
#include "private/voice.h"

const char *const hm_player_kind_names[HM_PLAYER_KINDS] = {"human", "random", "easy", "bot", "hard"};

/* Evaluations for a go. One in a tree says less than one of a plan, and costs less. */
static const struct {
    int tree, plan;
} LEVELS[HM_PLAYER_KINDS] = {
    [HM_BOT_EASY] = {150, 40},
    [HM_BOT_NORMAL] = {4000, 1600},
    [HM_BOT_HARD] = {25000, 10000},
};

/* The effort of a step, against 512 for an evaluation. Games of short goes have quick ones. */
enum { TREE_STEP = 4, PLAN_STEP = 64 };

/* A go that has to be planned again and again gets less thought each time, and after this many orders it is ended. */
enum { ORDERS_THAT_HALVE_THOUGHT = 2, MOST_CONSIDERED_ORDERS = 1000 };

bool hm_player_kind_parse(const char *name, HmPlayerKind *kind, HmError *error) {
    HmChoices choices = {(const char **)hm_player_kind_names, HM_PLAYER_KINDS};
    int found = hm_choice_find(&choices, name, strlen(name));
    if (found >= 0) {
        *kind = (HmPlayerKind)found;
        return true;
    }
    HmHint hint = {.wrong = name};
    for (int i = 0; i < HM_PLAYER_KINDS; i++) hm_hint_offer(&hint, hm_player_kind_names[i]);
    hm_refuse(error, "no kind of player '%s'", name);
    return hm_hint_append(&hint, error);
}

static bool can_act(const HmState *state, int seat) { return (hm_can_act(state) & hm_seat_bit(seat)) != 0; }

static bool check_task(const HmState *state, const HmBotTask *task, HmError *error) {
    if (task->level <= HM_HUMAN || task->level >= HM_PLAYER_KINDS)
        return hm_refuse(error, "a bot's level is random, easy, bot or hard");
    if (task->seat < 1 || task->seat > state->seats)
        return hm_refuse(error, "there is no seat %d (try 1 to %d)", task->seat, state->seats);
    if (hm_scalar(state, HM_OVER)) return hm_refuse(error, "the game is over");
    return can_act(state, task->seat) || hm_refuse(error, "seat %d has nothing to do just now", task->seat);
}

static bool play_at_random(HmGame *game, const HmBotTask *task, HmBotWatch *watch, HmError *error) {
    const HmState *state = hm_game_state(game);
    HmRandom random = {task->seed};
    HmGo go = hm_go_of(state);
    for (HmStuckWatch stuck = {0}; hm_stuck_watch_count(&stuck, game, task->seat, 1, error);) {
        HmPick pick;
        if (!hm_bot_may_go_on(task->stop, error) || !hm_bot_step(game, &random, task->seat, &pick, watch, error))
            return false;
        if (pick == HM_PICK_END || !hm_go_continues(go, state) || !can_act(state, task->seat)) return true;
    }
    return false;
}

static bool same_spell(const HmMind *mind) {
    return hm_go_continues(mind->go, mind->state) && mind->phase->mode != HM_MODE_DECISION &&
           !hm_scalar(mind->state, HM_DECISION_COUNT);
}

/* Whether a go can end is judged on the seat's own draft, so one that is stuck in the guess is stuck in the game. */
static bool gets_somewhere(HmMind *mind, int seat, HmStuckWatch *stuck) {
    if (hm_stuck_watch_count(stuck, mind->game, seat, 1, mind->error)) return true;
    mind->failed = mind->aborted = true;
    return false;
}

static void choose_at_random(HmMind *mind, HmOrders *orders, bool *ends) {
    HmStuckWatch stuck = {0};
    HmOrder order;
    hm_mind_load(mind, mind->guess, mind->task->seed);
    do {
        HmPick pick = hm_mind_sample(mind, mind->seat, &order);
        *ends = pick == HM_PICK_END;
        if (pick != HM_PICK_ORDER) return;
        hm_orders_add(orders, &order);
    } while (hm_mind_take(mind, mind->seat, HM_PICK_ORDER, &order) && same_spell(mind) &&
             gets_somewhere(mind, mind->seat, &stuck));
}

/* The seat that keeps a sealed go or a run of decisions going; or 0. */
static int seat_holding_up(const HmMind *mind) {
    if (!hm_go_continues(mind->go, mind->state)) return 0;
    if (hm_scalar(mind->state, HM_DECISION_COUNT)) return hm_mind_next_seat(mind);
    return mind->phase->mode == HM_MODE_SEALED ? mind->seat : 0;
}

/* A decision, and a sealed go that a plan leaves open, get full thought each time that they come back. Playing by
 * chance shows much sooner that they always will. It leaves no trace on what the bot does. */
static void probe_for_an_end(HmMind *mind) {
    HmRandom random = *mind->random;
    int64_t steps = mind->steps;
    HmStuckWatch stuck = {0};
    HmOrder order;
    hm_mind_load(mind, mind->guess, mind->task->seed);
    for (int seat; (seat = seat_holding_up(mind)) && !mind->failed && gets_somewhere(mind, seat, &stuck);) {
        HmPick pick = hm_mind_sample(mind, seat, &order);
        if (pick == HM_PICK_END && mind->phase->mode == HM_MODE_SEALED) break;
        if (!hm_mind_take(mind, seat, pick, &order)) break;
    }
    hm_mind_load(mind, mind->guess, mind->task->seed);
    *mind->random = random;
    mind->steps = steps;
}

/* Without a score a tree goes by random games, which under fog are slow and seldom find anybody. */
static bool is_lost_in_fog(const HmMind *mind) { return mind->steps_to_news && !mind->score && !mind->learnt; }

static void choose(HmMind *mind, HmOrders *orders, bool *ends) {
    int given = mind->phase->mode == HM_MODE_IN_TURN ? hm_scalar(mind->guess, HM_ORDERS_GIVEN) : 0;
    HmPlayerKind level = mind->task->level;
    if (given >= HM_LONGEST_GO) return;
    if (mind->phase->mode == HM_MODE_DECISION) probe_for_an_end(mind);
    if (mind->aborted) return;
    if (level == HM_BOT_RANDOM || given >= MOST_CONSIDERED_ORDERS) {
        choose_at_random(mind, orders, ends);
    } else if (hm_phase_is_short(mind->phase) && !is_lost_in_fog(mind)) {
        hm_mind_allow(mind, LEVELS[level].tree, TREE_STEP);
        hm_tree_search(mind, orders, ends);
    } else {
        hm_mind_allow(mind, 2 + LEVELS[level].plan * ORDERS_THAT_HALVE_THOUGHT / (ORDERS_THAT_HALVE_THOUGHT + given),
                      level == HM_BOT_EASY ? TREE_STEP : PLAN_STEP);
        hm_plan_search(mind, orders, ends);
        if (!*ends && mind->phase->mode == HM_MODE_SEALED) probe_for_an_end(mind);
    }
}

/* Whether the real game may have gone another way than the scratch game, since that was loaded. */
static bool may_have_diverged(const HmMind *mind) {
    const HmState *state = mind->state;
    if (mind->phase->mode == HM_MODE_SEALED) return false;
    return mind->rules->has_secrets || hm_scalar(state, HM_REVEALED) || !same_spell(mind);
}

/* For a search that found nothing because its lines failed. Only what the real game would judge is judged, so a script
 * that fails here fails there too. */
static void choose_untried(HmMind *mind, HmOrders *orders, bool *ends) {
    HmOrder order;
    HmPick pick = HM_PICK_NOTHING;
    hm_mind_load(mind, mind->view ? mind->view : mind->guess, mind->task->seed);
    if (!mind->failed && !hm_sample_step(mind->game, mind->random, mind->seat, &order, &pick, mind->error))
        mind->aborted = true;
    else if (pick == HM_PICK_ORDER)
        hm_orders_add(orders, &order);
    *ends = pick == HM_PICK_END;
}

/* Whether the real game would take the order. It is left waiting if the phase is sealed, and else not given. */
static bool passes_judge(HmMind *mind, const HmOrder *order) {
    if (mind->phase->mode == HM_MODE_SEALED) return hm_mind_submit(mind, order);
    HmJudge judge;
    hm_rules_begin_step(mind->rules);
    if (mind->failed || !hm_mind_check(mind, hm_judge_open(&judge, mind->game, mind->seat, mind->error))) return false;
    HmVerdict verdict = hm_judge_start(&judge, order);
    if (verdict == HM_YES) verdict = hm_judge_whole(&judge, order);
    hm_judge_close(&judge);
    return hm_mind_check(mind, verdict != HM_BROKEN) && verdict == HM_YES;
}

/* Where what a seat sees depends on secrets, even a world in which they are all defaults can show it too much. So the
 * plan is judged on the real view, and cut short where that refuses it. */
static void keep_what_is_legal(HmMind *mind, HmOrders *orders, bool *ends) {
    HmOrder order;
    hm_mind_load(mind, mind->view, mind->task->seed);
    int count = hm_orders_count(orders), legal = 0;
    for (; legal < count; legal++) {
        hm_orders_get(orders, legal, &order);
        if (!passes_judge(mind, &order)) break;
        if (mind->phase->mode != HM_MODE_SEALED) return;
    }
    if (legal == count && (!*ends || hm_mind_can_end(mind, mind->seat))) return;
    orders->starts.count = legal;
    *ends = false;
    mind->has_dropped = true;
}

/* Keeps the orders up to the first whose outcome the bot has to see, and writes them to `text` unless that is NULL.
 * What an order that fails in the guess would do is left for the real game to show. */
static void keep_what_is_certain(HmMind *mind, HmOrders *orders, bool *ends, HmText *text) {
    HmOrder order;
    hm_mind_load(mind, mind->guess, mind->task->seed);
    for (int i = 0; i < hm_orders_count(orders) && !mind->failed; i++) {
        hm_orders_get(orders, i, &order);
        HmState *draft = text ? hm_game_draft(mind->game, mind->seat, mind->error) : NULL;
        if (text && !draft) {
            mind->aborted = true;
            return;
        }
        if (text) {
            hm_order_format(draft, &order, text);
            hm_text_add(text, "\n");
        }
        if (hm_mind_submit(mind, &order) && !may_have_diverged(mind)) continue;
        orders->starts.count = i + 1;
        *ends = false;
    }
}

static bool think(HmGame *game, const HmBotTask *task, HmRandom *random, HmOrders *orders, bool *ends, HmText *text,
                  HmError *error) {
    HmMind mind;
    *ends = false;
    HmVoice voice = hm_voice_set(game->state->rules, HM_VOICE_HUSHED);
    hm_scripts_hold(game->state->rules);
    bool ok = hm_mind_open(&mind, game, task, random, error);
    if (ok) {
        choose(&mind, orders, ends);
        mind.hit_limit = false;
        if (mind.view) keep_what_is_legal(&mind, orders, ends);
        mind.hit_limit = false;
        if (mind.has_dropped && !*ends && hm_orders_count(orders) == 0) choose_untried(&mind, orders, ends);
        keep_what_is_certain(&mind, orders, ends, text);
        ok = !mind.aborted;
    }
    hm_mind_close(&mind);
    hm_scripts_release(game->state->rules);
    hm_voice_set(game->state->rules, voice);
    if (ok && (hm_orders_failed(orders) || (text && text->failed))) return hm_out_of_memory(error);
    return ok && (*ends || hm_orders_count(orders) > 0 || hm_fail_stuck(game, task->seat, error));
}

bool hm_bot_plan(HmGame *game, const HmBotTask *task, HmBotPlan *plan, HmError *error) {
    HmRandom random = {task->seed};
    HmOrders orders = {0};
    *plan = (HmBotPlan){0};
    bool ok = check_task(hm_game_state(game), task, error) &&
              think(game, task, &random, &orders, &plan->ends, &plan->orders, error);
    hm_orders_free(&orders);
    if (!ok) hm_text_free(&plan->orders);
    return ok;
}

static bool give_orders(HmGame *game, const HmOrders *orders, HmBotWatch *watch, HmError *error) {
    HmOrder order;
    for (int i = 0; i < hm_orders_count(orders); i++) {
        hm_orders_get(orders, i, &order);
        hm_watch_order(watch, &order);
        if (!hm_game_submit(game, &order, error) || !hm_game_remember(game, order.seat, HM_AFTER_ORDER, error))
            return false;
    }
    return true;
}

static bool play_with_thought(HmGame *game, const HmBotTask *task, HmBotWatch *watch, HmError *error) {
    const HmState *state = hm_game_state(game);
    HmRandom random = {task->seed};
    HmGo go = hm_go_of(state);
    HmOrders orders = {0};
    bool ok = true, ends = false;
    HmStuckWatch stuck = {0};
    while (ok && !ends && hm_go_continues(go, state) && can_act(state, task->seat)) {
        hm_orders_clear(&orders);
        ok = hm_stuck_watch_count(&stuck, game, task->seat, HM_STEPS_IN_A_THOUGHT, error) &&
             hm_game_remember(game, task->seat, HM_BEFORE_STEP, error) &&
             think(game, task, &random, &orders, &ends, NULL, error) && give_orders(game, &orders, watch, error);
    }
    hm_orders_free(&orders);
    return ok && (!ends || hm_bot_finish(game, task->seat, watch, error));
}

bool hm_bot_play(HmGame *game, const HmBotTask *task, HmBotWatch *watch, HmError *error) {
    HmBotWatch unread = {0};
    if (!watch) watch = &unread;
    if (!check_task(hm_game_state(game), task, error)) return false;
    if (watch->on_task) watch->on_task(watch->listener, task);
    if (task->level == HM_BOT_RANDOM) return play_at_random(game, task, watch, error);
    return play_with_thought(game, task, watch, error);
}
