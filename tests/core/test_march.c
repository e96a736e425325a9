/* The march resolver, corner by corner. */
#include <stdio.h>

#include "hexmoot/events.h"
#include "support/land.h"
#include "support/test.h"

static Land land;
static HmMarchPolicy policy;

static void begin(void) {
    land = land_new(8, 6, 4);
    policy = (HmMarchPolicy){.fields = land_fields, .leave = 1};
}

static HmHex hex(const char *name) {
    HmHex found;
    ASSERT_OK(hm_hex_parse(land.state->board, name, 2, &found, &test_error));
    return found;
}

static void put(const char *name, int owner, int32_t strength, int32_t since) {
    land_put(&land, hex(name), owner, strength, since);
}

/* "C3 C4 C5" */
static void plot(const char *hexes) {
    HmMarch march = {.path = land.steps + land.step_count, .from = hex(hexes)};
    march.seat = hm_get(land.state, LAND_OWNER, march.from);
    for (; hexes[2]; hexes += 3, march.length++) land.steps[land.step_count++] = hex(hexes + 3);
    land.marches[land.march_count++] = march;
}

static bool resolve(void) { return hm_march_resolve(land.state, &policy, land.marches, land.march_count, &test_error); }

/* "owner strength since" */
static const char *cell_in(const HmState *state, const char *name) {
    static char text[64];
    HmHex at = hex(name);
    snprintf(text, sizeof text, "%d %d %d", hm_get(state, LAND_OWNER, at), hm_get(state, LAND_STRENGTH, at),
             hm_get(state, LAND_SINCE, at));
    return text;
}

#define ASSERT_CELL(name, expected) ck_assert_str_eq(cell_in(land.state, name), expected)

TEST(a_march_leaves_one_in_each_hex_and_dates_it_by_the_tick) {
    begin();
    put("C1", 1, 5, 3);
    put("H6", 2, 1, 10);
    plot("C1 C2 C3 C4");
    ASSERT_OK(resolve());
    ASSERT_CELL("C1", "1 0 3");
    ASSERT_CELL("C2", "1 1 11");
    ASSERT_CELL("C3", "1 1 12");
    ASSERT_CELL("C4", "1 3 13");
}

TEST(a_path_may_cross_its_origin_and_itself) {
    begin();
    put("C3", 1, 5, 1);
    plot("C3 C4 C3 C4 C5");
    ASSERT_OK(resolve());
    ASSERT_CELL("C3", "1 1 1");
    ASSERT_CELL("C4", "1 2 2");
    ASSERT_CELL("C5", "1 2 5");
}

TEST(marchers_of_one_player_fight_together_and_go_on_apart) {
    begin();
    put("C2", 1, 2, 1);
    put("B3", 1, 3, 1);
    put("C3", 2, 4, 1);
    plot("C2 C3 C4");
    plot("B3 C3 D2");
    ASSERT_OK(resolve());
    ASSERT_CELL("C3", "1 2 2");
    ASSERT_CELL("C4", "1 1 3");
    ASSERT_CELL("D2", "1 2 3");
}

TEST(what_was_left_behind_defends_in_the_same_tick) {
    begin();
    put("C2", 1, 3, 1);
    put("E3", 2, 2, 1);
    plot("C2 C3 C4");
    plot("E3 D3 C3");
    ASSERT_OK(resolve());
    ASSERT_CELL("C3", "0 0 0");
    ASSERT_CELL("C4", "1 2 3");
}

TEST(a_tie_at_the_top_destroys_the_weaker_too) {
    begin();
    put("C2", 1, 3, 1);
    put("C4", 2, 3, 1);
    put("C3", 3, 2, 1);
    plot("C2 C3 D3");
    plot("C4 C3");
    ASSERT_OK(resolve());
    ASSERT_CELL("C3", "0 0 0");
    ASSERT_CELL("D3", "0 0 0");
}

