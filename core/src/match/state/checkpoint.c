/* Saves and restores a match's state. The member `desk` holds all that is kept beside the game. */
#include "match/state/checkpoint.h"

#include <string.h>

#include "play/play.h"
#include "store/progress.h"
#include "store/snapshot.h"
#include "store/values.h"

json_t *hm_hash_json(const HmGame *game) { return json_string(hm_hash_text(hm_state_hash(hm_game_state(game))).text); }

bool hm_check_hash(const HmGame *game, const json_t *line, HmError *error) {
    const char *recorded = hm_json_text(json_object_get(line, "hash"));
    HmHashText hash = hm_hash_text(hm_state_hash(hm_game_state(game)));
    if (recorded && strcmp(recorded, hash.text) == 0) return true;
    return hm_refuse(error, "the state's hash is %s, not %.16s", hash.text, recorded ? recorded : "missing");
}

static json_t *write_parts(const HmMatchState *current, int seats) {
    json_t *object = json_object();
    hm_roster_put_attendance(&current->roster, seats, &object);
    hm_deadlines_put(&current->deadlines, &object);
    hm_move_history_put(&current->moves, &object);
    hm_receipts_put(&current->receipts, seats, &object);
    hm_draw_offer_put(&current->draw, seats, &object);
    if (current->game->resigned) hm_json_put(&object, "resigned", hm_seats_write(current->game->resigned));
    return object;
}

/* Without `object` they start afresh. */
static bool read_parts(HmMatchState *current, int seats, const json_t *object, HmError *error) {
    hm_roster_clear_attendance(&current->roster);
    current->deadlines = (HmDeadlines){0};
    current->moves.count = current->moves.last_turn = 0;
    current->receipts = (HmReceipts){0};
    current->draw = (HmDrawOffer){0};
    current->game->resigned = 0;
    const json_t *resigned = json_object_get(object, "resigned");
    if (resigned && !hm_seats_read(resigned, seats, &current->game->resigned, error)) return false;
    return !object || (hm_roster_read_attendance(&current->roster, seats, object, error) &&
                       hm_deadlines_read(&current->deadlines, object, error) &&
                       hm_move_history_read(&current->moves, object, error) &&
                       hm_receipts_read(&current->receipts, seats, object, error) &&
                       hm_draw_offer_read(&current->draw, seats, object, error));
}

void hm_checkpoint_put(const HmMatchState *current, json_t **line, HmError *error) {
    const HmState *state = hm_game_state(current->game);
    hm_json_put(line, "hash", hm_hash_json(current->game));
    hm_json_put(line, "packages", hm_package_digests(current->rules->packages));
    hm_roster_put_players(&current->roster, state->seats, line);
    hm_roster_put_actions(&current->roster, state->seats, line);
    hm_json_put(line, "chosen", json_incref(current->setup.chosen));
    hm_json_put(line, "desk", write_parts(current, state->seats));
    hm_json_put(line, "state", hm_snapshot_take(state, error));
}

/* Refuses a snapshot that does not come back as the state that it was taken of. */
static HmGame *restore_exactly(HmRules *rules, const json_t *line, HmError *error) {
    HmGame *game = hm_snapshot_restore(rules, json_object_get(line, "state"), NULL, error);
    if (game && hm_game_state(game)->viewer != HM_REFEREE)
        hm_refuse(error, "it is only a view");
    else if (game && hm_check_hash(game, line, error))
        return game;
    if (game) hm_game_free(game);
    hm_error_prefix(error, "the snapshot is damaged: ");
    return NULL;
}

bool hm_checkpoint_restore(HmMatchState *current, const json_t *line, HmError *error) {
    json_t *chosen = json_object_get(line, "chosen");
    if (!json_is_object(chosen)) return hm_json_unexpected(chosen, "the chosen settings", error);
    HmRules *rules = hm_rules_source_for_line(&current->source, current->rules, line, error);
    if (!rules) return false;
    HmGame *game = current->source.substitute
                       ? hm_snapshot_migrate(rules, json_object_get(line, "state"), chosen, NULL, error)
                       : restore_exactly(rules, line, error);
    if (!hm_match_state_adopt(current, rules, game)) return false;
    const HmState *state = hm_game_state(game);
    hm_stored_setup_set_chosen(&current->setup, json_incref(chosen));
    if (!hm_roster_read_actions(&current->roster, state->seats, line, error)) return false;
    hm_standings_skip_to(&current->standings, state);
    hm_match_state_changed(current);
    if (!read_parts(current, state->seats, json_object_get(line, "desk"), error)) return hm_error_at(error, "desk");
    return hm_roster_read_players(&current->roster, state->seats, line, error);
}

bool hm_checkpoint_verify(HmRules *rules, const json_t *line, HmError *error) {
    HmGame *game = restore_exactly(rules, line, error);
    bool ok = game;
    hm_game_free(game);
    return ok;
}
