/* Plays games at random, an order at a time and by way of its text, as a player would. */
#include "check/games.h"

#include <inttypes.h>
#include <stdio.h>

#include "hexmoot/legal.h"
#include "hexmoot/lua_rules.h"
#include "host/try_looks.h"
#include "private/canonical.h"
#include "private/event_look.h"
#include "private/leaving.h"
#include "private/rules.h"
#include "private/shortlists.h"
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
} Playout;

/* The options that start this game. */
static void describe(const Playout *playout, HmText *text) {
    const HmState *state = playout->state;
    hm_text_format(text, "in game %d", playout->number);
    if (state) hm_text_format(text, ", turn %d, phase '%s'", hm_scalar(state, HM_TURN), hm_current_phase(state)->name);
    hm_text_format(text, ": --seed %" PRIu64, playout->setup.seed);
    if (playout->setup.players) hm_text_format(text, " --players %d", playout->setup.players);
    const char *name;
    json_t *value;
    json_object_foreach(playout->setup.settings, name, value) {
        hm_text_format(text, " --set %s=%s", name, json_string_value(value));
    }
}

/* Notes the playout's `error`. Returns false. */
static bool found(Playout *playout, HmFindingKind kind) {
    hm_text_clear(&playout->text);
    describe(playout, &playout->text);
    hm_findings_add(playout->check->findings, kind, &playout->error, hm_text_string(&playout->text));
    return false;
}

static void vary_setting(Playout *playout, const HmField *field) {
    const char *value = NULL;
    if (field->type == HM_TYPE_BOOL) value = hm_random_below(&playout->random, 2) ? "true" : "false";
    if (field->type == HM_TYPE_ENUM && field->choices.count > 0)
        value = field->choices.names[(field->initial + playout->number / 2) % field->choices.count];
    if (value && !json_object_get(playout->setup.settings, field->name))
        json_object_set_new(playout->setup.settings, field->name, json_string(value));
}

/* Even games have other switches and choices. From the third on, games have each number of players in turn. */
static void vary(Playout *playout) {
    const HmRules *rules = playout->check->rules;
    for (int i = 0; playout->number % 2 == 0 && i < rules->field_count; i++)
        if (rules->fields[i].scope == HM_SCOPE_SETTING) vary_setting(playout, &rules->fields[i]);
    int counts = rules->max_players - rules->min_players + 1, round = (playout->number - 3) / 2 % counts;
    if (!playout->setup.players && !playout->setup.map && playout->number > 2)
        playout->setup.players = playout->number % 2 ? rules->max_players - round : rules->min_players + round;
}

/* The rules may refuse a set-up that has been varied. */
static bool start(Playout *playout) {
    HmCheck *check = playout->check;
    playout->setup = check->setup;
    playout->setup.seed = (check->setup.seed + (uint64_t)playout->number - 1) & INT64_MAX;
    playout->setup.settings = json_deep_copy(check->setup.settings);
    playout->random = (HmRandom){playout->setup.seed};
    vary(playout);
    playout->game =
        hm_game_start(check->rules, &playout->setup, check->examines ? &playout->log : NULL, &playout->error);
    if (playout->game) playout->state = hm_game_state(playout->game);
    if (!playout->game && (playout->number == 1 || playout->error.kind != HM_ERROR_INPUT))
        found(playout, HM_FOUND_ERROR);
    return playout->game != NULL;
}

static void examine_screen(Playout *playout, int viewer) {
    HmCheck *check = playout->check;
    if (!hm_try_looks(playout->game, viewer, &playout->error)) found(playout, HM_FOUND_ERROR);
    if (!hm_lua_check_hidden_state(check->rules, &playout->error)) found(playout, HM_FOUND_HIDDEN_STATE);
}

/* Asks for the look of each event in the log, and empties that. */
static void examine_events(Playout *playout) {
    bool ok = true;
    for (int i = 0; ok && i < playout->log.count; i++) {
        HmEventLook look = hm_plain_event_look(&playout->log.events[i]);
        ok = hm_look_event(playout->state, &look, &playout->error) || found(playout, HM_FOUND_ERROR);
    }
    hm_log_clear(&playout->log);
}

