/* Answering an offer, and playing from the hand on a phone. */
#include "window/play/parts.h"
#include "window/thumb.h"

static Table *market_day(void) {
    return open_table("fairvale",
                      "{\"board\": {\"cols\": 3, \"rows\": 3}, \"turn\": 2, \"phase\": \"trade\", \"active\": 1,"
                      " \"corners\": {\"B2/E\": {\"owner\": 1}},"
                      " \"players\": [{\"goods\": [\"tea\", \"tea\"]}, {\"goods\": [\"salt\"]}, {}]}");
}

static void offer_tea_for_salt(void) {
    composer_take_text(&play.composer, "offer tea:2 salt");
    pass(2);
    ASSERT_HIDDEN("Accept");
    sit(2);
    pass(2);
}

TEST(an_offer_comes_on_a_card_with_its_terms_and_a_button_for_each_answer) {
    begin(market_day());
    offer_tea_for_salt();
    ASSERT_SHOWN("You get 2 tea");
    ASSERT_SHOWN("You give 1 salt");
    ASSERT_HIDDEN("Give an order");
    click("Accept");
    ck_assert_str_eq(last_order(), "accept");
}

TEST(on_a_phone_neither_a_hand_nor_an_offer_opens_the_drawer_over_the_board) {
    begin_on_phone(market_day(), PHONE_UPRIGHT);
    pass(2);
    ASSERT_HIDDEN("Give an order");
    offer_tea_for_salt();
    tap("Decline");
    ck_assert_str_eq(last_order(), "decline");
    sit(1);
    pass(2);
    ASSERT_HIDDEN("Give an order");
}
