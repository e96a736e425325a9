/* Steps from afar: each is run once, and only in the go that it was meant for. */
#include <stdio.h>
#include <string.h>

#include "hexmoot/online.h"
#include "hexmoot/utf8.h"
#include "match/internal.h"
#include "store/values.h"

enum { LEAST_RATION = 1 << 20, RATION_A_HEX = 256, LARGEST_RATION = 32 << 20 }; /* bytes */

HmGoName hm_go_name(const HmState *state) {
    HmGo go = hm_current_go(state);
    HmGoName name;
    snprintf(name.text, sizeof name.text, "%d.%d.%d.%d.%d", go.turn, go.phase, go.step, go.active, go.decider);
    return name;
}

static json_t *receipt_json(int seat, HmReceipt receipt) {
    return json_pack("{ss si sI sI}", "kind", "receipt", "seat", seat, "sender", (json_int_t)receipt.sender, "serial",
                     (json_int_t)receipt.serial);
}

/* The latest sender comes first, and pushes out its own older receipt, or else the oldest. */
bool hm_receipt_read(HmDesk *desk, const json_t *json, int seats, HmError *error) {
    int32_t seat = 0;
    HmReceipt receipt = {json_integer_value(json_object_get(json, "sender")),
                         json_integer_value(json_object_get(json, "serial"))};
    if (!hm_json_read_int(json_object_get(json, "seat"), 1, seats, &seat, error)) return false;
    if (receipt.sender < 1 || receipt.serial < 1) return hm_refuse(error, "a receipt needs a sender and a serial");
    HmReceipt *kept = desk->receipts[seat];
    size_t place = 0;
    while (place < HM_RECEIPTS - 1 && kept[place].sender != receipt.sender) place++;
    memmove(kept + 1, kept, place * sizeof *kept);
    kept[0] = receipt;
    return true;
}

json_t *hm_receipts_write(const HmDesk *desk, int seats) {
    json_t *list = json_array();
    for (int seat = 1; seat <= seats; seat++)
        for (int place = HM_RECEIPTS - 1; place >= 0; place--)
            if (desk->receipts[seat][place].sender)
                hm_json_push(&list, receipt_json(seat, desk->receipts[seat][place]));
    return list;
}

bool hm_match_run_receipt(HmMatch *match, const json_t *line, HmError *error) {
    return hm_receipt_read(&match->desk, line, hm_game_state(match->game)->seats, error);
}

static bool was_run(const HmMatch *match, const HmErrand *errand) {
    const HmReceipt *kept = match->desk.receipts[errand->seat];
    for (int place = 0; place < HM_RECEIPTS; place++)
        if (kept[place].sender == errand->sender) return errand->serial <= kept[place].serial;
    return false;
}

static bool do_deed(HmMatchStep *step, const HmErrand *errand, HmError *error) {
    static const char *const kinds[] = {[HM_DEED_END] = "end", [HM_DEED_UNDO] = "undo", [HM_DEED_REOPEN] = "reopen"};
    if (errand->deed == HM_DEED_ORDER) return hm_match_step_order(step, errand->seat, errand->text, error);
    return hm_match_step_do(step, hm_seat_line(kinds[errand->deed], errand->seat), error);
}

/* A refusal is taken back by hand, which spares running the whole record again. */
static bool revise(HmMatchStep *step, const HmErrand *errand, HmError *error) {
    HmMatch *match = step->match;
    int32_t ended = hm_scalar(hm_game_state(match->game), HM_ENDED);
    if (!hm_match_step_do(step, hm_seat_line("reopen", errand->seat), error)) return false;
    size_t reopened = match->record.length;
    if (do_deed(step, errand, error)) {
        if (!hm_game_can_end(match->game, errand->seat, error)) return error->kind == HM_ERROR_INPUT;
        return hm_match_step_do(step, hm_seat_line("ready", errand->seat), error);
    }
    if (match->record.length != reopened || error->kind == HM_ERROR_SYSTEM) return false;
    hm_set_scalar(hm_game_state(match->game), HM_ENDED, ended);
    hm_game_forget(match->game);
    hm_record_cut(&match->record, step->start);
    match->astray = false;
    return false;
}

static bool play(HmMatchStep *step, const HmErrand *errand, HmError *error) {
    const HmState *state = hm_game_state(step->match->game);
    if (hm_scalar(state, HM_OVER)) return hm_refuse(error, "the game is over");
    if (strcmp(errand->go, hm_go_name(state).text) != 0)
        return hm_refuse(error, "the game moved on before that arrived: see how it stands now");

    bool is_ready = hm_is_sealed(state) && ((HmSeats)hm_scalar(state, HM_ENDED) & hm_seat_bit(errand->seat));
    if (!is_ready || errand->deed == HM_DEED_REOPEN) return do_deed(step, errand, error);
    return errand->deed == HM_DEED_END || revise(step, errand, error);
}

