/* What a screen needs from the window around it, and the ways from one screen to another. */
#ifndef HEXMOOT_STAGE_H
#define HEXMOOT_STAGE_H

#include "hexmoot/match.h"
#include "host/host.h"
#include "starts/run.h"
#include "window/ui/notices.h"

typedef struct Online Online;
typedef struct Stage Stage;

/* What a back end cannot do, and screens therefore do not offer. */
typedef struct {
    bool cannot_host;
    bool cannot_join; /* by a hexmoot:// link */
    bool cannot_quit;
} Restrictions;

/* For a back end whose saved games are out of the player's reach, as a browser's are. Otherwise both are NULL. */
typedef struct {
    void (*choose)(void); /* asks for a file, which comes as WINDOW_DROPPED_FILE */
    void (*download)(const char *path);
} FileExchange;

struct Stage {
    HmHost *host;
    Ui *ui;
    Notices *notices;
    void (*wake)(void *listener); /* any thread may call it, with NULL, to have the screen updated */

    /* The window changes screens once the event in hand is dealt with. It takes the match over. */
    void (*go_to_menu)(void *window, int unused);
    void (*go_to_match)(void *window, HmMatch *match, bool is_replay);
    void *window;
    void (*go_online)(void *window, Online *online); /* and this */

    void (*host_again)(const Stage *stage, const char *path); /* for a game that has been served before */
    Restrictions restrictions;
    FileExchange file_exchange;
    void (*go_to_run)(void *window, HmStartRun *run); /* as `go_to_match`, and it takes the run over too */
    bool (*open_folder)(const char *path);            /* the back end's; or NULL */
};

/* Has the stage show a game file: to go on playing or hosting it, or as a replay. A failure goes to its notices. */
void stage_open(const Stage *stage, const char *path, bool as_replay);

/* Has the stage show a new match, which it first gives a file. */
void stage_start(const Stage *stage, HmPackageSet *packages, HmSetup setup, const HmPlayerKind *players);

/* The same for a match that has no file yet, which it takes over. */
void stage_save_and_show(const Stage *stage, HmMatch *match);

/* Has the stage show a package's preset, lesson, challenge or scenario, as its files now are. `packages` has that
 * package. */
void stage_play_start(const Stage *stage, HmPackageSet *packages, const char *package, const char *id);

#endif
