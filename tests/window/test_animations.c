/* What a seat gets to watch. */
#include "window/play/animations.h"
#include "window/table.h"

static void order(Table *table, int seat, const char *text) {
    ASSERT_OK(hm_match_order(table->match, seat, text, &test_error));
}

TEST(a_turn_is_an_animation_for_each_tick_and_one_to_settle) {
    Table *table = surge_table();
    AnimationQueue animations = {0};
    hm_match_log(table->match)->keeps_frames = true;
    animations_record(&animations, table->controller.player);
    order(table, 1, "move C3 C4 C5");
    order(table, 2, "move G5 G4");
    animations_record(&animations, table->controller.player);
    ck_assert(!animations_are_playing(&animations));
    for (int seat = 1; seat <= 2; seat++) ASSERT_OK(hm_match_end(table->match, seat, &test_error));
    animations_record(&animations, table->controller.player);

    order(table, 2, "move G4 G3"); /* the match drops its frames, and the animation queue does not */
    animations_record(&animations, table->controller.player);
    int owner = hm_match_rules(table->match)->cell_owner;
    ck_assert_int_eq(animations.count, 3);
    ck_assert_int_eq(hm_get(animations.before, owner, table_hex(table, "C4")), HM_NOBODY);
    ck_assert_int_eq(hm_get(animations.items[0].after, owner, table_hex(table, "C4")), 1);
    ck_assert_int_eq(hm_get(animations.items[0].after, owner, table_hex(table, "C5")), HM_NOBODY);
    ck_assert_int_eq(animations.items[1].cues[0].at, table_hex(table, "C5"));
    animations_skip(&animations);
    ck_assert_uint_eq(hm_state_hash(animations.before), hm_state_hash(controller_view(&table->controller)));
    animations_free(&animations);
}

TEST(a_unit_glides_without_an_event) {
    Table *table = skirmish_table();
    AnimationQueue animations = {0};
    animations_record(&animations, table->controller.player);
    order(table, 1, "move cy C5");
    animations_record(&animations, table->controller.player);
    order(table, 1, "move bob A2");
    animations_record(&animations, table->controller.player);
    ck_assert_int_eq(animations.count, 2);
    HmInts moved = {0};
    units_that_moved(animations.items[0].after, animations.items[1].after, &moved);
    ck_assert_int_eq(moved.count, 1);
    hm_ints_free(&moved);
    animations_free(&animations);
}
