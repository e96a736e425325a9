/* An icon as it is to be drawn. */
#ifndef HEXMOOT_STAMP_H
#define HEXMOOT_STAMP_H

#include "hexmoot/look.h"

typedef enum { CROP_NONE, CROP_FLAT_HEX, CROP_POINTY_HEX } Crop;

typedef struct {
    const HmFile *file;
    HmColour ink; /* for an SVG's currentColor */
    Crop crop;
    HmPose pose; /* taken before it is cropped */
} Stamp;

/* Different for each pose, and below 720. */
static inline int pose_number(HmPose pose) { return pose.degrees * 2 + pose.is_mirrored; }

bool icon_is_png(const HmFile *file);

/* Appends the file's bytes, with the ink written in. */
void stamp_source(Stamp stamp, HmText *source);

/* The same, without an ink that it has no use for: stamps that look alike are then equal. */
Stamp stamp_plain(Stamp stamp);

#endif
