/* A bot's worlds. Each is the seat's view, filled in from its memory and from a game that the rules set up with the
 * bot's own dice, and then passed to their `guess` hook. One is kept only if the seat's view of it is the real view, so
 * that the same orders are legal in both. */
#include <stdlib.h>

#include "bot/deal.h"
#include "bot/mind.h"
#include "hexmoot/dice.h"
#include "hexmoot/view.h"
#include "play/play.h"
#include "private/rules.h"
#include "private/stacks.h"

enum {
    MOST_WORLDS = 12,
    SIZE_OF_ALL_WORLDS = 1 << 16, /* in hexes and units: a large game gets fewer, and a larger one no start */
    FEWEST_STARTS = 4,            /* to tell what a set-up leaves to chance */
    MENDINGS = 3,
};

static const int WORLDS[HM_PLAYER_KINDS] = {[HM_BOT_EASY] = 2, [HM_BOT_NORMAL] = 6, [HM_BOT_HARD] = MOST_WORLDS};

typedef struct {
    HmMind *mind;
    HmDeal deal;
    HmMemory memory;
    HmRandom random;
    uint64_t view_hash;
    HmState *shown; /* the seat's view of the world in hand */
    uint8_t *open;
    HmInts leads;

    HmState *starts[MOST_WORLDS];
    bool is_too_slow; /* a script has passed a limit in some world, so no more are dealt */
    bool hook_works;  /* there is one, and it has not passed a limit */
} Dealing;

/* Only a lack of memory stops a deal. Whatever else goes wrong, the bot makes do with less. */
static bool survives(const Dealing *dealing) { return dealing->mind->error->kind != HM_ERROR_SYSTEM; }

/* A game as the rules set one up, with the view's settings and board. NULL if that fails. */
static HmState *run_setup(Dealing *dealing, bool asks_size) {
    const HmState *view = dealing->deal.view;
    HmError *error = dealing->mind->error;
    HmState *state = hm_state_new(view->rules, view->seats, error);
    HmGame *game = state ? hm_game_new(state, error) : NULL;
    if (!game) return NULL;
    game->is_guess = true;
    for (int field = 0; field < view->rules->field_count; field++)
        if (view->rules->fields[field].scope == HM_SCOPE_SETTING && view->rules->fields[field].type != HM_TYPE_NAME)
            hm_set(state, field, 0, hm_get(view, field, 0));
    hm_dice_seed(state, hm_random_next(&dealing->random) >> 1);
    state->wanted_cols = asks_size ? view->board->cols : 0;
    state->wanted_rows = asks_size ? view->board->rows : 0;
    bool ok = hm_game_begin(game, error) &&
              ((state->board->cols == view->board->cols && state->board->rows == view->board->rows) ||
               hm_refuse(error, "the set-up has another board"));
    HmState *start = ok ? hm_state_clone(state, error) : NULL;
    hm_game_free(game);
    return start;
}

static bool holds_secrets(const HmState *start) {
    for (int field = 0; field < start->rules->field_count; field++)
        for (int i = 0; hm_field_can_hide(start->rules, field) && i < hm_field_length(start, field); i++)
            if (hm_get(start, field, i) != start->rules->fields[field].initial) return true;
    return start->rules->has_piles || hm_rules_hide_units(start->rules);
}

/* A set-up that rolls no dice, or hides nothing, is run only once. */
static bool draw_starts(Dealing *dealing, int count) {
    bool asks_size = false;
    while (dealing->deal.start_count < count) {
        HmState *start = run_setup(dealing, asks_size);
        if (!start && (asks_size || dealing->mind->error->kind != HM_ERROR_INPUT)) return survives(dealing);
        asks_size |= !start;
        if (!start) continue;
        dealing->starts[dealing->deal.start_count++] = start;
        if (dealing->deal.start_count == 1 && (!hm_scalar(start, HM_DRAWS_LOW) || !holds_secrets(start))) break;
    }
    return true;
}

