/* The hand, and bundles, worked with the pointer. */
#include "window/play/parts.h"
#include "window/player.h"

static void begin_market(void) { begin(open_table(TEST_SOURCE_DIR "/tests/window/market", NULL)); }

/* Where that text is written in the box, for the nth time. */
static Vec word_in(Box box, const char *text, int nth) {
    for (int i = 0; i < word_count; i++)
        if (box_holds(box, words[i].at) && strcmp(words[i].text, text) == 0 && --nth == 0) return words[i].at;
    ck_abort_msg("'%s' is not there", text);
    return (Vec){0, 0};
}

static void click_card(const char *name) {
    point(word_in(play.layout.hand, name, 1));
    press(false);
    pass(1);
}

static void click_in_bundle(int bundle, const char *text) {
    Box sidebar = play_layout(canvas.bounds).sidebar;
    point(word_in(sidebar, text, bundle));
    press(false);
}

TEST(a_seat_sees_its_own_cards_and_the_sizes_of_other_piles) {
    begin_market();
    ASSERT_SHOWN("Banquet");
    ASSERT_SHOWN("7");
    ASSERT_SHOWN("11");
    ASSERT_HIDDEN("Wool");
    sit(2);
    ASSERT_SHOWN("Wool");
    ASSERT_HIDDEN("Banquet");
    sit(HM_PUBLIC);
    ck_assert(play.layout.hand.h == 0);
}

TEST(a_card_is_played_onto_the_board_by_clicks) {
    begin_market();
    click_card("Raid");
    click_hex("B2");
    ck_assert_str_eq(last_order(), "attack raid B2");
    ASSERT_HIDDEN("Raid");
}

TEST(a_card_is_played_by_dragging) {
    begin_market();
    point(word_in(play.layout.hand, "Raid", 1));
    ui_pointer_press(&ui, false);
    point_at_hex("A1");
    point_at_hex("C3");
    ck_assert_str_eq(last_order(), "");
    ui_pointer_release(&ui, false);
    pass(0);
    ck_assert_str_eq(last_order(), "attack raid C3");
}

TEST(one_click_never_plays_a_card_and_a_barred_one_says_why) {
    begin_market();
    click_card("Raid");
    click_card("Banquet");
    ck_assert_str_eq(last_order(), "");
    point(word_in(play.layout.hand, "Relic", 1));
    pass(2);
    ASSERT_SHOWN("Not before the end");
    click_card("Banquet");
    ck_assert_str_eq(last_order(), "host feast");
}

TEST(both_halves_of_a_trade_are_put_together_before_it_is_given) {
    begin_market();
    click_card("Wood");
    ASSERT_SHOWN("Click the cards under Want");
    ck_assert(!composer_can_confirm(&play.composer));
    for (int i = 0; i < 3; i++) click_in_bundle(1, "Wood");
    for (int i = 0; i < 3; i++) click_in_bundle(2, "Wool");
    click_in_bundle(1, "Ore");
    ASSERT_SHOWN("2 wood and 1 ore");
    point(vec_add(word_in(play_layout(canvas.bounds).sidebar, "Wood", 1), (Vec){0, 38})); /* the count under it */
    press(false);
    click("Confirm");
    ck_assert_str_eq(last_order(), "offer wood,ore wool:2");
}

TEST(a_question_to_several_seats_opens_for_each) {
    begin_market();
    click_card("Banquet");
    click("Confirm");
    pass(1);
    click_card("Ore");
    ASSERT_SHOWN("'toll' takes 2 cards, not 1");
    sit(2);
    pass(1);
    click("Confirm"); /* it can pay in only one way */
    ck_assert_str_eq(last_order(), "pay wool:2");
    ck_assert_uint_eq(hm_to_act(play.looks.view), hm_seat_bit(1));
}
