/* Tiled's hexagonal maps. One is read in two steps.
 *
 * First the map, its tilesets and its templates become a *digest*, which needs no other file and knows no rules. That
 * is what a game file keeps. It is JSON:
 *
 *   {"tiled": 1, "layout": "rows", "cols": 8, "rows": 6, "players": 2, "sources": [PATH...], "warnings": [TEXT...],
 *    "numbered": {PROPERTY: ENUM...},
 *    "tiles": [{"what", "class", "properties", "inherited"}...],
 *    "paint": "@3 0 0 1 @12 2",
 *    "objects": [{"id", "name", "class", "properties", "hex", "sides": [HEX, HEX...], "line", "wide"}...]}
 *
 * `paint` goes through the layers from the bottom: `@N` moves to hex N, and a number puts that entry of `tiles` there
 * and moves on by one. `what` is for messages. `inherited` has the properties of the tile's layer. `numbered` names
 * the properties that hold an enum's value as a number. Then the digest is laid out under rules, which give it meaning.
 *
 * Stored games also have digests without `numbered`. In those a tile is never a unit or a start, and a layer's
 * properties are an entry of `tiles` that is marked `layer`.
 *
 * A package's own map is read anew whenever its game is opened. For a game that release 0.1.0 began, the *legacy*
 * reading puts things where that release did: it ignores Tiled's version, drawing offsets, pictures' sizes, tile
 * layers' offsets and lists, and gives a digest without `numbered`. */
#ifndef HEXMOOT_TILED_H
#define HEXMOOT_TILED_H

#include "hexmoot/map.h"

#define HM_DIGEST_START "{\"tiled\":1,"

/* Whether text is one of Tiled's own files, as opposed to a digest or another kind of map. */
bool hm_tiled_is_document(const char *text);

/* Replaces a map's text with its digest. */
bool hm_tiled_digest(HmText *text, const char *path, HmMapFiles files, bool is_legacy, HmError *error);

/* `*board` is NULL if the map has no tiles. */
bool hm_tiled_board(const char *digest, const char *name, HmBoard **board, HmText *notes, HmError *error);
bool hm_tiled_lay(HmState *state, const char *digest, const char *name, HmText *notes, HmError *error);

#endif
