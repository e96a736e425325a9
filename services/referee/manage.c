/* Each function is a few of the match's own steps, in the order that keeps a game safe. */
#include "referee/manage.h"

#include "hexmoot/look.h"
#include "hexmoot/people.h"
#include "hexmoot/utf8.h"
#include "private/pause.h"
#include "text/times.h"

static bool name_seats(HmMatch *match, const HmRefereeSetup *setup, HmError *error) {
    for (int i = 0; i < HM_COUNT(setup->names) && setup->names[i]; i++)
        if (!hm_match_change_seat(match, i + 1, &(HmSeatChange){.name = setup->names[i]}, error))
            return hm_error_prefix(error, "--name: ");
    return true;
}

bool hm_referee_create(HmMatch *match, const HmRefereeSetup *setup, const char *path, HmError *error) {
    hm_match_set_clock(match, hm_system_clock());
    return hm_match_start_clock(match, error) && name_seats(match, setup, error) &&
           (setup->allowance == HM_USUAL_DEADLINE || hm_match_set_allowance(match, setup->allowance, error)) &&
           hm_match_create(match, path, error);
}

static bool check_turn(const HmMatch *match, int wanted, HmError *error) {
    int turn = hm_scalar(hm_game_state(hm_match_game(match)), HM_TURN);
    return wanted == turn || hm_refuse(error, "the game is at turn %d, not %d: nothing was changed", turn, wanted);
}

/* Of two commands that both set out to end the same turn, the second must not end the next. */
static bool attach(HmMatch *match, HmError *error) {
    int moves = hm_match_moves(match);
    return hm_match_attach(match, error) &&
           (moves == hm_match_moves(match) ||
            hm_refuse(error, "another program has just moved the game on: see how it stands now, and try again"));
}

HmMatch *hm_referee_open(HmLoader loader, const char *path, HmGameAccess access, HmError *error) {
    HmMatch *match = hm_match_open(loader, path, HM_OPEN_QUICK, error);
    if (!match) return NULL;
    hm_match_set_clock(match, hm_system_clock());
    if ((!access.writes || attach(match, error)) && (!access.turn || check_turn(match, access.turn, error)))
        return match;
    hm_match_free(match);
    return NULL;
}

bool hm_referee_extend_deadline(HmMatch *match, int64_t seconds, HmError *error) {
    int64_t due = HM_NO_DEADLINE, kept = HM_NO_DEADLINE;
    if (!hm_match_deadline(match, &due, error) || !hm_match_paused_time_left(match, &kept, error)) return false;
    if (kept != HM_NO_DEADLINE) due = hm_now() + kept;
    if (due == HM_NO_DEADLINE) return hm_refuse(error, "there is no deadline to extend: try --in or --at");
    return hm_match_set_deadline(match, due + seconds, error);
}

bool hm_referee_rewind(HmMatch *match, int turn, HmSeats *dropped, HmError *error) {
    *dropped = 0;
    for (HmWaiting waiting = {0}; hm_waiting_next(hm_game_state(hm_match_game(match)), &waiting);)
        *dropped |= hm_seat_bit(waiting.seat);
    return hm_match_rewind(match, turn, error);
}

int hm_seat_named(HmState *state, const char *name, size_t length) {
    HmText side = {0};
    HmError ignored;
    int found = 0;
    for (int seat = 1; seat <= state->seats; seat++) {
        hm_look_seat_name(state, seat, &side, &ignored);
        if (hm_word_is(name, length, hm_text_string(&side))) found = seat;
        if (!found && hm_word_is(name, length, hm_person_name(state, seat))) found = seat;
    }
    hm_text_free(&side);
    return found;
}
