/* Plays every bundled ruleset, and every bundled mod, at random, and checks what has to hold in any game. */
#include <stdlib.h>

#include "hexmoot/dice.h"
#include "hexmoot/library.h"
#include "hexmoot/look.h"
#include "hexmoot/view.h"
#include "platform/folder.h"
#include "private/bot_memory.h"
#include "private/leaving.h"
#include "private/piles.h"
#include "support/play.h"

enum { STEPS = 240, STEPS_BETWEEN_CHECKS = 40 };

typedef struct {
    HmMatch *match;
    HmRandom random;
    int orders, undone;
} Trial;

static bool count_package(void *count, const char *name) {
    *(int *)count += name[0] != '.';
    return true;
}

static int package_count(void) {
    int count = 0;
    if (!hm_fs_list(TEST_SOURCE_DIR "/rules", count_package, &count) ||
        !hm_fs_list(TEST_SOURCE_DIR "/mods", count_package, &count))
        abort();
    return count;
}

static HmPackageSet *gather(int index) {
    HmLibrary library;
    HmManifests all;
    HmPackageSet *packages = NULL;
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    unsetenv("HEXMOOT_PATH");
    ASSERT_OK(hm_library_open(&library, TEST_SOURCE_DIR, &test_error) && hm_library_list(&library, &all, &test_error));
    ck_assert_msg(all.count == package_count(), "a bundled package has a mistake in its manifest");
    const HmManifest *package = &all.items[index];
    const char *id = package->id, *base = package->rulesets.count ? package->rulesets.items[0] : "connect";
    ASSERT_OK(packages =
                  hm_library_gather(&library, package->is_ruleset ? id : base, &id, !package->is_ruleset, &test_error));
    hm_manifests_free(&all);
    hm_library_close(&library);
    return packages;
}

static HmState *state_of(const HmMatch *match) { return hm_game_state(hm_match_game(match)); }

/* An order that was sampled is legal by every other route too, and taking it back restores the hash. */
static void give(Trial *trial, const HmOrder *order) {
    HmGame *game = hm_match_game(trial->match);
    HmText text = {0}, words = {0};
    bool complete = false;
    hm_order_format(hm_game_draft(game, order->seat, &test_error), order, &text);
    ASSERT_OK(hm_legal_words(game, order->seat, text.chars, &words, &complete, &test_error));
    ck_assert_msg(complete, "`legal` does not accept '%s'", text.chars);

    uint64_t before = test_hash(game);
    ASSERT_OK(hm_match_order(trial->match, order->seat, text.chars, &test_error));
    if (trial->orders++ % 3 == 0 && hm_match_can_undo(trial->match, order->seat, &test_error)) {
        uint64_t after = test_hash(game);
        ASSERT_OK(hm_match_undo(trial->match, order->seat, &test_error));
        ck_assert_msg(test_hash(game) == before, "undoing '%s' left a trace", text.chars);
        ASSERT_OK(hm_match_order(trial->match, order->seat, text.chars, &test_error));
        ck_assert_msg(test_hash(game) == after, "'%s' came out differently the second time", text.chars);
        trial->undone++;
    }
    hm_text_free(&text);
    hm_text_free(&words);
}

static void step(Trial *trial) {
    HmSeats awaited = hm_to_act(state_of(trial->match));
    ck_assert_msg(awaited, "the game is not over, but waits for nobody");
    int seat = __builtin_ctz(awaited);
    HmOrder order;
    HmPick pick;
    ASSERT_OK(hm_sample_step(hm_match_game(trial->match), &trial->random, seat, &order, &pick, &test_error));
    ck_assert_msg(pick != HM_PICK_NOTHING, "seat %d can neither order nor end", seat);
    if (pick == HM_PICK_ORDER)
        give(trial, &order);
    else
        ASSERT_OK(hm_match_end(trial->match, seat, &test_error));
}

static void check_snapshot(const HmState *state) {
    json_t *snapshot = hm_snapshot_take(state, &test_error);
    ASSERT_OK(snapshot);
    HmGame *restored = hm_snapshot_restore(state->rules, snapshot, NULL, &test_error);
    ASSERT_OK(restored);
    ck_assert_uint_eq(test_hash(restored), hm_state_hash(state));
    hm_game_free(restored);
    json_decref(snapshot);
}

static void check_view(HmState *state, int viewer) {
    HmState *view = hm_view_new(state, viewer, &test_error);
    ASSERT_OK(view);
    ck_assert(hm_scalar(view, HM_SEED_LOW) == 0 && hm_scalar(view, HM_SEED_HIGH) == 0);
    for (HmWaiting waiting = {0}; hm_waiting_next(view, &waiting);) ck_assert_int_eq(waiting.seat, viewer);
    check_snapshot(view);
    hm_state_free(view);
}

