/* Which of a set's files are pictures that a look can name. */
#ifndef HEXMOOT_PICTURE_USE_H
#define HEXMOOT_PICTURE_USE_H

#include "hexmoot/buffer.h"
#include "hexmoot/package.h"

/* The pictures' names that a set's scripts spell out, or could put together. */
typedef struct {
    HmText patterns; /* for each, how a name starts and how it ends, each followed by a NUL */
    int count;
} HmPictureUse;

bool hm_is_picture_name(const char *name);

HmPictureUse hm_picture_use_find(const HmPackageSet *set);
void hm_picture_use_free(HmPictureUse *use);

/* Errs towards true: a name that is built from nothing but a variable and ".png" may be that of any PNG. */
bool hm_picture_is_used(const HmPictureUse *use, const char *name);

#endif
