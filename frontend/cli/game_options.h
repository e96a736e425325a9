/* The options that describe a new game, and those that choose whose view of one to give. */
#ifndef HEXMOOT_GAME_OPTIONS_H
#define HEXMOOT_GAME_OPTIONS_H

#include "cli/command.h"
#include "lab/contestant.h"
#include "new_game/new_game.h"

extern const HmOptionGroup hm_game_options;
extern const HmOptionGroup hm_view_options;

typedef struct {
    HmPlayerKind kinds[HM_MAX_SEATS]; /* seat 1 first */
    int named;                        /* how many seats were given a kind each; 0 if the kinds suit any number */
    bool is_open;                     /* they are the default for a game with bots, which a preset may replace */
} HmSeating;

/* Reads the command's --seats, if it was given: a kind for each seat, or one for them all. Otherwise seat 1 is
 * `first`, and the others are `rest`. */
bool hm_read_seating(HmInvocation *call, HmPlayerKind first, HmPlayerKind rest, HmSeating *seating, HmError *error);

/* The same for a simulation, which has no humans and by default plays at random. A seat may name a --program. It fills
 * in all of `players`. */
bool hm_read_contestants(HmInvocation *call, HmSeating *seating, HmContestant players[HM_MAX_SEATS], HmError *error);

/* Reads the game options and the packages. Free `game`, which starts zeroed, whatever happens. */
bool hm_read_new_game(HmInvocation *call, const char *rules, const HmSeating *seating, HmNewGame *game, HmError *error);

/* The same, and starts a match without a file. */
HmMatch *hm_start_match(HmInvocation *call, const char *rules, const HmSeating *seating, HmError *error);

/* Whether a RULES|GAME operand is a game file; and a refusal if there are game options, which do not suit one. */
bool hm_names_game_file(const char *operand);
bool hm_refuse_game_options(HmInvocation *call, HmError *error);

/* Opens the game file that is the first operand, and reads --player or --referee: by default, the public. */
HmMatch *hm_open_for_viewer(HmInvocation *call, HmOpenMode mode, int *viewer, HmError *error);

#endif
