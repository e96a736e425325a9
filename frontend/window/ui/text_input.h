/* A line of text to type in: caret, selection, clipboard and history. The Ui's `focus` gets the keyboard. A click
 * gives it the focus, and it loses that to Escape, to a click elsewhere, or when it is no longer drawn. */
#ifndef HEXMOOT_TEXT_INPUT_H
#define HEXMOOT_TEXT_INPUT_H

#include "window/ui/widgets.h"

enum { TEXT_INPUT_BYTES = 4096, COMPOSITION_BYTES = 512 };

/* A zeroed one is ready, and owns no memory. It must not move while it has the focus. */
struct TextInput {
    Action submit, complete, cancel; /* Enter, Tab and Escape; without one, that key goes on to the screen */
    Action changed;                  /* after every edit that the user makes */

    /* For Up and Down: the line `age` steps back, from 1, or NULL if there is none. It gets `submit.target`. */
    const char *(*history)(void *target, int age);

    char text[TEXT_INPUT_BYTES]; /* valid UTF-8 without control codes */
    int caret, anchor;           /* byte offsets; the selection lies between them */

    char composition[COMPOSITION_BYTES]; /* what an input method has yet to commit; it shows in the selection's place */
    int composition_caret;               /* a byte offset in that */

    char draft[TEXT_INPUT_BYTES]; /* what was being typed before going back in the history */
    int age;
    Ui *ui; /* these three are as it was last drawn */
    Pen pen;
    double left, scrolled;
    double clicked_at;
};

/* Replaces the text, and puts the caret at its end. */
void text_input_set(TextInput *input, const char *text);
void text_input_select_all(TextInput *input);

/* Types over the selection. Line ends and tabs become spaces, and what does not fit is left out. */
void text_input_type(TextInput *input, const char *text);

/* Takes the outcome of an edit that the user has made elsewhere. The offsets count bytes. */
void text_input_replace(TextInput *input, const char *text, int caret, int anchor);

/* Replaces the composition; "" ends it, as typing does. `caret` counts characters. */
void text_input_compose(TextInput *input, const char *text, int caret);

/* A key for the Ui's focus, with KEY_SHIFT and KEY_CTRL added. False if it is for the screen instead. */
bool text_input_key(Ui *ui, int key);

/* Draws it in a white well. `placeholder` shows while it is empty. */
void ui_text_input(Ui *ui, Box box, TextInput *input, const char *placeholder);

/* The same without the well, in any pen. */
void ui_bare_text_input(Ui *ui, Box box, TextInput *input, Pen pen, const char *placeholder);

/* For the two files that implement it. */
int text_input_step(const TextInput *input, int from, int direction, bool by_word);

#endif
