/* The game file's promises that rest on the system's locks and renames, with real processes. */
#include "core/toy.h"
#include "platform/clock.h"
#include "platform/tools.h"

static char *start_game(int rows) {
    const char *path = test_path("партия 1.hexmoot");
    ASSERT_OK(hm_match_save(toy_match((HmSetup){.players = 3, .cols = 20, .rows = rows}), path, false, &test_error));
    return (char *)path;
}

static int count_orders(const char *path) {
    HmMatch *match = toy_open(path, HM_OPEN_VERIFY);
    ASSERT_OK(match);
    return (int)json_array_size(json_object_get(toy_state(hm_game_state(hm_match_game(match))), "orders"));
}

TEST(programs_that_write_at_once_lose_nothing) {
    char *path = start_game(3);
    HmChild writers[] = {START_CHILD("claim", path, "1", "0", "20"), START_CHILD("claim", path, "2", "20", "20"),
                         START_CHILD("claim", path, "3", "40", "20")};
    for (int i = 0; i < HM_COUNT(writers); i++) ck_assert_str_eq(finish_child(&writers[i]), "....................");
    ck_assert_int_eq(count_orders(path), 60);
}

/* A child may get further than was meant before the kill lands, but never past its own ten. */
TEST(a_killed_program_leaves_every_step_that_counted_and_no_lock) {
    char *path = start_game(12), first[16], heard;
    for (int round = 0, done = 0; round < 24; round++) {
        snprintf(first, sizeof first, "%d", done);
        HmChild writer = START_CHILD("claim", path, "1", first, "10");
        int counted = done + 1 + round % 4;
        for (int i = done; i < counted; i++) ck_assert(hm_child_read(&writer, &heard, 1) == 1 && heard == '.');
        hm_clock_sleep(round * 0.0002);
        hm_child_finish(&writer, true);
        done = count_orders(path);
        ck_assert_int_ge(done, counted);
    }
}