static bool take_name(HmMatchStep *step, const HmErrand *errand, HmError *error) {
    if (!hm_utf8_valid(errand->text, strlen(errand->text))) return hm_refuse(error, "the name is not UTF-8 text");
    json_t *line = hm_seat_line("name", errand->seat);
    hm_json_put(&line, "name", json_string(errand->text));
    return hm_match_step_do(step, line, error);
}

static int number_in(const HmText *record, HmLine place, const char *key) {
    HmError ignored; /* a damaged line counts for nothing */
    json_t *line = hm_record_parse(record, place, &ignored);
    json_int_t number = json_integer_value(json_object_get(line, key));
    json_decref(line);
    return number > 0 && number < INT32_MAX ? (int)number : 0;
}

/* A step with a receipt was a seat's. It is charged to the turn in which it began. */
static void count_step(HmRations *rations, const HmText *record, size_t start, size_t end) {
    int new_turn = 0;
    for (HmLine place = {.end = start}; hm_record_next(record, place.end, &place) && place.start < end;) {
        if (hm_record_line_is(record, place, "receipt")) {
            int seat = number_in(record, place, "seat");
            if (seat <= HM_MAX_SEATS) rations->spent[seat] += end - start;
        } else if (hm_record_line_is(record, place, "hash")) {
            int next = number_in(record, place, "turn") + 1;
            if (next > rations->turn) new_turn = next;
        } else if (hm_record_line_is(record, place, "rewind")) {
            new_turn = number_in(record, place, "turn");
        }
    }
    if (new_turn) *rations = (HmRations){.turn = new_turn};
}

/* What was spent before this match was opened, so that restarting a server renews nothing. */
static void count_rations(HmMatch *match) {
    HmRations rations = {0};
    for (HmLine first = {0}; hm_record_next(&match->record, first.end, &first);) {
        first.end = hm_record_step_end(&match->record, first.start);
        count_step(&rations, &match->record, first.start, first.end);
    }
    if (rations.turn < hm_match_progress(match)) rations.turn = hm_match_progress(match);
    rations.rewinds = match->rewinds;
    match->rations = rations;
}

/* A turn that is undone and reached again is not new, or a seat could renew its own ration. */
static void renew_rations(HmMatch *match) {
    int turn = hm_match_progress(match);
    if (!match->rations.turn) count_rations(match);
    if (turn > match->rations.turn || match->rewinds != match->rations.rewinds)
        match->rations = (HmRations){.turn = turn, .rewinds = match->rewinds};
}

static bool check_ration(const HmMatch *match, const HmErrand *errand, HmError *error) {
    const HmState *state = hm_game_state(match->game);
    size_t ration = LEAST_RATION + (size_t)state->board->hex_count * RATION_A_HEX;
    if (ration > LARGEST_RATION) ration = LARGEST_RATION;
    if (match->rations.spent[errand->seat] < ration) return true;
    if (errand->deed == HM_DEED_END && (hm_can_act(state) & hm_seat_bit(errand->seat))) return true;
    return hm_refuse(error,
                     "this seat's steps are past the limit of %zu KiB in a turn: end the phase, or ask the host to "
                     "move the game on",
                     ration >> 10);
}

static bool run_errand(HmMatchStep *step, const HmErrand *errand, HmError *error) {
    HmMatch *match = step->match;
    if (errand->newcomers != match->desk.newcomers[errand->seat])
        return hm_refuse(error, "the seat has been handed to somebody else");
    if (was_run(match, errand)) return true;
    renew_rations(match);
    return check_ration(match, errand, error) &&
           (errand->deed == HM_DEED_NAME ? take_name : play)(step, errand, error) &&
           hm_match_step_do(step, receipt_json(errand->seat, (HmReceipt){errand->sender, errand->serial}), error);
}

/* What keeps a step from beginning is not the seat's doing, and its message may quote a path or another's order. */
static bool begin(HmMatchStep *step, HmMatch *match, HmError *error) {
    if (hm_match_step_begin(step, match, error)) return true;
    if (error->kind == HM_ERROR_INPUT) error->kind = HM_ERROR_SYSTEM;
    return false;
}

bool hm_match_run_errand(HmMatch *match, const HmErrand *errand, HmError *error) {
    HmMatchStep step;
    bool ok = begin(&step, match, error) && hm_match_check_seat(match, errand->seat, error) &&
              run_errand(&step, errand, error);
    size_t added = match->record.length - step.start;
    if (!hm_match_step_finish(&step, ok, error)) return false;
    match->rations.spent[errand->seat] += added;
    return true;
}
