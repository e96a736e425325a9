/* The seat's view becomes the position of a new match, under what may be shared of the same packages. */
#include "referee/plotting_game.h"

#include "hexmoot/dice.h"
#include "hexmoot/json.h"
#include "hexmoot/people.h"
#include "hexmoot/referee.h"
#include "hexmoot/view.h"
#include "private/output.h"
#include "private/package_sharing.h"

HmSeats hm_plotting_seats(const HmMatch *match) {
    const HmState *state = hm_game_state(hm_match_game(match));
    if (hm_scalar(state, HM_OVER) || hm_current_phase(state)->mode != HM_MODE_SEALED) return 0;
    return hm_can_act(state) | (HmSeats)hm_scalar(state, HM_ENDED);
}

static HmMatch *start_from(const HmState *view, HmLoader loader, HmError *error) {
    HmPlayerKind players[HM_MAX_SEATS];
    for (int seat = 1; seat <= view->seats; seat++) players[seat - 1] = seat == view->viewer ? HM_HUMAN : HM_BOT_EASY;
    HmSetup setup = {.players = view->seats, .position = hm_state_to_json(view, error)};
    HmPackageSet *packages = setup.position ? hm_package_set_to_share(view->rules->packages, error) : NULL;
    HmMatch *match = packages && hm_system_seed(&setup.seed, error)
                         ? hm_match_new(loader, packages, &setup, players, view->seats, error)
                         : NULL;
    hm_package_set_release(packages);
    json_decref(setup.position);
    return match;
}

static bool copy_names(const HmState *view, HmMatch *match, HmError *error) {
    for (int seat = 1; seat <= view->seats; seat++) {
        HmSeatChange change = {.name = hm_person_name(view, seat)};
        if (*change.name && !hm_match_change_seat(match, seat, &change, error)) return false;
    }
    return true;
}

/* The only game that gives way is an earlier one to plot in, which has not been played on. */
static bool check_replaceable(const HmMatch *match, HmLoader loader, const char *path, HmError *error) {
    HmError ignored;
    HmMatch *old = hm_match_open(loader, path, HM_OPEN_QUICK, &ignored);
    bool is_plot = old && hm_match_setup(old)->position && hm_match_moves(old) == 0 &&
                   hm_match_setup(old)->seed != hm_match_setup(match)->seed;
    hm_match_free(old);
    return hm_output_check(path, (HmOutputOptions){.is_private = true, .replaces_game = is_plot}, error);
}

bool hm_plotting_game_write(const HmMatch *match, HmLoader loader, int seat, const char *path, HmError *error) {
    if (!check_replaceable(match, loader, path, error)) return false;
    HmState *view = hm_view_new(hm_game_state(hm_match_game(match)), seat, error);
    HmMatch *copy = view ? start_from(view, loader, error) : NULL;
    bool written = copy && copy_names(view, copy, error) && hm_match_save(copy, path, false, error);
    hm_match_free(copy);
    hm_state_free(view);
    return written;
}
