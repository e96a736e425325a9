#include "player/rehearsal.h"

#include "hexmoot/dice.h"
#include "hexmoot/view.h"

HmGame *hm_rehearsal_new(const HmPlayer *player, HmError *error) {
    HmGame *game = hm_player_copy_game(player, error);
    if (!game) return NULL;
    hm_view_assume(hm_game_state(game), 0);
    hm_game_forget(game);
    return game;
}

HmGame *hm_rehearsal_resolve(const HmGame *rehearsal, uint64_t dice_seed, HmLog *log, HmError *error) {
    HmState *state = hm_state_clone(hm_game_state(rehearsal), error);
    HmGame *game = state ? hm_game_new(state, error) : NULL;
    if (!game) return NULL;
    hm_dice_seed(state, dice_seed);
    state->log = log;
    if (hm_game_advance(game, 0, HM_EVERYBODY, error)) return game;
    hm_game_free(game);
    return NULL;
}

bool hm_rehearsal_used_dice(const HmGame *rehearsal) { return hm_scalar(hm_game_state(rehearsal), HM_DRAWS_LOW) != 0; }
