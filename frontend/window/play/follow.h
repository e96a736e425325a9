/* The camera's following of the action. It goes to what happens out of sight and comes back for the player's go. Once
 * the player overrules it, it leaves the view alone until they have had their go. */
#ifndef HEXMOOT_FOLLOW_H
#define HEXMOOT_FOLLOW_H

#include "draw/camera.h"

/* A zeroed one is ready. */
typedef struct {
    Vec left_focus; /* as the last frame had the camera: any difference is the player's doing */
    double left_radius;
    double yields_until;

    bool is_gliding;
    Vec from, to;
    double started;

    bool is_away;
    Vec home; /* where the player was looking */
} Follow;

#endif
