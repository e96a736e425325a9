/* What the window has to say unasked: a toast that goes by itself, and an error that stays until it is dismissed. */
#ifndef HEXMOOT_NOTICES_H
#define HEXMOOT_NOTICES_H

#include "window/ui/widgets.h"

/* A zeroed one is ready. */
typedef struct {
    char toast[1024];
    bool toast_is_refusal;
    double toast_until; /* 0 until it is first drawn */

    bool has_error, error_is_told;
    const char *error_title;
    HmError error;
    Scroll error_scroll;
    const char *offer_label; /* of a button under the error, or NULL */
    Action offer;
} Notices;

void notices_toast(Notices *notices, const char *text);
void notices_error(Notices *notices, const char *title, const HmError *error);

/* Gives the error that has just been shown a way out. Withdraw it, with a NULL label, before its target goes. */
void notices_offer(Notices *notices, const char *label, Action action);

/* A refusal is a toast, and any other failure an error. */
void notices_report(Notices *notices, const HmError *error);

/* False if there was no error to dismiss. */
bool notices_dismiss(Notices *notices);

/* The error at the top of the area, and the toast at its foot. */
void notices_draw(Notices *notices, Ui *ui, Box area);

#endif
