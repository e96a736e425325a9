/* From an error's card into the console, on the failed call's locals. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "private/failures.h"
#include "support/test.h"
#include "window/session/session.h"
#include "window/workshop/parts.h"

static const char RULES[] = "local rules = hm.rules\n"
                            "local COSTS = { apple = 2 }\n"
                            "BONUS = 7\n"
                            "local function price(game, hex, crop)\n"
                            "  local base = 1\n"
                            "  local base = base + BONUS\n"
                            "  return base + COSTS[crop]\n"
                            "end\n"
                            "rules.player_field 'gold' { default = 0, visible = 'owner' }\n"
                            "rules.kind 'cow' {}\n"
                            "rules.on('setup', function(game) game:use_board(hm.board.rectangle(3, 3)) end)\n"
                            "rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
                            "rules.order 'buy' { args = { hm.arg.hex {} }, apply = function(game, seat, hex)\n"
                            "  local cow = game:add_unit { kind = 'cow', owner = seat, at = hex }\n"
                            "  game.players.gold[seat] = 5\n"
                            "  game.players.gold[seat] = price(game, hex, 'pear')\n"
                            "end }\n"
                            "require 'more'";

static Ui ui;
static Notices notices;
static Session *session;

static void ignore_wake(void *unused) { (void)unused; }

static void open_session(const char *more, HmPlayerKind first, HmPlayerKind second) {
    static Stage stage = {.ui = &ui, .notices = &notices, .wake = ignore_wake};
    test_write("shop/mod.lua", "return { id = 'shop', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("shop/init.lua", RULES);
    test_write("shop/more.lua", more);
    ASSERT_OK(stage.host = hm_host_new(&test_error));
    stage.host->lua.warns_of_hidden_state = true;
    stage.host->lua.time_limit = strstr(more, "while") ? 0.2 : 60;
    HmPackageSet *packages = hm_library_gather(&stage.host->library, test_path("shop"), NULL, 0, &test_error);
    ASSERT_OK(packages);
    HmMatch *match =
        hm_match_new(stage.host->loader, packages, &(HmSetup){0}, (HmPlayerKind[]){first, second}, 2, &test_error);
    ASSERT_OK(match && (session = session_new(&stage, match, false, &test_error)));
    hm_package_set_release(packages);
    session->curtain_is_down = false;
    session_update(session);
}

static void fail_with(const char *order) {
    HmError error;
    ck_assert(!hm_match_order(session->match, 1, order, &error));
    notices_report(&notices, &error);
    session_update(session);
}

/* The last few lines. */
static const char *shown(int count) {
    static char text[4096];
    const Console *console = &session->workshop->console;
    text[0] = '\0';
    for (int64_t line = console->line_count - count; line < console->line_count; line++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s", text[0] ? "\n" : "",
                 hm_text_string(&console->lines[line % CONSOLE_LINES].text));
    return text;
}

static void take_offer(void) {
    ck_assert_str_eq(notices.offer_label, "See its locals in the console");
    action_run(notices.offer);
    session_update(session);
    ck_assert(session->workshop->console.is_open);
}

static const char *answer(const char *code) {
    Console *console = &session->workshop->console;
    int64_t before = console->line_count;
    text_input_set(&console->input, code);
    action_run(console->input.submit);
    session_update(session);
    return shown((int)(console->line_count - before - 1));
}

TEST(lines_see_the_locals_and_the_game_as_it_stood) {
    open_session("", HM_HUMAN, HM_BOT_EASY);
    fail_with("buy B2");
    take_offer();
    ck_assert_str_eq(shown(3), "In 'price', at shop/init.lua:7\n"
                               "  locals:    game = <game>,  hex = 4 (B2),  crop = \"pear\",  base = 1,  base = 8\n"
                               "  upvalues:  COSTS = { apple = 2 }");
    ck_assert_str_eq(answer("base + COSTS.apple + BONUS, game.players.gold[1]"), "17, 5");
    text_input_set(&session->workshop->console.input, "COSTS.ap");
    action_run(session->workshop->console.input.complete);
    ck_assert_str_eq(session->workshop->console.input.text, "COSTS.apple");

    failed_call_go_to(session->workshop, 2);
    ck_assert_str_eq(answer("game.units.at[cow]"), "B2");
    ck_assert_str_eq(answer("price(game, hex, 'apple')"), "10");
    ASSERT_CONTAINS(answer("crop"), "'crop' is not defined");

    failed_call_go_to(session->workshop, 0);
    ck_assert_str_eq(answer("#game:units(), game.players.gold[1]"), "0, 0");
    ASSERT_CONTAINS(answer("cow"), "'cow' is not defined");
    session_free(session);
}