TEST(a_tie_below_the_top_changes_nothing) {
    begin();
    put("C2", 1, 3, 1);
    put("C4", 2, 3, 1);
    put("C3", 3, 2, 1);
    put("B3", 3, 2, 1);
    plot("C2 C3");
    plot("C4 C3");
    plot("B3 C3");
    ASSERT_OK(resolve());
    ASSERT_CELL("C3", "3 4 1");
}

TEST(a_hex_lost_and_regained_is_new) {
    begin();
    put("C3", 1, 0, 1);
    put("C2", 2, 1, 1);
    put("C5", 1, 3, 1);
    plot("C2 C3");
    plot("C5 C4 C3");
    ASSERT_OK(resolve());
    ASSERT_CELL("C3", "1 2 3");
}

TEST(strength_that_nobody_owns_does_not_fight) {
    begin();
    policy.attrition = true;
    put("C2", 1, 2, 1);
    put("C3", HM_NOBODY, 7, 0);
    plot("C2 C3 C4");
    ASSERT_OK(resolve());
    ASSERT_CELL("C3", "1 1 2");
    ASSERT_CELL("C4", "1 1 3");
}

TEST(attrition_stops_a_march_even_at_an_owner_without_strength) {
    begin();
    policy.attrition = true;
    put("C1", 1, 4, 1);
    put("C2", 1, 0, 1);
    put("C3", 2, 0, 1);
    plot("C1 C2 C3 C4");
    ASSERT_OK(resolve());
    ASSERT_CELL("C2", "1 1 1");
    ASSERT_CELL("C3", "1 3 3");
    ASSERT_CELL("C4", "0 0 0");
}

TEST(attrition_costs_a_defender_only_the_runner_up) {
    begin();
    policy.attrition = true;
    put("C3", 1, 2, 1);
    put("B3", 1, 4, 1);
    put("C2", 2, 3, 1);
    put("C4", 3, 2, 1);
    plot("B3 C3 D3");
    plot("C2 C3");
    plot("C4 C3");
    ASSERT_OK(resolve());
    ASSERT_CELL("C3", "1 3 1");
    ASSERT_CELL("D3", "0 0 0");
}

TEST(a_marcher_stops_when_it_cannot_leave_enough_behind) {
    begin();
    policy.leave = 2;
    put("C1", 1, 4, 1);
    plot("C1 C2 C3 C4");
    ASSERT_OK(resolve());
    ASSERT_CELL("C2", "1 2 2");
    ASSERT_CELL("C3", "1 2 3");
    ASSERT_CELL("C4", "0 0 0");
}

TEST(a_march_without_its_hex_or_strength_does_not_happen) {
    begin();
    put("C2", 1, 2, 1);
    put("E2", 1, 0, 1);
    put("G2", HM_NOBODY, 2, 0);
    plot("C2 C3");
    plot("E2 E3");
    plot("G2 G3");
    put("C2", 2, 2, 1);
    uint64_t before = hm_state_hash(land.state);
    ASSERT_OK(resolve());
    ck_assert_uint_eq(hm_state_hash(land.state), before);
}

TEST(huge_strengths_and_ages_do_not_overflow) {
    begin();
    put("C2", 1, INT32_MAX, INT32_MAX);
    put("C4", 1, INT32_MAX, 70);
    put("A1", 2, 1, 70);
    plot("C2 C3");
    plot("C4 C3");
    ASSERT_OK(resolve());
    ASSERT_CELL("A1", "2 1 1");
    ASSERT_CELL("C2", "1 0 2");
    ASSERT_CELL("C3", "1 2147483647 3");
}

TEST(bad_marches_and_policies_are_refused_and_change_nothing) {
    begin();
    put("C2", 1, 2, 1);
    uint64_t before = hm_state_hash(land.state);
    plot("C2 C3");
    plot("C2 C1");
    ASSERT_FAILS(resolve(), "two marches start from C2");
    land.steps[1] = 48;
    ASSERT_FAILS(resolve(), "step 1 of the march from C2 is not a hex");
    land.marches[1].from = HM_NO_HEX;
    ASSERT_FAILS(resolve(), "starts from -1");
    policy.leave = -1;
    ASSERT_FAILS(resolve(), "0 or more");
    policy.fields.owner = LAND_SINCE;
    ASSERT_FAILS(resolve(), "'since' cannot be the owner");
    policy.fields.since = LAND_STRENGTH;
    ASSERT_FAILS(resolve(), "cannot be both");
    ck_assert_uint_eq(hm_state_hash(land.state), before);
}

