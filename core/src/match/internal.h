/* The inside of a match. The record is the truth: the game, log and standings are always what running its lines from
 * `origin` to `read` gives. A live step runs the very lines that it adds, so play and replay cannot drift apart, and a
 * step that fails half-way is taken back by running the record again. */
#ifndef HEXMOOT_MATCH_INTERNAL_H
#define HEXMOOT_MATCH_INTERNAL_H

#include "hexmoot/match.h"
#include "match/desk.h"
#include "match/file.h"
#include "match/record.h"

enum { HM_FORMAT_VERSION = 1 };

typedef struct {
    bool kept;
    int first_turn;
    int64_t (*points)[HM_MAX_SEATS];
    int count, capacity;
} HmStandings;

/* What errands have added to the record since the game last reached a new turn, or was rewound. */
typedef struct {
    int turn, rewinds;
    size_t spent[HM_MAX_SEATS + 1];
} HmRations;

struct HmMatch {
    HmLoader loader;
    HmRules *rules;
    HmGame *game;
    HmLog log;
    HmStandings standings;
    int64_t version;

    /* With the state and the packages, all that a snapshot line has to hold. Indexed by seat. */
    HmPlayerKind players[HM_MAX_SEATS + 1];
    int32_t actions[HM_MAX_SEATS + 1]; /* how many orders and ends the seat has given: for bots' seeds */
    json_t *chosen;                    /* its keys are the settings that the player set, under all their names */
    HmDesk desk;

    HmClock clock;
    HmInts move_events; /* for each of the latest moves, the size of the log before it */
    int rewinds;        /* since `origin` */
    HmRations rations;

    HmText *notes;         /* borrowed during a live step that reports what it changes; or NULL */
    json_t *before_reload; /* a snapshot from before the latest run of reloads, which ended at this version: */
    int64_t reloaded_at;

    HmSetup setup; /* points into the next three */
    json_t *setup_line;
    HmText map, map_name;

    HmText record;
    HmChecksum checksum;
    size_t origin; /* the snapshot line that the game was restored from, or 0 */
    size_t read;
    json_t *shelf; /* where each package's line starts, by digest */
    bool started;  /* a set-up or a snapshot has been run */
    bool astray;   /* the game has changes that the record has not */

    char *path;
    bool attached;
    HmOpenMode mode;
    HmPackageSet *substitute; /* borrowed: run under these instead of the recorded packages; or NULL */
};

/* match.c */

HmMatch *hm_match_empty(HmLoader loader, HmOpenMode mode, HmError *error);

/* The match's own rules if they are from those packages, or else new ones. */
HmRules *hm_match_load_rules(HmMatch *match, HmPackageSet *packages, HmError *error);

/* Goes on with `game`. If that is NULL, drops `rules` instead and returns false. */
bool hm_match_adopt(HmMatch *match, HmRules *rules, HmGame *game);

/* After any change to the game: moves the version on and brings the standings up to date. */
void hm_match_changed(HmMatch *match);
bool hm_match_check_seat(const HmMatch *match, int seat, HmError *error);
HmSeats hm_match_bots(const HmMatch *match);

/* The turn that is being played, or one more once the game is over. */
int hm_match_progress(const HmMatch *match);
json_t *hm_match_players_write(const HmMatch *match);
bool hm_match_players_read(HmMatch *match, const json_t *players, HmError *error);

/* step.c: between begin and finish the file is locked. Finish follows every begin, and is told whether all went well.
 */

typedef struct {
    HmMatch *match;
    HmLockedFile file;
    size_t start; /* of its lines in the record */
    size_t noted; /* the length of the match's notes as it began */
    bool ended_turn, wants_snapshot;
    bool holds_sealed; /* bots become ready instead of ending a sealed phase */
} HmMatchStep;

/* Refuses a replay. */
bool hm_match_check_playable(const HmMatch *match, HmError *error);

bool hm_match_step_begin(HmMatchStep *step, HmMatch *match, HmError *error);
bool hm_match_step_finish(HmMatchStep *step, bool ok, HmError *error);

/* Each takes over `line`, which is NULL if memory ran out. Doing runs it, and then writes it. */
bool hm_match_step_do(HmMatchStep *step, json_t *line, HmError *error);
bool hm_match_step_write(HmMatchStep *step, json_t *line, HmLine *place, HmError *error);

/* actions.c */

json_t *hm_seat_line(const char *kind, int seat);

