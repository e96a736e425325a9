#include "new_game/new_game.h"

#include "hexmoot/dice.h"
#include "new_game/from_start.h"
#include "new_game/map_choice.h"

bool hm_new_game_prepare(const HmHost *host, const HmGameChoices *choices, HmNewGame *game, HmError *error) {
    HmSetup *setup = &game->setup;
    *setup = (HmSetup){.players = choices->players, .seed = choices->seed, .settings = json_incref(choices->settings)};
    if (!choices->has_seed && !hm_system_seed(&setup->seed, error)) return false;
    if (choices->position && !hm_choose_position(setup, choices->position, error)) return false;
    if (choices->map && !hm_choose_map(setup, choices->map, &game->map, error)) return false;
    game->packages = hm_library_gather(&host->library, choices->rules, choices->mods, choices->mod_count, error);
    if (!game->packages || (choices->preset && !hm_new_game_take_preset(host, choices->preset, game, error)))
        return false;
    hm_log_map_notes(host, game->packages, setup);
    return true;
}

void hm_new_game_free(HmNewGame *game) {
    if (game->packages) hm_package_set_release(game->packages);
    json_decref(game->setup.settings);
    json_decref(game->setup.position);
    json_decref(game->setup.carried);
    hm_text_free(&game->map);
    hm_text_free(&game->map_name);
}
