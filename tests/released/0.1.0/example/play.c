/* Plays a game between bots, through Hexmoot's libraries: `play connect`. */
#include <hexmoot/library.h>
#include <hexmoot/lua_rules.h>
#include <stdio.h>

int main(int count, char **words) {
    HmError error;
    HmLibrary library;
    bool ok = hm_library_open(&library, HEXMOOT_DATA_DIR, &error);
    HmPackageSet *packages = ok ? hm_library_gather(&library, count > 1 ? words[1] : "connect", NULL, 0, &error) : NULL;
    HmSetup setup = {.seed = 7};
    HmMatch *match = packages ? hm_match_new(hm_lua_loader(NULL), packages, &setup, NULL, 0, &error) : NULL;

    for (ok = match != NULL; ok;) {
        const HmState *state = hm_game_state(hm_match_game(match));
        if (hm_scalar(state, HM_OVER)) {
            printf("The game is over: %s\n", hm_state_name(state, hm_scalar(state, HM_RESULT_DETAIL)));
            break;
        }
        int seat = 1;
        while (!(hm_first_to_act(state) & hm_seat_bit(seat))) seat++;
        ok = hm_match_play_bot(match, seat, HM_BOT_RANDOM, &error); /* hm_match_order takes an order as text */
    }
    if (!ok) fprintf(stderr, "%s\n", error.message);
    hm_match_free(match);
    hm_package_set_release(packages);
    hm_library_close(&library);
    return !ok;
}
