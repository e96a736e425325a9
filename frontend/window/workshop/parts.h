/* How the workshop's files reach each other. */
#ifndef HEXMOOT_WORKSHOP_PARTS_H
#define HEXMOOT_WORKSHOP_PARTS_H

#include "hexmoot/console.h"
#include "hexmoot/edit.h"
#include "lab/train/trainer.h"
#include "reload/watcher.h"
#include "window/ui/text_input.h"
#include "window/workshop/workshop.h"

typedef struct {
    HmWatcher *watcher;
    const char *title; /* of the card that tells of a reload; NULL while there is none */
    HmText notes;
    double until;
    bool can_redo;
    int64_t asked_at; /* the version of the match that `can_redo` is for */
    Scroll scroll;
} Reloading;

#define CONSOLE_PAPER 0x121922FFU

enum { CONSOLE_LINES = 500, CONSOLE_HISTORY = 100 };

typedef enum { LINE_TYPED, LINE_ANSWER, LINE_NOTE, LINE_CHANGE, LINE_ERROR } LineStyle;

typedef struct {
    bool is_open;
    HmConsole lua;
    TextInput input;
    struct {
        HmText text;
        LineStyle style;
    } lines[CONSOLE_LINES]; /* a ring, like the history */
    HmText history[CONSOLE_HISTORY];
    int64_t line_count, history_count;
    int64_t printed; /* how much of the scripts' log has been shown */
    int scrolled;    /* lines back from the last */
    int level;       /* of the failed call that it is looking into, from 1, the innermost; or 0 */
} Console;

/* The inspector's list of fields. */
typedef struct {
    HmInts rows; /* as last drawn: a field and an index for each */
    bool has_open_row;
    int open_field, open_index;
    TextInput input;
    Scroll scroll;
} Sheet;

typedef enum { TOOL_CELLS, TOOL_SIDES, TOOL_UNITS, TOOL_INSPECT, TOOL_CORNERS } Tool;

/* What is painted is kept as words, so that it outlives a reload. */
typedef struct {
    Tool tool;
    HmText field; /* for units, their kind's */
    TextInput value;
    int seat;          /* a new unit's owner, or whose value of a field that is per seat */
    bool shows_values; /* on the hexes, since the rules may not draw the field at all */
    HmPlaceId held;    /* where a unit was picked up */
    Scroll scroll;
} Brush;

typedef struct {
    bool is_open;
    HmSketch sketch;
    Looks looks;
    int64_t shown_edition;
    Brush brush;
    TextInput path;
    HmText replaceable; /* a position file that has been saved, or warned of */
} Editor;

typedef enum { PROFILE_TURN, PROFILE_LOOKS } ProfileSubject;

typedef struct {
    bool is_open;
    ProfileSubject subject;
    bool is_measured; /* so there is a report, or else a failure */
    int64_t occasion; /* that it was measured on */
    json_t *report;
    HmText failure;
    Scroll scroll;
} Profiler;

typedef struct {
    bool is_open;
    int length; /* which of those on offer */
    bool starts_afresh;
    HmTrainer *trainer; /* while one runs */
    HmText folder;
    HmTrainerStatus status;
    json_t *report; /* once it is done; or else there is a failure */
    HmText failure;
    bool is_in_use; /* the game has taken the mod */
    Scroll scroll;
} Training;

struct Workshop {
    WorkshopOwner owner;
    Ui *ui;
    Notices *notices;
    bool sees_all; /* somebody has asked for the referee's tools, although players at this screen have secrets */
    int seat;      /* who sat at the screen when last it was updated */
    bool inspects;
    HmHex pointed, pinned;
    Vec pressed_at;

    Reloading reloading;
    Console console;
    Sheet sheet;
    Editor editor;
    Profiler profiler;
    Training training; /* its dock and the profiler's are never both open */
};

/* workshop.c. Unless it is the referee's, the workshop only reads the seated player's view. */
bool workshop_is_referee(const Workshop *workshop);
void workshop_see_all(void *target, int unused);
HmState *workshop_state(Workshop *workshop); /* in edit mode, the sketch; NULL if a script fails */

/* Takes over the change, and makes it in the sketch or else in the game. Reports a failure. */
bool workshop_change(Workshop *workshop, json_t *change);
bool workshop_commit(Workshop *workshop, json_t *changes);
void workshop_note_jump(Workshop *workshop); /* after any step of its own */
void workshop_toggle_inspector(void *target, int unused);

/* reloading.c */
void reloading_start(Workshop *workshop);
void reloading_free(Reloading *reloading);
void reloading_reload(void *target, int is_asked_for);
bool reloading_add_mod(Workshop *workshop, const char *id, const char *folder);
void reloading_draw_notes(Ui *ui, Box *box, const char *notes); /* a line each, behind a dot */
void reloading_draw_card(Workshop *workshop, Box area);
void reloading_redo_button(Workshop *workshop, Box box, const char *label, ButtonStyle style);
void reloading_restart_button(Workshop *workshop, Box box, const char *label, ButtonStyle style);

/* console.c and console_view.c */
void console_start(Workshop *workshop);
void console_free(Console *console);
void console_clear(Console *console); /* of all that could tell the next player a secret */
void console_toggle(void *target, int unused);
void console_add(Console *console, LineStyle style, const char *text);
void console_take_printed(Workshop *workshop);
void console_scroll(Console *console, int lines);
void console_draw(Workshop *workshop, Box box);

/* failed_call.c */
void failed_call_update(Workshop *workshop);
void failed_call_go_to(void *target, int level); /* 0 leaves it */
bool failed_call_is_shown(const Workshop *workshop);

/* inspector.c */
bool inspector_handle_board(void *target, const PointerEvent *event);
void inspector_draw_marks(Workshop *workshop, const BoardArt *art);
void inspector_draw_sheet(Workshop *workshop, Box box);
void inspector_draw(Workshop *workshop);

/* sheet.c */
void sheet_start(Workshop *workshop);
void sheet_draw(Workshop *workshop, Box box, const HmState *state, HmHex hex);

/* profiler.c and profiler_view.c */
void profiler_toggle(void *target, int unused);
void profiler_choose(void *target, int subject);
void profiler_forget(void *target, int unused); /* frees what it has measured */
bool profiler_is_barred(const Workshop *workshop);
void profiler_update(Workshop *workshop);
void profiler_draw(Workshop *workshop, Box box);

/* training.c and training_view.c */
void training_toggle(void *target, int unused);
void training_start(void *target, int unused);
void training_stop(void *target, int unused);
void training_forget(Training *training); /* one that is running saves first */
void training_update(Workshop *workshop);
int training_minutes(int length);
void training_draw(Workshop *workshop, Box box);

/* editor.c */
void editor_start(Workshop *workshop);
void editor_free(Editor *editor);
void editor_toggle(void *target, int unused);
bool editor_follow(Workshop *workshop);
void editor_draw(Workshop *workshop);
void editor_key(Workshop *workshop, int key);

/* brush.c */
int brush_field(const Brush *brush, const HmRules *rules); /* or HM_NO_FIELD */
bool brush_can_show_values(const Brush *brush, const HmRules *rules);
bool brush_suits(const HmRules *rules, Tool tool);
void brush_take_tool(void *target, int tool);
void brush_take_field(void *target, int field);
bool brush_handle_board(void *target, const PointerEvent *event);
void brush_draw_values(const Brush *brush, const BoardArt *art);
void brush_draw_marks(Workshop *workshop, const BoardArt *art);

/* palette.c */
void editor_draw_palette(Workshop *workshop, Box box);

#endif
