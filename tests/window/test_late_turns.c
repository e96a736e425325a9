/* Three turns that take a hundred clicks or more order by order. Each is played in at most 20 gestures, by mouse and by
 * finger, and has to leave the game just as the list of single orders in late_turns/ does. */
#include <stdio.h>

#include "private/strings.h"
#include "window/gestures.h"

enum { MOST_GESTURES = 20 };

static HmState *referee(void) { return hm_game_state(hm_match_game(table->match)); }

static const char *stored(const char *ruleset, const char *extension) {
    char path[512];
    snprintf(path, sizeof path, TEST_SOURCE_DIR "/tests/window/late_turns/%s.%s", ruleset, extension);
    return test_read(path);
}

static void end_others_sealed_phase(HmGame *game) {
    if (hm_current_phase(hm_game_state(game))->mode == HM_MODE_SEALED) ASSERT_OK(hm_game_end(game, 2, &test_error));
}

/* Returns the hash that it leads to. */
static uint64_t play_the_long_way(const char *ruleset, int orders) {
    HmGame *game = hm_game_new(hm_state_clone(referee(), &test_error), &test_error);
    ASSERT_OK(game);
    HmText list = {0};
    hm_text_add(&list, stored(ruleset, "orders"));
    for (char *rest = list.chars; rest && *rest; orders--) {
        HmOrder order;
        const char *text = hm_split(&rest, ";\n");
        ASSERT_OK(hm_game_parse(game, 1, text, &order, &test_error) && hm_game_submit(game, &order, &test_error));
    }
    ck_assert_int_eq(orders, 0);
    ASSERT_OK(hm_game_end(game, 1, &test_error));
    end_others_sealed_phase(game);
    uint64_t hash = hm_state_hash(hm_game_state(game));
    hm_text_free(&list);
    hm_game_free(game);
    return hash;
}

static uint64_t begin_turn(const char *ruleset, int hand, int orders) {
    begin_by(open_table(ruleset, stored(ruleset, "json")), hand);
    return play_the_long_way(ruleset, orders);
}

static void end_turn(const char *label, uint64_t hash) {
    end_go(label);
    if (hm_current_phase(referee())->mode == HM_MODE_SEALED) ASSERT_OK(hm_player_end(table->players[2], &test_error));
    ck_assert_int_le(gesture_count, MOST_GESTURES);
    ck_assert_uint_eq(hm_state_hash(referee()), hash);
}

static int count_units(int seat) {
    int count = 0;
    for (int slot = 0; slot < hm_scalar(referee(), HM_UNIT_SLOTS); slot++)
        count += hm_owner_of_unit(referee(), hm_unit_in_slot(referee(), slot)) == seat;
    return count;
}

static int count_land(int seat) { return hm_count_hexes(referee(), referee()->rules->cell_owner, seat, seat); }

TEST_EACH(a_powerdisk_go_at_turn_10, HANDS) {
    uint64_t hash = begin_turn("powerdisk", _i, 81);
    int own = count_units(1), enemies = count_units(2);
    hit("Select many");
    hit("All of mine");
    hit("Attack ×");
    sweep("H3", "N9");
    sweep("N7", "R7");
    hit("Attack ×");
    sweep("K17", "O10");
    sweep("N11", "S13");
    hit("Attack ×");
    sweep("D4", "J13");
    hit("Rally point");
    hit_hex("M10");
    hit("Spawn ×");
    end_turn("End Go", hash);
    ck_assert_int_eq(count_units(1), own + 19);
    ck_assert_int_eq(count_units(2), enemies - 10);
}

TEST_EACH(a_late_surge_turn, HANDS) {
    uint64_t hash = begin_turn("surge", _i, 65);
    int land = count_land(1);
    ck_assert_int_eq(find_beginning("Save clicks") >= 0, _i == BY_MOUSE);
    hit("Select many");
    ck_assert_int_lt(find_beginning("Save clicks"), 0);
    sweep("J3", "A1");
    sweep("H2", "L2");
    sweep("J7", "A4");
    sweep("H5", "L5");
    sweep("J10", "A8");
    sweep("H9", "L9");
    end_turn("Next Turn", hash);
    ck_assert_int_gt(count_land(1), land);
}

TEST_EACH(a_hexland_knockout, HANDS) {
    uint64_t hash = begin_turn("hexland", _i, 76);
    hit("Select many");
    hit_hex("H4");
    hit("Add all alike");
    hit("Target ×38");
    hit("Attack ×38");
    for (int more = 0; more < 2; more++) hit_beside("least + ");
    ASSERT_SHOWN("least + 2");
    hit("Confirm");
    end_turn("End Round", hash);
    ck_assert(hm_is_out(referee(), 2));
}