/* Whether the text is that one word, and the rules have no order of the name. */
bool hm_match_is_command(const HmMatch *match, const char *typed, const char *command);

/* A step of one line, which it takes over. */
bool hm_match_take_step(HmMatch *match, json_t *line, HmError *error);
bool hm_match_step_order(HmMatchStep *step, int seat, const char *typed, HmError *error);

/* The same for an order that has been read. */
bool hm_match_step_give(HmMatchStep *step, const HmOrder *order, HmError *error);
bool hm_match_step_play_bot(HmMatchStep *step, int seat, HmPlayerKind level, HmError *error);

/* lines.c: what each kind of line does. */

typedef bool HmLineRunner(HmMatch *match, const json_t *line, HmError *error);

bool hm_match_run_line(HmMatch *match, const json_t *line, HmError *error);
bool hm_match_read_seat(const HmMatch *match, const json_t *line, int32_t *seat, HmError *error);
json_t *hm_match_hash(const HmMatch *match);

/* Compares the game with a line's `hash`. */
bool hm_check_hash(const HmGame *game, const json_t *line, HmError *error);

/* replay.c */

/* Runs the lines from `read` up to `end`. */
bool hm_match_run_to(HmMatch *match, size_t end, HmError *error);

/* Starts afresh from `origin`, and runs up to `end`. */
bool hm_match_rerun(HmMatch *match, size_t end, HmError *error);

/* The last snapshot before `end`, if the file is as it was written up to there; or 0. */
size_t hm_match_find_snapshot(const HmText *record, size_t end);

/* open.c: as HM_OPEN_START, but under `packages`, which are borrowed, and without checking any hash. */
HmMatch *hm_match_open_under(HmLoader loader, const char *path, HmPackageSet *packages, HmError *error);

/* rewind.c: makes the game that of `past`, whose seats it brings up to date. */
bool hm_match_step_rewind_to(HmMatchStep *step, HmMatch *past, HmError *error);

/* attempt.c */

HmLineRunner hm_match_run_attempt;

/* start.c */

HmLineRunner hm_match_read_setup, hm_match_run_setup;

/* checkpoint.c */

HmLineRunner hm_match_restore, hm_match_run_snapshot;

bool hm_match_step_write_snapshot(HmMatchStep *step, HmError *error);

/* Adds all that hm_match_restore reads to a line, as hm_json_put does. */
void hm_match_put_snapshot(const HmMatch *match, json_t **line, HmError *error);

/* The referee's lines: in advance.c, clock.c, rewind.c, seating.c and supply.c. */

HmLineRunner hm_match_run_advance, hm_match_run_time, hm_match_run_deadline, hm_match_run_rewind, hm_match_run_name,
    hm_match_run_away, hm_match_run_newcomer, hm_match_run_shuffle;

bool hm_match_step_note_time(HmMatchStep *step, HmError *error);
bool hm_match_step_supply(HmMatchStep *step, const HmSupply *supply, HmError *error);
bool hm_match_step_end_supply(HmMatchStep *step, const HmSupply *supply, HmError *error);
json_t *hm_numbers_line(const char *kind, const char *key, const int32_t *numbers, int count);

/* A server's lines: in errand.c and going_online.c. */

HmLineRunner hm_match_run_receipt, hm_match_run_online;

/* desk.c */

/* Runs a line that can change the position, and notes whether it did. */
bool hm_match_run_play(HmMatch *match, HmLineRunner *run, const json_t *line, HmError *error);

/* Begins a step, but refuses if the file's news change the position. */
bool hm_match_step_begin_unmoved(HmMatchStep *step, HmMatch *match, HmError *error);

/* A public event: the seat's name, and then `news`. */
void hm_match_announce(HmMatch *match, const char *kind, int seat, const char *news);

/* shelf.c: packages in the record. Lines name a set of them by a list of digests. */

bool hm_packages_equal(const HmPackageSet *a, const HmPackageSet *b);
json_t *hm_packages_write(const HmPackageSet *packages);

/* Adds a line for each that the record does not have. */
bool hm_match_step_write_packages(HmMatchStep *step, const HmPackageSet *packages, HmError *error);

/* Notes where a package's line is, without parsing it if it is as this program wrote it. */
bool hm_match_shelve(HmMatch *match, HmLine line, HmError *error);

/* The rules for a line's `packages`, as hm_match_load_rules gives them. */
HmRules *hm_match_rules_of(HmMatch *match, const json_t *line, HmError *error);

#endif
