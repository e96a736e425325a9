/* `hexmoot orders`: hands in a seat's orders from a file. */
#include <string.h>

#include "cli/referee/desk.h"
#include "hexmoot/utf8.h"
#include "host/order_file.h"
#include "referee/status.h"

enum { MOST_NOTES = 100 };

typedef struct {
    HmOrderFile file;
    char name[256];
    json_t *remarks;
    int notes; /* remarks that are not refusals, told or not */
} Listener;

/* Line 0 is the file as a whole. */
static void tell(Listener *listener, int line, const char *kind, const char *label, const char *reason) {
    if (*label && ++listener->notes > MOST_NOTES) return;
    if (line)
        fprintf(stderr, "%s:%d: %s%s\n", listener->name, line, label, reason);
    else
        fprintf(stderr, "%s: the phase cannot end there: %s\n", listener->name, reason);
    json_array_append_new(listener->remarks, json_pack("{si ss ss}", "line", line, "kind", kind, "reason", reason));
}

static void hear_remark(void *self, int index, HmOrderRemark remark, const char *reason) {
    static const char *const kinds[] = {"bad", "replaces", "unplayed"};
    static const char *const labels[] = {"", "note: ", "not played: "};
    Listener *listener = self;
    const HmInts *lines = &listener->file.lines;
    tell(listener, index < lines->count ? lines->items[index] : 0, kinds[remark], labels[remark], reason);
}

static void tell_skipped_text(Listener *listener) {
    const HmOrderFile *file = &listener->file;
    for (int i = 0; i < file->doubtful.count; i++)
        tell(listener, file->doubtful.items[i], "comment",
             "note: ", "this is taken as a comment: if it is an order, take the '#' away");
    for (int i = 0; i < file->struck.count; i++)
        tell(listener, file->struck.items[i], "comment", "note: ", "what is struck out here is left out");
}

/* Only a file that is really empty takes earlier orders away. */
static bool check_not_lost(const Listener *listener, size_t earlier, HmError *error) {
    const HmOrderFile *file = &listener->file;
    if (file->lines.count || file->is_blank || (!earlier && !file->struck.count)) return true;
    return hm_refuse(error,
                     "%s has only comments, markup or struck-out text, so nothing was changed: to give no orders, "
                     "hand in an empty file",
                     listener->name);
}

static json_t *sealed_orders(HmMatch *match, int seat) {
    const HmState *state = hm_game_state(hm_match_game(match));
    json_t *orders = json_array();
    HmText text = {0};
    HmOrder order;
    for (HmWaiting waiting = {0}; hm_waiting_next(state, &waiting);) {
        if (waiting.seat != seat) continue;
        hm_waiting_order(&waiting, &order);
        hm_text_clear(&text);
        hm_order_format(state, &order, &text);
        json_array_append_new(orders, json_string(hm_text_string(&text)));
    }
    hm_text_free(&text);
    return orders;
}

static size_t count_sealed_orders(HmMatch *match, int seat) {
    size_t count = 0;
    for (HmWaiting waiting = {0}; hm_waiting_next(hm_game_state(hm_match_game(match)), &waiting);)
        count += waiting.seat == seat;
    return count;
}

/* It tells of the orders that were replaced, so that an empty paste does not go unnoticed. */
static void write_sealed_orders(HmMatch *match, int seat, size_t earlier, HmMarkup *markup) {
    json_t *orders = sealed_orders(match, seat);
    size_t count = json_array_size(orders);
    HmText text = {0};
    hm_text_format(&text, "Stored %zu order%s for ", count, count == 1 ? "" : "s");
    hm_name_seats(hm_game_state(hm_match_game(match)), hm_seat_bit(seat), &text);
    if (earlier) hm_text_format(&text, ", in place of the %zu before", earlier);
    hm_text_add(&text, count ? ":" : ".");
    hm_markup_paragraph(markup, hm_text_string(&text));
    for (size_t i = 0; i < count; i++) {
        HmItem item = hm_item_of(json_string_value(json_array_get(orders, i)));
        hm_markup_entry(markup, &item);
    }
    hm_text_free(&text);
    json_decref(orders);
}

