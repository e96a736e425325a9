/* What comes through an HmPlayer does not depend on what is hidden from its seat. */
#include "host/host.h"
#include "player/advice.h"
#include "player/source.h"
#include "support/test.h"

enum { PINS = 4 };

/* Whoever guesses the pin, which nobody sees, wins: a bot that could see it would name it. */
static const char rules[] =
    "hm.rules.game_field 'pin' { visible = 'referee' }\n"
    "hm.rules.on('setup', function(game) game:use_board(hm.board.rectangle(2, 2)); game.vars.pin = %d end)\n"
    "hm.rules.phase 'guess' { mode = 'sealed', orders = 1 }\n"
    "hm.rules.order 'guess' { args = { hm.arg.number { min = 0, max = 3 } },\n"
    "  apply = function(game, seat, guess) if guess == game.vars.pin then game:win(seat) end end }\n";

/* Appends seat 1's hint, its seed and its events, in a game with that pin, its own dice and seat 2's own order. */
static void describe(HmHost *host, int pin, HmText *text) {
    HmText source = {0};
    hm_text_format(&source, rules, pin);
    test_write("pin/mod.lua", "return { id = 'pin', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("pin/init.lua", hm_text_string(&source));
    HmPackageSet *packages = hm_library_gather(&host->library, test_path("pin"), NULL, 0, &test_error);
    ASSERT_OK(packages);
    HmMatch *match =
        hm_match_new(host->loader, packages, &(HmSetup){.players = 2, .seed = 1 + pin}, NULL, 0, &test_error);
    ASSERT_OK(match);
    hm_text_clear(&source);
    hm_text_format(&source, "guess %d", PINS - 1 - pin);
    ASSERT_OK(hm_match_order(match, 2, hm_text_string(&source), &test_error));

    HmPlayer *player = hm_player_at_match(match, 1, &test_error);
    HmBotTask task;
    HmBotPlan plan = {0};
    ASSERT_OK(player && hm_advice_task(player, &task, &test_error) && hm_advice_plan(player, &plan, &test_error));
    hm_text_format(text, "%s %llu", hm_text_string(&plan.orders), (unsigned long long)task.seed);
    int cursor = hm_player_log_end(player);
    for (const HmEvent *event; (event = hm_player_previous_event(player, &cursor));) hm_text_add(text, event->text);

    hm_text_free(&plan.orders);
    hm_text_free(&source);
    hm_player_free(player);
    hm_match_free(match);
    hm_package_set_release(packages);
}

TEST(a_hint_is_the_same_in_games_that_differ_only_in_secrets) {
    HmText texts[PINS] = {0};
    for (int pin = 0; pin < PINS; pin++) {
        HmHost *host = hm_host_new(&test_error);
        ASSERT_OK(host);
        describe(host, pin, &texts[pin]);
        hm_host_free(host);
        ck_assert_str_eq(hm_text_string(&texts[pin]), hm_text_string(&texts[0]));
    }
    ASSERT_CONTAINS(hm_text_string(&texts[0]), "guess ");
    for (int pin = 0; pin < PINS; pin++) hm_text_free(&texts[pin]);
}
