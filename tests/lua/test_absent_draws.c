/* A stored game draws an absent seat's order again, so the draws are part of the file format. */
#include "hexmoot/legal.h"
#include "support/play.h"

#define GOES(args)                                                                                                     \
    TEST_BOARD(7, 6)                                                                                                   \
    "rules.phase 'play' { mode = 'in_turn', orders = 1 }; rules.kind 'troop' {}\n"                                     \
    "rules.on('turn_start', function(game) for hex = 0, 41, 5 do game.cells.owner[hex] = hex % 2 + 1\n"                \
    "  game:add_unit { kind = 'troop', owner = hex % 2 + 1, at = hex } end end)\n"                                     \
    "rules.order 'go' { args = { " args " }, apply = function() end }\n"

/* Each digest is of the orders that release 0.1.0 draws. */
static const struct {
    const char *rules;
    uint32_t digest;
} DRAWS[] = {
    {GOES("hm.arg.hex { owner = hm.NOBODY }"), 1515722611U},
    {GOES("hm.arg.hex { check = function(_, _, hex) return hex % 7 > 0 and 'no' end }") "rules.order 'wait' {}",
     2863076666U},
    {GOES("hm.arg.hex { name = 'from', owner = hm.OWN }, hm.arg.hex { name = 'to', owner = hm.NOBODY, max = 2 }"),
     2017780002U},
    {GOES("hm.arg.unit { owner = hm.OWN }, hm.arg.path { max = 3 }"), 1670692208U},
    {GOES("hm.arg.choice { choices = { 'a', 'b', 'c' } }, hm.arg.number { min = 2, max = 9, optional = true }"),
     2630622889U},
};

TEST_EACH(the_same_numbers_draw_the_same_orders, HM_COUNT(DRAWS)) {
    HmGame *game = test_play(DRAWS[_i].rules);
    HmRandom random = {1};
    uint32_t digest = 0;
    for (int draws = 0; draws < 200; draws++) {
        HmOrder order;
        HmPick pick;
        ASSERT_OK(hm_sample_step(game, &random, 1, &order, &pick, &test_error));
        ck_assert_int_eq(pick, HM_PICK_ORDER);
        digest = digest * 31 + (uint32_t)order.kind;
        for (int i = 0; i < order.count; i++) digest = digest * 31 + (uint32_t)order.values[i];
    }
    ck_assert_uint_eq(digest, DRAWS[_i].digest);
}