/* Gives the world the view's value wherever that or `shown`, another view, has one in the open. */
static void mend_field(const HmState *view, const HmState *shown, HmState *world, int field) {
    if (world->rules->fields[field].type == HM_TYPE_PILE) {
        hm_mend_piles(view, world, field);
        return;
    }
    bool of_units = world->rules->fields[field].scope == HM_SCOPE_UNIT;
    if (hm_is_depth_field(world->rules, field)) return;
    for (int i = 0, length = hm_field_length(view, field); i < length; i++) {
        HmUnit unit = of_units ? hm_unit_in_slot(view, i) : HM_NO_UNIT;
        if (of_units && hm_unit_slot(world, unit) != i) continue;
        if (hm_is_hidden(view, field, i) && hm_is_hidden(shown, field, i)) continue;
        if (field != world->rules->unit_at)
            hm_set(world, field, i, hm_get(view, field, i));
        else if (hm_get(world, field, i) != hm_get(view, field, i))
            hm_unit_place(world, unit, hm_get(view, field, i));
    }
}

/* Land that the seat remembers as its own, and has lost, would let it see too much. Says whether there was any. */
static bool give_up_lost_land(const Dealing *dealing, HmState *world) {
    int owner = world->rules->cell_owner;
    bool found = false;
    for (HmHex hex = 0; hex < world->board->size; hex++) {
        if (!hm_is_hidden(dealing->deal.view, owner, hex) || hm_is_hidden(dealing->shown, owner, hex) ||
            !hm_allied(world, dealing->mind->seat, hm_get(world, owner, hex)))
            continue;
        hm_set(world, owner, hex, HM_NOBODY);
        found = true;
    }
    return found;
}

