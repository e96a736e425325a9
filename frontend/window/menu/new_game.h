/* The choices for a new game, and the rules that they are choices of. */
#ifndef HEXMOOT_NEW_GAME_H
#define HEXMOOT_NEW_GAME_H

#include "new_game/from_start.h"
#include "window/menu/game_starts.h"

enum { SMALLEST_SIDE = 2, LONGEST_SIDE = 1024 };

typedef struct {
    bool is_set; /* by the player; otherwise the rules choose */
    int32_t value;
} SettingChoice;

typedef struct {
    HmHost *host;
    HmManifests packages;
    int ruleset;             /* an index into `packages`, or -1 if there is none */
    HmInts mods;             /* indexes into `packages` */
    HmRules *rules;          /* NULL if they would not load */
    SettingChoice *settings; /* by field */
    int players;
    HmPlayerKind kinds[HM_MAX_SEATS];
    int cols, rows; /* 0: the preset's map, or else the rules' choice */

    GameStarts starts;     /* of the ruleset and of its mods */
    const HmStart *preset; /* that the choices began from; NULL for the rules' defaults */
    HmNewGame base;        /* what it came to. Its map, and settings that are not offered, stay in force */
    HmInts base_choices;
    HmSeats base_humans;
} NewGame;

/* Lists the packages, and loads none: `ruleset` is the last game's, or else the default. Free it even if it fails. */
bool new_game_open(NewGame *game, HmHost *host, HmError *error);
void new_game_free(NewGame *game);

/* Takes up the last game's choices if they were for this ruleset, and otherwise its first preset. If only its starts
 * are broken it fails, but has `rules`. */
bool new_game_choose_ruleset(NewGame *game, int package, HmError *error);

/* Starts afresh from one of `starts`, or with NULL from the defaults. Bots keep their level unless it names one. */
bool new_game_take_preset(NewGame *game, const HmStart *preset, HmError *error);

/* Whether more than the bots' levels has been changed since. */
bool new_game_is_customised(const NewGame *game);

/* The level that all the bots have; HM_HUMAN if there is no bot, or they differ. */
HmPlayerKind new_game_bot_level(const NewGame *game);
void new_game_set_bot_level(NewGame *game, HmPlayerKind level);

/* All the choices but who plays, as numbers to compare. */
HmInts new_game_list_choices(const NewGame *game);
bool new_game_choices_equal(const HmInts *a, const HmInts *b);

/* An index into `packages`, or -1. */
int new_game_find_package(const NewGame *game, const char *id, size_t length);

/* Whether a package is a mod for the chosen ruleset. A mod that will not load is left off. */
bool new_game_takes_mod(const NewGame *game, int package);
bool new_game_toggle_mod(NewGame *game, int package, HmError *error);

/* Whether a field is a setting that can be stepped through. */
bool new_game_offers(const HmField *field);

/* Moves a setting one step up or down, or flips it. */
void new_game_step_setting(NewGame *game, int field, int direction);

/* last_choices.c: keeps the choices in the preferences file. The last takes them up, if they are for the ruleset. */
bool new_game_remember(const NewGame *game, HmError *error);
int new_game_last_ruleset(const NewGame *game);
bool new_game_recall(NewGame *game);

/* The caller drops `settings` with json_decref. */
HmSetup new_game_setup(const NewGame *game);

#endif
