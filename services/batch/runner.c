/* Gives a batch's orders one at a time, and remembers what one undo is to take back. */
#include "batch/runner.h"

#include <stdlib.h>
#include <string.h>

#include "batch/trial_player.h"
#include "bots/bot_worker.h"

enum { MOST_ORDERS = 5000, MOST_RECORDS = 200 };

static void keep_records(HmRunner *runner, int count) {
    while (runner->record_count > count) hm_standing_free(&runner->records[--runner->record_count].standing);
}

void hm_runner_free(HmRunner *runner) {
    keep_records(runner, 0);
    free(runner->records);
    hm_standing_free(&runner->current.standing);
    hm_repeat_free(&runner->repeat);
    hm_text_free(&runner->list);
    *runner = (HmRunner){0};
}

void hm_runner_sit(HmRunner *runner, HmPlayer *player, HmStandingOrders *standing) {
    hm_runner_free(runner);
    *runner = (HmRunner){.probe = {.player = player}, .standing = standing, .version = -1};
    hm_standing_call(standing, HM_CALL_NONE);
}

/* Other seats' sealed orders leave it as it is. */
static uint64_t fingerprint(HmRunner *runner) {
    HmError error;
    uint64_t print = 0;
    if (runner->listen) return 0;
    HmGame *game = hm_player_copy_game(runner->probe.player, &error);
    hm_probe_check(&runner->probe, game && hm_bot_fingerprint(game, runner->probe.seat, &print, &error), &error);
    hm_game_free(game);
    return print;
}

static bool can_undo_order(const HmRunner *runner) { return hm_player_can_undo(runner->probe.player, &(HmError){0}); }

static void remember(HmRunner *runner) {
    HmBatchRecord *current = &runner->current;
    if (runner->record_count == MOST_RECORDS) keep_records(runner, 0);
    if ((current->given > 0 && current->undoable == 0) ||
        !hm_grow(&runner->records, &runner->record_capacity, runner->record_count + 1, sizeof *current))
        return;
    current->after = fingerprint(runner);
    runner->records[runner->record_count++] = *current;
    current->standing = (HmStandingOrders){0};
}

/* Those that had moved on stay where they are for this go. */
static void restore_standing(HmRunner *runner) {
    HmStandingOrders *standing = runner->standing;
    for (int i = 0; runner->holds_back && i < runner->current.standing.count; i++) {
        HmStandingOrder *order = &runner->current.standing.items[i];
        order->is_held |= order->is_due;
        order->is_due = false;
    }
    hm_probe_check_memory(&runner->probe, hm_standing_copy(standing, &runner->current.standing));
}

static void finish(HmRunner *runner, bool is_same_go) {
    const HmBatchRecord *current = &runner->current;
    runner->is_running = runner->awaits_step = false;
    runner->has_finished = true;
    runner->current.is_in_same_go = is_same_go;
    if (is_same_go && current->kind != HM_BATCH_UNDO) remember(runner);
    if (is_same_go && current->kind == HM_BATCH_UNDO && current->undoable == current->given) restore_standing(runner);
    hm_standing_call(runner->standing, HM_CALL_NONE);
    if (runner->probe.view) hm_standing_follow(runner->standing, &runner->probe, false);
}

static bool give_listed(HmRunner *runner) {
    if (runner->listed >= runner->list.length) return false;
    HmError error;
    char *line = runner->list.chars + runner->listed;
    size_t length = strcspn(line, "\n");
    line[length] = '\0';
    runner->listed += length + 1;
    if (length == 0) return give_listed(runner);
    return hm_probe_check(&runner->probe, hm_player_submit_canonical(runner->probe.player, line, &error), &error);
}

/* Units that a repeated order has made at a rally point set out in the same batch. */
static bool give_next(HmRunner *runner) {
    HmProbe *probe = &runner->probe;
    if (runner->current.kind == HM_BATCH_LIST) return give_listed(runner);
    HmOrder order;
    HmError error;
    if (!hm_takes_batches(probe->view, probe->seat) || runner->current.given == MOST_ORDERS ||
        !(hm_repeat_next(&runner->repeat, probe, &order) || hm_standing_next(runner->standing, probe, &order)))
        return false;
    if (runner->listen) runner->listen(runner->listener, probe->view, &order);
    return hm_probe_check(probe, hm_player_submit(probe->player, &order, &error), &error);
}

/* A server may have refused an order that was counted, so this also stops where the batch began. */
static bool undo_next(HmRunner *runner) {
    HmError error;
    if (runner->left_to_undo == 0 || !can_undo_order(runner)) return false;
    if (runner->current.undoable > 0 && fingerprint(runner) == runner->current.before) {
        runner->current.given = runner->current.undoable;
        return false;
    }
    runner->left_to_undo--;
    return hm_probe_check(&runner->probe, hm_player_undo(runner->probe.player, &error), &error);
}

static void count_step(HmRunner *runner) {
    HmBatchRecord *current = &runner->current;
    current->given += current->kind != HM_BATCH_UNDO;
    current->undoable = current->kind == HM_BATCH_UNDO || can_undo_order(runner) ? current->undoable + 1 : 0;
}

/* Says whether the game has moved on. */
static bool catch_up(HmRunner *runner) {
    HmProbe *probe = &runner->probe;
    int64_t version = hm_player_version(probe->player);
    if (!hm_probe_look(probe) || version == runner->version) return false;
    runner->version = version;
    if (runner->awaits_step) count_step(runner);
    if (hm_standing_follow(runner->standing, probe, runner->is_running)) {
        if (runner->is_running) finish(runner, false);
        keep_records(runner, 0);
        probe->known_kinds = probe->moving_kinds;
    }
    return true;
}