/* Random play leaves out orders that resign or cancel, and can pass a rare one by. */
static bool look_for_new_kinds(Playout *playout, int seat) {
    HmCheck *check = playout->check;
    HmOrder order;
    for (uint64_t left = hm_current_phase(playout->state)->order_kinds & ~check->legal_kinds; left; left &= left - 1) {
        bool legal = false;
        hm_order_start(&order, __builtin_ctzll(left), seat);
        if (!hm_sample_order(playout->game, &playout->probe_random, &order, &legal, &playout->error)) return false;
        if (legal) check->legal_kinds |= left & -left;
    }
    return true;
}

static void note_guess_error(void *listener, const HmError *warning) {
    Playout *playout = listener;
    HmCheck *check = playout->check;
    if (warning->kind == HM_ERROR_SCRIPT) {
        hm_findings_add(check->findings, HM_FOUND_ERROR, warning, "");
        return;
    }
    char line[sizeof HM_WARNING_PREFIX + sizeof warning->message];
    snprintf(line, sizeof line, HM_WARNING_PREFIX "%s\n", warning->message);
    check->warn(check->listener, line);
}

/* A game survives an error in a bot's guess, but the author is here to hear of it. */
static bool ask_bot(Playout *playout, int seat) {
    HmPrivateRules *rules = hm_private_rules(playout->check->rules);
    const HmPrivateRules usual = *rules;
    rules->warn = note_guess_error;
    rules->warn_listener = playout;
    HmBotPlan plan = {0};
    bool ok = hm_bot_plan(playout->game, &(HmBotTask){.level = HM_BOT_EASY, .seat = seat}, &plan, &playout->error);
    rules->warn = usual.warn;
    rules->warn_listener = usual.warn_listener;
    hm_text_free(&plan.orders);
    return ok;
}

/* On a copy, so that the game keeps its players. */
static bool try_resigning(Playout *playout, int seat) {
    if (!hm_private_rules(playout->check->rules)->resign || hm_is_out(playout->state, seat)) return true;
    HmLog log = {0};
    HmState *copy = hm_state_clone(playout->state, &playout->error);
    if (copy) copy->log = &log;
    HmGame *game = copy ? hm_game_new(copy, &playout->error) : NULL;
    bool ok = game && hm_game_resign(game, seat, false, &playout->error);
    hm_game_free(game);
    hm_log_free(&log);
    return ok;
}

/* The screen is examined in each phase, and then less and less often. */
static void examine(Playout *playout, int seat) {
    uint64_t phase = (uint64_t)1 << (hm_current_phase(playout->state) - playout->state->rules->phases) % 64;
    bool is_power_of_two = (playout->steps & (playout->steps - 1)) == 0;
    bool is_due = is_power_of_two && __builtin_ctz((unsigned)playout->steps) % 2 == 0;
    if (is_due || !(playout->phases_seen & phase)) examine_screen(playout, seat);
    if (is_due && !try_resigning(playout, seat)) found(playout, HM_FOUND_ERROR);
    playout->phases_seen |= phase;
    if (is_power_of_two && !hm_shortlists_verify(playout->game, &playout->probe_random, seat, &playout->error))
        found(playout, HM_FOUND_ERROR);
    bool asks_bot = playout->number == 1 && (playout->steps == 1 || playout->steps == STEP_WITH_A_BOT);
    if (!look_for_new_kinds(playout, seat) || (asks_bot && !ask_bot(playout, seat))) found(playout, HM_FOUND_ERROR);
}

static bool give(Playout *playout, HmOrder *order) {
    HmCheck *check = playout->check;
    if (check->examines && playout->looks_at_kind[order->kind] < LOOKS_AT_A_KIND) {
        playout->looks_at_kind[order->kind]++;
        if (!hm_try_order_looks(playout->game, order, &playout->error)) found(playout, HM_FOUND_ERROR);
    }
    const HmState *draft = hm_game_draft(playout->game, order->seat, &playout->error);
    if (!draft) return false;
    hm_text_clear(&playout->text);
    hm_order_format(draft, order, &playout->text);
    check->orders++;
    playout->last_order_turn = hm_scalar(playout->state, HM_TURN);
    check->legal_kinds |= (uint64_t)1 << order->kind;
    return hm_game_parse_canonical(playout->game, order->seat, hm_text_string(&playout->text), order,
                                   &playout->error) &&
           hm_game_submit(playout->game, order, &playout->error);
}

