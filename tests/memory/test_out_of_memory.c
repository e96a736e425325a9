/* Fails each allocation of an order, a turn, a save and a reload. The call has to succeed as if nothing had happened,
 * or say why not and change nothing. Either way play goes on to the same end, and nothing leaks. */
#include <stdio.h>
#include <stdlib.h>

#include "memory/failing.h"
#include "support/play.h"

#include "hexmoot/match.h"

enum { MOST_SAMPLES = 60 }; /* FAIL_ONE tries every allocation. A reload makes thousands, so the others sample */

#define RULES                                                                                                          \
    TEST_BOARD(3, 3)                                                                                                   \
    "rules.player_field 'coins' {}\n"                                                                                  \
    "rules.phase 'bid' { mode = 'sealed' }\n"                                                                          \
    "rules.order 'bid' { args = { hm.arg.number { min = 1, max = 3 } },\n"                                             \
    "  check = function(game, seat, n) if #(tostring(n) .. 'x') > 2 then return 'too long' end end }\n"                \
    "rules.on('turn_end', function(game)\n"                                                                            \
    "  local rolls = { game:roll(6), game:roll(6) }\n"                                                                 \
    "  game.players.coins[1] = game.players.coins[1] + rolls[1] + #table.concat(rolls, ' ')\n"                         \
    "  local caught = not pcall(function() game:log('Rolled ' .. #game:neighbours(game:hex('B2'))) end)\n"             \
    "  if caught then game.players.coins[2] = -1 end\n"                                                                \
    "  game.cells.owner[game:hex('B2')] = 2\n"                                                                         \
    "end)\n"

static HmPackageSet *first, *edited;
static const char *game_path, *copy_path;

static HmPackageSet *packages_of(const char *source) {
    HmPackageSet *set = hm_package_set_new();
    test_add_package(set, "test", "return {}", source);
    return set;
}

static bool order(HmMatch *match) { return hm_match_order(match, 2, "bid 3", &test_error); }
static bool end_turn(HmMatch *match) { return hm_match_end(match, 2, &test_error); }
static bool save(HmMatch *match) { return hm_match_save(match, copy_path, true, &test_error); }

static bool reload(HmMatch *match) {
    HmText notes = {0};
    bool ok = hm_match_reload(match, edited, &notes, &test_error);
    hm_text_free(&notes);
    return ok;
}

typedef bool Action(HmMatch *match);
static Action *const actions[] = {order, end_turn, save, reload};

static uint64_t hash_of_file(const char *path) {
    FILE *file = fopen(path, "rbe");
    uint64_t hash = 0;
    for (int byte; file && (byte = getc(file)) != EOF;) hash = hash * 1000003 + (uint64_t)byte + 1;
    if (file) (void)fclose(file);
    return hash;
}

static HmMatch *start(void) {
    (void)remove(copy_path);
    HmMatch *match =
        hm_match_new(hm_lua_loader(NULL), first, &(HmSetup){.players = 2, .seed = 1}, NULL, 0, &test_error);
    ASSERT_OK(match && hm_match_save(match, game_path, true, &test_error));
    ASSERT_OK(hm_match_order(match, 1, "bid 2", &test_error) && hm_match_end(match, 1, &test_error));
    return match;
}

static uint64_t replay(const char *path) {
    HmMatch *match = hm_match_open(hm_lua_loader(NULL), path, HM_OPEN_VERIFY, &test_error);
    ASSERT_OK(match);
    uint64_t hash = test_hash(hm_match_game(match));
    hm_match_free(match);
    return hash;
}

typedef struct {
    long asked;
    bool failed;
    uint64_t game, file;
} Outcome;

static Outcome try_with_failure(Action *action, FailKind kind, long granted) {
    long blocks = live_blocks();
    HmMatch *match = start();
    uint64_t game = test_hash(hm_match_game(match)), file = hash_of_file(game_path);
    test_error = (HmError){0};
    failing_start(kind, granted);
    Outcome outcome = {.failed = !action(match)};
    outcome.asked = failing_stop();
    if (outcome.failed) {
        ck_assert_msg(test_error.kind == HM_ERROR_SYSTEM && strstr(test_error.message, "memory"), "after %ld: %s",
                      granted, test_error.message);
        ck_assert_msg(hash_of_file(game_path) == file && !hash_of_file(copy_path), "after %ld: a file changed",
                      granted);
        /* Taking a step back can need memory too. It is then finished by the next call. */
        if (kind == FAIL_ONWARDS) ASSERT_OK(hm_match_refresh(match, &test_error));
        ck_assert_msg(test_hash(hm_match_game(match)) == game, "after %ld: the game changed", granted);
        ASSERT_OK(action(match));
    }
    ASSERT_OK(hm_match_end(match, action == end_turn ? 1 : 2, &test_error));
    outcome.game = test_hash(hm_match_game(match));
    outcome.file = hash_of_file(hm_match_path(match));
    hm_match_free(match);
    ck_assert_msg(live_blocks() == blocks, "after %ld: %ld blocks leaked", granted, live_blocks() - blocks);
    return outcome;
}

TEST_EACH(running_out_of_memory_loses_nothing, HM_COUNT(actions) * FAIL_KINDS) {
    Action *action = actions[_i / FAIL_KINDS];
    FailKind kind = (FailKind)(_i % FAIL_KINDS);
    game_path = test_path("game.hexmoot");
    copy_path = test_path("copy.hexmoot");
    first = packages_of(RULES);
    ASSERT_OK(hm_package_add_file(first->packages, "gone.lua", "", 0, &test_error));
    edited = packages_of(RULES "rules.cell_field 'depth' { default = 3 }");
    Outcome sound = try_with_failure(action, kind, INT32_MAX);
    long stride = kind == FAIL_ONE ? 1 : 1 + sound.asked / MOST_SAMPLES, failures = 0;
    for (long granted = 0; granted < sound.asked; granted += stride) {
        Outcome outcome = try_with_failure(action, kind, granted);
        ck_assert_msg(outcome.game == sound.game, "after %ld: the game went differently", granted);
        /* Short of memory, a reload may store a whole package in place of its changes. */
        ck_assert_msg(outcome.file == sound.file ||
                          (action == reload && !outcome.failed && replay(game_path) == sound.game),
                      "after %ld: the file came out differently", granted);
        failures += outcome.failed;
    }
    ck_assert(failures > 0 || (action == save && kind == FAIL_LUA));
    hm_package_set_release(first);
    hm_package_set_release(edited);
}
