/* Plays a game between bots, through Hexmoot's libraries: `play connect`. */
#include <hexmoot/hexmoot.h>
#include <stdio.h>

int main(int count, char **words) {
    Hexmoot *engine = hexmoot_open(HEXMOOT_DATA_DIR);
    HexmootGame *game = hexmoot_game_new(engine, count > 1 ? words[1] : "connect", &(HexmootOptions){.seed = 7});
    bool ok = game != NULL;
    while (ok && !hexmoot_result(game))
        ok = hexmoot_play_bot(game, hexmoot_seat_to_act(game), "random"); /* hexmoot_order takes an order as text */

    if (ok)
        printf("The game is over: %s\n", hexmoot_result(game));
    else
        fprintf(stderr, "%s\n", hexmoot_error(engine));
    hexmoot_game_free(game);
    hexmoot_close(engine);
    return !ok;
}
