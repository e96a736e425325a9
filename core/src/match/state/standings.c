/* Each seat's standing, turn by turn. */
#include "match/state/standings.h"

#include <stdlib.h>

#include "hexmoot/look.h"
#include "match/state/go_id.h"

/* Standings only feed a chart, so one that a script fails to give counts as 0 and stops nothing. */
void hm_standings_update(HmStandings *standings, HmState *state) {
    if (!standings->kept) return;
    if (!standings->count) standings->first_turn = hm_turn_progress(state);
    int wanted = 1 + hm_turn_progress(state) - standings->first_turn;
    if (wanted < 1 || !hm_grow(&standings->points, &standings->capacity, wanted, sizeof *standings->points)) return;
    for (int point = standings->count; point < wanted; point++) {
        for (int seat = 1; seat <= state->seats; seat++) {
            int64_t *standing = &standings->points[point][seat - 1];
            HmError error;
            if (!hm_look_standing(state, seat, standing, &error)) *standing = 0;
        }
    }
    standings->count = wanted;
}

void hm_standings_clear(HmStandings *standings) { standings->count = 0; }

void hm_standings_skip_to(HmStandings *standings, const HmState *state) {
    if (hm_turn_progress(state) - standings->first_turn > standings->count) hm_standings_clear(standings);
}

void hm_standings_free(HmStandings *standings) { free(standings->points); }