static void mend(const Dealing *dealing, HmState *world) {
    if (give_up_lost_land(dealing, world)) return;
    for (int field = 0; field < world->rules->field_count; field++)
        mend_field(dealing->deal.view, dealing->shown, world, field);
    for (int slot = 0; slot < hm_scalar(dealing->shown, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(dealing->shown, slot);
        if (unit && hm_unit_slot(dealing->deal.view, unit) < 0) hm_unit_remove(world, unit);
    }
}

/* Takes out of the world what the seat would have noticed. A refusal says that it still differs. */
static bool reconcile(const Dealing *dealing, HmState *world) {
    for (int mendings = 0;; mendings++) {
        if (!hm_view_fill(dealing->shown, world, dealing->mind->seat, dealing->mind->error)) return false;
        if (hm_state_hash(dealing->shown) == dealing->view_hash) return true;
        if (mendings == MENDINGS)
            return hm_refuse(dealing->mind->error,
                             "the \"guess\" hook has changed what seat %d can see, so bots ignore it",
                             dealing->mind->seat);
        mend(dealing, world);
    }
}

/* The world borrows the seat's fog, so that the script can ask what is in sight. */
static bool run_hook(Dealing *dealing, HmState *world) {
    HmMind *mind = dealing->mind;
    HmCall call = {.hook = hm_private_rules(mind->rules)->guess, .state = world, .seat = mind->seat};
    hm_dice_seed(world, hm_random_next(&dealing->random) >> 1);
    hm_rules_begin_step(mind->rules);
    hm_guard_begin_step(hm_script_guard(mind->rules), world);
    world->unseen = dealing->deal.view->unseen;
    bool ok = mind->rules->script->run(mind->rules->script_self, &call, mind->error);
    world->unseen = NULL;
    hm_set_scalar(world, HM_REVEALED, 0);
    hm_set_scalar(world, HM_ENDING, 0);
    hm_dice_seed(world, 0);
    for (int field = 0; ok && field < mind->rules->field_count; field++)
        mend_field(dealing->deal.view, dealing->deal.view, world, field);
    return ok && (!world->failed || hm_out_of_memory(mind->error)) && reconcile(dealing, world);
}

/* If the hook is at fault, the author hears of it and the world stays as it was. */
static bool consult_rules(Dealing *dealing, HmState *world) {
    HmMind *mind = dealing->mind;
    if (!dealing->hook_works) return true;
    if (!hm_state_copy(mind->state, world, mind->error)) return false;
    if (run_hook(dealing, mind->state)) return hm_state_copy(world, mind->state, mind->error);
    if (!survives(dealing)) return false;
    dealing->hook_works = !hm_error_is_limit(mind->error);
    hm_rules_warn(mind->rules, mind->error);
    return true;
}

static bool start_from_view(const Dealing *dealing, HmState *world) {
    if (!hm_state_copy(world, dealing->deal.view, dealing->mind->error)) return false;
    hm_view_assume(world, 0);
    return hm_deal_cards(&dealing->deal, world);
}

/* If what is dealt cannot be made to agree with the view, hidden values stay at their defaults. */
static bool deal_world(Dealing *dealing, HmState *world) {
    int starts = dealing->deal.start_count;
    dealing->deal.start = starts ? dealing->starts[(dealing->mind->world_count - 1) % starts] : NULL;
    if (!start_from_view(dealing, world)) return false;
    hm_deal_values(&dealing->deal, world);
    hm_mark_open_ground(&dealing->deal, world, dealing->open);
    dealing->leads.count = 0;
    bool agrees = hm_deal_units(&dealing->deal, world, dealing->open, &dealing->leads) && reconcile(dealing, world);
    dealing->is_too_slow |= !agrees && hm_error_is_limit(dealing->mind->error);
    return (agrees || (survives(dealing) && start_from_view(dealing, world))) && consult_rules(dealing, world);
}

static bool deal_first(Dealing *dealing) {
    HmMind *mind = dealing->mind;
    dealing->deal.is_likeliest = true;
    bool ok = deal_world(dealing, mind->guess) &&
              hm_curiosity_survey(mind, hm_memory_turns_seen(&dealing->memory), dealing->open, &dealing->leads);
    dealing->deal.is_likeliest = false;
    return ok;
}

static bool deal_others(Dealing *dealing, int count) {
    HmMind *mind = dealing->mind;
    mind->worlds = calloc((size_t)count, sizeof(HmState *));
    if (!mind->worlds) return hm_out_of_memory(mind->error);
    uint64_t first = hm_state_hash(mind->guess);
    bool differ = false;
    while (mind->world_count < count && !dealing->is_too_slow) {
        HmState *world = hm_state_new(mind->rules, mind->guess->seats, mind->error);
        mind->worlds[mind->world_count++] = world;
        if (!world || !deal_world(dealing, world)) return false;
        differ |= hm_state_hash(world) != first;
    }
    while (!differ && mind->world_count > 1) hm_state_free(mind->worlds[--mind->world_count]);
    return true;
}

/* If nothing is known of the secrets but their defaults, one world will do. */
static bool deal_worlds(Dealing *dealing, bool began_as_usual) {
    HmMind *mind = dealing->mind;
    int fit = (int)(SIZE_OF_ALL_WORLDS / mind->evaluation_cost), count = WORLDS[mind->task->level];
    if (count > fit + 1) count = fit + 1;
    if (began_as_usual && fit >= FEWEST_STARTS && !draw_starts(dealing, count > FEWEST_STARTS ? count : FEWEST_STARTS))
        return false;
    uint64_t bare = hm_state_hash(mind->guess);
    if (!deal_first(dealing)) return false;
    bool may_differ = dealing->hook_works || dealing->deal.start_count > 1 || hm_state_hash(mind->guess) != bare;
    return !may_differ || deal_others(dealing, count);
}

bool hm_mind_deal(HmMind *mind, const HmGame *game) {
    const HmInts *remembered = &game->memories.seats[mind->seat].words;
    Dealing dealing = {.mind = mind, .random = {~mind->task->seed}, .view_hash = hm_state_hash(mind->view)};
    dealing.deal = (HmDeal){mind->view, &dealing.memory, .starts = dealing.starts, .random = &dealing.random,
                            .error = mind->error};
    dealing.hook_works = hm_private_rules(mind->rules)->guess && !mind->task->ignores_hooks;
    hm_ints_append(&dealing.memory.words, remembered->items, remembered->count);
    dealing.open = malloc((size_t)mind->view->board->size);
    dealing.shown = hm_state_new(mind->rules, mind->view->seats, mind->error);
    bool ok = ((dealing.open && dealing.shown && !dealing.memory.words.failed) || hm_out_of_memory(mind->error)) &&
              hm_memory_observe(&dealing.memory, mind->view, false, mind->error) &&
              deal_worlds(&dealing, game->memories.began_as_usual);
    for (int i = 0; i < dealing.deal.start_count; i++) hm_state_free(dealing.starts[i]);
    hm_state_free(dealing.shown);
    hm_ints_free(&dealing.memory.words);
    hm_ints_free(&dealing.leads);
    free(dealing.open);
    return ok;
}