static void check_file(HmMatch *match, HmOpenMode mode) {
    const char *path = test_path("game.hexmoot");
    ASSERT_OK(hm_match_save(match, path, false, &test_error));
    HmMatch *opened = hm_match_open(hm_lua_loader(NULL), path, mode, &test_error);
    ASSERT_OK(opened);
    ck_assert_uint_eq(hm_state_hash(state_of(opened)), hm_state_hash(state_of(match)));
    hm_match_free(opened);
}

/* Plays with the fewest players, or with the most. */
static void play(HmPackageSet *packages, int players) {
    HmSetup setup = {.players = players, .seed = 0x5EED5EED5EEDU};
    Trial trial = {
        hm_match_new(hm_lua_loader(NULL), packages, &setup, NULL, 0, &test_error), {(uint64_t)players}, 0, 0};
    ASSERT_OK(trial.match);
    for (int count = 1; count <= STEPS && !hm_scalar(state_of(trial.match), HM_OVER); count++) {
        step(&trial);
        if (count % STEPS_BETWEEN_CHECKS != 0) continue;
        check_snapshot(state_of(trial.match));
        check_view(state_of(trial.match), count / STEPS_BETWEEN_CHECKS % (players + 1));
    }
    check_file(trial.match, HM_OPEN_QUICK);
    check_file(trial.match, HM_OPEN_VERIFY);
    ck_assert_int_gt(trial.undone, 0);
    hm_match_free(trial.match);
}

TEST_EACH(random_play_keeps_the_engine_s_promises, package_count()) {
    HmPackageSet *packages = gather(_i);
    HmRules *rules = hm_lua_load(NULL, packages, &test_error);
    ASSERT_OK(rules);
    play(packages, rules->min_players);
    if (rules->max_players > rules->min_players && packages->count == 1) play(packages, rules->max_players);
    hm_rules_free(rules);
    hm_package_set_release(packages);
}

/* One seat after another resigns, each at a random moment, until the game is over. */
static void play_with_resignations(HmPackageSet *packages, int players, uint64_t seed) {
    enum { MOST_STEPS_BETWEEN = 40 };
    HmSetup setup = {.players = players, .seed = seed};
    Trial trial = {hm_match_new(hm_lua_loader(NULL), packages, &setup, NULL, 0, &test_error), {seed}, 0, 0};
    ASSERT_OK(trial.match);
    const HmState *state = state_of(trial.match);
    for (HmSeats gone = 0; !hm_scalar(state, HM_OVER);) {
        int seat = 1 + (int)hm_random_below(&trial.random, (uint32_t)players);
        if (hm_is_out(state, seat)) continue;
        for (int left = (int)hm_random_below(&trial.random, MOST_STEPS_BETWEEN); left && !hm_scalar(state, HM_OVER);
             left--) {
            ck_assert_uint_eq((hm_can_act(state) | hm_seats_in_play(state)) & gone, 0);
            step(&trial);
        }
        if (hm_scalar(state, HM_OVER) || hm_is_out(state, seat)) continue;
        ASSERT_OK(hm_match_leave(trial.match, seat, HM_RESIGN, &test_error));
        gone |= hm_seat_bit(seat);
        ck_assert_uint_eq((HmSeats)hm_scalar(state, HM_WINNERS) & gone, 0);
        ck_assert_int_eq(hm_scalar(state, HM_OVER), __builtin_popcount(hm_seats_in_play(state)) < 2);
        check_snapshot(state);
        check_view(state_of(trial.match), __builtin_ctz(hm_seats_in_play(state)));
    }
    check_file(trial.match, HM_OPEN_QUICK);
    check_file(trial.match, HM_OPEN_VERIFY);
    hm_match_free(trial.match);
}

TEST_EACH(a_game_goes_on_soundly_after_resignations, package_count()) {
    enum { MOST_PLAYERS = 4 };
    HmPackageSet *packages = gather(_i);
    HmRules *rules = packages->count == 1 ? hm_lua_load(NULL, packages, &test_error) : NULL;
    ASSERT_OK(rules || packages->count > 1);
    if (rules)
        play_with_resignations(packages, rules->max_players < MOST_PLAYERS ? rules->max_players : MOST_PLAYERS, 5);
    hm_rules_free(rules);
    hm_package_set_release(packages);
}

static uint64_t hash_of_view(HmState *state, int seat) {
    HmState *view = hm_view_new(state, seat, &test_error);
    ASSERT_OK(view);
    uint64_t hash = hm_state_hash(view);
    hm_state_free(view);
    return hash;
}

/* Gives other values to what is hidden in the view, wherever the seat could not tell. Returns how many. */
static int change_hidden_values(HmState *state, HmState *view) {
    uint64_t known = hm_state_hash(view);
    int changed = 0;
    for (int field = 0; field < state->rules->field_count; field++) {
        for (int i = 0; field != state->rules->unit_at && i < hm_field_length(view, field); i++) {
            int32_t was = hm_get(state, field, i), usual = hm_get(view, field, i);
            int32_t other = was == usual ? usual + 1 : usual;
            if (!hm_is_hidden(view, field, i) || !hm_field_accepts(&state->rules->fields[field], other, &test_error))
                continue;
            hm_set(state, field, i, other);
            bool shows = hash_of_view(state, view->viewer) != known;
            if (shows) hm_set(state, field, i, was);
            changed += !shows;
        }
    }
    return changed;
}