TEST(nothing_can_be_changed_from_there) {
    open_session("", HM_HUMAN, HM_BOT_EASY);
    int64_t version = hm_match_version(session->match);
    fail_with("buy B2");
    take_offer();
    ASSERT_CONTAINS(answer("game.players.gold[1] = 9"), "Lines only read");
    ASSERT_CONTAINS(answer("crop = 'apple'"), "cannot be changed");
    answer("COSTS.pear = 1");
    ck_assert_str_eq(answer("COSTS"), "{ apple = 2 }");
    ASSERT_CONTAINS(answer("require"), "not defined");
    ASSERT_OK(hm_lua_check_hidden_state(hm_match_rules(session->match), &test_error));
    ck_assert_int_eq(hm_match_version(session->match), version);
    session_free(session);
}

TEST(the_latest_failure_is_offered_and_a_reload_ends_it) {
    open_session("", HM_HUMAN, HM_BOT_EASY);
    fail_with("buy B2");
    take_offer();
    for (int i = 0; i < 6; i++) fail_with("buy C3");
    ck_assert_str_eq(answer("hex"), "B2");
    take_offer();
    ck_assert_str_eq(answer("hex"), "C3");

    test_write("shop/more.lua", "-- edited");
    reloading_reload(session->workshop, false);
    session_update(session);
    ck_assert_str_eq(shown(1), "The failed call has gone with the old rules");
    ASSERT_CONTAINS(answer("hex"), "'hex' is not defined");

    test_write("shop/more.lua", "local early = 1 error 'no'");
    reloading_reload(session->workshop, false);
    session_update(session);
    ck_assert(notices.has_error && !notices.offer_label);
    session_free(session);
}

TEST(players_who_have_secrets_have_to_choose_referee) {
    open_session("", HM_HUMAN, HM_HUMAN);
    fail_with("buy B2");
    take_offer();
    ASSERT_CONTAINS(shown(1), "choose Referee");
    ASSERT_CONTAINS(answer("crop"), "'crop' is not defined");
    workshop_see_all(session->workshop, 0);
    ASSERT_CONTAINS(shown(3), "crop = \"pear\"");
    session_free(session);
}

TEST(an_endless_loop_has_locals_too) {
    open_session("hm.rules.order 'spin' { apply = function() local laps = 0 while true do laps = laps + 1 end end }",
                 HM_HUMAN, HM_BOT_EASY);
    fail_with("spin");
    take_offer();
    ck_assert_str_eq(answer("laps > 0"), "true");
    session_free(session);
}

TEST(so_has_endless_recursion) {
    open_session("local function dig(depth) return 1 + dig(depth + 1) end\n"
                 "hm.rules.order 'dig' { apply = function() dig(1) end }",
                 HM_HUMAN, HM_BOT_EASY);
    fail_with("dig");
    take_offer();
    ck_assert_str_eq(answer("depth > 1000"), "true");
    session_free(session);
}

/* The first fails in the bot's real move, and the second on its own thread. */
static const char *const BOT_FAULTS[] = {
    "", "hm.rules.order.change 'buy' { check = function() local crop = 'pear' error(crop) end }"};

TEST_EACH(a_bots_failure_has_locals_too, HM_COUNT(BOT_FAULTS)) {
    open_session(BOT_FAULTS[_i], HM_BOT_EASY, HM_HUMAN);
    for (; !notices.has_error; session_update(session)) usleep(1000);
    ck_assert_str_eq(notices.error_title, "A bot could not play");
    ck_assert_int_eq(hm_failures_have(hm_match_rules(session->match), &notices.error), _i == 0);
    take_offer();
    ck_assert_str_eq(answer("crop"), "\"pear\"");
    session_free(session);
}
