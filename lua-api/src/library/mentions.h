/* Which files the scripts of a set of packages could name, judged from their strings without running them. */
#ifndef HEXMOOT_LIBRARY_MENTIONS_H
#define HEXMOOT_LIBRARY_MENTIONS_H

#include <jansson.h>

#include "hexmoot/package.h"

/* Each is a set: only its keys matter. */
typedef struct {
    json_t *names;    /* the strings that are files' whole names */
    json_t *siblings; /* for each of those in a folder, the folder and its ending: "art/svg" */
    json_t *endings;  /* in lower case: the words of other strings that follow a dot, or stand alone */
} HmMentions;

/* Returns false if memory has run out. Free it whatever happens. */
bool hm_mentions_find(HmMentions *mentions, const HmPackageSet *set);
void hm_mentions_free(HmMentions *mentions);

bool hm_mentions_name(const HmMentions *mentions, const char *name);

/* Whether a string has the name's ending, as in "art/%s.svg", or names another such file in its folder. */
bool hm_mentions_could_build(const HmMentions *mentions, const char *name);

#endif
