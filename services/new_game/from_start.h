/* New games from what packages declare: presets, lessons and challenges. */
#ifndef HEXMOOT_FROM_START_H
#define HEXMOOT_FROM_START_H

#include "new_game/new_game.h"
#include "private/starts.h"

/* Reads afresh the ruleset of `packages` and the one of that id, with no mod that it does not need. The second gives
 * their starts. */
HmPackageSet *hm_gather_package_alone(const HmHost *host, const HmPackageSet *packages, const char *package,
                                      HmError *error);
HmStarts *hm_starts_of_package(const HmHost *host, const HmPackageSet *packages, const char *package, HmError *error);

/* The one that a game is offered with, or NULL. */
const HmStart *hm_first_preset(const HmStarts *starts);

/* Fills in whatever `game` leaves open: all of a zeroed one, but for a preset's seed. It borrows nothing from `starts`,
 * and has to be freed whatever happens. */
bool hm_new_game_from_start(const HmHost *host, HmStarts *starts, const HmStart *start, HmNewGame *game,
                            HmError *error);

/* The same for a preset of the game's packages, by its id. */
bool hm_new_game_take_preset(const HmHost *host, const char *id, HmNewGame *game, HmError *error);

#endif
