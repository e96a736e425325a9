/* Starts: the named ways to begin a game that packages declare in their `starts` folders. See docs/starts.md.
 * They are read into rules of their own, so they cost a game nothing and cannot change it. */
#ifndef HEXMOOT_PRIVATE_STARTS_H
#define HEXMOOT_PRIVATE_STARTS_H

#include "hexmoot/lua_rules.h"

typedef enum { HM_PRESET, HM_LESSON, HM_CHALLENGE, HM_SCENARIO, HM_START_SORTS } HmStartSort;

/* "preset", "lesson", "challenge", "scenario". */
extern const char *const hm_start_sort_names[HM_START_SORTS];

typedef struct {
    const char *const *items;
    int count;
} HmWords;

#define HM_END_ORDER "end" /* among a step's or a solution's orders */

typedef struct {
    const char *text;
    const char *nudge; /* or NULL */
    HmWords orders;    /* at most 32; none for a step that is only read */
    HmWords hexes;
    bool lights_orders; /* in place of `hexes` */
    bool has_condition;
} HmLessonStep;

/* The fields that go from one scenario of a campaign to the next. */
typedef struct {
    bool takes_units;
    HmWords units, player, game;
} HmCarry;

/* It lasts as long as its HmStarts. */
typedef struct {
    HmStartSort sort;
    const char *package, *id, *name;
    const char *text;  /* may be empty */
    const char *where; /* "package/starts/file.lua:LINE" */
    HmWords mods;
    HmPlayerKind kinds[HM_MAX_SEATS]; /* seat 1 first */
    bool names_seats;                 /* otherwise those are the default */

    /* Not for presets. */
    int seat;         /* the player's */
    HmSeats scripted; /* their `kinds` are bots */
    const char *goal;
    bool has_condition; /* otherwise the goal is to win */
    int turns;          /* 0: any number */
    const HmLessonStep *steps;
    int step_count;
    const HmWords *solution; /* by turn */
    int solution_turns;

    /* For scenarios, whose steps are their briefing. Those of a campaign are together. */
    const char *campaign; /* its name */
    int number, of;       /* from 1, and of how many */
    const char *epilogue; /* may be empty */
    HmCarry carry;
    HmWords arrive;
} HmStart;

typedef struct {
    const HmStart *items; /* by package, then by sort, then as declared */
    int count;
    HmPackageSet *packages;
    HmRules *rules; /* NULL if there are no starts to read */
    int module;     /* a reference to what prelude/starts.lua returns */
    json_t *json;   /* the last that was made for a script or from one */
    int references;
} HmStarts;

enum { HM_ALL_START_SORTS = (1 << HM_START_SORTS) - 1 };

bool hm_package_has_starts(const HmPackage *package);

/* Reads every package's presets, and the last one's lessons and challenges: a later package could spoil those. `sorts`
 * has the bit `1 << sort` for each that is wanted. It is quick if there are none; otherwise it loads the rules. */
HmStarts *hm_starts_load(const HmLuaOptions *options, HmPackageSet *packages, int sorts, HmError *error);
void hm_starts_free(HmStarts *starts); /* once for that, and once for each of these */
HmStarts *hm_starts_retain(HmStarts *starts);

/* In any letter case; of several, the last package's. `package` may be NULL. Refuses with a hint. */
const HmStart *hm_starts_find(const HmStarts *starts, const char *package, const char *id, HmError *error);

/* An object with any of `seed`, `players`, `settings`, `size`, `map` and `position`. It lasts until the next call.
 */
json_t *hm_start_options(HmStarts *starts, const HmStart *start, HmError *error);

/* The package's file that a `map` names. Gives true and NULL if it is a map's own text. */
bool hm_start_map_file(const HmStarts *starts, const char *map, const HmFile **file, HmError *error);

/* These run the start's functions, on a copy of `game`, which may be under other rules. The first asks the condition
 * of a step, from 1, or with 0 that of the goal. The second appends a line for each order that a scripted seat tries in
 * the start's `turn`, from 1. */
bool hm_start_is_done(HmStarts *starts, const HmStart *start, int step, const HmGame *game, bool *done, HmError *error);
bool hm_start_script(HmStarts *starts, const HmStart *start, int seat, int turn, const HmGame *game, HmText *orders,
                     HmError *error);

/* Puts the start's place and name before a message that has no script's. Returns false. */
bool hm_start_blame(const HmStart *start, HmError *error);

#endif