static bool hand_in(HmInvocation *call, HmMatch *match, Listener *listener, const HmSupply *supply, HmError *error) {
    HmHandIn list = {.seat = listener->file.seat,
                     .orders = listener->file.orders,
                     .count = listener->file.lines.count,
                     .keeps_open = hm_has_option(call, "keep-open"),
                     .supply = *supply,
                     .remark = hear_remark,
                     .listener = listener};
    bool sealed = hm_current_phase(hm_game_state(hm_match_game(match)))->mode == HM_MODE_SEALED;
    bool as_json = hm_has_option(call, "json");
    int first_event = hm_match_log(match)->count;
    size_t earlier = count_sealed_orders(match, list.seat);
    bool stored = check_not_lost(listener, earlier, error) && hm_match_hand_in(match, &list, error);
    if (listener->notes > MOST_NOTES)
        fprintf(stderr, "%s: %d more notes are left out\n", listener->name, listener->notes - MOST_NOTES);
    if (!stored) {
        if (as_json)
            hm_print_json(json_pack("{sb ss sO}", "ok", false, "error", error->message, "remarks", listener->remarks),
                          error);
        return false;
    }
    if (as_json)
        return hm_print_status_json(match,
                                    json_pack("{sb so so sO}", "ok", true, "orders", sealed_orders(match, list.seat),
                                              "events", hm_report_events_json(match, first_event, list.seat), "remarks",
                                              listener->remarks),
                                    error);
    HmMarkup markup = {0};
    if (sealed) write_sealed_orders(match, list.seat, earlier, &markup);
    hm_report_events(match, first_event, list.seat, &markup);
    return hm_print_markup(&markup, hm_status_write_next(match, &markup, error), error);
}

static bool take_orders(HmInvocation *call, HmMatch *match, HmError *error) {
    const char *path = call->operands[1];
    Listener listener = {.file = {.game = hm_match_game(match), .seat = (int)hm_option_number(call, "player", 0)},
                         .remarks = json_array()};
    HmGivenChance chance = {0};
    hm_utf8_copy(listener.name, sizeof listener.name, strcmp(path, "-") == 0 ? "stdin" : path);
    bool ok = hm_read_chance(call, match, &chance, error) && hm_order_file_read(&listener.file, path, error);
    if (ok) tell_skipped_text(&listener);
    ok = ok && hand_in(call, match, &listener, &chance.supply, error);
    hm_chance_free(&chance);
    hm_order_file_free(&listener.file);
    json_decref(listener.remarks);
    return ok;
}

static bool run(HmInvocation *call, HmError *error) {
    if (!hm_has_option(call, "player"))
        return hm_refuse(error, "say whose orders they are: --player N") || hm_misuse(call);
    return hm_work_on_game(call, (HmDeskUse){.writes = true, .checks_turn = true}, take_orders, error);
}

const HmCommand hm_orders_command = {
    .name = "orders",
    .operands = {"GAME", "FILE"},
    .summary = "Hand in a player's orders",
    .description = "Reads one order a line from FILE, or from standard input if that is -. Sealed\n"
                   "orders replace the seat's earlier ones and wait for 'advance'. In a game that is\n"
                   "played in turn, they are the seat's go. If any line is bad, nothing is stored.",
    .examples = "hexmoot orders friday.hexmoot --player 2 bo.txt\n"
                "hexmoot orders friday.hexmoot --player 3 - < /dev/null",
    .options =
        (const HmOption[]){
            {"player", "N", "Whose orders they are (required)", .min = 1, .max = INT32_MAX},
            {"turn", "N", "Refuse them unless the game is at this turn", .min = 1, .max = INT32_MAX},
            {.name = "keep-open", .help = "Do not end the seat's phase after the last order"},
            {0},
        },
    .shared = {&hm_supply_options, &hm_json_option},
    .run = run,
};
