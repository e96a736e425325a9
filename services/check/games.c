/* Plays games at random, an order at a time and by way of its text, as a player would. */
#include "check/games.h"

#include <inttypes.h>
#include <stdio.h>

#include "check/looks.h"
#include "hexmoot/legal.h"
#include "hexmoot/lua_rules.h"
#include "private/canonical.h"
#include "private/rules.h"
#include "private/stuck.h"

enum {
    MOST_STEPS = 400000,      /* in a game */
    MOST_REFUSALS = 200,      /* in a row */
    MOST_ENDLESS = 3,         /* games, before it is clear that none ends */
    STEPS_TO_A_TIME_OUT = 60, /* on average, in the games that have them */
    LOOKS_AT_A_KIND = 3,      /* of order, in each game */
    STEP_WITH_A_BOT = 12,
    IDLE_TURNS = 10,
};

typedef struct {
    HmCheck *check;
    int number; /* from 1 */
    HmSetup setup;
    HmGame *game;
    HmState *state;
    HmLog log;
    HmRandom random;       /* for play */
    HmRandom probe_random; /* for examining */
    HmText text;
    int steps, refusals;
    HmStuckWatch stuck;
    int last_order_turn;
    uint64_t phases_seen;
    uint8_t looks_at_kind[HM_MAX_ORDER_KINDS];
    HmError error;
} Trial;

/* The options that start this game. */
static void describe(const Trial *trial, HmText *text) {
    const HmState *state = trial->state;
    hm_text_format(text, "in game %d", trial->number);
    if (state) hm_text_format(text, ", turn %d, phase '%s'", hm_scalar(state, HM_TURN), hm_current_phase(state)->name);
    hm_text_format(text, ": --seed %" PRIu64, trial->setup.seed);
    if (trial->setup.players) hm_text_format(text, " --players %d", trial->setup.players);
    const char *name;
    json_t *value;
    json_object_foreach(trial->setup.settings, name, value) {
        hm_text_format(text, " --set %s=%s", name, json_string_value(value));
    }
}

/* Notes the trial's `error`. Returns false. */
static bool found(Trial *trial, HmFindingKind kind) {
    hm_text_clear(&trial->text);
    describe(trial, &trial->text);
    hm_findings_add(trial->check->findings, kind, &trial->error, hm_text_string(&trial->text));
    return false;
}

static void vary_setting(Trial *trial, const HmField *field) {
    const char *value = NULL;
    if (field->type == HM_TYPE_BOOL) value = hm_random_below(&trial->random, 2) ? "true" : "false";
    if (field->type == HM_TYPE_ENUM && field->choices.count > 0)
        value = field->choices.names[(field->initial + trial->number / 2) % field->choices.count];
    if (value && !json_object_get(trial->setup.settings, field->name))
        json_object_set_new(trial->setup.settings, field->name, json_string(value));
}

/* Even games have other switches and choices. From the third on, games have each number of players in turn. */
static void vary(Trial *trial) {
    const HmRules *rules = trial->check->rules;
    for (int i = 0; trial->number % 2 == 0 && i < rules->field_count; i++)
        if (rules->fields[i].scope == HM_SCOPE_SETTING) vary_setting(trial, &rules->fields[i]);
    int counts = rules->max_players - rules->min_players + 1, round = (trial->number - 3) / 2 % counts;
    if (!trial->setup.players && !trial->setup.map && trial->number > 2)
        trial->setup.players = trial->number % 2 ? rules->max_players - round : rules->min_players + round;
}

/* The rules may refuse a set-up that has been varied. */
static bool start(Trial *trial) {
    HmCheck *check = trial->check;
    trial->setup = check->setup;
    trial->setup.seed = (check->setup.seed + (uint64_t)trial->number - 1) & INT64_MAX;
    trial->setup.settings = json_deep_copy(check->setup.settings);
    trial->random = (HmRandom){trial->setup.seed};
    vary(trial);
    trial->game = hm_game_start(check->rules, &trial->setup, check->examines ? &trial->log : NULL, &trial->error);
    if (trial->game) trial->state = hm_game_state(trial->game);
    if (!trial->game && (trial->number == 1 || trial->error.kind != HM_ERROR_INPUT)) found(trial, HM_FOUND_ERROR);
    return trial->game != NULL;
}

