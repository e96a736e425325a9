/* A page can start no program. */
#include "lab/program_game.h"

bool hm_play_with_programs(HmSimulator *simulator, int64_t number, const HmPlayOut *play, HmBotWatch *watch,
                           HmError *error) {
    (void)simulator, (void)number, (void)play, (void)watch;
    return hm_fail(error, HM_ERROR_SYSTEM, "an outside program cannot play in a browser");
}
