/* A pasted file of orders. Its first line names the ruleset, and each order is for the seat that has to act. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "hexmoot/legal.h"
#include "hexmoot/referee.h"
#include "hexmoot/utf8.h"
#include "input/order_file.h"

enum { MOST_ORDERS = 40 };

static const char *const RULESETS[] = {"sampler",   "sampler_mod", "connect", "hexagistan", "hexland",
                                       "powerdisk", "surge",       "wargame", "mistmarch"};

static HmGame *new_game(int ruleset) {
    static HmGame *starts[HM_COUNT(RULESETS)];
    if (!starts[ruleset])
        starts[ruleset] = hm_game_start(fuzz_rules(RULESETS[ruleset]), &(HmSetup){.seed = 1}, NULL, &fuzz_error);
    FUZZ_CHECK(starts[ruleset]);
    return hm_game_new(hm_state_clone(hm_game_state(starts[ruleset]), &fuzz_error), &fuzz_error);
}

/* The game file holds the canonical text, so that has to read as the same order. */
static bool reads_back(HmGame *game, const HmOrder *order) {
    HmText text = {0};
    HmOrder again;
    hm_order_format(hm_game_draft(game, order->seat, &fuzz_error), order, &text);
    bool same = hm_game_parse(game, order->seat, hm_text_string(&text), &again, &fuzz_error) &&
                again.kind == order->kind && again.count == order->count &&
                memcmp(again.values, order->values, (size_t)order->count * sizeof *order->values) == 0;
    hm_text_free(&text);
    return same;
}

static bool give(HmGame *game, int seat, const char *text) {
    if (strcmp(text, "end") == 0) return FUZZ_TRY(hm_game_end(game, seat, &fuzz_error));
    if (strcmp(text, "undo") == 0) return FUZZ_TRY(hm_game_undo(game, seat, 0, &fuzz_error));
    HmOrder order;
    if (!FUZZ_TRY(hm_game_parse(game, seat, text, &order, &fuzz_error))) return false;
    bool is_canonical = reads_back(game, &order);
    if (!FUZZ_TRY(hm_game_submit(game, &order, &fuzz_error))) return false;
    FUZZ_CHECK(is_canonical);
    return true;
}

static void ask_what_follows(HmGame *game, int seat, const char *prefix) {
    HmText words = {0};
    bool complete = false;
    FUZZ_TRY(hm_legal_words(game, seat, prefix, &words, &complete, &fuzz_error));
    hm_text_free(&words);
}

static bool give_each(int ruleset, const char *const *orders, int count) {
    HmGame *game = new_game(ruleset);
    bool accepted = true;
    for (int i = 0; i < count && accepted && hm_to_act(hm_game_state(game)); i++) {
        int seat = __builtin_ctz(hm_first_to_act(hm_game_state(game)));
        uint64_t before = fuzz_hash(game);
        accepted = give(game, seat, orders[i]);
        if (!accepted) ask_what_follows(game, seat, orders[i]);
        FUZZ_CHECK(accepted || fuzz_hash(game) == before);
    }
    hm_game_free(game);
    return accepted;
}

/* As a referee does: all or nothing, in the sampler's sealed phase and then in its phase in turn. */
static void hand_in(const char *const *orders, int count) {
    HmMatch *match = fuzz_match();
    FUZZ_CHECK(hm_match_change_seat(match, 2, &(HmSeatChange){.name = "Bob"}, &fuzz_error));
    for (int phase = 0; phase < 2; phase++) {
        uint64_t before = fuzz_hash(hm_match_game(match));
        if (!FUZZ_TRY(hm_match_hand_in(match, &(HmHandIn){.seat = 1, .orders = orders, .count = count}, &fuzz_error)))
            FUZZ_CHECK(fuzz_hash(hm_match_game(match)) == before);
        FUZZ_TRY(hm_match_advance(match, true, NULL, &fuzz_error));
    }
    hm_match_free(match);
}

bool fuzz_orders(const char *bytes, size_t size) {
    HmOrderFile file = {0};
    bool accepted = FUZZ_TRY(hm_order_file_parse(&file, bytes, size, &fuzz_error)) && file.lines.count > 1;
    for (int i = 0; i < file.lines.count; i++) {
        FUZZ_CHECK(file.orders[i][0] && hm_utf8_valid(file.orders[i], strlen(file.orders[i])));
        FUZZ_CHECK(i == 0 || file.lines.items[i] >= file.lines.items[i - 1]);
    }
    if (accepted) {
        int ruleset = HM_COUNT(RULESETS) - 1;
        while (ruleset && strcmp(file.orders[0], RULESETS[ruleset]) != 0) ruleset--;
        int count = file.lines.count > MOST_ORDERS ? MOST_ORDERS : file.lines.count - 1;
        if (!ruleset) hand_in(file.orders + 1, count);
        accepted = give_each(ruleset, file.orders + 1, count);
    }
    hm_order_file_free(&file);
    return accepted;
}