/* In every other pair of games, players are slower to end a phase; in every fifth game, some miss a deadline. */
static bool act(Playout *playout, int seat) {
    HmGame *game = playout->game;
    if (playout->number % 5 == 0 && hm_random_below(&playout->random, STEPS_TO_A_TIME_OUT) == 0)
        return hm_game_advance(game, hm_to_act(playout->state), 0, &playout->error);
    HmOrder order;
    HmPick pick = HM_PICK_END;
    for (int tries = playout->number / 2 % 2 ? 2 : 1; tries > 0 && pick == HM_PICK_END; tries--)
        if (!hm_sample_step(game, &playout->random, seat, &order, &pick, &playout->error)) return false;
    return pick == HM_PICK_ORDER ? give(playout, &order) : hm_game_end(game, seat, &playout->error);
}

static int pick_seat(Playout *playout, HmSeats seats) {
    for (int skip = hm_random_below(&playout->random, __builtin_popcount(seats)); skip > 0; skip--) seats &= seats - 1;
    return __builtin_ctz(seats);
}

static bool step(Playout *playout) {
    HmSeats awaited = hm_to_act(playout->state);
    if (!awaited)
        return hm_refuse(&playout->error, "the game is stuck: it waits for nobody") || found(playout, HM_FOUND_NO_END);
    int seat = pick_seat(playout, awaited);
    if (!hm_stuck_watch_count(&playout->stuck, playout->game, seat, 1, &playout->error))
        return found(playout, HM_FOUND_NO_END);
    if (playout->check->examines) examine(playout, seat);
    examine_events(playout);
    if (act(playout, seat)) {
        playout->refusals = 0;
        return true;
    }
    if (playout->error.kind != HM_ERROR_INPUT) return found(playout, HM_FOUND_ERROR);
    if (++playout->refusals < MOST_REFUSALS) return true;
    hm_error_prefix(&playout->error, "the game is stuck: a player can neither give an order nor end the phase: ");
    return found(playout, HM_FOUND_NO_END);
}

static void trace(Playout *playout) {
    hm_text_format(&playout->check->trace, "%d %d %" PRIx64 "\n", playout->number, hm_scalar(playout->state, HM_TURN),
                   hm_state_hash(playout->state));
}

/* A game that is merely long is no fault, but one in which the orders ran out long ago is. */
static void give_up(Playout *playout, int turn) {
    if (turn - playout->last_order_turn < turn / 2 + IDLE_TURNS) return;
    hm_refuse(&playout->error, "a game went on without end after its orders had run out: what if nobody can move?");
    found(playout, HM_FOUND_NO_END);
}

static void play(Playout *playout) {
    HmCheck *check = playout->check;
    const HmState *state = playout->state;
    check->played++;
    for (int turn = 0; !hm_scalar(state, HM_OVER);) {
        if (turn != hm_scalar(state, HM_TURN)) trace(playout);
        turn = hm_scalar(state, HM_TURN);
        bool is_too_long = turn > check->max_turns || ++playout->steps > MOST_STEPS;
        if (is_too_long) give_up(playout, turn);
        if (is_too_long || !step(playout)) return;
    }
    trace(playout);
    check->ended++;
    examine_events(playout);
    if (check->examines) examine_screen(playout, playout->number % 2 ? HM_PUBLIC : 1);
}

/* An error would only come again, and one that passes the time limit is slow to. */
static bool is_worth_going_on(const HmCheck *check) {
    return !hm_findings_have(check->findings, HM_FOUND_ERROR) && (check->ended > 0 || check->played < MOST_ENDLESS);
}

void hm_check_play_games(HmCheck *check) {
    for (int number = 1; number <= check->games && is_worth_going_on(check); number++) {
        Playout playout = {.check = check, .number = number};
        bool started = start(&playout);
        if (started) play(&playout);
        if (started && check->examines && !hm_lua_check_hidden_state(check->rules, &playout.error))
            found(&playout, HM_FOUND_HIDDEN_STATE);
        if (started) hm_game_free(playout.game);
        json_decref(playout.setup.settings);
        hm_log_free(&playout.log);
        hm_text_free(&playout.text);
    }
}
