/* Resigning and draws on the play screen. */
#include "window/thumb.h"

static const HmState *state(void) { return hm_game_state(hm_match_game(table->match)); }

static void click_flag(void) {
    point((Vec){play.layout.header.x + 72 + 6 + play.layout.header.h / 2, box_centre(play.layout.header).y});
    press(false);
    pass(1);
}

static void key(int pressed) {
    ck_assert(play_key(&play, pressed));
    pass(1);
}

TEST(resigning_asks_first) {
    begin(surge_table());
    click_flag();
    click("Resign…");
    ck_assert(!hm_is_out(state(), 1));
    click("Keep playing");
    ASSERT_HIDDEN("Yes, resign");
    click_flag();
    click("Resign…");
    click("Yes, resign");
    ck_assert_uint_eq((HmSeats)hm_scalar(state(), HM_WINNERS), hm_seat_bit(2));
    ck_assert(!play_key(&play, 'q'));
}

TEST(no_key_reaches_the_game_through_the_sheet) {
    begin(surge_table());
    key('q');
    ASSERT_SHOWN("Offer a draw");
    key(KEY_ENTER);
    ck_assert_int_eq(hm_scalar(state(), HM_ENDED), 0);
    key(KEY_ESCAPE);
    ASSERT_HIDDEN("Offer a draw");
}

TEST(an_offer_s_answer_is_told_and_no_stray_click_accepts_one) {
    begin(surge_table());
    key('q');
    click("Offer a draw");
    ck_assert_uint_eq(hm_match_draw_offer(table->match), hm_seat_bit(1));
    ASSERT_HIDDEN("Accept");
    ASSERT_OK(hm_match_leave(table->match, 2, HM_DECLINE_DRAW, &test_error));
    pass(0.1);
    ck_assert_str_eq(notices.toast, "Player 2 declines the draw");
    ASSERT_OK(hm_match_leave(table->match, 2, HM_OFFER_DRAW, &test_error));
    pass(0.1);
    point(words[find("Accept")].at);
    press(false);
    ck_assert(!hm_scalar(state(), HM_OVER));
    pass(1);
    click("Accept");
    ck_assert(hm_scalar(state(), HM_OVER) && !hm_scalar(state(), HM_WINNERS));
}

TEST_EACH(one_finger_declines_a_draw_and_resigns, PHONES) {
    begin_on_phone(surge_table(), _i);
    ASSERT_OK(hm_match_leave(table->match, 2, HM_OFFER_DRAW, &test_error));
    pass(0.1);
    pass(1);
    ASSERT_FITS_FINGERS();
    tap("Decline");
    ck_assert_uint_eq(hm_match_draw_offer(table->match), 0);
    tap("More");
    tap("Resign, or offer a draw");
    ASSERT_FITS_FINGERS();
    tap("Resign…");
    tap("Yes, resign");
    ck_assert(hm_is_out(state(), 1));
}