static bool take_failure(HmRunner *runner, HmError *error) {
    if (!runner->probe.has_failed) return true;
    *error = runner->probe.error;
    runner->probe.has_failed = false;
    return false;
}

bool hm_runner_update(HmRunner *runner, HmError *error) {
    while (!hm_player_is_sending(runner->probe.player)) {
        bool was_refused = !catch_up(runner) && runner->awaits_step;
        if (!runner->is_running) break;
        runner->awaits_step = !was_refused && !runner->probe.has_failed &&
                              (runner->current.kind == HM_BATCH_UNDO ? undo_next : give_next)(runner);
        if (!runner->awaits_step) finish(runner, true);
    }
    return take_failure(runner, error);
}

static bool check_idle(HmRunner *runner, HmError *error) {
    if (!hm_runner_update(runner, error)) return false;
    return (!runner->is_running && !hm_player_is_sending(runner->probe.player)) ||
           hm_refuse(error, "your last orders are still on their way to the server: wait for those first");
}

static void begin(HmRunner *runner, HmBatchRecord record) {
    hm_standing_free(&runner->current.standing);
    runner->current = record;
    runner->is_running = true;
    runner->has_finished = false;
    runner->repeat.count = runner->repeat.next = runner->repeat.has_given = 0;
}

/* The record of the batch that led to this view, after dropping those that have been undone by hand; or NULL. */
static HmBatchRecord *find_record(HmRunner *runner, uint64_t print) {
    for (int i = runner->record_count - 1; i >= 0; i--) {
        if (runner->records[i].after != print) continue;
        keep_records(runner, i + 1);
        return &runner->records[i];
    }
    return NULL;
}

static void begin_record(HmRunner *runner, const HmBatch *batch) {
    uint64_t print = fingerprint(runner);
    if (batch->joins_last && find_record(runner, print)) {
        begin(runner, runner->records[--runner->record_count]);
        runner->current.kind = batch->kind;
        return;
    }
    begin(runner, (HmBatchRecord){.kind = batch->kind, .before = print});
    hm_probe_check_memory(&runner->probe, hm_standing_copy(&runner->current.standing, runner->standing));
}

bool hm_runner_start(HmRunner *runner, const HmBatch *batch, HmError *error) {
    if (!check_idle(runner, error)) return false;
    HmProbe *probe = &runner->probe;
    HmStandingOrders *standing = runner->standing;
    begin_record(runner, batch);
    hm_text_clear(&runner->list);
    runner->listed = 0;
    switch (batch->kind) {
    case HM_BATCH_REPEAT: hm_repeat_begin(&runner->repeat, probe, batch->pattern, batch->selection, standing); break;
    case HM_BATCH_SEND: hm_standing_send(standing, probe, batch->selection, batch->goal); break;
    case HM_BATCH_RALLY: hm_standing_rally(standing, probe, batch->selection, batch->goal); break;
    case HM_BATCH_STOP: hm_standing_stop(standing, batch->selection); break;
    case HM_BATCH_MOVE_ON: hm_standing_call(standing, batch->call); break;
    case HM_BATCH_LIST: hm_text_add(&runner->list, batch->orders); break;
    case HM_BATCH_UNDO: break;
    }
    hm_probe_check_memory(probe, !runner->list.failed);
    return hm_runner_update(runner, error);
}

bool hm_runner_can_undo(HmRunner *runner) {
    if (runner->record_count == 0 || runner->is_running) return false;
    const HmBatchRecord *record = find_record(runner, fingerprint(runner));
    return record && (record->given == 0 || can_undo_order(runner));
}

bool hm_runner_undo(HmRunner *runner, HmError *error) {
    if (!check_idle(runner, error)) return false;
    if (!hm_runner_can_undo(runner)) return hm_refuse(error, "there is no batch of orders to undo");
    HmBatchRecord record = runner->records[--runner->record_count];
    runner->left_to_undo = record.undoable;
    runner->holds_back = record.kind == HM_BATCH_MOVE_ON;
    record.kind = HM_BATCH_UNDO;
    record.undoable = 0;
    begin(runner, record);
    return hm_runner_update(runner, error);
}

int hm_runner_count_ready(HmRunner *runner, HmWhoMoves call) {
    HmProbe *probe = &runner->probe;
    return hm_probe_look(probe) && hm_takes_batches(probe->view, probe->seat)
               ? hm_standing_count_ready(runner->standing, probe, call)
               : 0;
}

static void ignore(void *listener, const HmState *view, const HmOrder *order) {
    (void)listener, (void)view, (void)order;
}

void hm_runner_rehearse(HmRunner *runner, const HmBatch *batch,
                        void (*listen)(void *listener, const HmState *view, const HmOrder *order), void *listener) {
    HmProbe *probe = &runner->probe;
    HmTrialTable table = {.game = hm_probe_look(probe) ? hm_probe_copy_game(probe) : NULL};
    HmError ignored;
    HmPlayer *player = table.game ? hm_player_at_trial(&table, probe->seat, &ignored) : NULL;
    HmStandingOrders standing = {0};
    HmRunner trial = {0};
    if (player && hm_standing_copy(&standing, runner->standing)) {
        hm_runner_sit(&trial, player, &standing);
        trial.probe.known_kinds = probe->known_kinds;
        trial.probe.moving_kinds = probe->moving_kinds;
        trial.listen = listen ? listen : ignore;
        trial.listener = listener;
        hm_runner_start(&trial, batch, &ignored);
    }
    hm_runner_free(&trial);
    hm_standing_free(&standing);
    hm_player_free(player);
    hm_game_free(table.game);
}
