/* What the classes and properties of Tiled's tiles and objects mean to a set of rules. */
#ifndef HEXMOOT_TILED_MEANING_H
#define HEXMOOT_TILED_MEANING_H

#include <jansson.h>

#include "hexmoot/state.h"

/* A zeroed one with its `rules` is ready. It keeps count of what means nothing. */
typedef struct {
    const HmRules *rules;
    json_t *idle_tiles, *idle_objects, *idle_properties, *idle_classes, *strays, *remarks; /* counts by name */
    json_t *units; /* each unit's number, by its object's id */
} HmMeanings;

/* Whether a thing's class, or any of its properties, names a field of that scope or one of its values. */
bool hm_tiled_speaks_of(const HmMeanings *meanings, const json_t *thing, HmScope scope);
bool hm_tiled_is_unit(const HmMeanings *meanings, const json_t *object);
bool hm_tiled_is_start(const json_t *object);

/* Under rules with places, whether an object that is no line is about a side or a corner; otherwise HM_SCOPE_CELL. */
HmScope hm_tiled_place_scope(const HmMeanings *meanings, const json_t *object);

/* Whether a tile is a unit or a start that was painted on a tile layer, and so stands for an object. */
bool hm_tiled_is_stamp(const HmMeanings *meanings, const json_t *tile);

/* Tiled keeps an enum's names in its project, so a value that is saved as a number cannot be told. Refuses one that is
 * for an enum field, and remarks on the others. */
bool hm_tiled_check_numbered(HmMeanings *meanings, json_t *numbered, HmError *error);

/* A new object of the fields of that scope that a thing sets. */
json_t *hm_tiled_fields(HmMeanings *meanings, const json_t *thing, HmScope scope);

void hm_tiled_tally(json_t **counts, const char *name, int count);
void hm_tiled_remark(HmMeanings *meanings, const char *format, ...) HM_PRINTF(2, 3);

/* Adds a line for each sort of thing that meant nothing, and frees the counts. */
void hm_meanings_close(HmMeanings *meanings, const char *name, HmText *notes);

#endif