static void examine_screen(Trial *trial, int viewer) {
    HmCheck *check = trial->check;
    if (!hm_try_looks(trial->game, viewer, &trial->error)) found(trial, HM_FOUND_ERROR);
    if (!hm_lua_check_hidden_state(check->rules, &trial->error)) found(trial, HM_FOUND_HIDDEN_STATE);
}

/* Random play leaves out orders that resign or cancel, and can pass a rare one by. */
static bool look_for_new_kinds(Trial *trial, int seat) {
    HmCheck *check = trial->check;
    HmOrder order;
    for (uint64_t left = hm_current_phase(trial->state)->order_kinds & ~check->legal_kinds; left; left &= left - 1) {
        bool legal = false;
        hm_order_start(&order, __builtin_ctzll(left), seat);
        if (!hm_sample_order(trial->game, &trial->probe_random, &order, &legal, &trial->error)) return false;
        if (legal) check->legal_kinds |= left & -left;
    }
    return true;
}

static void note_guess_error(void *listener, const HmError *warning) {
    Trial *trial = listener;
    if (warning->kind == HM_ERROR_SCRIPT)
        hm_findings_add(trial->check->findings, HM_FOUND_ERROR, warning, "");
    else
        fprintf(stderr, HM_WARNING_PREFIX "%s\n", warning->message);
}

/* A game survives an error in a bot's guess, but the author is here to hear of it. */
static bool ask_bot(Trial *trial, int seat) {
    HmPrivateRules *rules = hm_private_rules(trial->check->rules);
    const HmPrivateRules usual = *rules;
    rules->warn = note_guess_error;
    rules->warn_listener = trial;
    HmBotPlan plan = {0};
    bool ok = hm_bot_plan(trial->game, &(HmBotTask){.level = HM_BOT_EASY, .seat = seat}, &plan, &trial->error);
    rules->warn = usual.warn;
    rules->warn_listener = usual.warn_listener;
    hm_text_free(&plan.orders);
    return ok;
}

/* The screen is examined in each phase, and then less and less often. */
static void examine(Trial *trial, int seat) {
    uint64_t phase = (uint64_t)1 << (hm_current_phase(trial->state) - trial->state->rules->phases) % 64;
    bool is_due = (trial->steps & (trial->steps - 1)) == 0 && __builtin_ctz((unsigned)trial->steps) % 2 == 0;
    if (is_due || !(trial->phases_seen & phase)) examine_screen(trial, seat);
    trial->phases_seen |= phase;
    bool asks_bot = trial->number == 1 && (trial->steps == 1 || trial->steps == STEP_WITH_A_BOT);
    if (!look_for_new_kinds(trial, seat) || (asks_bot && !ask_bot(trial, seat))) found(trial, HM_FOUND_ERROR);
}

static bool give(Trial *trial, HmOrder *order) {
    HmCheck *check = trial->check;
    if (check->examines && trial->looks_at_kind[order->kind] < LOOKS_AT_A_KIND) {
        trial->looks_at_kind[order->kind]++;
        if (!hm_try_order_looks(trial->game, order, &trial->error)) found(trial, HM_FOUND_ERROR);
    }
    const HmState *draft = hm_game_draft(trial->game, order->seat, &trial->error);
    if (!draft) return false;
    hm_text_clear(&trial->text);
    hm_order_format(draft, order, &trial->text);
    check->orders++;
    trial->last_order_turn = hm_scalar(trial->state, HM_TURN);
    check->legal_kinds |= (uint64_t)1 << order->kind;
    return hm_game_parse_canonical(trial->game, order->seat, hm_text_string(&trial->text), order, &trial->error) &&
           hm_game_submit(trial->game, order, &trial->error);
}