/* Turns each card that the seat cannot see into the next of its pile's choices. */
static void change_hidden_cards(HmState *state, const HmState *view) {
    uint64_t known = hash_of_view(state, view->viewer);
    for (HmPilePlace place = HM_BEFORE_PILES; hm_pile_next(view, &place);) {
        HmPile seen = hm_pile(view, place.field, place.index);
        int32_t *cards = hm_pile_cards(state, place.field, place.index);
        int choices = state->rules->fields[place.field].choices.count;
        for (int i = 0; choices && i < seen.size; i++)
            if (seen.cards[i] == HM_UNSEEN_CARD) cards[i] = (cards[i] + 1) % choices;
    }
    ck_assert_uint_eq(hash_of_view(state, view->viewer), known);
}

/* The other seats order afresh. Returns how many orders they gave. */
static int change_sealed_orders(HmGame *game, int seat, HmRandom *random) {
    const HmState *state = hm_game_state(game);
    int given = 0;
    for (int other = 1; other <= state->seats && hm_current_phase(state)->mode == HM_MODE_SEALED; other++) {
        if (other == seat || hm_is_out(state, other)) continue;
        ASSERT_OK(hm_game_withdraw(game, other, &test_error));
        for (int tries = 0; tries < 8; tries++) {
            HmOrder order;
            HmPick pick;
            ASSERT_OK(hm_sample_step(game, random, other, &order, &pick, &test_error));
            if (pick == HM_PICK_ORDER) ASSERT_OK(hm_game_submit(game, &order, &test_error));
            given += pick == HM_PICK_ORDER;
        }
    }
    return given;
}

static void check_same_plan(HmGame *game, HmGame *twin, const HmBotTask *task) {
    HmBotPlan plan, other;
    ASSERT_OK(hm_bot_plan(game, task, &plan, &test_error) && hm_bot_plan(twin, task, &other, &test_error));
    ck_assert_str_eq(hm_text_string(&other.orders), hm_text_string(&plan.orders));
    ck_assert_int_eq(other.ends, plan.ends);
    hm_text_free(&plan.orders);
    hm_text_free(&other.orders);
}

typedef struct {
    int values, orders;
} Changes;

static void check_with_other_secrets(HmGame *game, const HmBotTask *task, Changes *changes) {
    HmState *state = hm_state_clone(hm_game_state(game), &test_error);
    HmState *view = state ? hm_view_new(state, task->seat, &test_error) : NULL;
    ASSERT_OK(view);
    HmGame *twin = hm_game_new(state, &test_error);
    ASSERT_OK(twin);
    changes->orders += change_sealed_orders(twin, task->seat, &(HmRandom){task->seed});
    changes->values += change_hidden_values(state, view);
    change_hidden_cards(state, view);
    hm_dice_seed(state, task->seed);
    hm_game_forget(twin);
    json_t *memory = json_object();
    ASSERT_OK(hm_bot_memory_put(game, task->seat, memory, &test_error) &&
              hm_bot_memory_read(twin, task->seat, memory, &test_error));
    json_decref(memory);
    check_same_plan(game, twin, task);
    hm_game_free(twin);
    hm_state_free(view);
}

TEST_EACH(what_is_hidden_from_a_bot_does_not_change_its_orders, package_count()) {
    enum { GOES = 12, GO_OF_NORMAL_BOT = 5 };
    HmPackageSet *packages = gather(_i);
    HmMatch *match = hm_match_new(hm_lua_loader(NULL), packages, &(HmSetup){.seed = 7}, NULL, 0, &test_error);
    ASSERT_OK(match);
    const HmState *state = state_of(match);
    bool is_ruleset = packages->count == 1, was_sealed = false;
    Changes changes = {0};
    for (int go = 1; go <= GOES && !hm_scalar(state, HM_OVER) && (is_ruleset || state->rules->sight); go++) {
        int seat = __builtin_ctz(hm_first_to_act(state));
        HmBotTask task = {go == GO_OF_NORMAL_BOT ? HM_BOT_NORMAL : HM_BOT_EASY, seat, .seed = (uint64_t)go};
        was_sealed |= hm_current_phase(state)->mode == HM_MODE_SEALED;
        if (__builtin_ctz(hm_seats_in_play(state)) == seat || task.level == HM_BOT_NORMAL)
            check_with_other_secrets(hm_match_game(match), &task, &changes);
        ASSERT_OK(hm_match_play_bot(match, seat, HM_BOT_EASY, &test_error));
    }
    if (was_sealed) ck_assert_int_gt(changes.orders, 0);
    if (state->rules->sight) ck_assert_int_gt(changes.values, 0);
    hm_match_free(match);
    hm_package_set_release(packages);
}
