/* What a frame says, for screen readers: a tree of roles, names and boxes, which is built while the frame is drawn.
 * A back end asks for it by giving its canvas a Description. Without one, every describe_ call returns at once.
 *
 * Text that is set with draw_text_in or draw_paragraph describes itself, and names the control that it lies on. So most
 * screens need add nothing. window/ui/access.h joins the nodes to what the widgets do. */
#ifndef HEXMOOT_DESCRIPTION_H
#define HEXMOOT_DESCRIPTION_H

#include <stdint.h>

#include "draw/canvas.h"

/* web/page/mirror_nodes.js has these two lists as well. */
typedef enum {
    ROLE_TEXT,
    ROLE_HEADING,
    ROLE_VALUE, /* text that is read out when it changes */
    ROLE_BUTTON,
    ROLE_CHECKBOX,
    ROLE_TEXT_INPUT,

    /* These hold others. */
    ROLE_GROUP,
    ROLE_REGION,
    ROLE_DIALOG,
    ROLE_BOARD,
    ROLE_TABLE,
    ROLE_ROW,
    ROLE_COLUMN_HEADER,
    ROLE_CELL,
} Role;

enum { NODE_DISABLED = 1, NODE_ON = 2, NODE_CURRENT = 4, NODE_FOCUSABLE = 8, NODE_FOCUSED = 16 };

typedef struct {
    Role role;
    unsigned states;
    int parent;   /* an earlier node's index, or -1 */
    uint32_t id;  /* the same from frame to frame, while it and its parents keep their names or parts; never 0 */
    uint32_t job; /* the same while it does the same thing, whatever it is called; or 0 */
    int part;     /* which part of a board it is, from 1; or 0 */
    Box box;      /* as much of it as can be seen */
    HmText name, help, value;
    bool is_icon; /* its name only says what it looks like, so its help is a better one */
} Node;

/* Things that are said when they change. */
typedef enum { TOPIC_PROMPT, TOPIC_ORDER, TOPIC_PREVIEW, TOPIC_UNIT, TOPIC_HINT, TOPICS } Topic;

/* A zeroed one is ready. */
struct Description {
    Node *nodes; /* parents first, in reading order */
    int count, capacity;
    HmText news, urgent_news; /* lines to read out, for the back end to clear */

    bool is_recording;
    int muted;
    int open, last;  /* the node that new ones go into, and the one last added or closed; or -1 */
    int lost_opens;  /* calls of describe_open that added nothing, and are yet to be closed */
    Box last_box;    /* unclipped */
    double text_x;   /* where the last node's name starts */
    bool takes_text; /* that lies on the last node */
    uint32_t said[TOPICS];
};

void description_free(Description *description);

/* The back end calls `begin` before each frame that it wants described; the frame's end calls `end`. */
void description_begin(Description *description);
void description_end(Description *description);

/* NULL if there is none. */
const Node *description_find(const Description *description, uint32_t id);

/* False while content is only being measured, too. */
static inline bool is_describing(const Canvas *canvas) {
    const Description *description = canvas->description;
    return description && description->is_recording && !description->muted &&
           (canvas->clip.w > 0 || canvas->clip.h > 0);
}

/* The node is good until the next is added, and is NULL unless `is_describing`. With a NULL name, it takes the text
 * that is next drawn on it. */
Node *describe(Canvas *canvas, Role role, Box box, const char *name);
void describe_text(Canvas *canvas, Pen pen, Box box, const char *text, size_t length);

/* Nodes between these go into a new one, which takes their box. An empty group or region is left out. */
Node *describe_open(Canvas *canvas, Role role, const char *name);
void describe_close(Canvas *canvas);

/* Forgets the frame so far, and puts the rest in a dialog. Its first heading or text names it, unless it is given a
 * name. */
void describe_dialog(Canvas *canvas);
void describe_dialog_name(Canvas *canvas, const char *name);

/* These change the node that was last added or closed. States and help add to what it has. */
Node *describe_last(Canvas *canvas);
void describe_role(Canvas *canvas, Role role, unsigned states);
void describe_state(Canvas *canvas, unsigned states);
void describe_name(Canvas *canvas, const char *name);
void describe_icon(Canvas *canvas, const char *name);
void describe_help(Canvas *canvas, const char *help);

/* What is drawn between true and false is left out. */
void describe_mute(Canvas *canvas, bool is_muted);

/* Has a line read out, once. It can be called between frames, and with a NULL canvas. */
void announce(Canvas *canvas, const char *text, bool is_urgent);

/* The same, unless the topic's last text and occasion were these. */
void announce_change(Canvas *canvas, Topic topic, const char *text, uint32_t occasion);

#endif
