/* Remarks on orders are given the numbers of their lines in the file. */
#include "referee/submission.h"

#include <string.h>

#include "hexmoot/utf8.h"
#include "private/canonical.h"
#include "private/leaving.h"
#include "referee/report.h"
#include "referee/status.h"

enum { MOST_NOTES = 100 };

static void add_remark(HmSubmission *submission, int line, const char *kind, const char *label, const char *reason) {
    if (*label && ++submission->notes > MOST_NOTES) return;
    if (line)
        hm_text_format(&submission->messages, "%s:%d: %s%s\n", submission->name, line, label, reason);
    else
        hm_text_format(&submission->messages, "%s: the phase cannot end there: %s\n", submission->name, reason);
    json_array_append_new(submission->remarks, json_pack("{si ss ss}", "line", line, "kind", kind, "reason", reason));
}

static void take_remark(void *self, int index, HmOrderRemark remark, const char *reason) {
    static const char *const kinds[] = {"bad", "replaces", "unplayed"};
    static const char *const labels[] = {"", "note: ", "not played: "};
    HmSubmission *submission = self;
    const HmInts *lines = &submission->file.lines;
    add_remark(submission, index < lines->count ? lines->items[index] : 0, kinds[remark], labels[remark], reason);
}

static void note_skipped_text(HmSubmission *submission) {
    const HmOrderFile *file = &submission->file;
    for (int i = 0; i < file->doubtful.count; i++)
        add_remark(submission, file->doubtful.items[i], "comment",
                   "note: ", "this is taken as a comment: if it is an order, take the '#' away");
    for (int i = 0; i < file->struck.count; i++)
        add_remark(submission, file->struck.items[i], "comment", "note: ", "what is struck out here is left out");
}

/* Only a file that is really empty takes earlier orders away. */
static bool check_not_lost(const HmSubmission *submission, HmError *error) {
    const HmOrderFile *file = &submission->file;
    if (file->lines.count || file->is_blank || (!submission->replaced && !file->struck.count)) return true;
    return hm_refuse(error,
                     "%s has only comments, markup or struck-out text, so nothing was changed: to give no orders, "
                     "hand in an empty file",
                     submission->name);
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

bool hm_submission_read(HmSubmission *submission, const char *path, HmError *error) {
    submission->file = (HmOrderFile){.game = hm_match_game(submission->match), .seat = submission->seat};
    submission->file.defers = hm_match_rules(submission->match)->parse; /* so that the hook sees a line once */
    submission->remarks = json_array();
    hm_utf8_copy(submission->name, sizeof submission->name, strcmp(path, "-") == 0 ? "stdin" : path);
    if (!hm_order_file_read(&submission->file, path, error)) return false;
    note_skipped_text(submission);
    return true;
}

bool hm_submission_hand_in(HmSubmission *submission, HmError *error) {
    HmMatch *match = submission->match;
    HmHandIn list = {.seat = submission->seat,
                     .orders = submission->file.orders,
                     .count = submission->file.lines.count,
                     .keeps_open = submission->keeps_open,
                     .supply = submission->supply,
                     .remark = take_remark,
                     .listener = submission};
    HmLeaving leaving;
    bool only_leaves =
        list.count == 1 && hm_leaving_read_for(hm_match_game(match), list.seat, list.orders[0], &leaving);
    submission->is_sealed =
        !only_leaves && hm_current_phase(hm_game_state(hm_match_game(match)))->mode == HM_MODE_SEALED;
    submission->first_event = hm_match_log(match)->count;
    submission->replaced = count_sealed_orders(match, submission->seat);
    bool stored =
        check_not_lost(submission, error) && hm_match_hand_in_readings(match, &list, submission->file.readings, error);
    submission->is_sealed &= !hm_scalar(hm_game_state(hm_match_game(match)), HM_OVER);
    if (submission->notes > MOST_NOTES)
        hm_text_format(&submission->messages, "%s: %d more notes are left out\n", submission->name,
                       submission->notes - MOST_NOTES);
    return stored;
}

void hm_submission_free(HmSubmission *submission) {
    hm_order_file_free(&submission->file);
    hm_text_free(&submission->messages);
    json_decref(submission->remarks);
}

bool hm_submission_write(const HmSubmission *submission, HmMarkup *markup, HmError *error) {
    if (submission->is_sealed) write_sealed_orders(submission->match, submission->seat, submission->replaced, markup);
    hm_report_events(submission->match, submission->first_event, submission->seat, markup);
    return hm_status_write_next(submission->match, markup, error);
}

json_t *hm_submission_json(const HmSubmission *submission) {
    return json_pack("{sb so so sO}", "ok", true, "orders", sealed_orders(submission->match, submission->seat),
                     "events", hm_report_events_json(submission->match, submission->first_event, submission->seat),
                     "remarks", submission->remarks);
}