TEST_EACH(any_step_of_a_path_of_any_length_is_checked, 2) {
    const uint8_t holes[8 * 6] = {[20] = 1};
    const HmHex bad[] = {HM_NO_HEX, INT32_MIN, _i ? 20 : 8 * 6};
    begin();
    HmBoard *board = hm_board_new(HM_LAYOUT_COLUMNS, 8, 6, _i ? holes : NULL, &test_error);
    ASSERT_OK(board && hm_state_use_board(land.state, board, &test_error));
    hm_board_release(board);
    plot("A1");
    for (int length = 1; length <= 13; length++) {
        land.marches[0].length = length;
        ASSERT_OK(resolve());
        for (int i = 0; i < length * HM_COUNT(bad); i++) {
            char expected[64];
            snprintf(expected, sizeof expected, "step %d of the march from A1", i % length + 1);
            land.steps[i % length] = bad[i / length];
            ASSERT_FAILS(resolve(), expected);
            land.steps[i % length] = 0;
        }
    }
}

static bool spoil_paths(void *context, HmBattle *battle, HmError *error) {
    (void)context, (void)battle, (void)error;
    for (int i = 0; i < land.step_count; i++) land.steps[i] = hex("H6");
    return true;
}

TEST(a_hook_may_overwrite_the_paths_that_were_given) {
    begin();
    policy.battle = spoil_paths;
    put("C3", 1, 3, 1);
    put("C4", 2, 0, 1);
    plot("C3 C4 C5");
    ASSERT_OK(resolve());
    ASSERT_CELL("C5", "1 2 3");
    ASSERT_CELL("H6", "0 0 0");
}

static bool defend_double(void *seen, HmBattle *battle, HmError *error) {
    (void)error;
    hm_text_format(seen, "%s:", hm_hex_name(land.state->board, battle->hex).text);
    for (HmContender *contender = battle->contenders; contender < battle->contenders + battle->count; contender++) {
        hm_text_format(seen, " %d=%d", contender->seat, contender->total);
        if (contender->defending) contender->counts *= 2;
    }
    hm_text_add(seen, ";");
    return true;
}

TEST_EACH(a_hook_changes_what_contenders_count_for, 2) {
    static HmText seen;
    begin();
    policy = (HmMarchPolicy){land_fields, 1, .attrition = _i, .battle = defend_double, .context = &seen};
    put("C4", 1, 5, 1);
    put("C5", 2, 3, 1);
    put("E1", 2, 7, 1);
    put("E2", 1, 3, 1);
    put("A1", 1, 1, 1);
    plot("C4 C5");
    plot("E1 E2");
    plot("A1 A2");
    ASSERT_OK(resolve());
    ck_assert_str_eq(hm_text_string(&seen), "E2: 1=3 2=7;C5: 1=5 2=3;");
    ASSERT_CELL("C5", policy.attrition ? "2 1 1" : "2 3 1");
    ASSERT_CELL("E2", policy.attrition ? "2 1 2" : "2 7 2");
}

static bool meddle_and_fail(void *context, HmBattle *battle, HmError *error) {
    (void)context;
    (void)battle;
    put("C2", 3, 8, 8);
    return hm_refuse(error, "no battles today");
}

TEST(the_journal_takes_back_marches_whose_hook_wrote_and_failed) {
    begin();
    policy.battle = meddle_and_fail;
    put("C1", 1, 3, 1);
    put("C3", 2, 1, 1);
    plot("C1 C2 C3");
    uint64_t before = hm_state_hash(land.state);
    land.state->journal.on = true;
    int mark = land.state->journal.count;
    ASSERT_FAILS(resolve(), "no battles today");
    hm_state_rollback(land.state, mark);
    ck_assert_uint_eq(hm_state_hash(land.state), before);
}

