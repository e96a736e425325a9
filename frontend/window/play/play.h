/* The play screen: one seat's game. It reaches the game only through its HmPlayer, so it does not care where the game
 * runs. Whoever owns it keeps its animations recorded, and supplies what a seat cannot know: see PlayOwner. */
#ifndef HEXMOOT_PLAY_H
#define HEXMOOT_PLAY_H

#include "draw/board_art.h"
#include "window/controls/composer.h"
#include "window/controls/plotter.h"
#include "window/play/animations.h"
#include "window/play/batches.h"
#include "window/play/board_description.h"
#include "window/play/dice_tray.h"
#include "window/play/drawer.h"
#include "window/play/facts.h"
#include "window/play/follow.h"
#include "window/play/forecast.h"
#include "window/play/hand.h"
#include "window/play/hint.h"
#include "window/play/layout.h"
#include "window/play/leaving.h"
#include "window/play/minimap.h"
#include "window/play/moments.h"
#include "window/play/recap.h"
#include "window/play/sheets.h"
#include "window/play/signposts.h"
#include "window/play/spotlight.h"
#include "window/play/warnings.h"
#include "window/ui/notices.h"

/* A card above the board that the owner fills, as a lesson does. Zeroed, there is none. */
typedef struct {
    double (*height)(void *target, double width);
    void (*mark_board)(void *target, const BoardArt *art);
    void *target;
    Action hint; /* in place of the bot's */
} TaskCard;

typedef struct {
    Action leave;
    Action pick_seat; /* for a click on the tab of a seat in `pickable`, which becomes its value */
    HmSeats pickable;
    const char *captions[HM_MAX_SEATS + 1]; /* beside a seat's name: "you", "hard bot"; or NULL */
    const char *message;                    /* replaces the rules' prompt; or NULL */
    bool is_shared;                         /* several people play at this screen */
    bool is_by_post;                        /* orders are copied, and sent to a referee, instead of ending the phase */
    bool replaces_end_button;               /* the owner draws something else there */
    double bar_height; /* of what the owner draws in the layout's `message`, instead of the prompt; or 0 */
    TaskCard task_card;

    /* For a compact window. */
    DrawerExtras drawer;
    char status[48]; /* replaces the name of the phase; or "" */
} PlayOwner;

/* What the first animation in the queue needs while it plays. */
typedef struct {
    Looks after;
    double started, seconds;
    double pause;         /* at the start, while dice tumble */
    HmInts left, entered; /* hexes, ascending */
    HmInts gliding;       /* units, ascending */
    char busy[128];
} Playback;

/* Tells one go from the next. */
typedef struct {
    int32_t turn, phase, step, active, can_act;
} ShownGo;

typedef enum { GRIP_NONE, GRIP_CLICK, GRIP_PLOT, GRIP_PAN } Grip;

/* Zero it, set `ui` and `notices`, and seat it. It must not move afterwards. */
typedef struct {
    Ui *ui;
    Notices *notices;
    PlayOwner owner;

    Controller controller;
    Plotter plotter;
    Composer composer;
    Batches batches;
    AnimationQueue *animations;

    /* What is on screen: the seat's view or, during animations, the one that the first starts from. */
    Looks looks;
    Facts facts;
    HmInts done;          /* the origins of waiting paths */
    HmText waiting_words; /* the waiting orders as they read before the animations began, each ending in a 0 */
    Playback playback;
    DiceTray dice;
    Recap recap;
    bool summary_is_new, summary_is_untold; /* to a compact window, and to a screen reader */
    Spotlight spotlight;
    Sheets sheets;
    Hand hand;
    Hint hint;
    Forecast forecast;
    Warnings warnings;
    Leaving leaving;
    Signposts signposts;
    Moments moments;
    Minimap minimap;
    Follow follow;
    BoardDescription description;
    HmMarks marks;
    HmInts marks_key; /* what they were asked about */
    bool is_current, is_animating;
    bool speaks_of_touch; /* in the rules' words that have been read */
    int64_t shown_serial; /* the animation queue's serial, or the seat's version */
    ShownGo go;           /* of the seat's own view, however far behind the animation queue is */

    PlayLayout layout;
    Drawer drawer;
    bool has_offered; /* it has been opened for this go, if the go needs it */
    double covered;   /* how much of the foot of the board lies under the drawer or a card */
    Camera camera;
    bool camera_is_free; /* the player has moved it, so it no longer fits itself to the window */
    double fitted_at;    /* when it last did */
    bool has_framed;     /* the first view has been chosen */
    Grip grip;           /* what the pointer is doing to the board */
    bool was_panned;     /* by the last grip, so that a fling carries on */
    Vec gripped_at;
    HmHex gripped, hovered;
    HmPlaceId aimed,
        gripped_place;      /* what a click would mean: `hovered`, or a side or a corner; and that, at the press */
    HmPlaceId cursor_place; /* the cursor's hex, or the side or corner of it that the cursor is on */
    HmUnit hovered_unit;
    double hovered_at; /* when the pointer came to that hex */
    HmHex cursor;      /* the keyboard's; or HM_NO_HEX */
    int cursor_depth;  /* how far down its hex's stack it points */

    /* Made afresh for each frame. */
    HmInts chosen;     /* the units of the order in hand, ascending */
    HmPanels tip;      /* a preview to show beside the pointer */
    HmText row_orders; /* those of the rows on screen, each ending in a 0 */

    Scroll sidebar_scroll, journal_scroll, card_scroll, guide_scroll, ending_scroll;
    int unfolded_turn; /* whose battles the log lists one by one */
    bool shows_guide;
    HmText guide;
} Play;

/* Both are borrowed. Keeps the camera. */
void play_sit(Play *play, HmPlayer *player, AnimationQueue *animations);
void play_free(Play *play);

/* Lets go of all that depends on the rules. Call it when they are replaced. */
void play_forget(Play *play);

/* Whether there is still an animation or a banner to watch. */
static inline bool play_is_busy(const Play *play) {
    return animations_are_playing(play->animations) || moments_are_showing(&play->moments);
}

/* Catches up with the game and the clock. Call it before `play_draw`, which must come before any more steps. */
void play_update(Play *play);
void play_draw(Play *play);

/* What has to lie above the owner's own additions. */
void play_draw_overlays(Play *play);

/* For any screen that shows the board through this camera: makes it the keyboard's home. True if it has the focus, and
 * then the pointer is on the hex cursor, which is to be drawn. */
bool play_list_board(Play *play, Box frame);
void play_draw_cursor(const Play *play, const BoardArt *art);

/* Whether the key meant anything. */
bool play_key(Play *play, int key);

#endif
