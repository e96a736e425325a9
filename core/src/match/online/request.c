/* A seat's requests from the network (HmErrand in online.h): each is run once, only in the go that it was meant for,
 * and within the seat's quota. */
#include <stdio.h>
#include <string.h>

#include "hexmoot/online.h"
#include "hexmoot/utf8.h"
#include "match/actions.h"
#include "private/canonical.h"
#include "store/values.h"

HmGoName hm_go_name(const HmState *state) {
    HmGoId go = hm_current_go(state);
    HmGoName name;
    snprintf(name.text, sizeof name.text, "%d.%d.%d.%d.%d", go.turn, go.phase, go.step, go.active, go.decider);
    return name;
}

typedef bool OrderReader(HmMatchStep *step, int seat, const char *text, HmError *error);

static bool do_action(HmMatchStep *step, const HmErrand *request, OrderReader *reader, HmError *error) {
    static const char *const kinds[] = {[HM_DEED_END] = "end", [HM_DEED_UNDO] = "undo", [HM_DEED_REOPEN] = "reopen"};
    if (request->deed == HM_DEED_ORDER) return reader(step, request->seat, request->text, error);
    return hm_match_step_do(step, hm_seat_line(kinds[request->deed], request->seat), error);
}

/* A refusal is taken back by hand, which spares running the whole record again. */
static bool revise(HmMatchStep *step, const HmErrand *request, OrderReader *reader, HmError *error) {
    HmMatch *match = step->match;
    int32_t ended = hm_scalar(hm_game_state(hm_match_game(match)), HM_ENDED);
    if (!hm_match_step_do(step, hm_seat_line("reopen", request->seat), error)) return false;
    size_t reopened = match->record.length;
    if (do_action(step, request, reader, error)) {
        if (!hm_game_can_end(hm_match_game(match), request->seat, error)) return error->kind == HM_ERROR_INPUT;
        return hm_match_step_do(step, hm_seat_line("ready", request->seat), error);
    }
    if (match->record.length != reopened || error->kind == HM_ERROR_SYSTEM) return false;
    hm_set_scalar(hm_game_state(hm_match_game(match)), HM_ENDED, ended);
    hm_game_forget(hm_match_game(match));
    hm_record_cut(&match->record, step->start);
    step->current->diverged = false;
    return false;
}

static bool play(HmMatchStep *step, const HmErrand *request, OrderReader *reader, HmError *error) {
    const HmState *state = hm_game_state(step->current->game);
    if (hm_scalar(state, HM_OVER)) return hm_refuse(error, "the game is over");
    if (strcmp(request->go, hm_go_name(state).text) != 0)
        return hm_refuse(error, "the game moved on before that arrived: see how it stands now");

    bool is_ready = hm_is_sealed(state) && ((HmSeats)hm_scalar(state, HM_ENDED) & hm_seat_bit(request->seat));
    if (!is_ready || request->deed == HM_DEED_REOPEN) return do_action(step, request, reader, error);
    return request->deed == HM_DEED_END || revise(step, request, reader, error);
}

static bool take_name(HmMatchStep *step, const HmErrand *request, HmError *error) {
    if (!hm_utf8_valid(request->text, strlen(request->text))) return hm_refuse(error, "the name is not UTF-8 text");
    json_t *line = hm_seat_line("name", request->seat);
    hm_json_put(&line, "name", json_string(request->text));
    return hm_match_step_do(step, line, error);
}

/* What the seat asks for: an errand, whose order that reader takes; or, without a reader, a way of leaving. */
typedef struct {
    OrderReader *reader;
    HmLeaving leaving;
} Work;

static bool do_work(HmMatchStep *step, const HmErrand *request, Work work, HmError *error) {
    if (!work.reader) return hm_match_step_leave(step, request->seat, work.leaving, error);
    return request->deed == HM_DEED_NAME ? take_name(step, request, error) : play(step, request, work.reader, error);
}

static bool check_quota(const HmMatch *match, const HmErrand *request, Work work, HmError *error) {
    const HmState *state = hm_game_state(hm_match_game(match));
    size_t quota = hm_quota_size(state->board->hex_count);
    if (match->quotas.spent[request->seat] < quota) return true;
    if (!work.reader && work.leaving == HM_RESIGN) return true;
    if (work.reader && request->deed == HM_DEED_END && (hm_can_act(state) & hm_seat_bit(request->seat))) return true;
    return hm_refuse(error,
                     "this seat's steps are past the limit of %zu KiB in a turn: end the phase, or ask the host to "
                     "move the game on",
                     quota >> 10);
}

static bool run_request(HmMatchStep *step, const HmErrand *request, Work work, HmError *error) {
    HmMatch *match = step->match;
    HmReceipt receipt = {request->sender, request->serial};
    if (request->newcomers != hm_match_newcomers(match, request->seat))
        return hm_refuse(error, "the seat has been handed to somebody else");
    if (hm_receipts_cover(&step->current->receipts, request->seat, receipt)) return true;
    hm_quotas_renew(&match->quotas, &match->record, hm_match_progress(match), step->current->moves.rewinds);
    return check_quota(match, request, work, error) && do_work(step, request, work, error) &&
           hm_match_step_do(step, hm_receipt_line(request->seat, receipt), error);
}

/* What keeps a step from beginning is not the seat's doing, and its message may quote a path or another's order. */
static bool begin(HmMatchStep *step, HmMatch *match, HmError *error) {
    if (hm_match_step_begin(step, match, error)) return true;
    if (error->kind == HM_ERROR_INPUT) error->kind = HM_ERROR_SYSTEM;
    return false;
}

static bool take_request(HmMatch *match, const HmErrand *request, Work work, HmError *error) {
    HmMatchStep step;
    bool ok = begin(&step, match, error) && hm_match_check_seat(match, request->seat, error) &&
              run_request(&step, request, work, error);
    size_t added = match->record.length - step.start;
    if (!hm_match_step_finish(&step, ok, error)) return false;
    match->quotas.spent[request->seat] += added;
    return true;
}

bool hm_match_run_errand(HmMatch *match, const HmErrand *request, HmError *error) {
    return take_request(match, request, (Work){.reader = hm_match_step_order}, error);
}

bool hm_match_run_canonical_request(HmMatch *match, const HmErrand *request, HmError *error) {
    return take_request(match, request, (Work){.reader = hm_match_step_order_canonical}, error);
}

bool hm_match_run_leaving_request(HmMatch *match, const HmErrand *request, HmLeaving leaving, HmError *error) {
    return take_request(match, request, (Work){.leaving = leaving}, error);
}