static const char *told(const HmLog *log) {
    static HmText text;
    for (const HmEvent *event = log->events; event < log->events + log->count; event++)
        hm_text_format(&text, "%d %s %d %s>%s %d%s%s\n", event->beat, event->kind, event->seat,
                       event->from == HM_NO_HEX ? "" : hm_hex_name(land.state->board, event->from).text,
                       hm_hex_name(land.state->board, event->at).text, event->amount, *event->text ? " " : "",
                       event->text);
    return hm_text_string(&text);
}

TEST(each_tick_is_a_beat_with_its_events_and_frame) {
    static HmLog log = {.keeps_frames = true};
    begin();
    land.state->log = &log;
    put("C5", 2, 2, 1);
    put("C2", 1, 3, 1);
    put("C3", 2, 1, 1);
    plot("C5 C4");
    plot("C2 C3 C4");
    ASSERT_OK(resolve());
    ck_assert_str_eq(told(&log), "0 move 1 C2>C3 3\n"
                                 "0 move 2 C5>C4 2\n"
                                 "0 battle 1 >C3 3 Player 1 (3) takes C3 from Player 2 (1).\n"
                                 "0 marching 1 >C3 2\n"
                                 "1 move 1 C3>C4 2\n"
                                 "1 battle 0 >C4 2 Player 1 (2) and Player 2 (2) tie in C4, and nobody holds it.\n");
    ck_assert_int_eq(log.frame_count, 2);
    ck_assert_str_eq(cell_in(log.frames[0].state, "C3"), "1 1 2");
    ck_assert_str_eq(cell_in(log.frames[0].state, "C4"), "2 2 2");
    ck_assert_str_eq(cell_in(log.frames[1].state, "C3"), "1 1 2");
    ck_assert_str_eq(cell_in(log.frames[1].state, "C4"), "0 0 0");
}

TEST(a_battle_names_every_contender) {
    static HmLog log;
    begin();
    land.state->log = &log;
    put("C3", 4, 5, 1);
    put("C2", 1, 3, 1);
    put("C4", 2, 2, 1);
    put("B3", 3, 1, 1);
    plot("C2 C3");
    plot("C4 C3");
    plot("B3 C3");
    ASSERT_OK(resolve());
    ASSERT_CONTAINS(told(&log), "Player 4 (5) holds C3 against Player 1 (3), Player 2 (2) and Player 3 (1).");
}

static const char *battle_rows(const HmLog *log) {
    static HmText text;
    for (const HmEvent *event = log->events; event < log->events + log->count; event++)
        for (int i = 0; i < event->row_count; i++)
            hm_text_format(&text, "%s%s=%s|", event->rows[i].bold ? "*" : "", event->rows[i].text,
                           event->rows[i].value);
    return hm_text_string(&text);
}

TEST_EACH(a_battle_shows_its_sum_and_keeps_origins_secret_where_there_are_secrets, 2) {
    static HmLog log;
    static HmText seen;
    begin();
    land.state->log = &log;
    land.state->rules->has_secrets = _i;
    policy = (HmMarchPolicy){land_fields, 1, .attrition = true, .battle = defend_double, .context = &seen};
    put("C3", 2, 2, 1);
    put("C4", 1, 2, 1);
    put("C2", 1, 3, 1);
    plot("C4 C3");
    plot("C2 C3");
    ASSERT_OK(resolve());
    const char *rows = battle_rows(&log);
    ASSERT_CONTAINS(rows, _i ? "*Player 1=5|Marching in=5|*" : "*Player 1=5|From C2=3|From C4=2|*");
    ASSERT_CONTAINS(rows, "*Player 2=4|Already there=2|Modifiers=+2|The highest total wins, and keeps at most its");
}
