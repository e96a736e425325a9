/* Tiled's files as JSON trees. XML is given the shape of Tiled's own JSON, so that one reader serves both. In either,
 * a number may be text, and a layer's `data` is always text: CSV, or base64. */
#ifndef HEXMOOT_TILED_DOCUMENT_H
#define HEXMOOT_TILED_DOCUMENT_H

#include <jansson.h>

#include "hexmoot/buffer.h"

/* `text` is clean UTF-8, and is changed in the reading. */
json_t *hm_tiled_parse(HmText *text, const char *path, HmError *error);
json_t *hm_tiled_parse_xml(const HmText *text, const char *path, HmError *error);

/* A member as text: "" if it is anything else. */
const char *hm_tiled_text(const json_t *object, const char *key);

/* A member as a number: 0 if it is absent, and NaN if it is not one. */
double hm_tiled_number(const json_t *object, const char *key);

/* The same, refusing all but a whole number from `min` to `max`. */
bool hm_tiled_int(const json_t *object, const char *key, int64_t min, int64_t max, int64_t *value, HmError *error);

/* `type`, or `class` as Tiled 1.9 has it. */
const char *hm_tiled_class(const json_t *thing);

/* Unpacks exactly `count` gids from `holder`'s data, which is encoded as `layer` says. Flags are left on. */
bool hm_tiled_unpack(const json_t *layer, const json_t *holder, uint32_t *gids, size_t count, HmError *error);

#endif
