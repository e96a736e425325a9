/* The dice that were last rolled. They tumble at the top of the board, and then lie there for a while beside what came
 * of them. */
#ifndef HEXMOOT_DICE_TRAY_H
#define HEXMOOT_DICE_TRAY_H

#include "window/play/animations.h"
#include "window/ui/widgets.h"

#define DICE_TUMBLE_SECONDS 0.55

enum { MOST_DICE = 6 };

/* A zeroed one is empty. */
typedef struct {
    int32_t faces[MOST_DICE];
    int count;
    char outcome[200]; /* the first sentence that the seat heard after them */
    double thrown_at;
} DiceTray;

/* False, and no change, if the animation has no rolls. */
bool dice_tray_throw(DiceTray *tray, const Animation *animation, const HmPlayer *player, double now);
void dice_tray_draw(DiceTray *tray, Ui *ui, Box area);

#endif
