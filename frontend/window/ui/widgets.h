/* Buttons and the like. A widget whose action has nothing to run is drawn dead. */
#ifndef HEXMOOT_WIDGETS_H
#define HEXMOOT_WIDGETS_H

#include "window/ui/scroll.h"

enum { CORNER = 8, CARD_CORNER = 12, CHIP_HEIGHT = 32, GAP = 8 };

#define PEN_TITLE ((Pen){FACE_BOLD, 20, THEME_INK, ALIGN_LEFT})
#define PEN_STRONG ((Pen){FACE_MEDIUM, 14, THEME_INK, ALIGN_LEFT})
#define PEN_BODY ((Pen){FACE_REGULAR, 14, THEME_INK, ALIGN_LEFT})
#define PEN_NOTE ((Pen){FACE_REGULAR, 13, THEME_INK_SOFT, ALIGN_LEFT})
#define PEN_CAPTION ((Pen){FACE_BOLD, 12, THEME_INK_SOFT, ALIGN_LEFT})

static inline Pen pen_aligned(Pen pen, Align align) { return (Pen){pen.face, pen.size, pen.colour, align}; }
static inline Pen pen_coloured(Pen pen, HmColour colour) { return (Pen){pen.face, pen.size, colour, pen.align}; }

static inline Action action_if(bool possible, Action action) { return possible ? action : (Action){0}; }

typedef enum {
    BUTTON_PLAIN,
    BUTTON_MAIN,   /* black; grey when dead */
    BUTTON_CHOSEN, /* the one of a group that is on */
    BUTTON_ACCENT, /* looks the same, but is the one to press next */
    BUTTON_QUIET,  /* only its label, until it is hovered */
    BUTTON_DARK,   /* on the table */
} ButtonStyle;

/* A button with nothing on it. Returns the ink for what the caller puts there. */
HmColour ui_blank_button(Ui *ui, Box box, ButtonStyle style, Action action);
void ui_button(Ui *ui, Box box, const char *label, ButtonStyle style, Action action);
double ui_button_width(Ui *ui, const char *label);

typedef enum { SIGN_PLUS, SIGN_MINUS, SIGN_CROSS, SIGN_FIT, SIGN_LEFT, SIGN_RIGHT, SIGN_SLIDERS } Sign;

void ui_sign_button(Ui *ui, Box box, Sign sign, ButtonStyle style, Action action);
void ui_checkbox(Ui *ui, Box box, const char *label, bool on, Action action);

/* A value between two buttons. Name this, and segments, with describe_name. */
void ui_stepper(Ui *ui, Box box, const char *value, bool is_number, Action less, Action more);

/* A row of choices, one of which is on; a compact window steps through those that do not fit. The action's value gets
 * each one's index added to it. */
void ui_segments(Ui *ui, Box box, const char *const *labels, int count, int chosen, Action action);

/* Buttons that flow like words. Set `area`; `flow_height` is what they have taken. */
typedef struct {
    Box area;
    double line; /* the height of a button, if not CHIP_HEIGHT; ui_chip sets it */
    Vec next;
    bool used;
} Flow;

Box flow_place(Flow *flow, double width);
void ui_chip(Ui *ui, Flow *flow, const char *label, bool chosen, Action action);
static inline double flow_line(const Flow *flow) { return fmax(flow->line, CHIP_HEIGHT); }
static inline double flow_height(const Flow *flow) { return flow->used ? flow->next.y + flow_line(flow) : 0; }

/* A panel that the pointer cannot reach through. */
void ui_card(Ui *ui, Box box, bool raised);

/* Dims all that has been drawn; the keyboard no longer reaches that, and a click on it runs `dismiss`. */
void ui_veil(Ui *ui, Action dismiss);

/* A veil, and a card on it; returns the room within the padding. In a compact window it is a whole page instead, with a
 * button that closes it, where the thumb is. */
Box ui_dialog(Ui *ui, Box card, Vec padding, const char *close_label, Action close);

/* The cross in a card's corner, which a whole page does without. */
void ui_dialog_cross(Ui *ui, Box box, Action close);

typedef struct {
    const char *key, *meaning;
} KeyTip;

enum { KEY_TIPS_HEIGHT = 22 };

/* A dark strip of keys and what they do: as many as fit, from the box's left. */
void ui_key_tips(Ui *ui, Box box, const KeyTip *tips, int count);

/* Sets a wrapped paragraph at the top of a box, and cuts it off. */
void ui_paragraph(Ui *ui, Box *box, Pen pen, const char *text);

#endif
