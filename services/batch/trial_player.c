/* The table of functions for a rehearsal. */
#include "batch/trial_player.h"

#include "player/source.h"
#include "private/canonical.h"

static HmGame *game_of(void *table) { return ((HmTrialTable *)table)->game; }
static int64_t version_of(void *table) { return ((HmTrialTable *)table)->version; }

static const HmLog *log_of(void *table) {
    static const HmLog empty;
    (void)table;
    return &empty;
}

static bool submit(void *self, const HmOrder *order, HmError *error) {
    HmTrialTable *table = self;
    table->version++;
    return hm_game_submit(table->game, order, error);
}

static bool submit_text(void *table, int seat, const char *text, HmError *error) {
    HmOrder order;
    return hm_game_parse_canonical(game_of(table), seat, text, &order, error) && submit(table, &order, error);
}

static bool refuse(void *table, int seat, HmError *error) {
    (void)table, (void)seat;
    return hm_refuse(error, "a rehearsal takes only orders");
}

HmPlayer *hm_player_at_trial(HmTrialTable *table, int seat, HmError *error) {
    static const HmTableFunctions functions = {game_of, log_of, version_of, submit_text, refuse, refuse, refuse};
    static const HmOrderFunctions orders = {.submit = submit, .submit_canonical = submit_text};
    return hm_player_new((HmSeat){&functions, table, seat}, &orders, error);
}
