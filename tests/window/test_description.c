/* What the play screen tells a screen reader, and what it does for one. */
#include "window/player.h"
#include "window/ui/access.h"

static Description description;

static void draw_described(void) {
    canvas.description = &description;
    pass(0);
    description_begin(&description);
    ui_begin_frame(&ui, &canvas);
    play_draw(&play);
    play_draw_overlays(&play);
    ui_end_frame(&ui);
}

/* The last whose name starts so, or NULL. */
static const Node *named(Role role, const char *start) {
    for (int i = description.count - 1; i >= 0; i--) {
        const Node *node = &description.nodes[i];
        if (node->role == role && strncmp(hm_text_string(&node->name), start, strlen(start)) == 0) return node;
    }
    return NULL;
}

static void activate(const char *start) {
    draw_described();
    const Node *node = named(ROLE_BUTTON, start);
    ck_assert_msg(node, "no button is called '%s'", start);
    ui_use_node(&ui, node->id, true);
    draw_described();
}

static const char *const rulesets[] = {"connect", "surge",      "hexland",  "powerdisk",
                                       "wargame", "hexagistan", "mistmarch"};

TEST_EACH(every_control_has_a_name_and_an_id_that_lasts, 2 * HM_COUNT(rulesets)) {
    begin(bundled_table(rulesets[_i % HM_COUNT(rulesets)]));
    play.sheets.is_open = false;
    if (_i >= HM_COUNT(rulesets)) canvas.bounds = (Box){0, 0, 390, 844};
    draw_described();
    ck_assert_ptr_nonnull(named(ROLE_BOARD, "Board"));
    HmInts ids = {0};
    for (int i = 0; i < description.count; i++) {
        const Node *node = &description.nodes[i];
        ck_assert_msg(node->role >= ROLE_GROUP || node->name.length > 0, "nothing names what is at %g, %g", node->box.x,
                      node->box.y);
        ck_assert_ptr_eq(description_find(&description, node->id), node);
        hm_ints_push(&ids, (int32_t)node->id);
    }
    draw_described();
    ck_assert_int_eq(description.count, ids.count);
    for (int i = 0; i < ids.count; i++) ck_assert_int_eq((int32_t)description.nodes[i].id, ids.items[i]);
    hm_ints_free(&ids);
    description_free(&description);
}

TEST(a_sealed_order_is_given_read_back_once_and_erased) {
    begin(hexland_table());
    activate("B2");
    activate("Confirm");
    ck_assert_str_eq(table_waiting(table), "defend B2 1");
    const char *told = strstr(hm_text_string(&description.news), "Your last order: Defend B2");
    ck_assert_ptr_nonnull(told);
    ck_assert_ptr_null(strstr(told + 1, "Your last order"));
    activate("Erase Defend B2");
    ck_assert_str_eq(table_waiting(table), "");
    description_free(&description);
}

TEST(what_a_dialog_covers_cannot_be_activated) {
    begin(hexland_table());
    draw_described();
    uint32_t hex = named(ROLE_BUTTON, "B2")->id;
    activate("Rules");
    ck_assert_int_eq(description.nodes[0].role, ROLE_DIALOG);
    ui_use_node(&ui, hex, true);
    ck_assert_int_eq(play.composer.stage, COMPOSE_IDLE);
    description_free(&description);
}

TEST(a_large_board_is_reached_a_part_at_a_time) {
    begin(set_up_table("connect", "{\"size\": 26}"));
    const HmBoard *board = play.looks.view->board;
    ck_assert_int_gt(board->cols, DESCRIBED_SIDE);
    for (int side = 0; side < 2; side++) {
        const char *leap = side ? "More hexes to the left" : "More hexes to the right";
        draw_described();
        for (int leaps = 0; leaps < board->cols && named(ROLE_BUTTON, leap); leaps++) activate(leap);
        int row = 0, col = side ? 0 : board->cols - 1;
        while (hm_board_at(board, col, row) == HM_NO_HEX) row++;
        HmHexName edge = hm_hex_name(board, hm_board_at(board, col, row + 1));
        ck_assert_msg(named(ROLE_BUTTON, edge.text), "%s is not described", edge.text);
    }
    description_free(&description);
}
