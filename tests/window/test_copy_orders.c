/* Orders that were plotted in the window, as text for a referee. */
#include <stdio.h>

#include "window/play/play.h"
#include "window/table.h"

static char clipboard[256];

static void write_clipboard(const char *text) { snprintf(clipboard, sizeof clipboard, "%s", text); }

TEST(only_the_seat_s_own_orders_are_copied) {
    Table *table = surge_table();
    Ui ui = {.clipboard.write = write_clipboard};
    Notices notices = {0};
    AnimationQueue animations = {0};
    Play play = {.ui = &ui, .notices = &notices};
    ASSERT_OK(hm_match_order(table->match, 2, "move G5 G4", &test_error));
    play_sit(&play, table->controller.player, &animations);
    play_update(&play);
    ck_assert(play_key(&play, 'c'));
    ASSERT_CONTAINS(notices.toast, "no orders");

    ASSERT_OK(hm_match_order(table->match, 1, "move c3 c4 c5", &test_error));
    ASSERT_OK(hm_match_order(table->match, 1, "move A1 A2", &test_error));
    play_update(&play);
    play_key(&play, 'c');
    ck_assert_str_eq(clipboard, "move C3 C4 C5\nmove A1 A2\n");
    play_free(&play);
}
