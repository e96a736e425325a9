/* Drafts: each seat's view, plus the planned effect of its waiting orders. They are caches, made when first needed.
 * A draft's journal holds its latest orders, so that undoing one does not plan all the others again. */
#include "play/judge.h"
#include "state/sight.h"
#include "state/waiting.h"

enum { MOST_CHANGES_KEPT = 1 << 17 };

static bool fill_bare(HmGame *game, HmState **draft, int seat, bool marks, HmError *error) {
    if (!*draft) *draft = hm_state_new(game->state->rules, game->state->seats, error);
    if (!*draft) return false;
    (*draft)->journal.on = false;
    return (marks ? hm_view_fill_bare : hm_view_fill_unmarked)(*draft, game->state, seat, error);
}

static bool plan_and_add(HmState *draft, const HmOrder *order, HmError *error) {
    const HmRules *rules = draft->rules;
    HmCall call = {.hook = rules->orders[order->kind].plan, .state = draft, .seat = order->seat, .order = order};
    if (draft->journal.count > MOST_CHANGES_KEPT) draft->journal.count = 0;
    return (!call.hook || rules->script->plan(rules->script_self, &call, error)) &&
           hm_waiting_add(draft, order, error) && (!draft->failed || hm_out_of_memory(error));
}

static bool check_again(HmGame *game, HmState *draft, const HmOrder *order, HmError *error) {
    HmJudge judge = {game,  order->seat,      hm_current_phase(draft), draft,
                     draft, .explains = true, .is_fixed = true,        .error = error};
    HmVerdict verdict = hm_judge_start(&judge, order);
    if (verdict == HM_YES) verdict = hm_judge_whole(&judge, order);
    if (verdict != HM_NO) return verdict == HM_YES;
    HmText text = {0};
    hm_order_format(game->state, order, &text);
    hm_error_prefix(error, "your later order '%.100s' depends on it, so take that back first: ", hm_text_string(&text));
    hm_text_free(&text);
    return false;
}

/* Leaves out the waiting order `without`, unless that is 0, and checks the ones after it again. */
static bool build(HmGame *game, HmState **draft, int seat, int without, bool marks, HmError *error) {
    if (!fill_bare(game, draft, seat, marks, error)) return false;
    (*draft)->journal.on = game->state->journal.on && !without;
    HmOrder order;
    for (HmWaiting waiting = {0}; hm_waiting_next(game->state, &waiting);) {
        if (waiting.seat != seat || waiting.id == without) continue;
        hm_waiting_order(&waiting, &order);
        if (without && waiting.id > without && !check_again(game, *draft, &order, error)) return false;
        if (!plan_and_add(*draft, &order, error)) return false;
    }
    return true;
}

static HmState *draft_of(HmGame *game, int seat, bool marks, HmError *error) {
    HmSeats bit = hm_seat_bit(seat);
    if ((game->fresh_drafts & bit) && (!marks || (game->marked_drafts & bit))) return game->drafts[seat];
    game->fresh_drafts &= ~bit;
    if (!build(game, &game->drafts[seat], seat, 0, marks, error)) return NULL;
    game->fresh_drafts |= bit;
    game->marked_drafts = marks ? game->marked_drafts | bit : game->marked_drafts & ~bit;
    return game->drafts[seat];
}

static bool is_watched(const HmGame *game) { return game->state->journal.on || game->state->log; }

HmState *hm_draft_of(HmGame *game, int seat, HmError *error) { return draft_of(game, seat, is_watched(game), error); }

HmState *hm_game_draft(HmGame *game, int seat, HmError *error) {
    if (seat != HM_PUBLIC && !hm_check_seat(game->state, seat, error)) return NULL;
    hm_rules_begin_step(game->state->rules);
    return draft_of(game, seat, true, error);
}

HmState *hm_draft_without(HmGame *game, int seat, int id, HmError *error) {
    if (game->spare_without == id) return game->spare;
    game->spare_without = 0;
    if (!build(game, &game->spare, seat, id, is_watched(game), error)) return NULL;
    game->spare_without = id;
    return game->spare;
}

bool hm_draft_add_order(HmGame *game, const HmOrder *order, HmError *error) {
    HmSeats bit = hm_seat_bit(order->seat);
    bool has_plans = hm_current_phase(game->state)->has_plans;
    if (has_plans && hm_waiting_displaced(game->state, order)) game->fresh_drafts &= ~bit;
    game->spare_without = 0;
    if (!hm_waiting_add(game->state, order, error)) return false;
    if (game->fresh_drafts & bit) return plan_and_add(game->drafts[order->seat], order, error);
    return !has_plans || hm_draft_of(game, order->seat, error); /* a plan that fails has to fail this step */
}

static bool ends_an_order(HmChange change) {
    return change.column == HM_COLUMN_SCALARS && change.index == HM_WAITING_USED;
}

/* False if the journal does not reach back that far. */
static bool roll_back_last_order(HmState *draft) {
    int mark = draft->journal.count - 1;
    if (mark < 0) return false;
    while (mark > 0 && !ends_an_order(draft->journal.changes[mark - 1])) mark--;
    hm_state_rollback(draft, mark);
    return true;
}

void hm_draft_undo_order(HmGame *game, int seat) {
    HmSeats bit = hm_seat_bit(seat);
    bool brings_one_back = hm_waiting_undo(game->state, seat);
    game->spare_without = 0;
    if (brings_one_back || !(game->fresh_drafts & bit) || !roll_back_last_order(game->drafts[seat]))
        game->fresh_drafts &= ~bit;
}

bool hm_draft_is_outgrown(HmGame *game, int seat, bool *outgrown, HmError *error) {
    game->spare_without = 0;
    if (!fill_bare(game, &game->spare, seat, true, error)) return false;
    *outgrown = hm_view_shows_more(game->drafts[seat], game->spare);
    return true;
}
