/* What somebody meets who plays without the manual: the aim, a tidy sidebar and log, and going out. */
#include <stdlib.h>

#include "hexmoot/referee.h"
#include "window/session/session.h"
#include "window/thumb.h"
#include "window/ui/markdown.h"

static Stage stage;
static Session *session;

static void wake(void *unused) { (void)unused; }

static void draw_session(void) {
    session_update(session);
    session_draw(session);
}

static void begin_against_two_bots(void) {
    static const HmPlayerKind players[] = {HM_HUMAN, HM_BOT_RANDOM, HM_BOT_RANDOM};
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    begin(surge_table());
    stage = (Stage){.host = table->host, .ui = &ui, .notices = &notices, .wake = wake};
    HmMatch *match = hm_match_new(table->host->loader, hm_match_rules(table->match)->packages,
                                  &(HmSetup){.players = 3, .seed = 1}, players, 3, &test_error);
    ASSERT_OK(match);
    ASSERT_OK(session = session_new(&stage, match, false, &test_error));
    other_screen = draw_session;
    pass(0);
}

TEST_EACH(bots_wait_when_the_only_player_goes_out, PHONES + 1) {
    begin_against_two_bots();
    if (_i < PHONES) use_phone(_i);
    ASSERT_OK(hm_match_leave(session->match, 1, HM_RESIGN, &test_error));
    int moves = hm_match_moves(session->match);
    for (int i = 0; i < 4; i++) pass(3);
    ASSERT_SHOWN("You are out");
    ASSERT_SHOWN("Play again");
    ck_assert_int_eq(session->play.recap.key_event_count, 1); /* the resignation */
    click("See the board");
    pass(1);
    ASSERT_HIDDEN("Play again");
    ck_assert(hm_bot_worker_seat(session->bots) == HM_NOBODY && hm_match_moves(session->match) == moves);
    click("Watch the rest");
    ck_assert(hm_bot_worker_seat(session->bots) != HM_NOBODY || hm_match_moves(session->match) > moves);
    ASSERT_HIDDEN("Watch the rest");
    session_free(session);
}

TEST(the_welcome_gives_the_aim_and_stays_until_a_path_is_plotted) {
    begin(bundled_table("surge"));
    ASSERT_SHOWN("last"); /* "Be the last player with land", a word at a time */
    ASSERT_HIDDEN("Select many");
    for (int seat = 1; seat <= 2; seat++)
        ASSERT_OK(hm_player_submit_canonical(table->players[seat], seat == 1 ? "start B2" : "start F5", &test_error) &&
                  hm_player_end(table->players[seat], &test_error));
    sit(1);
    ASSERT_SHOWN("How to play");
    ASSERT_SHOWN("Select many");
    ASSERT_OK(hm_player_submit_canonical(table->players[1], "move B2 B3", &test_error));
    pass(1);
    ASSERT_HIDDEN("How to play");
}

TEST(a_guide_s_opening_is_its_paragraph_before_any_section) {
    HmText opening = {0};
    ck_assert(!markdown_opening("# Name\n\n## Orders\n\nMove.\n", &opening));
    ck_assert(!markdown_opening("", &opening));
    ck_assert(markdown_opening("# Name\n\n![A picture](a.png)\n\n**Win.**\nSoon.\n\nMore.", &opening));
    ck_assert_str_eq(opening.chars, "**Win.**\nSoon.\n");
    hm_text_free(&opening);
}

TEST(an_order_that_resigns_is_left_to_the_flag_except_by_post) {
    begin(bundled_table("hexagistan"));
    ASSERT_SHOWN("Offer pact");
    ASSERT_HIDDEN("Capitulate");
    play.owner.is_by_post = true;
    pass(0);
    ASSERT_SHOWN("Capitulate");
}

TEST(ties_between_rivals_are_folded_away_but_not_one_s_own) {
    begin(bundled_table("connect"));
    HmEvent event = hm_event("tie");
    for (int step = 0; step < 13; step++) {
        event.text = step ? "Blue ties" : "Red ties";
        hm_emit(hm_game_state(hm_match_game(table->match)), event);
    }
    sit(1);
    ASSERT_SHOWN("Red ties");
    ASSERT_HIDDEN("Blue ties");
}

TEST_EACH(a_rival_s_go_is_folded_away_only_if_it_is_long, 2) {
    begin(bundled_table("connect"));
    HmEvent event = hm_event("march");
    event.seat = 2;
    event.text = "They marched";
    for (int step = 0; step < 12 + _i; step++) hm_emit(hm_game_state(hm_match_game(table->match)), event);
    sit(1);
    ck_assert_int_eq(find("They marched") < 0, _i);
    ck_assert_int_eq(find("and 13 more, by other players") >= 0, _i);
}
