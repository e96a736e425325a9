/* What `play` and `replay` do with a game file, short of showing it. */
#include "host/stored_game.h"

#include "hexmoot/attempt.h"
#include "user_files/saves.h"

static bool reseat(HmMatch *match, const HmPlayerKind *kinds, int count, HmError *error) {
    int seats = hm_game_state(hm_match_game(match))->seats;
    if (count > 0 && count != seats) {
        return hm_refuse(error, "--seats names %d seats, but the game has %d", count, seats);
    }
    for (int seat = 1; seat <= seats; seat++) {
        HmPlayerKind kind = kinds[seat - 1];
        if (kind != hm_match_player(match, seat) && !hm_match_set_player(match, seat, kind, error)) return false;
    }
    return true;
}

HmMatch *hm_stored_game_resume(const HmHost *host, const char *path, const HmPlayerKind *kinds, int count,
                               HmError *error) {
    HmMatch *match = hm_match_open(host->loader, path, HM_OPEN_HISTORY, error);
    if (!match) return NULL;
    if (hm_match_attach(match, error) && (!kinds || reseat(match, kinds, count, error))) {
        hm_saves_remember(path);
        return match;
    }
    hm_match_free(match);
    return NULL;
}

bool hm_stored_game_prepare_plotting(HmMatch *match, int seat, HmError *error) {
    const HmState *state = hm_game_state(hm_match_game(match));
    if (hm_scalar(state, HM_OVER)) return hm_refuse(error, "the game is over: 'hexmoot replay' shows it");
    if (hm_current_phase(state)->mode != HM_MODE_SEALED)
        return hm_refuse(error, "--player is for sealed orders, and the phase '%s' is played in turn",
                         hm_current_phase(state)->name);
    return (hm_can_act(state) & hm_seat_bit(seat)) || hm_match_reopen(match, seat, error);
}

static bool verify_under_current_rules(const HmHost *host, const char *path, const HmMatch *match, HmError *error) {
    HmPackageSet *packages = hm_library_reread(&host->library, hm_match_rules(match)->packages, error);
    if (!packages) return false;
    bool same = hm_match_verify_under(host->loader, path, packages, error);
    hm_package_set_release(packages);
    return same;
}

bool hm_stored_game_verify(const HmHost *host, const char *path, bool current_rules, int *turn, HmError *error) {
    HmMatch *match = hm_match_open(host->loader, path, current_rules ? HM_OPEN_QUICK : HM_OPEN_VERIFY, error);
    if (!match) return false;
    bool same =
        current_rules ? verify_under_current_rules(host, path, match, error) : hm_match_repeat_attempt(match, error);
    if (same) *turn = hm_scalar(hm_game_state(hm_match_game(match)), HM_TURN);
    hm_match_free(match);
    return same;
}