/* In every other pair of games, players are slower to end a phase; in every fifth game, some miss a deadline. */
static bool act(Trial *trial, int seat) {
    HmGame *game = trial->game;
    if (trial->number % 5 == 0 && hm_random_below(&trial->random, STEPS_TO_A_TIME_OUT) == 0)
        return hm_game_advance(game, hm_to_act(trial->state), 0, &trial->error);
    HmOrder order;
    HmPick pick = HM_PICK_END;
    for (int tries = trial->number / 2 % 2 ? 2 : 1; tries > 0 && pick == HM_PICK_END; tries--)
        if (!hm_sample_step(game, &trial->random, seat, &order, &pick, &trial->error)) return false;
    return pick == HM_PICK_ORDER ? give(trial, &order) : hm_game_end(game, seat, &trial->error);
}

static int pick_seat(Trial *trial, HmSeats seats) {
    for (int skip = hm_random_below(&trial->random, __builtin_popcount(seats)); skip > 0; skip--) seats &= seats - 1;
    return __builtin_ctz(seats);
}

static bool step(Trial *trial) {
    HmSeats awaited = hm_to_act(trial->state);
    if (!awaited)
        return hm_refuse(&trial->error, "the game is stuck: it waits for nobody") || found(trial, HM_FOUND_NO_END);
    int seat = pick_seat(trial, awaited);
    if (!hm_stuck_watch_count(&trial->stuck, trial->game, seat, 1, &trial->error)) return found(trial, HM_FOUND_NO_END);
    if (trial->check->examines) examine(trial, seat);
    hm_log_clear(&trial->log);
    if (act(trial, seat)) {
        trial->refusals = 0;
        return true;
    }
    if (trial->error.kind != HM_ERROR_INPUT) return found(trial, HM_FOUND_ERROR);
    if (++trial->refusals < MOST_REFUSALS) return true;
    hm_error_prefix(&trial->error, "the game is stuck: a player can neither give an order nor end the phase: ");
    return found(trial, HM_FOUND_NO_END);
}

static void trace(Trial *trial) {
    hm_text_format(&trial->check->trace, "%d %d %" PRIx64 "\n", trial->number, hm_scalar(trial->state, HM_TURN),
                   hm_state_hash(trial->state));
}

/* A game that is merely long is no fault, but one in which the orders ran out long ago is. */
static void give_up(Trial *trial, int turn) {
    if (turn - trial->last_order_turn < turn / 2 + IDLE_TURNS) return;
    hm_refuse(&trial->error, "a game went on without end after its orders had run out: what if nobody can move?");
    found(trial, HM_FOUND_NO_END);
}

static void play(Trial *trial) {
    HmCheck *check = trial->check;
    const HmState *state = trial->state;
    check->played++;
    for (int turn = 0; !hm_scalar(state, HM_OVER);) {
        if (turn != hm_scalar(state, HM_TURN)) trace(trial);
        turn = hm_scalar(state, HM_TURN);
        bool is_too_long = turn > check->max_turns || ++trial->steps > MOST_STEPS;
        if (is_too_long) give_up(trial, turn);
        if (is_too_long || !step(trial)) return;
    }
    trace(trial);
    check->ended++;
    if (check->examines) examine_screen(trial, trial->number % 2 ? HM_PUBLIC : 1);
}

/* An error would only come again, and one that passes the time limit is slow to. */
static bool is_worth_going_on(const HmCheck *check) {
    return !hm_findings_have(check->findings, HM_FOUND_ERROR) && (check->ended > 0 || check->played < MOST_ENDLESS);
}

void hm_check_play_games(HmCheck *check) {
    for (int number = 1; number <= check->games && is_worth_going_on(check); number++) {
        Trial trial = {.check = check, .number = number};
        bool started = start(&trial);
        if (started) play(&trial);
        if (started && check->examines && !hm_lua_check_hidden_state(check->rules, &trial.error))
            found(&trial, HM_FOUND_HIDDEN_STATE);
        if (started) hm_game_free(trial.game);
        json_decref(trial.setup.settings);
        hm_log_free(&trial.log);
        hm_text_free(&trial.text);
    }
}
